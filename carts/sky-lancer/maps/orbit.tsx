<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="orbit" tilewidth="16" tileheight="16" tilecount="576" columns="32">
 <image source="../art/tiles5.png" width="512" height="288" />
 <wangsets>
  <wangset name="deck" type="corner" tile="-1">
   <wangcolor name="deck" color="#ff8800" tile="-1" probability="1" />
   <wangcolor name="outside" color="#0088ff" tile="-1" probability="1" />
   <wangtile tileid="446" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="447" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="466" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="467" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="468" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="469" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="470" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="471" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="472" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="473" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="474" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="475" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="476" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="477" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="478" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="479" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="498" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="499" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="500" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="501" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="502" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="503" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
 </wangsets>
</tileset>
