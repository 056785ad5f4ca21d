<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="market" tilewidth="16" tileheight="16" tilecount="2208" columns="32">
 <image source="market.png" width="512" height="1104" />
 <tile id="489">
  <animation>
   <frame tileid="486" duration="600" />
   <frame tileid="487" duration="300" />
   <frame tileid="488" duration="300" />
  </animation>
 </tile>
 <tile id="493">
  <animation>
   <frame tileid="490" duration="300" />
   <frame tileid="491" duration="600" />
   <frame tileid="492" duration="300" />
  </animation>
 </tile>
 <tile id="497">
  <animation>
   <frame tileid="494" duration="300" />
   <frame tileid="495" duration="300" />
   <frame tileid="496" duration="600" />
  </animation>
 </tile>
 <tile id="525">
  <animation>
   <frame tileid="521" duration="300" />
   <frame tileid="522" duration="300" />
   <frame tileid="523" duration="300" />
   <frame tileid="524" duration="300" />
  </animation>
 </tile>
 <tile id="533">
  <animation>
   <frame tileid="529" duration="300" />
   <frame tileid="530" duration="300" />
   <frame tileid="531" duration="300" />
   <frame tileid="532" duration="300" />
  </animation>
 </tile>
 <tile id="568">
  <animation>
   <frame tileid="565" duration="300" />
   <frame tileid="566" duration="600" />
   <frame tileid="567" duration="300" />
  </animation>
 </tile>
 <tile id="575">
  <animation>
   <frame tileid="572" duration="300" />
   <frame tileid="573" duration="600" />
   <frame tileid="574" duration="300" />
  </animation>
 </tile>
 <tile id="617">
  <animation>
   <frame tileid="614" duration="600" />
   <frame tileid="615" duration="300" />
   <frame tileid="616" duration="300" />
  </animation>
 </tile>
 <tile id="624">
  <animation>
   <frame tileid="621" duration="300" />
   <frame tileid="622" duration="300" />
   <frame tileid="623" duration="600" />
  </animation>
 </tile>
 <tile id="666">
  <animation>
   <frame tileid="663" duration="300" />
   <frame tileid="664" duration="300" />
   <frame tileid="665" duration="300" />
   <frame tileid="663" duration="300" />
  </animation>
 </tile>
 <tile id="670">
  <animation>
   <frame tileid="667" duration="300" />
   <frame tileid="668" duration="300" />
   <frame tileid="669" duration="600" />
  </animation>
 </tile>
 <tile id="675">
  <animation>
   <frame tileid="672" duration="600" />
   <frame tileid="673" duration="300" />
   <frame tileid="674" duration="300" />
  </animation>
 </tile>
 <tile id="679">
  <animation>
   <frame tileid="676" duration="300" />
   <frame tileid="677" duration="300" />
   <frame tileid="678" duration="300" />
   <frame tileid="676" duration="300" />
  </animation>
 </tile>
 <tile id="724">
  <animation>
   <frame tileid="721" duration="300" />
   <frame tileid="722" duration="300" />
   <frame tileid="723" duration="600" />
  </animation>
 </tile>
 <tile id="728">
  <animation>
   <frame tileid="725" duration="300" />
   <frame tileid="726" duration="600" />
   <frame tileid="727" duration="300" />
  </animation>
 </tile>
 <tile id="732">
  <animation>
   <frame tileid="729" duration="600" />
   <frame tileid="730" duration="300" />
   <frame tileid="731" duration="300" />
  </animation>
 </tile>
 <tile id="935">
  <animation>
   <frame tileid="933" duration="600" />
   <frame tileid="934" duration="600" />
  </animation>
 </tile>
 <tile id="938">
  <animation>
   <frame tileid="936" duration="600" />
   <frame tileid="937" duration="600" />
  </animation>
 </tile>
 <tile id="941">
  <animation>
   <frame tileid="939" duration="600" />
   <frame tileid="940" duration="600" />
  </animation>
 </tile>
 <tile id="944">
  <animation>
   <frame tileid="942" duration="600" />
   <frame tileid="943" duration="600" />
  </animation>
 </tile>
 <tile id="948">
  <animation>
   <frame tileid="946" duration="750" />
   <frame tileid="947" duration="150" />
   <frame tileid="946" duration="300" />
  </animation>
 </tile>
 <tile id="951">
  <animation>
   <frame tileid="949" duration="750" />
   <frame tileid="950" duration="150" />
   <frame tileid="949" duration="300" />
  </animation>
 </tile>
 <tile id="954">
  <animation>
   <frame tileid="952" duration="750" />
   <frame tileid="953" duration="150" />
   <frame tileid="952" duration="300" />
  </animation>
 </tile>
 <tile id="981">
  <animation>
   <frame tileid="979" duration="600" />
   <frame tileid="980" duration="600" />
  </animation>
 </tile>
 <tile id="984">
  <animation>
   <frame tileid="982" duration="600" />
   <frame tileid="983" duration="600" />
  </animation>
 </tile>
 <tile id="988">
  <animation>
   <frame tileid="986" duration="750" />
   <frame tileid="987" duration="150" />
   <frame tileid="986" duration="300" />
  </animation>
 </tile>
 <tile id="992">
  <animation>
   <frame tileid="989" duration="600" />
   <frame tileid="990" duration="150" />
   <frame tileid="991" duration="150" />
   <frame tileid="990" duration="300" />
  </animation>
 </tile>
 <tile id="995">
  <animation>
   <frame tileid="993" duration="750" />
   <frame tileid="994" duration="150" />
   <frame tileid="993" duration="300" />
  </animation>
 </tile>
 <tile id="1030">
  <animation>
   <frame tileid="1028" duration="750" />
   <frame tileid="1029" duration="150" />
   <frame tileid="1028" duration="300" />
  </animation>
 </tile>
 <tile id="1033">
  <animation>
   <frame tileid="1031" duration="750" />
   <frame tileid="1032" duration="150" />
   <frame tileid="1031" duration="300" />
  </animation>
 </tile>
 <tile id="1265">
  <animation>
   <frame tileid="1262" duration="150" />
   <frame tileid="1263" duration="300" />
   <frame tileid="1262" duration="300" />
   <frame tileid="1264" duration="300" />
   <frame tileid="1262" duration="150" />
  </animation>
 </tile>
 <tile id="1269">
  <animation>
   <frame tileid="1266" duration="150" />
   <frame tileid="1267" duration="300" />
   <frame tileid="1266" duration="300" />
   <frame tileid="1268" duration="300" />
   <frame tileid="1266" duration="150" />
  </animation>
 </tile>
 <tile id="1274">
  <animation>
   <frame tileid="1271" duration="150" />
   <frame tileid="1272" duration="450" />
   <frame tileid="1271" duration="150" />
   <frame tileid="1273" duration="450" />
  </animation>
 </tile>
 <tile id="1278">
  <animation>
   <frame tileid="1275" duration="150" />
   <frame tileid="1276" duration="450" />
   <frame tileid="1275" duration="150" />
   <frame tileid="1277" duration="450" />
  </animation>
 </tile>
 <tile id="1283">
  <animation>
   <frame tileid="1280" duration="300" />
   <frame tileid="1281" duration="300" />
   <frame tileid="1280" duration="300" />
   <frame tileid="1282" duration="300" />
  </animation>
 </tile>
 <tile id="1286">
  <animation>
   <frame tileid="1284" duration="900" />
   <frame tileid="1285" duration="300" />
  </animation>
 </tile>
 <tile id="1290">
  <animation>
   <frame tileid="1287" duration="150" />
   <frame tileid="1288" duration="300" />
   <frame tileid="1287" duration="300" />
   <frame tileid="1289" duration="300" />
   <frame tileid="1287" duration="150" />
  </animation>
 </tile>
 <tile id="1294">
  <animation>
   <frame tileid="1291" duration="150" />
   <frame tileid="1292" duration="300" />
   <frame tileid="1291" duration="300" />
   <frame tileid="1293" duration="300" />
   <frame tileid="1291" duration="150" />
  </animation>
 </tile>
 <tile id="1298">
  <animation>
   <frame tileid="1295" duration="150" />
   <frame tileid="1296" duration="450" />
   <frame tileid="1295" duration="150" />
   <frame tileid="1297" duration="450" />
  </animation>
 </tile>
 <tile id="1302">
  <animation>
   <frame tileid="1299" duration="150" />
   <frame tileid="1300" duration="450" />
   <frame tileid="1299" duration="150" />
   <frame tileid="1301" duration="450" />
  </animation>
 </tile>
 <tile id="1306">
  <animation>
   <frame tileid="1303" duration="300" />
   <frame tileid="1304" duration="300" />
   <frame tileid="1305" duration="300" />
   <frame tileid="1304" duration="300" />
  </animation>
 </tile>
 <tile id="1310">
  <animation>
   <frame tileid="1307" duration="300" />
   <frame tileid="1308" duration="300" />
   <frame tileid="1309" duration="300" />
   <frame tileid="1308" duration="300" />
  </animation>
 </tile>
 <tile id="1316">
  <animation>
   <frame tileid="1313" duration="150" />
   <frame tileid="1314" duration="450" />
   <frame tileid="1313" duration="150" />
   <frame tileid="1315" duration="450" />
  </animation>
 </tile>
 <tile id="1321">
  <animation>
   <frame tileid="1318" duration="150" />
   <frame tileid="1319" duration="450" />
   <frame tileid="1318" duration="150" />
   <frame tileid="1320" duration="450" />
  </animation>
 </tile>
 <tile id="1324">
  <animation>
   <frame tileid="1322" duration="600" />
   <frame tileid="1323" duration="300" />
   <frame tileid="1322" duration="300" />
  </animation>
 </tile>
 <tile id="1328">
  <animation>
   <frame tileid="1325" duration="300" />
   <frame tileid="1326" duration="300" />
   <frame tileid="1327" duration="300" />
   <frame tileid="1326" duration="300" />
  </animation>
 </tile>
 <tile id="1333">
  <animation>
   <frame tileid="1330" duration="300" />
   <frame tileid="1331" duration="300" />
   <frame tileid="1330" duration="300" />
   <frame tileid="1332" duration="300" />
  </animation>
 </tile>
 <tile id="1337">
  <animation>
   <frame tileid="1334" duration="300" />
   <frame tileid="1335" duration="300" />
   <frame tileid="1334" duration="300" />
   <frame tileid="1336" duration="300" />
  </animation>
 </tile>
 <tile id="1341">
  <animation>
   <frame tileid="1338" duration="150" />
   <frame tileid="1339" duration="300" />
   <frame tileid="1338" duration="300" />
   <frame tileid="1340" duration="300" />
   <frame tileid="1338" duration="150" />
  </animation>
 </tile>
 <tile id="1343">
  <animation>
   <frame tileid="1335" duration="750" />
   <frame tileid="1342" duration="300" />
   <frame tileid="1335" duration="150" />
  </animation>
 </tile>
 <tile id="1347">
  <animation>
   <frame tileid="1344" duration="300" />
   <frame tileid="1345" duration="300" />
   <frame tileid="1346" duration="300" />
   <frame tileid="1345" duration="300" />
  </animation>
 </tile>
 <tile id="1351">
  <animation>
   <frame tileid="1348" duration="300" />
   <frame tileid="1349" duration="300" />
   <frame tileid="1350" duration="300" />
   <frame tileid="1349" duration="300" />
  </animation>
 </tile>
 <tile id="1356">
  <animation>
   <frame tileid="1353" duration="300" />
   <frame tileid="1354" duration="300" />
   <frame tileid="1353" duration="300" />
   <frame tileid="1355" duration="300" />
  </animation>
 </tile>
 <tile id="1361">
  <animation>
   <frame tileid="1358" duration="150" />
   <frame tileid="1359" duration="300" />
   <frame tileid="1358" duration="300" />
   <frame tileid="1360" duration="300" />
   <frame tileid="1358" duration="150" />
  </animation>
 </tile>
 <tile id="1369">
  <animation>
   <frame tileid="1366" duration="150" />
   <frame tileid="1367" duration="450" />
   <frame tileid="1366" duration="150" />
   <frame tileid="1368" duration="450" />
  </animation>
 </tile>
 <tile id="1373">
  <animation>
   <frame tileid="1370" duration="150" />
   <frame tileid="1371" duration="450" />
   <frame tileid="1370" duration="150" />
   <frame tileid="1372" duration="450" />
  </animation>
 </tile>
 <tile id="1377">
  <animation>
   <frame tileid="1374" duration="300" />
   <frame tileid="1375" duration="300" />
   <frame tileid="1376" duration="300" />
   <frame tileid="1375" duration="300" />
  </animation>
 </tile>
 <tile id="1381">
  <animation>
   <frame tileid="1378" duration="300" />
   <frame tileid="1379" duration="300" />
   <frame tileid="1380" duration="300" />
   <frame tileid="1379" duration="300" />
  </animation>
 </tile>
 <tile id="1384">
  <animation>
   <frame tileid="1382" duration="300" />
   <frame tileid="1383" duration="300" />
   <frame tileid="1382" duration="600" />
  </animation>
 </tile>
 <tile id="1388">
  <animation>
   <frame tileid="1385" duration="300" />
   <frame tileid="1386" duration="300" />
   <frame tileid="1385" duration="300" />
   <frame tileid="1387" duration="300" />
  </animation>
 </tile>
 <tile id="1393">
  <animation>
   <frame tileid="1390" duration="150" />
   <frame tileid="1391" duration="300" />
   <frame tileid="1390" duration="300" />
   <frame tileid="1392" duration="300" />
   <frame tileid="1390" duration="150" />
  </animation>
 </tile>
 <tile id="1397">
  <animation>
   <frame tileid="1394" duration="150" />
   <frame tileid="1395" duration="300" />
   <frame tileid="1394" duration="300" />
   <frame tileid="1396" duration="300" />
   <frame tileid="1394" duration="150" />
  </animation>
 </tile>
 <tile id="1401">
  <animation>
   <frame tileid="1398" duration="150" />
   <frame tileid="1399" duration="300" />
   <frame tileid="1400" duration="300" />
   <frame tileid="1399" duration="300" />
   <frame tileid="1398" duration="150" />
  </animation>
 </tile>
 <tile id="1405">
  <animation>
   <frame tileid="1402" duration="150" />
   <frame tileid="1403" duration="300" />
   <frame tileid="1404" duration="300" />
   <frame tileid="1403" duration="300" />
   <frame tileid="1402" duration="150" />
  </animation>
 </tile>
 <tile id="1409">
  <animation>
   <frame tileid="1406" duration="150" />
   <frame tileid="1407" duration="450" />
   <frame tileid="1406" duration="150" />
   <frame tileid="1408" duration="450" />
  </animation>
 </tile>
 <tile id="1413">
  <animation>
   <frame tileid="1410" duration="150" />
   <frame tileid="1411" duration="450" />
   <frame tileid="1410" duration="150" />
   <frame tileid="1412" duration="450" />
  </animation>
 </tile>
 <tile id="1415">
  <animation>
   <frame tileid="1335" duration="600" />
   <frame tileid="1414" duration="300" />
   <frame tileid="1335" duration="300" />
  </animation>
 </tile>
 <tile id="1419">
  <animation>
   <frame tileid="1416" duration="300" />
   <frame tileid="1417" duration="300" />
   <frame tileid="1418" duration="300" />
   <frame tileid="1417" duration="300" />
  </animation>
 </tile>
 <tile id="1423">
  <animation>
   <frame tileid="1420" duration="300" />
   <frame tileid="1421" duration="300" />
   <frame tileid="1420" duration="300" />
   <frame tileid="1422" duration="300" />
  </animation>
 </tile>
 <tile id="1427">
  <animation>
   <frame tileid="1424" duration="150" />
   <frame tileid="1425" duration="300" />
   <frame tileid="1424" duration="300" />
   <frame tileid="1426" duration="300" />
   <frame tileid="1424" duration="150" />
  </animation>
 </tile>
 <tile id="1431">
  <animation>
   <frame tileid="1428" duration="150" />
   <frame tileid="1429" duration="300" />
   <frame tileid="1428" duration="300" />
   <frame tileid="1430" duration="300" />
   <frame tileid="1428" duration="150" />
  </animation>
 </tile>
 <tile id="1435">
  <animation>
   <frame tileid="1432" duration="150" />
   <frame tileid="1433" duration="300" />
   <frame tileid="1434" duration="300" />
   <frame tileid="1433" duration="300" />
   <frame tileid="1432" duration="150" />
  </animation>
 </tile>
 <tile id="1439">
  <animation>
   <frame tileid="1436" duration="150" />
   <frame tileid="1437" duration="300" />
   <frame tileid="1438" duration="300" />
   <frame tileid="1437" duration="300" />
   <frame tileid="1436" duration="150" />
  </animation>
 </tile>
 <tile id="1443">
  <animation>
   <frame tileid="1440" duration="150" />
   <frame tileid="1441" duration="450" />
   <frame tileid="1440" duration="150" />
   <frame tileid="1442" duration="450" />
  </animation>
 </tile>
 <tile id="1447">
  <animation>
   <frame tileid="1444" duration="150" />
   <frame tileid="1445" duration="450" />
   <frame tileid="1444" duration="150" />
   <frame tileid="1446" duration="450" />
  </animation>
 </tile>
 <tile id="1451">
  <animation>
   <frame tileid="1448" duration="300" />
   <frame tileid="1449" duration="300" />
   <frame tileid="1450" duration="300" />
   <frame tileid="1449" duration="300" />
  </animation>
 </tile>
 <tile id="1456">
  <animation>
   <frame tileid="1453" duration="300" />
   <frame tileid="1454" duration="300" />
   <frame tileid="1453" duration="300" />
   <frame tileid="1455" duration="300" />
  </animation>
 </tile>
 <tile id="1460">
  <animation>
   <frame tileid="1457" duration="300" />
   <frame tileid="1458" duration="300" />
   <frame tileid="1457" duration="300" />
   <frame tileid="1459" duration="300" />
  </animation>
 </tile>
 <tile id="1464">
  <animation>
   <frame tileid="1461" duration="150" />
   <frame tileid="1462" duration="300" />
   <frame tileid="1461" duration="300" />
   <frame tileid="1463" duration="300" />
   <frame tileid="1461" duration="150" />
  </animation>
 </tile>
 <tile id="1468">
  <animation>
   <frame tileid="1465" duration="150" />
   <frame tileid="1466" duration="300" />
   <frame tileid="1465" duration="300" />
   <frame tileid="1467" duration="300" />
   <frame tileid="1465" duration="150" />
  </animation>
 </tile>
 <tile id="1473">
  <animation>
   <frame tileid="1470" duration="150" />
   <frame tileid="1471" duration="450" />
   <frame tileid="1470" duration="150" />
   <frame tileid="1472" duration="450" />
  </animation>
 </tile>
 <tile id="1475">
  <animation>
   <frame tileid="1335" duration="150" />
   <frame tileid="1474" duration="450" />
   <frame tileid="1335" duration="600" />
  </animation>
 </tile>
 <tile id="1479">
  <animation>
   <frame tileid="1476" duration="300" />
   <frame tileid="1477" duration="300" />
   <frame tileid="1478" duration="300" />
   <frame tileid="1477" duration="300" />
  </animation>
 </tile>
 <tile id="1483">
  <animation>
   <frame tileid="1480" duration="300" />
   <frame tileid="1481" duration="300" />
   <frame tileid="1482" duration="300" />
   <frame tileid="1481" duration="300" />
  </animation>
 </tile>
 <tile id="1487">
  <animation>
   <frame tileid="1484" duration="300" />
   <frame tileid="1485" duration="300" />
   <frame tileid="1486" duration="600" />
  </animation>
 </tile>
 <tile id="1492">
  <animation>
   <frame tileid="1488" duration="300" />
   <frame tileid="1489" duration="300" />
   <frame tileid="1490" duration="300" />
   <frame tileid="1491" duration="300" />
  </animation>
 </tile>
 <tile id="1495">
  <animation>
   <frame tileid="1493" duration="600" />
   <frame tileid="1494" duration="600" />
  </animation>
 </tile>
 <tile id="1499">
  <animation>
   <frame tileid="1496" duration="150" />
   <frame tileid="1497" duration="300" />
   <frame tileid="1496" duration="300" />
   <frame tileid="1498" duration="300" />
   <frame tileid="1496" duration="150" />
  </animation>
 </tile>
 <tile id="1502">
  <animation>
   <frame tileid="1500" duration="150" />
   <frame tileid="1335" duration="300" />
   <frame tileid="1500" duration="300" />
   <frame tileid="1501" duration="300" />
   <frame tileid="1500" duration="150" />
  </animation>
 </tile>
 <tile id="1506">
  <animation>
   <frame tileid="1503" duration="150" />
   <frame tileid="1504" duration="300" />
   <frame tileid="1505" duration="300" />
   <frame tileid="1504" duration="300" />
   <frame tileid="1503" duration="150" />
  </animation>
 </tile>
 <tile id="1510">
  <animation>
   <frame tileid="1507" duration="150" />
   <frame tileid="1508" duration="300" />
   <frame tileid="1509" duration="300" />
   <frame tileid="1508" duration="300" />
   <frame tileid="1507" duration="150" />
  </animation>
 </tile>
 <tile id="1514">
  <animation>
   <frame tileid="1511" duration="150" />
   <frame tileid="1512" duration="450" />
   <frame tileid="1511" duration="150" />
   <frame tileid="1513" duration="450" />
  </animation>
 </tile>
 <tile id="1518">
  <animation>
   <frame tileid="1515" duration="150" />
   <frame tileid="1516" duration="300" />
   <frame tileid="1515" duration="300" />
   <frame tileid="1517" duration="300" />
   <frame tileid="1515" duration="150" />
  </animation>
 </tile>
 <tile id="1521">
  <animation>
   <frame tileid="1505" duration="150" />
   <frame tileid="1519" duration="300" />
   <frame tileid="1520" duration="300" />
   <frame tileid="1519" duration="300" />
   <frame tileid="1505" duration="150" />
  </animation>
 </tile>
 <tile id="1524">
  <animation>
   <frame tileid="1509" duration="150" />
   <frame tileid="1522" duration="300" />
   <frame tileid="1523" duration="300" />
   <frame tileid="1522" duration="300" />
   <frame tileid="1509" duration="150" />
  </animation>
 </tile>
 <tile id="1528">
  <animation>
   <frame tileid="1525" duration="150" />
   <frame tileid="1526" duration="450" />
   <frame tileid="1525" duration="150" />
   <frame tileid="1527" duration="450" />
  </animation>
 </tile>
 <tile id="1532">
  <animation>
   <frame tileid="1529" duration="150" />
   <frame tileid="1530" duration="450" />
   <frame tileid="1529" duration="150" />
   <frame tileid="1531" duration="450" />
  </animation>
 </tile>
 <tile id="1536">
  <animation>
   <frame tileid="1533" duration="300" />
   <frame tileid="1534" duration="300" />
   <frame tileid="1535" duration="300" />
   <frame tileid="1534" duration="300" />
  </animation>
 </tile>
 <tile id="1540">
  <animation>
   <frame tileid="1537" duration="300" />
   <frame tileid="1538" duration="300" />
   <frame tileid="1537" duration="300" />
   <frame tileid="1539" duration="300" />
  </animation>
 </tile>
 <tile id="1544">
  <animation>
   <frame tileid="1541" duration="300" />
   <frame tileid="1542" duration="300" />
   <frame tileid="1541" duration="300" />
   <frame tileid="1543" duration="300" />
  </animation>
 </tile>
 <tile id="1548">
  <animation>
   <frame tileid="1545" duration="150" />
   <frame tileid="1546" duration="300" />
   <frame tileid="1545" duration="300" />
   <frame tileid="1547" duration="300" />
   <frame tileid="1545" duration="150" />
  </animation>
 </tile>
 <tile id="1552">
  <animation>
   <frame tileid="1549" duration="150" />
   <frame tileid="1550" duration="300" />
   <frame tileid="1549" duration="300" />
   <frame tileid="1551" duration="300" />
   <frame tileid="1549" duration="150" />
  </animation>
 </tile>
 <tile id="1556">
  <animation>
   <frame tileid="1554" duration="600" />
   <frame tileid="1555" duration="600" />
  </animation>
 </tile>
 <tile id="1559">
  <animation>
   <frame tileid="1557" duration="600" />
   <frame tileid="1558" duration="600" />
  </animation>
 </tile>
 <tile id="1562">
  <animation>
   <frame tileid="1560" duration="600" />
   <frame tileid="1561" duration="600" />
  </animation>
 </tile>
 <tile id="1571">
  <animation>
   <frame tileid="1569" duration="750" />
   <frame tileid="1570" duration="150" />
   <frame tileid="1569" duration="300" />
  </animation>
 </tile>
 <tile id="1578">
  <animation>
   <frame tileid="1572" duration="150" />
   <frame tileid="1573" duration="150" />
   <frame tileid="1574" duration="150" />
   <frame tileid="1573" duration="150" />
   <frame tileid="1572" duration="150" />
   <frame tileid="1575" duration="150" />
   <frame tileid="1576" duration="150" />
   <frame tileid="1577" duration="150" />
  </animation>
 </tile>
 <tile id="1580">
  <animation>
   <frame tileid="1335" duration="300" />
   <frame tileid="1579" duration="150" />
   <frame tileid="1335" duration="750" />
  </animation>
 </tile>
 <tile id="1592">
  <animation>
   <frame tileid="1590" duration="300" />
   <frame tileid="1591" duration="300" />
   <frame tileid="1590" duration="300" />
   <frame tileid="1591" duration="300" />
  </animation>
 </tile>
 <tile id="1595">
  <animation>
   <frame tileid="1593" duration="300" />
   <frame tileid="1594" duration="300" />
   <frame tileid="1593" duration="300" />
   <frame tileid="1594" duration="300" />
  </animation>
 </tile>
 <tile id="1598">
  <animation>
   <frame tileid="1596" duration="300" />
   <frame tileid="1597" duration="300" />
   <frame tileid="1596" duration="300" />
   <frame tileid="1597" duration="300" />
  </animation>
 </tile>
 <tile id="1601">
  <animation>
   <frame tileid="1599" duration="300" />
   <frame tileid="1600" duration="300" />
   <frame tileid="1599" duration="300" />
   <frame tileid="1600" duration="300" />
  </animation>
 </tile>
 <tile id="1604">
  <animation>
   <frame tileid="1602" duration="300" />
   <frame tileid="1603" duration="300" />
   <frame tileid="1602" duration="300" />
   <frame tileid="1603" duration="300" />
  </animation>
 </tile>
 <tile id="1607">
  <animation>
   <frame tileid="1605" duration="300" />
   <frame tileid="1606" duration="300" />
   <frame tileid="1605" duration="300" />
   <frame tileid="1606" duration="300" />
  </animation>
 </tile>
 <tile id="1613">
  <animation>
   <frame tileid="1611" duration="300" />
   <frame tileid="1612" duration="300" />
   <frame tileid="1611" duration="300" />
   <frame tileid="1612" duration="300" />
  </animation>
 </tile>
 <tile id="1616">
  <animation>
   <frame tileid="1614" duration="300" />
   <frame tileid="1615" duration="300" />
   <frame tileid="1614" duration="300" />
   <frame tileid="1615" duration="300" />
  </animation>
 </tile>
 <tile id="1619">
  <animation>
   <frame tileid="1617" duration="300" />
   <frame tileid="1618" duration="300" />
   <frame tileid="1617" duration="300" />
   <frame tileid="1618" duration="300" />
  </animation>
 </tile>
 <tile id="1622">
  <animation>
   <frame tileid="1620" duration="300" />
   <frame tileid="1621" duration="300" />
   <frame tileid="1620" duration="300" />
   <frame tileid="1621" duration="300" />
  </animation>
 </tile>
 <tile id="1643">
  <animation>
   <frame tileid="1635" duration="150" />
   <frame tileid="1636" duration="150" />
   <frame tileid="1637" duration="150" />
   <frame tileid="1638" duration="150" />
   <frame tileid="1639" duration="150" />
   <frame tileid="1640" duration="150" />
   <frame tileid="1641" duration="150" />
   <frame tileid="1642" duration="150" />
  </animation>
 </tile>
 <tile id="1651">
  <animation>
   <frame tileid="1649" duration="300" />
   <frame tileid="1650" duration="300" />
   <frame tileid="1649" duration="300" />
   <frame tileid="1650" duration="300" />
  </animation>
 </tile>
 <tile id="1654">
  <animation>
   <frame tileid="1652" duration="300" />
   <frame tileid="1653" duration="300" />
   <frame tileid="1652" duration="300" />
   <frame tileid="1653" duration="300" />
  </animation>
 </tile>
 <tile id="1657">
  <animation>
   <frame tileid="1655" duration="300" />
   <frame tileid="1656" duration="300" />
   <frame tileid="1655" duration="300" />
   <frame tileid="1656" duration="300" />
  </animation>
 </tile>
 <tile id="1660">
  <animation>
   <frame tileid="1658" duration="300" />
   <frame tileid="1659" duration="300" />
   <frame tileid="1658" duration="300" />
   <frame tileid="1659" duration="300" />
  </animation>
 </tile>
 <tile id="1663">
  <animation>
   <frame tileid="1661" duration="300" />
   <frame tileid="1662" duration="300" />
   <frame tileid="1661" duration="300" />
   <frame tileid="1662" duration="300" />
  </animation>
 </tile>
 <tile id="1666">
  <animation>
   <frame tileid="1664" duration="300" />
   <frame tileid="1665" duration="300" />
   <frame tileid="1664" duration="300" />
   <frame tileid="1665" duration="300" />
  </animation>
 </tile>
 <tile id="1669">
  <animation>
   <frame tileid="1667" duration="300" />
   <frame tileid="1668" duration="300" />
   <frame tileid="1667" duration="300" />
   <frame tileid="1668" duration="300" />
  </animation>
 </tile>
 <tile id="1672">
  <animation>
   <frame tileid="1670" duration="300" />
   <frame tileid="1671" duration="300" />
   <frame tileid="1670" duration="300" />
   <frame tileid="1671" duration="300" />
  </animation>
 </tile>
 <tile id="1675">
  <animation>
   <frame tileid="1673" duration="300" />
   <frame tileid="1674" duration="300" />
   <frame tileid="1673" duration="300" />
   <frame tileid="1674" duration="300" />
  </animation>
 </tile>
 <tile id="1678">
  <animation>
   <frame tileid="1676" duration="300" />
   <frame tileid="1677" duration="300" />
   <frame tileid="1676" duration="300" />
   <frame tileid="1677" duration="300" />
  </animation>
 </tile>
 <tile id="1681">
  <animation>
   <frame tileid="1679" duration="300" />
   <frame tileid="1680" duration="300" />
   <frame tileid="1679" duration="300" />
   <frame tileid="1680" duration="300" />
  </animation>
 </tile>
 <tile id="1684">
  <animation>
   <frame tileid="1682" duration="300" />
   <frame tileid="1683" duration="300" />
   <frame tileid="1682" duration="300" />
   <frame tileid="1683" duration="300" />
  </animation>
 </tile>
 <tile id="1687">
  <animation>
   <frame tileid="1685" duration="300" />
   <frame tileid="1686" duration="300" />
   <frame tileid="1685" duration="300" />
   <frame tileid="1686" duration="300" />
  </animation>
 </tile>
 <tile id="1690">
  <animation>
   <frame tileid="1688" duration="300" />
   <frame tileid="1689" duration="300" />
   <frame tileid="1688" duration="300" />
   <frame tileid="1689" duration="300" />
  </animation>
 </tile>
 <tile id="1693">
  <animation>
   <frame tileid="1691" duration="300" />
   <frame tileid="1692" duration="300" />
   <frame tileid="1691" duration="300" />
   <frame tileid="1692" duration="300" />
  </animation>
 </tile>
 <tile id="1714">
  <animation>
   <frame tileid="1706" duration="150" />
   <frame tileid="1707" duration="150" />
   <frame tileid="1708" duration="150" />
   <frame tileid="1709" duration="150" />
   <frame tileid="1710" duration="150" />
   <frame tileid="1711" duration="150" />
   <frame tileid="1712" duration="150" />
   <frame tileid="1713" duration="150" />
  </animation>
 </tile>
 <tile id="1723">
  <animation>
   <frame tileid="1715" duration="150" />
   <frame tileid="1716" duration="150" />
   <frame tileid="1717" duration="150" />
   <frame tileid="1718" duration="150" />
   <frame tileid="1719" duration="150" />
   <frame tileid="1720" duration="150" />
   <frame tileid="1721" duration="150" />
   <frame tileid="1722" duration="150" />
  </animation>
 </tile>
 <tile id="1726">
  <animation>
   <frame tileid="1724" duration="300" />
   <frame tileid="1725" duration="300" />
   <frame tileid="1724" duration="300" />
   <frame tileid="1725" duration="300" />
  </animation>
 </tile>
 <tile id="1729">
  <animation>
   <frame tileid="1727" duration="300" />
   <frame tileid="1728" duration="300" />
   <frame tileid="1727" duration="300" />
   <frame tileid="1728" duration="300" />
  </animation>
 </tile>
 <tile id="1734">
  <animation>
   <frame tileid="1335" duration="300" />
   <frame tileid="1733" duration="300" />
   <frame tileid="1335" duration="300" />
   <frame tileid="1733" duration="300" />
  </animation>
 </tile>
 <tile id="1736">
  <animation>
   <frame tileid="1335" duration="300" />
   <frame tileid="1735" duration="300" />
   <frame tileid="1335" duration="300" />
   <frame tileid="1735" duration="300" />
  </animation>
 </tile>
 <tile id="1738">
  <animation>
   <frame tileid="1335" duration="150" />
   <frame tileid="1737" duration="300" />
   <frame tileid="1335" duration="300" />
   <frame tileid="1737" duration="300" />
   <frame tileid="1335" duration="150" />
  </animation>
 </tile>
 <tile id="1740">
  <animation>
   <frame tileid="1335" duration="150" />
   <frame tileid="1739" duration="300" />
   <frame tileid="1335" duration="300" />
   <frame tileid="1739" duration="300" />
   <frame tileid="1335" duration="150" />
  </animation>
 </tile>
 <tile id="1746">
  <animation>
   <frame tileid="1744" duration="300" />
   <frame tileid="1745" duration="300" />
   <frame tileid="1744" duration="300" />
   <frame tileid="1745" duration="300" />
  </animation>
 </tile>
 <tile id="1749">
  <animation>
   <frame tileid="1747" duration="300" />
   <frame tileid="1748" duration="300" />
   <frame tileid="1747" duration="300" />
   <frame tileid="1748" duration="300" />
  </animation>
 </tile>
 <tile id="1756">
  <animation>
   <frame tileid="1754" duration="300" />
   <frame tileid="1755" duration="300" />
   <frame tileid="1754" duration="300" />
   <frame tileid="1755" duration="300" />
  </animation>
 </tile>
 <tile id="1759">
  <animation>
   <frame tileid="1757" duration="300" />
   <frame tileid="1758" duration="300" />
   <frame tileid="1757" duration="300" />
   <frame tileid="1758" duration="300" />
  </animation>
 </tile>
 <tile id="1768">
  <animation>
   <frame tileid="1760" duration="150" />
   <frame tileid="1761" duration="150" />
   <frame tileid="1762" duration="150" />
   <frame tileid="1763" duration="150" />
   <frame tileid="1764" duration="150" />
   <frame tileid="1765" duration="150" />
   <frame tileid="1766" duration="150" />
   <frame tileid="1767" duration="150" />
  </animation>
 </tile>
 <tile id="1777">
  <animation>
   <frame tileid="1769" duration="150" />
   <frame tileid="1770" duration="150" />
   <frame tileid="1771" duration="150" />
   <frame tileid="1772" duration="150" />
   <frame tileid="1773" duration="150" />
   <frame tileid="1774" duration="150" />
   <frame tileid="1775" duration="150" />
   <frame tileid="1776" duration="150" />
  </animation>
 </tile>
 <tile id="1780">
  <animation>
   <frame tileid="1778" duration="300" />
   <frame tileid="1779" duration="300" />
   <frame tileid="1778" duration="300" />
   <frame tileid="1779" duration="300" />
  </animation>
 </tile>
 <tile id="1783">
  <animation>
   <frame tileid="1781" duration="300" />
   <frame tileid="1782" duration="300" />
   <frame tileid="1781" duration="300" />
   <frame tileid="1782" duration="300" />
  </animation>
 </tile>
 <tile id="1788">
  <animation>
   <frame tileid="1786" duration="150" />
   <frame tileid="1787" duration="300" />
   <frame tileid="1786" duration="300" />
   <frame tileid="1787" duration="300" />
   <frame tileid="1786" duration="150" />
  </animation>
 </tile>
 <tile id="1791">
  <animation>
   <frame tileid="1789" duration="150" />
   <frame tileid="1790" duration="300" />
   <frame tileid="1789" duration="300" />
   <frame tileid="1790" duration="300" />
   <frame tileid="1789" duration="150" />
  </animation>
 </tile>
 <tile id="1796">
  <animation>
   <frame tileid="1792" duration="150" />
   <frame tileid="1793" duration="150" />
   <frame tileid="1794" duration="150" />
   <frame tileid="1795" duration="150" />
   <frame tileid="1792" duration="150" />
   <frame tileid="1793" duration="150" />
   <frame tileid="1794" duration="150" />
   <frame tileid="1795" duration="150" />
  </animation>
 </tile>
 <tile id="1799">
  <animation>
   <frame tileid="1797" duration="300" />
   <frame tileid="1798" duration="300" />
   <frame tileid="1797" duration="300" />
   <frame tileid="1798" duration="300" />
  </animation>
 </tile>
 <tile id="1802">
  <animation>
   <frame tileid="1800" duration="150" />
   <frame tileid="1801" duration="300" />
   <frame tileid="1800" duration="300" />
   <frame tileid="1801" duration="300" />
   <frame tileid="1800" duration="150" />
  </animation>
 </tile>
 <tile id="1805">
  <animation>
   <frame tileid="1803" duration="150" />
   <frame tileid="1804" duration="300" />
   <frame tileid="1803" duration="300" />
   <frame tileid="1804" duration="300" />
   <frame tileid="1803" duration="150" />
  </animation>
 </tile>
 <tile id="1808">
  <animation>
   <frame tileid="1806" duration="300" />
   <frame tileid="1807" duration="300" />
   <frame tileid="1806" duration="300" />
   <frame tileid="1807" duration="300" />
  </animation>
 </tile>
 <tile id="1813">
  <animation>
   <frame tileid="1809" duration="150" />
   <frame tileid="1810" duration="150" />
   <frame tileid="1811" duration="150" />
   <frame tileid="1812" duration="150" />
   <frame tileid="1809" duration="150" />
   <frame tileid="1810" duration="150" />
   <frame tileid="1811" duration="150" />
   <frame tileid="1812" duration="150" />
  </animation>
 </tile>
 <tile id="1816">
  <animation>
   <frame tileid="1814" duration="150" />
   <frame tileid="1815" duration="300" />
   <frame tileid="1814" duration="300" />
   <frame tileid="1815" duration="300" />
   <frame tileid="1814" duration="150" />
  </animation>
 </tile>
 <tile id="1819">
  <animation>
   <frame tileid="1817" duration="150" />
   <frame tileid="1818" duration="300" />
   <frame tileid="1817" duration="300" />
   <frame tileid="1818" duration="300" />
   <frame tileid="1817" duration="150" />
  </animation>
 </tile>
 <tile id="1824">
  <animation>
   <frame tileid="1820" duration="150" />
   <frame tileid="1821" duration="150" />
   <frame tileid="1822" duration="150" />
   <frame tileid="1823" duration="150" />
   <frame tileid="1820" duration="150" />
   <frame tileid="1821" duration="150" />
   <frame tileid="1822" duration="150" />
   <frame tileid="1823" duration="150" />
  </animation>
 </tile>
 <tile id="1827">
  <animation>
   <frame tileid="1825" duration="300" />
   <frame tileid="1826" duration="300" />
   <frame tileid="1825" duration="300" />
   <frame tileid="1826" duration="300" />
  </animation>
 </tile>
 <tile id="1833">
  <animation>
   <frame tileid="1831" duration="300" />
   <frame tileid="1832" duration="300" />
   <frame tileid="1831" duration="300" />
   <frame tileid="1832" duration="300" />
  </animation>
 </tile>
 <tile id="1836">
  <animation>
   <frame tileid="1834" duration="300" />
   <frame tileid="1835" duration="300" />
   <frame tileid="1834" duration="300" />
   <frame tileid="1835" duration="300" />
  </animation>
 </tile>
 <tile id="1841">
  <animation>
   <frame tileid="1839" duration="150" />
   <frame tileid="1840" duration="300" />
   <frame tileid="1839" duration="300" />
   <frame tileid="1840" duration="300" />
   <frame tileid="1839" duration="150" />
  </animation>
 </tile>
 <tile id="1847">
  <animation>
   <frame tileid="1845" duration="300" />
   <frame tileid="1846" duration="300" />
   <frame tileid="1845" duration="300" />
   <frame tileid="1846" duration="300" />
  </animation>
 </tile>
 <tile id="1850">
  <animation>
   <frame tileid="1848" duration="300" />
   <frame tileid="1849" duration="300" />
   <frame tileid="1848" duration="300" />
   <frame tileid="1849" duration="300" />
  </animation>
 </tile>
 <tile id="1855">
  <animation>
   <frame tileid="1853" duration="300" />
   <frame tileid="1854" duration="300" />
   <frame tileid="1853" duration="300" />
   <frame tileid="1854" duration="300" />
  </animation>
 </tile>
 <tile id="1858">
  <animation>
   <frame tileid="1856" duration="300" />
   <frame tileid="1857" duration="300" />
   <frame tileid="1856" duration="300" />
   <frame tileid="1857" duration="300" />
  </animation>
 </tile>
 <tile id="1863">
  <animation>
   <frame tileid="1861" duration="150" />
   <frame tileid="1862" duration="300" />
   <frame tileid="1861" duration="300" />
   <frame tileid="1862" duration="300" />
   <frame tileid="1861" duration="150" />
  </animation>
 </tile>
 <tile id="1866">
  <animation>
   <frame tileid="1864" duration="150" />
   <frame tileid="1865" duration="300" />
   <frame tileid="1864" duration="300" />
   <frame tileid="1865" duration="300" />
   <frame tileid="1864" duration="150" />
  </animation>
 </tile>
 <tile id="1871">
  <animation>
   <frame tileid="1867" duration="150" />
   <frame tileid="1868" duration="150" />
   <frame tileid="1869" duration="150" />
   <frame tileid="1870" duration="150" />
   <frame tileid="1867" duration="150" />
   <frame tileid="1868" duration="150" />
   <frame tileid="1869" duration="150" />
   <frame tileid="1870" duration="150" />
  </animation>
 </tile>
 <tile id="1874">
  <animation>
   <frame tileid="1872" duration="300" />
   <frame tileid="1873" duration="300" />
   <frame tileid="1872" duration="300" />
   <frame tileid="1873" duration="300" />
  </animation>
 </tile>
 <tile id="1879">
  <animation>
   <frame tileid="1875" duration="150" />
   <frame tileid="1876" duration="150" />
   <frame tileid="1877" duration="150" />
   <frame tileid="1878" duration="150" />
   <frame tileid="1875" duration="150" />
   <frame tileid="1876" duration="150" />
   <frame tileid="1877" duration="150" />
   <frame tileid="1878" duration="150" />
  </animation>
 </tile>
 <tile id="1882">
  <animation>
   <frame tileid="1880" duration="150" />
   <frame tileid="1881" duration="300" />
   <frame tileid="1880" duration="300" />
   <frame tileid="1881" duration="300" />
   <frame tileid="1880" duration="150" />
  </animation>
 </tile>
 <tile id="1885">
  <animation>
   <frame tileid="1883" duration="150" />
   <frame tileid="1884" duration="300" />
   <frame tileid="1883" duration="300" />
   <frame tileid="1884" duration="300" />
   <frame tileid="1883" duration="150" />
  </animation>
 </tile>
 <tile id="1894">
  <animation>
   <frame tileid="1892" duration="300" />
   <frame tileid="1893" duration="300" />
   <frame tileid="1892" duration="300" />
   <frame tileid="1893" duration="300" />
  </animation>
 </tile>
 <tile id="1899">
  <animation>
   <frame tileid="1895" duration="150" />
   <frame tileid="1896" duration="150" />
   <frame tileid="1897" duration="150" />
   <frame tileid="1898" duration="150" />
   <frame tileid="1895" duration="150" />
   <frame tileid="1896" duration="150" />
   <frame tileid="1897" duration="150" />
   <frame tileid="1898" duration="150" />
  </animation>
 </tile>
 <tile id="1902">
  <animation>
   <frame tileid="1900" duration="150" />
   <frame tileid="1901" duration="300" />
   <frame tileid="1900" duration="300" />
   <frame tileid="1901" duration="300" />
   <frame tileid="1900" duration="150" />
  </animation>
 </tile>
 <tile id="1905">
  <animation>
   <frame tileid="1903" duration="150" />
   <frame tileid="1904" duration="300" />
   <frame tileid="1903" duration="300" />
   <frame tileid="1904" duration="300" />
   <frame tileid="1903" duration="150" />
  </animation>
 </tile>
 <tile id="1910">
  <animation>
   <frame tileid="1906" duration="150" />
   <frame tileid="1907" duration="150" />
   <frame tileid="1908" duration="150" />
   <frame tileid="1909" duration="150" />
   <frame tileid="1906" duration="150" />
   <frame tileid="1907" duration="150" />
   <frame tileid="1908" duration="150" />
   <frame tileid="1909" duration="150" />
  </animation>
 </tile>
 <tile id="1913">
  <animation>
   <frame tileid="1911" duration="300" />
   <frame tileid="1912" duration="300" />
   <frame tileid="1911" duration="300" />
   <frame tileid="1912" duration="300" />
  </animation>
 </tile>
 <tile id="1919">
  <animation>
   <frame tileid="1917" duration="300" />
   <frame tileid="1918" duration="300" />
   <frame tileid="1917" duration="300" />
   <frame tileid="1918" duration="300" />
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
   <frame tileid="1926" duration="150" />
   <frame tileid="1927" duration="300" />
   <frame tileid="1926" duration="300" />
   <frame tileid="1927" duration="300" />
   <frame tileid="1926" duration="150" />
  </animation>
 </tile>
 <tile id="1931">
  <animation>
   <frame tileid="1929" duration="150" />
   <frame tileid="1930" duration="300" />
   <frame tileid="1929" duration="300" />
   <frame tileid="1930" duration="300" />
   <frame tileid="1929" duration="150" />
  </animation>
 </tile>
 <tile id="1934">
  <animation>
   <frame tileid="1932" duration="150" />
   <frame tileid="1933" duration="300" />
   <frame tileid="1932" duration="300" />
   <frame tileid="1933" duration="300" />
   <frame tileid="1932" duration="150" />
  </animation>
 </tile>
 <tile id="1940">
  <animation>
   <frame tileid="1938" duration="300" />
   <frame tileid="1939" duration="300" />
   <frame tileid="1938" duration="300" />
   <frame tileid="1939" duration="300" />
  </animation>
 </tile>
 <tile id="1943">
  <animation>
   <frame tileid="1941" duration="300" />
   <frame tileid="1942" duration="300" />
   <frame tileid="1941" duration="300" />
   <frame tileid="1942" duration="300" />
  </animation>
 </tile>
 <tile id="1947">
  <animation>
   <frame tileid="1945" duration="150" />
   <frame tileid="1946" duration="300" />
   <frame tileid="1945" duration="300" />
   <frame tileid="1946" duration="300" />
   <frame tileid="1945" duration="150" />
  </animation>
 </tile>
 <tile id="1950">
  <animation>
   <frame tileid="1948" duration="150" />
   <frame tileid="1949" duration="300" />
   <frame tileid="1948" duration="300" />
   <frame tileid="1949" duration="300" />
   <frame tileid="1948" duration="150" />
  </animation>
 </tile>
 <tile id="1953">
  <animation>
   <frame tileid="1951" duration="300" />
   <frame tileid="1952" duration="300" />
   <frame tileid="1951" duration="300" />
   <frame tileid="1952" duration="300" />
  </animation>
 </tile>
 <tile id="1956">
  <animation>
   <frame tileid="1954" duration="300" />
   <frame tileid="1955" duration="300" />
   <frame tileid="1954" duration="300" />
   <frame tileid="1955" duration="300" />
  </animation>
 </tile>
 <tile id="1959">
  <animation>
   <frame tileid="1957" duration="150" />
   <frame tileid="1958" duration="300" />
   <frame tileid="1957" duration="300" />
   <frame tileid="1958" duration="300" />
   <frame tileid="1957" duration="150" />
  </animation>
 </tile>
 <tile id="1962">
  <animation>
   <frame tileid="1960" duration="150" />
   <frame tileid="1961" duration="300" />
   <frame tileid="1960" duration="300" />
   <frame tileid="1961" duration="300" />
   <frame tileid="1960" duration="150" />
  </animation>
 </tile>
 <tile id="1965">
  <animation>
   <frame tileid="1963" duration="150" />
   <frame tileid="1964" duration="300" />
   <frame tileid="1963" duration="300" />
   <frame tileid="1964" duration="300" />
   <frame tileid="1963" duration="150" />
  </animation>
 </tile>
 <tile id="1978">
  <animation>
   <frame tileid="1976" duration="300" />
   <frame tileid="1977" duration="300" />
   <frame tileid="1976" duration="300" />
   <frame tileid="1977" duration="300" />
  </animation>
 </tile>
 <tile id="1981">
  <animation>
   <frame tileid="1979" duration="300" />
   <frame tileid="1980" duration="300" />
   <frame tileid="1979" duration="300" />
   <frame tileid="1980" duration="300" />
  </animation>
 </tile>
 <tile id="1984">
  <animation>
   <frame tileid="1982" duration="150" />
   <frame tileid="1983" duration="300" />
   <frame tileid="1982" duration="300" />
   <frame tileid="1983" duration="300" />
   <frame tileid="1982" duration="150" />
  </animation>
 </tile>
 <tile id="1987">
  <animation>
   <frame tileid="1985" duration="150" />
   <frame tileid="1986" duration="300" />
   <frame tileid="1985" duration="300" />
   <frame tileid="1986" duration="300" />
   <frame tileid="1985" duration="150" />
  </animation>
 </tile>
 <tile id="1990">
  <animation>
   <frame tileid="1988" duration="300" />
   <frame tileid="1989" duration="300" />
   <frame tileid="1988" duration="300" />
   <frame tileid="1989" duration="300" />
  </animation>
 </tile>
 <tile id="1993">
  <animation>
   <frame tileid="1991" duration="300" />
   <frame tileid="1992" duration="300" />
   <frame tileid="1991" duration="300" />
   <frame tileid="1992" duration="300" />
  </animation>
 </tile>
 <tile id="1998">
  <animation>
   <frame tileid="1996" duration="150" />
   <frame tileid="1997" duration="300" />
   <frame tileid="1996" duration="300" />
   <frame tileid="1997" duration="300" />
   <frame tileid="1996" duration="150" />
  </animation>
 </tile>
 <tile id="2001">
  <animation>
   <frame tileid="1999" duration="150" />
   <frame tileid="2000" duration="300" />
   <frame tileid="1999" duration="300" />
   <frame tileid="2000" duration="300" />
   <frame tileid="1999" duration="150" />
  </animation>
 </tile>
 <tile id="2004">
  <animation>
   <frame tileid="2002" duration="150" />
   <frame tileid="2003" duration="300" />
   <frame tileid="2002" duration="300" />
   <frame tileid="2003" duration="300" />
   <frame tileid="2002" duration="150" />
  </animation>
 </tile>
 <wangsets />
</tileset>
