<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="canyon" tilewidth="16" tileheight="16" tilecount="1120" columns="32">
 <image source="../art/tiles2.png" width="512" height="560" />
 <tile id="840">
  <animation>
   <frame tileid="840" duration="260" />
   <frame tileid="848" duration="260" />
   <frame tileid="856" duration="260" />
   <frame tileid="864" duration="260" />
  </animation>
 </tile>
 <tile id="841">
  <animation>
   <frame tileid="841" duration="260" />
   <frame tileid="849" duration="260" />
   <frame tileid="857" duration="260" />
   <frame tileid="865" duration="260" />
  </animation>
 </tile>
 <tile id="842">
  <animation>
   <frame tileid="842" duration="260" />
   <frame tileid="850" duration="260" />
   <frame tileid="858" duration="260" />
   <frame tileid="866" duration="260" />
  </animation>
 </tile>
 <tile id="843">
  <animation>
   <frame tileid="843" duration="260" />
   <frame tileid="851" duration="260" />
   <frame tileid="859" duration="260" />
   <frame tileid="867" duration="260" />
  </animation>
 </tile>
 <tile id="844">
  <animation>
   <frame tileid="844" duration="260" />
   <frame tileid="852" duration="260" />
   <frame tileid="860" duration="260" />
   <frame tileid="868" duration="260" />
  </animation>
 </tile>
 <tile id="845">
  <animation>
   <frame tileid="845" duration="260" />
   <frame tileid="853" duration="260" />
   <frame tileid="861" duration="260" />
   <frame tileid="869" duration="260" />
  </animation>
 </tile>
 <tile id="846">
  <animation>
   <frame tileid="846" duration="260" />
   <frame tileid="854" duration="260" />
   <frame tileid="862" duration="260" />
   <frame tileid="870" duration="260" />
  </animation>
 </tile>
 <tile id="847">
  <animation>
   <frame tileid="847" duration="260" />
   <frame tileid="855" duration="260" />
   <frame tileid="863" duration="260" />
   <frame tileid="871" duration="260" />
  </animation>
 </tile>
 <tile id="872">
  <animation>
   <frame tileid="872" duration="260" />
   <frame tileid="880" duration="260" />
   <frame tileid="888" duration="260" />
   <frame tileid="896" duration="260" />
  </animation>
 </tile>
 <tile id="873">
  <animation>
   <frame tileid="873" duration="260" />
   <frame tileid="881" duration="260" />
   <frame tileid="889" duration="260" />
   <frame tileid="897" duration="260" />
  </animation>
 </tile>
 <tile id="874">
  <animation>
   <frame tileid="874" duration="260" />
   <frame tileid="882" duration="260" />
   <frame tileid="890" duration="260" />
   <frame tileid="898" duration="260" />
  </animation>
 </tile>
 <tile id="875">
  <animation>
   <frame tileid="875" duration="260" />
   <frame tileid="883" duration="260" />
   <frame tileid="891" duration="260" />
   <frame tileid="899" duration="260" />
  </animation>
 </tile>
 <tile id="876">
  <animation>
   <frame tileid="876" duration="260" />
   <frame tileid="884" duration="260" />
   <frame tileid="892" duration="260" />
   <frame tileid="900" duration="260" />
  </animation>
 </tile>
 <tile id="877">
  <animation>
   <frame tileid="877" duration="260" />
   <frame tileid="885" duration="260" />
   <frame tileid="893" duration="260" />
   <frame tileid="901" duration="260" />
  </animation>
 </tile>
 <tile id="878">
  <animation>
   <frame tileid="878" duration="260" />
   <frame tileid="886" duration="260" />
   <frame tileid="894" duration="260" />
   <frame tileid="902" duration="260" />
  </animation>
 </tile>
 <tile id="879">
  <animation>
   <frame tileid="879" duration="260" />
   <frame tileid="887" duration="260" />
   <frame tileid="895" duration="260" />
   <frame tileid="903" duration="260" />
  </animation>
 </tile>
 <tile id="904">
  <animation>
   <frame tileid="904" duration="260" />
   <frame tileid="912" duration="260" />
   <frame tileid="920" duration="260" />
   <frame tileid="928" duration="260" />
  </animation>
 </tile>
 <tile id="905">
  <animation>
   <frame tileid="905" duration="260" />
   <frame tileid="913" duration="260" />
   <frame tileid="921" duration="260" />
   <frame tileid="929" duration="260" />
  </animation>
 </tile>
 <tile id="906">
  <animation>
   <frame tileid="906" duration="260" />
   <frame tileid="914" duration="260" />
   <frame tileid="922" duration="260" />
   <frame tileid="930" duration="260" />
  </animation>
 </tile>
 <tile id="907">
  <animation>
   <frame tileid="907" duration="260" />
   <frame tileid="915" duration="260" />
   <frame tileid="923" duration="260" />
   <frame tileid="931" duration="260" />
  </animation>
 </tile>
 <tile id="908">
  <animation>
   <frame tileid="908" duration="260" />
   <frame tileid="916" duration="260" />
   <frame tileid="924" duration="260" />
   <frame tileid="932" duration="260" />
  </animation>
 </tile>
 <tile id="909">
  <animation>
   <frame tileid="909" duration="260" />
   <frame tileid="917" duration="260" />
   <frame tileid="925" duration="260" />
   <frame tileid="933" duration="260" />
  </animation>
 </tile>
 <tile id="910">
  <animation>
   <frame tileid="910" duration="260" />
   <frame tileid="918" duration="260" />
   <frame tileid="926" duration="260" />
   <frame tileid="934" duration="260" />
  </animation>
 </tile>
 <tile id="911">
  <animation>
   <frame tileid="911" duration="260" />
   <frame tileid="919" duration="260" />
   <frame tileid="927" duration="260" />
   <frame tileid="935" duration="260" />
  </animation>
 </tile>
 <tile id="936">
  <animation>
   <frame tileid="936" duration="260" />
   <frame tileid="944" duration="260" />
   <frame tileid="952" duration="260" />
   <frame tileid="960" duration="260" />
  </animation>
 </tile>
 <tile id="937">
  <animation>
   <frame tileid="937" duration="260" />
   <frame tileid="945" duration="260" />
   <frame tileid="953" duration="260" />
   <frame tileid="961" duration="260" />
  </animation>
 </tile>
 <tile id="938">
  <animation>
   <frame tileid="938" duration="260" />
   <frame tileid="946" duration="260" />
   <frame tileid="954" duration="260" />
   <frame tileid="962" duration="260" />
  </animation>
 </tile>
 <tile id="939">
  <animation>
   <frame tileid="939" duration="260" />
   <frame tileid="947" duration="260" />
   <frame tileid="955" duration="260" />
   <frame tileid="963" duration="260" />
  </animation>
 </tile>
 <tile id="940">
  <animation>
   <frame tileid="940" duration="260" />
   <frame tileid="948" duration="260" />
   <frame tileid="956" duration="260" />
   <frame tileid="964" duration="260" />
  </animation>
 </tile>
 <tile id="941">
  <animation>
   <frame tileid="941" duration="260" />
   <frame tileid="949" duration="260" />
   <frame tileid="957" duration="260" />
   <frame tileid="965" duration="260" />
  </animation>
 </tile>
 <tile id="942">
  <animation>
   <frame tileid="942" duration="260" />
   <frame tileid="950" duration="260" />
   <frame tileid="958" duration="260" />
   <frame tileid="966" duration="260" />
  </animation>
 </tile>
 <tile id="943">
  <animation>
   <frame tileid="943" duration="260" />
   <frame tileid="951" duration="260" />
   <frame tileid="959" duration="260" />
   <frame tileid="967" duration="260" />
  </animation>
 </tile>
 <tile id="968">
  <animation>
   <frame tileid="968" duration="260" />
   <frame tileid="976" duration="260" />
   <frame tileid="984" duration="260" />
   <frame tileid="992" duration="260" />
  </animation>
 </tile>
 <tile id="969">
  <animation>
   <frame tileid="969" duration="260" />
   <frame tileid="977" duration="260" />
   <frame tileid="985" duration="260" />
   <frame tileid="993" duration="260" />
  </animation>
 </tile>
 <tile id="970">
  <animation>
   <frame tileid="970" duration="260" />
   <frame tileid="978" duration="260" />
   <frame tileid="986" duration="260" />
   <frame tileid="994" duration="260" />
  </animation>
 </tile>
 <tile id="971">
  <animation>
   <frame tileid="971" duration="260" />
   <frame tileid="979" duration="260" />
   <frame tileid="987" duration="260" />
   <frame tileid="995" duration="260" />
  </animation>
 </tile>
 <tile id="972">
  <animation>
   <frame tileid="972" duration="260" />
   <frame tileid="980" duration="260" />
   <frame tileid="988" duration="260" />
   <frame tileid="996" duration="260" />
  </animation>
 </tile>
 <tile id="973">
  <animation>
   <frame tileid="973" duration="260" />
   <frame tileid="981" duration="260" />
   <frame tileid="989" duration="260" />
   <frame tileid="997" duration="260" />
  </animation>
 </tile>
 <tile id="974">
  <animation>
   <frame tileid="974" duration="260" />
   <frame tileid="982" duration="260" />
   <frame tileid="990" duration="260" />
   <frame tileid="998" duration="260" />
  </animation>
 </tile>
 <tile id="975">
  <animation>
   <frame tileid="975" duration="260" />
   <frame tileid="983" duration="260" />
   <frame tileid="991" duration="260" />
   <frame tileid="999" duration="260" />
  </animation>
 </tile>
 <tile id="1000">
  <animation>
   <frame tileid="1000" duration="260" />
   <frame tileid="1008" duration="260" />
   <frame tileid="1016" duration="260" />
   <frame tileid="1024" duration="260" />
  </animation>
 </tile>
 <tile id="1001">
  <animation>
   <frame tileid="1001" duration="260" />
   <frame tileid="1009" duration="260" />
   <frame tileid="1017" duration="260" />
   <frame tileid="1025" duration="260" />
  </animation>
 </tile>
 <tile id="1002">
  <animation>
   <frame tileid="1002" duration="260" />
   <frame tileid="1010" duration="260" />
   <frame tileid="1018" duration="260" />
   <frame tileid="1026" duration="260" />
  </animation>
 </tile>
 <tile id="1003">
  <animation>
   <frame tileid="1003" duration="260" />
   <frame tileid="1011" duration="260" />
   <frame tileid="1019" duration="260" />
   <frame tileid="1027" duration="260" />
  </animation>
 </tile>
 <tile id="1004">
  <animation>
   <frame tileid="1004" duration="260" />
   <frame tileid="1012" duration="260" />
   <frame tileid="1020" duration="260" />
   <frame tileid="1028" duration="260" />
  </animation>
 </tile>
 <tile id="1005">
  <animation>
   <frame tileid="1005" duration="260" />
   <frame tileid="1013" duration="260" />
   <frame tileid="1021" duration="260" />
   <frame tileid="1029" duration="260" />
  </animation>
 </tile>
 <tile id="1006">
  <animation>
   <frame tileid="1006" duration="260" />
   <frame tileid="1014" duration="260" />
   <frame tileid="1022" duration="260" />
   <frame tileid="1030" duration="260" />
  </animation>
 </tile>
 <tile id="1007">
  <animation>
   <frame tileid="1007" duration="260" />
   <frame tileid="1015" duration="260" />
   <frame tileid="1023" duration="260" />
   <frame tileid="1031" duration="260" />
  </animation>
 </tile>
 <tile id="1032">
  <animation>
   <frame tileid="1032" duration="260" />
   <frame tileid="1040" duration="260" />
   <frame tileid="1048" duration="260" />
   <frame tileid="1056" duration="260" />
  </animation>
 </tile>
 <tile id="1033">
  <animation>
   <frame tileid="1033" duration="260" />
   <frame tileid="1041" duration="260" />
   <frame tileid="1049" duration="260" />
   <frame tileid="1057" duration="260" />
  </animation>
 </tile>
 <tile id="1034">
  <animation>
   <frame tileid="1034" duration="260" />
   <frame tileid="1042" duration="260" />
   <frame tileid="1050" duration="260" />
   <frame tileid="1058" duration="260" />
  </animation>
 </tile>
 <tile id="1035">
  <animation>
   <frame tileid="1035" duration="260" />
   <frame tileid="1043" duration="260" />
   <frame tileid="1051" duration="260" />
   <frame tileid="1059" duration="260" />
  </animation>
 </tile>
 <tile id="1036">
  <animation>
   <frame tileid="1036" duration="260" />
   <frame tileid="1044" duration="260" />
   <frame tileid="1052" duration="260" />
   <frame tileid="1060" duration="260" />
  </animation>
 </tile>
 <tile id="1037">
  <animation>
   <frame tileid="1037" duration="260" />
   <frame tileid="1045" duration="260" />
   <frame tileid="1053" duration="260" />
   <frame tileid="1061" duration="260" />
  </animation>
 </tile>
 <tile id="1038">
  <animation>
   <frame tileid="1038" duration="260" />
   <frame tileid="1046" duration="260" />
   <frame tileid="1054" duration="260" />
   <frame tileid="1062" duration="260" />
  </animation>
 </tile>
 <tile id="1039">
  <animation>
   <frame tileid="1039" duration="260" />
   <frame tileid="1047" duration="260" />
   <frame tileid="1055" duration="260" />
   <frame tileid="1063" duration="260" />
  </animation>
 </tile>
 <tile id="1064">
  <animation>
   <frame tileid="1064" duration="260" />
   <frame tileid="1072" duration="260" />
   <frame tileid="1080" duration="260" />
   <frame tileid="1088" duration="260" />
  </animation>
 </tile>
 <tile id="1065">
  <animation>
   <frame tileid="1065" duration="260" />
   <frame tileid="1073" duration="260" />
   <frame tileid="1081" duration="260" />
   <frame tileid="1089" duration="260" />
  </animation>
 </tile>
 <tile id="1066">
  <animation>
   <frame tileid="1066" duration="260" />
   <frame tileid="1074" duration="260" />
   <frame tileid="1082" duration="260" />
   <frame tileid="1090" duration="260" />
  </animation>
 </tile>
 <tile id="1067">
  <animation>
   <frame tileid="1067" duration="260" />
   <frame tileid="1075" duration="260" />
   <frame tileid="1083" duration="260" />
   <frame tileid="1091" duration="260" />
  </animation>
 </tile>
 <tile id="1068">
  <animation>
   <frame tileid="1068" duration="260" />
   <frame tileid="1076" duration="260" />
   <frame tileid="1084" duration="260" />
   <frame tileid="1092" duration="260" />
  </animation>
 </tile>
 <tile id="1069">
  <animation>
   <frame tileid="1069" duration="260" />
   <frame tileid="1077" duration="260" />
   <frame tileid="1085" duration="260" />
   <frame tileid="1093" duration="260" />
  </animation>
 </tile>
 <tile id="1070">
  <animation>
   <frame tileid="1070" duration="260" />
   <frame tileid="1078" duration="260" />
   <frame tileid="1086" duration="260" />
   <frame tileid="1094" duration="260" />
  </animation>
 </tile>
 <tile id="1071">
  <animation>
   <frame tileid="1071" duration="260" />
   <frame tileid="1079" duration="260" />
   <frame tileid="1087" duration="260" />
   <frame tileid="1095" duration="260" />
  </animation>
 </tile>
 <wangsets>
  <wangset name="shadow" type="corner" tile="-1">
   <wangcolor name="shadow" color="#ff8800" tile="-1" probability="1" />
   <wangcolor name="outside" color="#0088ff" tile="-1" probability="1" />
   <wangtile tileid="538" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="539" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="540" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="541" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="542" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="543" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="570" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="571" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="572" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="573" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="574" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="575" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="588" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="589" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="590" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="591" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="592" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="593" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="594" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="595" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="596" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="597" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="598" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="599" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="600" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="601" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="602" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="603" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="604" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="605" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="606" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="607" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="620" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="621" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="622" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="623" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="cliff" type="corner" tile="-1">
   <wangcolor name="cliff" color="#ff8800" tile="-1" probability="1" />
   <wangcolor name="outside" color="#0088ff" tile="-1" probability="1" />
   <wangtile tileid="624" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="625" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="626" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="627" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="628" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="629" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="630" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="631" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="632" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="633" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="634" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="635" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="636" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="637" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="638" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="639" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="652" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="653" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="654" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="655" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="656" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="657" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="658" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="659" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="660" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="661" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="662" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="663" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="664" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="665" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="666" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="667" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="668" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="669" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="670" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="671" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="mesa" type="corner" tile="-1">
   <wangcolor name="mesa" color="#ff8800" tile="-1" probability="1" />
   <wangcolor name="outside" color="#0088ff" tile="-1" probability="1" />
   <wangtile tileid="684" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="685" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="686" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="687" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="688" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="689" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="690" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="691" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="692" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="693" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="694" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="695" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="696" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="697" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="698" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="699" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="700" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="701" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="702" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="703" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="716" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="717" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="718" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="719" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="720" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="721" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="722" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="723" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="724" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="725" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="726" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="727" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="728" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="729" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="730" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="731" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="summit" type="corner" tile="-1">
   <wangcolor name="summit" color="#ff8800" tile="-1" probability="1" />
   <wangcolor name="outside" color="#0088ff" tile="-1" probability="1" />
   <wangtile tileid="732" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="733" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="734" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="735" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="736" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="737" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="738" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="739" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="740" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="741" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="742" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="743" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="744" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="745" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="746" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="747" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="748" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="749" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="750" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="751" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="752" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="753" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="754" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="755" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="756" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="757" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="758" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="759" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="760" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="761" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="762" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="763" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="764" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="765" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="766" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="767" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="basalt" type="corner" tile="-1">
   <wangcolor name="basalt" color="#ff8800" tile="-1" probability="1" />
   <wangcolor name="outside" color="#0088ff" tile="-1" probability="1" />
   <wangtile tileid="768" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="769" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="770" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="771" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="772" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="773" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="774" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="775" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="776" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="777" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="778" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="779" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="780" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="781" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="782" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="783" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="784" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="785" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="786" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="787" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="788" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="789" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="790" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="791" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="792" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="793" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="794" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="795" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="796" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="797" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="798" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="799" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="800" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="801" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="802" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="803" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="rift" type="corner" tile="-1">
   <wangcolor name="rift" color="#ff8800" tile="-1" probability="1" />
   <wangcolor name="outside" color="#0088ff" tile="-1" probability="1" />
   <wangtile tileid="804" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="805" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="806" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="807" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="808" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="809" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="810" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="811" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="812" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="813" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="814" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="815" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="816" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="817" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="818" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="819" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="820" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="821" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="822" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="823" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="824" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="825" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="826" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="827" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="828" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="829" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="830" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="831" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="832" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="833" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="834" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="835" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="836" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="837" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="838" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="839" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
 </wangsets>
</tileset>
