<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-unreal-save">
    <comment>Unreal Engine saved game</comment>
    <comment xml:lang="de">Spielstand der Unreal Engine</comment>
    <comment xml:lang="zh_CN">Unreal Engine 游戏存档</comment>
    <icon name="savewright"/>
    <magic priority="60">
      <match type="string" offset="0" value="GVAS"/>
      <match type="string" offset="8" value="PlZ"/>
    </magic>
    <!-- Other programs use this extension too; between equal weights the content decides. -->
    <glob pattern="*.sav"/>
  </mime-type>
  <mime-type type="application/x-satisfactory-blueprint">
    <comment>Satisfactory blueprint</comment>
    <comment xml:lang="de">Satisfactory-Blaupause</comment>
    <comment xml:lang="zh_CN">Satisfactory 蓝图</comment>
    <icon name="savewright"/>
    <glob pattern="*.sbp"/>
  </mime-type>
  <mime-type type="text/x-torque-save">
    <comment>Torque saved objects</comment>
    <comment xml:lang="de">Gespeicherte Torque-Objekte</comment>
    <comment xml:lang="zh_CN">Torque 保存的对象</comment>
    <sub-class-of type="text/plain"/>
    <icon name="savewright"/>
    <magic priority="60">
      <match type="string" offset="0:256" value="//--- OBJECT WRITE BEGIN ---"/>
    </magic>
    <glob pattern="*.mis"/>
    <glob pattern="*.sav"/>
  </mime-type>
</mime-info>
