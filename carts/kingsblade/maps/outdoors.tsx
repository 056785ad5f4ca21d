<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="outdoors" tilewidth="16" tileheight="16" tilecount="2432" columns="32">
 <image source="outdoors.png" width="512" height="1216"/>
 <tile id="0"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="6"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="10"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="12"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="19"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="43"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="44"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="46"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="48"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="50"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="51"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="52"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="65"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="67"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="69"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="71"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="73"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="75"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="77"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="84"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="86"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="88"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="90"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="93"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="95"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="97"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="104"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="106"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="107"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="114"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="115"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="117"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="118"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="120"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="122"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="124"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="126"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="128"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="132"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="133"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="135"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="138"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="140"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="142"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="144"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="152"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="153"><animation><frame tileid="153" duration="180"/><frame tileid="154" duration="180"/><frame tileid="155" duration="180"/></animation></tile>
 <tile id="156"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="158"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="160"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="162"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="164"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="166"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="172"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="173"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="175"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="178"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="180"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="183"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="185"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="187"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="195"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="205"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="207"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="209"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="211"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="213"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="217"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="225"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="230"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="278"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="298"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="315"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="336"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="362"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="363"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="373"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="375"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="377"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="380"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="388"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="389"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="394"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="399"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="401"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="405"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="406"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="407"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="408"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="410"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="418"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="418" duration="180"/><frame tileid="419" duration="180"/><frame tileid="420" duration="180"/></animation></tile>
 <tile id="421"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="421" duration="180"/><frame tileid="422" duration="180"/><frame tileid="423" duration="180"/></animation></tile>
 <tile id="424"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="424" duration="180"/><frame tileid="425" duration="180"/><frame tileid="426" duration="180"/></animation></tile>
 <tile id="447"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="448"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="448" duration="180"/><frame tileid="449" duration="180"/><frame tileid="450" duration="180"/></animation></tile>
 <tile id="451"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="451" duration="180"/><frame tileid="452" duration="180"/><frame tileid="453" duration="180"/></animation></tile>
 <tile id="454"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="454" duration="180"/><frame tileid="455" duration="180"/><frame tileid="456" duration="180"/></animation></tile>
 <tile id="457"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="457" duration="180"/><frame tileid="458" duration="180"/><frame tileid="459" duration="180"/></animation></tile>
 <tile id="460"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="460" duration="180"/><frame tileid="461" duration="180"/><frame tileid="462" duration="180"/></animation></tile>
 <tile id="463"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="469"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="474"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="476"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="477"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="477" duration="180"/><frame tileid="478" duration="180"/><frame tileid="479" duration="180"/></animation></tile>
 <tile id="480"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="480" duration="180"/><frame tileid="481" duration="180"/><frame tileid="482" duration="180"/></animation></tile>
 <tile id="483"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="483" duration="180"/><frame tileid="484" duration="180"/><frame tileid="485" duration="180"/></animation></tile>
 <tile id="489"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="505"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="505" duration="180"/><frame tileid="506" duration="180"/><frame tileid="507" duration="180"/></animation></tile>
 <tile id="508"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="508" duration="180"/><frame tileid="509" duration="180"/><frame tileid="510" duration="180"/></animation></tile>
 <tile id="511"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="511" duration="180"/><frame tileid="512" duration="180"/><frame tileid="513" duration="180"/></animation></tile>
 <tile id="514"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="537"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="537" duration="180"/><frame tileid="538" duration="180"/><frame tileid="539" duration="180"/></animation></tile>
 <tile id="540"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="540" duration="180"/><frame tileid="541" duration="180"/><frame tileid="542" duration="180"/></animation></tile>
 <tile id="556"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="558"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="560"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="564"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="567"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="568"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="575"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="579"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="580"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="582"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="584"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="589"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="591"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="592"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="593"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="596"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="599"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="600"><animation><frame tileid="600" duration="180"/><frame tileid="601" duration="180"/><frame tileid="602" duration="180"/></animation></tile>
 <tile id="603"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="606"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="611"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="613"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="621"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="623"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="626"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="627"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="628"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="630"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="633"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="634"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="639"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="643"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="647"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="648"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="649"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="650"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="651"><animation><frame tileid="651" duration="180"/><frame tileid="652" duration="180"/><frame tileid="653" duration="180"/></animation></tile>
 <tile id="654"><animation><frame tileid="654" duration="180"/><frame tileid="655" duration="180"/><frame tileid="656" duration="180"/></animation></tile>
 <tile id="658"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="662"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="664"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="667"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="672"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="675"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="676"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="677"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="678"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="680"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="681"><animation><frame tileid="681" duration="180"/><frame tileid="682" duration="180"/><frame tileid="683" duration="180"/></animation></tile>
 <tile id="684"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="685"><animation><frame tileid="685" duration="180"/><frame tileid="686" duration="180"/><frame tileid="687" duration="180"/></animation></tile>
 <tile id="689"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="694"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="696"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="699"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="701"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="703"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="705"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="708"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="742"><animation><frame tileid="742" duration="180"/><frame tileid="743" duration="180"/><frame tileid="744" duration="180"/></animation></tile>
 <tile id="747"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="755"><animation><frame tileid="755" duration="180"/><frame tileid="756" duration="180"/><frame tileid="757" duration="180"/></animation></tile>
 <tile id="768"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="769"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="779"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="789"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="791"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="793"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="795"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="796"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="797"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="800"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="808"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="809"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="818"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="829"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="831"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="832"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="843"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="852"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="869"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="870"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="889"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="891"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="893"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="943"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="944"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="945"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="956"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="957"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="958"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="959"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="971"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="981"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="983"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="984"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="984" duration="180"/><frame tileid="985" duration="180"/><frame tileid="986" duration="180"/></animation></tile>
 <tile id="987"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="988"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1001"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1011"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1022"><properties><property name="ground" value="mud"/></properties></tile>
 <tile id="1023"><properties><property name="ground" value="mud"/></properties></tile>
 <tile id="1027"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1040"><properties><property name="ground" value="mud"/></properties></tile>
 <tile id="1041"><properties><property name="ground" value="mud"/></properties></tile>
 <tile id="1047"><properties><property name="ground" value="mud"/></properties></tile>
 <tile id="1048"><properties><property name="ground" value="mud"/></properties></tile>
 <tile id="1056"><properties><property name="ground" value="mud"/></properties></tile>
 <tile id="1058"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1060"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1061"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1061" duration="180"/><frame tileid="1062" duration="180"/><frame tileid="1063" duration="180"/></animation></tile>
 <tile id="1077"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1077" duration="180"/><frame tileid="1078" duration="180"/><frame tileid="1079" duration="180"/></animation></tile>
 <tile id="1080"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1080" duration="180"/><frame tileid="1081" duration="180"/><frame tileid="1082" duration="180"/></animation></tile>
 <tile id="1085"><properties><property name="ground" value="mud"/></properties></tile>
 <tile id="1096"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1096" duration="180"/><frame tileid="1097" duration="180"/><frame tileid="1098" duration="180"/></animation></tile>
 <tile id="1099"><properties><property name="ground" value="mud"/></properties></tile>
 <tile id="1109"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1109" duration="180"/><frame tileid="1110" duration="180"/><frame tileid="1111" duration="180"/></animation></tile>
 <tile id="1112"><properties><property name="ground" value="mud"/></properties></tile>
 <tile id="1115"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1118"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1122"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1123"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1123" duration="180"/><frame tileid="1124" duration="180"/><frame tileid="1125" duration="180"/></animation></tile>
 <tile id="1126"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1126" duration="180"/><frame tileid="1127" duration="180"/><frame tileid="1128" duration="180"/></animation></tile>
 <tile id="1131"><properties><property name="ground" value="mud"/></properties></tile>
 <tile id="1141"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1142"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1142" duration="180"/><frame tileid="1143" duration="180"/><frame tileid="1144" duration="180"/></animation></tile>
 <tile id="1145"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1146"><properties><property name="ground" value="mud"/></properties></tile>
 <tile id="1180"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1223"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1225"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1233"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1242"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1268"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1269"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1269" duration="180"/><frame tileid="1270" duration="180"/><frame tileid="1271" duration="180"/></animation></tile>
 <tile id="1274"><properties><property name="ground" value="mud"/></properties></tile>
 <tile id="1275"><properties><property name="ground" value="mud"/></properties></tile>
 <tile id="1276"><properties><property name="ground" value="mud"/></properties></tile>
 <tile id="1287"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1287" duration="180"/><frame tileid="1288" duration="180"/><frame tileid="1289" duration="180"/></animation></tile>
 <tile id="1290"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1290" duration="180"/><frame tileid="1291" duration="180"/><frame tileid="1292" duration="180"/></animation></tile>
 <tile id="1293"><animation><frame tileid="1293" duration="180"/><frame tileid="1294" duration="180"/><frame tileid="1295" duration="180"/></animation></tile>
 <tile id="1297"><properties><property name="ground" value="mud"/></properties></tile>
 <tile id="1300"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1307"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1307" duration="180"/><frame tileid="1308" duration="180"/><frame tileid="1309" duration="180"/></animation></tile>
 <tile id="1317"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1317" duration="180"/><frame tileid="1318" duration="180"/><frame tileid="1319" duration="180"/></animation></tile>
 <tile id="1320"><properties><property name="ground" value="mud"/></properties></tile>
 <tile id="1327"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1327" duration="180"/><frame tileid="1328" duration="180"/><frame tileid="1329" duration="180"/></animation></tile>
 <tile id="1331"><properties><property name="ground" value="mud"/></properties></tile>
 <tile id="1336"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1338"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1338" duration="180"/><frame tileid="1339" duration="180"/><frame tileid="1340" duration="180"/></animation></tile>
 <tile id="1344"><properties><property name="ground" value="mud"/></properties></tile>
 <tile id="1355"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1357"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1375"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1392"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1392" duration="180"/><frame tileid="1393" duration="180"/><frame tileid="1394" duration="180"/></animation></tile>
 <tile id="1396"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1488"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1492"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1493"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1494"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1495"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1496"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1500"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1504"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1505"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1506"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1509"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1516"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1516" duration="180"/><frame tileid="1517" duration="180"/><frame tileid="1518" duration="180"/></animation></tile>
 <tile id="1527"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1528"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1529"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1529" duration="180"/><frame tileid="1530" duration="180"/><frame tileid="1531" duration="180"/></animation></tile>
 <tile id="1542"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1542" duration="180"/><frame tileid="1543" duration="180"/><frame tileid="1544" duration="180"/></animation></tile>
 <tile id="1545"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1545" duration="180"/><frame tileid="1546" duration="180"/><frame tileid="1547" duration="180"/></animation></tile>
 <tile id="1549"><properties><property name="ground" value="mud"/></properties></tile>
 <tile id="1555"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1555" duration="180"/><frame tileid="1556" duration="180"/><frame tileid="1557" duration="180"/></animation></tile>
 <tile id="1558"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1558" duration="180"/><frame tileid="1559" duration="180"/><frame tileid="1560" duration="180"/></animation></tile>
 <tile id="1566"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1566" duration="180"/><frame tileid="1567" duration="180"/><frame tileid="1568" duration="180"/></animation></tile>
 <tile id="1575"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1575" duration="180"/><frame tileid="1576" duration="180"/><frame tileid="1577" duration="180"/></animation></tile>
 <tile id="1578"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1578" duration="180"/><frame tileid="1579" duration="180"/><frame tileid="1580" duration="180"/></animation></tile>
 <tile id="1588"><animation><frame tileid="1588" duration="180"/><frame tileid="1589" duration="180"/><frame tileid="1590" duration="180"/></animation></tile>
 <tile id="1597"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1597" duration="180"/><frame tileid="1598" duration="180"/><frame tileid="1599" duration="180"/></animation></tile>
 <tile id="1604"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1604" duration="180"/><frame tileid="1605" duration="180"/><frame tileid="1606" duration="180"/></animation></tile>
 <tile id="1607"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1607" duration="180"/><frame tileid="1608" duration="180"/><frame tileid="1609" duration="180"/></animation></tile>
 <tile id="1622"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1622" duration="180"/><frame tileid="1623" duration="180"/><frame tileid="1624" duration="180"/></animation></tile>
 <tile id="1625"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1625" duration="180"/><frame tileid="1626" duration="180"/><frame tileid="1627" duration="180"/></animation></tile>
 <tile id="1630"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1630" duration="180"/><frame tileid="1631" duration="180"/><frame tileid="1632" duration="180"/></animation></tile>
 <tile id="1633"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1633" duration="180"/><frame tileid="1634" duration="180"/><frame tileid="1635" duration="180"/></animation></tile>
 <tile id="1636"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1636" duration="180"/><frame tileid="1637" duration="180"/><frame tileid="1638" duration="180"/></animation></tile>
 <tile id="1639"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1639" duration="180"/><frame tileid="1640" duration="180"/><frame tileid="1641" duration="180"/></animation></tile>
 <tile id="1648"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1649"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1649" duration="180"/><frame tileid="1650" duration="180"/><frame tileid="1651" duration="180"/></animation></tile>
 <tile id="1652"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1652" duration="180"/><frame tileid="1653" duration="180"/><frame tileid="1654" duration="180"/></animation></tile>
 <tile id="1655"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1655" duration="180"/><frame tileid="1656" duration="180"/><frame tileid="1657" duration="180"/></animation></tile>
 <tile id="1665"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1679"><properties><property name="ground" value="mud"/></properties></tile>
 <tile id="1681"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1681" duration="180"/><frame tileid="1682" duration="180"/><frame tileid="1683" duration="180"/></animation></tile>
 <tile id="1684"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1684" duration="180"/><frame tileid="1685" duration="180"/><frame tileid="1686" duration="180"/></animation></tile>
 <tile id="1692"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1692" duration="180"/><frame tileid="1693" duration="180"/><frame tileid="1694" duration="180"/></animation></tile>
 <tile id="1695"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1695" duration="180"/><frame tileid="1696" duration="180"/><frame tileid="1697" duration="180"/></animation></tile>
 <tile id="1698"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1698" duration="180"/><frame tileid="1699" duration="180"/><frame tileid="1700" duration="180"/></animation></tile>
 <tile id="1701"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1701" duration="180"/><frame tileid="1702" duration="180"/><frame tileid="1703" duration="180"/></animation></tile>
 <tile id="1704"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1704" duration="180"/><frame tileid="1705" duration="180"/><frame tileid="1706" duration="180"/></animation></tile>
 <tile id="1707"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1707" duration="180"/><frame tileid="1708" duration="180"/><frame tileid="1709" duration="180"/></animation></tile>
 <tile id="1710"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1710" duration="180"/><frame tileid="1711" duration="180"/><frame tileid="1712" duration="180"/></animation></tile>
 <tile id="1713"><animation><frame tileid="1713" duration="180"/><frame tileid="1714" duration="180"/><frame tileid="1715" duration="180"/></animation></tile>
 <tile id="1737"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1742"><properties><property name="ground" value="mud"/></properties></tile>
 <tile id="1754"><properties><property name="ground" value="mud"/></properties></tile>
 <tile id="1861"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1862"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1863"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1873"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1874"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1875"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1883"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1895"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1898"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1899"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1906"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1907"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1913"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1914"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1915"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1924"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1925"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1926"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1927"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1968"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1978"><properties><property name="ground" value="mud"/></properties></tile>
 <tile id="1985"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1986"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1986" duration="180"/><frame tileid="1987" duration="180"/><frame tileid="1988" duration="180"/></animation></tile>
 <tile id="1989"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1989" duration="180"/><frame tileid="1990" duration="180"/><frame tileid="1991" duration="180"/></animation></tile>
 <tile id="1992"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1992" duration="180"/><frame tileid="1993" duration="180"/><frame tileid="1994" duration="180"/></animation></tile>
 <tile id="1995"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1995" duration="180"/><frame tileid="1996" duration="180"/><frame tileid="1997" duration="180"/></animation></tile>
 <tile id="1998"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="1998" duration="180"/><frame tileid="1999" duration="180"/><frame tileid="2000" duration="180"/></animation></tile>
 <tile id="2001"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2003"><properties><property name="ground" value="mud"/></properties></tile>
 <tile id="2008"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2010"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2012"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="2012" duration="180"/><frame tileid="2013" duration="180"/><frame tileid="2014" duration="180"/></animation></tile>
 <tile id="2019"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="2019" duration="180"/><frame tileid="2020" duration="180"/><frame tileid="2021" duration="180"/></animation></tile>
 <tile id="2031"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="2031" duration="180"/><frame tileid="2032" duration="180"/><frame tileid="2033" duration="180"/></animation></tile>
 <tile id="2037"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2042"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="2042" duration="180"/><frame tileid="2043" duration="180"/><frame tileid="2044" duration="180"/></animation></tile>
 <tile id="2045"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="2045" duration="180"/><frame tileid="2046" duration="180"/><frame tileid="2047" duration="180"/></animation></tile>
 <tile id="2048"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2188"><animation><frame tileid="2188" duration="180"/><frame tileid="2189" duration="180"/><frame tileid="2190" duration="180"/></animation></tile>
 <tile id="2192"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2193"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2194"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2195"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2196"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2197"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2198"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2200"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="2200" duration="180"/><frame tileid="2201" duration="180"/><frame tileid="2202" duration="180"/></animation></tile>
 <tile id="2203"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2205"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="2205" duration="180"/><frame tileid="2206" duration="180"/><frame tileid="2207" duration="180"/></animation></tile>
 <tile id="2208"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2209"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2210"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="2210" duration="180"/><frame tileid="2211" duration="180"/><frame tileid="2212" duration="180"/></animation></tile>
 <tile id="2213"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2214"><animation><frame tileid="2214" duration="180"/><frame tileid="2215" duration="180"/><frame tileid="2216" duration="180"/></animation></tile>
 <tile id="2218"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2219"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="2219" duration="180"/><frame tileid="2220" duration="180"/><frame tileid="2221" duration="180"/></animation></tile>
 <tile id="2224"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="2224" duration="180"/><frame tileid="2225" duration="180"/><frame tileid="2226" duration="180"/></animation></tile>
 <tile id="2228"><animation><frame tileid="2228" duration="180"/><frame tileid="2229" duration="180"/><frame tileid="2230" duration="180"/></animation></tile>
 <tile id="2233"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="2233" duration="180"/><frame tileid="2234" duration="180"/><frame tileid="2235" duration="180"/></animation></tile>
 <tile id="2238"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2239"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2240"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2242"><animation><frame tileid="2242" duration="180"/><frame tileid="2243" duration="180"/><frame tileid="2244" duration="180"/></animation></tile>
 <tile id="2246"><animation><frame tileid="2246" duration="180"/><frame tileid="2247" duration="180"/><frame tileid="2248" duration="180"/></animation></tile>
 <tile id="2254"><animation><frame tileid="2254" duration="180"/><frame tileid="2255" duration="180"/><frame tileid="2256" duration="180"/></animation></tile>
 <tile id="2258"><animation><frame tileid="2258" duration="180"/><frame tileid="2259" duration="180"/><frame tileid="2260" duration="180"/></animation></tile>
 <tile id="2267"><animation><frame tileid="2267" duration="180"/><frame tileid="2268" duration="180"/><frame tileid="2269" duration="180"/></animation></tile>
 <tile id="2270"><animation><frame tileid="2270" duration="180"/><frame tileid="2271" duration="180"/><frame tileid="2272" duration="180"/></animation></tile>
 <tile id="2273"><animation><frame tileid="2273" duration="180"/><frame tileid="2274" duration="180"/><frame tileid="2275" duration="180"/></animation></tile>
 <tile id="2277"><animation><frame tileid="2277" duration="180"/><frame tileid="2278" duration="180"/><frame tileid="2279" duration="180"/></animation></tile>
 <tile id="2280"><animation><frame tileid="2280" duration="180"/><frame tileid="2281" duration="180"/><frame tileid="2282" duration="180"/></animation></tile>
 <tile id="2284"><animation><frame tileid="2284" duration="180"/><frame tileid="2285" duration="180"/><frame tileid="2286" duration="180"/></animation></tile>
 <tile id="2287"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2289"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2291"><animation><frame tileid="2291" duration="180"/><frame tileid="2292" duration="180"/><frame tileid="2293" duration="180"/></animation></tile>
 <tile id="2294"><animation><frame tileid="2294" duration="180"/><frame tileid="2295" duration="180"/><frame tileid="2296" duration="180"/></animation></tile>
 <tile id="2297"><animation><frame tileid="2297" duration="180"/><frame tileid="2298" duration="180"/><frame tileid="2299" duration="180"/></animation></tile>
 <tile id="2300"><animation><frame tileid="2300" duration="180"/><frame tileid="2301" duration="180"/><frame tileid="2302" duration="180"/></animation></tile>
 <tile id="2308"><animation><frame tileid="2308" duration="180"/><frame tileid="2309" duration="180"/><frame tileid="2310" duration="180"/></animation></tile>
 <tile id="2312"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2318"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="2318" duration="180"/><frame tileid="2319" duration="180"/><frame tileid="2320" duration="180"/></animation></tile>
 <tile id="2321"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2322"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2325"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2326"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2330"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2331"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2336"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2337"><animation><frame tileid="2337" duration="180"/><frame tileid="2338" duration="180"/><frame tileid="2339" duration="180"/></animation></tile>
 <tile id="2341"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="2341" duration="180"/><frame tileid="2342" duration="180"/><frame tileid="2343" duration="180"/></animation></tile>
 <tile id="2349"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2350"><animation><frame tileid="2350" duration="180"/><frame tileid="2351" duration="180"/><frame tileid="2352" duration="180"/></animation></tile>
 <tile id="2353"><animation><frame tileid="2353" duration="180"/><frame tileid="2354" duration="180"/><frame tileid="2355" duration="180"/></animation></tile>
 <tile id="2357"><animation><frame tileid="2357" duration="180"/><frame tileid="2358" duration="180"/><frame tileid="2359" duration="180"/></animation></tile>
 <tile id="2361"><animation><frame tileid="2361" duration="180"/><frame tileid="2362" duration="180"/><frame tileid="2363" duration="180"/></animation></tile>
 <tile id="2365"><animation><frame tileid="2365" duration="180"/><frame tileid="2366" duration="180"/><frame tileid="2367" duration="180"/></animation></tile>
 <tile id="2368"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2371"><animation><frame tileid="2371" duration="180"/><frame tileid="2372" duration="180"/><frame tileid="2373" duration="180"/></animation></tile>
 <tile id="2380"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2381"><animation><frame tileid="2381" duration="180"/><frame tileid="2382" duration="180"/><frame tileid="2383" duration="180"/></animation></tile>
 <tile id="2384"><animation><frame tileid="2384" duration="180"/><frame tileid="2385" duration="180"/><frame tileid="2386" duration="180"/></animation></tile>
 <tile id="2388"><animation><frame tileid="2388" duration="180"/><frame tileid="2389" duration="180"/><frame tileid="2390" duration="180"/></animation></tile>
 <tile id="2391"><animation><frame tileid="2391" duration="180"/><frame tileid="2392" duration="180"/><frame tileid="2393" duration="180"/></animation></tile>
 <tile id="2395"><animation><frame tileid="2395" duration="180"/><frame tileid="2396" duration="180"/><frame tileid="2397" duration="180"/></animation></tile>
 <tile id="2400"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2401"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="2401" duration="180"/><frame tileid="2402" duration="180"/><frame tileid="2403" duration="180"/></animation></tile>
 <tile id="2404"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="2404" duration="180"/><frame tileid="2405" duration="180"/><frame tileid="2406" duration="180"/></animation></tile>
 <tile id="2407"><animation><frame tileid="2407" duration="180"/><frame tileid="2408" duration="180"/><frame tileid="2409" duration="180"/></animation></tile>
</tileset>
