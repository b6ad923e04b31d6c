<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="pieces" tilewidth="120" tileheight="80" tilecount="9" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="block">
  <properties>
   <property name="density" type="float" value="1"/>
   <property name="sound" value="wood"/>
   <property name="strength" type="int" value="520"/>
   <property name="dust" type="color" value="#ffdda05a"/>
  </properties>
  <image width="20" height="80" source="../art.atlas/post.svg"/>
 </tile>
 <tile id="1" type="block">
  <properties>
   <property name="density" type="float" value="1"/>
   <property name="sound" value="wood"/>
   <property name="strength" type="int" value="620"/>
   <property name="dust" type="color" value="#ffdda05a"/>
  </properties>
  <image width="120" height="20" source="../art.atlas/beam.svg"/>
 </tile>
 <tile id="2" type="block">
  <properties>
   <property name="density" type="float" value="1"/>
   <property name="sound" value="wood"/>
   <property name="strength" type="int" value="480"/>
   <property name="dust" type="color" value="#ffdda05a"/>
  </properties>
  <image width="40" height="40" source="../art.atlas/crate.svg"/>
 </tile>
 <tile id="3" type="block">
  <properties>
   <property name="density" type="float" value="2.2"/>
   <property name="sound" value="rock"/>
   <property name="strength" type="int" value="1500"/>
   <property name="dust" type="color" value="#ffa3aabe"/>
  </properties>
  <image width="40" height="40" source="../art.atlas/brick.svg"/>
 </tile>
 <tile id="4" type="block">
  <properties>
   <property name="density" type="float" value="2.2"/>
   <property name="sound" value="rock"/>
   <property name="strength" type="int" value="1400"/>
   <property name="dust" type="color" value="#ffa3aabe"/>
  </properties>
  <image width="20" height="80" source="../art.atlas/pillar.svg"/>
 </tile>
 <tile id="5" type="block">
  <properties>
   <property name="density" type="float" value="2.2"/>
   <property name="sound" value="rock"/>
   <property name="strength" type="int" value="1400"/>
   <property name="dust" type="color" value="#ffa3aabe"/>
  </properties>
  <image width="120" height="20" source="../art.atlas/lintel.svg"/>
 </tile>
 <tile id="6" type="roof">
  <properties>
   <property name="density" type="float" value="0.6"/>
   <property name="sound" value="wood"/>
   <property name="strength" type="int" value="600"/>
   <property name="dust" type="color" value="#ffd9564a"/>
  </properties>
  <image width="120" height="50" source="../art.atlas/roof.svg"/>
 </tile>
 <tile id="7" type="keg">
  <properties>
   <property name="density" type="float" value="1"/>
   <property name="sound" value="blast"/>
   <property name="strength" type="int" value="240"/>
   <property name="dust" type="color" value="#ffffb347"/>
  </properties>
  <image width="36" height="40" source="../art.atlas/keg.svg"/>
 </tile>
 <tile id="8" type="goblin">
  <properties>
   <property name="density" type="float" value="0.8"/>
   <property name="sound" value="squeak"/>
   <property name="strength" type="int" value="190"/>
   <property name="dust" type="color" value="#ff86d152"/>
  </properties>
  <image width="38" height="38" source="../art.atlas/goblin.svg"/>
 </tile>
</tileset>
