<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<w:settings xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">
  <w:zoom w:percent="100"/>
  <!-- Without this, Word hides the page colour. -->
  <w:displayBackgroundShape/>
  <w:defaultTabStop w:val="720"/>
  <w:autoHyphenation w:val="0"/>
  <w:characterSpacingControl w:val="doNotCompress"/>
  <w:compat>
    <!-- Below 15, Word opens the file in compatibility mode. -->
    <w:compatSetting w:name="compatibilityMode" w:uri="http://schemas.microsoft.com/office/word" w:val="15"/>
  </w:compat>
</w:settings>
