<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="canyon" tilewidth="16" tileheight="16" tilecount="896" columns="32">
 <image source="../art/tiles2.png" width="512" height="448" />
 <tile id="732">
  <animation>
   <frame tileid="732" duration="240" />
   <frame tileid="733" duration="240" />
   <frame tileid="734" duration="240" />
   <frame tileid="735" duration="240" />
  </animation>
 </tile>
 <tile id="736">
  <animation>
   <frame tileid="736" duration="240" />
   <frame tileid="737" duration="240" />
   <frame tileid="738" duration="240" />
   <frame tileid="739" duration="240" />
  </animation>
 </tile>
 <tile id="740">
  <animation>
   <frame tileid="740" duration="240" />
   <frame tileid="741" duration="240" />
   <frame tileid="742" duration="240" />
   <frame tileid="743" duration="240" />
  </animation>
 </tile>
 <tile id="744">
  <animation>
   <frame tileid="744" duration="240" />
   <frame tileid="745" duration="240" />
   <frame tileid="746" duration="240" />
   <frame tileid="747" duration="240" />
  </animation>
 </tile>
 <tile id="748">
  <animation>
   <frame tileid="748" duration="240" />
   <frame tileid="749" duration="240" />
   <frame tileid="750" duration="240" />
   <frame tileid="751" duration="240" />
  </animation>
 </tile>
 <tile id="752">
  <animation>
   <frame tileid="752" duration="240" />
   <frame tileid="753" duration="240" />
   <frame tileid="754" duration="240" />
   <frame tileid="755" duration="240" />
  </animation>
 </tile>
 <tile id="756">
  <animation>
   <frame tileid="756" duration="240" />
   <frame tileid="757" duration="240" />
   <frame tileid="758" duration="240" />
   <frame tileid="759" duration="240" />
  </animation>
 </tile>
 <tile id="760">
  <animation>
   <frame tileid="760" duration="240" />
   <frame tileid="761" duration="240" />
   <frame tileid="762" duration="240" />
   <frame tileid="763" duration="240" />
  </animation>
 </tile>
 <tile id="764">
  <animation>
   <frame tileid="764" duration="240" />
   <frame tileid="765" duration="240" />
   <frame tileid="766" duration="240" />
   <frame tileid="767" duration="240" />
  </animation>
 </tile>
 <tile id="768">
  <animation>
   <frame tileid="768" duration="240" />
   <frame tileid="769" duration="240" />
   <frame tileid="770" duration="240" />
   <frame tileid="771" duration="240" />
  </animation>
 </tile>
 <tile id="772">
  <animation>
   <frame tileid="772" duration="240" />
   <frame tileid="773" duration="240" />
   <frame tileid="774" duration="240" />
   <frame tileid="775" duration="240" />
  </animation>
 </tile>
 <tile id="776">
  <animation>
   <frame tileid="776" duration="240" />
   <frame tileid="777" duration="240" />
   <frame tileid="778" duration="240" />
   <frame tileid="779" duration="240" />
  </animation>
 </tile>
 <tile id="780">
  <animation>
   <frame tileid="780" duration="240" />
   <frame tileid="781" duration="240" />
   <frame tileid="782" duration="240" />
   <frame tileid="783" duration="240" />
  </animation>
 </tile>
 <tile id="784">
  <animation>
   <frame tileid="784" duration="240" />
   <frame tileid="785" duration="240" />
   <frame tileid="786" duration="240" />
   <frame tileid="787" duration="240" />
  </animation>
 </tile>
 <tile id="788">
  <animation>
   <frame tileid="788" duration="240" />
   <frame tileid="789" duration="240" />
   <frame tileid="790" duration="240" />
   <frame tileid="791" duration="240" />
  </animation>
 </tile>
 <tile id="792">
  <animation>
   <frame tileid="792" duration="240" />
   <frame tileid="793" duration="240" />
   <frame tileid="794" duration="240" />
   <frame tileid="795" duration="240" />
  </animation>
 </tile>
 <tile id="796">
  <animation>
   <frame tileid="796" duration="240" />
   <frame tileid="797" duration="240" />
   <frame tileid="798" duration="240" />
   <frame tileid="799" duration="240" />
  </animation>
 </tile>
 <tile id="800">
  <animation>
   <frame tileid="800" duration="240" />
   <frame tileid="801" duration="240" />
   <frame tileid="802" duration="240" />
   <frame tileid="803" duration="240" />
  </animation>
 </tile>
 <tile id="804">
  <animation>
   <frame tileid="804" duration="240" />
   <frame tileid="805" duration="240" />
   <frame tileid="806" duration="240" />
   <frame tileid="807" duration="240" />
  </animation>
 </tile>
 <tile id="808">
  <animation>
   <frame tileid="808" duration="240" />
   <frame tileid="809" duration="240" />
   <frame tileid="810" duration="240" />
   <frame tileid="811" duration="240" />
  </animation>
 </tile>
 <tile id="812">
  <animation>
   <frame tileid="812" duration="240" />
   <frame tileid="813" duration="240" />
   <frame tileid="814" duration="240" />
   <frame tileid="815" duration="240" />
  </animation>
 </tile>
 <tile id="816">
  <animation>
   <frame tileid="816" duration="240" />
   <frame tileid="817" duration="240" />
   <frame tileid="818" duration="240" />
   <frame tileid="819" duration="240" />
  </animation>
 </tile>
 <tile id="820">
  <animation>
   <frame tileid="820" duration="240" />
   <frame tileid="821" duration="240" />
   <frame tileid="822" duration="240" />
   <frame tileid="823" duration="240" />
  </animation>
 </tile>
 <tile id="824">
  <animation>
   <frame tileid="824" duration="240" />
   <frame tileid="825" duration="240" />
   <frame tileid="826" duration="240" />
   <frame tileid="827" duration="240" />
  </animation>
 </tile>
 <tile id="828">
  <animation>
   <frame tileid="828" duration="240" />
   <frame tileid="829" duration="240" />
   <frame tileid="830" duration="240" />
   <frame tileid="831" duration="240" />
  </animation>
 </tile>
 <tile id="832">
  <animation>
   <frame tileid="832" duration="240" />
   <frame tileid="833" duration="240" />
   <frame tileid="834" duration="240" />
   <frame tileid="835" duration="240" />
  </animation>
 </tile>
 <tile id="836">
  <animation>
   <frame tileid="836" duration="240" />
   <frame tileid="837" duration="240" />
   <frame tileid="838" duration="240" />
   <frame tileid="839" duration="240" />
  </animation>
 </tile>
 <tile id="840">
  <animation>
   <frame tileid="840" duration="240" />
   <frame tileid="841" duration="240" />
   <frame tileid="842" duration="240" />
   <frame tileid="843" duration="240" />
  </animation>
 </tile>
 <tile id="844">
  <animation>
   <frame tileid="844" duration="240" />
   <frame tileid="845" duration="240" />
   <frame tileid="846" duration="240" />
   <frame tileid="847" duration="240" />
  </animation>
 </tile>
 <tile id="848">
  <animation>
   <frame tileid="848" duration="240" />
   <frame tileid="849" duration="240" />
   <frame tileid="850" duration="240" />
   <frame tileid="851" duration="240" />
  </animation>
 </tile>
 <tile id="852">
  <animation>
   <frame tileid="852" duration="240" />
   <frame tileid="853" duration="240" />
   <frame tileid="854" duration="240" />
   <frame tileid="855" duration="240" />
  </animation>
 </tile>
 <tile id="856">
  <animation>
   <frame tileid="856" duration="240" />
   <frame tileid="857" duration="240" />
   <frame tileid="858" duration="240" />
   <frame tileid="859" duration="240" />
  </animation>
 </tile>
 <tile id="860">
  <animation>
   <frame tileid="860" duration="240" />
   <frame tileid="861" duration="240" />
   <frame tileid="862" duration="240" />
   <frame tileid="863" duration="240" />
  </animation>
 </tile>
 <tile id="864">
  <animation>
   <frame tileid="864" duration="240" />
   <frame tileid="865" duration="240" />
   <frame tileid="866" duration="240" />
   <frame tileid="867" duration="240" />
  </animation>
 </tile>
 <tile id="868">
  <animation>
   <frame tileid="868" duration="240" />
   <frame tileid="869" duration="240" />
   <frame tileid="870" duration="240" />
   <frame tileid="871" duration="240" />
  </animation>
 </tile>
 <tile id="872">
  <animation>
   <frame tileid="872" duration="240" />
   <frame tileid="873" duration="240" />
   <frame tileid="874" duration="240" />
   <frame tileid="875" duration="240" />
  </animation>
 </tile>
 <wangsets>
  <wangset name="mesa" type="corner" tile="-1">
   <wangcolor name="mesa" color="#ff8800" tile="-1" probability="1" />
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
  <wangset name="summit" type="corner" tile="-1">
   <wangcolor name="summit" color="#ff8800" tile="-1" probability="1" />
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
  <wangset name="basalt" type="corner" tile="-1">
   <wangcolor name="basalt" color="#ff8800" tile="-1" probability="1" />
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
  <wangset name="lava" type="corner" tile="-1">
   <wangcolor name="lava" color="#ff8800" tile="-1" probability="1" />
   <wangcolor name="outside" color="#0088ff" tile="-1" probability="1" />
   <wangtile tileid="732" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="736" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="740" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="744" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="748" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="752" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="756" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="760" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="764" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="768" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="772" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="776" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="780" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="784" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="788" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="792" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="796" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="800" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="804" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="808" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="812" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="816" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="820" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="824" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="828" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="832" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="836" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="840" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="844" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="848" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="852" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="856" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="860" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="864" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="868" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="872" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
 </wangsets>
</tileset>
