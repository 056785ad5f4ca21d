<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="scaffold" tilewidth="16" tileheight="16" tilecount="1376" columns="32">
 <image source="scaffold.png" width="512" height="688" />
 <tile id="634">
  <animation>
   <frame tileid="626" duration="150" />
   <frame tileid="627" duration="150" />
   <frame tileid="628" duration="150" />
   <frame tileid="629" duration="150" />
   <frame tileid="630" duration="150" />
   <frame tileid="631" duration="150" />
   <frame tileid="632" duration="150" />
   <frame tileid="633" duration="150" />
  </animation>
 </tile>
 <tile id="643">
  <animation>
   <frame tileid="635" duration="150" />
   <frame tileid="636" duration="150" />
   <frame tileid="637" duration="150" />
   <frame tileid="638" duration="150" />
   <frame tileid="639" duration="150" />
   <frame tileid="640" duration="150" />
   <frame tileid="641" duration="150" />
   <frame tileid="642" duration="150" />
  </animation>
 </tile>
 <tile id="656">
  <animation>
   <frame tileid="648" duration="150" />
   <frame tileid="649" duration="150" />
   <frame tileid="650" duration="150" />
   <frame tileid="651" duration="150" />
   <frame tileid="652" duration="150" />
   <frame tileid="653" duration="150" />
   <frame tileid="654" duration="150" />
   <frame tileid="655" duration="150" />
  </animation>
 </tile>
 <tile id="665">
  <animation>
   <frame tileid="657" duration="150" />
   <frame tileid="658" duration="150" />
   <frame tileid="659" duration="150" />
   <frame tileid="660" duration="150" />
   <frame tileid="661" duration="150" />
   <frame tileid="662" duration="150" />
   <frame tileid="663" duration="150" />
   <frame tileid="664" duration="150" />
  </animation>
 </tile>
 <tile id="700">
  <animation>
   <frame tileid="697" duration="150" />
   <frame tileid="698" duration="450" />
   <frame tileid="697" duration="150" />
   <frame tileid="699" duration="450" />
  </animation>
 </tile>
 <tile id="704">
  <animation>
   <frame tileid="701" duration="150" />
   <frame tileid="702" duration="450" />
   <frame tileid="701" duration="150" />
   <frame tileid="703" duration="450" />
  </animation>
 </tile>
 <tile id="708">
  <animation>
   <frame tileid="705" duration="150" />
   <frame tileid="706" duration="150" />
   <frame tileid="705" duration="150" />
   <frame tileid="707" duration="150" />
   <frame tileid="705" duration="150" />
   <frame tileid="706" duration="150" />
   <frame tileid="705" duration="150" />
   <frame tileid="707" duration="150" />
  </animation>
 </tile>
 <tile id="718">
  <animation>
   <frame tileid="715" duration="150" />
   <frame tileid="716" duration="450" />
   <frame tileid="715" duration="150" />
   <frame tileid="717" duration="450" />
  </animation>
 </tile>
 <tile id="722">
  <animation>
   <frame tileid="719" duration="150" />
   <frame tileid="720" duration="450" />
   <frame tileid="719" duration="150" />
   <frame tileid="721" duration="450" />
  </animation>
 </tile>
 <tile id="726">
  <animation>
   <frame tileid="723" duration="150" />
   <frame tileid="724" duration="600" />
   <frame tileid="725" duration="450" />
  </animation>
 </tile>
 <tile id="729">
  <animation>
   <frame tileid="727" duration="150" />
   <frame tileid="728" duration="150" />
   <frame tileid="724" duration="150" />
   <frame tileid="728" duration="150" />
   <frame tileid="724" duration="600" />
  </animation>
 </tile>
 <tile id="733">
  <animation>
   <frame tileid="730" duration="150" />
   <frame tileid="731" duration="150" />
   <frame tileid="730" duration="150" />
   <frame tileid="732" duration="150" />
   <frame tileid="730" duration="150" />
   <frame tileid="731" duration="150" />
   <frame tileid="730" duration="150" />
   <frame tileid="732" duration="150" />
  </animation>
 </tile>
 <tile id="737">
  <animation>
   <frame tileid="734" duration="150" />
   <frame tileid="735" duration="150" />
   <frame tileid="736" duration="150" />
   <frame tileid="735" duration="150" />
   <frame tileid="734" duration="150" />
   <frame tileid="735" duration="150" />
   <frame tileid="736" duration="150" />
   <frame tileid="735" duration="150" />
  </animation>
 </tile>
 <tile id="745">
  <animation>
   <frame tileid="742" duration="150" />
   <frame tileid="743" duration="450" />
   <frame tileid="742" duration="150" />
   <frame tileid="744" duration="450" />
  </animation>
 </tile>
 <tile id="749">
  <animation>
   <frame tileid="746" duration="150" />
   <frame tileid="747" duration="450" />
   <frame tileid="746" duration="150" />
   <frame tileid="748" duration="450" />
  </animation>
 </tile>
 <tile id="753">
  <animation>
   <frame tileid="750" duration="150" />
   <frame tileid="751" duration="450" />
   <frame tileid="750" duration="150" />
   <frame tileid="752" duration="450" />
  </animation>
 </tile>
 <tile id="757">
  <animation>
   <frame tileid="754" duration="150" />
   <frame tileid="755" duration="450" />
   <frame tileid="754" duration="150" />
   <frame tileid="756" duration="450" />
  </animation>
 </tile>
 <tile id="763">
  <animation>
   <frame tileid="758" duration="150" />
   <frame tileid="759" duration="150" />
   <frame tileid="760" duration="150" />
   <frame tileid="759" duration="150" />
   <frame tileid="761" duration="150" />
   <frame tileid="762" duration="450" />
  </animation>
 </tile>
 <tile id="769">
  <animation>
   <frame tileid="764" duration="150" />
   <frame tileid="765" duration="150" />
   <frame tileid="766" duration="150" />
   <frame tileid="765" duration="150" />
   <frame tileid="767" duration="150" />
   <frame tileid="768" duration="450" />
  </animation>
 </tile>
 <tile id="774">
  <animation>
   <frame tileid="771" duration="150" />
   <frame tileid="772" duration="150" />
   <frame tileid="771" duration="150" />
   <frame tileid="773" duration="150" />
   <frame tileid="771" duration="150" />
   <frame tileid="772" duration="150" />
   <frame tileid="771" duration="150" />
   <frame tileid="773" duration="150" />
  </animation>
 </tile>
 <tile id="878">
  <animation>
   <frame tileid="876" duration="150" />
   <frame tileid="877" duration="300" />
   <frame tileid="876" duration="300" />
   <frame tileid="877" duration="300" />
   <frame tileid="876" duration="150" />
  </animation>
 </tile>
 <tile id="881">
  <animation>
   <frame tileid="879" duration="150" />
   <frame tileid="880" duration="300" />
   <frame tileid="879" duration="300" />
   <frame tileid="880" duration="300" />
   <frame tileid="879" duration="150" />
  </animation>
 </tile>
 <tile id="897">
  <animation>
   <frame tileid="895" duration="150" />
   <frame tileid="896" duration="300" />
   <frame tileid="895" duration="300" />
   <frame tileid="896" duration="300" />
   <frame tileid="895" duration="150" />
  </animation>
 </tile>
 <tile id="900">
  <animation>
   <frame tileid="898" duration="150" />
   <frame tileid="899" duration="300" />
   <frame tileid="898" duration="300" />
   <frame tileid="899" duration="300" />
   <frame tileid="898" duration="150" />
  </animation>
 </tile>
 <tile id="905">
  <animation>
   <frame tileid="902" duration="750" />
   <frame tileid="903" duration="150" />
   <frame tileid="904" duration="150" />
   <frame tileid="902" duration="150" />
  </animation>
 </tile>
 <tile id="911">
  <animation>
   <frame tileid="906" duration="150" />
   <frame tileid="907" duration="150" />
   <frame tileid="908" duration="150" />
   <frame tileid="907" duration="150" />
   <frame tileid="906" duration="150" />
   <frame tileid="909" duration="150" />
   <frame tileid="910" duration="150" />
   <frame tileid="909" duration="150" />
  </animation>
 </tile>
 <tile id="924">
  <animation>
   <frame tileid="922" duration="150" />
   <frame tileid="923" duration="300" />
   <frame tileid="922" duration="300" />
   <frame tileid="923" duration="300" />
   <frame tileid="922" duration="150" />
  </animation>
 </tile>
 <tile id="927">
  <animation>
   <frame tileid="925" duration="150" />
   <frame tileid="926" duration="300" />
   <frame tileid="925" duration="300" />
   <frame tileid="926" duration="300" />
   <frame tileid="925" duration="150" />
  </animation>
 </tile>
 <tile id="930">
  <animation>
   <frame tileid="928" duration="150" />
   <frame tileid="929" duration="300" />
   <frame tileid="928" duration="300" />
   <frame tileid="929" duration="300" />
   <frame tileid="928" duration="150" />
  </animation>
 </tile>
 <tile id="936">
  <animation>
   <frame tileid="933" duration="150" />
   <frame tileid="934" duration="450" />
   <frame tileid="933" duration="150" />
   <frame tileid="935" duration="450" />
  </animation>
 </tile>
 <tile id="952">
  <animation>
   <frame tileid="950" duration="150" />
   <frame tileid="951" duration="300" />
   <frame tileid="950" duration="300" />
   <frame tileid="951" duration="300" />
   <frame tileid="950" duration="150" />
  </animation>
 </tile>
 <tile id="955">
  <animation>
   <frame tileid="953" duration="150" />
   <frame tileid="954" duration="300" />
   <frame tileid="953" duration="300" />
   <frame tileid="954" duration="300" />
   <frame tileid="953" duration="150" />
  </animation>
 </tile>
 <tile id="982">
  <animation>
   <frame tileid="974" duration="150" />
   <frame tileid="975" duration="150" />
   <frame tileid="976" duration="150" />
   <frame tileid="977" duration="150" />
   <frame tileid="978" duration="150" />
   <frame tileid="979" duration="150" />
   <frame tileid="980" duration="150" />
   <frame tileid="981" duration="150" />
  </animation>
 </tile>
 <tile id="991">
  <animation>
   <frame tileid="983" duration="150" />
   <frame tileid="984" duration="150" />
   <frame tileid="985" duration="150" />
   <frame tileid="986" duration="150" />
   <frame tileid="987" duration="150" />
   <frame tileid="988" duration="150" />
   <frame tileid="989" duration="150" />
   <frame tileid="990" duration="150" />
  </animation>
 </tile>
 <tile id="995">
  <animation>
   <frame tileid="992" duration="150" />
   <frame tileid="993" duration="150" />
   <frame tileid="724" duration="750" />
   <frame tileid="994" duration="150" />
  </animation>
 </tile>
 <tile id="1017">
  <animation>
   <frame tileid="1009" duration="150" />
   <frame tileid="1010" duration="150" />
   <frame tileid="1011" duration="150" />
   <frame tileid="1012" duration="150" />
   <frame tileid="1013" duration="150" />
   <frame tileid="1014" duration="150" />
   <frame tileid="1015" duration="150" />
   <frame tileid="1016" duration="150" />
  </animation>
 </tile>
 <tile id="1026">
  <animation>
   <frame tileid="1018" duration="150" />
   <frame tileid="1019" duration="150" />
   <frame tileid="1020" duration="150" />
   <frame tileid="1021" duration="150" />
   <frame tileid="1022" duration="150" />
   <frame tileid="1023" duration="150" />
   <frame tileid="1024" duration="150" />
   <frame tileid="1025" duration="150" />
  </animation>
 </tile>
 <tile id="1035">
  <animation>
   <frame tileid="1027" duration="150" />
   <frame tileid="1028" duration="150" />
   <frame tileid="1029" duration="150" />
   <frame tileid="1030" duration="150" />
   <frame tileid="1031" duration="150" />
   <frame tileid="1032" duration="150" />
   <frame tileid="1033" duration="150" />
   <frame tileid="1034" duration="150" />
  </animation>
 </tile>
 <tile id="1053">
  <animation>
   <frame tileid="1051" duration="300" />
   <frame tileid="1052" duration="300" />
   <frame tileid="1051" duration="300" />
   <frame tileid="1052" duration="300" />
  </animation>
 </tile>
 <tile id="1056">
  <animation>
   <frame tileid="1054" duration="300" />
   <frame tileid="1055" duration="300" />
   <frame tileid="1054" duration="300" />
   <frame tileid="1055" duration="300" />
  </animation>
 </tile>
 <tile id="1059">
  <animation>
   <frame tileid="1057" duration="300" />
   <frame tileid="1058" duration="300" />
   <frame tileid="1057" duration="300" />
   <frame tileid="1058" duration="300" />
  </animation>
 </tile>
 <tile id="1061">
  <animation>
   <frame tileid="1060" duration="300" />
   <frame tileid="724" duration="150" />
   <frame tileid="1060" duration="150" />
   <frame tileid="724" duration="150" />
   <frame tileid="1060" duration="450" />
  </animation>
 </tile>
 <tile id="1069">
  <animation>
   <frame tileid="1067" duration="150" />
   <frame tileid="1068" duration="300" />
   <frame tileid="1067" duration="300" />
   <frame tileid="1068" duration="300" />
   <frame tileid="1067" duration="150" />
  </animation>
 </tile>
 <tile id="1072">
  <animation>
   <frame tileid="1070" duration="150" />
   <frame tileid="1071" duration="300" />
   <frame tileid="1070" duration="300" />
   <frame tileid="1071" duration="300" />
   <frame tileid="1070" duration="150" />
  </animation>
 </tile>
 <tile id="1075">
  <animation>
   <frame tileid="1073" duration="150" />
   <frame tileid="1074" duration="300" />
   <frame tileid="1073" duration="300" />
   <frame tileid="1074" duration="300" />
   <frame tileid="1073" duration="150" />
  </animation>
 </tile>
 <tile id="1090">
  <animation>
   <frame tileid="1088" duration="300" />
   <frame tileid="1089" duration="300" />
   <frame tileid="1088" duration="300" />
   <frame tileid="1089" duration="300" />
  </animation>
 </tile>
 <tile id="1093">
  <animation>
   <frame tileid="1091" duration="300" />
   <frame tileid="1092" duration="300" />
   <frame tileid="1091" duration="300" />
   <frame tileid="1092" duration="300" />
  </animation>
 </tile>
 <tile id="1096">
  <animation>
   <frame tileid="1094" duration="300" />
   <frame tileid="1095" duration="300" />
   <frame tileid="1094" duration="300" />
   <frame tileid="1095" duration="300" />
  </animation>
 </tile>
 <tile id="1105">
  <animation>
   <frame tileid="1103" duration="300" />
   <frame tileid="1104" duration="150" />
   <frame tileid="1103" duration="150" />
   <frame tileid="1104" duration="150" />
   <frame tileid="1103" duration="450" />
  </animation>
 </tile>
 <tile id="1108">
  <animation>
   <frame tileid="1106" duration="300" />
   <frame tileid="1107" duration="150" />
   <frame tileid="1106" duration="150" />
   <frame tileid="1107" duration="150" />
   <frame tileid="1106" duration="450" />
  </animation>
 </tile>
 <tile id="1116">
  <animation>
   <frame tileid="1110" duration="300" />
   <frame tileid="1111" duration="150" />
   <frame tileid="1112" duration="150" />
   <frame tileid="1113" duration="150" />
   <frame tileid="1114" duration="150" />
   <frame tileid="1115" duration="150" />
   <frame tileid="1110" duration="150" />
  </animation>
 </tile>
 <tile id="1122">
  <animation>
   <frame tileid="1117" duration="150" />
   <frame tileid="1118" duration="150" />
   <frame tileid="1119" duration="150" />
   <frame tileid="1120" duration="150" />
   <frame tileid="1121" duration="600" />
  </animation>
 </tile>
 <tile id="1126">
  <animation>
   <frame tileid="1124" duration="150" />
   <frame tileid="1125" duration="300" />
   <frame tileid="1124" duration="300" />
   <frame tileid="1125" duration="300" />
   <frame tileid="1124" duration="150" />
  </animation>
 </tile>
 <tile id="1129">
  <animation>
   <frame tileid="1127" duration="150" />
   <frame tileid="1128" duration="300" />
   <frame tileid="1127" duration="300" />
   <frame tileid="1128" duration="300" />
   <frame tileid="1127" duration="150" />
  </animation>
 </tile>
 <tile id="1132">
  <animation>
   <frame tileid="1130" duration="150" />
   <frame tileid="1131" duration="300" />
   <frame tileid="1130" duration="300" />
   <frame tileid="1131" duration="300" />
   <frame tileid="1130" duration="150" />
  </animation>
 </tile>
 <tile id="1148">
  <animation>
   <frame tileid="1146" duration="300" />
   <frame tileid="1147" duration="300" />
   <frame tileid="1146" duration="300" />
   <frame tileid="1147" duration="300" />
  </animation>
 </tile>
 <tile id="1151">
  <animation>
   <frame tileid="1149" duration="300" />
   <frame tileid="1150" duration="300" />
   <frame tileid="1149" duration="300" />
   <frame tileid="1150" duration="300" />
  </animation>
 </tile>
 <tile id="1173">
  <animation>
   <frame tileid="1169" duration="750" />
   <frame tileid="1170" duration="150" />
   <frame tileid="1171" duration="150" />
   <frame tileid="1172" duration="150" />
  </animation>
 </tile>
 <tile id="1180">
  <animation>
   <frame tileid="1178" duration="150" />
   <frame tileid="1179" duration="300" />
   <frame tileid="1178" duration="300" />
   <frame tileid="1179" duration="300" />
   <frame tileid="1178" duration="150" />
  </animation>
 </tile>
 <tile id="1183">
  <animation>
   <frame tileid="1181" duration="150" />
   <frame tileid="1182" duration="300" />
   <frame tileid="1181" duration="300" />
   <frame tileid="1182" duration="300" />
   <frame tileid="1181" duration="150" />
  </animation>
 </tile>
 <wangsets />
</tileset>
