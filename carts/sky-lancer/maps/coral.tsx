<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="coral" tilewidth="16" tileheight="16" tilecount="464" columns="16">
 <image source="../art/tiles.png" width="256" height="464" />
 <tile id="140">
  <animation>
   <frame tileid="140" duration="240" />
   <frame tileid="141" duration="240" />
   <frame tileid="142" duration="240" />
   <frame tileid="143" duration="240" />
  </animation>
 </tile>
 <tile id="144">
  <animation>
   <frame tileid="144" duration="240" />
   <frame tileid="145" duration="240" />
   <frame tileid="146" duration="240" />
   <frame tileid="147" duration="240" />
  </animation>
 </tile>
 <tile id="148">
  <animation>
   <frame tileid="148" duration="240" />
   <frame tileid="149" duration="240" />
   <frame tileid="150" duration="240" />
   <frame tileid="151" duration="240" />
  </animation>
 </tile>
 <tile id="152">
  <animation>
   <frame tileid="152" duration="240" />
   <frame tileid="153" duration="240" />
   <frame tileid="154" duration="240" />
   <frame tileid="155" duration="240" />
  </animation>
 </tile>
 <tile id="159">
  <animation>
   <frame tileid="159" duration="240" />
   <frame tileid="160" duration="240" />
   <frame tileid="161" duration="240" />
   <frame tileid="162" duration="240" />
  </animation>
 </tile>
 <tile id="163">
  <animation>
   <frame tileid="163" duration="240" />
   <frame tileid="164" duration="240" />
   <frame tileid="165" duration="240" />
   <frame tileid="166" duration="240" />
  </animation>
 </tile>
 <tile id="167">
  <animation>
   <frame tileid="167" duration="240" />
   <frame tileid="168" duration="240" />
   <frame tileid="169" duration="240" />
   <frame tileid="170" duration="240" />
  </animation>
 </tile>
 <tile id="171">
  <animation>
   <frame tileid="171" duration="240" />
   <frame tileid="172" duration="240" />
   <frame tileid="173" duration="240" />
   <frame tileid="174" duration="240" />
  </animation>
 </tile>
 <tile id="178">
  <animation>
   <frame tileid="178" duration="240" />
   <frame tileid="179" duration="240" />
   <frame tileid="180" duration="240" />
   <frame tileid="181" duration="240" />
  </animation>
 </tile>
 <tile id="182">
  <animation>
   <frame tileid="182" duration="240" />
   <frame tileid="183" duration="240" />
   <frame tileid="184" duration="240" />
   <frame tileid="185" duration="240" />
  </animation>
 </tile>
 <tile id="186">
  <animation>
   <frame tileid="186" duration="240" />
   <frame tileid="187" duration="240" />
   <frame tileid="188" duration="240" />
   <frame tileid="189" duration="240" />
  </animation>
 </tile>
 <tile id="190">
  <animation>
   <frame tileid="190" duration="240" />
   <frame tileid="191" duration="240" />
   <frame tileid="192" duration="240" />
   <frame tileid="193" duration="240" />
  </animation>
 </tile>
 <tile id="197">
  <animation>
   <frame tileid="197" duration="240" />
   <frame tileid="198" duration="240" />
   <frame tileid="199" duration="240" />
   <frame tileid="200" duration="240" />
  </animation>
 </tile>
 <tile id="201">
  <animation>
   <frame tileid="201" duration="240" />
   <frame tileid="202" duration="240" />
   <frame tileid="203" duration="240" />
   <frame tileid="204" duration="240" />
  </animation>
 </tile>
 <tile id="205">
  <animation>
   <frame tileid="205" duration="240" />
   <frame tileid="206" duration="240" />
   <frame tileid="207" duration="240" />
   <frame tileid="208" duration="240" />
  </animation>
 </tile>
 <tile id="209">
  <animation>
   <frame tileid="209" duration="240" />
   <frame tileid="210" duration="240" />
   <frame tileid="211" duration="240" />
   <frame tileid="212" duration="240" />
  </animation>
 </tile>
 <tile id="300">
  <animation>
   <frame tileid="300" duration="300" />
   <frame tileid="301" duration="300" />
   <frame tileid="302" duration="300" />
   <frame tileid="301" duration="300" />
  </animation>
 </tile>
 <tile id="303">
  <animation>
   <frame tileid="303" duration="300" />
   <frame tileid="304" duration="300" />
   <frame tileid="305" duration="300" />
   <frame tileid="304" duration="300" />
  </animation>
 </tile>
 <tile id="306">
  <animation>
   <frame tileid="306" duration="300" />
   <frame tileid="307" duration="300" />
   <frame tileid="308" duration="300" />
   <frame tileid="307" duration="300" />
  </animation>
 </tile>
 <tile id="309">
  <animation>
   <frame tileid="309" duration="300" />
   <frame tileid="310" duration="300" />
   <frame tileid="311" duration="300" />
   <frame tileid="310" duration="300" />
  </animation>
 </tile>
 <tile id="312">
  <animation>
   <frame tileid="312" duration="300" />
   <frame tileid="313" duration="300" />
   <frame tileid="314" duration="300" />
   <frame tileid="313" duration="300" />
  </animation>
 </tile>
 <tile id="315">
  <animation>
   <frame tileid="315" duration="300" />
   <frame tileid="316" duration="300" />
   <frame tileid="317" duration="300" />
   <frame tileid="316" duration="300" />
  </animation>
 </tile>
 <tile id="318">
  <animation>
   <frame tileid="318" duration="300" />
   <frame tileid="319" duration="300" />
   <frame tileid="320" duration="300" />
   <frame tileid="319" duration="300" />
  </animation>
 </tile>
 <tile id="321">
  <animation>
   <frame tileid="321" duration="300" />
   <frame tileid="322" duration="300" />
   <frame tileid="323" duration="300" />
   <frame tileid="322" duration="300" />
  </animation>
 </tile>
 <tile id="324">
  <animation>
   <frame tileid="324" duration="300" />
   <frame tileid="325" duration="300" />
   <frame tileid="326" duration="300" />
   <frame tileid="325" duration="300" />
  </animation>
 </tile>
 <tile id="327">
  <animation>
   <frame tileid="327" duration="300" />
   <frame tileid="328" duration="300" />
   <frame tileid="329" duration="300" />
   <frame tileid="328" duration="300" />
  </animation>
 </tile>
 <tile id="330">
  <animation>
   <frame tileid="330" duration="300" />
   <frame tileid="331" duration="300" />
   <frame tileid="332" duration="300" />
   <frame tileid="331" duration="300" />
  </animation>
 </tile>
 <tile id="333">
  <animation>
   <frame tileid="333" duration="300" />
   <frame tileid="334" duration="300" />
   <frame tileid="335" duration="300" />
   <frame tileid="334" duration="300" />
  </animation>
 </tile>
 <tile id="336">
  <animation>
   <frame tileid="336" duration="300" />
   <frame tileid="337" duration="300" />
   <frame tileid="338" duration="300" />
   <frame tileid="337" duration="300" />
  </animation>
 </tile>
 <tile id="339">
  <animation>
   <frame tileid="339" duration="300" />
   <frame tileid="340" duration="300" />
   <frame tileid="341" duration="300" />
   <frame tileid="340" duration="300" />
  </animation>
 </tile>
 <tile id="342">
  <animation>
   <frame tileid="342" duration="300" />
   <frame tileid="343" duration="300" />
   <frame tileid="344" duration="300" />
   <frame tileid="343" duration="300" />
  </animation>
 </tile>
 <tile id="345">
  <animation>
   <frame tileid="345" duration="300" />
   <frame tileid="346" duration="300" />
   <frame tileid="347" duration="300" />
   <frame tileid="346" duration="300" />
  </animation>
 </tile>
 <tile id="348">
  <animation>
   <frame tileid="348" duration="300" />
   <frame tileid="349" duration="300" />
   <frame tileid="350" duration="300" />
   <frame tileid="349" duration="300" />
  </animation>
 </tile>
 <tile id="351">
  <animation>
   <frame tileid="351" duration="300" />
   <frame tileid="352" duration="300" />
   <frame tileid="353" duration="300" />
   <frame tileid="352" duration="300" />
  </animation>
 </tile>
 <tile id="354">
  <animation>
   <frame tileid="354" duration="300" />
   <frame tileid="355" duration="300" />
   <frame tileid="356" duration="300" />
   <frame tileid="355" duration="300" />
  </animation>
 </tile>
 <tile id="357">
  <animation>
   <frame tileid="357" duration="300" />
   <frame tileid="358" duration="300" />
   <frame tileid="359" duration="300" />
   <frame tileid="358" duration="300" />
  </animation>
 </tile>
 <tile id="360">
  <animation>
   <frame tileid="360" duration="300" />
   <frame tileid="361" duration="300" />
   <frame tileid="362" duration="300" />
   <frame tileid="361" duration="300" />
  </animation>
 </tile>
 <tile id="363">
  <animation>
   <frame tileid="363" duration="300" />
   <frame tileid="364" duration="300" />
   <frame tileid="365" duration="300" />
   <frame tileid="364" duration="300" />
  </animation>
 </tile>
 <tile id="366">
  <animation>
   <frame tileid="366" duration="300" />
   <frame tileid="367" duration="300" />
   <frame tileid="368" duration="300" />
   <frame tileid="367" duration="300" />
  </animation>
 </tile>
 <tile id="369">
  <animation>
   <frame tileid="369" duration="300" />
   <frame tileid="370" duration="300" />
   <frame tileid="371" duration="300" />
   <frame tileid="370" duration="300" />
  </animation>
 </tile>
 <tile id="372">
  <animation>
   <frame tileid="372" duration="300" />
   <frame tileid="373" duration="300" />
   <frame tileid="374" duration="300" />
   <frame tileid="373" duration="300" />
  </animation>
 </tile>
 <tile id="375">
  <animation>
   <frame tileid="375" duration="300" />
   <frame tileid="376" duration="300" />
   <frame tileid="377" duration="300" />
   <frame tileid="376" duration="300" />
  </animation>
 </tile>
 <tile id="378">
  <animation>
   <frame tileid="378" duration="300" />
   <frame tileid="379" duration="300" />
   <frame tileid="380" duration="300" />
   <frame tileid="379" duration="300" />
  </animation>
 </tile>
 <tile id="381">
  <animation>
   <frame tileid="381" duration="300" />
   <frame tileid="382" duration="300" />
   <frame tileid="383" duration="300" />
   <frame tileid="382" duration="300" />
  </animation>
 </tile>
 <wangsets>
  <wangset name="open sea" type="corner" tile="-1">
   <wangcolor name="open sea" color="#ff8800" tile="-1" probability="1" />
   <wangcolor name="outside" color="#0088ff" tile="-1" probability="1" />
   <wangtile tileid="140" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="144" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="148" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="152" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="156" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="157" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="158" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="216" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="217" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="218" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="219" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="220" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="221" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="222" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="223" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="224" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="225" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="226" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="227" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="228" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="229" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="230" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="231" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="232" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="233" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="234" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="235" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="236" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="237" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="238" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="239" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="240" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="241" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="242" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="243" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="159" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="163" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="167" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="171" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="175" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="176" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="177" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="shelf" type="corner" tile="-1">
   <wangcolor name="shelf" color="#ff8800" tile="-1" probability="1" />
   <wangcolor name="outside" color="#0088ff" tile="-1" probability="1" />
   <wangtile tileid="159" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="163" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="167" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="171" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="175" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="176" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="177" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="244" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="245" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="246" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="247" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="248" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="249" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="250" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="251" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="252" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="253" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="254" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="255" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="256" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="257" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="258" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="259" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="260" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="261" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="262" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="263" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="264" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="265" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="266" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="267" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="268" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="269" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="270" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="271" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="178" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="182" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="186" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="190" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="194" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="195" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="196" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="lagoon" type="corner" tile="-1">
   <wangcolor name="lagoon" color="#ff8800" tile="-1" probability="1" />
   <wangcolor name="outside" color="#0088ff" tile="-1" probability="1" />
   <wangtile tileid="178" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="182" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="186" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="190" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="194" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="195" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="196" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="272" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="273" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="274" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="275" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="276" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="277" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="278" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="279" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="280" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="281" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="282" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="283" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="284" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="285" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="286" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="287" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="288" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="289" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="290" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="291" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="292" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="293" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="294" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="295" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="296" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="297" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="298" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="299" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="197" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="201" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="205" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="209" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="213" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="214" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="215" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="sand" type="corner" tile="-1">
   <wangcolor name="sand" color="#ff8800" tile="-1" probability="1" />
   <wangcolor name="outside" color="#0088ff" tile="-1" probability="1" />
   <wangtile tileid="300" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="303" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="306" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="309" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="312" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="315" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="318" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="321" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="324" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="327" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="330" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="333" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="336" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="339" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="342" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="345" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="348" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="351" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="354" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="357" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="360" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="363" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="366" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="369" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="372" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="375" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="378" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="381" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="384" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="385" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="386" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="387" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="grass" type="corner" tile="-1">
   <wangcolor name="grass" color="#ff8800" tile="-1" probability="1" />
   <wangcolor name="outside" color="#0088ff" tile="-1" probability="1" />
   <wangtile tileid="388" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="389" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="390" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="391" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="392" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="393" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="394" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="395" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="396" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="397" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="398" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="399" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="400" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="401" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="402" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="403" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="404" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="405" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="406" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="407" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="408" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="409" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="410" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="411" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="412" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="413" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="414" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="415" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="416" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="417" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="418" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="419" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="420" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="421" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="jungle" type="corner" tile="-1">
   <wangcolor name="jungle" color="#ff8800" tile="-1" probability="1" />
   <wangcolor name="outside" color="#0088ff" tile="-1" probability="1" />
   <wangtile tileid="422" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="423" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="424" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="425" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="426" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="427" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="428" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="429" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="430" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="431" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="432" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="433" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="434" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="435" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="436" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="437" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="438" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="439" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="440" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="quay" type="corner" tile="-1">
   <wangcolor name="quay" color="#ff8800" tile="-1" probability="1" />
   <wangcolor name="outside" color="#0088ff" tile="-1" probability="1" />
   <wangtile tileid="441" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="442" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="443" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="444" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="445" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="446" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="447" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="448" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="449" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="450" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="451" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="452" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="453" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="454" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="455" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="456" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="457" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="458" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="459" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="460" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="461" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="462" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
 </wangsets>
</tileset>
