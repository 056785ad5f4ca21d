<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="8" tileheight="8" tilecount="4" columns="4">
 <image source="tiles.png" width="32" height="8"/>
 <tile id="1" type="Wall">
  <properties>
   <property name="cost" type="float" value="2.5"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
</tileset>
