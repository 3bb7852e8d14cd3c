"""List levels, and making room between a list's items."""

from itertools import takewhile

from handoutkit.office.formats import ParagraphFormat
from handoutkit.office.odt.names import DEEPEST_LEVEL, FO, STYLE, TEXT, pt, rounded
from handoutkit.office.odt.styles import Chain, Styles
from handoutkit.office.xml import Element, detach, find, number, points, unset

_LIST_PARTS = (TEXT.list, TEXT.list_item, TEXT.list_header)
_XML_ID = "{http://www.w3.org/XML/1998/namespace}id"
_WIDEST = {"": "", "a": "m", "A": "M", "i": "viii", "I": "VIII"}
_AFTER_MARKER = 6  # points, at the least, between a marker and its text


def list_level(paragraph: Element, chain: Chain, styles: Styles) -> Element | None:
    """The definition of the level that a paragraph is on, whether in a list or as a numbered heading."""
    lists = [holder for holder in _holders(paragraph) if holder.tag == TEXT.list]
    if lists:
        names = [*(found.get(TEXT.style_name) for found in lists), _list_style_name(chain)]
        definition, depth = styles.get("list-style", next(filter(None, names), None)), str(len(lists))
    elif paragraph.tag == TEXT.h and _list_style_name(chain) != "":
        outlines = (style for (family, _), style in styles.named.items() if family == "outline-style")
        definition, depth = next(outlines, None), paragraph.get(TEXT.outline_level, "1")
    else:
        return None
    level = next(
        (found for found in (() if definition is None else definition) if found.get(TEXT.level) == depth),
        None,
    )
    return level if level is not None and (lists or level.get(STYLE.num_format)) else None


def sample_marker(paragraph: Element, level: Element) -> str:
    """About the widest marker that this level is likely to show. Empty for an item's later paragraphs."""
    item = paragraph.getparent()
    if level.tag != TEXT.outline_level_style and (
        item is None or item.tag != TEXT.list_item or next(item.iterchildren(TEXT.p, TEXT.h)) is not paragraph
    ):
        return ""
    if level.tag in (TEXT.list_level_style_bullet, TEXT.list_level_style_image):
        return level.get(TEXT.bullet_char, "•")
    upper_levels = "0." * (min(int(number(level.get(TEXT.display_levels), 1)), DEEPEST_LEVEL) - 1)
    own = _WIDEST.get(level.get(STYLE.num_format, ""), "00")
    return f"{level.get(STYLE.num_prefix, '')}{upper_levels}{own}{level.get(STYLE.num_suffix, '')}".strip()


def with_list_indents(
    format: ParagraphFormat, level: Element, chain: Chain, styles: Styles
) -> ParagraphFormat:
    """Apply a level's indents, unless the paragraph or the style that names the list has its own."""
    alignment = find(level, STYLE.list_level_properties, STYLE.list_level_label_alignment)
    if alignment is None:
        left, first = added_indents(level)
        return format._replace(left=format.left + left, first=format.first + first)
    named_at = max(
        (i for i, style in enumerate(chain) if style.get(STYLE.list_style_name)), default=len(chain)
    )
    deciding = tuple(style for i, style in enumerate(chain) if i >= named_at or styles.is_automatic(style))
    if styles.merged(deciding, STYLE.paragraph_properties).keys() & {FO.margin_left, FO.text_indent}:
        return format
    left, first = (rounded(points(alignment.get(name))) for name in (FO.margin_left, FO.text_indent))
    return format._replace(left=left, first=first)


def added_indents(level: Element | None) -> tuple[float, float]:
    """What a level adds to a paragraph's left and first-line indents. Only older programs' lists add any."""
    properties = find(level, STYLE.list_level_properties)
    if properties is None or find(properties, STYLE.list_level_label_alignment) is not None:
        return 0, 0
    width = points(properties.get(TEXT.min_label_width))
    return points(properties.get(TEXT.space_before)) + width, -width


def follow_indent(level: Element) -> None:
    """Let the text after the marker start at the paragraph's indent, not at the level's old tab stop."""
    for properties in level.iterchildren(STYLE.list_level_properties):
        if (alignment := find(properties, STYLE.list_level_label_alignment)) is not None:
            unset(alignment, TEXT.list_tab_stop_position)
        else:
            properties.set(TEXT.min_label_distance, pt(_AFTER_MARKER))


def outermost(block: Element) -> Element:
    return [block, *_holders(block)][-1]


def end_list_after(block: Element) -> Element:
    """Cut any list in two after this block, as a list cannot hold a table. Returns what to insert after."""
    rest: Element | None = None
    for holder in _holders(block):
        moved = [*([] if rest is None else [rest]), *block.itersiblings()]
        if moved:
            is_mid_item = holder.tag != TEXT.list and moved[0].tag != TEXT.list
            rest = holder.makeelement(TEXT.list_header if is_mid_item else holder.tag)
            if holder.tag == TEXT.list:
                rest.attrib.update(holder.attrib)
                unset(rest, _XML_ID, TEXT.continue_list)
                rest.set(TEXT.continue_numbering, "true")
            rest.extend(moved)
        block = holder
    if rest is not None:
        block.addnext(rest)
    return block


def remove_from_list(block: Element) -> None:
    """Remove a block, and the items and lists that held nothing else."""
    for holder in _holders(block):
        if len(holder) > 1 or _XML_ID in holder.attrib:  # another list may continue this one
            break
        block = holder
    detach(block)


def _holders(block: Element) -> list[Element]:
    return list(takewhile(lambda holder: holder.tag in _LIST_PARTS, block.iterancestors()))


def _list_style_name(chain: Chain) -> str | None:
    names = (style.get(STYLE.list_style_name) for style in reversed(chain))
    return next((name for name in names if name is not None), None)
