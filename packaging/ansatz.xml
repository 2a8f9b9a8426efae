<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-ansatz">
    <comment>Ansatz project</comment>
    <sub-class-of type="application/json"/>
    <icon name="ansatz"/>
    <glob pattern="*.ansatz"/>
  </mime-type>
</mime-info>
