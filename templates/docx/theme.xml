<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<!-- No style uses the theme. It gives whoever edits the file a choice of colours that are dark enough to read. -->
<a:theme xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" name="Clear print">
  <a:themeElements>
    <a:clrScheme name="Clear print">
      <a:dk1><a:srgbClr val="000000"/></a:dk1>
      <a:lt1><a:srgbClr val="FFFFFF"/></a:lt1>
      <a:dk2><a:srgbClr val="000080"/></a:dk2>
      <a:lt2><a:srgbClr val="FFFDD0"/></a:lt2>
      <a:accent1><a:srgbClr val="00449E"/></a:accent1>
      <a:accent2><a:srgbClr val="9E1B00"/></a:accent2>
      <a:accent3><a:srgbClr val="005A1E"/></a:accent3>
      <a:accent4><a:srgbClr val="6A1B9A"/></a:accent4>
      <a:accent5><a:srgbClr val="5D4037"/></a:accent5>
      <a:accent6><a:srgbClr val="004D57"/></a:accent6>
      <a:hlink><a:srgbClr val="00449E"/></a:hlink>
      <a:folHlink><a:srgbClr val="6A1B9A"/></a:folHlink>
    </a:clrScheme>
    <a:fontScheme name="Clear print">
      <a:majorFont><a:latin typeface="Arial"/><a:ea typeface=""/><a:cs typeface=""/></a:majorFont>
      <a:minorFont><a:latin typeface="Arial"/><a:ea typeface=""/><a:cs typeface=""/></a:minorFont>
    </a:fontScheme>
    <a:fmtScheme name="Clear print">
      <a:fillStyleLst>
        <a:solidFill><a:schemeClr val="phClr"/></a:solidFill>
        <a:solidFill><a:schemeClr val="phClr"/></a:solidFill>
        <a:solidFill><a:schemeClr val="phClr"/></a:solidFill>
      </a:fillStyleLst>
      <a:lnStyleLst>
        <a:ln w="12700"><a:solidFill><a:schemeClr val="phClr"/></a:solidFill></a:ln>
        <a:ln w="28575"><a:solidFill><a:schemeClr val="phClr"/></a:solidFill></a:ln>
        <a:ln w="38100"><a:solidFill><a:schemeClr val="phClr"/></a:solidFill></a:ln>
      </a:lnStyleLst>
      <a:effectStyleLst>
        <a:effectStyle><a:effectLst/></a:effectStyle>
        <a:effectStyle><a:effectLst/></a:effectStyle>
        <a:effectStyle><a:effectLst/></a:effectStyle>
      </a:effectStyleLst>
      <a:bgFillStyleLst>
        <a:solidFill><a:schemeClr val="phClr"/></a:solidFill>
        <a:solidFill><a:schemeClr val="phClr"/></a:solidFill>
        <a:solidFill><a:schemeClr val="phClr"/></a:solidFill>
      </a:bgFillStyleLst>
    </a:fmtScheme>
  </a:themeElements>
</a:theme>
