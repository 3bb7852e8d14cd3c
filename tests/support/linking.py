"""Documents that link to things outside themselves, in each way that word processors offer."""

import gzip
import zipfile
from base64 import b64encode

from support.builders import PROSE, Docx, Odt

_RELATION = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_VML = 'xmlns:v="urn:schemas-microsoft-com:vml" xmlns:o="urn:schemas-microsoft-com:office:office"'
_SHAPE = 'style="width:90pt;height:60pt"'
_FRAME = 'text:anchor-type="as-char" svg:width="90pt" svg:height="60pt"'
_STORED = '<draw:image xlink:href="Pictures/sky.png"/>'


def _rewrite(path, replacements=(), added=()):
    with zipfile.ZipFile(path) as package:
        parts = {name: package.read(name) for name in package.namelist()}
    for name, old, new in replacements:
        assert old.encode() in parts[name]
        parts[name] = parts[name].replace(old.encode(), new.encode(), 1)
    with zipfile.ZipFile(path, "w") as package:
        for name, data in (parts | dict(added)).items():
            package.writestr(name, data)
    return path


def _svg(address):
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="90" '
        f'height="60"><image xlink:href="{address}" width="90" height="60"/></svg>'
    ).encode()


def _field(*pieces):
    mark = '<w:r><w:fldChar w:fldCharType="{}"/></w:r>'.format
    instruction = "".join(f'<w:r><w:instrText xml:space="preserve">{p}</w:instrText></w:r>' for p in pieces)
    return mark("begin") + instruction + mark("separate") + Docx().run("Stored words") + mark("end")


def docx_files(folder, address):
    """Each file by the way in which it links. `address` gives that of a way and a suffix."""
    doc = Docx()

    def save(way, inline="", kind="image", suffix=".png", block="", replacements=(), added=()):
        link = f'<Relationship Id="out" Type="{_RELATION}/{kind}" Target="{address(way, suffix)}" '
        links = (
            "word/_rels/document.xml.rels",
            "<Relationship ",
            f'{link}TargetMode="External"/><Relationship ',
        )
        path = doc.save(folder, doc.p(PROSE), doc.p("Look:", *filter(None, [inline])), block, name=way)
        return way, _rewrite(path, [links, *replacements], added)

    def vml(markup):
        return f"<w:r><w:pict {_VML}><v:rect {_SHAPE}>{markup}</v:rect></w:pict></w:r>"

    def linked(attributes):
        return doc.picture().replace('r:embed="picture"', attributes)

    filled = doc.box((90, 60), None).replace("<a:noFill/>", '<a:blipFill><a:blip r:link="out"/></a:blipFill>')
    sheet = '<o:OLEObject Type="Link" ProgID="Word.Document.12" r:id="out" UpdateMode="Always"/>'
    sheet = f'<v:shape {_SHAPE}><v:imagedata r:id="picture"/></v:shape>{sheet}'
    page = (
        f'<w:background {_VML}><v:background><v:fill r:id="out" type="frame"/></v:background></w:background>'
    )
    chunk = f'<Relationship Id="in" Type="{_RELATION}/aFChunk" Target="inner.docx"/><Relationship '
    inner = save("nested", linked('r:link="out"'))[1].read_bytes()
    return dict(
        [
            save("picture", linked('r:link="out"')),
            save("stored-too", linked('r:embed="picture" r:link="out"')),
            save("shape-fill", filled),
            save("vml", vml('<v:imagedata r:id="out"/>')),
            save("vml-stored-too", vml('<v:imagedata r:id="picture" r:href="out"/>')),
            save("vml-address", vml(f'<v:imagedata src="{address("vml-address", ".png")}"/>')),
            save("background", replacements=[("word/document.xml", "<w:body>", f"{page}<w:body>")]),
            save("picture-field", _field(" INCLUDE", f'PICTURE "{address("picture-field", ".png")}" \\d ')),
            save("text-field", _field(f' INCLUDETEXT "{address("text-field", ".odt")}" ')),
            save("object", f"<w:r><w:object {_VML}>{sheet}</w:object></w:r>", "oleObject", ".odt"),
            save("subdocument", '<w:subDoc r:id="out"/>', "subDocument", ".odt"),
            save("chunk", "", "aFChunk", ".odt", '<w:altChunk r:id="out"/>'),
            save("svg", doc.picture(), added={"word/sky.png": _svg(address("svg", ".png"))}),
            save(
                "nested",
                block='<w:altChunk r:id="in"/>',
                replacements=[("word/_rels/document.xml.rels", "<Relationship ", chunk)],
                added={"word/inner.docx": inner},
            ),
        ]
    )


def odt_files(folder, address):
    """As `docx_files`. In each way's markup, LINK stands for the attributes that link."""
    doc = Odt()

    def save(way, block="", suffix=".png", replacements=(), added=()):
        def filled(markup):
            return markup.replace("LINK", f'xlink:href="{address(way, suffix)}" xlink:type="simple"')

        path = doc.save(folder, doc.p(PROSE), filled(block), name=way)
        return way, _rewrite(path, [(name, old, filled(new)) for name, old, new in replacements], added)

    def frame(markup):
        return doc.p("Look:", f"<draw:frame {_FRAME}>{markup}<svg:desc>A pond</svg:desc></draw:frame>")

    def before(old, new, part="styles.xml"):
        return part, old, new + old

    def svg(way):
        return _svg(address(way, ".png"))

    ground = '<style:background-image LINK style:repeat="stretch"/>'
    shaded = '<style:style style:name="P" style:family="paragraph"><style:paragraph-properties>'
    shaded += f"{ground}</style:paragraph-properties></style:style>"
    fill = '<draw:fill-image draw:name="F" LINK/><style:style style:name="G" style:family="graphic">'
    fill += '<style:graphic-properties draw:fill="bitmap" draw:fill-image-name="F"/></style:style>'
    bullet = '<text:list-style style:name="B"><text:list-level-style-image text:level="1" LINK>'
    bullet += '<style:list-level-properties fo:width="9pt" fo:height="9pt"/>'
    bullet += "</text:list-level-style-image></text:list-style>"
    font = '<office:font-face-decls><style:font-face style:name="F" svg:font-family="F"><svg:font-face-src>'
    font += "<svg:font-face-uri LINK/></svg:font-face-src></style:font-face></office:font-face-decls>"
    template = '<template xmlns="urn:oasis:names:tc:opendocument:xmlns:meta:1.0" LINK/>'
    section = f'<text:section text:name="S"><text:section-source LINK/>{doc.p("Stored words")}</text:section>'
    listed = f'<text:list text:style-name="B"><text:list-item>{doc.p("Newts")}</text:list-item></text:list>'
    inline = f"<office:binary-data>{b64encode(svg('svg-inline')).decode()}</office:binary-data>"
    in_svg = _svg(f"data:image/svg+xml;base64,{b64encode(svg('svg-in-svg')).decode()}")
    with zipfile.ZipFile(save("nested", replacements=[before("<style:columns", ground)])[1]) as package:
        inner = {f"Object/{name}": package.read(name) for name in ("content.xml", "styles.xml")}
    entry = '<manifest:file-entry manifest:full-path="Object/" '
    entry += 'manifest:media-type="application/vnd.oasis.opendocument.text"/>'
    entry += "".join(
        f'<manifest:file-entry manifest:full-path="{n}" manifest:media-type="text/xml"/>' for n in inner
    )
    live = '<text:dde-connection-decls><text:dde-connection-decl office:name="D" office:dde-item="S" '
    live += f'office:dde-application="soffice" office:dde-topic="{address("text-field", ".odt")}" '
    live += 'office:automatic-update="true"/></text:dde-connection-decls>'
    live += doc.p('<text:dde-connection text:connection-name="D">Stored words</text:dde-connection>')
    styles = "</office:styles>"
    return dict(
        [
            save("picture", frame("<draw:image LINK/>")),
            save("stored-too", frame(f"<draw:image LINK/>{_STORED}")),
            save("background", replacements=[before("<style:columns", ground)]),
            save("shading", '<text:p text:style-name="P">Newts</text:p>', ".png", [before(styles, shaded)]),
            save(
                "shape-fill",
                doc.p(f'<draw:rect draw:style-name="G" {_FRAME}/>'),
                ".png",
                [before(styles, fill)],
            ),
            save("bullet", listed, ".png", [before(styles, bullet)]),
            save("section", section, ".odt"),
            save("text-field", live),
            save("font", "", ".ttf", [before("<office:styles>", font)]),
            save("template", "", ".odt", [before("<dc:title>", template, "meta.xml")]),
            save("object", frame(f"<draw:object LINK/>{_STORED}"), ".odt"),
            save("floating-frame", frame("<draw:floating-frame LINK/>"), ".odt"),
            save("video", frame('<draw:plugin LINK draw:mime-type="application/vnd.sun.star.media"/>')),
            save("svg", frame(_STORED), added={"Pictures/sky.png": svg("svg")}),
            save("svg-packed", frame(_STORED), added={"Pictures/sky.png": gzip.compress(svg("svg-packed"))}),
            save("svg-in-svg", frame(_STORED), added={"Pictures/sky.png": in_svg}),
            save("svg-inline", frame(f"<draw:image>{inline}</draw:image>")),
            save(
                "nested",
                frame('<draw:object xlink:href="./Object" xlink:type="simple"/>'),
                replacements=[before("</manifest:manifest>", entry, "META-INF/manifest.xml")],
                added=inner,
            ),
        ]
    )
