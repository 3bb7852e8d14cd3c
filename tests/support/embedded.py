"""Builders for old-style shapes, and for objects that lie in parts of their own. Lengths are in points."""

import struct

import handoutkit
from support.builders import Docx, Odt
from support.schemas import schema_errors

_OOXML = "http://schemas.openxmlformats.org/"
_OFFICE = "application/vnd.openxmlformats-officedocument."
_MICROSOFT = "http://schemas.microsoft.com/office/"
_DIAGRAM = _MICROSOFT + "drawing/2008/diagram"
_ODF = "urn:oasis:names:tc:opendocument:xmlns:"
_VML = 'xmlns:v="urn:schemas-microsoft-com:vml" xmlns:w10="urn:schemas-microsoft-com:office:word"'
_DRAWING = (
    f'xmlns:a="{_OOXML}drawingml/2006/main" xmlns:c="{_OOXML}drawingml/2006/chart" '
    f'xmlns:dgm="{_OOXML}drawingml/2006/diagram" xmlns:dsp="{_DIAGRAM}"'
)
_OBJECT = (
    " ".join(f'xmlns:{name}="{_ODF}{name}:1.0"' for name in ("office", "style", "chart", "config"))
    + f' xmlns:fo="{_ODF}xsl-fo-compatible:1.0" office:version="1.2"'
)


def _before(end, markup, xml):
    return xml.replace(end, markup + end)


class DocxWithObjects(Docx):
    def __init__(self):
        super().__init__()
        self._extras = {}

    def shape(self, tag, style, *contents, text="", **attributes):
        """A VML shape, to go in a group, `old` or `with_fallback`."""
        stated = " ".join(f'{name.rstrip("_")}="{value}"' for name, value in attributes.items())
        box = text and f"<v:textbox><w:txbxContent>{self.p(text)}</w:txbxContent></v:textbox>"
        return f'<v:{tag} style="{style}" {stated}>{box}{"".join(contents)}</v:{tag}>'

    def old(self, shape):
        return f"<w:r><w:pict {_VML}>{shape}</w:pict></w:r>"

    def with_fallback(self, run, shape):
        """A drawing as Word now saves it: once for itself, and once for older programs."""
        drawing = run.removeprefix("<w:r>").removesuffix("</w:r>")
        return (
            f'<w:r><mc:AlternateContent xmlns:mc="{_OOXML}markup-compatibility/2006">'
            f'<mc:Choice Requires="wps">{drawing}</mc:Choice>'
            f"<mc:Fallback><w:pict {_VML}>{shape}</w:pict></mc:Fallback></mc:AlternateContent></w:r>"
        )

    def chart(self, size, title, labels=0):
        """`title` and `labels` are type sizes. Word's own charts often state none for their labels."""
        words = f'<a:bodyPr/><a:p><a:r><a:rPr sz="{title * 100}"/><a:t>Newts</a:t></a:r></a:p>'
        default = f'<c:txPr><a:bodyPr/><a:p><a:pPr><a:defRPr sz="{labels * 100}"/></a:pPr></a:p></c:txPr>'
        self._extras["chart"] = (
            f"{_OOXML}officeDocument/2006/relationships/chart",
            f"{_OFFICE}drawingml.chart+xml",
            f"<c:chartSpace {_DRAWING}><c:chart><c:title><c:tx><c:rich>{words}</c:rich></c:tx></c:title>"
            "<c:plotArea><c:pieChart/></c:plotArea></c:chart>"
            f"{default if labels else ''}<c:printSettings/></c:chartSpace>",
        )
        return self._object("chart", f'<c:chart {_DRAWING} r:id="chart"/>', size)

    def smart_art(self, size, text, node):
        """`text` is a type size, and `node` the left, top, width and height of the one shape."""
        words = f'<a:bodyPr/><a:p><a:r><a:rPr sz="{text * 100}"/><a:t>Egg</a:t></a:r></a:p>'
        place = '<a:off x="{}" y="{}"/><a:ext cx="{}" cy="{}"/>'.format(*(side * 12700 for side in node))
        self._extras["data"] = (
            f"{_OOXML}officeDocument/2006/relationships/diagramData",
            f"{_OFFICE}drawingml.diagramData+xml",
            f'<dgm:dataModel {_DRAWING}><dgm:ptLst><dgm:pt modelId="1"><dgm:t>{words}</dgm:t></dgm:pt>'
            f'</dgm:ptLst><dgm:extLst><a:ext uri="{_DIAGRAM}"><dsp:dataModelExt relId="drawn"/></a:ext>'
            "</dgm:extLst></dgm:dataModel>",
        )
        name = '<dsp:cNvPr id="0" name=""/>'
        self._extras["drawn"] = (
            f"{_MICROSOFT}2007/relationships/diagramDrawing",
            "application/vnd.ms-office.drawingml.diagramDrawing+xml",
            f"<dsp:drawing {_DRAWING}><dsp:spTree><dsp:nvGrpSpPr>{name}<dsp:cNvGrpSpPr/></dsp:nvGrpSpPr>"
            f'<dsp:grpSpPr/><dsp:sp modelId="1"><dsp:nvSpPr>{name}<dsp:cNvSpPr/></dsp:nvSpPr>'
            f"<dsp:spPr><a:xfrm>{place}</a:xfrm>"
            f"</dsp:spPr><dsp:txBody>{words}</dsp:txBody><dsp:txXfrm>{place}</dsp:txXfrm></dsp:sp>"
            "</dsp:spTree></dsp:drawing>",
        )
        links = " ".join(f'r:{role}="data"' for role in ("dm", "lo", "qs", "cs"))
        return self._object("diagram", f"<dgm:relIds {_DRAWING} {links}/>", size)

    def vector_picture(self, name, data):
        self._extras[name] = (f"{_OOXML}officeDocument/2006/relationships/image", "image/x-vector", data)
        return self.picture().replace('r:embed="picture"', f'r:embed="{name}"')

    def _object(self, kind, content, size):
        run = self._drawing(content, "pic", size, None, "Newts in the pond")
        return run.replace("drawingml/2006/picture", f"drawingml/2006/{kind}")

    def _parts(self, body):
        parts, links, types = super()._parts(body), "word/_rels/document.xml.rels", "[Content_Types].xml"
        for name, (relation, media_type, data) in self._extras.items():
            file = name if "." in name else f"{name}.xml"
            link = f'<Relationship Id="{name}" Type="{relation}" Target="{file}"/>'
            entry = f'<Override PartName="/word/{file}" ContentType="{media_type}"/>'
            parts[f"word/{file}"] = data
            parts[links] = _before("</Relationships>", link, parts[links])
            parts[types] = _before("</Types>", entry, parts[types])
        return parts


class OdtWithObjects(Odt):
    def __init__(self):
        super().__init__()
        self._extras = {}

    def chart(self, size, title, labels):
        """`title` and `labels` are type sizes."""
        styles = "".join(
            f'<style:style style:name="{name}" style:family="chart">'
            f'<style:text-properties fo:font-size="{points}pt"/></style:style>'
            for name, points in (("title", title), ("labels", labels))
        )
        self._extras["Object/content.xml"] = (
            f"<office:document-content {_OBJECT}><office:automatic-styles>{styles}</office:automatic-styles>"
            '<office:body><office:chart><chart:chart chart:class="chart:circle">'
            '<chart:title chart:style-name="title"/><chart:plot-area chart:style-name="labels"/>'
            "</chart:chart></office:chart></office:body></office:document-content>"
        )
        return self._object(size)

    def formula(self, size, typed, mathml, **settings):
        self._extras["Object/content.xml"] = (
            f'<math xmlns="http://www.w3.org/1998/Math/MathML"><semantics>{mathml}'
            f'<annotation encoding="StarMath 5.0">{typed}</annotation></semantics></math>'
        )
        if settings:
            items = "".join(
                f'<config:config-item config:name="{name}" config:type="short">{value}</config:config-item>'
                for name, value in settings.items()
            )
            self._extras["Object/settings.xml"] = (
                f"<office:document-settings {_OBJECT}><office:settings>"
                f'<config:config-item-set config:name="ooo:configuration-settings">{items}'
                "</config:config-item-set></office:settings></office:document-settings>"
            )
        return self._object(size)

    def vector_picture(self, name, data):
        self._extras[f"Pictures/{name}"] = data
        return self.picture().replace("sky.png", name)

    def _object(self, size):
        content = '<draw:object xlink:href="./Object" xlink:type="simple"/><svg:desc>Newts</svg:desc>'
        return self._drawing("frame", content, size, None)

    def _parts(self, body):
        parts, manifest = super()._parts(body) | self._extras, "META-INF/manifest.xml"
        for name in self._extras:
            kind = "text/xml" if name.endswith(".xml") else "image/x-vector"
            entry = f'<manifest:file-entry manifest:full-path="{name}" manifest:media-type="{kind}"/>'
            parts[manifest] = _before("</manifest:manifest>", entry, parts[manifest])
        return parts


def emf(*kinds):
    """An enhanced metafile with an empty record of each kind."""
    header = struct.pack("<II32x4s44x", 1, 88, b" EMF")
    return header + b"".join(struct.pack("<II8x", kind, 16) for kind in kinds)


def wmf(*kinds):
    """A Windows metafile with an empty record of each kind."""
    return struct.pack("<HH14x", 1, 9) + b"".join(struct.pack("<IH4x", 5, kind) for kind in kinds)


def adapted_soundly(path, variant="large-print"):
    """The adapted file and its report, once it is known to be no less valid and to need no second go."""
    first = handoutkit.adapt([path], path.parent / "once", variants=[variant])
    assert not first.errors, first.errors
    (once,) = first.written
    assert set(schema_errors(once)) <= set(schema_errors(path)), schema_errors(once)
    (twice,) = handoutkit.adapt([once], path.parent / "twice", variants=[variant]).written
    assert twice.read_bytes() == once.read_bytes(), "adapting again changed the file"
    return once, first


def complaints(report):
    return [finding.message for finding in report.findings if finding.level != "fixed"]
