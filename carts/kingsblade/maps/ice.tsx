<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="ice" tilewidth="16" tileheight="16" tilecount="864" columns="32">
 <image source="ice.png" width="512" height="432" />
 <tile id="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="89">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="147">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="157">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="161">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="162">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="165">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="166">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="169">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="170">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="171">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="172">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="173">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="174">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="175">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="176">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="177">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="183">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="184">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="185">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="188">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="189">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="192">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="193">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="196">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="197">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="198">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="201">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="204">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="208">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="209">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="210">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="211">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="214">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="215">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="216">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="217">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="219">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="220">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="224">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="225">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="226">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="227">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="228">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="229">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="233">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="234">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="236">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="237">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="238">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="247">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="248">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="250">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="251">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="254">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="255">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="256">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="257">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="258">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="259">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="261">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="262">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="263">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="266">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="267">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="268">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="274">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="275">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="281">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="282">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="285">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="287">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="288">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="289">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="290">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="291">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="293">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="294">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="295">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="297">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="298">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="299">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="300">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="301">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="303">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="304">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="306">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="309">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="310">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="315">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="316">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="318">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="319">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="322">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="323">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="326">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="327">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="328">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="330">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="331">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="334">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="339">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="340">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="365">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="366">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="369">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="369" duration="150" />
   <frame tileid="370" duration="150" />
   <frame tileid="371" duration="150" />
  </animation>
 </tile>
 <tile id="372">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="372" duration="150" />
   <frame tileid="373" duration="150" />
   <frame tileid="374" duration="150" />
  </animation>
 </tile>
 <tile id="377">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="378">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="379">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="379" duration="150" />
   <frame tileid="380" duration="150" />
   <frame tileid="381" duration="150" />
  </animation>
 </tile>
 <tile id="382">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="382" duration="150" />
   <frame tileid="383" duration="150" />
   <frame tileid="384" duration="150" />
  </animation>
 </tile>
 <tile id="385">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="386">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="387">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="388">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="389">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="392">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="393">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="394">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="395">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="396">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="397">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="399">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="402">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="403">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="404">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="405">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="406">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="407">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="408">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="409">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="410">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="412">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="413">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="417">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="418">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="422">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="423">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="424">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="425">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="428">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="429">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="431">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="432">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="435">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="436">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="439">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="440">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="442">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="444">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="445">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="446">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="447">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="450">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="451">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="454">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="457">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="458">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="459">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="460">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="462">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="463">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="464">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="467">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="469">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="470">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="471">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="474">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="475">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="477">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="478">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="479">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="480">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="483">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="486">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="487">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="490">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="491">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="494">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="495">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="496">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="500">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="501">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="502">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="503">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="508">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="509">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="510">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="511">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="512">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="512" duration="150" />
   <frame tileid="513" duration="150" />
   <frame tileid="514" duration="150" />
  </animation>
 </tile>
 <tile id="515">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="520">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="521">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="522">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="523">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="524">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="525">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="528">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="529">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="533">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="536">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="537">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="538">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="543">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="544">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="548">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="550">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="554">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="555">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="558">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="559">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="560">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="563">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="567">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="568">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="569">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="575">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="576">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="578">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="579">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="584">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="585">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="588">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="591">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="592">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="593">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="597">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="604">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="605">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="610">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="612">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="614">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="615">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="617">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="618">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="619">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="620">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="621">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="622">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="623">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="624">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="625">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="626">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="627">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="628">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="629">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="630">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="631">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="632">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="633">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="634">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="635">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="636">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="637">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="638">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="639">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="640">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="641">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="642">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="643">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="644">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="645">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="646">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="647">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="648">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="649">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="650">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="651">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="652">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="653">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="654">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="655">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="656">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="657">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="658">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="659">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="660">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="661">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="662">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="663">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="664">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="665">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="666">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="667">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="668">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="669">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="670">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="671">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="672">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="673">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="674">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="675">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="676">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="677">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="678">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="679">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="680">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="681">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="682">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="683">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="684">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="685">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="686">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="687">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="688">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="689">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="690">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="694">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="695">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="696">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="710">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="711">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="712">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="714">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="718">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="719">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="723">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="724">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="725">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="729">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="730">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="733">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="734">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="741">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="742">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="746">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="747">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="748">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="758">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="759">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="761">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="762">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="765">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="772">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="778">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="781">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="783">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="786">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="789">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="792">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="793">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="794">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="797">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="802">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="803">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="806">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="807">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="809">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="811">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="812">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="816">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="820">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="821">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="822">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="823">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="827">
  <properties>
   <property name="ground" value="ice" />
  </properties>
 </tile>
 <tile id="831">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="832">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="833">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="834">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="835">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="837">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="838">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="839">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
</tileset>
