<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="dam" tilewidth="16" tileheight="16" tilecount="240" columns="24">
 <image source="dam.png" width="384" height="160" />
 <tile id="12">
  <animation>
   <frame tileid="12" duration="400" />
   <frame tileid="13" duration="400" />
  </animation>
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="14">
  <animation>
   <frame tileid="14" duration="400" />
   <frame tileid="15" duration="400" />
  </animation>
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="24">
  <animation>
   <frame tileid="24" duration="200" />
   <frame tileid="25" duration="200" />
   <frame tileid="26" duration="200" />
   <frame tileid="27" duration="200" />
  </animation>
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="28">
  <animation>
   <frame tileid="28" duration="200" />
   <frame tileid="29" duration="200" />
   <frame tileid="30" duration="200" />
   <frame tileid="31" duration="200" />
  </animation>
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="32">
  <animation>
   <frame tileid="32" duration="200" />
   <frame tileid="40" duration="200" />
   <frame tileid="41" duration="200" />
   <frame tileid="42" duration="200" />
  </animation>
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="36">
  <animation>
   <frame tileid="36" duration="400" />
   <frame tileid="37" duration="400" />
  </animation>
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="38">
  <animation>
   <frame tileid="38" duration="400" />
   <frame tileid="39" duration="400" />
  </animation>
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="56">
  <animation>
   <frame tileid="56" duration="200" />
   <frame tileid="57" duration="200" />
   <frame tileid="58" duration="200" />
   <frame tileid="59" duration="200" />
  </animation>
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="60">
  <animation>
   <frame tileid="60" duration="200" />
   <frame tileid="61" duration="200" />
   <frame tileid="62" duration="200" />
   <frame tileid="63" duration="200" />
  </animation>
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="64">
  <animation>
   <frame tileid="64" duration="200" />
   <frame tileid="65" duration="200" />
   <frame tileid="66" duration="200" />
   <frame tileid="67" duration="200" />
  </animation>
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="83">
  <animation>
   <frame tileid="83" duration="200" />
   <frame tileid="84" duration="200" />
   <frame tileid="85" duration="200" />
   <frame tileid="86" duration="200" />
  </animation>
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="87">
  <animation>
   <frame tileid="87" duration="200" />
   <frame tileid="88" duration="200" />
   <frame tileid="89" duration="200" />
   <frame tileid="90" duration="200" />
  </animation>
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="91">
  <animation>
   <frame tileid="91" duration="200" />
   <frame tileid="92" duration="200" />
   <frame tileid="93" duration="200" />
   <frame tileid="94" duration="200" />
  </animation>
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="113">
  <animation>
   <frame tileid="113" duration="200" />
   <frame tileid="114" duration="200" />
   <frame tileid="115" duration="200" />
   <frame tileid="116" duration="200" />
  </animation>
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="117">
  <animation>
   <frame tileid="117" duration="200" />
   <frame tileid="118" duration="200" />
   <frame tileid="119" duration="200" />
   <frame tileid="120" duration="200" />
  </animation>
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="121">
  <animation>
   <frame tileid="121" duration="200" />
   <frame tileid="122" duration="200" />
   <frame tileid="123" duration="200" />
   <frame tileid="124" duration="200" />
  </animation>
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="136">
  <animation>
   <frame tileid="136" duration="400" />
   <frame tileid="137" duration="400" />
  </animation>
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="138">
  <animation>
   <frame tileid="138" duration="400" />
   <frame tileid="139" duration="400" />
  </animation>
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="140">
  <animation>
   <frame tileid="140" duration="400" />
   <frame tileid="142" duration="400" />
  </animation>
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="141">
  <animation>
   <frame tileid="141" duration="400" />
   <frame tileid="143" duration="400" />
  </animation>
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="147">
  <animation>
   <frame tileid="147" duration="400" />
   <frame tileid="150" duration="400" />
  </animation>
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="148">
  <animation>
   <frame tileid="148" duration="400" />
   <frame tileid="151" duration="400" />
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
 <tile id="160">
  <animation>
   <frame tileid="160" duration="400" />
   <frame tileid="161" duration="400" />
  </animation>
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="164">
  <animation>
   <frame tileid="164" duration="400" />
   <frame tileid="166" duration="400" />
  </animation>
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="165">
  <animation>
   <frame tileid="165" duration="400" />
   <frame tileid="167" duration="400" />
  </animation>
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="171">
  <animation>
   <frame tileid="171" duration="400" />
   <frame tileid="174" duration="400" />
  </animation>
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="172">
  <animation>
   <frame tileid="172" duration="400" />
   <frame tileid="175" duration="400" />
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
 <tile id="195">
  <animation>
   <frame tileid="195" duration="400" />
   <frame tileid="198" duration="400" />
  </animation>
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="196">
  <animation>
   <frame tileid="196" duration="400" />
   <frame tileid="199" duration="400" />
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
 <tile id="209">
  <animation>
   <frame tileid="209" duration="200" />
   <frame tileid="210" duration="200" />
   <frame tileid="211" duration="200" />
   <frame tileid="212" duration="200" />
  </animation>
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="213">
  <animation>
   <frame tileid="213" duration="200" />
   <frame tileid="214" duration="200" />
   <frame tileid="215" duration="200" />
   <frame tileid="216" duration="200" />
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
 <tile id="11">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="31">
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
 <tile id="35">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="37">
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
 <tile id="41">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="63">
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
 <tile id="67">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="82">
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
 <tile id="86">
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
 <tile id="90">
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
 <tile id="94">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="106">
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
 <tile id="111">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="118">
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
 <tile id="122">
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
 <tile id="126">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="139">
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
 <tile id="146">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="151">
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
   <property name="teleport" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="161">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="166">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="167">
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
 <tile id="174">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="175">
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
 <tile id="189">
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
 <tile id="193">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="198">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="199">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="200">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="204">
  <properties>
   <property name="teleport" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="205">
  <properties>
   <property name="teleport" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="206">
  <properties>
   <property name="teleport" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="208">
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
 <tile id="214">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="215">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="216">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="218">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="219">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="220">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="226">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="232">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
</tileset>