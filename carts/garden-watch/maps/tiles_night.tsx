<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles_night" tilewidth="16" tileheight="16" tilecount="1120" columns="40">
 <image source="../art/tiles_night.png" width="640" height="448" />
 <tile id="920">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="921">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="922">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="923">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="924">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="925">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="926">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="927">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="928">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="929">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="930">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="931">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="932">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="932" duration="280" />
   <frame tileid="935" duration="280" />
   <frame tileid="938" duration="280" />
  </animation>
 </tile>
 <tile id="933">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="933" duration="280" />
   <frame tileid="936" duration="280" />
   <frame tileid="939" duration="280" />
  </animation>
 </tile>
 <tile id="934">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="934" duration="280" />
   <frame tileid="937" duration="280" />
   <frame tileid="940" duration="280" />
  </animation>
 </tile>
 <tile id="959">
  <animation>
   <frame tileid="959" duration="280" />
   <frame tileid="999" duration="280" />
   <frame tileid="1021" duration="280" />
   <frame tileid="1022" duration="280" />
  </animation>
 </tile>
 <tile id="960">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="961">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="962">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="963">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="964">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="965">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="966">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="967">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="968">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="969">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="970">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="971">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="972">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="972" duration="280" />
   <frame tileid="975" duration="280" />
   <frame tileid="978" duration="280" />
  </animation>
 </tile>
 <tile id="973">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="973" duration="280" />
   <frame tileid="976" duration="280" />
   <frame tileid="979" duration="280" />
  </animation>
 </tile>
 <tile id="974">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="974" duration="280" />
   <frame tileid="977" duration="280" />
   <frame tileid="980" duration="280" />
  </animation>
 </tile>
 <tile id="1000">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1001">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1002">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1003">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1004">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1005">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1006">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1007">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1008">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1009">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1010">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1011">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1012">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1012" duration="280" />
   <frame tileid="1015" duration="280" />
   <frame tileid="1018" duration="280" />
  </animation>
 </tile>
 <tile id="1013">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1013" duration="280" />
   <frame tileid="1016" duration="280" />
   <frame tileid="1019" duration="280" />
  </animation>
 </tile>
 <tile id="1014">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1014" duration="280" />
   <frame tileid="1017" duration="280" />
   <frame tileid="1020" duration="280" />
  </animation>
 </tile>
 <tile id="1023">
  <animation>
   <frame tileid="1023" duration="280" />
   <frame tileid="1024" duration="280" />
   <frame tileid="1025" duration="280" />
   <frame tileid="1026" duration="280" />
  </animation>
 </tile>
 <tile id="1027">
  <animation>
   <frame tileid="1027" duration="280" />
   <frame tileid="1028" duration="280" />
   <frame tileid="1029" duration="280" />
   <frame tileid="1030" duration="280" />
  </animation>
 </tile>
 <tile id="1031">
  <animation>
   <frame tileid="1031" duration="280" />
   <frame tileid="1032" duration="280" />
   <frame tileid="1033" duration="280" />
   <frame tileid="1034" duration="280" />
  </animation>
 </tile>
 <tile id="1035">
  <animation>
   <frame tileid="1035" duration="280" />
   <frame tileid="1036" duration="280" />
   <frame tileid="1037" duration="280" />
   <frame tileid="1038" duration="280" />
  </animation>
 </tile>
 <tile id="1039">
  <animation>
   <frame tileid="1039" duration="280" />
   <frame tileid="1040" duration="280" />
   <frame tileid="1041" duration="280" />
   <frame tileid="1042" duration="280" />
  </animation>
 </tile>
 <tile id="1043">
  <animation>
   <frame tileid="1043" duration="280" />
   <frame tileid="1044" duration="280" />
   <frame tileid="1045" duration="280" />
   <frame tileid="1046" duration="280" />
  </animation>
 </tile>
 <tile id="1047">
  <animation>
   <frame tileid="1047" duration="280" />
   <frame tileid="1048" duration="280" />
   <frame tileid="1049" duration="280" />
   <frame tileid="1050" duration="280" />
  </animation>
 </tile>
 <tile id="1051">
  <animation>
   <frame tileid="1051" duration="280" />
   <frame tileid="1052" duration="280" />
   <frame tileid="1053" duration="280" />
   <frame tileid="1054" duration="280" />
  </animation>
 </tile>
 <tile id="1055">
  <animation>
   <frame tileid="1055" duration="280" />
   <frame tileid="1056" duration="280" />
   <frame tileid="1057" duration="280" />
   <frame tileid="1058" duration="280" />
  </animation>
 </tile>
 <tile id="1059">
  <animation>
   <frame tileid="1059" duration="280" />
   <frame tileid="1060" duration="280" />
   <frame tileid="1061" duration="280" />
   <frame tileid="1062" duration="280" />
  </animation>
 </tile>
 <tile id="1063">
  <animation>
   <frame tileid="1063" duration="280" />
   <frame tileid="1064" duration="280" />
   <frame tileid="1065" duration="280" />
   <frame tileid="1066" duration="280" />
  </animation>
 </tile>
 <tile id="1067">
  <animation>
   <frame tileid="1067" duration="280" />
   <frame tileid="1068" duration="280" />
   <frame tileid="1069" duration="280" />
   <frame tileid="1070" duration="280" />
  </animation>
 </tile>
 <tile id="1083">
  <animation>
   <frame tileid="1083" duration="280" />
   <frame tileid="1084" duration="280" />
   <frame tileid="1085" duration="280" />
   <frame tileid="1086" duration="280" />
  </animation>
 </tile>
 <tile id="1087">
  <animation>
   <frame tileid="1087" duration="280" />
   <frame tileid="1088" duration="280" />
   <frame tileid="1089" duration="280" />
   <frame tileid="1090" duration="280" />
  </animation>
 </tile>
 <tile id="1091">
  <animation>
   <frame tileid="1091" duration="280" />
   <frame tileid="1092" duration="280" />
   <frame tileid="1093" duration="280" />
   <frame tileid="1094" duration="280" />
  </animation>
 </tile>
 <tile id="1095">
  <animation>
   <frame tileid="1095" duration="280" />
   <frame tileid="1096" duration="280" />
   <frame tileid="1097" duration="280" />
   <frame tileid="1098" duration="280" />
  </animation>
 </tile>
 <tile id="1099">
  <animation>
   <frame tileid="1099" duration="280" />
   <frame tileid="1100" duration="280" />
   <frame tileid="1101" duration="280" />
   <frame tileid="1102" duration="280" />
  </animation>
 </tile>
 <tile id="1103">
  <animation>
   <frame tileid="1103" duration="280" />
   <frame tileid="1104" duration="280" />
   <frame tileid="1105" duration="280" />
   <frame tileid="1106" duration="280" />
  </animation>
 </tile>
</tileset>
