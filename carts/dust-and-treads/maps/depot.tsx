<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="depot" tilewidth="16" tileheight="16" tilecount="192" columns="24">
 <image source="depot.png" width="384" height="128" />
 <tile id="12">
  <animation>
   <frame tileid="12" duration="400" />
   <frame tileid="13" duration="400" />
  </animation>
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="15">
  <animation>
   <frame tileid="15" duration="400" />
   <frame tileid="16" duration="400" />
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
 <tile id="39">
  <animation>
   <frame tileid="39" duration="400" />
   <frame tileid="40" duration="400" />
  </animation>
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="91">
  <animation>
   <frame tileid="91" duration="400" />
   <frame tileid="92" duration="400" />
  </animation>
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="101">
  <animation>
   <frame tileid="101" duration="400" />
   <frame tileid="104" duration="400" />
  </animation>
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="102">
  <animation>
   <frame tileid="102" duration="400" />
   <frame tileid="105" duration="400" />
  </animation>
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="103">
  <animation>
   <frame tileid="103" duration="400" />
   <frame tileid="106" duration="400" />
  </animation>
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="115">
  <animation>
   <frame tileid="115" duration="400" />
   <frame tileid="116" duration="400" />
  </animation>
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="125">
  <animation>
   <frame tileid="125" duration="400" />
   <frame tileid="128" duration="400" />
  </animation>
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="126">
  <animation>
   <frame tileid="126" duration="400" />
   <frame tileid="129" duration="400" />
  </animation>
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="127">
  <animation>
   <frame tileid="127" duration="400" />
   <frame tileid="130" duration="400" />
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
 <tile id="14">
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
 <tile id="38">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="40">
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
 <tile id="70">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="78">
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
 <tile id="98">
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
 <tile id="106">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="teleport" type="bool" value="true" />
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
 <tile id="121">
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
 <tile id="130">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="teleport" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="teleport" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="teleport" type="bool" value="true" />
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
 <tile id="146">
  <properties>
   <property name="blocked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="147">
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
</tileset>