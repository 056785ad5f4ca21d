<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="outdoors" tilewidth="16" tileheight="16" tilecount="2528" columns="32">
 <image source="outdoors.png" width="512" height="1264"/>
 <tile id="0"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="9"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="14"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="21"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="23"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="43"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="45"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="47"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="49"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="50"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="55"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="64"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="66"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="68"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="70"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="72"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="74"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="76"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="83"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="85"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="87"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="89"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="91"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="94"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="96"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="104"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="108"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="111"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="113"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="114"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="116"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="118"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="120"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="122"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="124"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="126"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="130"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="131"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="133"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="135"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="138"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="140"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="142"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="146"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="151"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="152"><animation><frame tileid="152" duration="180"/><frame tileid="153" duration="180"/><frame tileid="154" duration="180"/></animation></tile>
 <tile id="155"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="157"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="159"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="161"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="163"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="165"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="170"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="172"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="173"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="175"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="177"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="180"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="182"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="184"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="186"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="195"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="205"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="207"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="209"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="214"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="218"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="230"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="262"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="282"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="303"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="305"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="323"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="343"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="373"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="374"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="385"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="387"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="389"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="392"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="400"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="407"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="413"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="418"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="419"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="420"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="421"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="424"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="431"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="431" duration="180"/><frame tileid="432" duration="180"/><frame tileid="433" duration="180"/></animation></tile>
 <tile id="434"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="434" duration="180"/><frame tileid="435" duration="180"/><frame tileid="436" duration="180"/></animation></tile>
 <tile id="437"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="437" duration="180"/><frame tileid="438" duration="180"/><frame tileid="439" duration="180"/></animation></tile>
 <tile id="462"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="463"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="463" duration="180"/><frame tileid="464" duration="180"/><frame tileid="465" duration="180"/></animation></tile>
 <tile id="466"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="466" duration="180"/><frame tileid="467" duration="180"/><frame tileid="468" duration="180"/></animation></tile>
 <tile id="469"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="469" duration="180"/><frame tileid="470" duration="180"/><frame tileid="471" duration="180"/></animation></tile>
 <tile id="472"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="472" duration="180"/><frame tileid="473" duration="180"/><frame tileid="474" duration="180"/></animation></tile>
 <tile id="475"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="475" duration="180"/><frame tileid="476" duration="180"/><frame tileid="477" duration="180"/></animation></tile>
 <tile id="478"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="486"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="492"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="493"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="494"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="494" duration="180"/><frame tileid="495" duration="180"/><frame tileid="496" duration="180"/></animation></tile>
 <tile id="497"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="497" duration="180"/><frame tileid="498" duration="180"/><frame tileid="499" duration="180"/></animation></tile>
 <tile id="500"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="506"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="514"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="514" duration="180"/><frame tileid="515" duration="180"/><frame tileid="516" duration="180"/></animation></tile>
 <tile id="517"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="520"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="523"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="523" duration="180"/><frame tileid="524" duration="180"/><frame tileid="525" duration="180"/></animation></tile>
 <tile id="526"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="526" duration="180"/><frame tileid="527" duration="180"/><frame tileid="528" duration="180"/></animation></tile>
 <tile id="529"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="529" duration="180"/><frame tileid="530" duration="180"/><frame tileid="531" duration="180"/></animation></tile>
 <tile id="532"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="532" duration="180"/><frame tileid="533" duration="180"/><frame tileid="534" duration="180"/></animation></tile>
 <tile id="548"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="552"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="556"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="564"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="566"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="570"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="572"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="574"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="577"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="579"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="581"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="583"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="584"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="585"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="589"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="591"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="592"><animation><frame tileid="592" duration="180"/><frame tileid="593" duration="180"/><frame tileid="594" duration="180"/></animation></tile>
 <tile id="595"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="598"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="603"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="605"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="609"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="611"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="613"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="615"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="620"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="621"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="622"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="626"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="627"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="630"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="632"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="634"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="637"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="640"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="643"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="644"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="645"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="646"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="647"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="648"><animation><frame tileid="648" duration="180"/><frame tileid="649" duration="180"/><frame tileid="650" duration="180"/></animation></tile>
 <tile id="651"><animation><frame tileid="651" duration="180"/><frame tileid="652" duration="180"/><frame tileid="653" duration="180"/></animation></tile>
 <tile id="655"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="660"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="662"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="666"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="668"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="673"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="674"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="675"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="676"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="677"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="679"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="680"><animation><frame tileid="680" duration="180"/><frame tileid="681" duration="180"/><frame tileid="682" duration="180"/></animation></tile>
 <tile id="683"><animation><frame tileid="683" duration="180"/><frame tileid="684" duration="180"/><frame tileid="685" duration="180"/></animation></tile>
 <tile id="687"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="693"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="695"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="698"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="700"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="701"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="703"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="705"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="707"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="709"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="747"><animation><frame tileid="747" duration="180"/><frame tileid="748" duration="180"/><frame tileid="749" duration="180"/></animation></tile>
 <tile id="752"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="760"><animation><frame tileid="760" duration="180"/><frame tileid="761" duration="180"/><frame tileid="762" duration="180"/></animation></tile>
 <tile id="773"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="779"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="781"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="783"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="805"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="808"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="810"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="812"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="814"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="825"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="826"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="828"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="835"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="849"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="851"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="852"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="855"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="862"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="864"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="871"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="873"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="874"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="883"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="884"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="894"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="920"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="940"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="941"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="942"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="953"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="954"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="955"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="956"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="961"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="969"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="970"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="971"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="986"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="989"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="990"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="990" duration="180"/><frame tileid="991" duration="180"/><frame tileid="992" duration="180"/></animation></tile>
 <tile id="993"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1008"><properties><property name="ground" value="mud"/></properties></tile>
 <tile id="1009"><properties><property name="ground" value="mud"/></properties></tile>
 <tile id="1010"><properties><property name="ground" value="mud"/></properties></tile>
 <tile id="1017"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1018"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1022"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1028"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1030"><properties><property name="ground" value="mud"/></properties></tile>
 <tile id="1031"><properties><property name="ground" value="mud"/></properties></tile>
 <tile id="1032"><properties><property name="ground" value="mud"/></properties></tile>
 <tile id="1036"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1036" duration="180"/><frame tileid="1037" duration="180"/><frame tileid="1038" duration="180"/></animation></tile>
 <tile id="1039"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1054"><properties><property name="ground" value="mud"/></properties></tile>
 <tile id="1058"><properties><property name="ground" value="mud"/></properties></tile>
 <tile id="1059"><properties><property name="ground" value="mud"/></properties></tile>
 <tile id="1073"><properties><property name="ground" value="mud"/></properties></tile>
 <tile id="1075"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1076"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1076" duration="180"/><frame tileid="1077" duration="180"/><frame tileid="1078" duration="180"/></animation></tile>
 <tile id="1090"><properties><property name="ground" value="mud"/></properties></tile>
 <tile id="1092"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1093"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1093" duration="180"/><frame tileid="1094" duration="180"/><frame tileid="1095" duration="180"/></animation></tile>
 <tile id="1111"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1112"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1112" duration="180"/><frame tileid="1113" duration="180"/><frame tileid="1114" duration="180"/></animation></tile>
 <tile id="1115"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1115" duration="180"/><frame tileid="1116" duration="180"/><frame tileid="1117" duration="180"/></animation></tile>
 <tile id="1119"><properties><property name="ground" value="mud"/></properties></tile>
 <tile id="1134"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1134" duration="180"/><frame tileid="1135" duration="180"/><frame tileid="1136" duration="180"/></animation></tile>
 <tile id="1148"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1149"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1149" duration="180"/><frame tileid="1150" duration="180"/><frame tileid="1151" duration="180"/></animation></tile>
 <tile id="1152"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1152" duration="180"/><frame tileid="1153" duration="180"/><frame tileid="1154" duration="180"/></animation></tile>
 <tile id="1156"><properties><property name="ground" value="mud"/></properties></tile>
 <tile id="1162"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1169"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1170"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1170" duration="180"/><frame tileid="1171" duration="180"/><frame tileid="1172" duration="180"/></animation></tile>
 <tile id="1173"><properties><property name="ground" value="mud"/></properties></tile>
 <tile id="1187"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1195"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1206"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1234"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1244"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1281"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1282"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1312"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1313"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1313" duration="180"/><frame tileid="1314" duration="180"/><frame tileid="1315" duration="180"/></animation></tile>
 <tile id="1318"><properties><property name="ground" value="mud"/></properties></tile>
 <tile id="1328"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1328" duration="180"/><frame tileid="1329" duration="180"/><frame tileid="1330" duration="180"/></animation></tile>
 <tile id="1331"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1331" duration="180"/><frame tileid="1332" duration="180"/><frame tileid="1333" duration="180"/></animation></tile>
 <tile id="1334"><animation><frame tileid="1334" duration="180"/><frame tileid="1335" duration="180"/><frame tileid="1336" duration="180"/></animation></tile>
 <tile id="1338"><properties><property name="ground" value="mud"/></properties></tile>
 <tile id="1349"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1349" duration="180"/><frame tileid="1350" duration="180"/><frame tileid="1351" duration="180"/></animation></tile>
 <tile id="1362"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1362" duration="180"/><frame tileid="1363" duration="180"/><frame tileid="1364" duration="180"/></animation></tile>
 <tile id="1365"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1365" duration="180"/><frame tileid="1366" duration="180"/><frame tileid="1367" duration="180"/></animation></tile>
 <tile id="1369"><properties><property name="ground" value="mud"/></properties></tile>
 <tile id="1379"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1379" duration="180"/><frame tileid="1380" duration="180"/><frame tileid="1381" duration="180"/></animation></tile>
 <tile id="1384"><properties><property name="ground" value="mud"/></properties></tile>
 <tile id="1393"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1398"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1398" duration="180"/><frame tileid="1399" duration="180"/><frame tileid="1400" duration="180"/></animation></tile>
 <tile id="1401"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1403"><properties><property name="ground" value="mud"/></properties></tile>
 <tile id="1449"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1449" duration="180"/><frame tileid="1450" duration="180"/><frame tileid="1451" duration="180"/></animation></tile>
 <tile id="1492"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1492" duration="180"/><frame tileid="1493" duration="180"/><frame tileid="1494" duration="180"/></animation></tile>
 <tile id="1500"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1503"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1504"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1504" duration="180"/><frame tileid="1505" duration="180"/><frame tileid="1506" duration="180"/></animation></tile>
 <tile id="1512"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1513"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1514"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1514" duration="180"/><frame tileid="1515" duration="180"/><frame tileid="1516" duration="180"/></animation></tile>
 <tile id="1517"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1518"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1519"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1524"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1525"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1526"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1527"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1534"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1535"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1536"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1543"><animation><frame tileid="1543" duration="180"/><frame tileid="1544" duration="180"/><frame tileid="1545" duration="180"/></animation></tile>
 <tile id="1548"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1555"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1555" duration="180"/><frame tileid="1556" duration="180"/><frame tileid="1557" duration="180"/></animation></tile>
 <tile id="1567"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1571"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1571" duration="180"/><frame tileid="1572" duration="180"/><frame tileid="1573" duration="180"/></animation></tile>
 <tile id="1574"><animation><frame tileid="1574" duration="180"/><frame tileid="1575" duration="180"/><frame tileid="1576" duration="180"/></animation></tile>
 <tile id="1583"><properties><property name="ground" value="mud"/></properties></tile>
 <tile id="1589"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1590"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1590" duration="180"/><frame tileid="1591" duration="180"/><frame tileid="1592" duration="180"/></animation></tile>
 <tile id="1601"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1601" duration="180"/><frame tileid="1602" duration="180"/><frame tileid="1603" duration="180"/></animation></tile>
 <tile id="1605"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1606"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1607"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1616"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1616" duration="180"/><frame tileid="1617" duration="180"/><frame tileid="1618" duration="180"/></animation></tile>
 <tile id="1619"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1619" duration="180"/><frame tileid="1620" duration="180"/><frame tileid="1621" duration="180"/></animation></tile>
 <tile id="1633"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1633" duration="180"/><frame tileid="1634" duration="180"/><frame tileid="1635" duration="180"/></animation></tile>
 <tile id="1642"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1642" duration="180"/><frame tileid="1643" duration="180"/><frame tileid="1644" duration="180"/></animation></tile>
 <tile id="1659"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1659" duration="180"/><frame tileid="1660" duration="180"/><frame tileid="1661" duration="180"/></animation></tile>
 <tile id="1673"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1673" duration="180"/><frame tileid="1674" duration="180"/><frame tileid="1675" duration="180"/></animation></tile>
 <tile id="1680"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1680" duration="180"/><frame tileid="1681" duration="180"/><frame tileid="1682" duration="180"/></animation></tile>
 <tile id="1685"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1689"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1689" duration="180"/><frame tileid="1690" duration="180"/><frame tileid="1691" duration="180"/></animation></tile>
 <tile id="1692"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1692" duration="180"/><frame tileid="1693" duration="180"/><frame tileid="1694" duration="180"/></animation></tile>
 <tile id="1695"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1695" duration="180"/><frame tileid="1696" duration="180"/><frame tileid="1697" duration="180"/></animation></tile>
 <tile id="1698"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1698" duration="180"/><frame tileid="1699" duration="180"/><frame tileid="1700" duration="180"/></animation></tile>
 <tile id="1708"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1712"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1713"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1714"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1718"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1726"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1732"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1732" duration="180"/><frame tileid="1733" duration="180"/><frame tileid="1734" duration="180"/></animation></tile>
 <tile id="1735"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1735" duration="180"/><frame tileid="1736" duration="180"/><frame tileid="1737" duration="180"/></animation></tile>
 <tile id="1738"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1738" duration="180"/><frame tileid="1739" duration="180"/><frame tileid="1740" duration="180"/></animation></tile>
 <tile id="1741"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1741" duration="180"/><frame tileid="1742" duration="180"/><frame tileid="1743" duration="180"/></animation></tile>
 <tile id="1744"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1744" duration="180"/><frame tileid="1745" duration="180"/><frame tileid="1746" duration="180"/></animation></tile>
 <tile id="1747"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1747" duration="180"/><frame tileid="1748" duration="180"/><frame tileid="1749" duration="180"/></animation></tile>
 <tile id="1750"><animation><frame tileid="1750" duration="180"/><frame tileid="1751" duration="180"/><frame tileid="1752" duration="180"/></animation></tile>
 <tile id="1757"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1757" duration="180"/><frame tileid="1758" duration="180"/><frame tileid="1759" duration="180"/></animation></tile>
 <tile id="1760"><properties><property name="ground" value="mud"/></properties><animation><frame tileid="1760" duration="180"/><frame tileid="1761" duration="180"/><frame tileid="1762" duration="180"/></animation></tile>
 <tile id="1779"><properties><property name="ground" value="mud"/></properties></tile>
 <tile id="1786"><properties><property name="ground" value="mud"/></properties></tile>
 <tile id="1823"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1824"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1825"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1836"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1865"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1871"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1878"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1879"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1885"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1886"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1898"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1901"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1903"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1910"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1917"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1918"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1932"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1933"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1934"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1935"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1936"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1937"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1993"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2012"><properties><property name="ground" value="mud"/></properties></tile>
 <tile id="2013"><properties><property name="ground" value="mud"/></properties></tile>
 <tile id="2014"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="2014" duration="180"/><frame tileid="2015" duration="180"/><frame tileid="2016" duration="180"/></animation></tile>
 <tile id="2019"><properties><property name="ground" value="mud"/></properties></tile>
 <tile id="2023"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2028"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2029"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="2029" duration="180"/><frame tileid="2030" duration="180"/><frame tileid="2031" duration="180"/></animation></tile>
 <tile id="2036"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="2036" duration="180"/><frame tileid="2037" duration="180"/><frame tileid="2038" duration="180"/></animation></tile>
 <tile id="2040"><properties><property name="ground" value="mud"/></properties></tile>
 <tile id="2044"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="2044" duration="180"/><frame tileid="2045" duration="180"/><frame tileid="2046" duration="180"/></animation></tile>
 <tile id="2049"><animation><frame tileid="2049" duration="180"/><frame tileid="2050" duration="180"/><frame tileid="2051" duration="180"/></animation></tile>
 <tile id="2054"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2063"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="2063" duration="180"/><frame tileid="2064" duration="180"/><frame tileid="2065" duration="180"/></animation></tile>
 <tile id="2067"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2069"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2070"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2071"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="2071" duration="180"/><frame tileid="2072" duration="180"/><frame tileid="2073" duration="180"/></animation></tile>
 <tile id="2074"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2079"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2080"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="2080" duration="180"/><frame tileid="2081" duration="180"/><frame tileid="2082" duration="180"/></animation></tile>
 <tile id="2085"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="2085" duration="180"/><frame tileid="2086" duration="180"/><frame tileid="2087" duration="180"/></animation></tile>
 <tile id="2088"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="2088" duration="180"/><frame tileid="2089" duration="180"/><frame tileid="2090" duration="180"/></animation></tile>
 <tile id="2091"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="2091" duration="180"/><frame tileid="2092" duration="180"/><frame tileid="2093" duration="180"/></animation></tile>
 <tile id="2094"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="2094" duration="180"/><frame tileid="2095" duration="180"/><frame tileid="2096" duration="180"/></animation></tile>
 <tile id="2171"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2207"><animation><frame tileid="2207" duration="180"/><frame tileid="2208" duration="180"/><frame tileid="2209" duration="180"/></animation></tile>
 <tile id="2211"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2212"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2213"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2214"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2215"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="2215" duration="180"/><frame tileid="2216" duration="180"/><frame tileid="2217" duration="180"/></animation></tile>
 <tile id="2218"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="2218" duration="180"/><frame tileid="2219" duration="180"/><frame tileid="2220" duration="180"/></animation></tile>
 <tile id="2221"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2222"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2224"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="2224" duration="180"/><frame tileid="2225" duration="180"/><frame tileid="2226" duration="180"/></animation></tile>
 <tile id="2227"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="2227" duration="180"/><frame tileid="2228" duration="180"/><frame tileid="2229" duration="180"/></animation></tile>
 <tile id="2230"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2231"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2232"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2233"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2235"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2236"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2237"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2238"><animation><frame tileid="2238" duration="180"/><frame tileid="2239" duration="180"/><frame tileid="2240" duration="180"/></animation></tile>
 <tile id="2242"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2243"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2244"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2245"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2246"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2247"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2249"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2251"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2252"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="2252" duration="180"/><frame tileid="2253" duration="180"/><frame tileid="2254" duration="180"/></animation></tile>
 <tile id="2255"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="2255" duration="180"/><frame tileid="2256" duration="180"/><frame tileid="2257" duration="180"/></animation></tile>
 <tile id="2258"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2259"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="2259" duration="180"/><frame tileid="2260" duration="180"/><frame tileid="2261" duration="180"/></animation></tile>
 <tile id="2263"><animation><frame tileid="2263" duration="180"/><frame tileid="2264" duration="180"/><frame tileid="2265" duration="180"/></animation></tile>
 <tile id="2267"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2271"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2272"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="2272" duration="180"/><frame tileid="2273" duration="180"/><frame tileid="2274" duration="180"/></animation></tile>
 <tile id="2276"><animation><frame tileid="2276" duration="180"/><frame tileid="2277" duration="180"/><frame tileid="2278" duration="180"/></animation></tile>
 <tile id="2280"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="2280" duration="180"/><frame tileid="2281" duration="180"/><frame tileid="2282" duration="180"/></animation></tile>
 <tile id="2283"><animation><frame tileid="2283" duration="180"/><frame tileid="2284" duration="180"/><frame tileid="2285" duration="180"/></animation></tile>
 <tile id="2289"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="2289" duration="180"/><frame tileid="2290" duration="180"/><frame tileid="2291" duration="180"/></animation></tile>
 <tile id="2295"><animation><frame tileid="2295" duration="180"/><frame tileid="2296" duration="180"/><frame tileid="2297" duration="180"/></animation></tile>
 <tile id="2298"><animation><frame tileid="2298" duration="180"/><frame tileid="2299" duration="180"/><frame tileid="2300" duration="180"/></animation></tile>
 <tile id="2301"><animation><frame tileid="2301" duration="180"/><frame tileid="2302" duration="180"/><frame tileid="2303" duration="180"/></animation></tile>
 <tile id="2305"><animation><frame tileid="2305" duration="180"/><frame tileid="2306" duration="180"/><frame tileid="2307" duration="180"/></animation></tile>
 <tile id="2309"><animation><frame tileid="2309" duration="180"/><frame tileid="2310" duration="180"/><frame tileid="2311" duration="180"/></animation></tile>
 <tile id="2319"><animation><frame tileid="2319" duration="180"/><frame tileid="2320" duration="180"/><frame tileid="2321" duration="180"/></animation></tile>
 <tile id="2322"><animation><frame tileid="2322" duration="180"/><frame tileid="2323" duration="180"/><frame tileid="2324" duration="180"/></animation></tile>
 <tile id="2326"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2327"><animation><frame tileid="2327" duration="180"/><frame tileid="2328" duration="180"/><frame tileid="2329" duration="180"/></animation></tile>
 <tile id="2330"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2332"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2337"><animation><frame tileid="2337" duration="180"/><frame tileid="2338" duration="180"/><frame tileid="2339" duration="180"/></animation></tile>
 <tile id="2340"><animation><frame tileid="2340" duration="180"/><frame tileid="2341" duration="180"/><frame tileid="2342" duration="180"/></animation></tile>
 <tile id="2345"><animation><frame tileid="2345" duration="180"/><frame tileid="2346" duration="180"/><frame tileid="2347" duration="180"/></animation></tile>
 <tile id="2349"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="2349" duration="180"/><frame tileid="2350" duration="180"/><frame tileid="2351" duration="180"/></animation></tile>
 <tile id="2352"><animation><frame tileid="2352" duration="180"/><frame tileid="2353" duration="180"/><frame tileid="2354" duration="180"/></animation></tile>
 <tile id="2355"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="2355" duration="180"/><frame tileid="2356" duration="180"/><frame tileid="2357" duration="180"/></animation></tile>
 <tile id="2362"><animation><frame tileid="2362" duration="180"/><frame tileid="2363" duration="180"/><frame tileid="2364" duration="180"/></animation></tile>
 <tile id="2368"><animation><frame tileid="2368" duration="180"/><frame tileid="2369" duration="180"/><frame tileid="2370" duration="180"/></animation></tile>
 <tile id="2371"><animation><frame tileid="2371" duration="180"/><frame tileid="2372" duration="180"/><frame tileid="2373" duration="180"/></animation></tile>
 <tile id="2378"><animation><frame tileid="2378" duration="180"/><frame tileid="2379" duration="180"/><frame tileid="2380" duration="180"/></animation></tile>
 <tile id="2383"><animation><frame tileid="2383" duration="180"/><frame tileid="2384" duration="180"/><frame tileid="2385" duration="180"/></animation></tile>
 <tile id="2387"><animation><frame tileid="2387" duration="180"/><frame tileid="2388" duration="180"/><frame tileid="2389" duration="180"/></animation></tile>
 <tile id="2398"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="2398" duration="180"/><frame tileid="2399" duration="180"/><frame tileid="2400" duration="180"/></animation></tile>
 <tile id="2404"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2405"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2407"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2411"><animation><frame tileid="2411" duration="180"/><frame tileid="2412" duration="180"/><frame tileid="2413" duration="180"/></animation></tile>
 <tile id="2415"><animation><frame tileid="2415" duration="180"/><frame tileid="2416" duration="180"/><frame tileid="2417" duration="180"/></animation></tile>
 <tile id="2419"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2423"><animation><frame tileid="2423" duration="180"/><frame tileid="2424" duration="180"/><frame tileid="2425" duration="180"/></animation></tile>
 <tile id="2428"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="2428" duration="180"/><frame tileid="2429" duration="180"/><frame tileid="2430" duration="180"/></animation></tile>
 <tile id="2431"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2432"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2435"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2436"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2437"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="2437" duration="180"/><frame tileid="2438" duration="180"/><frame tileid="2439" duration="180"/></animation></tile>
 <tile id="2444"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2445"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="2445" duration="180"/><frame tileid="2446" duration="180"/><frame tileid="2447" duration="180"/></animation></tile>
 <tile id="2449"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2450"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2451"><animation><frame tileid="2451" duration="180"/><frame tileid="2452" duration="180"/><frame tileid="2453" duration="180"/></animation></tile>
 <tile id="2457"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2458"><animation><frame tileid="2458" duration="180"/><frame tileid="2459" duration="180"/><frame tileid="2460" duration="180"/></animation></tile>
 <tile id="2462"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="2462" duration="180"/><frame tileid="2463" duration="180"/><frame tileid="2464" duration="180"/></animation></tile>
 <tile id="2466"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2471"><animation><frame tileid="2471" duration="180"/><frame tileid="2472" duration="180"/><frame tileid="2473" duration="180"/></animation></tile>
 <tile id="2474"><animation><frame tileid="2474" duration="180"/><frame tileid="2475" duration="180"/><frame tileid="2476" duration="180"/></animation></tile>
 <tile id="2479"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2484"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2485"><animation><frame tileid="2485" duration="180"/><frame tileid="2486" duration="180"/><frame tileid="2487" duration="180"/></animation></tile>
 <tile id="2488"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2489"><animation><frame tileid="2489" duration="180"/><frame tileid="2490" duration="180"/><frame tileid="2491" duration="180"/></animation></tile>
 <tile id="2493"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2494"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2495"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2496"><animation><frame tileid="2496" duration="180"/><frame tileid="2497" duration="180"/><frame tileid="2498" duration="180"/></animation></tile>
 <tile id="2501"><animation><frame tileid="2501" duration="180"/><frame tileid="2502" duration="180"/><frame tileid="2503" duration="180"/></animation></tile>
 <tile id="2504"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2505"><properties><property name="solid" type="bool" value="true"/></properties></tile>
</tileset>
