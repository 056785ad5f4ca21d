<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="coral" tilewidth="16" tileheight="16" tilecount="448" columns="16">
 <image source="../art/tiles.png" width="256" height="448" />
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
 <tile id="19">
  <animation>
   <frame tileid="19" duration="240" />
   <frame tileid="20" duration="240" />
   <frame tileid="21" duration="240" />
   <frame tileid="22" duration="240" />
  </animation>
 </tile>
 <tile id="23">
  <animation>
   <frame tileid="23" duration="240" />
   <frame tileid="24" duration="240" />
   <frame tileid="25" duration="240" />
   <frame tileid="26" duration="240" />
  </animation>
 </tile>
 <tile id="27">
  <animation>
   <frame tileid="27" duration="240" />
   <frame tileid="28" duration="240" />
   <frame tileid="29" duration="240" />
   <frame tileid="30" duration="240" />
  </animation>
 </tile>
 <tile id="31">
  <animation>
   <frame tileid="31" duration="240" />
   <frame tileid="32" duration="240" />
   <frame tileid="33" duration="240" />
   <frame tileid="34" duration="240" />
  </animation>
 </tile>
 <tile id="38">
  <animation>
   <frame tileid="38" duration="240" />
   <frame tileid="39" duration="240" />
   <frame tileid="40" duration="240" />
   <frame tileid="41" duration="240" />
  </animation>
 </tile>
 <tile id="42">
  <animation>
   <frame tileid="42" duration="240" />
   <frame tileid="43" duration="240" />
   <frame tileid="44" duration="240" />
   <frame tileid="45" duration="240" />
  </animation>
 </tile>
 <tile id="46">
  <animation>
   <frame tileid="46" duration="240" />
   <frame tileid="47" duration="240" />
   <frame tileid="48" duration="240" />
   <frame tileid="49" duration="240" />
  </animation>
 </tile>
 <tile id="50">
  <animation>
   <frame tileid="50" duration="240" />
   <frame tileid="51" duration="240" />
   <frame tileid="52" duration="240" />
   <frame tileid="53" duration="240" />
  </animation>
 </tile>
 <tile id="57">
  <animation>
   <frame tileid="57" duration="240" />
   <frame tileid="58" duration="240" />
   <frame tileid="59" duration="240" />
   <frame tileid="60" duration="240" />
  </animation>
 </tile>
 <tile id="61">
  <animation>
   <frame tileid="61" duration="240" />
   <frame tileid="62" duration="240" />
   <frame tileid="63" duration="240" />
   <frame tileid="64" duration="240" />
  </animation>
 </tile>
 <tile id="65">
  <animation>
   <frame tileid="65" duration="240" />
   <frame tileid="66" duration="240" />
   <frame tileid="67" duration="240" />
   <frame tileid="68" duration="240" />
  </animation>
 </tile>
 <tile id="69">
  <animation>
   <frame tileid="69" duration="240" />
   <frame tileid="70" duration="240" />
   <frame tileid="71" duration="240" />
   <frame tileid="72" duration="240" />
  </animation>
 </tile>
 <tile id="160">
  <animation>
   <frame tileid="160" duration="300" />
   <frame tileid="161" duration="300" />
   <frame tileid="162" duration="300" />
   <frame tileid="161" duration="300" />
  </animation>
 </tile>
 <tile id="163">
  <animation>
   <frame tileid="163" duration="300" />
   <frame tileid="164" duration="300" />
   <frame tileid="165" duration="300" />
   <frame tileid="164" duration="300" />
  </animation>
 </tile>
 <tile id="166">
  <animation>
   <frame tileid="166" duration="300" />
   <frame tileid="167" duration="300" />
   <frame tileid="168" duration="300" />
   <frame tileid="167" duration="300" />
  </animation>
 </tile>
 <tile id="169">
  <animation>
   <frame tileid="169" duration="300" />
   <frame tileid="170" duration="300" />
   <frame tileid="171" duration="300" />
   <frame tileid="170" duration="300" />
  </animation>
 </tile>
 <tile id="172">
  <animation>
   <frame tileid="172" duration="300" />
   <frame tileid="173" duration="300" />
   <frame tileid="174" duration="300" />
   <frame tileid="173" duration="300" />
  </animation>
 </tile>
 <tile id="175">
  <animation>
   <frame tileid="175" duration="300" />
   <frame tileid="176" duration="300" />
   <frame tileid="177" duration="300" />
   <frame tileid="176" duration="300" />
  </animation>
 </tile>
 <tile id="178">
  <animation>
   <frame tileid="178" duration="300" />
   <frame tileid="179" duration="300" />
   <frame tileid="180" duration="300" />
   <frame tileid="179" duration="300" />
  </animation>
 </tile>
 <tile id="181">
  <animation>
   <frame tileid="181" duration="300" />
   <frame tileid="182" duration="300" />
   <frame tileid="183" duration="300" />
   <frame tileid="182" duration="300" />
  </animation>
 </tile>
 <tile id="184">
  <animation>
   <frame tileid="184" duration="300" />
   <frame tileid="185" duration="300" />
   <frame tileid="186" duration="300" />
   <frame tileid="185" duration="300" />
  </animation>
 </tile>
 <tile id="187">
  <animation>
   <frame tileid="187" duration="300" />
   <frame tileid="188" duration="300" />
   <frame tileid="189" duration="300" />
   <frame tileid="188" duration="300" />
  </animation>
 </tile>
 <tile id="190">
  <animation>
   <frame tileid="190" duration="300" />
   <frame tileid="191" duration="300" />
   <frame tileid="192" duration="300" />
   <frame tileid="191" duration="300" />
  </animation>
 </tile>
 <tile id="193">
  <animation>
   <frame tileid="193" duration="300" />
   <frame tileid="194" duration="300" />
   <frame tileid="195" duration="300" />
   <frame tileid="194" duration="300" />
  </animation>
 </tile>
 <tile id="196">
  <animation>
   <frame tileid="196" duration="300" />
   <frame tileid="197" duration="300" />
   <frame tileid="198" duration="300" />
   <frame tileid="197" duration="300" />
  </animation>
 </tile>
 <tile id="199">
  <animation>
   <frame tileid="199" duration="300" />
   <frame tileid="200" duration="300" />
   <frame tileid="201" duration="300" />
   <frame tileid="200" duration="300" />
  </animation>
 </tile>
 <tile id="202">
  <animation>
   <frame tileid="202" duration="300" />
   <frame tileid="203" duration="300" />
   <frame tileid="204" duration="300" />
   <frame tileid="203" duration="300" />
  </animation>
 </tile>
 <tile id="205">
  <animation>
   <frame tileid="205" duration="300" />
   <frame tileid="206" duration="300" />
   <frame tileid="207" duration="300" />
   <frame tileid="206" duration="300" />
  </animation>
 </tile>
 <tile id="208">
  <animation>
   <frame tileid="208" duration="300" />
   <frame tileid="209" duration="300" />
   <frame tileid="210" duration="300" />
   <frame tileid="209" duration="300" />
  </animation>
 </tile>
 <tile id="211">
  <animation>
   <frame tileid="211" duration="300" />
   <frame tileid="212" duration="300" />
   <frame tileid="213" duration="300" />
   <frame tileid="212" duration="300" />
  </animation>
 </tile>
 <tile id="214">
  <animation>
   <frame tileid="214" duration="300" />
   <frame tileid="215" duration="300" />
   <frame tileid="216" duration="300" />
   <frame tileid="215" duration="300" />
  </animation>
 </tile>
 <tile id="217">
  <animation>
   <frame tileid="217" duration="300" />
   <frame tileid="218" duration="300" />
   <frame tileid="219" duration="300" />
   <frame tileid="218" duration="300" />
  </animation>
 </tile>
 <tile id="220">
  <animation>
   <frame tileid="220" duration="300" />
   <frame tileid="221" duration="300" />
   <frame tileid="222" duration="300" />
   <frame tileid="221" duration="300" />
  </animation>
 </tile>
 <tile id="223">
  <animation>
   <frame tileid="223" duration="300" />
   <frame tileid="224" duration="300" />
   <frame tileid="225" duration="300" />
   <frame tileid="224" duration="300" />
  </animation>
 </tile>
 <tile id="226">
  <animation>
   <frame tileid="226" duration="300" />
   <frame tileid="227" duration="300" />
   <frame tileid="228" duration="300" />
   <frame tileid="227" duration="300" />
  </animation>
 </tile>
 <tile id="229">
  <animation>
   <frame tileid="229" duration="300" />
   <frame tileid="230" duration="300" />
   <frame tileid="231" duration="300" />
   <frame tileid="230" duration="300" />
  </animation>
 </tile>
 <tile id="232">
  <animation>
   <frame tileid="232" duration="300" />
   <frame tileid="233" duration="300" />
   <frame tileid="234" duration="300" />
   <frame tileid="233" duration="300" />
  </animation>
 </tile>
 <tile id="235">
  <animation>
   <frame tileid="235" duration="300" />
   <frame tileid="236" duration="300" />
   <frame tileid="237" duration="300" />
   <frame tileid="236" duration="300" />
  </animation>
 </tile>
 <tile id="238">
  <animation>
   <frame tileid="238" duration="300" />
   <frame tileid="239" duration="300" />
   <frame tileid="240" duration="300" />
   <frame tileid="239" duration="300" />
  </animation>
 </tile>
 <tile id="241">
  <animation>
   <frame tileid="241" duration="300" />
   <frame tileid="242" duration="300" />
   <frame tileid="243" duration="300" />
   <frame tileid="242" duration="300" />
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
   <wangtile tileid="76" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="77" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="78" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="79" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="80" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="81" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="82" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="83" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="84" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="85" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="86" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="87" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="88" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="89" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="90" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="91" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="92" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="93" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="94" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="95" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="96" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="97" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="98" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="99" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="100" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="101" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="102" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="103" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="19" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="23" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="27" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="31" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="35" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="36" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="37" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="shelf" type="corner" tile="-1">
   <wangcolor name="shelf" color="#ff8800" tile="-1" probability="1" />
   <wangcolor name="outside" color="#0088ff" tile="-1" probability="1" />
   <wangtile tileid="19" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="23" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="27" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="31" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="35" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="36" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="37" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="104" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="105" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="106" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="107" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="108" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="109" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="110" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="111" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="112" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="113" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="114" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="115" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="116" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="117" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="118" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="119" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="120" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="121" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="122" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="123" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="124" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="125" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="126" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="127" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="128" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="129" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="130" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="131" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="38" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="42" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="46" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="50" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="54" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="55" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="56" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="lagoon" type="corner" tile="-1">
   <wangcolor name="lagoon" color="#ff8800" tile="-1" probability="1" />
   <wangcolor name="outside" color="#0088ff" tile="-1" probability="1" />
   <wangtile tileid="38" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="42" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="46" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="50" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="54" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="55" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="56" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="132" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="133" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="134" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="135" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="136" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="137" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="138" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="139" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="140" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="141" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="142" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="143" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="144" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="145" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="146" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="147" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="148" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="149" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="150" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="151" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="152" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="153" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="154" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="155" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="156" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="157" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="158" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="159" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="57" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="61" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="65" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="69" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="73" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="74" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="75" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="sand" type="corner" tile="-1">
   <wangcolor name="sand" color="#ff8800" tile="-1" probability="1" />
   <wangcolor name="outside" color="#0088ff" tile="-1" probability="1" />
   <wangtile tileid="160" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="163" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="166" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="169" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="172" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="175" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="178" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="181" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="184" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="187" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="190" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="193" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="196" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="199" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="202" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="205" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="208" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="211" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="214" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="217" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="220" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="223" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="226" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="229" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="232" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="235" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="238" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="241" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="244" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="245" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="246" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="247" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="grass" type="corner" tile="-1">
   <wangcolor name="grass" color="#ff8800" tile="-1" probability="1" />
   <wangcolor name="outside" color="#0088ff" tile="-1" probability="1" />
   <wangtile tileid="248" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="249" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="250" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="251" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="252" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="253" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="254" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="255" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="256" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="257" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="258" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="259" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="260" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="261" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="262" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="263" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="264" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="265" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="266" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="267" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="268" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="269" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="270" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="271" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="272" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="273" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="274" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="275" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="276" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="277" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="278" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="279" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="280" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="281" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="282" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="283" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="jungle" type="corner" tile="-1">
   <wangcolor name="jungle" color="#ff8800" tile="-1" probability="1" />
   <wangcolor name="outside" color="#0088ff" tile="-1" probability="1" />
   <wangtile tileid="284" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="285" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="286" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="287" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="288" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="289" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="290" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="291" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="292" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="293" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="294" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="295" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="296" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="297" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="298" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="299" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="300" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="301" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="302" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="303" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="304" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="305" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="quay" type="corner" tile="-1">
   <wangcolor name="quay" color="#ff8800" tile="-1" probability="1" />
   <wangcolor name="outside" color="#0088ff" tile="-1" probability="1" />
   <wangtile tileid="306" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="307" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="308" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="309" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="310" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="311" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="312" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="313" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="314" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="315" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="316" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="317" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="318" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="319" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="320" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="321" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="322" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="323" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="324" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="325" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="326" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
 </wangsets>
</tileset>
