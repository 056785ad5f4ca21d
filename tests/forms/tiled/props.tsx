<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="props" tilewidth="16" tileheight="16" tilecount="2" columns="0">
 <tile id="0" type="Tree">
  <image width="16" height="16" source="tree.png"/>
 </tile>
 <tile id="3">
  <properties>
   <property name="weight" type="int" value="2"/>
  </properties>
  <image width="8" height="4" source="pebble.png"/>
 </tile>
</tileset>
