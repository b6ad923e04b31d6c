<?xml version="1.0" encoding="UTF-8"?>
<TextureAtlas imagePath="sheet.png">
  <SubTexture name="plain" x="0" y="0" width="3" height="2"/>
  <SubTexture name="turned" x="4" y="0" width="2" height="3" rotated="true"/>
  <SubTexture name="run0000" x="0" y="0" width="3" height="2" frameX="-2" frameY="-1" frameWidth="8" frameHeight="4" pivotX="2" pivotY="4"/>
  <SubTexture name="run0001" x="4" y="0" width="2" height="3" rotated="true" frameX="-2" frameY="-1" frameWidth="8" frameHeight="4"/>
</TextureAtlas>
