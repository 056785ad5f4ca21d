<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="wreck" tilewidth="16" tileheight="16" tilecount="240" columns="24">
 <image source="wreck.png" width="384" height="160" />
 <tile id="11">
  <animation>
   <frame tileid="11" duration="400" />
   <frame tileid="12" duration="400" />
  </animation>
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="13">
  <animation>
   <frame tileid="13" duration="400" />
   <frame tileid="14" duration="400" />
  </animation>
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="35">
  <animation>
   <frame tileid="35" duration="400" />
   <frame tileid="36" duration="400" />
  </animation>
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="37">
  <animation>
   <frame tileid="37" duration="400" />
   <frame tileid="38" duration="400" />
  </animation>
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="82">
  <animation>
   <frame tileid="82" duration="200" />
   <frame tileid="83" duration="200" />
   <frame tileid="84" duration="200" />
   <frame tileid="85" duration="200" />
  </animation>
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="86">
  <animation>
   <frame tileid="86" duration="200" />
   <frame tileid="87" duration="200" />
   <frame tileid="88" duration="200" />
   <frame tileid="89" duration="200" />
  </animation>
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="90">
  <animation>
   <frame tileid="90" duration="200" />
   <frame tileid="91" duration="200" />
   <frame tileid="92" duration="200" />
   <frame tileid="93" duration="200" />
  </animation>
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="94">
  <animation>
   <frame tileid="94" duration="200" />
   <frame tileid="95" duration="200" />
   <frame tileid="96" duration="200" />
   <frame tileid="97" duration="200" />
  </animation>
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="98">
  <animation>
   <frame tileid="98" duration="200" />
   <frame tileid="99" duration="200" />
   <frame tileid="100" duration="200" />
   <frame tileid="101" duration="200" />
  </animation>
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="102">
  <animation>
   <frame tileid="102" duration="200" />
   <frame tileid="103" duration="200" />
   <frame tileid="104" duration="200" />
   <frame tileid="105" duration="200" />
  </animation>
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="118">
  <animation>
   <frame tileid="118" duration="200" />
   <frame tileid="119" duration="200" />
   <frame tileid="120" duration="200" />
   <frame tileid="121" duration="200" />
  </animation>
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="122">
  <animation>
   <frame tileid="122" duration="200" />
   <frame tileid="123" duration="200" />
   <frame tileid="124" duration="200" />
   <frame tileid="125" duration="200" />
  </animation>
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="126">
  <animation>
   <frame tileid="126" duration="200" />
   <frame tileid="127" duration="200" />
   <frame tileid="128" duration="200" />
   <frame tileid="129" duration="200" />
  </animation>
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="131">
  <animation>
   <frame tileid="131" duration="200" />
   <frame tileid="132" duration="200" />
   <frame tileid="133" duration="200" />
   <frame tileid="134" duration="200" />
  </animation>
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="135">
  <animation>
   <frame tileid="135" duration="200" />
   <frame tileid="136" duration="200" />
   <frame tileid="137" duration="200" />
   <frame tileid="138" duration="200" />
  </animation>
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="146">
  <animation>
   <frame tileid="146" duration="400" />
   <frame tileid="147" duration="400" />
  </animation>
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="149">
  <animation>
   <frame tileid="149" duration="400" />
   <frame tileid="152" duration="400" />
  </animation>
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="150">
  <animation>
   <frame tileid="150" duration="400" />
   <frame tileid="153" duration="400" />
  </animation>
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="151">
  <animation>
   <frame tileid="151" duration="400" />
   <frame tileid="154" duration="400" />
  </animation>
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="167">
  <animation>
   <frame tileid="167" duration="200" />
   <frame tileid="181" duration="200" />
   <frame tileid="187" duration="200" />
   <frame tileid="188" duration="200" />
  </animation>
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="170">
  <animation>
   <frame tileid="170" duration="400" />
   <frame tileid="171" duration="400" />
  </animation>
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="173">
  <animation>
   <frame tileid="173" duration="400" />
   <frame tileid="176" duration="400" />
  </animation>
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="174">
  <animation>
   <frame tileid="174" duration="400" />
   <frame tileid="177" duration="400" />
  </animation>
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="175">
  <animation>
   <frame tileid="175" duration="400" />
   <frame tileid="178" duration="400" />
  </animation>
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="189">
  <animation>
   <frame tileid="189" duration="200" />
   <frame tileid="190" duration="200" />
   <frame tileid="191" duration="200" />
   <frame tileid="192" duration="200" />
  </animation>
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="193">
  <animation>
   <frame tileid="193" duration="200" />
   <frame tileid="194" duration="200" />
   <frame tileid="195" duration="200" />
   <frame tileid="196" duration="200" />
  </animation>
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="197">
  <animation>
   <frame tileid="197" duration="400" />
   <frame tileid="200" duration="400" />
  </animation>
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="198">
  <animation>
   <frame tileid="198" duration="400" />
   <frame tileid="201" duration="400" />
  </animation>
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="199">
  <animation>
   <frame tileid="199" duration="400" />
   <frame tileid="202" duration="400" />
  </animation>
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="0">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="89">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="129">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="147">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="155">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="156">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="157">
  <properties>
   <property name="teleport" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="164">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="165">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="168">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="169">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="171">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="172">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="176">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="177">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="178">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="179">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="183">
  <properties>
   <property name="teleport" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="184">
  <properties>
   <property name="teleport" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="185">
  <properties>
   <property name="teleport" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="187">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="188">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="190">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="191">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="192">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="194">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="195">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="196">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="200">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="201">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="205">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="206">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="207">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="208">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="209">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="210">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="211">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="212">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="213">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="214">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="238">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
</tileset>