<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.11.0" name="works" tilewidth="16" tileheight="16" tilecount="18" columns="6">
 <image source="works.png" width="96" height="48"/>
 <tile id="3" type="wall"/>
 <tile id="4" type="floor"/>
 <tile id="5" type="doorway"/>
</tileset>
