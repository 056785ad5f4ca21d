<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="capital" tilewidth="16" tileheight="16" tilecount="640" columns="32">
 <image source="../art/tiles4.png" width="512" height="320" />
 <tile id="497">
  <animation>
   <frame tileid="497" duration="240" />
   <frame tileid="529" duration="240" />
   <frame tileid="542" duration="240" />
   <frame tileid="543" duration="240" />
  </animation>
 </tile>
 <tile id="547">
  <animation>
   <frame tileid="547" duration="240" />
   <frame tileid="548" duration="240" />
   <frame tileid="549" duration="240" />
   <frame tileid="550" duration="240" />
  </animation>
 </tile>
 <tile id="551">
  <animation>
   <frame tileid="551" duration="240" />
   <frame tileid="552" duration="240" />
   <frame tileid="553" duration="240" />
   <frame tileid="554" duration="240" />
  </animation>
 </tile>
 <tile id="555">
  <animation>
   <frame tileid="555" duration="240" />
   <frame tileid="556" duration="240" />
   <frame tileid="557" duration="240" />
   <frame tileid="558" duration="240" />
  </animation>
 </tile>
 <tile id="559">
  <animation>
   <frame tileid="559" duration="240" />
   <frame tileid="560" duration="240" />
   <frame tileid="561" duration="240" />
   <frame tileid="562" duration="240" />
  </animation>
 </tile>
 <tile id="563">
  <animation>
   <frame tileid="563" duration="240" />
   <frame tileid="564" duration="240" />
   <frame tileid="565" duration="240" />
   <frame tileid="566" duration="240" />
  </animation>
 </tile>
 <tile id="567">
  <animation>
   <frame tileid="567" duration="240" />
   <frame tileid="568" duration="240" />
   <frame tileid="569" duration="240" />
   <frame tileid="570" duration="240" />
  </animation>
 </tile>
 <tile id="571">
  <animation>
   <frame tileid="571" duration="240" />
   <frame tileid="572" duration="240" />
   <frame tileid="573" duration="240" />
   <frame tileid="574" duration="240" />
  </animation>
 </tile>
 <tile id="575">
  <animation>
   <frame tileid="575" duration="240" />
   <frame tileid="579" duration="240" />
   <frame tileid="580" duration="240" />
   <frame tileid="581" duration="240" />
  </animation>
 </tile>
 <tile id="582">
  <animation>
   <frame tileid="582" duration="240" />
   <frame tileid="583" duration="240" />
   <frame tileid="584" duration="240" />
   <frame tileid="585" duration="240" />
  </animation>
 </tile>
 <tile id="586">
  <animation>
   <frame tileid="586" duration="240" />
   <frame tileid="587" duration="240" />
   <frame tileid="588" duration="240" />
   <frame tileid="589" duration="240" />
  </animation>
 </tile>
 <tile id="590">
  <animation>
   <frame tileid="590" duration="240" />
   <frame tileid="591" duration="240" />
   <frame tileid="592" duration="240" />
   <frame tileid="593" duration="240" />
  </animation>
 </tile>
 <tile id="594">
  <animation>
   <frame tileid="594" duration="240" />
   <frame tileid="595" duration="240" />
   <frame tileid="596" duration="240" />
   <frame tileid="597" duration="240" />
  </animation>
 </tile>
 <tile id="598">
  <animation>
   <frame tileid="598" duration="240" />
   <frame tileid="599" duration="240" />
   <frame tileid="600" duration="240" />
   <frame tileid="601" duration="240" />
  </animation>
 </tile>
 <tile id="602">
  <animation>
   <frame tileid="602" duration="240" />
   <frame tileid="603" duration="240" />
   <frame tileid="604" duration="240" />
   <frame tileid="605" duration="240" />
  </animation>
 </tile>
 <tile id="606">
  <animation>
   <frame tileid="606" duration="240" />
   <frame tileid="607" duration="240" />
   <frame tileid="608" duration="240" />
   <frame tileid="609" duration="240" />
  </animation>
 </tile>
 <tile id="610">
  <animation>
   <frame tileid="610" duration="240" />
   <frame tileid="611" duration="240" />
   <frame tileid="612" duration="240" />
   <frame tileid="613" duration="240" />
  </animation>
 </tile>
 <tile id="614">
  <animation>
   <frame tileid="614" duration="240" />
   <frame tileid="615" duration="240" />
   <frame tileid="616" duration="240" />
   <frame tileid="617" duration="240" />
  </animation>
 </tile>
 <tile id="618">
  <animation>
   <frame tileid="618" duration="240" />
   <frame tileid="619" duration="240" />
   <frame tileid="620" duration="240" />
   <frame tileid="621" duration="240" />
  </animation>
 </tile>
 <tile id="622">
  <animation>
   <frame tileid="622" duration="240" />
   <frame tileid="623" duration="240" />
   <frame tileid="624" duration="240" />
   <frame tileid="625" duration="240" />
  </animation>
 </tile>
 <tile id="626">
  <animation>
   <frame tileid="626" duration="240" />
   <frame tileid="627" duration="240" />
   <frame tileid="628" duration="240" />
   <frame tileid="629" duration="240" />
  </animation>
 </tile>
 <tile id="630">
  <animation>
   <frame tileid="630" duration="240" />
   <frame tileid="631" duration="240" />
   <frame tileid="632" duration="240" />
   <frame tileid="633" duration="240" />
  </animation>
 </tile>
 <wangsets>
  <wangset name="canal" type="corner" tile="-1">
   <wangcolor name="canal" color="#ff8800" tile="-1" probability="1" />
   <wangcolor name="outside" color="#0088ff" tile="-1" probability="1" />
   <wangtile tileid="497" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="547" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="551" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="555" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="559" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="563" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="567" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="571" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="575" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="582" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="586" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="590" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="594" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="598" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="602" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="606" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="610" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="614" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="618" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="622" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="626" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="630" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
 </wangsets>
</tileset>
