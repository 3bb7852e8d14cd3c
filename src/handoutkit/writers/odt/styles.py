"""The named styles of an ODT file. Each states only how it differs from Standard."""

from collections.abc import Iterator

from odf.element import Element
from odf.namespaces import STYLENS
from odf.style import DefaultStyle, ParagraphProperties, TextProperties

from handoutkit.document import SIDE_RULE_GAP, Document, Languages, ParagraphStyle, TextStyle
from handoutkit.paper import MM_PER_POINT
from handoutkit.typography.fonts import SCRIPT_SHARE
from handoutkit.writers.used_styles import used_styles

PICTURE_STYLE = "Graphics"
_LEVELS = {"super": "26%", "sub": "-20%"}  # at full size, "super" is too high and "sub" hardly lower
_SCRIPTS = ("", "asian", "complex")
_OTHER_FAMILIES = ("text", "graphic", "table", "table-column", "table-row", "table-cell")
_FEWEST_LINES_AT_A_BREAK = 2  # of a paragraph, on each side of a page break


def style_name(name: str) -> str:
    """The name as LibreOffice stores it: "Standard" for Normal, and "_20_" for a space."""
    return "Standard" if name == "Normal" else name.replace(" ", "_20_")


def mm(length: float) -> str:
    return f"{length:.2f}mm"


def points(length: float) -> str:
    return f"{length:g}pt"


def styled(name: str, family: str, *properties: Element, **attributes: object) -> Element:
    style = Element(qname=(STYLENS, "style"), name=name, family=family, **attributes)
    for group in properties:
        if group.attributes:
            style.addElement(group)
    return style


def write_styles(document: Document) -> Iterator[Element]:
    body = document.body_style
    default = DefaultStyle(family="paragraph")
    default.addElement(
        TextProperties(**_font(body.font), **_size(body.size), **_languages(document.languages))
    )
    yield default
    yield from (DefaultStyle(family=family) for family in _OTHER_FAMILIES)
    yield styled(PICTURE_STYLE, "graphic")
    paragraph_styles, text_styles = used_styles(document)
    yield from (_paragraph_style(style, document) for style in paragraph_styles)
    yield from map(_text_style, text_styles)


def _paragraph_style(style: ParagraphStyle, document: Document) -> Element:
    body, colours = document.body_style, document.colours
    is_body = style is body

    def differs(*names: str) -> bool:
        return is_body or any(getattr(style, name) != getattr(body, name) for name in names)

    paragraph: dict[str, object] = {}
    text: dict[str, object] = {}
    family: dict[str, object] = {} if is_body else {"parentstylename": "Standard", "displayname": style.name}
    if is_body:
        paragraph |= {"widows": _FEWEST_LINES_AT_A_BREAK, "orphans": _FEWEST_LINES_AT_A_BREAK} | (
            {"backgroundcolor": f"#{colours.paper}"} if colours.is_dark else {}
        )
        text |= {"color": f"#{colours.ink}", "hyphenate": "false"}
    if style.colours:
        paragraph["backgroundcolor"], text["color"] = f"#{style.colours.paper}", f"#{style.colours.ink}"
    if differs("space_before", "space_after"):
        paragraph |= {"margintop": points(style.space_before), "marginbottom": points(style.space_after)}
    if differs("line_spacing"):
        paragraph["lineheight"] = f"{style.line_spacing:.0%}"
    if style.keep_with_next:
        paragraph |= {"keepwithnext": "always", "keeptogether": "always"}
        family["nextstylename"] = "Standard"
    if style.centred:
        paragraph["textalign"] = "center"
    if style.flush_right:
        paragraph["textalign"] = "end"
    if style.hangs:
        paragraph |= {"marginleft": mm(style.indent), "textindent": mm(-style.indent)}
    if style.side_rule:
        paragraph |= {
            "borderleft": f"{points(style.side_rule)} solid #{colours.ink}",
            "paddingleft": points(SIDE_RULE_GAP),
            "marginleft": mm(max(style.indent - (SIDE_RULE_GAP + style.side_rule) * MM_PER_POINT, 0)),
        }
    if style.bar:
        paragraph |= {
            "borderbottom": f"{points(style.bar)} solid #{colours.ink}",
            "paddingbottom": points(style.bar_gap),
        }
    if style.outline_level:
        family["defaultoutlinelevel"] = style.outline_level
    if differs("font"):
        text |= _font(style.font)
    if differs("size"):
        text |= _size(style.size)
    if style.bold and differs("bold"):
        text |= _BOLD
    if style.letter_spacing and differs("letter_spacing"):
        text["letterspacing"] = points(style.letter_spacing)
    return styled(
        style_name(style.name),
        "paragraph",
        ParagraphProperties(**paragraph),
        TextProperties(**text),
        **family,
    )


def _text_style(style: TextStyle) -> Element:
    text = (_font(style.font) if style.font else {}) | (_BOLD if style.bold else {})
    if style.underline or style.boxed:
        text |= {
            "textunderlinestyle": "solid",
            "textunderlinewidth": "auto",
            "textunderlinecolor": "font-color",
        }
    if style.boxed:
        text |= {"textoverlinestyle": "solid", "textoverlinewidth": "auto", "textoverlinecolor": "font-color"}
    if style.doubled:
        text["textunderlinetype"] = "double"
    if style.is_gap:
        text["letterspacing"] = "normal"
    if style.level:
        text |= {"textposition": f"{_LEVELS[style.level]} {SCRIPT_SHARE:.0%}", **_size(style.size)}
    if style.languages:
        text |= _languages(style.languages)
    return styled(style_name(style.name), "text", TextProperties(**text), displayname=style.name)


def _for_each_script(name: str, value: str) -> dict[str, str]:
    return {name + script: value for script in _SCRIPTS}


def _font(name: str) -> dict[str, str]:
    return _for_each_script("fontname", name)


def _size(size: float) -> dict[str, str]:
    return _for_each_script("fontsize", points(size))


def _languages(languages: Languages) -> dict[str, str]:
    attributes = {}
    for script, tag in zip(_SCRIPTS, (languages.western, languages.asian, languages.complex), strict=True):
        language, *others = tag.split("-")
        attributes[f"language{script}"] = language
        attributes[f"country{script}"] = next((part for part in others if len(part) == 2), "none")
    return attributes


_BOLD = _for_each_script("fontweight", "bold")
