<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="coral" tilewidth="16" tileheight="16" tilecount="464" columns="16">
 <image source="../art/tiles.png" width="256" height="464" />
 <tile id="0">
  <animation>
   <frame tileid="0" duration="240" />
   <frame tileid="1" duration="240" />
   <frame tileid="2" duration="240" />
   <frame tileid="3" duration="240" />
  </animation>
 </tile>
 <tile id="4">
  <animation>
   <frame tileid="4" duration="240" />
   <frame tileid="5" duration="240" />
   <frame tileid="6" duration="240" />
   <frame tileid="7" duration="240" />
  </animation>
 </tile>
 <tile id="8">
  <animation>
   <frame tileid="8" duration="240" />
   <frame tileid="9" duration="240" />
   <frame tileid="10" duration="240" />
   <frame tileid="11" duration="240" />
  </animation>
 </tile>
 <tile id="12">
  <animation>
   <frame tileid="12" duration="240" />
   <frame tileid="13" duration="240" />
   <frame tileid="14" duration="240" />
   <frame tileid="15" duration="240" />
  </animation>
 </tile>
 <tile id="20">
  <animation>
   <frame tileid="20" duration="240" />
   <frame tileid="21" duration="240" />
   <frame tileid="22" duration="240" />
   <frame tileid="23" duration="240" />
  </animation>
 </tile>
 <tile id="24">
  <animation>
   <frame tileid="24" duration="240" />
   <frame tileid="25" duration="240" />
   <frame tileid="26" duration="240" />
   <frame tileid="27" duration="240" />
  </animation>
 </tile>
 <tile id="28">
  <animation>
   <frame tileid="28" duration="240" />
   <frame tileid="29" duration="240" />
   <frame tileid="30" duration="240" />
   <frame tileid="31" duration="240" />
  </animation>
 </tile>
 <tile id="32">
  <animation>
   <frame tileid="32" duration="240" />
   <frame tileid="33" duration="240" />
   <frame tileid="34" duration="240" />
   <frame tileid="35" duration="240" />
  </animation>
 </tile>
 <tile id="40">
  <animation>
   <frame tileid="40" duration="240" />
   <frame tileid="41" duration="240" />
   <frame tileid="42" duration="240" />
   <frame tileid="43" duration="240" />
  </animation>
 </tile>
 <tile id="44">
  <animation>
   <frame tileid="44" duration="240" />
   <frame tileid="45" duration="240" />
   <frame tileid="46" duration="240" />
   <frame tileid="47" duration="240" />
  </animation>
 </tile>
 <tile id="48">
  <animation>
   <frame tileid="48" duration="240" />
   <frame tileid="49" duration="240" />
   <frame tileid="50" duration="240" />
   <frame tileid="51" duration="240" />
  </animation>
 </tile>
 <tile id="52">
  <animation>
   <frame tileid="52" duration="240" />
   <frame tileid="53" duration="240" />
   <frame tileid="54" duration="240" />
   <frame tileid="55" duration="240" />
  </animation>
 </tile>
 <tile id="60">
  <animation>
   <frame tileid="60" duration="240" />
   <frame tileid="61" duration="240" />
   <frame tileid="62" duration="240" />
   <frame tileid="63" duration="240" />
  </animation>
 </tile>
 <tile id="64">
  <animation>
   <frame tileid="64" duration="240" />
   <frame tileid="65" duration="240" />
   <frame tileid="66" duration="240" />
   <frame tileid="67" duration="240" />
  </animation>
 </tile>
 <tile id="68">
  <animation>
   <frame tileid="68" duration="240" />
   <frame tileid="69" duration="240" />
   <frame tileid="70" duration="240" />
   <frame tileid="71" duration="240" />
  </animation>
 </tile>
 <tile id="72">
  <animation>
   <frame tileid="72" duration="240" />
   <frame tileid="73" duration="240" />
   <frame tileid="74" duration="240" />
   <frame tileid="75" duration="240" />
  </animation>
 </tile>
 <tile id="164">
  <animation>
   <frame tileid="164" duration="300" />
   <frame tileid="165" duration="300" />
   <frame tileid="166" duration="300" />
   <frame tileid="165" duration="300" />
  </animation>
 </tile>
 <tile id="167">
  <animation>
   <frame tileid="167" duration="300" />
   <frame tileid="168" duration="300" />
   <frame tileid="169" duration="300" />
   <frame tileid="168" duration="300" />
  </animation>
 </tile>
 <tile id="170">
  <animation>
   <frame tileid="170" duration="300" />
   <frame tileid="171" duration="300" />
   <frame tileid="172" duration="300" />
   <frame tileid="171" duration="300" />
  </animation>
 </tile>
 <tile id="173">
  <animation>
   <frame tileid="173" duration="300" />
   <frame tileid="174" duration="300" />
   <frame tileid="175" duration="300" />
   <frame tileid="174" duration="300" />
  </animation>
 </tile>
 <tile id="176">
  <animation>
   <frame tileid="176" duration="300" />
   <frame tileid="177" duration="300" />
   <frame tileid="178" duration="300" />
   <frame tileid="177" duration="300" />
  </animation>
 </tile>
 <tile id="179">
  <animation>
   <frame tileid="179" duration="300" />
   <frame tileid="180" duration="300" />
   <frame tileid="181" duration="300" />
   <frame tileid="180" duration="300" />
  </animation>
 </tile>
 <tile id="182">
  <animation>
   <frame tileid="182" duration="300" />
   <frame tileid="183" duration="300" />
   <frame tileid="184" duration="300" />
   <frame tileid="183" duration="300" />
  </animation>
 </tile>
 <tile id="185">
  <animation>
   <frame tileid="185" duration="300" />
   <frame tileid="186" duration="300" />
   <frame tileid="187" duration="300" />
   <frame tileid="186" duration="300" />
  </animation>
 </tile>
 <tile id="188">
  <animation>
   <frame tileid="188" duration="300" />
   <frame tileid="189" duration="300" />
   <frame tileid="190" duration="300" />
   <frame tileid="189" duration="300" />
  </animation>
 </tile>
 <tile id="191">
  <animation>
   <frame tileid="191" duration="300" />
   <frame tileid="192" duration="300" />
   <frame tileid="193" duration="300" />
   <frame tileid="192" duration="300" />
  </animation>
 </tile>
 <tile id="194">
  <animation>
   <frame tileid="194" duration="300" />
   <frame tileid="195" duration="300" />
   <frame tileid="196" duration="300" />
   <frame tileid="195" duration="300" />
  </animation>
 </tile>
 <tile id="197">
  <animation>
   <frame tileid="197" duration="300" />
   <frame tileid="198" duration="300" />
   <frame tileid="199" duration="300" />
   <frame tileid="198" duration="300" />
  </animation>
 </tile>
 <tile id="200">
  <animation>
   <frame tileid="200" duration="300" />
   <frame tileid="201" duration="300" />
   <frame tileid="202" duration="300" />
   <frame tileid="201" duration="300" />
  </animation>
 </tile>
 <tile id="203">
  <animation>
   <frame tileid="203" duration="300" />
   <frame tileid="204" duration="300" />
   <frame tileid="205" duration="300" />
   <frame tileid="204" duration="300" />
  </animation>
 </tile>
 <tile id="206">
  <animation>
   <frame tileid="206" duration="300" />
   <frame tileid="207" duration="300" />
   <frame tileid="208" duration="300" />
   <frame tileid="207" duration="300" />
  </animation>
 </tile>
 <tile id="209">
  <animation>
   <frame tileid="209" duration="300" />
   <frame tileid="210" duration="300" />
   <frame tileid="211" duration="300" />
   <frame tileid="210" duration="300" />
  </animation>
 </tile>
 <tile id="212">
  <animation>
   <frame tileid="212" duration="300" />
   <frame tileid="213" duration="300" />
   <frame tileid="214" duration="300" />
   <frame tileid="213" duration="300" />
  </animation>
 </tile>
 <tile id="215">
  <animation>
   <frame tileid="215" duration="300" />
   <frame tileid="216" duration="300" />
   <frame tileid="217" duration="300" />
   <frame tileid="216" duration="300" />
  </animation>
 </tile>
 <tile id="218">
  <animation>
   <frame tileid="218" duration="300" />
   <frame tileid="219" duration="300" />
   <frame tileid="220" duration="300" />
   <frame tileid="219" duration="300" />
  </animation>
 </tile>
 <tile id="221">
  <animation>
   <frame tileid="221" duration="300" />
   <frame tileid="222" duration="300" />
   <frame tileid="223" duration="300" />
   <frame tileid="222" duration="300" />
  </animation>
 </tile>
 <tile id="224">
  <animation>
   <frame tileid="224" duration="300" />
   <frame tileid="225" duration="300" />
   <frame tileid="226" duration="300" />
   <frame tileid="225" duration="300" />
  </animation>
 </tile>
 <tile id="227">
  <animation>
   <frame tileid="227" duration="300" />
   <frame tileid="228" duration="300" />
   <frame tileid="229" duration="300" />
   <frame tileid="228" duration="300" />
  </animation>
 </tile>
 <tile id="230">
  <animation>
   <frame tileid="230" duration="300" />
   <frame tileid="231" duration="300" />
   <frame tileid="232" duration="300" />
   <frame tileid="231" duration="300" />
  </animation>
 </tile>
 <tile id="233">
  <animation>
   <frame tileid="233" duration="300" />
   <frame tileid="234" duration="300" />
   <frame tileid="235" duration="300" />
   <frame tileid="234" duration="300" />
  </animation>
 </tile>
 <tile id="236">
  <animation>
   <frame tileid="236" duration="300" />
   <frame tileid="237" duration="300" />
   <frame tileid="238" duration="300" />
   <frame tileid="237" duration="300" />
  </animation>
 </tile>
 <tile id="239">
  <animation>
   <frame tileid="239" duration="300" />
   <frame tileid="240" duration="300" />
   <frame tileid="241" duration="300" />
   <frame tileid="240" duration="300" />
  </animation>
 </tile>
 <tile id="242">
  <animation>
   <frame tileid="242" duration="300" />
   <frame tileid="243" duration="300" />
   <frame tileid="244" duration="300" />
   <frame tileid="243" duration="300" />
  </animation>
 </tile>
 <tile id="245">
  <animation>
   <frame tileid="245" duration="300" />
   <frame tileid="246" duration="300" />
   <frame tileid="247" duration="300" />
   <frame tileid="246" duration="300" />
  </animation>
 </tile>
 <wangsets>
  <wangset name="open sea" type="corner" tile="-1">
   <wangcolor name="open sea" color="#ff8800" tile="-1" probability="1" />
   <wangcolor name="outside" color="#0088ff" tile="-1" probability="1" />
   <wangtile tileid="0" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="4" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="8" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="12" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="16" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="17" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="18" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="19" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="80" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="81" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="82" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="83" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="84" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="85" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="86" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="87" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="88" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="89" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="90" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="91" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="92" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="93" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="94" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="95" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="96" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="97" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="98" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="99" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="100" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="101" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="102" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="103" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="104" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="105" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="106" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="107" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="20" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="24" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="28" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="32" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="36" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="37" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="38" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="39" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="shelf" type="corner" tile="-1">
   <wangcolor name="shelf" color="#ff8800" tile="-1" probability="1" />
   <wangcolor name="outside" color="#0088ff" tile="-1" probability="1" />
   <wangtile tileid="20" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="24" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="28" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="32" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="36" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="37" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="38" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="39" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="108" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="109" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="110" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="111" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="112" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="113" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="114" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="115" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="116" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="117" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="118" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="119" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="120" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="121" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="122" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="123" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="124" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="125" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="126" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="127" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="128" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="129" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="130" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="131" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="132" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="133" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="134" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="135" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="40" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="44" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="48" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="52" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="56" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="57" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="58" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="59" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="lagoon" type="corner" tile="-1">
   <wangcolor name="lagoon" color="#ff8800" tile="-1" probability="1" />
   <wangcolor name="outside" color="#0088ff" tile="-1" probability="1" />
   <wangtile tileid="40" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="44" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="48" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="52" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="56" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="57" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="58" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="59" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="136" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="137" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="138" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="139" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="140" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="141" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="142" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="143" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="144" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="145" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="146" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="147" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="148" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="149" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="150" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="151" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="152" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="153" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="154" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="155" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="156" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="157" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="158" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="159" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="160" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="161" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="162" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="163" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="60" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="64" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="68" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="72" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="76" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="77" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="78" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="79" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="sand" type="corner" tile="-1">
   <wangcolor name="sand" color="#ff8800" tile="-1" probability="1" />
   <wangcolor name="outside" color="#0088ff" tile="-1" probability="1" />
   <wangtile tileid="164" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="167" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="170" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="173" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="176" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="179" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="182" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="185" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="188" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="191" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="194" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="197" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="200" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="203" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="206" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="209" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="212" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="215" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="218" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="221" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="224" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="227" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="230" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="233" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="236" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="239" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="242" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="245" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="248" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="249" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="250" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="251" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="grass" type="corner" tile="-1">
   <wangcolor name="grass" color="#ff8800" tile="-1" probability="1" />
   <wangcolor name="outside" color="#0088ff" tile="-1" probability="1" />
   <wangtile tileid="252" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="253" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="254" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="255" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="256" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="257" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="258" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="259" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="260" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="261" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="262" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="263" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="264" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="265" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="266" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="267" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="268" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="269" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="270" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="271" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="272" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="273" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="274" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="275" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="276" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="277" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="278" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="279" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="280" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="281" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="282" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="283" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="284" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="285" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="286" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="287" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="jungle" type="corner" tile="-1">
   <wangcolor name="jungle" color="#ff8800" tile="-1" probability="1" />
   <wangcolor name="outside" color="#0088ff" tile="-1" probability="1" />
   <wangtile tileid="288" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="289" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="290" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="291" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="292" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="293" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="294" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="295" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="296" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="297" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="298" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="299" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="300" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="301" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="302" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="303" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="304" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="305" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="306" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="307" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="308" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="309" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="reef" type="corner" tile="-1">
   <wangcolor name="reef" color="#ff8800" tile="-1" probability="1" />
   <wangcolor name="outside" color="#0088ff" tile="-1" probability="1" />
   <wangtile tileid="310" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="311" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="312" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="313" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="314" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="315" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="316" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="317" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="318" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="319" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="320" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="321" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="322" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="323" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="324" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="325" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="326" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="327" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="328" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="329" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="330" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="331" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="332" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="333" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="334" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="quay" type="corner" tile="-1">
   <wangcolor name="quay" color="#ff8800" tile="-1" probability="1" />
   <wangcolor name="outside" color="#0088ff" tile="-1" probability="1" />
   <wangtile tileid="335" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="336" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="337" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="338" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="339" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="340" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="341" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="342" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="343" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="344" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="345" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="346" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="347" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="348" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="349" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="350" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="351" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="352" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="353" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="354" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="355" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="356" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
 </wangsets>
</tileset>
