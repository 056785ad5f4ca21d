<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="orbit" tilewidth="16" tileheight="16" tilecount="576" columns="32">
 <image source="../art/tiles5.png" width="512" height="288" />
 <wangsets>
  <wangset name="deck" type="corner" tile="-1">
   <wangcolor name="deck" color="#ff8800" tile="-1" probability="1" />
   <wangcolor name="outside" color="#0088ff" tile="-1" probability="1" />
   <wangtile tileid="186" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="187" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="188" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="189" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="223" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="255" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="278" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="287" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="310" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="319" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="342" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="351" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="404" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="405" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="436" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="437" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="438" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="439" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="440" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="441" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="442" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="443" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
 </wangsets>
</tileset>
