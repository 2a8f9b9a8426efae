<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.ansatz.Ansatz</id>
  <name>Ansatz</name>
  <summary>Train neural networks without code</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Type a differential equation and draw its domain, or open a table or a folder of images. Press
      Train, and watch the solution form. Compare runs, write reports and export the weights.
    </p>
  </description>
  <launchable type="desktop-id">ansatz.desktop</launchable>
  <provides>
    <binary>ansatz</binary>
    <mediatype>application/x-ansatz</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
