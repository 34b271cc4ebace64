<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sukima">
    <comment>Sukima project</comment>
    <comment xml:lang="ja">Sukima プロジェクト</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="sukima"/>
    <glob pattern="*.sukima"/>
  </mime-type>
</mime-info>
