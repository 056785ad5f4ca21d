<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="chimneys" tilewidth="16" tileheight="16" tilecount="2176" columns="32">
 <image source="chimneys.png" width="512" height="1088" />
 <tile id="36">
  <animation>
   <frame tileid="33" duration="300" />
   <frame tileid="34" duration="150" />
   <frame tileid="35" duration="150" />
   <frame tileid="34" duration="150" />
   <frame tileid="33" duration="450" />
  </animation>
 </tile>
 <tile id="42">
  <animation>
   <frame tileid="39" duration="300" />
   <frame tileid="40" duration="150" />
   <frame tileid="41" duration="150" />
   <frame tileid="40" duration="150" />
   <frame tileid="39" duration="450" />
  </animation>
 </tile>
 <tile id="51">
  <animation>
   <frame tileid="49" duration="600" />
   <frame tileid="50" duration="150" />
   <frame tileid="49" duration="450" />
  </animation>
 </tile>
 <tile id="55">
  <animation>
   <frame tileid="52" duration="450" />
   <frame tileid="53" duration="150" />
   <frame tileid="54" duration="150" />
   <frame tileid="53" duration="150" />
   <frame tileid="52" duration="300" />
  </animation>
 </tile>
 <tile id="63">
  <animation>
   <frame tileid="60" duration="150" />
   <frame tileid="61" duration="150" />
   <frame tileid="62" duration="750" />
   <frame tileid="61" duration="150" />
  </animation>
 </tile>
 <tile id="86">
  <animation>
   <frame tileid="84" duration="750" />
   <frame tileid="85" duration="150" />
   <frame tileid="84" duration="300" />
  </animation>
 </tile>
 <tile id="93">
  <animation>
   <frame tileid="90" duration="300" />
   <frame tileid="91" duration="150" />
   <frame tileid="92" duration="150" />
   <frame tileid="91" duration="150" />
   <frame tileid="90" duration="450" />
  </animation>
 </tile>
 <tile id="97">
  <animation>
   <frame tileid="94" duration="450" />
   <frame tileid="95" duration="150" />
   <frame tileid="96" duration="150" />
   <frame tileid="95" duration="150" />
   <frame tileid="94" duration="300" />
  </animation>
 </tile>
 <tile id="104">
  <animation>
   <frame tileid="101" duration="150" />
   <frame tileid="102" duration="750" />
   <frame tileid="101" duration="150" />
   <frame tileid="103" duration="150" />
  </animation>
 </tile>
 <tile id="120">
  <animation>
   <frame tileid="118" duration="150" />
   <frame tileid="119" duration="150" />
   <frame tileid="118" duration="150" />
   <frame tileid="119" duration="150" />
   <frame tileid="118" duration="150" />
   <frame tileid="119" duration="150" />
   <frame tileid="118" duration="150" />
   <frame tileid="119" duration="150" />
  </animation>
 </tile>
 <tile id="123">
  <animation>
   <frame tileid="121" duration="150" />
   <frame tileid="122" duration="150" />
   <frame tileid="121" duration="150" />
   <frame tileid="122" duration="150" />
   <frame tileid="121" duration="150" />
   <frame tileid="122" duration="150" />
   <frame tileid="121" duration="150" />
   <frame tileid="122" duration="150" />
  </animation>
 </tile>
 <tile id="142">
  <animation>
   <frame tileid="139" duration="600" />
   <frame tileid="140" duration="150" />
   <frame tileid="141" duration="150" />
   <frame tileid="140" duration="150" />
   <frame tileid="139" duration="150" />
  </animation>
 </tile>
 <tile id="146">
  <animation>
   <frame tileid="143" duration="600" />
   <frame tileid="144" duration="150" />
   <frame tileid="145" duration="150" />
   <frame tileid="144" duration="150" />
   <frame tileid="143" duration="150" />
  </animation>
 </tile>
 <tile id="151">
  <animation>
   <frame tileid="149" duration="900" />
   <frame tileid="150" duration="150" />
   <frame tileid="149" duration="150" />
  </animation>
 </tile>
 <tile id="172">
  <animation>
   <frame tileid="170" duration="150" />
   <frame tileid="171" duration="150" />
   <frame tileid="170" duration="150" />
   <frame tileid="171" duration="150" />
   <frame tileid="170" duration="150" />
   <frame tileid="171" duration="150" />
   <frame tileid="170" duration="150" />
   <frame tileid="171" duration="150" />
  </animation>
 </tile>
 <tile id="175">
  <animation>
   <frame tileid="173" duration="150" />
   <frame tileid="174" duration="150" />
   <frame tileid="173" duration="150" />
   <frame tileid="174" duration="150" />
   <frame tileid="173" duration="150" />
   <frame tileid="174" duration="150" />
   <frame tileid="173" duration="150" />
   <frame tileid="174" duration="150" />
  </animation>
 </tile>
 <tile id="178">
  <animation>
   <frame tileid="176" duration="150" />
   <frame tileid="177" duration="150" />
   <frame tileid="176" duration="150" />
   <frame tileid="177" duration="150" />
   <frame tileid="176" duration="150" />
   <frame tileid="177" duration="150" />
   <frame tileid="176" duration="150" />
   <frame tileid="177" duration="150" />
  </animation>
 </tile>
 <tile id="194">
  <animation>
   <frame tileid="191" duration="150" />
   <frame tileid="192" duration="750" />
   <frame tileid="191" duration="150" />
   <frame tileid="193" duration="150" />
  </animation>
 </tile>
 <tile id="203">
  <animation>
   <frame tileid="200" duration="750" />
   <frame tileid="201" duration="150" />
   <frame tileid="202" duration="150" />
   <frame tileid="201" duration="150" />
  </animation>
 </tile>
 <tile id="208">
  <animation>
   <frame tileid="205" duration="150" />
   <frame tileid="206" duration="150" />
   <frame tileid="207" duration="150" />
   <frame tileid="206" duration="150" />
   <frame tileid="205" duration="600" />
  </animation>
 </tile>
 <tile id="212">
  <animation>
   <frame tileid="209" duration="750" />
   <frame tileid="210" duration="150" />
   <frame tileid="211" duration="150" />
   <frame tileid="210" duration="150" />
  </animation>
 </tile>
 <tile id="215">
  <animation>
   <frame tileid="213" duration="900" />
   <frame tileid="214" duration="150" />
   <frame tileid="213" duration="150" />
  </animation>
 </tile>
 <tile id="219">
  <animation>
   <frame tileid="216" duration="150" />
   <frame tileid="217" duration="150" />
   <frame tileid="216" duration="150" />
   <frame tileid="218" duration="750" />
  </animation>
 </tile>
 <tile id="230">
  <animation>
   <frame tileid="227" duration="150" />
   <frame tileid="228" duration="750" />
   <frame tileid="227" duration="150" />
   <frame tileid="229" duration="150" />
  </animation>
 </tile>
 <tile id="239">
  <animation>
   <frame tileid="237" duration="150" />
   <frame tileid="238" duration="150" />
   <frame tileid="237" duration="150" />
   <frame tileid="238" duration="150" />
   <frame tileid="237" duration="150" />
   <frame tileid="238" duration="150" />
   <frame tileid="237" duration="150" />
   <frame tileid="238" duration="150" />
  </animation>
 </tile>
 <tile id="242">
  <animation>
   <frame tileid="240" duration="150" />
   <frame tileid="241" duration="150" />
   <frame tileid="240" duration="150" />
   <frame tileid="241" duration="150" />
   <frame tileid="240" duration="150" />
   <frame tileid="241" duration="150" />
   <frame tileid="240" duration="150" />
   <frame tileid="241" duration="150" />
  </animation>
 </tile>
 <tile id="257">
  <animation>
   <frame tileid="255" duration="150" />
   <frame tileid="256" duration="150" />
   <frame tileid="255" duration="900" />
  </animation>
 </tile>
 <tile id="262">
  <animation>
   <frame tileid="223" duration="450" />
   <frame tileid="261" duration="150" />
   <frame tileid="223" duration="600" />
  </animation>
 </tile>
 <tile id="266">
  <animation>
   <frame tileid="263" duration="300" />
   <frame tileid="264" duration="150" />
   <frame tileid="265" duration="150" />
   <frame tileid="264" duration="150" />
   <frame tileid="263" duration="450" />
  </animation>
 </tile>
 <tile id="277">
  <animation>
   <frame tileid="274" duration="150" />
   <frame tileid="275" duration="150" />
   <frame tileid="276" duration="750" />
   <frame tileid="275" duration="150" />
  </animation>
 </tile>
 <tile id="281">
  <animation>
   <frame tileid="278" duration="150" />
   <frame tileid="279" duration="150" />
   <frame tileid="280" duration="750" />
   <frame tileid="279" duration="150" />
  </animation>
 </tile>
 <tile id="286">
  <animation>
   <frame tileid="283" duration="600" />
   <frame tileid="284" duration="150" />
   <frame tileid="285" duration="150" />
   <frame tileid="284" duration="150" />
   <frame tileid="283" duration="150" />
  </animation>
 </tile>
 <tile id="290">
  <animation>
   <frame tileid="287" duration="600" />
   <frame tileid="288" duration="150" />
   <frame tileid="289" duration="150" />
   <frame tileid="288" duration="150" />
   <frame tileid="287" duration="150" />
  </animation>
 </tile>
 <tile id="316">
  <animation>
   <frame tileid="313" duration="150" />
   <frame tileid="314" duration="150" />
   <frame tileid="315" duration="750" />
   <frame tileid="314" duration="150" />
  </animation>
 </tile>
 <tile id="320">
  <animation>
   <frame tileid="317" duration="150" />
   <frame tileid="318" duration="150" />
   <frame tileid="317" duration="150" />
   <frame tileid="319" duration="750" />
  </animation>
 </tile>
 <tile id="331">
  <animation>
   <frame tileid="329" duration="150" />
   <frame tileid="330" duration="150" />
   <frame tileid="329" duration="900" />
  </animation>
 </tile>
 <tile id="335">
  <animation>
   <frame tileid="332" duration="150" />
   <frame tileid="333" duration="150" />
   <frame tileid="332" duration="150" />
   <frame tileid="334" duration="750" />
  </animation>
 </tile>
 <tile id="344">
  <animation>
   <frame tileid="341" duration="150" />
   <frame tileid="342" duration="150" />
   <frame tileid="343" duration="150" />
   <frame tileid="342" duration="150" />
   <frame tileid="341" duration="600" />
  </animation>
 </tile>
 <tile id="348">
  <animation>
   <frame tileid="345" duration="150" />
   <frame tileid="346" duration="150" />
   <frame tileid="347" duration="150" />
   <frame tileid="346" duration="150" />
   <frame tileid="345" duration="600" />
  </animation>
 </tile>
 <tile id="388">
  <animation>
   <frame tileid="385" duration="750" />
   <frame tileid="386" duration="150" />
   <frame tileid="387" duration="150" />
   <frame tileid="386" duration="150" />
  </animation>
 </tile>
 <tile id="414">
  <animation>
   <frame tileid="411" duration="150" />
   <frame tileid="412" duration="150" />
   <frame tileid="413" duration="150" />
   <frame tileid="412" duration="150" />
   <frame tileid="411" duration="600" />
  </animation>
 </tile>
 <tile id="960">
  <animation>
   <frame tileid="952" duration="150" />
   <frame tileid="953" duration="150" />
   <frame tileid="954" duration="150" />
   <frame tileid="955" duration="150" />
   <frame tileid="956" duration="150" />
   <frame tileid="957" duration="150" />
   <frame tileid="958" duration="150" />
   <frame tileid="959" duration="150" />
  </animation>
 </tile>
 <tile id="964">
  <animation>
   <frame tileid="961" duration="300" />
   <frame tileid="962" duration="150" />
   <frame tileid="961" duration="300" />
   <frame tileid="963" duration="300" />
   <frame tileid="961" duration="150" />
  </animation>
 </tile>
 <tile id="975">
  <animation>
   <frame tileid="967" duration="150" />
   <frame tileid="968" duration="150" />
   <frame tileid="969" duration="150" />
   <frame tileid="970" duration="150" />
   <frame tileid="971" duration="150" />
   <frame tileid="972" duration="150" />
   <frame tileid="973" duration="150" />
   <frame tileid="974" duration="150" />
  </animation>
 </tile>
 <tile id="984">
  <animation>
   <frame tileid="976" duration="150" />
   <frame tileid="977" duration="150" />
   <frame tileid="978" duration="150" />
   <frame tileid="979" duration="150" />
   <frame tileid="980" duration="150" />
   <frame tileid="981" duration="150" />
   <frame tileid="982" duration="150" />
   <frame tileid="983" duration="150" />
  </animation>
 </tile>
 <tile id="994">
  <animation>
   <frame tileid="989" duration="300" />
   <frame tileid="990" duration="300" />
   <frame tileid="991" duration="150" />
   <frame tileid="992" duration="150" />
   <frame tileid="993" duration="150" />
   <frame tileid="963" duration="150" />
  </animation>
 </tile>
 <tile id="1003">
  <animation>
   <frame tileid="995" duration="150" />
   <frame tileid="996" duration="150" />
   <frame tileid="997" duration="150" />
   <frame tileid="998" duration="150" />
   <frame tileid="999" duration="150" />
   <frame tileid="1000" duration="150" />
   <frame tileid="1001" duration="150" />
   <frame tileid="1002" duration="150" />
  </animation>
 </tile>
 <tile id="1012">
  <animation>
   <frame tileid="1004" duration="150" />
   <frame tileid="1005" duration="150" />
   <frame tileid="1006" duration="150" />
   <frame tileid="1007" duration="150" />
   <frame tileid="1008" duration="150" />
   <frame tileid="1009" duration="150" />
   <frame tileid="1010" duration="150" />
   <frame tileid="1011" duration="150" />
  </animation>
 </tile>
 <tile id="1025">
  <animation>
   <frame tileid="1017" duration="150" />
   <frame tileid="1018" duration="150" />
   <frame tileid="1019" duration="150" />
   <frame tileid="1020" duration="150" />
   <frame tileid="1021" duration="150" />
   <frame tileid="1022" duration="150" />
   <frame tileid="1023" duration="150" />
   <frame tileid="1024" duration="150" />
  </animation>
 </tile>
 <tile id="1034">
  <animation>
   <frame tileid="1026" duration="150" />
   <frame tileid="1027" duration="150" />
   <frame tileid="1028" duration="150" />
   <frame tileid="1029" duration="150" />
   <frame tileid="1030" duration="150" />
   <frame tileid="1031" duration="150" />
   <frame tileid="1032" duration="150" />
   <frame tileid="1033" duration="150" />
  </animation>
 </tile>
 <tile id="1047">
  <animation>
   <frame tileid="1039" duration="150" />
   <frame tileid="1040" duration="150" />
   <frame tileid="1041" duration="150" />
   <frame tileid="1042" duration="150" />
   <frame tileid="1043" duration="150" />
   <frame tileid="1044" duration="150" />
   <frame tileid="1045" duration="150" />
   <frame tileid="1046" duration="150" />
  </animation>
 </tile>
 <tile id="1056">
  <animation>
   <frame tileid="1048" duration="150" />
   <frame tileid="1049" duration="150" />
   <frame tileid="1050" duration="150" />
   <frame tileid="1051" duration="150" />
   <frame tileid="1052" duration="150" />
   <frame tileid="1053" duration="150" />
   <frame tileid="1054" duration="150" />
   <frame tileid="1055" duration="150" />
  </animation>
 </tile>
 <tile id="1077">
  <animation>
   <frame tileid="1069" duration="150" />
   <frame tileid="1070" duration="150" />
   <frame tileid="1071" duration="150" />
   <frame tileid="1072" duration="150" />
   <frame tileid="1073" duration="150" />
   <frame tileid="1074" duration="150" />
   <frame tileid="1075" duration="150" />
   <frame tileid="1076" duration="150" />
  </animation>
 </tile>
 <tile id="1087">
  <animation>
   <frame tileid="1083" duration="150" />
   <frame tileid="1084" duration="150" />
   <frame tileid="1085" duration="750" />
   <frame tileid="1086" duration="150" />
  </animation>
 </tile>
 <tile id="1096">
  <animation>
   <frame tileid="1088" duration="150" />
   <frame tileid="1089" duration="150" />
   <frame tileid="1090" duration="150" />
   <frame tileid="1091" duration="150" />
   <frame tileid="1092" duration="150" />
   <frame tileid="1093" duration="150" />
   <frame tileid="1094" duration="150" />
   <frame tileid="1095" duration="150" />
  </animation>
 </tile>
 <tile id="1419">
  <animation>
   <frame tileid="1416" duration="150" />
   <frame tileid="1417" duration="150" />
   <frame tileid="1418" duration="150" />
   <frame tileid="963" duration="450" />
   <frame tileid="1416" duration="300" />
  </animation>
 </tile>
 <tile id="1428">
  <animation>
   <frame tileid="1420" duration="150" />
   <frame tileid="1421" duration="150" />
   <frame tileid="1422" duration="150" />
   <frame tileid="1423" duration="150" />
   <frame tileid="1424" duration="150" />
   <frame tileid="1425" duration="150" />
   <frame tileid="1426" duration="150" />
   <frame tileid="1427" duration="150" />
  </animation>
 </tile>
 <tile id="1437">
  <animation>
   <frame tileid="1429" duration="150" />
   <frame tileid="1430" duration="150" />
   <frame tileid="1431" duration="150" />
   <frame tileid="1432" duration="150" />
   <frame tileid="1433" duration="150" />
   <frame tileid="1434" duration="150" />
   <frame tileid="1435" duration="150" />
   <frame tileid="1436" duration="150" />
  </animation>
 </tile>
 <tile id="1446">
  <animation>
   <frame tileid="1438" duration="150" />
   <frame tileid="1439" duration="150" />
   <frame tileid="1440" duration="150" />
   <frame tileid="1441" duration="150" />
   <frame tileid="1442" duration="150" />
   <frame tileid="1443" duration="150" />
   <frame tileid="1444" duration="150" />
   <frame tileid="1445" duration="150" />
  </animation>
 </tile>
 <tile id="1455">
  <animation>
   <frame tileid="1447" duration="150" />
   <frame tileid="1448" duration="150" />
   <frame tileid="1449" duration="150" />
   <frame tileid="1450" duration="150" />
   <frame tileid="1451" duration="150" />
   <frame tileid="1452" duration="150" />
   <frame tileid="1453" duration="150" />
   <frame tileid="1454" duration="150" />
  </animation>
 </tile>
 <tile id="1463">
  <animation>
   <frame tileid="1456" duration="150" />
   <frame tileid="1457" duration="300" />
   <frame tileid="1458" duration="150" />
   <frame tileid="1459" duration="150" />
   <frame tileid="1460" duration="150" />
   <frame tileid="1461" duration="150" />
   <frame tileid="1462" duration="150" />
  </animation>
 </tile>
 <tile id="1472">
  <animation>
   <frame tileid="1464" duration="150" />
   <frame tileid="1465" duration="150" />
   <frame tileid="1466" duration="150" />
   <frame tileid="1467" duration="150" />
   <frame tileid="1468" duration="150" />
   <frame tileid="1469" duration="150" />
   <frame tileid="1470" duration="150" />
   <frame tileid="1471" duration="150" />
  </animation>
 </tile>
 <tile id="1481">
  <animation>
   <frame tileid="1473" duration="150" />
   <frame tileid="1474" duration="150" />
   <frame tileid="1475" duration="150" />
   <frame tileid="1476" duration="150" />
   <frame tileid="1477" duration="150" />
   <frame tileid="1478" duration="150" />
   <frame tileid="1479" duration="150" />
   <frame tileid="1480" duration="150" />
  </animation>
 </tile>
 <tile id="1490">
  <animation>
   <frame tileid="1482" duration="150" />
   <frame tileid="1483" duration="150" />
   <frame tileid="1484" duration="150" />
   <frame tileid="1485" duration="150" />
   <frame tileid="1486" duration="150" />
   <frame tileid="1487" duration="150" />
   <frame tileid="1488" duration="150" />
   <frame tileid="1489" duration="150" />
  </animation>
 </tile>
 <tile id="1499">
  <animation>
   <frame tileid="1491" duration="150" />
   <frame tileid="1492" duration="150" />
   <frame tileid="1493" duration="150" />
   <frame tileid="1494" duration="150" />
   <frame tileid="1495" duration="150" />
   <frame tileid="1496" duration="150" />
   <frame tileid="1497" duration="150" />
   <frame tileid="1498" duration="150" />
  </animation>
 </tile>
 <tile id="1508">
  <animation>
   <frame tileid="1500" duration="150" />
   <frame tileid="1501" duration="150" />
   <frame tileid="1502" duration="150" />
   <frame tileid="1503" duration="150" />
   <frame tileid="1504" duration="150" />
   <frame tileid="1505" duration="150" />
   <frame tileid="1506" duration="150" />
   <frame tileid="1507" duration="150" />
  </animation>
 </tile>
 <tile id="1517">
  <animation>
   <frame tileid="1509" duration="150" />
   <frame tileid="1510" duration="150" />
   <frame tileid="1511" duration="150" />
   <frame tileid="1512" duration="150" />
   <frame tileid="1513" duration="150" />
   <frame tileid="1514" duration="150" />
   <frame tileid="1515" duration="150" />
   <frame tileid="1516" duration="150" />
  </animation>
 </tile>
 <tile id="1526">
  <animation>
   <frame tileid="1518" duration="150" />
   <frame tileid="1519" duration="150" />
   <frame tileid="1520" duration="150" />
   <frame tileid="1521" duration="150" />
   <frame tileid="1522" duration="150" />
   <frame tileid="1523" duration="150" />
   <frame tileid="1524" duration="150" />
   <frame tileid="1525" duration="150" />
  </animation>
 </tile>
 <tile id="1529">
  <animation>
   <frame tileid="1527" duration="150" />
   <frame tileid="963" duration="900" />
   <frame tileid="1528" duration="150" />
  </animation>
 </tile>
 <tile id="1538">
  <animation>
   <frame tileid="1530" duration="150" />
   <frame tileid="1531" duration="150" />
   <frame tileid="1532" duration="150" />
   <frame tileid="1533" duration="150" />
   <frame tileid="1534" duration="150" />
   <frame tileid="1535" duration="150" />
   <frame tileid="1536" duration="150" />
   <frame tileid="1537" duration="150" />
  </animation>
 </tile>
 <tile id="1545">
  <animation>
   <frame tileid="1539" duration="150" />
   <frame tileid="1540" duration="150" />
   <frame tileid="1541" duration="450" />
   <frame tileid="1542" duration="150" />
   <frame tileid="1543" duration="150" />
   <frame tileid="1544" duration="150" />
  </animation>
 </tile>
 <tile id="1555">
  <animation>
   <frame tileid="1547" duration="150" />
   <frame tileid="1548" duration="150" />
   <frame tileid="1549" duration="150" />
   <frame tileid="1550" duration="150" />
   <frame tileid="1551" duration="150" />
   <frame tileid="1552" duration="150" />
   <frame tileid="1553" duration="150" />
   <frame tileid="1554" duration="150" />
  </animation>
 </tile>
 <tile id="1564">
  <animation>
   <frame tileid="1556" duration="150" />
   <frame tileid="1557" duration="150" />
   <frame tileid="1558" duration="150" />
   <frame tileid="1559" duration="150" />
   <frame tileid="1560" duration="150" />
   <frame tileid="1561" duration="150" />
   <frame tileid="1562" duration="150" />
   <frame tileid="1563" duration="150" />
  </animation>
 </tile>
 <tile id="1579">
  <animation>
   <frame tileid="1571" duration="150" />
   <frame tileid="1572" duration="150" />
   <frame tileid="1573" duration="150" />
   <frame tileid="1574" duration="150" />
   <frame tileid="1575" duration="150" />
   <frame tileid="1576" duration="150" />
   <frame tileid="1577" duration="150" />
   <frame tileid="1578" duration="150" />
  </animation>
 </tile>
 <tile id="1590">
  <animation>
   <frame tileid="1582" duration="150" />
   <frame tileid="1583" duration="150" />
   <frame tileid="1584" duration="150" />
   <frame tileid="1585" duration="150" />
   <frame tileid="1586" duration="150" />
   <frame tileid="1587" duration="150" />
   <frame tileid="1588" duration="150" />
   <frame tileid="1589" duration="150" />
  </animation>
 </tile>
 <tile id="1599">
  <animation>
   <frame tileid="1591" duration="150" />
   <frame tileid="1592" duration="150" />
   <frame tileid="1593" duration="150" />
   <frame tileid="1594" duration="150" />
   <frame tileid="1595" duration="150" />
   <frame tileid="1596" duration="150" />
   <frame tileid="1597" duration="150" />
   <frame tileid="1598" duration="150" />
  </animation>
 </tile>
 <tile id="1607">
  <animation>
   <frame tileid="1600" duration="150" />
   <frame tileid="1601" duration="150" />
   <frame tileid="1602" duration="150" />
   <frame tileid="1603" duration="150" />
   <frame tileid="1604" duration="150" />
   <frame tileid="1605" duration="300" />
   <frame tileid="1606" duration="150" />
  </animation>
 </tile>
 <tile id="1625">
  <animation>
   <frame tileid="1617" duration="150" />
   <frame tileid="1618" duration="150" />
   <frame tileid="1619" duration="150" />
   <frame tileid="1620" duration="150" />
   <frame tileid="1621" duration="150" />
   <frame tileid="1622" duration="150" />
   <frame tileid="1623" duration="150" />
   <frame tileid="1624" duration="150" />
  </animation>
 </tile>
 <tile id="1634">
  <animation>
   <frame tileid="1626" duration="150" />
   <frame tileid="1627" duration="150" />
   <frame tileid="1628" duration="150" />
   <frame tileid="1629" duration="150" />
   <frame tileid="1630" duration="150" />
   <frame tileid="1631" duration="150" />
   <frame tileid="1632" duration="150" />
   <frame tileid="1633" duration="150" />
  </animation>
 </tile>
 <tile id="1656">
  <animation>
   <frame tileid="1648" duration="150" />
   <frame tileid="1649" duration="150" />
   <frame tileid="1650" duration="150" />
   <frame tileid="1651" duration="150" />
   <frame tileid="1652" duration="150" />
   <frame tileid="1653" duration="150" />
   <frame tileid="1654" duration="150" />
   <frame tileid="1655" duration="150" />
  </animation>
 </tile>
 <tile id="1659">
  <animation>
   <frame tileid="1657" duration="150" />
   <frame tileid="1527" duration="150" />
   <frame tileid="1658" duration="150" />
   <frame tileid="963" duration="150" />
   <frame tileid="1528" duration="150" />
   <frame tileid="1527" duration="450" />
  </animation>
 </tile>
 <tile id="1679">
  <animation>
   <frame tileid="1671" duration="150" />
   <frame tileid="1672" duration="150" />
   <frame tileid="1673" duration="150" />
   <frame tileid="1674" duration="150" />
   <frame tileid="1675" duration="150" />
   <frame tileid="1676" duration="150" />
   <frame tileid="1677" duration="150" />
   <frame tileid="1678" duration="150" />
  </animation>
 </tile>
 <tile id="1688">
  <animation>
   <frame tileid="1680" duration="150" />
   <frame tileid="1681" duration="150" />
   <frame tileid="1682" duration="150" />
   <frame tileid="1683" duration="150" />
   <frame tileid="1684" duration="150" />
   <frame tileid="1685" duration="150" />
   <frame tileid="1686" duration="150" />
   <frame tileid="1687" duration="150" />
  </animation>
 </tile>
 <tile id="1694">
  <animation>
   <frame tileid="1689" duration="150" />
   <frame tileid="1690" duration="150" />
   <frame tileid="1691" duration="150" />
   <frame tileid="1692" duration="150" />
   <frame tileid="1691" duration="150" />
   <frame tileid="1690" duration="150" />
   <frame tileid="1689" duration="150" />
   <frame tileid="1693" duration="150" />
  </animation>
 </tile>
 <tile id="1705">
  <animation>
   <frame tileid="1697" duration="150" />
   <frame tileid="1698" duration="150" />
   <frame tileid="1699" duration="150" />
   <frame tileid="1700" duration="150" />
   <frame tileid="1701" duration="150" />
   <frame tileid="1702" duration="150" />
   <frame tileid="1703" duration="150" />
   <frame tileid="1704" duration="150" />
  </animation>
 </tile>
 <tile id="1730">
  <animation>
   <frame tileid="1722" duration="150" />
   <frame tileid="1723" duration="150" />
   <frame tileid="1724" duration="150" />
   <frame tileid="1725" duration="150" />
   <frame tileid="1726" duration="150" />
   <frame tileid="1727" duration="150" />
   <frame tileid="1728" duration="150" />
   <frame tileid="1729" duration="150" />
  </animation>
 </tile>
 <tile id="1739">
  <animation>
   <frame tileid="1731" duration="150" />
   <frame tileid="1732" duration="150" />
   <frame tileid="1733" duration="150" />
   <frame tileid="1734" duration="150" />
   <frame tileid="1735" duration="150" />
   <frame tileid="1736" duration="150" />
   <frame tileid="1737" duration="150" />
   <frame tileid="1738" duration="150" />
  </animation>
 </tile>
 <tile id="1748">
  <animation>
   <frame tileid="1740" duration="150" />
   <frame tileid="1741" duration="150" />
   <frame tileid="1742" duration="150" />
   <frame tileid="1743" duration="150" />
   <frame tileid="1744" duration="150" />
   <frame tileid="1745" duration="150" />
   <frame tileid="1746" duration="150" />
   <frame tileid="1747" duration="150" />
  </animation>
 </tile>
 <tile id="1757">
  <animation>
   <frame tileid="1749" duration="150" />
   <frame tileid="1750" duration="150" />
   <frame tileid="1751" duration="150" />
   <frame tileid="1752" duration="150" />
   <frame tileid="1753" duration="150" />
   <frame tileid="1754" duration="150" />
   <frame tileid="1755" duration="150" />
   <frame tileid="1756" duration="150" />
  </animation>
 </tile>
 <tile id="1766">
  <animation>
   <frame tileid="1758" duration="150" />
   <frame tileid="1759" duration="150" />
   <frame tileid="1760" duration="150" />
   <frame tileid="1761" duration="150" />
   <frame tileid="1762" duration="150" />
   <frame tileid="1763" duration="150" />
   <frame tileid="1764" duration="150" />
   <frame tileid="1765" duration="150" />
  </animation>
 </tile>
 <tile id="1775">
  <animation>
   <frame tileid="1767" duration="150" />
   <frame tileid="1768" duration="150" />
   <frame tileid="1769" duration="150" />
   <frame tileid="1770" duration="150" />
   <frame tileid="1771" duration="150" />
   <frame tileid="1772" duration="150" />
   <frame tileid="1773" duration="150" />
   <frame tileid="1774" duration="150" />
  </animation>
 </tile>
 <tile id="1778">
  <animation>
   <frame tileid="1776" duration="300" />
   <frame tileid="1777" duration="600" />
   <frame tileid="1776" duration="300" />
  </animation>
 </tile>
 <tile id="1788">
  <animation>
   <frame tileid="1786" duration="300" />
   <frame tileid="1787" duration="300" />
   <frame tileid="1786" duration="300" />
   <frame tileid="1787" duration="300" />
  </animation>
 </tile>
 <tile id="1793">
  <animation>
   <frame tileid="1789" duration="150" />
   <frame tileid="1790" duration="150" />
   <frame tileid="1791" duration="150" />
   <frame tileid="1792" duration="150" />
   <frame tileid="1789" duration="150" />
   <frame tileid="1790" duration="150" />
   <frame tileid="1791" duration="150" />
   <frame tileid="1792" duration="150" />
  </animation>
 </tile>
 <tile id="1798">
  <animation>
   <frame tileid="1796" duration="300" />
   <frame tileid="1797" duration="300" />
   <frame tileid="1796" duration="300" />
   <frame tileid="1797" duration="300" />
  </animation>
 </tile>
 <tile id="1814">
  <animation>
   <frame tileid="1806" duration="150" />
   <frame tileid="1807" duration="150" />
   <frame tileid="1808" duration="150" />
   <frame tileid="1809" duration="150" />
   <frame tileid="1810" duration="150" />
   <frame tileid="1811" duration="150" />
   <frame tileid="1812" duration="150" />
   <frame tileid="1813" duration="150" />
  </animation>
 </tile>
 <tile id="1823">
  <animation>
   <frame tileid="1815" duration="150" />
   <frame tileid="1816" duration="150" />
   <frame tileid="1817" duration="150" />
   <frame tileid="1818" duration="150" />
   <frame tileid="1819" duration="150" />
   <frame tileid="1820" duration="150" />
   <frame tileid="1821" duration="150" />
   <frame tileid="1822" duration="150" />
  </animation>
 </tile>
 <tile id="1832">
  <animation>
   <frame tileid="1824" duration="150" />
   <frame tileid="1825" duration="150" />
   <frame tileid="1826" duration="150" />
   <frame tileid="1827" duration="150" />
   <frame tileid="1828" duration="150" />
   <frame tileid="1829" duration="150" />
   <frame tileid="1830" duration="150" />
   <frame tileid="1831" duration="150" />
  </animation>
 </tile>
 <tile id="1841">
  <animation>
   <frame tileid="1833" duration="150" />
   <frame tileid="1834" duration="150" />
   <frame tileid="1835" duration="150" />
   <frame tileid="1836" duration="150" />
   <frame tileid="1837" duration="150" />
   <frame tileid="1838" duration="150" />
   <frame tileid="1839" duration="150" />
   <frame tileid="1840" duration="150" />
  </animation>
 </tile>
 <tile id="1854">
  <animation>
   <frame tileid="1851" duration="300" />
   <frame tileid="1852" duration="150" />
   <frame tileid="1853" duration="150" />
   <frame tileid="1851" duration="300" />
   <frame tileid="1852" duration="150" />
   <frame tileid="1853" duration="150" />
  </animation>
 </tile>
 <tile id="1859">
  <animation>
   <frame tileid="1855" duration="150" />
   <frame tileid="1856" duration="150" />
   <frame tileid="1857" duration="150" />
   <frame tileid="1858" duration="150" />
   <frame tileid="1855" duration="150" />
   <frame tileid="1856" duration="150" />
   <frame tileid="1857" duration="150" />
   <frame tileid="1858" duration="150" />
  </animation>
 </tile>
 <tile id="1863">
  <animation>
   <frame tileid="1861" duration="300" />
   <frame tileid="1862" duration="300" />
   <frame tileid="1861" duration="300" />
   <frame tileid="1862" duration="300" />
  </animation>
 </tile>
 <tile id="1866">
  <animation>
   <frame tileid="1864" duration="300" />
   <frame tileid="1865" duration="300" />
   <frame tileid="1864" duration="300" />
   <frame tileid="1865" duration="300" />
  </animation>
 </tile>
 <tile id="1879">
  <animation>
   <frame tileid="1874" duration="150" />
   <frame tileid="1875" duration="150" />
   <frame tileid="1876" duration="150" />
   <frame tileid="1877" duration="150" />
   <frame tileid="1876" duration="150" />
   <frame tileid="1875" duration="150" />
   <frame tileid="1874" duration="150" />
   <frame tileid="1878" duration="150" />
  </animation>
 </tile>
 <tile id="1884">
  <animation>
   <frame tileid="1880" duration="300" />
   <frame tileid="1881" duration="150" />
   <frame tileid="1882" duration="150" />
   <frame tileid="1883" duration="150" />
   <frame tileid="1880" duration="450" />
  </animation>
 </tile>
 <tile id="1902">
  <animation>
   <frame tileid="1896" duration="150" />
   <frame tileid="1897" duration="150" />
   <frame tileid="1898" duration="150" />
   <frame tileid="1897" duration="150" />
   <frame tileid="1896" duration="150" />
   <frame tileid="1899" duration="150" />
   <frame tileid="1900" duration="150" />
   <frame tileid="1901" duration="150" />
  </animation>
 </tile>
 <tile id="1908">
  <animation>
   <frame tileid="1903" duration="150" />
   <frame tileid="1904" duration="150" />
   <frame tileid="1905" duration="150" />
   <frame tileid="1904" duration="150" />
   <frame tileid="1903" duration="150" />
   <frame tileid="1906" duration="150" />
   <frame tileid="1907" duration="150" />
   <frame tileid="1906" duration="150" />
  </animation>
 </tile>
 <tile id="1918">
  <animation>
   <frame tileid="1915" duration="150" />
   <frame tileid="1916" duration="150" />
   <frame tileid="1915" duration="150" />
   <frame tileid="1917" duration="150" />
   <frame tileid="1915" duration="150" />
   <frame tileid="1916" duration="150" />
   <frame tileid="1915" duration="150" />
   <frame tileid="1917" duration="150" />
  </animation>
 </tile>
 <tile id="1922">
  <animation>
   <frame tileid="1920" duration="300" />
   <frame tileid="1921" duration="300" />
   <frame tileid="1920" duration="300" />
   <frame tileid="1921" duration="300" />
  </animation>
 </tile>
 <tile id="1925">
  <animation>
   <frame tileid="1923" duration="300" />
   <frame tileid="1924" duration="300" />
   <frame tileid="1923" duration="300" />
   <frame tileid="1924" duration="300" />
  </animation>
 </tile>
 <tile id="1928">
  <animation>
   <frame tileid="1926" duration="300" />
   <frame tileid="1927" duration="300" />
   <frame tileid="1926" duration="300" />
   <frame tileid="1927" duration="300" />
  </animation>
 </tile>
 <tile id="1938">
  <animation>
   <frame tileid="1935" duration="150" />
   <frame tileid="1936" duration="150" />
   <frame tileid="1937" duration="450" />
   <frame tileid="1936" duration="150" />
   <frame tileid="1935" duration="300" />
  </animation>
 </tile>
 <tile id="1942">
  <animation>
   <frame tileid="1939" duration="150" />
   <frame tileid="1940" duration="150" />
   <frame tileid="1941" duration="450" />
   <frame tileid="1940" duration="150" />
   <frame tileid="1939" duration="300" />
  </animation>
 </tile>
 <tile id="1958">
  <animation>
   <frame tileid="1955" duration="150" />
   <frame tileid="1956" duration="450" />
   <frame tileid="1955" duration="150" />
   <frame tileid="1957" duration="450" />
  </animation>
 </tile>
 <tile id="1962">
  <animation>
   <frame tileid="1959" duration="150" />
   <frame tileid="1960" duration="450" />
   <frame tileid="1959" duration="150" />
   <frame tileid="1961" duration="450" />
  </animation>
 </tile>
 <wangsets />
</tileset>
