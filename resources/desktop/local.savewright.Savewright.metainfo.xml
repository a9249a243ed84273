<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.savewright.Savewright</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Savewright</name>
  <summary>Inspect, compare and edit Unreal and Torque game saves</summary>
  <summary xml:lang="de">Spielstände von Unreal und Torque ansehen, vergleichen und bearbeiten</summary>
  <summary xml:lang="zh_CN">查看、比较和编辑 Unreal 与 Torque 游戏存档</summary>
  <description>
    <p>
      Savewright opens a game's save without set-up and shows its objects and their properties. An edit changes
      only the bytes that it needs, and what cannot be decoded is kept.
    </p>
    <ul>
      <li>Search, compare and merge saves</li>
      <li>Add, duplicate, rename and remove objects, with their references</li>
      <li>Script the same edits on the command line</li>
    </ul>
  </description>
  <launchable type="desktop-id">savewright.desktop</launchable>
  <provides>
    <binary>savewright</binary>
    <binary>savewright-cli</binary>
    <mediatype>application/x-unreal-save</mediatype>
    <mediatype>application/x-satisfactory-blueprint</mediatype>
    <mediatype>text/x-torque-save</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
