<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-workset-trace">
    <comment>Workset trace</comment>
    <comment xml:lang="zh_CN">Workset 轨迹</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="workset"/>
    <glob pattern="*.workset"/>
    <!-- SQLite's own magic has priority 50. The number is the database's application_id. -->
    <magic priority="70">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="big32" offset="68" value="0x576B5374"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
