"""The named styles of a Word file. Each states only how it differs from Normal."""

from collections.abc import Iterator

from handoutkit.document import SIDE_RULE_GAP, Document, Languages, ParagraphStyle, TextStyle
from handoutkit.writers.docx.markup import border, font, properties, shading, size, twips, w
from handoutkit.writers.docx.units import SINGLE_SPACING, TWIPS_PER_POINT
from handoutkit.writers.markup import NOTHING, Markup, when
from handoutkit.writers.used_styles import used_styles

_WORDS_OWN = {"Normal", "Title", "Quote", "Strong", "List Number", "List Bullet", "List Continue"}
_WORDS_OWN_IN_LOWER_CASE = ("Heading ", "Caption", "Header", "Footer")
_BOX_WEIGHT, _BOX_GAP = 1.5, 1  # points


def style_id(name: str) -> str:
    return name.replace(" ", "")


def write_styles(document: Document) -> Iterator[Markup]:
    paragraph_styles, text_styles = used_styles(document)
    yield from (_paragraph_style(style, document) for style in paragraph_styles)
    yield from (_text_style(style, document.colours.ink) for style in text_styles)


def write_defaults(document: Document) -> Markup:
    body = document.body_style
    text = w("rPr", font(body.font), size(body.size), _languages(document.languages))
    return w("docDefaults", w("rPrDefault", text), w("pPrDefault"))


def _paragraph_style(style: ParagraphStyle, document: Document) -> Markup:
    body, colours = document.body_style, style.colours or document.colours
    is_body = style is body

    def differs(*names: str) -> bool:
        return is_body or any(getattr(style, name) != getattr(body, name) for name in names)

    spacing: dict[str, str | int] = {}
    if differs("space_before", "space_after"):
        spacing |= {
            "before": round(style.space_before * TWIPS_PER_POINT),
            "after": round(style.space_after * TWIPS_PER_POINT),
        }
    if differs("line_spacing"):
        spacing |= {"line": round(style.line_spacing * SINGLE_SPACING), "lineRule": "auto"}
    indents = dict.fromkeys(("left", "hanging") if style.hangs else ("left",), twips(style.indent))
    paragraph = properties(
        "pPr",
        when(style.keep_with_next, w("keepNext"), w("keepLines")),
        when(is_body, w("widowControl")),
        properties(
            "pBdr",
            when(style.side_rule, border("left", "single", style.side_rule, colours.ink, SIDE_RULE_GAP)),
            when(style.bar, border("bottom", "single", style.bar, colours.ink, style.bar_gap)),
        ),
        # Word doesn't print the page colour, so light text needs dark shading of its own.
        when(style.colours or (is_body and colours.is_dark), shading(colours.paper)),
        when(is_body, w("suppressAutoHyphens")),
        when(spacing, w("spacing", NOTHING, **spacing)),
        when(style.indent, w("ind", NOTHING, **indents)),
        when(style.centred, w("jc", val="center")),
        when(style.flush_right, w("jc", val="right")),
        when(style.outline_level, w("outlineLvl", val=style.outline_level - 1)),
    )
    text = properties(
        "rPr",
        when(differs("font"), font(style.font)),
        when(style.bold and differs("bold"), w("b"), w("bCs")),
        when(is_body or style.colours, w("color", val=colours.ink)),
        when(
            style.letter_spacing and differs("letter_spacing"),
            w("spacing", val=round(style.letter_spacing * TWIPS_PER_POINT)),
        ),
        when(differs("size"), size(style.size)),
    )
    family = when(
        not is_body, w("basedOn", val="Normal"), when(style.keep_with_next, w("next", val="Normal"))
    )
    return _style("paragraph", style.name, family, w("qFormat"), paragraph, text)


def _text_style(style: TextStyle, ink: str) -> Markup:
    text = properties(
        "rPr",
        when(style.font, font(style.font)),
        when(style.bold, w("b"), w("bCs")),
        when(style.is_gap, w("spacing", val=0)),
        when(style.size, size(style.size)),
        when(style.underline, w("u", val="double" if style.doubled else "single")),
        when(style.boxed, border("bdr", "single", _BOX_WEIGHT, ink, _BOX_GAP)),
        when(style.level, w("vertAlign", val=f"{style.level}script")),
        _languages(style.languages) if style.languages else NOTHING,
    )
    return _style("character", style.name, w("basedOn", val="DefaultParagraphFont"), w("qFormat"), text)


def _style(kind: str, name: str, *children: Markup) -> Markup:
    is_lower_case = name.startswith(_WORDS_OWN_IN_LOWER_CASE)
    role = (
        {"default": 1}
        if name == "Normal"
        else {}
        if is_lower_case or name in _WORDS_OWN
        else {"customStyle": 1}
    )
    stored_name = w("name", val=name.lower() if is_lower_case else name)
    return w("style", stored_name, *children, type=kind, styleId=style_id(name), **role)


def _languages(languages: Languages) -> Markup:
    return w("lang", val=languages.western, eastAsia=languages.asian, bidi=languages.complex)
