<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="glacier" tilewidth="16" tileheight="16" tilecount="832" columns="32">
 <image source="../art/tiles3.png" width="512" height="416" />
 <tile id="183">
  <animation>
   <frame tileid="183" duration="240" />
   <frame tileid="184" duration="240" />
   <frame tileid="185" duration="240" />
   <frame tileid="186" duration="240" />
  </animation>
 </tile>
 <tile id="187">
  <animation>
   <frame tileid="187" duration="240" />
   <frame tileid="188" duration="240" />
   <frame tileid="189" duration="240" />
   <frame tileid="511" duration="240" />
  </animation>
 </tile>
 <tile id="517">
  <animation>
   <frame tileid="517" duration="240" />
   <frame tileid="543" duration="240" />
   <frame tileid="549" duration="240" />
   <frame tileid="588" duration="240" />
  </animation>
 </tile>
 <wangsets>
  <wangset name="shallows" type="corner" tile="-1">
   <wangcolor name="shallows" color="#ff8800" tile="-1" probability="1" />
   <wangcolor name="outside" color="#0088ff" tile="-1" probability="1" />
   <wangtile tileid="594" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="595" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="596" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="597" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="608" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="609" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="610" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="611" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="612" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="620" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="621" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="622" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="623" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="624" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="625" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="626" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="627" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="628" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="629" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="630" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="631" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="632" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="633" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="634" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="635" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="636" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="637" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="638" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="639" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="640" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="641" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="642" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="643" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="644" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="645" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="646" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="yard" type="corner" tile="-1">
   <wangcolor name="yard" color="#ff8800" tile="-1" probability="1" />
   <wangcolor name="outside" color="#0088ff" tile="-1" probability="1" />
   <wangtile tileid="647" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="648" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="649" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="650" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="651" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="652" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="653" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="654" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="655" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="656" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="657" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="658" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="659" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="660" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="661" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="662" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="663" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="664" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="665" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="666" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="667" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="668" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="669" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="670" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="671" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="672" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="673" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="674" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="675" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="676" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="677" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="678" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="679" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="680" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="681" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="682" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="shelf" type="corner" tile="-1">
   <wangcolor name="shelf" color="#ff8800" tile="-1" probability="1" />
   <wangcolor name="outside" color="#0088ff" tile="-1" probability="1" />
   <wangtile tileid="683" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="684" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="685" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="686" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="687" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="688" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="689" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="690" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="691" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="692" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="693" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="694" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="695" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="696" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="697" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="698" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="699" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="700" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="701" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="702" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="703" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="704" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="705" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="706" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="707" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="708" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="709" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="710" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="711" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="712" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="713" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="714" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="715" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="716" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="717" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="718" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="upland" type="corner" tile="-1">
   <wangcolor name="upland" color="#ff8800" tile="-1" probability="1" />
   <wangcolor name="outside" color="#0088ff" tile="-1" probability="1" />
   <wangtile tileid="719" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="720" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="721" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="722" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="723" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="724" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="725" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="726" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="727" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="728" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="729" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="730" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="731" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="732" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="733" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="734" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="735" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="736" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="737" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="738" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="739" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="740" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="741" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="742" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="743" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="744" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="745" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="746" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="747" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="748" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="749" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="750" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="751" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="752" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="753" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="754" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="cliff" type="corner" tile="-1">
   <wangcolor name="cliff" color="#ff8800" tile="-1" probability="1" />
   <wangcolor name="outside" color="#0088ff" tile="-1" probability="1" />
   <wangtile tileid="755" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="756" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="757" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="758" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="759" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="760" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="761" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="762" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="763" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="764" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="765" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="766" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="767" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="768" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="769" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="770" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="771" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="772" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="773" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="774" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="775" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="776" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="777" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="778" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="779" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="780" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="781" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="782" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="783" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="784" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="785" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="786" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="787" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="788" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="789" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="790" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="shadow" type="corner" tile="-1">
   <wangcolor name="shadow" color="#ff8800" tile="-1" probability="1" />
   <wangcolor name="outside" color="#0088ff" tile="-1" probability="1" />
   <wangtile tileid="791" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="792" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="793" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="794" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="795" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="796" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="797" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="798" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="799" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="800" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="801" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="802" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="803" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="804" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="805" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="806" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="807" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="808" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="809" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="810" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="811" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="812" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="813" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="814" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="815" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="816" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="817" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="818" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="819" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="820" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="821" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="822" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="823" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="824" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="825" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="826" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
 </wangsets>
</tileset>
