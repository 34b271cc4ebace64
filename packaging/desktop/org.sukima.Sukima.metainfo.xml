<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.sukima.Sukima</id>
  <name>Sukima</name>
  <summary>A workbench for gapped schemas and semantic frames</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>Sukima grows a tree of gapped schemas from a corpus, ranks the derivations of sentences, and finds latent classes of subject-verb-object triples.</p>
  </description>
  <launchable type="desktop-id">sukima.desktop</launchable>
  <provides>
    <binary>sukima</binary>
    <binary>sukima-cli</binary>
    <mediatype>application/x-sukima</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
