<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="capital" tilewidth="16" tileheight="16" tilecount="704" columns="32">
 <image source="../art/tiles4.png" width="512" height="352" />
 <tile id="591">
  <animation>
   <frame tileid="591" duration="240" />
   <frame tileid="592" duration="240" />
   <frame tileid="593" duration="240" />
   <frame tileid="594" duration="240" />
  </animation>
 </tile>
 <tile id="595">
  <animation>
   <frame tileid="595" duration="240" />
   <frame tileid="596" duration="240" />
   <frame tileid="597" duration="240" />
   <frame tileid="608" duration="240" />
  </animation>
 </tile>
 <tile id="609">
  <animation>
   <frame tileid="609" duration="240" />
   <frame tileid="610" duration="240" />
   <frame tileid="611" duration="240" />
   <frame tileid="612" duration="240" />
  </animation>
 </tile>
 <tile id="613">
  <animation>
   <frame tileid="613" duration="240" />
   <frame tileid="620" duration="240" />
   <frame tileid="621" duration="240" />
   <frame tileid="622" duration="240" />
  </animation>
 </tile>
 <tile id="623">
  <animation>
   <frame tileid="623" duration="240" />
   <frame tileid="624" duration="240" />
   <frame tileid="625" duration="240" />
   <frame tileid="626" duration="240" />
  </animation>
 </tile>
 <tile id="627">
  <animation>
   <frame tileid="627" duration="240" />
   <frame tileid="628" duration="240" />
   <frame tileid="629" duration="240" />
   <frame tileid="630" duration="240" />
  </animation>
 </tile>
 <tile id="631">
  <animation>
   <frame tileid="631" duration="240" />
   <frame tileid="632" duration="240" />
   <frame tileid="633" duration="240" />
   <frame tileid="634" duration="240" />
  </animation>
 </tile>
 <tile id="635">
  <animation>
   <frame tileid="635" duration="240" />
   <frame tileid="636" duration="240" />
   <frame tileid="637" duration="240" />
   <frame tileid="638" duration="240" />
  </animation>
 </tile>
 <tile id="639">
  <animation>
   <frame tileid="639" duration="240" />
   <frame tileid="640" duration="240" />
   <frame tileid="641" duration="240" />
   <frame tileid="642" duration="240" />
  </animation>
 </tile>
 <tile id="643">
  <animation>
   <frame tileid="643" duration="240" />
   <frame tileid="644" duration="240" />
   <frame tileid="645" duration="240" />
   <frame tileid="646" duration="240" />
  </animation>
 </tile>
 <tile id="647">
  <animation>
   <frame tileid="647" duration="240" />
   <frame tileid="648" duration="240" />
   <frame tileid="649" duration="240" />
   <frame tileid="650" duration="240" />
  </animation>
 </tile>
 <tile id="651">
  <animation>
   <frame tileid="651" duration="240" />
   <frame tileid="652" duration="240" />
   <frame tileid="653" duration="240" />
   <frame tileid="654" duration="240" />
  </animation>
 </tile>
 <tile id="655">
  <animation>
   <frame tileid="655" duration="240" />
   <frame tileid="656" duration="240" />
   <frame tileid="657" duration="240" />
   <frame tileid="658" duration="240" />
  </animation>
 </tile>
 <tile id="659">
  <animation>
   <frame tileid="659" duration="240" />
   <frame tileid="660" duration="240" />
   <frame tileid="661" duration="240" />
   <frame tileid="662" duration="240" />
  </animation>
 </tile>
 <tile id="663">
  <animation>
   <frame tileid="663" duration="240" />
   <frame tileid="664" duration="240" />
   <frame tileid="665" duration="240" />
   <frame tileid="666" duration="240" />
  </animation>
 </tile>
 <tile id="667">
  <animation>
   <frame tileid="667" duration="240" />
   <frame tileid="668" duration="240" />
   <frame tileid="669" duration="240" />
   <frame tileid="670" duration="240" />
  </animation>
 </tile>
 <tile id="671">
  <animation>
   <frame tileid="671" duration="240" />
   <frame tileid="672" duration="240" />
   <frame tileid="673" duration="240" />
   <frame tileid="674" duration="240" />
  </animation>
 </tile>
 <tile id="675">
  <animation>
   <frame tileid="675" duration="240" />
   <frame tileid="676" duration="240" />
   <frame tileid="677" duration="240" />
   <frame tileid="678" duration="240" />
  </animation>
 </tile>
 <tile id="679">
  <animation>
   <frame tileid="679" duration="240" />
   <frame tileid="680" duration="240" />
   <frame tileid="681" duration="240" />
   <frame tileid="682" duration="240" />
  </animation>
 </tile>
 <tile id="683">
  <animation>
   <frame tileid="683" duration="240" />
   <frame tileid="684" duration="240" />
   <frame tileid="685" duration="240" />
   <frame tileid="686" duration="240" />
  </animation>
 </tile>
 <tile id="687">
  <animation>
   <frame tileid="687" duration="240" />
   <frame tileid="688" duration="240" />
   <frame tileid="689" duration="240" />
   <frame tileid="690" duration="240" />
  </animation>
 </tile>
 <tile id="691">
  <animation>
   <frame tileid="691" duration="240" />
   <frame tileid="692" duration="240" />
   <frame tileid="693" duration="240" />
   <frame tileid="694" duration="240" />
  </animation>
 </tile>
 <wangsets>
  <wangset name="canal" type="corner" tile="-1">
   <wangcolor name="canal" color="#ff8800" tile="-1" probability="1" />
   <wangcolor name="outside" color="#0088ff" tile="-1" probability="1" />
   <wangtile tileid="591" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="595" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="609" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="613" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="623" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="627" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="631" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="635" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="639" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="643" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="647" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="651" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="655" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="659" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="663" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="667" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="671" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="675" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="679" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="683" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="687" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="691" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
 </wangsets>
</tileset>
