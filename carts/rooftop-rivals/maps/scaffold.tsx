<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="scaffold" tilewidth="16" tileheight="16" tilecount="1408" columns="32">
 <image source="scaffold.png" width="512" height="704" />
 <tile id="649">
  <animation>
   <frame tileid="641" duration="150" />
   <frame tileid="642" duration="150" />
   <frame tileid="643" duration="150" />
   <frame tileid="644" duration="150" />
   <frame tileid="645" duration="150" />
   <frame tileid="646" duration="150" />
   <frame tileid="647" duration="150" />
   <frame tileid="648" duration="150" />
  </animation>
 </tile>
 <tile id="658">
  <animation>
   <frame tileid="650" duration="150" />
   <frame tileid="651" duration="150" />
   <frame tileid="652" duration="150" />
   <frame tileid="653" duration="150" />
   <frame tileid="654" duration="150" />
   <frame tileid="655" duration="150" />
   <frame tileid="656" duration="150" />
   <frame tileid="657" duration="150" />
  </animation>
 </tile>
 <tile id="671">
  <animation>
   <frame tileid="663" duration="150" />
   <frame tileid="664" duration="150" />
   <frame tileid="665" duration="150" />
   <frame tileid="666" duration="150" />
   <frame tileid="667" duration="150" />
   <frame tileid="668" duration="150" />
   <frame tileid="669" duration="150" />
   <frame tileid="670" duration="150" />
  </animation>
 </tile>
 <tile id="680">
  <animation>
   <frame tileid="672" duration="150" />
   <frame tileid="673" duration="150" />
   <frame tileid="674" duration="150" />
   <frame tileid="675" duration="150" />
   <frame tileid="676" duration="150" />
   <frame tileid="677" duration="150" />
   <frame tileid="678" duration="150" />
   <frame tileid="679" duration="150" />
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
   <frame tileid="724" duration="450" />
   <frame tileid="723" duration="150" />
   <frame tileid="725" duration="450" />
  </animation>
 </tile>
 <tile id="741">
  <animation>
   <frame tileid="738" duration="150" />
   <frame tileid="739" duration="150" />
   <frame tileid="738" duration="150" />
   <frame tileid="740" duration="150" />
   <frame tileid="738" duration="150" />
   <frame tileid="739" duration="150" />
   <frame tileid="738" duration="150" />
   <frame tileid="740" duration="150" />
  </animation>
 </tile>
 <tile id="746">
  <animation>
   <frame tileid="742" duration="150" />
   <frame tileid="743" duration="150" />
   <frame tileid="744" duration="150" />
   <frame tileid="745" duration="150" />
   <frame tileid="742" duration="150" />
   <frame tileid="743" duration="150" />
   <frame tileid="744" duration="150" />
   <frame tileid="745" duration="150" />
  </animation>
 </tile>
 <tile id="750">
  <animation>
   <frame tileid="747" duration="150" />
   <frame tileid="748" duration="150" />
   <frame tileid="749" duration="150" />
   <frame tileid="748" duration="150" />
   <frame tileid="747" duration="150" />
   <frame tileid="748" duration="150" />
   <frame tileid="749" duration="150" />
   <frame tileid="748" duration="150" />
  </animation>
 </tile>
 <tile id="754">
  <animation>
   <frame tileid="751" duration="150" />
   <frame tileid="752" duration="450" />
   <frame tileid="751" duration="150" />
   <frame tileid="753" duration="450" />
  </animation>
 </tile>
 <tile id="758">
  <animation>
   <frame tileid="755" duration="150" />
   <frame tileid="756" duration="450" />
   <frame tileid="755" duration="150" />
   <frame tileid="757" duration="450" />
  </animation>
 </tile>
 <tile id="762">
  <animation>
   <frame tileid="759" duration="150" />
   <frame tileid="760" duration="600" />
   <frame tileid="761" duration="450" />
  </animation>
 </tile>
 <tile id="765">
  <animation>
   <frame tileid="763" duration="150" />
   <frame tileid="764" duration="150" />
   <frame tileid="760" duration="150" />
   <frame tileid="764" duration="150" />
   <frame tileid="760" duration="600" />
  </animation>
 </tile>
 <tile id="772">
  <animation>
   <frame tileid="769" duration="150" />
   <frame tileid="770" duration="150" />
   <frame tileid="769" duration="150" />
   <frame tileid="771" duration="150" />
   <frame tileid="769" duration="150" />
   <frame tileid="770" duration="150" />
   <frame tileid="769" duration="150" />
   <frame tileid="771" duration="150" />
  </animation>
 </tile>
 <tile id="775">
  <animation>
   <frame tileid="773" duration="150" />
   <frame tileid="760" duration="150" />
   <frame tileid="773" duration="150" />
   <frame tileid="774" duration="150" />
   <frame tileid="773" duration="150" />
   <frame tileid="760" duration="150" />
   <frame tileid="773" duration="150" />
   <frame tileid="774" duration="150" />
  </animation>
 </tile>
 <tile id="779">
  <animation>
   <frame tileid="776" duration="150" />
   <frame tileid="777" duration="450" />
   <frame tileid="776" duration="150" />
   <frame tileid="778" duration="450" />
  </animation>
 </tile>
 <tile id="783">
  <animation>
   <frame tileid="780" duration="150" />
   <frame tileid="781" duration="450" />
   <frame tileid="780" duration="150" />
   <frame tileid="782" duration="450" />
  </animation>
 </tile>
 <tile id="787">
  <animation>
   <frame tileid="784" duration="150" />
   <frame tileid="785" duration="450" />
   <frame tileid="784" duration="150" />
   <frame tileid="786" duration="450" />
  </animation>
 </tile>
 <tile id="791">
  <animation>
   <frame tileid="788" duration="150" />
   <frame tileid="789" duration="450" />
   <frame tileid="788" duration="150" />
   <frame tileid="790" duration="450" />
  </animation>
 </tile>
 <tile id="797">
  <animation>
   <frame tileid="792" duration="150" />
   <frame tileid="793" duration="150" />
   <frame tileid="794" duration="150" />
   <frame tileid="793" duration="150" />
   <frame tileid="795" duration="150" />
   <frame tileid="796" duration="450" />
  </animation>
 </tile>
 <tile id="803">
  <animation>
   <frame tileid="798" duration="150" />
   <frame tileid="799" duration="150" />
   <frame tileid="800" duration="150" />
   <frame tileid="799" duration="150" />
   <frame tileid="801" duration="150" />
   <frame tileid="802" duration="450" />
  </animation>
 </tile>
 <tile id="808">
  <animation>
   <frame tileid="805" duration="150" />
   <frame tileid="806" duration="150" />
   <frame tileid="805" duration="150" />
   <frame tileid="807" duration="150" />
   <frame tileid="805" duration="150" />
   <frame tileid="806" duration="150" />
   <frame tileid="805" duration="150" />
   <frame tileid="807" duration="150" />
  </animation>
 </tile>
 <tile id="910">
  <animation>
   <frame tileid="908" duration="150" />
   <frame tileid="909" duration="300" />
   <frame tileid="908" duration="300" />
   <frame tileid="909" duration="300" />
   <frame tileid="908" duration="150" />
  </animation>
 </tile>
 <tile id="913">
  <animation>
   <frame tileid="911" duration="150" />
   <frame tileid="912" duration="300" />
   <frame tileid="911" duration="300" />
   <frame tileid="912" duration="300" />
   <frame tileid="911" duration="150" />
  </animation>
 </tile>
 <tile id="929">
  <animation>
   <frame tileid="927" duration="150" />
   <frame tileid="928" duration="300" />
   <frame tileid="927" duration="300" />
   <frame tileid="928" duration="300" />
   <frame tileid="927" duration="150" />
  </animation>
 </tile>
 <tile id="932">
  <animation>
   <frame tileid="930" duration="150" />
   <frame tileid="931" duration="300" />
   <frame tileid="930" duration="300" />
   <frame tileid="931" duration="300" />
   <frame tileid="930" duration="150" />
  </animation>
 </tile>
 <tile id="937">
  <animation>
   <frame tileid="934" duration="750" />
   <frame tileid="935" duration="150" />
   <frame tileid="936" duration="150" />
   <frame tileid="934" duration="150" />
  </animation>
 </tile>
 <tile id="943">
  <animation>
   <frame tileid="938" duration="150" />
   <frame tileid="939" duration="150" />
   <frame tileid="940" duration="150" />
   <frame tileid="939" duration="150" />
   <frame tileid="938" duration="150" />
   <frame tileid="941" duration="150" />
   <frame tileid="942" duration="150" />
   <frame tileid="941" duration="150" />
  </animation>
 </tile>
 <tile id="956">
  <animation>
   <frame tileid="954" duration="150" />
   <frame tileid="955" duration="300" />
   <frame tileid="954" duration="300" />
   <frame tileid="955" duration="300" />
   <frame tileid="954" duration="150" />
  </animation>
 </tile>
 <tile id="959">
  <animation>
   <frame tileid="957" duration="150" />
   <frame tileid="958" duration="300" />
   <frame tileid="957" duration="300" />
   <frame tileid="958" duration="300" />
   <frame tileid="957" duration="150" />
  </animation>
 </tile>
 <tile id="962">
  <animation>
   <frame tileid="960" duration="150" />
   <frame tileid="961" duration="300" />
   <frame tileid="960" duration="300" />
   <frame tileid="961" duration="300" />
   <frame tileid="960" duration="150" />
  </animation>
 </tile>
 <tile id="968">
  <animation>
   <frame tileid="965" duration="150" />
   <frame tileid="966" duration="450" />
   <frame tileid="965" duration="150" />
   <frame tileid="967" duration="450" />
  </animation>
 </tile>
 <tile id="984">
  <animation>
   <frame tileid="982" duration="150" />
   <frame tileid="983" duration="300" />
   <frame tileid="982" duration="300" />
   <frame tileid="983" duration="300" />
   <frame tileid="982" duration="150" />
  </animation>
 </tile>
 <tile id="987">
  <animation>
   <frame tileid="985" duration="150" />
   <frame tileid="986" duration="300" />
   <frame tileid="985" duration="300" />
   <frame tileid="986" duration="300" />
   <frame tileid="985" duration="150" />
  </animation>
 </tile>
 <tile id="1014">
  <animation>
   <frame tileid="1006" duration="150" />
   <frame tileid="1007" duration="150" />
   <frame tileid="1008" duration="150" />
   <frame tileid="1009" duration="150" />
   <frame tileid="1010" duration="150" />
   <frame tileid="1011" duration="150" />
   <frame tileid="1012" duration="150" />
   <frame tileid="1013" duration="150" />
  </animation>
 </tile>
 <tile id="1023">
  <animation>
   <frame tileid="1015" duration="150" />
   <frame tileid="1016" duration="150" />
   <frame tileid="1017" duration="150" />
   <frame tileid="1018" duration="150" />
   <frame tileid="1019" duration="150" />
   <frame tileid="1020" duration="150" />
   <frame tileid="1021" duration="150" />
   <frame tileid="1022" duration="150" />
  </animation>
 </tile>
 <tile id="1027">
  <animation>
   <frame tileid="1024" duration="150" />
   <frame tileid="1025" duration="150" />
   <frame tileid="760" duration="750" />
   <frame tileid="1026" duration="150" />
  </animation>
 </tile>
 <tile id="1049">
  <animation>
   <frame tileid="1041" duration="150" />
   <frame tileid="1042" duration="150" />
   <frame tileid="1043" duration="150" />
   <frame tileid="1044" duration="150" />
   <frame tileid="1045" duration="150" />
   <frame tileid="1046" duration="150" />
   <frame tileid="1047" duration="150" />
   <frame tileid="1048" duration="150" />
  </animation>
 </tile>
 <tile id="1058">
  <animation>
   <frame tileid="1050" duration="150" />
   <frame tileid="1051" duration="150" />
   <frame tileid="1052" duration="150" />
   <frame tileid="1053" duration="150" />
   <frame tileid="1054" duration="150" />
   <frame tileid="1055" duration="150" />
   <frame tileid="1056" duration="150" />
   <frame tileid="1057" duration="150" />
  </animation>
 </tile>
 <tile id="1067">
  <animation>
   <frame tileid="1059" duration="150" />
   <frame tileid="1060" duration="150" />
   <frame tileid="1061" duration="150" />
   <frame tileid="1062" duration="150" />
   <frame tileid="1063" duration="150" />
   <frame tileid="1064" duration="150" />
   <frame tileid="1065" duration="150" />
   <frame tileid="1066" duration="150" />
  </animation>
 </tile>
 <tile id="1085">
  <animation>
   <frame tileid="1083" duration="300" />
   <frame tileid="1084" duration="300" />
   <frame tileid="1083" duration="300" />
   <frame tileid="1084" duration="300" />
  </animation>
 </tile>
 <tile id="1088">
  <animation>
   <frame tileid="1086" duration="300" />
   <frame tileid="1087" duration="300" />
   <frame tileid="1086" duration="300" />
   <frame tileid="1087" duration="300" />
  </animation>
 </tile>
 <tile id="1091">
  <animation>
   <frame tileid="1089" duration="300" />
   <frame tileid="1090" duration="300" />
   <frame tileid="1089" duration="300" />
   <frame tileid="1090" duration="300" />
  </animation>
 </tile>
 <tile id="1093">
  <animation>
   <frame tileid="1092" duration="300" />
   <frame tileid="760" duration="150" />
   <frame tileid="1092" duration="150" />
   <frame tileid="760" duration="150" />
   <frame tileid="1092" duration="450" />
  </animation>
 </tile>
 <tile id="1101">
  <animation>
   <frame tileid="1099" duration="150" />
   <frame tileid="1100" duration="300" />
   <frame tileid="1099" duration="300" />
   <frame tileid="1100" duration="300" />
   <frame tileid="1099" duration="150" />
  </animation>
 </tile>
 <tile id="1104">
  <animation>
   <frame tileid="1102" duration="150" />
   <frame tileid="1103" duration="300" />
   <frame tileid="1102" duration="300" />
   <frame tileid="1103" duration="300" />
   <frame tileid="1102" duration="150" />
  </animation>
 </tile>
 <tile id="1107">
  <animation>
   <frame tileid="1105" duration="150" />
   <frame tileid="1106" duration="300" />
   <frame tileid="1105" duration="300" />
   <frame tileid="1106" duration="300" />
   <frame tileid="1105" duration="150" />
  </animation>
 </tile>
 <tile id="1122">
  <animation>
   <frame tileid="1120" duration="300" />
   <frame tileid="1121" duration="300" />
   <frame tileid="1120" duration="300" />
   <frame tileid="1121" duration="300" />
  </animation>
 </tile>
 <tile id="1125">
  <animation>
   <frame tileid="1123" duration="300" />
   <frame tileid="1124" duration="300" />
   <frame tileid="1123" duration="300" />
   <frame tileid="1124" duration="300" />
  </animation>
 </tile>
 <tile id="1128">
  <animation>
   <frame tileid="1126" duration="300" />
   <frame tileid="1127" duration="300" />
   <frame tileid="1126" duration="300" />
   <frame tileid="1127" duration="300" />
  </animation>
 </tile>
 <tile id="1137">
  <animation>
   <frame tileid="1135" duration="300" />
   <frame tileid="1136" duration="150" />
   <frame tileid="1135" duration="150" />
   <frame tileid="1136" duration="150" />
   <frame tileid="1135" duration="450" />
  </animation>
 </tile>
 <tile id="1140">
  <animation>
   <frame tileid="1138" duration="300" />
   <frame tileid="1139" duration="150" />
   <frame tileid="1138" duration="150" />
   <frame tileid="1139" duration="150" />
   <frame tileid="1138" duration="450" />
  </animation>
 </tile>
 <tile id="1148">
  <animation>
   <frame tileid="1142" duration="300" />
   <frame tileid="1143" duration="150" />
   <frame tileid="1144" duration="150" />
   <frame tileid="1145" duration="150" />
   <frame tileid="1146" duration="150" />
   <frame tileid="1147" duration="150" />
   <frame tileid="1142" duration="150" />
  </animation>
 </tile>
 <tile id="1154">
  <animation>
   <frame tileid="1149" duration="150" />
   <frame tileid="1150" duration="150" />
   <frame tileid="1151" duration="150" />
   <frame tileid="1152" duration="150" />
   <frame tileid="1153" duration="600" />
  </animation>
 </tile>
 <tile id="1158">
  <animation>
   <frame tileid="1156" duration="150" />
   <frame tileid="1157" duration="300" />
   <frame tileid="1156" duration="300" />
   <frame tileid="1157" duration="300" />
   <frame tileid="1156" duration="150" />
  </animation>
 </tile>
 <tile id="1161">
  <animation>
   <frame tileid="1159" duration="150" />
   <frame tileid="1160" duration="300" />
   <frame tileid="1159" duration="300" />
   <frame tileid="1160" duration="300" />
   <frame tileid="1159" duration="150" />
  </animation>
 </tile>
 <tile id="1164">
  <animation>
   <frame tileid="1162" duration="150" />
   <frame tileid="1163" duration="300" />
   <frame tileid="1162" duration="300" />
   <frame tileid="1163" duration="300" />
   <frame tileid="1162" duration="150" />
  </animation>
 </tile>
 <tile id="1180">
  <animation>
   <frame tileid="1178" duration="300" />
   <frame tileid="1179" duration="300" />
   <frame tileid="1178" duration="300" />
   <frame tileid="1179" duration="300" />
  </animation>
 </tile>
 <tile id="1183">
  <animation>
   <frame tileid="1181" duration="300" />
   <frame tileid="1182" duration="300" />
   <frame tileid="1181" duration="300" />
   <frame tileid="1182" duration="300" />
  </animation>
 </tile>
 <tile id="1205">
  <animation>
   <frame tileid="1201" duration="750" />
   <frame tileid="1202" duration="150" />
   <frame tileid="1203" duration="150" />
   <frame tileid="1204" duration="150" />
  </animation>
 </tile>
 <tile id="1212">
  <animation>
   <frame tileid="1210" duration="150" />
   <frame tileid="1211" duration="300" />
   <frame tileid="1210" duration="300" />
   <frame tileid="1211" duration="300" />
   <frame tileid="1210" duration="150" />
  </animation>
 </tile>
 <tile id="1215">
  <animation>
   <frame tileid="1213" duration="150" />
   <frame tileid="1214" duration="300" />
   <frame tileid="1213" duration="300" />
   <frame tileid="1214" duration="300" />
   <frame tileid="1213" duration="150" />
  </animation>
 </tile>
 <wangsets />
</tileset>
