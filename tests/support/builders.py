"""Small documents, written as other programs write them. Both builders have the same methods.

Unless a test says otherwise, a document is faultless in the standard variant. Lengths are in points.
"""

import zipfile
from io import BytesIO
from itertools import count
from xml.sax.saxutils import escape

from PIL import Image

_OOXML = "http://schemas.openxmlformats.org/"
_RELATION = _OOXML + "officeDocument/2006/relationships"
_WORD_NAMES = {
    "w": _OOXML + "wordprocessingml/2006/main",
    "r": _RELATION,
    "m": _OOXML + "officeDocument/2006/math",
    "a": _OOXML + "drawingml/2006/main",
    "pic": _OOXML + "drawingml/2006/picture",
    "wp": _OOXML + "drawingml/2006/wordprocessingDrawing",
    "wps": "http://schemas.microsoft.com/office/word/2010/wordprocessingShape",
    "wpg": "http://schemas.microsoft.com/office/word/2010/wordprocessingGroup",
    "w14": "http://schemas.microsoft.com/office/word/2010/wordml",
}
_ODF = "urn:oasis:names:tc:opendocument:xmlns:"
_ODF_NAMES = {
    **{name: f"{_ODF}{name}:1.0" for name in ("office", "style", "text", "table", "manifest", "meta")},
    "draw": f"{_ODF}drawing:1.0",
    "fo": f"{_ODF}xsl-fo-compatible:1.0",
    "svg": f"{_ODF}svg-compatible:1.0",
    "xlink": "http://www.w3.org/1999/xlink",
    "dc": "http://purl.org/dc/elements/1.1/",
}
_OUTLINE = 'draw:fill="none" draw:stroke="solid"'
_HIGHLIGHTS = {"black": "000000", "yellow": "FFFF00"}


def _png():
    file = BytesIO()
    Image.linear_gradient("L").save(file, "PNG")
    return file.getvalue()


def _declared(names):
    return " ".join(f'xmlns:{prefix}="{address}"' for prefix, address in names.items())


def _if(condition, markup):
    return markup if condition else ""


class Builder:
    def __init__(self):
        self.size, self.title, self.language, self.heading = 14, "Pond life", "en", "Ponds"
        self.columns, self.footer, self.follows_template = 1, "", False
        self.styles = ""  # markup for more of them
        self._numbers = count(1)

    def save(self, folder, *blocks, name="sheet"):
        path = folder / f"{name}{self.suffix}"
        body = _if(self.heading, self.p(self.heading, level=1)) + "".join(blocks)
        with zipfile.ZipFile(path, "w") as package:
            for part, data in self._parts(body).items():
                package.writestr(part, data)
        return path

    def p(self, *inlines, **format):
        """Inlines are plain words, or markup from the other methods."""
        return self._p("".join(i if i.startswith("<") else self.run(i) for i in inlines), **format)

    def _cells(self, row):
        return [cell if cell.startswith("<") else self.p(*filter(None, [cell])) for cell in row]


class Docx(Builder):
    suffix = ".docx"

    def run(
        self,
        text,
        size=0,
        font="",
        colour="",
        bold=False,
        italic=False,
        underline=False,
        raised=False,
        hidden=False,
        highlight="",
    ):
        properties = (
            _if(font, f'<w:rFonts w:ascii="{font}" w:hAnsi="{font}"/>')
            + _if(bold, "<w:b/>")
            + _if(italic, "<w:i/>")
            + _if(hidden, "<w:vanish/>")
            + _if(colour, f'<w:color w:val="{colour}"/>')
            + _if(size, f'<w:sz w:val="{size * 2}"/>')
            + _if(highlight, f'<w:highlight w:val="{highlight}"/>')
            + _if(underline, '<w:u w:val="single"/>')
            + _if(raised, '<w:vertAlign w:val="superscript"/>')
        )
        words = escape(text).replace("\n", '</w:t><w:br/><w:t xml:space="preserve">')
        words = words.replace("\t", '</w:t><w:tab/><w:t xml:space="preserve">')
        return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{words}</w:t></w:r>'

    def _p(self, inlines, level=0, fill="", justified=False, exact=0, bullet=False, tab=0):
        properties = (
            _if(level, f'<w:pStyle w:val="berschrift{level}"/>')
            + _if(bullet, '<w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr>')
            + _if(fill, f'<w:shd w:val="clear" w:fill="{fill}"/>')
            + _if(tab, f'<w:tabs><w:tab w:val="left" w:pos="{tab * 20}"/></w:tabs>')
            + _if(exact, f'<w:spacing w:line="{exact * 20}" w:lineRule="exact"/>')
            + _if(justified, '<w:jc w:val="both"/>')
        )
        return f"<w:p><w:pPr>{properties}</w:pPr>{inlines}</w:p>"

    def framed(self, text):
        frame = '<w:framePr w:w="3000" w:hAnchor="page" w:vAnchor="text" w:x="7000" w:y="1"/>'
        return f"<w:p><w:pPr>{frame}</w:pPr>{self.run(text)}</w:p>"

    def page_break(self):
        return '<w:p><w:r><w:br w:type="page"/></w:r></w:p>'

    def link(self, text):
        return f'<w:hyperlink r:id="link">{self.run(text)}</w:hyperlink>'

    def note(self):
        return '<w:r><w:rPr><w:vertAlign w:val="superscript"/></w:rPr><w:footnoteReference w:id="1"/></w:r>'

    def comment(self):
        return '<w:r><w:commentReference w:id="1"/></w:r>'

    def table(self, rows, widths, header=True, exact=0, fills=(), merged=False, ruled=True):
        sides = ("top", "left", "bottom", "right", "insideH", "insideV")
        borders = "".join(f'<w:{side} w:val="single" w:sz="8"/>' for side in sides)
        markup = (
            f'<w:tblPr><w:tblW w:w="0" w:type="auto"/>{_if(ruled, f"<w:tblBorders>{borders}</w:tblBorders>")}'
        )
        markup += (
            "</w:tblPr><w:tblGrid>" + "".join(f'<w:gridCol w:w="{w * 20}"/>' for w in widths) + "</w:tblGrid>"
        )
        for y, row in enumerate(rows):
            height = _if(exact, f'<w:trHeight w:val="{exact * 20}" w:hRule="exact"/>')
            markup += f"<w:tr><w:trPr>{height}{_if(header and not y, '<w:tblHeader/>')}</w:trPr>"
            for x, cell in enumerate(self._cells(row)):
                fill = dict(fills).get((x, y))
                properties = _if(merged and len(row) == 1, f'<w:gridSpan w:val="{len(widths)}"/>')
                properties += _if(fill, f'<w:shd w:val="clear" w:fill="{fill}"/>')
                markup += f"<w:tc><w:tcPr>{properties}</w:tcPr>{cell}</w:tc>"
            markup += "</w:tr>"
        return f"<w:tbl>{markup}</w:tbl><w:p/>"

    def picture(self, size=(100, 80), alt="A grey sky", at=None, **flags):
        fill = '<pic:blipFill><a:blip r:embed="picture"/></pic:blipFill>'
        names = '<pic:nvPicPr><pic:cNvPr id="0" name=""/><pic:cNvPicPr/></pic:nvPicPr>'
        content = f"<pic:pic>{names}{fill}<pic:spPr>{self._geometry(size)}</pic:spPr></pic:pic>"
        return self._drawing(content, "pic", size, at, alt, **flags)

    def box(self, size, at, *blocks):
        outline = '<a:noFill/><a:ln><a:solidFill><a:srgbClr val="000000"/></a:solidFill></a:ln>'
        text = _if(blocks, f"<wps:txbx><w:txbxContent>{''.join(blocks)}</w:txbxContent></wps:txbx>")
        content = (
            f"<wps:wsp><wps:cNvSpPr/><wps:spPr>{self._geometry(size)}"
            f"{outline}</wps:spPr>{text}<wps:bodyPr/></wps:wsp>"
        )
        return self._drawing(content, "wps", size, at, "")

    def patch(self, size, at, *blocks, fill="FFFFFF", line="", opacity=100, **flags):
        """A box that is filled, and has no outline unless `line` is a colour."""
        alpha = f'<a:alpha val="{opacity}000"/>'
        paint = f'<a:solidFill><a:srgbClr val="{fill}">{alpha}</a:srgbClr></a:solidFill>' if fill else ""
        edge = f'<a:solidFill><a:srgbClr val="{line}"/></a:solidFill>' if line else "<a:noFill/>"
        text = _if(blocks, f"<wps:txbx><w:txbxContent>{''.join(blocks)}</w:txbxContent></wps:txbx>")
        content = (
            f"<wps:wsp><wps:cNvSpPr/><wps:spPr>{self._geometry(size)}{paint or '<a:noFill/>'}"
            f"<a:ln>{edge}</a:ln></wps:spPr>{text}<wps:bodyPr/></wps:wsp>"
        )
        return self._drawing(content, "wps", size, at, "", **flags)

    def _geometry(self, size):
        extent = f'<a:ext cx="{size[0] * 12700}" cy="{size[1] * 12700}"/>'
        return f'<a:xfrm><a:off x="0" y="0"/>{extent}</a:xfrm><a:prstGeom prst="rect"/>'

    def _drawing(self, content, kind, size, at, alt, behind=False, shown=True, linked=False):
        extent, number = f'<wp:extent cx="{size[0] * 12700}" cy="{size[1] * 12700}"/>', next(self._numbers)
        rest = f'<wp:docPr id="{number}" name="Thing" descr="{alt}"' + _if(not shown, ' hidden="1"')
        rest += ">" + _if(linked, '<a:hlinkClick r:id="link"/>') + "</wp:docPr>"
        rest += f'<a:graphic><a:graphicData uri="{_WORD_NAMES[kind]}">{content}</a:graphicData></a:graphic>'
        if not at:
            return f"<w:r><w:drawing><wp:inline>{extent}{rest}</wp:inline></w:drawing></w:r>"
        flags = f'simplePos="0" relativeHeight="{number}" behindDoc="{behind:d}" '
        flags += 'locked="0" layoutInCell="1" allowOverlap="1"'
        place = '<wp:simplePos x="0" y="0"/>' + "".join(
            (
                f'<wp:position{axis} relativeFrom="{origin}"><wp:posOffset>'
                f"{offset * 12700}</wp:posOffset></wp:position{axis}>"
            )
            for axis, origin, offset in zip("HV", ("column", "paragraph"), at, strict=True)
        )
        return (
            f"<w:r><w:drawing><wp:anchor {flags}>{place}{extent}"
            f"<wp:wrapNone/>{rest}</wp:anchor></w:drawing></w:r>"
        )

    def _parts(self, body):
        language = _if(self.language, f'<w:lang w:val="{self.language}"/>')
        defaults = f'<w:rFonts w:ascii="Arial" w:hAnsi="Arial"/><w:sz w:val="{self.size * 2}"/>{language}'
        styles = f"<w:docDefaults><w:rPrDefault><w:rPr>{defaults}</w:rPr></w:rPrDefault><w:pPrDefault><w:pPr>"
        styles += '<w:spacing w:line="276" w:lineRule="auto"/></w:pPr></w:pPrDefault></w:docDefaults>'
        styles += (
            '<w:style w:type="paragraph" w:default="1" '
            'w:styleId="Standard"><w:name w:val="Normal"/></w:style>'
        )
        for level in (1, 2, 3):
            styles += (
                f'<w:style w:type="paragraph" w:styleId="berschrift{level}"><w:name w:val="heading {level}"/>'
            )
            styles += f'<w:pPr><w:outlineLvl w:val="{level - 1}"/></w:pPr>'
            styles += f'<w:rPr><w:b/><w:sz w:val="{self.size * 2 + 8}"/></w:rPr></w:style>'
        margins = " ".join(f'w:{side}="1440"' for side in ("top", "right", "bottom", "left"))
        section = '<w:footerReference w:type="default" r:id="footer"/><w:pgSz w:w="11906" w:h="16838"/>'
        section += (
            f'<w:pgMar {margins} w:header="720" w:footer="720" w:gutter="0"/><w:cols w:num="{self.columns}"/>'
        )
        level = (
            '<w:numFmt w:val="bullet"/><w:lvlText w:val="•"/>'
            '<w:pPr><w:ind w:left="200" w:hanging="200"/></w:pPr>'
        )
        level += f'<w:rPr><w:sz w:val="{self.size * 2}"/></w:rPr>'
        numbering = f'<w:abstractNum w:abstractNumId="1"><w:lvl w:ilvl="0">{level}</w:lvl></w:abstractNum>'
        contents = {
            "document": ("document", f"<w:body>{body}<w:sectPr>{section}</w:sectPr></w:body>"),
            "styles": ("styles", styles + self.styles),
            "numbering": ("numbering", numbering + '<w:num w:numId="1"><w:abstractNumId w:val="1"/></w:num>'),
            "footer": ("ftr", self.footer or "<w:p/>"),
            "footnotes": ("footnotes", f'<w:footnote w:id="1">{self.p("Footnote words")}</w:footnote>'),
            "comments": (
                "comments",
                f'<w:comment w:id="1" w:author="A">{self.p("Comment words")}</w:comment>',
            ),
        }
        if self.follows_template:
            contents["settings"] = ("settings", "<w:linkStyles/>")
        media = "application/vnd.openxmlformats-"
        types = f'<Default Extension="rels" ContentType="{media}package.relationships+xml"/>'
        types += '<Default Extension="png" ContentType="image/png"/>'
        types += f'<Override PartName="/docProps/core.xml" ContentType="{media}package.core-properties+xml"/>'
        for name in contents:
            kind = f"{media}officedocument.wordprocessingml.{name}{_if(name == 'document', '.main')}+xml"
            types += f'<Override PartName="/word/{name}.xml" ContentType="{kind}"/>'
        links = [(name, f"{_RELATION}/{name}", f"{name}.xml") for name in list(contents)[1:]]
        links += [
            ("picture", f"{_RELATION}/image", "sky.png"),
            ("link", f"{_RELATION}/hyperlink", "https://example.org"),
        ]
        core = f"{_OOXML}package/2006/metadata/core-properties"
        return {
            "[Content_Types].xml": f'<Types xmlns="{_OOXML}package/2006/content-types">{types}</Types>',
            "_rels/.rels": self._links(
                ("main", f"{_RELATION}/officeDocument", "word/document.xml"),
                ("core", f"{_OOXML}package/2006/relationships/metadata/core-properties", "docProps/core.xml"),
            ),
            "docProps/core.xml": (
                f'<coreProperties xmlns="{core}"><title '
                f'xmlns="{_ODF_NAMES["dc"]}">{self.title}</title></coreProperties>'
            ),
            "word/_rels/document.xml.rels": self._links(*links),
            "word/sky.png": _png(),
            **{
                f"word/{n}.xml": f"<w:{t} {_declared(_WORD_NAMES)}>{xml}</w:{t}>"
                for n, (t, xml) in contents.items()
            },
        }

    def _links(self, *links):
        outside = ' TargetMode="External"'
        markup = "".join(
            f'<Relationship Id="{name}" Type="{kind}" Target="{target}"{_if(":" in target, outside)}/>'
            for name, kind, target in links
        )
        return f'<Relationships xmlns="{_OOXML}package/2006/relationships">{markup}</Relationships>'


class Odt(Builder):
    suffix = ".odt"

    def __init__(self):
        super().__init__()
        self._styles = {}

    def _style(self, family, properties, parent="", children=""):
        inherits = _if(parent, f'style:parent-style-name="{parent}"')
        tag = f"style:{family}-properties"
        markup = f'style:family="{family}" {inherits}><{tag} {properties}>{children}</{tag}>'
        return self._styles.setdefault(markup, f"S{len(self._styles)}")

    def run(
        self,
        text,
        size=0,
        font="",
        colour="",
        bold=False,
        italic=False,
        underline=False,
        raised=False,
        hidden=False,
        highlight="",
    ):
        properties = (
            _if(size, f'fo:font-size="{size}pt" ')
            + _if(font, f'fo:font-family="{font}" ')
            + _if(colour, f'fo:color="#{colour}" ')
            + _if(bold, 'fo:font-weight="bold" ')
            + _if(italic, 'fo:font-style="italic" ')
            + _if(underline, 'style:text-underline-style="solid" ')
            + _if(raised, 'style:text-position="super 58%" ')
            + _if(hidden, 'text:display="none" ')
            + _if(highlight, f'fo:background-color="#{_HIGHLIGHTS.get(highlight)}" ')
        )
        words = escape(text).replace("  ", '<text:s text:c="2"/>').replace("\t", "<text:tab/>")
        words = words.replace("\n", "<text:line-break/>")
        return (
            f'<text:span text:style-name="{self._style("text", properties)}">{words}</text:span>'
            if properties
            else words
        )

    def _p(self, inlines, level=0, fill="", justified=False, exact=0, bullet=False, tab=0):
        if level:
            return f'<text:h text:style-name="Heading" text:outline-level="{level}">{inlines}</text:h>'
        properties = (
            _if(fill, f'fo:background-color="#{fill}" ')
            + _if(justified, 'fo:text-align="justify" ')
            + _if(exact, f'fo:line-height="{exact}pt" ')
        )
        stops = _if(tab, f'<style:tab-stops><style:tab-stop style:position="{tab}pt"/></style:tab-stops>')
        style = self._style("paragraph", properties, "Standard", stops) if properties or stops else "Standard"
        markup = f'<text:p text:style-name="{style}">{inlines}</text:p>'
        return (
            f'<text:list text:style-name="Bullets"><text:list-item>{markup}</text:list-item></text:list>'
            if bullet
            else markup
        )

    def framed(self, text):
        return self.p(
            self._drawing("frame", f"<draw:text-box>{self.p(text)}</draw:text-box>", (150, 20), (280, 1))
        )

    def page_break(self):
        style = self._style("paragraph", 'fo:break-before="page"', "Standard")
        return f'<text:p text:style-name="{style}"/>'

    def link(self, text):
        return f'<text:a xlink:type="simple" xlink:href="https://example.org">{text}</text:a>'

    def note(self):
        body = f"<text:note-body>{self.p('Footnote words')}</text:note-body>"
        return (
            f'<text:note text:note-class="footnote">'
            f"<text:note-citation>1</text:note-citation>{body}</text:note>"
        )

    def comment(self):
        return f"<office:annotation>{self.p('Comment words')}</office:annotation>"

    def table(self, rows, widths, header=True, exact=0, fills=(), merged=False, ruled=True):
        columns = (self._style("table-column", f'style:column-width="{width}pt"') for width in widths)
        markup = "".join(f'<table:table-column table:style-name="{style}"/>' for style in columns)
        row_style = self._style("table-row", _if(exact, f'style:row-height="{exact}pt"'))
        for y, row in enumerate(rows):
            cells = ""
            for x, cell in enumerate(self._cells(row)):
                fill = dict(fills).get((x, y))
                properties = 'fo:padding="4pt" ' + _if(ruled, 'fo:border="1pt solid #000000" ')
                style = self._style("table-cell", properties + _if(fill, f'fo:background-color="#{fill}"'))
                span = len(widths) if merged and len(row) == 1 else 1
                cells += (
                    f'<table:table-cell table:style-name="{style}" table:number-columns-spanned="{span}">'
                )
                cells += f"{cell}</table:table-cell>" + "<table:covered-table-cell/>" * (span - 1)
            line = f'<table:table-row table:style-name="{row_style}">{cells}</table:table-row>'
            markup += (
                f"<table:table-header-rows>{line}</table:table-header-rows>" if header and not y else line
            )
        style = self._style("table", f'style:width="{sum(widths)}pt" table:align="left"')
        return (
            f'<table:table table:name="T{next(self._numbers)}" '
            f'table:style-name="{style}">{markup}</table:table>{self.p()}'
        )

    def picture(self, size=(100, 80), alt="A grey sky", at=None, **flags):
        content = f'<draw:image xlink:href="Pictures/sky.png" xlink:type="simple"/><svg:desc>{alt}</svg:desc>'
        return self._drawing("frame", content, size, at, **flags)

    def box(self, size, at, *blocks):
        return self._drawing("rect", "".join(blocks), size, at)

    def patch(self, size, at, *blocks, fill="FFFFFF", line="", opacity=100, **flags):
        paint = f'draw:fill="solid" draw:fill-color="#{fill}" ' if fill else 'draw:fill="none" '
        paint += f'draw:stroke="solid" svg:stroke-color="#{line}"' if line else 'draw:stroke="none"'
        paint += f' draw:opacity="{opacity}%"'
        if blocks:
            content = f"<draw:text-box>{''.join(blocks)}</draw:text-box>"
            return self._drawing("frame", content, size, at, paint, parent="Frame", **flags)
        return self._drawing("rect", "", size, at, paint, **flags)

    def _drawing(
        self, tag, content, size, at, paint=_OUTLINE, parent="", behind=False, shown=True, linked=False
    ):
        x, y = at or (0, 0)
        place = 'style:wrap="run-through" style:vertical-pos="from-top" style:vertical-rel="paragraph" '
        place += 'style:horizontal-pos="from-left" style:horizontal-rel="paragraph" '
        place += f'style:run-through="{"background" if behind else "foreground"}" '
        style = self._style(
            "graphic", _if(at, place) + _if(not shown, 'style:print-content="false" ') + paint, parent
        )
        anchor = f'text:anchor-type="{"paragraph" if at else "as-char"}" svg:x="{x}pt" svg:y="{y}pt"'
        measures = f'svg:width="{size[0]}pt" svg:height="{size[1]}pt"'
        markup = f'<draw:{tag} draw:style-name="{style}" {anchor} {measures}>{content}</draw:{tag}>'
        return (
            f'<draw:a xlink:type="simple" xlink:href="https://example.org">{markup}</draw:a>'
            if linked
            else markup
        )

    def _parts(self, body):
        def root(tag, markup):
            return f'<office:{tag} {_declared(_ODF_NAMES)} office:version="1.2">{markup}</office:{tag}>'

        automatic = "".join(
            f'<style:style style:name="{n}" {xml}</style:style>' for xml, n in self._styles.items()
        )
        text = f'fo:font-family="Arial" fo:font-size="{self.size}pt" ' + _if(
            self.language, f'fo:language="{self.language}"'
        )
        named = (
            f'<style:default-style style:family="paragraph">'
            f"<style:text-properties {text}/></style:default-style>"
        )
        named += (
            f'<style:default-style style:family="graphic">'
            f"<style:text-properties {text}/></style:default-style>"
        )
        named += '<style:style style:name="Frame" style:family="graphic"/>'
        named += '<style:style style:name="Standard" style:family="paragraph">'
        named += '<style:paragraph-properties fo:line-height="115%"/></style:style>'
        named += (
            '<style:style style:name="Heading" style:family="paragraph" style:parent-style-name="Standard">'
        )
        named += '<style:text-properties fo:font-size="130%" fo:font-weight="bold"/></style:style>'
        named += (
            '<text:list-style style:name="Bullets">'
            '<text:list-level-style-bullet text:level="1" text:bullet-char="•">'
        )
        named += (
            '<style:list-level-properties text:min-label-width="10pt"/>'
            "</text:list-level-style-bullet></text:list-style>"
        )
        page = '<style:page-layout style:name="Page"><style:page-layout-properties fo:page-width="210mm" '
        page += f'fo:page-height="297mm" fo:margin="1in"><style:columns fo:column-count="{self.columns}"/>'
        page += "</style:page-layout-properties></style:page-layout>"
        footer = _if(self.footer, f"<style:footer>{self.footer}</style:footer>")
        master = (
            f'<style:master-page style:name="Standard" '
            f'style:page-layout-name="Page">{footer}</style:master-page>'
        )
        template = _if(self.follows_template, '<meta:template xlink:type="simple" xlink:href="school.ott"/>')
        kinds = {"/": "application/vnd.oasis.opendocument.text", "Pictures/sky.png": "image/png"}
        kinds |= dict.fromkeys(("content.xml", "styles.xml", "meta.xml"), "text/xml")
        entries = "".join(
            f'<manifest:file-entry manifest:full-path="{name}" manifest:media-type="{kind}"/>'
            for name, kind in kinds.items()
        )
        return {
            "mimetype": kinds["/"],
            "content.xml": root(
                "document-content",
                f"<office:automatic-styles>{automatic}</office:automatic-styles>"
                f"<office:body><office:text>{body}</office:text></office:body>",
            ),
            "styles.xml": root(
                "document-styles",
                f"<office:styles>{named}{self.styles}</office:styles>"
                f"<office:automatic-styles>{page}</office:automatic-styles>"
                f"<office:master-styles>{master}</office:master-styles>",
            ),
            "meta.xml": root(
                "document-meta", f"<office:meta><dc:title>{self.title}</dc:title>{template}</office:meta>"
            ),
            "Pictures/sky.png": _png(),
            "META-INF/manifest.xml": (
                f"<manifest:manifest {_declared(_ODF_NAMES)} "
                f'manifest:version="1.2">{entries}</manifest:manifest>'
            ),
        }


PROSE = (
    "Frogs lay their spawn in shallow water early in spring, and the tadpoles hatch about three weeks later."
)


def awkward_worksheet(doc, folder, name="sheet"):
    """One of each trap, in small type."""
    doc.size, doc.footer = 10, doc.p("Science department")
    sums = [doc.p(doc.run(f"  1 0 1 1 0 {n}\n+ 0 1 1 0 1 1", font="Courier New")) for n in (0, 1, 0, 1)]
    return doc.save(
        folder,
        doc.p(PROSE, doc.note(), doc.comment(), justified=True, exact=11),
        doc.p(
            "Read the ", doc.link("pond guide"), doc.run(" carefully", italic=True, font="Times New Roman")
        ),
        doc.p("Area in m", doc.run("2", raised=True), doc.run(" matters", colour="AAAAAA")),
        doc.p("Newts", bullet=True),
        doc.p("Your name: " + "_" * 60),
        doc.table([["Amphibian", "Metamorphosis"], ["Salamander", PROSE]], [60, 80], exact=14),
        doc.table([sums], [110] * 4, header=False, ruled=False),
        doc.p("Look closely.", doc.box((300, 30), (20, 16), doc.p(PROSE))),
        *[doc.p()] * 3,
        doc.p("The picture shows weather.", doc.picture(at=(200, 0))),
        *[doc.p()] * 70,
        doc.page_break(),
        doc.p(doc.box((60, 24), (10, 2), doc.p("Spawn")), doc.box((60, 24), (70, 2), doc.p("Tadpole"))),
        *[doc.p()] * 3,
        doc.p("Explain your answer." + "\n" * 60),
        name=name,
    )
