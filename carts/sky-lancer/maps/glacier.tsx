<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="glacier" tilewidth="16" tileheight="16" tilecount="672" columns="32">
 <image source="../art/tiles3.png" width="512" height="336" />
 <tile id="447">
  <animation>
   <frame tileid="447" duration="240" />
   <frame tileid="493" duration="240" />
   <frame tileid="525" duration="240" />
   <frame tileid="542" duration="240" />
  </animation>
 </tile>
 <tile id="543">
  <animation>
   <frame tileid="543" duration="240" />
   <frame tileid="549" duration="240" />
   <frame tileid="550" duration="240" />
   <frame tileid="551" duration="240" />
  </animation>
 </tile>
 <tile id="552">
  <animation>
   <frame tileid="552" duration="240" />
   <frame tileid="553" duration="240" />
   <frame tileid="554" duration="240" />
   <frame tileid="555" duration="240" />
  </animation>
 </tile>
 <wangsets>
  <wangset name="shallows" type="corner" tile="-1">
   <wangcolor name="shallows" color="#ff8800" tile="-1" probability="1" />
   <wangcolor name="outside" color="#0088ff" tile="-1" probability="1" />
   <wangtile tileid="561" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="562" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="563" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="564" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="565" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="566" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="567" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="568" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="569" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="570" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="571" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="572" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="573" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="574" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="575" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="576" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="577" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="578" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="579" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="580" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="581" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="582" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="583" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="584" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="585" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="586" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="587" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="588" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="589" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="590" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="591" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="592" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="593" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="594" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="595" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="596" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="shelf" type="corner" tile="-1">
   <wangcolor name="shelf" color="#ff8800" tile="-1" probability="1" />
   <wangcolor name="outside" color="#0088ff" tile="-1" probability="1" />
   <wangtile tileid="597" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="598" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="599" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="600" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="601" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="602" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="603" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="604" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="605" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="606" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="607" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="608" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="609" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="610" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="611" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="612" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="613" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="614" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="615" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="616" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="617" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="618" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="619" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="620" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="621" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="622" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="623" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="624" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="625" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="626" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="627" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="628" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="629" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="630" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="631" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="632" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="upland" type="corner" tile="-1">
   <wangcolor name="upland" color="#ff8800" tile="-1" probability="1" />
   <wangcolor name="outside" color="#0088ff" tile="-1" probability="1" />
   <wangtile tileid="633" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="634" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="635" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="636" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="637" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="638" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="639" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="640" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="641" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="642" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="643" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="644" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="645" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="646" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="647" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="648" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="649" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="650" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="651" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="652" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="653" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="654" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="655" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="656" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="657" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="658" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="659" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="660" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="661" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="662" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="663" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="664" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="665" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="666" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="667" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="668" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
 </wangsets>
</tileset>
