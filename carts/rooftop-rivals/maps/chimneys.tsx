<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="chimneys" tilewidth="16" tileheight="16" tilecount="2240" columns="32">
 <image source="chimneys.png" width="512" height="1120" />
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
 <tile id="138">
  <animation>
   <frame tileid="135" duration="600" />
   <frame tileid="136" duration="150" />
   <frame tileid="137" duration="150" />
   <frame tileid="136" duration="150" />
   <frame tileid="135" duration="150" />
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
 <tile id="147">
  <animation>
   <frame tileid="145" duration="900" />
   <frame tileid="146" duration="150" />
   <frame tileid="145" duration="150" />
  </animation>
 </tile>
 <tile id="169">
  <animation>
   <frame tileid="166" duration="150" />
   <frame tileid="167" duration="150" />
   <frame tileid="166" duration="150" />
   <frame tileid="168" duration="150" />
   <frame tileid="166" duration="150" />
   <frame tileid="167" duration="150" />
   <frame tileid="166" duration="150" />
   <frame tileid="168" duration="150" />
  </animation>
 </tile>
 <tile id="173">
  <animation>
   <frame tileid="170" duration="150" />
   <frame tileid="171" duration="150" />
   <frame tileid="170" duration="150" />
   <frame tileid="172" duration="150" />
   <frame tileid="170" duration="150" />
   <frame tileid="171" duration="150" />
   <frame tileid="170" duration="150" />
   <frame tileid="172" duration="150" />
  </animation>
 </tile>
 <tile id="190">
  <animation>
   <frame tileid="187" duration="150" />
   <frame tileid="188" duration="750" />
   <frame tileid="187" duration="150" />
   <frame tileid="189" duration="150" />
  </animation>
 </tile>
 <tile id="199">
  <animation>
   <frame tileid="196" duration="750" />
   <frame tileid="197" duration="150" />
   <frame tileid="198" duration="150" />
   <frame tileid="197" duration="150" />
  </animation>
 </tile>
 <tile id="204">
  <animation>
   <frame tileid="201" duration="150" />
   <frame tileid="202" duration="150" />
   <frame tileid="203" duration="150" />
   <frame tileid="202" duration="150" />
   <frame tileid="201" duration="600" />
  </animation>
 </tile>
 <tile id="208">
  <animation>
   <frame tileid="205" duration="750" />
   <frame tileid="206" duration="150" />
   <frame tileid="207" duration="150" />
   <frame tileid="206" duration="150" />
  </animation>
 </tile>
 <tile id="211">
  <animation>
   <frame tileid="209" duration="900" />
   <frame tileid="210" duration="150" />
   <frame tileid="209" duration="150" />
  </animation>
 </tile>
 <tile id="215">
  <animation>
   <frame tileid="212" duration="150" />
   <frame tileid="213" duration="150" />
   <frame tileid="212" duration="150" />
   <frame tileid="214" duration="750" />
  </animation>
 </tile>
 <tile id="226">
  <animation>
   <frame tileid="223" duration="150" />
   <frame tileid="224" duration="750" />
   <frame tileid="223" duration="150" />
   <frame tileid="225" duration="150" />
  </animation>
 </tile>
 <tile id="238">
  <animation>
   <frame tileid="235" duration="150" />
   <frame tileid="236" duration="150" />
   <frame tileid="237" duration="150" />
   <frame tileid="236" duration="150" />
   <frame tileid="235" duration="150" />
   <frame tileid="236" duration="150" />
   <frame tileid="237" duration="150" />
   <frame tileid="236" duration="150" />
  </animation>
 </tile>
 <tile id="244">
  <animation>
   <frame tileid="241" duration="150" />
   <frame tileid="242" duration="150" />
   <frame tileid="241" duration="150" />
   <frame tileid="243" duration="150" />
   <frame tileid="241" duration="150" />
   <frame tileid="242" duration="150" />
   <frame tileid="241" duration="150" />
   <frame tileid="243" duration="150" />
  </animation>
 </tile>
 <tile id="248">
  <animation>
   <frame tileid="245" duration="150" />
   <frame tileid="246" duration="150" />
   <frame tileid="245" duration="150" />
   <frame tileid="247" duration="150" />
   <frame tileid="245" duration="150" />
   <frame tileid="246" duration="150" />
   <frame tileid="245" duration="150" />
   <frame tileid="247" duration="150" />
  </animation>
 </tile>
 <tile id="258">
  <animation>
   <frame tileid="256" duration="150" />
   <frame tileid="257" duration="150" />
   <frame tileid="256" duration="900" />
  </animation>
 </tile>
 <tile id="263">
  <animation>
   <frame tileid="219" duration="450" />
   <frame tileid="262" duration="150" />
   <frame tileid="219" duration="600" />
  </animation>
 </tile>
 <tile id="267">
  <animation>
   <frame tileid="264" duration="300" />
   <frame tileid="265" duration="150" />
   <frame tileid="266" duration="150" />
   <frame tileid="265" duration="150" />
   <frame tileid="264" duration="450" />
  </animation>
 </tile>
 <tile id="278">
  <animation>
   <frame tileid="275" duration="150" />
   <frame tileid="276" duration="150" />
   <frame tileid="277" duration="750" />
   <frame tileid="276" duration="150" />
  </animation>
 </tile>
 <tile id="282">
  <animation>
   <frame tileid="279" duration="150" />
   <frame tileid="280" duration="150" />
   <frame tileid="281" duration="750" />
   <frame tileid="280" duration="150" />
  </animation>
 </tile>
 <tile id="287">
  <animation>
   <frame tileid="284" duration="600" />
   <frame tileid="285" duration="150" />
   <frame tileid="286" duration="150" />
   <frame tileid="285" duration="150" />
   <frame tileid="284" duration="150" />
  </animation>
 </tile>
 <tile id="291">
  <animation>
   <frame tileid="288" duration="600" />
   <frame tileid="289" duration="150" />
   <frame tileid="290" duration="150" />
   <frame tileid="289" duration="150" />
   <frame tileid="288" duration="150" />
  </animation>
 </tile>
 <tile id="317">
  <animation>
   <frame tileid="314" duration="150" />
   <frame tileid="315" duration="150" />
   <frame tileid="316" duration="750" />
   <frame tileid="315" duration="150" />
  </animation>
 </tile>
 <tile id="321">
  <animation>
   <frame tileid="318" duration="150" />
   <frame tileid="319" duration="150" />
   <frame tileid="318" duration="150" />
   <frame tileid="320" duration="750" />
  </animation>
 </tile>
 <tile id="332">
  <animation>
   <frame tileid="330" duration="150" />
   <frame tileid="331" duration="150" />
   <frame tileid="330" duration="900" />
  </animation>
 </tile>
 <tile id="336">
  <animation>
   <frame tileid="333" duration="150" />
   <frame tileid="334" duration="150" />
   <frame tileid="333" duration="150" />
   <frame tileid="335" duration="750" />
  </animation>
 </tile>
 <tile id="345">
  <animation>
   <frame tileid="342" duration="150" />
   <frame tileid="343" duration="150" />
   <frame tileid="344" duration="150" />
   <frame tileid="343" duration="150" />
   <frame tileid="342" duration="600" />
  </animation>
 </tile>
 <tile id="349">
  <animation>
   <frame tileid="346" duration="150" />
   <frame tileid="347" duration="150" />
   <frame tileid="348" duration="150" />
   <frame tileid="347" duration="150" />
   <frame tileid="346" duration="600" />
  </animation>
 </tile>
 <tile id="389">
  <animation>
   <frame tileid="386" duration="750" />
   <frame tileid="387" duration="150" />
   <frame tileid="388" duration="150" />
   <frame tileid="387" duration="150" />
  </animation>
 </tile>
 <tile id="415">
  <animation>
   <frame tileid="412" duration="150" />
   <frame tileid="413" duration="150" />
   <frame tileid="414" duration="150" />
   <frame tileid="413" duration="150" />
   <frame tileid="412" duration="600" />
  </animation>
 </tile>
 <tile id="957">
  <animation>
   <frame tileid="949" duration="150" />
   <frame tileid="950" duration="150" />
   <frame tileid="951" duration="150" />
   <frame tileid="952" duration="150" />
   <frame tileid="953" duration="150" />
   <frame tileid="954" duration="150" />
   <frame tileid="955" duration="150" />
   <frame tileid="956" duration="150" />
  </animation>
 </tile>
 <tile id="966">
  <animation>
   <frame tileid="958" duration="150" />
   <frame tileid="959" duration="150" />
   <frame tileid="960" duration="150" />
   <frame tileid="961" duration="150" />
   <frame tileid="962" duration="150" />
   <frame tileid="963" duration="150" />
   <frame tileid="964" duration="150" />
   <frame tileid="965" duration="150" />
  </animation>
 </tile>
 <tile id="979">
  <animation>
   <frame tileid="971" duration="150" />
   <frame tileid="972" duration="150" />
   <frame tileid="973" duration="150" />
   <frame tileid="974" duration="150" />
   <frame tileid="975" duration="150" />
   <frame tileid="976" duration="150" />
   <frame tileid="977" duration="150" />
   <frame tileid="978" duration="150" />
  </animation>
 </tile>
 <tile id="988">
  <animation>
   <frame tileid="980" duration="150" />
   <frame tileid="981" duration="150" />
   <frame tileid="982" duration="150" />
   <frame tileid="983" duration="150" />
   <frame tileid="984" duration="150" />
   <frame tileid="985" duration="150" />
   <frame tileid="986" duration="150" />
   <frame tileid="987" duration="150" />
  </animation>
 </tile>
 <tile id="999">
  <animation>
   <frame tileid="991" duration="150" />
   <frame tileid="992" duration="150" />
   <frame tileid="993" duration="150" />
   <frame tileid="994" duration="150" />
   <frame tileid="995" duration="150" />
   <frame tileid="996" duration="150" />
   <frame tileid="997" duration="150" />
   <frame tileid="998" duration="150" />
  </animation>
 </tile>
 <tile id="1008">
  <animation>
   <frame tileid="1000" duration="150" />
   <frame tileid="1001" duration="150" />
   <frame tileid="1002" duration="150" />
   <frame tileid="1003" duration="150" />
   <frame tileid="1004" duration="150" />
   <frame tileid="1005" duration="150" />
   <frame tileid="1006" duration="150" />
   <frame tileid="1007" duration="150" />
  </animation>
 </tile>
 <tile id="1017">
  <animation>
   <frame tileid="1009" duration="150" />
   <frame tileid="1010" duration="150" />
   <frame tileid="1011" duration="150" />
   <frame tileid="1012" duration="150" />
   <frame tileid="1013" duration="150" />
   <frame tileid="1014" duration="150" />
   <frame tileid="1015" duration="150" />
   <frame tileid="1016" duration="150" />
  </animation>
 </tile>
 <tile id="1026">
  <animation>
   <frame tileid="1018" duration="150" />
   <frame tileid="1019" duration="150" />
   <frame tileid="1020" duration="150" />
   <frame tileid="1021" duration="150" />
   <frame tileid="1022" duration="150" />
   <frame tileid="1023" duration="150" />
   <frame tileid="1024" duration="150" />
   <frame tileid="1025" duration="150" />
  </animation>
 </tile>
 <tile id="1038">
  <animation>
   <frame tileid="1030" duration="150" />
   <frame tileid="1031" duration="150" />
   <frame tileid="1032" duration="150" />
   <frame tileid="1033" duration="150" />
   <frame tileid="1034" duration="150" />
   <frame tileid="1035" duration="150" />
   <frame tileid="1036" duration="150" />
   <frame tileid="1037" duration="150" />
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
 <tile id="1053">
  <animation>
   <frame tileid="1048" duration="300" />
   <frame tileid="1049" duration="150" />
   <frame tileid="1050" duration="150" />
   <frame tileid="1051" duration="150" />
   <frame tileid="1052" duration="150" />
   <frame tileid="1049" duration="150" />
   <frame tileid="1048" duration="150" />
  </animation>
 </tile>
 <tile id="1066">
  <animation>
   <frame tileid="1058" duration="150" />
   <frame tileid="1059" duration="150" />
   <frame tileid="1060" duration="150" />
   <frame tileid="1061" duration="150" />
   <frame tileid="1062" duration="150" />
   <frame tileid="1063" duration="150" />
   <frame tileid="1064" duration="150" />
   <frame tileid="1065" duration="150" />
  </animation>
 </tile>
 <tile id="1076">
  <animation>
   <frame tileid="1068" duration="150" />
   <frame tileid="1069" duration="150" />
   <frame tileid="1070" duration="150" />
   <frame tileid="1071" duration="150" />
   <frame tileid="1072" duration="150" />
   <frame tileid="1073" duration="150" />
   <frame tileid="1074" duration="150" />
   <frame tileid="1075" duration="150" />
  </animation>
 </tile>
 <tile id="1085">
  <animation>
   <frame tileid="1077" duration="150" />
   <frame tileid="1078" duration="150" />
   <frame tileid="1079" duration="150" />
   <frame tileid="1080" duration="150" />
   <frame tileid="1081" duration="150" />
   <frame tileid="1082" duration="150" />
   <frame tileid="1083" duration="150" />
   <frame tileid="1084" duration="150" />
  </animation>
 </tile>
 <tile id="1095">
  <animation>
   <frame tileid="1090" duration="150" />
   <frame tileid="1091" duration="150" />
   <frame tileid="1092" duration="300" />
   <frame tileid="1093" duration="450" />
   <frame tileid="1094" duration="150" />
  </animation>
 </tile>
 <tile id="1104">
  <animation>
   <frame tileid="1096" duration="150" />
   <frame tileid="1097" duration="150" />
   <frame tileid="1098" duration="150" />
   <frame tileid="1099" duration="150" />
   <frame tileid="1100" duration="150" />
   <frame tileid="1101" duration="150" />
   <frame tileid="1102" duration="150" />
   <frame tileid="1103" duration="150" />
  </animation>
 </tile>
 <tile id="1128">
  <animation>
   <frame tileid="1120" duration="150" />
   <frame tileid="1121" duration="150" />
   <frame tileid="1122" duration="150" />
   <frame tileid="1123" duration="150" />
   <frame tileid="1124" duration="150" />
   <frame tileid="1125" duration="150" />
   <frame tileid="1126" duration="150" />
   <frame tileid="1127" duration="150" />
  </animation>
 </tile>
 <tile id="1447">
  <animation>
   <frame tileid="1444" duration="150" />
   <frame tileid="1445" duration="150" />
   <frame tileid="1446" duration="150" />
   <frame tileid="1048" duration="450" />
   <frame tileid="1444" duration="300" />
  </animation>
 </tile>
 <tile id="1456">
  <animation>
   <frame tileid="1448" duration="150" />
   <frame tileid="1449" duration="150" />
   <frame tileid="1450" duration="150" />
   <frame tileid="1451" duration="150" />
   <frame tileid="1452" duration="150" />
   <frame tileid="1453" duration="150" />
   <frame tileid="1454" duration="150" />
   <frame tileid="1455" duration="150" />
  </animation>
 </tile>
 <tile id="1465">
  <animation>
   <frame tileid="1457" duration="150" />
   <frame tileid="1458" duration="150" />
   <frame tileid="1459" duration="150" />
   <frame tileid="1460" duration="150" />
   <frame tileid="1461" duration="150" />
   <frame tileid="1462" duration="150" />
   <frame tileid="1463" duration="150" />
   <frame tileid="1464" duration="150" />
  </animation>
 </tile>
 <tile id="1474">
  <animation>
   <frame tileid="1466" duration="150" />
   <frame tileid="1467" duration="150" />
   <frame tileid="1468" duration="150" />
   <frame tileid="1469" duration="150" />
   <frame tileid="1470" duration="150" />
   <frame tileid="1471" duration="150" />
   <frame tileid="1472" duration="150" />
   <frame tileid="1473" duration="150" />
  </animation>
 </tile>
 <tile id="1483">
  <animation>
   <frame tileid="1475" duration="150" />
   <frame tileid="1476" duration="150" />
   <frame tileid="1477" duration="150" />
   <frame tileid="1478" duration="150" />
   <frame tileid="1479" duration="150" />
   <frame tileid="1480" duration="150" />
   <frame tileid="1481" duration="150" />
   <frame tileid="1482" duration="150" />
  </animation>
 </tile>
 <tile id="1491">
  <animation>
   <frame tileid="1484" duration="150" />
   <frame tileid="1485" duration="300" />
   <frame tileid="1486" duration="150" />
   <frame tileid="1487" duration="150" />
   <frame tileid="1488" duration="150" />
   <frame tileid="1489" duration="150" />
   <frame tileid="1490" duration="150" />
  </animation>
 </tile>
 <tile id="1500">
  <animation>
   <frame tileid="1492" duration="150" />
   <frame tileid="1493" duration="150" />
   <frame tileid="1494" duration="150" />
   <frame tileid="1495" duration="150" />
   <frame tileid="1496" duration="150" />
   <frame tileid="1497" duration="150" />
   <frame tileid="1498" duration="150" />
   <frame tileid="1499" duration="150" />
  </animation>
 </tile>
 <tile id="1509">
  <animation>
   <frame tileid="1501" duration="150" />
   <frame tileid="1502" duration="150" />
   <frame tileid="1503" duration="150" />
   <frame tileid="1504" duration="150" />
   <frame tileid="1505" duration="150" />
   <frame tileid="1506" duration="150" />
   <frame tileid="1507" duration="150" />
   <frame tileid="1508" duration="150" />
  </animation>
 </tile>
 <tile id="1518">
  <animation>
   <frame tileid="1510" duration="150" />
   <frame tileid="1511" duration="150" />
   <frame tileid="1512" duration="150" />
   <frame tileid="1513" duration="150" />
   <frame tileid="1514" duration="150" />
   <frame tileid="1515" duration="150" />
   <frame tileid="1516" duration="150" />
   <frame tileid="1517" duration="150" />
  </animation>
 </tile>
 <tile id="1527">
  <animation>
   <frame tileid="1519" duration="150" />
   <frame tileid="1520" duration="150" />
   <frame tileid="1521" duration="150" />
   <frame tileid="1522" duration="150" />
   <frame tileid="1523" duration="150" />
   <frame tileid="1524" duration="150" />
   <frame tileid="1525" duration="150" />
   <frame tileid="1526" duration="150" />
  </animation>
 </tile>
 <tile id="1536">
  <animation>
   <frame tileid="1528" duration="150" />
   <frame tileid="1529" duration="150" />
   <frame tileid="1530" duration="150" />
   <frame tileid="1531" duration="150" />
   <frame tileid="1532" duration="150" />
   <frame tileid="1533" duration="150" />
   <frame tileid="1534" duration="150" />
   <frame tileid="1535" duration="150" />
  </animation>
 </tile>
 <tile id="1545">
  <animation>
   <frame tileid="1537" duration="150" />
   <frame tileid="1538" duration="150" />
   <frame tileid="1539" duration="150" />
   <frame tileid="1540" duration="150" />
   <frame tileid="1541" duration="150" />
   <frame tileid="1542" duration="150" />
   <frame tileid="1543" duration="150" />
   <frame tileid="1544" duration="150" />
  </animation>
 </tile>
 <tile id="1554">
  <animation>
   <frame tileid="1546" duration="150" />
   <frame tileid="1547" duration="150" />
   <frame tileid="1548" duration="150" />
   <frame tileid="1549" duration="150" />
   <frame tileid="1550" duration="150" />
   <frame tileid="1551" duration="150" />
   <frame tileid="1552" duration="150" />
   <frame tileid="1553" duration="150" />
  </animation>
 </tile>
 <tile id="1557">
  <animation>
   <frame tileid="1555" duration="150" />
   <frame tileid="1048" duration="900" />
   <frame tileid="1556" duration="150" />
  </animation>
 </tile>
 <tile id="1566">
  <animation>
   <frame tileid="1558" duration="150" />
   <frame tileid="1559" duration="150" />
   <frame tileid="1560" duration="150" />
   <frame tileid="1561" duration="150" />
   <frame tileid="1562" duration="150" />
   <frame tileid="1563" duration="150" />
   <frame tileid="1564" duration="150" />
   <frame tileid="1565" duration="150" />
  </animation>
 </tile>
 <tile id="1573">
  <animation>
   <frame tileid="1567" duration="150" />
   <frame tileid="1568" duration="150" />
   <frame tileid="1569" duration="450" />
   <frame tileid="1570" duration="150" />
   <frame tileid="1571" duration="150" />
   <frame tileid="1572" duration="150" />
  </animation>
 </tile>
 <tile id="1583">
  <animation>
   <frame tileid="1575" duration="150" />
   <frame tileid="1576" duration="150" />
   <frame tileid="1577" duration="150" />
   <frame tileid="1578" duration="150" />
   <frame tileid="1579" duration="150" />
   <frame tileid="1580" duration="150" />
   <frame tileid="1581" duration="150" />
   <frame tileid="1582" duration="150" />
  </animation>
 </tile>
 <tile id="1592">
  <animation>
   <frame tileid="1584" duration="150" />
   <frame tileid="1585" duration="150" />
   <frame tileid="1586" duration="150" />
   <frame tileid="1587" duration="150" />
   <frame tileid="1588" duration="150" />
   <frame tileid="1589" duration="150" />
   <frame tileid="1590" duration="150" />
   <frame tileid="1591" duration="150" />
  </animation>
 </tile>
 <tile id="1601">
  <animation>
   <frame tileid="1593" duration="150" />
   <frame tileid="1594" duration="150" />
   <frame tileid="1595" duration="150" />
   <frame tileid="1596" duration="150" />
   <frame tileid="1597" duration="150" />
   <frame tileid="1598" duration="150" />
   <frame tileid="1599" duration="150" />
   <frame tileid="1600" duration="150" />
  </animation>
 </tile>
 <tile id="1610">
  <animation>
   <frame tileid="1602" duration="150" />
   <frame tileid="1603" duration="150" />
   <frame tileid="1604" duration="150" />
   <frame tileid="1605" duration="150" />
   <frame tileid="1606" duration="150" />
   <frame tileid="1607" duration="150" />
   <frame tileid="1608" duration="150" />
   <frame tileid="1609" duration="150" />
  </animation>
 </tile>
 <tile id="1624">
  <animation>
   <frame tileid="1616" duration="150" />
   <frame tileid="1617" duration="150" />
   <frame tileid="1618" duration="150" />
   <frame tileid="1619" duration="150" />
   <frame tileid="1620" duration="150" />
   <frame tileid="1621" duration="150" />
   <frame tileid="1622" duration="150" />
   <frame tileid="1623" duration="150" />
  </animation>
 </tile>
 <tile id="1635">
  <animation>
   <frame tileid="1627" duration="150" />
   <frame tileid="1628" duration="150" />
   <frame tileid="1629" duration="150" />
   <frame tileid="1630" duration="150" />
   <frame tileid="1631" duration="150" />
   <frame tileid="1632" duration="150" />
   <frame tileid="1633" duration="150" />
   <frame tileid="1634" duration="150" />
  </animation>
 </tile>
 <tile id="1644">
  <animation>
   <frame tileid="1636" duration="150" />
   <frame tileid="1637" duration="150" />
   <frame tileid="1638" duration="150" />
   <frame tileid="1639" duration="150" />
   <frame tileid="1640" duration="150" />
   <frame tileid="1641" duration="150" />
   <frame tileid="1642" duration="150" />
   <frame tileid="1643" duration="150" />
  </animation>
 </tile>
 <tile id="1653">
  <animation>
   <frame tileid="1645" duration="150" />
   <frame tileid="1646" duration="150" />
   <frame tileid="1647" duration="150" />
   <frame tileid="1648" duration="150" />
   <frame tileid="1649" duration="150" />
   <frame tileid="1650" duration="150" />
   <frame tileid="1651" duration="150" />
   <frame tileid="1652" duration="150" />
  </animation>
 </tile>
 <tile id="1670">
  <animation>
   <frame tileid="1662" duration="150" />
   <frame tileid="1663" duration="150" />
   <frame tileid="1664" duration="150" />
   <frame tileid="1665" duration="150" />
   <frame tileid="1666" duration="150" />
   <frame tileid="1667" duration="150" />
   <frame tileid="1668" duration="150" />
   <frame tileid="1669" duration="150" />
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
 <tile id="1702">
  <animation>
   <frame tileid="1694" duration="150" />
   <frame tileid="1695" duration="150" />
   <frame tileid="1696" duration="150" />
   <frame tileid="1697" duration="150" />
   <frame tileid="1698" duration="150" />
   <frame tileid="1699" duration="150" />
   <frame tileid="1700" duration="150" />
   <frame tileid="1701" duration="150" />
  </animation>
 </tile>
 <tile id="1711">
  <animation>
   <frame tileid="1703" duration="150" />
   <frame tileid="1704" duration="150" />
   <frame tileid="1705" duration="150" />
   <frame tileid="1706" duration="150" />
   <frame tileid="1707" duration="150" />
   <frame tileid="1708" duration="150" />
   <frame tileid="1709" duration="150" />
   <frame tileid="1710" duration="150" />
  </animation>
 </tile>
 <tile id="1732">
  <animation>
   <frame tileid="1724" duration="150" />
   <frame tileid="1725" duration="150" />
   <frame tileid="1726" duration="150" />
   <frame tileid="1727" duration="150" />
   <frame tileid="1728" duration="150" />
   <frame tileid="1729" duration="150" />
   <frame tileid="1730" duration="150" />
   <frame tileid="1731" duration="150" />
  </animation>
 </tile>
 <tile id="1741">
  <animation>
   <frame tileid="1733" duration="150" />
   <frame tileid="1734" duration="150" />
   <frame tileid="1735" duration="150" />
   <frame tileid="1736" duration="150" />
   <frame tileid="1737" duration="150" />
   <frame tileid="1738" duration="150" />
   <frame tileid="1739" duration="150" />
   <frame tileid="1740" duration="150" />
  </animation>
 </tile>
 <tile id="1747">
  <animation>
   <frame tileid="1742" duration="150" />
   <frame tileid="1743" duration="150" />
   <frame tileid="1744" duration="150" />
   <frame tileid="1745" duration="150" />
   <frame tileid="1744" duration="150" />
   <frame tileid="1743" duration="150" />
   <frame tileid="1742" duration="150" />
   <frame tileid="1746" duration="150" />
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
 <tile id="1784">
  <animation>
   <frame tileid="1776" duration="150" />
   <frame tileid="1777" duration="150" />
   <frame tileid="1778" duration="150" />
   <frame tileid="1779" duration="150" />
   <frame tileid="1780" duration="150" />
   <frame tileid="1781" duration="150" />
   <frame tileid="1782" duration="150" />
   <frame tileid="1783" duration="150" />
  </animation>
 </tile>
 <tile id="1793">
  <animation>
   <frame tileid="1785" duration="150" />
   <frame tileid="1786" duration="150" />
   <frame tileid="1787" duration="150" />
   <frame tileid="1788" duration="150" />
   <frame tileid="1789" duration="150" />
   <frame tileid="1790" duration="150" />
   <frame tileid="1791" duration="150" />
   <frame tileid="1792" duration="150" />
  </animation>
 </tile>
 <tile id="1802">
  <animation>
   <frame tileid="1794" duration="150" />
   <frame tileid="1795" duration="150" />
   <frame tileid="1796" duration="150" />
   <frame tileid="1797" duration="150" />
   <frame tileid="1798" duration="150" />
   <frame tileid="1799" duration="150" />
   <frame tileid="1800" duration="150" />
   <frame tileid="1801" duration="150" />
  </animation>
 </tile>
 <tile id="1811">
  <animation>
   <frame tileid="1803" duration="150" />
   <frame tileid="1804" duration="150" />
   <frame tileid="1805" duration="150" />
   <frame tileid="1806" duration="150" />
   <frame tileid="1807" duration="150" />
   <frame tileid="1808" duration="150" />
   <frame tileid="1809" duration="150" />
   <frame tileid="1810" duration="150" />
  </animation>
 </tile>
 <tile id="1820">
  <animation>
   <frame tileid="1812" duration="150" />
   <frame tileid="1813" duration="150" />
   <frame tileid="1814" duration="150" />
   <frame tileid="1815" duration="150" />
   <frame tileid="1816" duration="150" />
   <frame tileid="1817" duration="150" />
   <frame tileid="1818" duration="150" />
   <frame tileid="1819" duration="150" />
  </animation>
 </tile>
 <tile id="1823">
  <animation>
   <frame tileid="1821" duration="300" />
   <frame tileid="1822" duration="600" />
   <frame tileid="1821" duration="300" />
  </animation>
 </tile>
 <tile id="1835">
  <animation>
   <frame tileid="1831" duration="150" />
   <frame tileid="1832" duration="150" />
   <frame tileid="1833" duration="150" />
   <frame tileid="1834" duration="150" />
   <frame tileid="1831" duration="150" />
   <frame tileid="1832" duration="150" />
   <frame tileid="1833" duration="150" />
   <frame tileid="1834" duration="150" />
  </animation>
 </tile>
 <tile id="1840">
  <animation>
   <frame tileid="1836" duration="150" />
   <frame tileid="1837" duration="150" />
   <frame tileid="1838" duration="150" />
   <frame tileid="1839" duration="150" />
   <frame tileid="1836" duration="150" />
   <frame tileid="1837" duration="150" />
   <frame tileid="1838" duration="150" />
   <frame tileid="1839" duration="150" />
  </animation>
 </tile>
 <tile id="1845">
  <animation>
   <frame tileid="1843" duration="300" />
   <frame tileid="1844" duration="300" />
   <frame tileid="1843" duration="300" />
   <frame tileid="1844" duration="300" />
  </animation>
 </tile>
 <tile id="1861">
  <animation>
   <frame tileid="1853" duration="150" />
   <frame tileid="1854" duration="150" />
   <frame tileid="1855" duration="150" />
   <frame tileid="1856" duration="150" />
   <frame tileid="1857" duration="150" />
   <frame tileid="1858" duration="150" />
   <frame tileid="1859" duration="150" />
   <frame tileid="1860" duration="150" />
  </animation>
 </tile>
 <tile id="1870">
  <animation>
   <frame tileid="1862" duration="150" />
   <frame tileid="1863" duration="150" />
   <frame tileid="1864" duration="150" />
   <frame tileid="1865" duration="150" />
   <frame tileid="1866" duration="150" />
   <frame tileid="1867" duration="150" />
   <frame tileid="1868" duration="150" />
   <frame tileid="1869" duration="150" />
  </animation>
 </tile>
 <tile id="1879">
  <animation>
   <frame tileid="1871" duration="150" />
   <frame tileid="1872" duration="150" />
   <frame tileid="1873" duration="150" />
   <frame tileid="1874" duration="150" />
   <frame tileid="1875" duration="150" />
   <frame tileid="1876" duration="150" />
   <frame tileid="1877" duration="150" />
   <frame tileid="1878" duration="150" />
  </animation>
 </tile>
 <tile id="1888">
  <animation>
   <frame tileid="1880" duration="150" />
   <frame tileid="1881" duration="150" />
   <frame tileid="1882" duration="150" />
   <frame tileid="1883" duration="150" />
   <frame tileid="1884" duration="150" />
   <frame tileid="1885" duration="150" />
   <frame tileid="1886" duration="150" />
   <frame tileid="1887" duration="150" />
  </animation>
 </tile>
 <tile id="1900">
  <animation>
   <frame tileid="1898" duration="300" />
   <frame tileid="1899" duration="300" />
   <frame tileid="1898" duration="300" />
   <frame tileid="1899" duration="300" />
  </animation>
 </tile>
 <tile id="1905">
  <animation>
   <frame tileid="1901" duration="150" />
   <frame tileid="1902" duration="150" />
   <frame tileid="1903" duration="150" />
   <frame tileid="1904" duration="150" />
   <frame tileid="1901" duration="150" />
   <frame tileid="1902" duration="150" />
   <frame tileid="1903" duration="150" />
   <frame tileid="1904" duration="150" />
  </animation>
 </tile>
 <tile id="1909">
  <animation>
   <frame tileid="1907" duration="300" />
   <frame tileid="1908" duration="300" />
   <frame tileid="1907" duration="300" />
   <frame tileid="1908" duration="300" />
  </animation>
 </tile>
 <tile id="1912">
  <animation>
   <frame tileid="1910" duration="300" />
   <frame tileid="1911" duration="300" />
   <frame tileid="1910" duration="300" />
   <frame tileid="1911" duration="300" />
  </animation>
 </tile>
 <tile id="1925">
  <animation>
   <frame tileid="1920" duration="150" />
   <frame tileid="1921" duration="150" />
   <frame tileid="1922" duration="150" />
   <frame tileid="1923" duration="150" />
   <frame tileid="1922" duration="150" />
   <frame tileid="1921" duration="150" />
   <frame tileid="1920" duration="150" />
   <frame tileid="1924" duration="150" />
  </animation>
 </tile>
 <tile id="1930">
  <animation>
   <frame tileid="1926" duration="300" />
   <frame tileid="1927" duration="150" />
   <frame tileid="1928" duration="150" />
   <frame tileid="1929" duration="150" />
   <frame tileid="1926" duration="450" />
  </animation>
 </tile>
 <tile id="1948">
  <animation>
   <frame tileid="1942" duration="150" />
   <frame tileid="1943" duration="150" />
   <frame tileid="1944" duration="150" />
   <frame tileid="1943" duration="150" />
   <frame tileid="1942" duration="150" />
   <frame tileid="1945" duration="150" />
   <frame tileid="1946" duration="150" />
   <frame tileid="1947" duration="150" />
  </animation>
 </tile>
 <tile id="1954">
  <animation>
   <frame tileid="1949" duration="150" />
   <frame tileid="1950" duration="150" />
   <frame tileid="1951" duration="150" />
   <frame tileid="1950" duration="150" />
   <frame tileid="1949" duration="150" />
   <frame tileid="1952" duration="150" />
   <frame tileid="1953" duration="150" />
   <frame tileid="1952" duration="150" />
  </animation>
 </tile>
 <tile id="1964">
  <animation>
   <frame tileid="1961" duration="150" />
   <frame tileid="1962" duration="150" />
   <frame tileid="1961" duration="150" />
   <frame tileid="1963" duration="150" />
   <frame tileid="1961" duration="150" />
   <frame tileid="1962" duration="150" />
   <frame tileid="1961" duration="150" />
   <frame tileid="1963" duration="150" />
  </animation>
 </tile>
 <tile id="1968">
  <animation>
   <frame tileid="1966" duration="300" />
   <frame tileid="1967" duration="300" />
   <frame tileid="1966" duration="300" />
   <frame tileid="1967" duration="300" />
  </animation>
 </tile>
 <tile id="1971">
  <animation>
   <frame tileid="1969" duration="300" />
   <frame tileid="1970" duration="300" />
   <frame tileid="1969" duration="300" />
   <frame tileid="1970" duration="300" />
  </animation>
 </tile>
 <tile id="1974">
  <animation>
   <frame tileid="1972" duration="300" />
   <frame tileid="1973" duration="300" />
   <frame tileid="1972" duration="300" />
   <frame tileid="1973" duration="300" />
  </animation>
 </tile>
 <tile id="1984">
  <animation>
   <frame tileid="1981" duration="150" />
   <frame tileid="1982" duration="150" />
   <frame tileid="1983" duration="450" />
   <frame tileid="1982" duration="150" />
   <frame tileid="1981" duration="300" />
  </animation>
 </tile>
 <tile id="1988">
  <animation>
   <frame tileid="1985" duration="150" />
   <frame tileid="1986" duration="150" />
   <frame tileid="1987" duration="450" />
   <frame tileid="1986" duration="150" />
   <frame tileid="1985" duration="300" />
  </animation>
 </tile>
 <tile id="2004">
  <animation>
   <frame tileid="2001" duration="150" />
   <frame tileid="2002" duration="450" />
   <frame tileid="2001" duration="150" />
   <frame tileid="2003" duration="450" />
  </animation>
 </tile>
 <tile id="2008">
  <animation>
   <frame tileid="2005" duration="150" />
   <frame tileid="2006" duration="450" />
   <frame tileid="2005" duration="150" />
   <frame tileid="2007" duration="450" />
  </animation>
 </tile>
 <wangsets />
</tileset>
