<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="market" tilewidth="16" tileheight="16" tilecount="2208" columns="32">
 <image source="market.png" width="512" height="1104" />
 <tile id="479">
  <animation>
   <frame tileid="476" duration="600" />
   <frame tileid="477" duration="300" />
   <frame tileid="478" duration="300" />
  </animation>
 </tile>
 <tile id="483">
  <animation>
   <frame tileid="480" duration="300" />
   <frame tileid="481" duration="600" />
   <frame tileid="482" duration="300" />
  </animation>
 </tile>
 <tile id="487">
  <animation>
   <frame tileid="484" duration="300" />
   <frame tileid="485" duration="300" />
   <frame tileid="486" duration="600" />
  </animation>
 </tile>
 <tile id="515">
  <animation>
   <frame tileid="511" duration="300" />
   <frame tileid="512" duration="300" />
   <frame tileid="513" duration="300" />
   <frame tileid="514" duration="300" />
  </animation>
 </tile>
 <tile id="523">
  <animation>
   <frame tileid="519" duration="300" />
   <frame tileid="520" duration="300" />
   <frame tileid="521" duration="300" />
   <frame tileid="522" duration="300" />
  </animation>
 </tile>
 <tile id="558">
  <animation>
   <frame tileid="555" duration="300" />
   <frame tileid="556" duration="600" />
   <frame tileid="557" duration="300" />
  </animation>
 </tile>
 <tile id="565">
  <animation>
   <frame tileid="562" duration="300" />
   <frame tileid="563" duration="600" />
   <frame tileid="564" duration="300" />
  </animation>
 </tile>
 <tile id="607">
  <animation>
   <frame tileid="604" duration="600" />
   <frame tileid="605" duration="300" />
   <frame tileid="606" duration="300" />
  </animation>
 </tile>
 <tile id="614">
  <animation>
   <frame tileid="611" duration="300" />
   <frame tileid="612" duration="300" />
   <frame tileid="613" duration="600" />
  </animation>
 </tile>
 <tile id="656">
  <animation>
   <frame tileid="653" duration="300" />
   <frame tileid="654" duration="300" />
   <frame tileid="655" duration="300" />
   <frame tileid="653" duration="300" />
  </animation>
 </tile>
 <tile id="660">
  <animation>
   <frame tileid="657" duration="300" />
   <frame tileid="658" duration="300" />
   <frame tileid="659" duration="600" />
  </animation>
 </tile>
 <tile id="665">
  <animation>
   <frame tileid="662" duration="600" />
   <frame tileid="663" duration="300" />
   <frame tileid="664" duration="300" />
  </animation>
 </tile>
 <tile id="669">
  <animation>
   <frame tileid="666" duration="300" />
   <frame tileid="667" duration="300" />
   <frame tileid="668" duration="300" />
   <frame tileid="666" duration="300" />
  </animation>
 </tile>
 <tile id="714">
  <animation>
   <frame tileid="711" duration="300" />
   <frame tileid="712" duration="300" />
   <frame tileid="713" duration="600" />
  </animation>
 </tile>
 <tile id="718">
  <animation>
   <frame tileid="715" duration="300" />
   <frame tileid="716" duration="600" />
   <frame tileid="717" duration="300" />
  </animation>
 </tile>
 <tile id="722">
  <animation>
   <frame tileid="719" duration="600" />
   <frame tileid="720" duration="300" />
   <frame tileid="721" duration="300" />
  </animation>
 </tile>
 <tile id="907">
  <animation>
   <frame tileid="905" duration="600" />
   <frame tileid="906" duration="600" />
  </animation>
 </tile>
 <tile id="930">
  <animation>
   <frame tileid="928" duration="600" />
   <frame tileid="929" duration="600" />
  </animation>
 </tile>
 <tile id="933">
  <animation>
   <frame tileid="931" duration="600" />
   <frame tileid="932" duration="600" />
  </animation>
 </tile>
 <tile id="936">
  <animation>
   <frame tileid="934" duration="600" />
   <frame tileid="935" duration="600" />
  </animation>
 </tile>
 <tile id="939">
  <animation>
   <frame tileid="937" duration="600" />
   <frame tileid="938" duration="600" />
  </animation>
 </tile>
 <tile id="943">
  <animation>
   <frame tileid="941" duration="750" />
   <frame tileid="942" duration="150" />
   <frame tileid="941" duration="300" />
  </animation>
 </tile>
 <tile id="946">
  <animation>
   <frame tileid="944" duration="750" />
   <frame tileid="945" duration="150" />
   <frame tileid="944" duration="300" />
  </animation>
 </tile>
 <tile id="949">
  <animation>
   <frame tileid="947" duration="750" />
   <frame tileid="948" duration="150" />
   <frame tileid="947" duration="300" />
  </animation>
 </tile>
 <tile id="976">
  <animation>
   <frame tileid="974" duration="600" />
   <frame tileid="975" duration="600" />
  </animation>
 </tile>
 <tile id="979">
  <animation>
   <frame tileid="977" duration="600" />
   <frame tileid="978" duration="600" />
  </animation>
 </tile>
 <tile id="983">
  <animation>
   <frame tileid="981" duration="750" />
   <frame tileid="982" duration="150" />
   <frame tileid="981" duration="300" />
  </animation>
 </tile>
 <tile id="987">
  <animation>
   <frame tileid="984" duration="600" />
   <frame tileid="985" duration="150" />
   <frame tileid="986" duration="150" />
   <frame tileid="985" duration="300" />
  </animation>
 </tile>
 <tile id="990">
  <animation>
   <frame tileid="988" duration="750" />
   <frame tileid="989" duration="150" />
   <frame tileid="988" duration="300" />
  </animation>
 </tile>
 <tile id="1025">
  <animation>
   <frame tileid="1023" duration="750" />
   <frame tileid="1024" duration="150" />
   <frame tileid="1023" duration="300" />
  </animation>
 </tile>
 <tile id="1028">
  <animation>
   <frame tileid="1026" duration="750" />
   <frame tileid="1027" duration="150" />
   <frame tileid="1026" duration="300" />
  </animation>
 </tile>
 <tile id="1261">
  <animation>
   <frame tileid="1258" duration="150" />
   <frame tileid="1259" duration="450" />
   <frame tileid="1258" duration="150" />
   <frame tileid="1260" duration="450" />
  </animation>
 </tile>
 <tile id="1268">
  <animation>
   <frame tileid="1266" duration="150" />
   <frame tileid="1267" duration="300" />
   <frame tileid="1266" duration="750" />
  </animation>
 </tile>
 <tile id="1272">
  <animation>
   <frame tileid="1269" duration="150" />
   <frame tileid="1270" duration="300" />
   <frame tileid="1269" duration="300" />
   <frame tileid="1271" duration="300" />
   <frame tileid="1269" duration="150" />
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
 <tile id="1282">
  <animation>
   <frame tileid="1279" duration="150" />
   <frame tileid="1280" duration="450" />
   <frame tileid="1279" duration="150" />
   <frame tileid="1281" duration="450" />
  </animation>
 </tile>
 <tile id="1286">
  <animation>
   <frame tileid="1283" duration="300" />
   <frame tileid="1284" duration="300" />
   <frame tileid="1285" duration="300" />
   <frame tileid="1284" duration="300" />
  </animation>
 </tile>
 <tile id="1290">
  <animation>
   <frame tileid="1287" duration="300" />
   <frame tileid="1288" duration="300" />
   <frame tileid="1289" duration="300" />
   <frame tileid="1288" duration="300" />
  </animation>
 </tile>
 <tile id="1293">
  <animation>
   <frame tileid="1291" duration="300" />
   <frame tileid="1292" duration="300" />
   <frame tileid="1291" duration="600" />
  </animation>
 </tile>
 <tile id="1297">
  <animation>
   <frame tileid="1294" duration="300" />
   <frame tileid="1295" duration="300" />
   <frame tileid="1294" duration="300" />
   <frame tileid="1296" duration="300" />
  </animation>
 </tile>
 <tile id="1302">
  <animation>
   <frame tileid="1299" duration="150" />
   <frame tileid="1300" duration="300" />
   <frame tileid="1299" duration="300" />
   <frame tileid="1301" duration="300" />
   <frame tileid="1299" duration="150" />
  </animation>
 </tile>
 <tile id="1305">
  <animation>
   <frame tileid="1303" duration="750" />
   <frame tileid="1304" duration="300" />
   <frame tileid="1303" duration="150" />
  </animation>
 </tile>
 <tile id="1309">
  <animation>
   <frame tileid="1306" duration="150" />
   <frame tileid="1307" duration="300" />
   <frame tileid="1308" duration="300" />
   <frame tileid="1307" duration="300" />
   <frame tileid="1306" duration="150" />
  </animation>
 </tile>
 <tile id="1313">
  <animation>
   <frame tileid="1310" duration="150" />
   <frame tileid="1311" duration="300" />
   <frame tileid="1312" duration="300" />
   <frame tileid="1311" duration="300" />
   <frame tileid="1310" duration="150" />
  </animation>
 </tile>
 <tile id="1317">
  <animation>
   <frame tileid="1314" duration="150" />
   <frame tileid="1315" duration="450" />
   <frame tileid="1314" duration="150" />
   <frame tileid="1316" duration="450" />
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
 <tile id="1326">
  <animation>
   <frame tileid="1323" duration="300" />
   <frame tileid="1324" duration="300" />
   <frame tileid="1325" duration="300" />
   <frame tileid="1324" duration="300" />
  </animation>
 </tile>
 <tile id="1331">
  <animation>
   <frame tileid="1328" duration="300" />
   <frame tileid="1329" duration="300" />
   <frame tileid="1328" duration="300" />
   <frame tileid="1330" duration="300" />
  </animation>
 </tile>
 <tile id="1335">
  <animation>
   <frame tileid="1332" duration="300" />
   <frame tileid="1333" duration="300" />
   <frame tileid="1332" duration="300" />
   <frame tileid="1334" duration="300" />
  </animation>
 </tile>
 <tile id="1339">
  <animation>
   <frame tileid="1336" duration="150" />
   <frame tileid="1337" duration="300" />
   <frame tileid="1336" duration="300" />
   <frame tileid="1338" duration="300" />
   <frame tileid="1336" duration="150" />
  </animation>
 </tile>
 <tile id="1343">
  <animation>
   <frame tileid="1340" duration="150" />
   <frame tileid="1341" duration="300" />
   <frame tileid="1340" duration="300" />
   <frame tileid="1342" duration="300" />
   <frame tileid="1340" duration="150" />
  </animation>
 </tile>
 <tile id="1347">
  <animation>
   <frame tileid="1344" duration="150" />
   <frame tileid="1345" duration="450" />
   <frame tileid="1344" duration="150" />
   <frame tileid="1346" duration="450" />
  </animation>
 </tile>
 <tile id="1351">
  <animation>
   <frame tileid="1348" duration="150" />
   <frame tileid="1349" duration="450" />
   <frame tileid="1348" duration="150" />
   <frame tileid="1350" duration="450" />
  </animation>
 </tile>
 <tile id="1355">
  <animation>
   <frame tileid="1352" duration="300" />
   <frame tileid="1353" duration="300" />
   <frame tileid="1354" duration="300" />
   <frame tileid="1353" duration="300" />
  </animation>
 </tile>
 <tile id="1359">
  <animation>
   <frame tileid="1356" duration="300" />
   <frame tileid="1357" duration="300" />
   <frame tileid="1358" duration="300" />
   <frame tileid="1357" duration="300" />
  </animation>
 </tile>
 <tile id="1364">
  <animation>
   <frame tileid="1361" duration="300" />
   <frame tileid="1362" duration="300" />
   <frame tileid="1361" duration="300" />
   <frame tileid="1363" duration="300" />
  </animation>
 </tile>
 <tile id="1369">
  <animation>
   <frame tileid="1366" duration="150" />
   <frame tileid="1367" duration="300" />
   <frame tileid="1366" duration="300" />
   <frame tileid="1368" duration="300" />
   <frame tileid="1366" duration="150" />
  </animation>
 </tile>
 <tile id="1373">
  <animation>
   <frame tileid="1370" duration="150" />
   <frame tileid="1371" duration="300" />
   <frame tileid="1370" duration="300" />
   <frame tileid="1372" duration="300" />
   <frame tileid="1370" duration="150" />
  </animation>
 </tile>
 <tile id="1376">
  <animation>
   <frame tileid="1308" duration="150" />
   <frame tileid="1374" duration="300" />
   <frame tileid="1375" duration="300" />
   <frame tileid="1374" duration="300" />
   <frame tileid="1308" duration="150" />
  </animation>
 </tile>
 <tile id="1379">
  <animation>
   <frame tileid="1312" duration="150" />
   <frame tileid="1377" duration="300" />
   <frame tileid="1378" duration="300" />
   <frame tileid="1377" duration="300" />
   <frame tileid="1312" duration="150" />
  </animation>
 </tile>
 <tile id="1383">
  <animation>
   <frame tileid="1380" duration="150" />
   <frame tileid="1381" duration="450" />
   <frame tileid="1380" duration="150" />
   <frame tileid="1382" duration="450" />
  </animation>
 </tile>
 <tile id="1387">
  <animation>
   <frame tileid="1384" duration="150" />
   <frame tileid="1385" duration="450" />
   <frame tileid="1384" duration="150" />
   <frame tileid="1386" duration="450" />
  </animation>
 </tile>
 <tile id="1392">
  <animation>
   <frame tileid="1389" duration="300" />
   <frame tileid="1390" duration="300" />
   <frame tileid="1391" duration="300" />
   <frame tileid="1390" duration="300" />
  </animation>
 </tile>
 <tile id="1397">
  <animation>
   <frame tileid="1394" duration="300" />
   <frame tileid="1395" duration="300" />
   <frame tileid="1394" duration="300" />
   <frame tileid="1396" duration="300" />
  </animation>
 </tile>
 <tile id="1401">
  <animation>
   <frame tileid="1398" duration="300" />
   <frame tileid="1399" duration="300" />
   <frame tileid="1398" duration="300" />
   <frame tileid="1400" duration="300" />
  </animation>
 </tile>
 <tile id="1405">
  <animation>
   <frame tileid="1402" duration="150" />
   <frame tileid="1403" duration="300" />
   <frame tileid="1402" duration="300" />
   <frame tileid="1404" duration="300" />
   <frame tileid="1402" duration="150" />
  </animation>
 </tile>
 <tile id="1409">
  <animation>
   <frame tileid="1406" duration="150" />
   <frame tileid="1407" duration="300" />
   <frame tileid="1406" duration="300" />
   <frame tileid="1408" duration="300" />
   <frame tileid="1406" duration="150" />
  </animation>
 </tile>
 <tile id="1414">
  <animation>
   <frame tileid="1411" duration="150" />
   <frame tileid="1412" duration="450" />
   <frame tileid="1411" duration="150" />
   <frame tileid="1413" duration="450" />
  </animation>
 </tile>
 <tile id="1417">
  <animation>
   <frame tileid="1415" duration="150" />
   <frame tileid="1416" duration="450" />
   <frame tileid="1415" duration="600" />
  </animation>
 </tile>
 <tile id="1421">
  <animation>
   <frame tileid="1418" duration="300" />
   <frame tileid="1419" duration="300" />
   <frame tileid="1420" duration="300" />
   <frame tileid="1419" duration="300" />
  </animation>
 </tile>
 <tile id="1425">
  <animation>
   <frame tileid="1422" duration="300" />
   <frame tileid="1423" duration="300" />
   <frame tileid="1424" duration="300" />
   <frame tileid="1423" duration="300" />
  </animation>
 </tile>
 <tile id="1429">
  <animation>
   <frame tileid="1426" duration="300" />
   <frame tileid="1427" duration="300" />
   <frame tileid="1428" duration="600" />
  </animation>
 </tile>
 <tile id="1434">
  <animation>
   <frame tileid="1430" duration="300" />
   <frame tileid="1431" duration="300" />
   <frame tileid="1432" duration="300" />
   <frame tileid="1433" duration="300" />
  </animation>
 </tile>
 <tile id="1437">
  <animation>
   <frame tileid="1435" duration="600" />
   <frame tileid="1436" duration="600" />
  </animation>
 </tile>
 <tile id="1441">
  <animation>
   <frame tileid="1438" duration="150" />
   <frame tileid="1439" duration="300" />
   <frame tileid="1438" duration="300" />
   <frame tileid="1440" duration="300" />
   <frame tileid="1438" duration="150" />
  </animation>
 </tile>
 <tile id="1444">
  <animation>
   <frame tileid="1442" duration="150" />
   <frame tileid="1415" duration="300" />
   <frame tileid="1442" duration="300" />
   <frame tileid="1443" duration="300" />
   <frame tileid="1442" duration="150" />
  </animation>
 </tile>
 <tile id="1448">
  <animation>
   <frame tileid="1445" duration="150" />
   <frame tileid="1446" duration="300" />
   <frame tileid="1447" duration="300" />
   <frame tileid="1446" duration="300" />
   <frame tileid="1445" duration="150" />
  </animation>
 </tile>
 <tile id="1452">
  <animation>
   <frame tileid="1449" duration="150" />
   <frame tileid="1450" duration="300" />
   <frame tileid="1451" duration="300" />
   <frame tileid="1450" duration="300" />
   <frame tileid="1449" duration="150" />
  </animation>
 </tile>
 <tile id="1456">
  <animation>
   <frame tileid="1453" duration="150" />
   <frame tileid="1454" duration="450" />
   <frame tileid="1453" duration="150" />
   <frame tileid="1455" duration="450" />
  </animation>
 </tile>
 <tile id="1460">
  <animation>
   <frame tileid="1457" duration="150" />
   <frame tileid="1458" duration="450" />
   <frame tileid="1457" duration="150" />
   <frame tileid="1459" duration="450" />
  </animation>
 </tile>
 <tile id="1462">
  <animation>
   <frame tileid="1415" duration="600" />
   <frame tileid="1461" duration="300" />
   <frame tileid="1415" duration="300" />
  </animation>
 </tile>
 <tile id="1466">
  <animation>
   <frame tileid="1463" duration="300" />
   <frame tileid="1464" duration="300" />
   <frame tileid="1465" duration="300" />
   <frame tileid="1464" duration="300" />
  </animation>
 </tile>
 <tile id="1470">
  <animation>
   <frame tileid="1467" duration="300" />
   <frame tileid="1468" duration="300" />
   <frame tileid="1467" duration="300" />
   <frame tileid="1469" duration="300" />
  </animation>
 </tile>
 <tile id="1473">
  <animation>
   <frame tileid="1471" duration="300" />
   <frame tileid="1415" duration="300" />
   <frame tileid="1471" duration="300" />
   <frame tileid="1472" duration="300" />
  </animation>
 </tile>
 <tile id="1477">
  <animation>
   <frame tileid="1474" duration="150" />
   <frame tileid="1475" duration="300" />
   <frame tileid="1474" duration="300" />
   <frame tileid="1476" duration="300" />
   <frame tileid="1474" duration="150" />
  </animation>
 </tile>
 <tile id="1480">
  <animation>
   <frame tileid="1478" duration="150" />
   <frame tileid="1415" duration="300" />
   <frame tileid="1478" duration="300" />
   <frame tileid="1479" duration="300" />
   <frame tileid="1478" duration="150" />
  </animation>
 </tile>
 <tile id="1483">
  <animation>
   <frame tileid="1481" duration="150" />
   <frame tileid="1482" duration="450" />
   <frame tileid="1481" duration="150" />
   <frame tileid="1476" duration="450" />
  </animation>
 </tile>
 <tile id="1486">
  <animation>
   <frame tileid="1484" duration="150" />
   <frame tileid="1485" duration="450" />
   <frame tileid="1484" duration="150" />
   <frame tileid="1479" duration="450" />
  </animation>
 </tile>
 <tile id="1490">
  <animation>
   <frame tileid="1487" duration="300" />
   <frame tileid="1488" duration="300" />
   <frame tileid="1489" duration="300" />
   <frame tileid="1488" duration="300" />
  </animation>
 </tile>
 <tile id="1494">
  <animation>
   <frame tileid="1491" duration="300" />
   <frame tileid="1492" duration="300" />
   <frame tileid="1493" duration="300" />
   <frame tileid="1492" duration="300" />
  </animation>
 </tile>
 <tile id="1498">
  <animation>
   <frame tileid="1495" duration="300" />
   <frame tileid="1496" duration="300" />
   <frame tileid="1495" duration="300" />
   <frame tileid="1497" duration="300" />
  </animation>
 </tile>
 <tile id="1501">
  <animation>
   <frame tileid="1499" duration="150" />
   <frame tileid="1440" duration="300" />
   <frame tileid="1499" duration="300" />
   <frame tileid="1500" duration="300" />
   <frame tileid="1499" duration="150" />
  </animation>
 </tile>
 <tile id="1504">
  <animation>
   <frame tileid="1502" duration="150" />
   <frame tileid="1443" duration="300" />
   <frame tileid="1502" duration="300" />
   <frame tileid="1503" duration="300" />
   <frame tileid="1502" duration="150" />
  </animation>
 </tile>
 <tile id="1507">
  <animation>
   <frame tileid="1447" duration="150" />
   <frame tileid="1505" duration="300" />
   <frame tileid="1506" duration="300" />
   <frame tileid="1505" duration="300" />
   <frame tileid="1447" duration="150" />
  </animation>
 </tile>
 <tile id="1510">
  <animation>
   <frame tileid="1451" duration="150" />
   <frame tileid="1508" duration="300" />
   <frame tileid="1509" duration="300" />
   <frame tileid="1508" duration="300" />
   <frame tileid="1451" duration="150" />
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
   <frame tileid="1516" duration="450" />
   <frame tileid="1515" duration="150" />
   <frame tileid="1517" duration="450" />
  </animation>
 </tile>
 <tile id="1522">
  <animation>
   <frame tileid="1519" duration="300" />
   <frame tileid="1520" duration="300" />
   <frame tileid="1521" duration="300" />
   <frame tileid="1520" duration="300" />
  </animation>
 </tile>
 <tile id="1526">
  <animation>
   <frame tileid="1523" duration="300" />
   <frame tileid="1524" duration="300" />
   <frame tileid="1523" duration="300" />
   <frame tileid="1525" duration="300" />
  </animation>
 </tile>
 <tile id="1530">
  <animation>
   <frame tileid="1527" duration="300" />
   <frame tileid="1528" duration="300" />
   <frame tileid="1527" duration="300" />
   <frame tileid="1529" duration="300" />
  </animation>
 </tile>
 <tile id="1533">
  <animation>
   <frame tileid="1531" duration="150" />
   <frame tileid="1532" duration="300" />
   <frame tileid="1531" duration="300" />
   <frame tileid="1415" duration="300" />
   <frame tileid="1531" duration="150" />
  </animation>
 </tile>
 <tile id="1537">
  <animation>
   <frame tileid="1534" duration="150" />
   <frame tileid="1535" duration="300" />
   <frame tileid="1534" duration="300" />
   <frame tileid="1536" duration="300" />
   <frame tileid="1534" duration="150" />
  </animation>
 </tile>
 <tile id="1541">
  <animation>
   <frame tileid="1539" duration="600" />
   <frame tileid="1540" duration="600" />
  </animation>
 </tile>
 <tile id="1544">
  <animation>
   <frame tileid="1542" duration="600" />
   <frame tileid="1543" duration="600" />
  </animation>
 </tile>
 <tile id="1549">
  <animation>
   <frame tileid="1546" duration="150" />
   <frame tileid="1547" duration="300" />
   <frame tileid="1546" duration="300" />
   <frame tileid="1548" duration="300" />
   <frame tileid="1546" duration="150" />
  </animation>
 </tile>
 <tile id="1553">
  <animation>
   <frame tileid="1550" duration="150" />
   <frame tileid="1551" duration="300" />
   <frame tileid="1552" duration="300" />
   <frame tileid="1551" duration="300" />
   <frame tileid="1550" duration="150" />
  </animation>
 </tile>
 <tile id="1555">
  <animation>
   <frame tileid="1415" duration="450" />
   <frame tileid="1554" duration="300" />
   <frame tileid="1415" duration="450" />
  </animation>
 </tile>
 <tile id="1559">
  <animation>
   <frame tileid="1556" duration="150" />
   <frame tileid="1557" duration="450" />
   <frame tileid="1556" duration="150" />
   <frame tileid="1558" duration="450" />
  </animation>
 </tile>
 <tile id="1562">
  <animation>
   <frame tileid="1560" duration="150" />
   <frame tileid="1548" duration="300" />
   <frame tileid="1560" duration="300" />
   <frame tileid="1561" duration="300" />
   <frame tileid="1560" duration="150" />
  </animation>
 </tile>
 <tile id="1564">
  <animation>
   <frame tileid="1552" duration="150" />
   <frame tileid="1563" duration="300" />
   <frame tileid="1415" duration="300" />
   <frame tileid="1563" duration="300" />
   <frame tileid="1552" duration="150" />
  </animation>
 </tile>
 <tile id="1566">
  <animation>
   <frame tileid="1554" duration="150" />
   <frame tileid="1565" duration="300" />
   <frame tileid="1558" duration="300" />
   <frame tileid="1565" duration="300" />
   <frame tileid="1554" duration="150" />
  </animation>
 </tile>
 <tile id="1570">
  <animation>
   <frame tileid="1567" duration="150" />
   <frame tileid="1568" duration="450" />
   <frame tileid="1567" duration="150" />
   <frame tileid="1569" duration="450" />
  </animation>
 </tile>
 <tile id="1579">
  <animation>
   <frame tileid="1577" duration="750" />
   <frame tileid="1578" duration="150" />
   <frame tileid="1577" duration="300" />
  </animation>
 </tile>
 <tile id="1586">
  <animation>
   <frame tileid="1580" duration="150" />
   <frame tileid="1581" duration="150" />
   <frame tileid="1582" duration="150" />
   <frame tileid="1581" duration="150" />
   <frame tileid="1580" duration="150" />
   <frame tileid="1583" duration="150" />
   <frame tileid="1584" duration="150" />
   <frame tileid="1585" duration="150" />
  </animation>
 </tile>
 <tile id="1588">
  <animation>
   <frame tileid="1415" duration="300" />
   <frame tileid="1587" duration="150" />
   <frame tileid="1415" duration="750" />
  </animation>
 </tile>
 <tile id="1619">
  <animation>
   <frame tileid="1611" duration="150" />
   <frame tileid="1612" duration="150" />
   <frame tileid="1613" duration="150" />
   <frame tileid="1614" duration="150" />
   <frame tileid="1615" duration="150" />
   <frame tileid="1616" duration="150" />
   <frame tileid="1617" duration="150" />
   <frame tileid="1618" duration="150" />
  </animation>
 </tile>
 <tile id="1626">
  <animation>
   <frame tileid="1624" duration="300" />
   <frame tileid="1625" duration="300" />
   <frame tileid="1624" duration="300" />
   <frame tileid="1625" duration="300" />
  </animation>
 </tile>
 <tile id="1629">
  <animation>
   <frame tileid="1627" duration="300" />
   <frame tileid="1628" duration="300" />
   <frame tileid="1627" duration="300" />
   <frame tileid="1628" duration="300" />
  </animation>
 </tile>
 <tile id="1632">
  <animation>
   <frame tileid="1630" duration="300" />
   <frame tileid="1631" duration="300" />
   <frame tileid="1630" duration="300" />
   <frame tileid="1631" duration="300" />
  </animation>
 </tile>
 <tile id="1635">
  <animation>
   <frame tileid="1633" duration="300" />
   <frame tileid="1634" duration="300" />
   <frame tileid="1633" duration="300" />
   <frame tileid="1634" duration="300" />
  </animation>
 </tile>
 <tile id="1638">
  <animation>
   <frame tileid="1636" duration="300" />
   <frame tileid="1637" duration="300" />
   <frame tileid="1636" duration="300" />
   <frame tileid="1637" duration="300" />
  </animation>
 </tile>
 <tile id="1641">
  <animation>
   <frame tileid="1639" duration="300" />
   <frame tileid="1640" duration="300" />
   <frame tileid="1639" duration="300" />
   <frame tileid="1640" duration="300" />
  </animation>
 </tile>
 <tile id="1644">
  <animation>
   <frame tileid="1642" duration="300" />
   <frame tileid="1643" duration="300" />
   <frame tileid="1642" duration="300" />
   <frame tileid="1643" duration="300" />
  </animation>
 </tile>
 <tile id="1647">
  <animation>
   <frame tileid="1645" duration="300" />
   <frame tileid="1646" duration="300" />
   <frame tileid="1645" duration="300" />
   <frame tileid="1646" duration="300" />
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
 <tile id="1693">
  <animation>
   <frame tileid="1685" duration="150" />
   <frame tileid="1686" duration="150" />
   <frame tileid="1687" duration="150" />
   <frame tileid="1688" duration="150" />
   <frame tileid="1689" duration="150" />
   <frame tileid="1690" duration="150" />
   <frame tileid="1691" duration="150" />
   <frame tileid="1692" duration="150" />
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
 <tile id="1705">
  <animation>
   <frame tileid="1703" duration="300" />
   <frame tileid="1704" duration="300" />
   <frame tileid="1703" duration="300" />
   <frame tileid="1704" duration="300" />
  </animation>
 </tile>
 <tile id="1708">
  <animation>
   <frame tileid="1706" duration="300" />
   <frame tileid="1707" duration="300" />
   <frame tileid="1706" duration="300" />
   <frame tileid="1707" duration="300" />
  </animation>
 </tile>
 <tile id="1713">
  <animation>
   <frame tileid="1415" duration="300" />
   <frame tileid="1712" duration="300" />
   <frame tileid="1415" duration="300" />
   <frame tileid="1712" duration="300" />
  </animation>
 </tile>
 <tile id="1715">
  <animation>
   <frame tileid="1415" duration="300" />
   <frame tileid="1714" duration="300" />
   <frame tileid="1415" duration="300" />
   <frame tileid="1714" duration="300" />
  </animation>
 </tile>
 <tile id="1717">
  <animation>
   <frame tileid="1415" duration="150" />
   <frame tileid="1716" duration="300" />
   <frame tileid="1415" duration="300" />
   <frame tileid="1716" duration="300" />
   <frame tileid="1415" duration="150" />
  </animation>
 </tile>
 <tile id="1719">
  <animation>
   <frame tileid="1415" duration="150" />
   <frame tileid="1718" duration="300" />
   <frame tileid="1415" duration="300" />
   <frame tileid="1718" duration="300" />
   <frame tileid="1415" duration="150" />
  </animation>
 </tile>
 <tile id="1722">
  <animation>
   <frame tileid="1720" duration="300" />
   <frame tileid="1721" duration="300" />
   <frame tileid="1720" duration="300" />
   <frame tileid="1721" duration="300" />
  </animation>
 </tile>
 <tile id="1725">
  <animation>
   <frame tileid="1723" duration="300" />
   <frame tileid="1724" duration="300" />
   <frame tileid="1723" duration="300" />
   <frame tileid="1724" duration="300" />
  </animation>
 </tile>
 <tile id="1728">
  <animation>
   <frame tileid="1726" duration="300" />
   <frame tileid="1727" duration="300" />
   <frame tileid="1726" duration="300" />
   <frame tileid="1727" duration="300" />
  </animation>
 </tile>
 <tile id="1731">
  <animation>
   <frame tileid="1729" duration="300" />
   <frame tileid="1730" duration="300" />
   <frame tileid="1729" duration="300" />
   <frame tileid="1730" duration="300" />
  </animation>
 </tile>
 <tile id="1734">
  <animation>
   <frame tileid="1732" duration="300" />
   <frame tileid="1733" duration="300" />
   <frame tileid="1732" duration="300" />
   <frame tileid="1733" duration="300" />
  </animation>
 </tile>
 <tile id="1737">
  <animation>
   <frame tileid="1735" duration="300" />
   <frame tileid="1736" duration="300" />
   <frame tileid="1735" duration="300" />
   <frame tileid="1736" duration="300" />
  </animation>
 </tile>
 <tile id="1740">
  <animation>
   <frame tileid="1738" duration="300" />
   <frame tileid="1739" duration="300" />
   <frame tileid="1738" duration="300" />
   <frame tileid="1739" duration="300" />
  </animation>
 </tile>
 <tile id="1743">
  <animation>
   <frame tileid="1741" duration="300" />
   <frame tileid="1742" duration="300" />
   <frame tileid="1741" duration="300" />
   <frame tileid="1742" duration="300" />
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
 <tile id="1752">
  <animation>
   <frame tileid="1750" duration="300" />
   <frame tileid="1751" duration="300" />
   <frame tileid="1750" duration="300" />
   <frame tileid="1751" duration="300" />
  </animation>
 </tile>
 <tile id="1755">
  <animation>
   <frame tileid="1753" duration="300" />
   <frame tileid="1754" duration="300" />
   <frame tileid="1753" duration="300" />
   <frame tileid="1754" duration="300" />
  </animation>
 </tile>
 <tile id="1761">
  <animation>
   <frame tileid="1759" duration="300" />
   <frame tileid="1760" duration="300" />
   <frame tileid="1759" duration="300" />
   <frame tileid="1760" duration="300" />
  </animation>
 </tile>
 <tile id="1764">
  <animation>
   <frame tileid="1762" duration="300" />
   <frame tileid="1763" duration="300" />
   <frame tileid="1762" duration="300" />
   <frame tileid="1763" duration="300" />
  </animation>
 </tile>
 <tile id="1771">
  <animation>
   <frame tileid="1769" duration="300" />
   <frame tileid="1770" duration="300" />
   <frame tileid="1769" duration="300" />
   <frame tileid="1770" duration="300" />
  </animation>
 </tile>
 <tile id="1774">
  <animation>
   <frame tileid="1772" duration="300" />
   <frame tileid="1773" duration="300" />
   <frame tileid="1772" duration="300" />
   <frame tileid="1773" duration="300" />
  </animation>
 </tile>
 <tile id="1783">
  <animation>
   <frame tileid="1775" duration="150" />
   <frame tileid="1776" duration="150" />
   <frame tileid="1777" duration="150" />
   <frame tileid="1778" duration="150" />
   <frame tileid="1779" duration="150" />
   <frame tileid="1780" duration="150" />
   <frame tileid="1781" duration="150" />
   <frame tileid="1782" duration="150" />
  </animation>
 </tile>
 <tile id="1792">
  <animation>
   <frame tileid="1784" duration="150" />
   <frame tileid="1785" duration="150" />
   <frame tileid="1786" duration="150" />
   <frame tileid="1787" duration="150" />
   <frame tileid="1788" duration="150" />
   <frame tileid="1789" duration="150" />
   <frame tileid="1790" duration="150" />
   <frame tileid="1791" duration="150" />
  </animation>
 </tile>
 <tile id="1795">
  <animation>
   <frame tileid="1793" duration="300" />
   <frame tileid="1794" duration="300" />
   <frame tileid="1793" duration="300" />
   <frame tileid="1794" duration="300" />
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
 <tile id="1803">
  <animation>
   <frame tileid="1801" duration="150" />
   <frame tileid="1802" duration="300" />
   <frame tileid="1801" duration="300" />
   <frame tileid="1802" duration="300" />
   <frame tileid="1801" duration="150" />
  </animation>
 </tile>
 <tile id="1806">
  <animation>
   <frame tileid="1804" duration="150" />
   <frame tileid="1805" duration="300" />
   <frame tileid="1804" duration="300" />
   <frame tileid="1805" duration="300" />
   <frame tileid="1804" duration="150" />
  </animation>
 </tile>
 <tile id="1811">
  <animation>
   <frame tileid="1807" duration="150" />
   <frame tileid="1808" duration="150" />
   <frame tileid="1809" duration="150" />
   <frame tileid="1810" duration="150" />
   <frame tileid="1807" duration="150" />
   <frame tileid="1808" duration="150" />
   <frame tileid="1809" duration="150" />
   <frame tileid="1810" duration="150" />
  </animation>
 </tile>
 <tile id="1814">
  <animation>
   <frame tileid="1812" duration="300" />
   <frame tileid="1813" duration="300" />
   <frame tileid="1812" duration="300" />
   <frame tileid="1813" duration="300" />
  </animation>
 </tile>
 <tile id="1817">
  <animation>
   <frame tileid="1815" duration="150" />
   <frame tileid="1816" duration="300" />
   <frame tileid="1815" duration="300" />
   <frame tileid="1816" duration="300" />
   <frame tileid="1815" duration="150" />
  </animation>
 </tile>
 <tile id="1820">
  <animation>
   <frame tileid="1818" duration="150" />
   <frame tileid="1819" duration="300" />
   <frame tileid="1818" duration="300" />
   <frame tileid="1819" duration="300" />
   <frame tileid="1818" duration="150" />
  </animation>
 </tile>
 <tile id="1823">
  <animation>
   <frame tileid="1821" duration="300" />
   <frame tileid="1822" duration="300" />
   <frame tileid="1821" duration="300" />
   <frame tileid="1822" duration="300" />
  </animation>
 </tile>
 <tile id="1828">
  <animation>
   <frame tileid="1824" duration="150" />
   <frame tileid="1825" duration="150" />
   <frame tileid="1826" duration="150" />
   <frame tileid="1827" duration="150" />
   <frame tileid="1824" duration="150" />
   <frame tileid="1825" duration="150" />
   <frame tileid="1826" duration="150" />
   <frame tileid="1827" duration="150" />
  </animation>
 </tile>
 <tile id="1831">
  <animation>
   <frame tileid="1829" duration="150" />
   <frame tileid="1830" duration="300" />
   <frame tileid="1829" duration="300" />
   <frame tileid="1830" duration="300" />
   <frame tileid="1829" duration="150" />
  </animation>
 </tile>
 <tile id="1834">
  <animation>
   <frame tileid="1832" duration="150" />
   <frame tileid="1833" duration="300" />
   <frame tileid="1832" duration="300" />
   <frame tileid="1833" duration="300" />
   <frame tileid="1832" duration="150" />
  </animation>
 </tile>
 <tile id="1839">
  <animation>
   <frame tileid="1835" duration="150" />
   <frame tileid="1836" duration="150" />
   <frame tileid="1837" duration="150" />
   <frame tileid="1838" duration="150" />
   <frame tileid="1835" duration="150" />
   <frame tileid="1836" duration="150" />
   <frame tileid="1837" duration="150" />
   <frame tileid="1838" duration="150" />
  </animation>
 </tile>
 <tile id="1842">
  <animation>
   <frame tileid="1840" duration="300" />
   <frame tileid="1841" duration="300" />
   <frame tileid="1840" duration="300" />
   <frame tileid="1841" duration="300" />
  </animation>
 </tile>
 <tile id="1848">
  <animation>
   <frame tileid="1846" duration="300" />
   <frame tileid="1847" duration="300" />
   <frame tileid="1846" duration="300" />
   <frame tileid="1847" duration="300" />
  </animation>
 </tile>
 <tile id="1851">
  <animation>
   <frame tileid="1849" duration="300" />
   <frame tileid="1850" duration="300" />
   <frame tileid="1849" duration="300" />
   <frame tileid="1850" duration="300" />
  </animation>
 </tile>
 <tile id="1856">
  <animation>
   <frame tileid="1854" duration="150" />
   <frame tileid="1855" duration="300" />
   <frame tileid="1854" duration="300" />
   <frame tileid="1855" duration="300" />
   <frame tileid="1854" duration="150" />
  </animation>
 </tile>
 <tile id="1862">
  <animation>
   <frame tileid="1860" duration="300" />
   <frame tileid="1861" duration="300" />
   <frame tileid="1860" duration="300" />
   <frame tileid="1861" duration="300" />
  </animation>
 </tile>
 <tile id="1865">
  <animation>
   <frame tileid="1863" duration="300" />
   <frame tileid="1864" duration="300" />
   <frame tileid="1863" duration="300" />
   <frame tileid="1864" duration="300" />
  </animation>
 </tile>
 <tile id="1870">
  <animation>
   <frame tileid="1868" duration="300" />
   <frame tileid="1869" duration="300" />
   <frame tileid="1868" duration="300" />
   <frame tileid="1869" duration="300" />
  </animation>
 </tile>
 <tile id="1873">
  <animation>
   <frame tileid="1871" duration="300" />
   <frame tileid="1872" duration="300" />
   <frame tileid="1871" duration="300" />
   <frame tileid="1872" duration="300" />
  </animation>
 </tile>
 <tile id="1878">
  <animation>
   <frame tileid="1876" duration="150" />
   <frame tileid="1877" duration="300" />
   <frame tileid="1876" duration="300" />
   <frame tileid="1877" duration="300" />
   <frame tileid="1876" duration="150" />
  </animation>
 </tile>
 <tile id="1881">
  <animation>
   <frame tileid="1879" duration="150" />
   <frame tileid="1880" duration="300" />
   <frame tileid="1879" duration="300" />
   <frame tileid="1880" duration="300" />
   <frame tileid="1879" duration="150" />
  </animation>
 </tile>
 <tile id="1886">
  <animation>
   <frame tileid="1882" duration="150" />
   <frame tileid="1883" duration="150" />
   <frame tileid="1884" duration="150" />
   <frame tileid="1885" duration="150" />
   <frame tileid="1882" duration="150" />
   <frame tileid="1883" duration="150" />
   <frame tileid="1884" duration="150" />
   <frame tileid="1885" duration="150" />
  </animation>
 </tile>
 <tile id="1889">
  <animation>
   <frame tileid="1887" duration="300" />
   <frame tileid="1888" duration="300" />
   <frame tileid="1887" duration="300" />
   <frame tileid="1888" duration="300" />
  </animation>
 </tile>
 <tile id="1894">
  <animation>
   <frame tileid="1890" duration="150" />
   <frame tileid="1891" duration="150" />
   <frame tileid="1892" duration="150" />
   <frame tileid="1893" duration="150" />
   <frame tileid="1890" duration="150" />
   <frame tileid="1891" duration="150" />
   <frame tileid="1892" duration="150" />
   <frame tileid="1893" duration="150" />
  </animation>
 </tile>
 <tile id="1897">
  <animation>
   <frame tileid="1895" duration="150" />
   <frame tileid="1896" duration="300" />
   <frame tileid="1895" duration="300" />
   <frame tileid="1896" duration="300" />
   <frame tileid="1895" duration="150" />
  </animation>
 </tile>
 <tile id="1900">
  <animation>
   <frame tileid="1898" duration="150" />
   <frame tileid="1899" duration="300" />
   <frame tileid="1898" duration="300" />
   <frame tileid="1899" duration="300" />
   <frame tileid="1898" duration="150" />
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
 <tile id="1914">
  <animation>
   <frame tileid="1910" duration="150" />
   <frame tileid="1911" duration="150" />
   <frame tileid="1912" duration="150" />
   <frame tileid="1913" duration="150" />
   <frame tileid="1910" duration="150" />
   <frame tileid="1911" duration="150" />
   <frame tileid="1912" duration="150" />
   <frame tileid="1913" duration="150" />
  </animation>
 </tile>
 <tile id="1917">
  <animation>
   <frame tileid="1915" duration="150" />
   <frame tileid="1916" duration="300" />
   <frame tileid="1915" duration="300" />
   <frame tileid="1916" duration="300" />
   <frame tileid="1915" duration="150" />
  </animation>
 </tile>
 <tile id="1920">
  <animation>
   <frame tileid="1918" duration="150" />
   <frame tileid="1919" duration="300" />
   <frame tileid="1918" duration="300" />
   <frame tileid="1919" duration="300" />
   <frame tileid="1918" duration="150" />
  </animation>
 </tile>
 <tile id="1925">
  <animation>
   <frame tileid="1921" duration="150" />
   <frame tileid="1922" duration="150" />
   <frame tileid="1923" duration="150" />
   <frame tileid="1924" duration="150" />
   <frame tileid="1921" duration="150" />
   <frame tileid="1922" duration="150" />
   <frame tileid="1923" duration="150" />
   <frame tileid="1924" duration="150" />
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
 <tile id="1934">
  <animation>
   <frame tileid="1932" duration="300" />
   <frame tileid="1933" duration="300" />
   <frame tileid="1932" duration="300" />
   <frame tileid="1933" duration="300" />
  </animation>
 </tile>
 <tile id="1937">
  <animation>
   <frame tileid="1935" duration="300" />
   <frame tileid="1936" duration="300" />
   <frame tileid="1935" duration="300" />
   <frame tileid="1936" duration="300" />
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
   <frame tileid="1941" duration="150" />
   <frame tileid="1942" duration="300" />
   <frame tileid="1941" duration="300" />
   <frame tileid="1942" duration="300" />
   <frame tileid="1941" duration="150" />
  </animation>
 </tile>
 <tile id="1946">
  <animation>
   <frame tileid="1944" duration="150" />
   <frame tileid="1945" duration="300" />
   <frame tileid="1944" duration="300" />
   <frame tileid="1945" duration="300" />
   <frame tileid="1944" duration="150" />
  </animation>
 </tile>
 <tile id="1949">
  <animation>
   <frame tileid="1947" duration="150" />
   <frame tileid="1948" duration="300" />
   <frame tileid="1947" duration="300" />
   <frame tileid="1948" duration="300" />
   <frame tileid="1947" duration="150" />
  </animation>
 </tile>
 <tile id="1955">
  <animation>
   <frame tileid="1953" duration="300" />
   <frame tileid="1954" duration="300" />
   <frame tileid="1953" duration="300" />
   <frame tileid="1954" duration="300" />
  </animation>
 </tile>
 <tile id="1958">
  <animation>
   <frame tileid="1956" duration="300" />
   <frame tileid="1957" duration="300" />
   <frame tileid="1956" duration="300" />
   <frame tileid="1957" duration="300" />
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
   <frame tileid="1972" duration="150" />
   <frame tileid="1973" duration="300" />
   <frame tileid="1972" duration="300" />
   <frame tileid="1973" duration="300" />
   <frame tileid="1972" duration="150" />
  </animation>
 </tile>
 <tile id="1977">
  <animation>
   <frame tileid="1975" duration="150" />
   <frame tileid="1976" duration="300" />
   <frame tileid="1975" duration="300" />
   <frame tileid="1976" duration="300" />
   <frame tileid="1975" duration="150" />
  </animation>
 </tile>
 <tile id="1980">
  <animation>
   <frame tileid="1978" duration="150" />
   <frame tileid="1979" duration="300" />
   <frame tileid="1978" duration="300" />
   <frame tileid="1979" duration="300" />
   <frame tileid="1978" duration="150" />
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
 <tile id="1996">
  <animation>
   <frame tileid="1994" duration="300" />
   <frame tileid="1995" duration="300" />
   <frame tileid="1994" duration="300" />
   <frame tileid="1995" duration="300" />
  </animation>
 </tile>
 <tile id="1999">
  <animation>
   <frame tileid="1997" duration="150" />
   <frame tileid="1998" duration="300" />
   <frame tileid="1997" duration="300" />
   <frame tileid="1998" duration="300" />
   <frame tileid="1997" duration="150" />
  </animation>
 </tile>
 <tile id="2002">
  <animation>
   <frame tileid="2000" duration="150" />
   <frame tileid="2001" duration="300" />
   <frame tileid="2000" duration="300" />
   <frame tileid="2001" duration="300" />
   <frame tileid="2000" duration="150" />
  </animation>
 </tile>
 <tile id="2005">
  <animation>
   <frame tileid="2003" duration="300" />
   <frame tileid="2004" duration="300" />
   <frame tileid="2003" duration="300" />
   <frame tileid="2004" duration="300" />
  </animation>
 </tile>
 <tile id="2008">
  <animation>
   <frame tileid="2006" duration="300" />
   <frame tileid="2007" duration="300" />
   <frame tileid="2006" duration="300" />
   <frame tileid="2007" duration="300" />
  </animation>
 </tile>
 <tile id="2013">
  <animation>
   <frame tileid="2011" duration="150" />
   <frame tileid="2012" duration="300" />
   <frame tileid="2011" duration="300" />
   <frame tileid="2012" duration="300" />
   <frame tileid="2011" duration="150" />
  </animation>
 </tile>
 <tile id="2016">
  <animation>
   <frame tileid="2014" duration="150" />
   <frame tileid="2015" duration="300" />
   <frame tileid="2014" duration="300" />
   <frame tileid="2015" duration="300" />
   <frame tileid="2014" duration="150" />
  </animation>
 </tile>
 <tile id="2019">
  <animation>
   <frame tileid="2017" duration="150" />
   <frame tileid="2018" duration="300" />
   <frame tileid="2017" duration="300" />
   <frame tileid="2018" duration="300" />
   <frame tileid="2017" duration="150" />
  </animation>
 </tile>
 <wangsets />
</tileset>
