"""Paragraph properties, read and written."""

from typing import cast

from handoutkit.office.formats import Align, LineSpacing, ParagraphFormat, Stated, Tab
from handoutkit.office.odt.names import (
    DRAW,
    FO,
    LOEXT,
    STYLE,
    TEXT,
    Attributes,
    Edits,
    apply,
    has_border,
    pt,
    rounded,
)
from handoutkit.office.odt.styles import Chain, Styles, fill_of, own
from handoutkit.office.xml import PERCENT, Element, add, child, drop, find, number, points

_LENGTHS = {
    "before": FO.margin_top,
    "after": FO.margin_bottom,
    "left": FO.margin_left,
    "right": FO.margin_right,
    "first": FO.text_indent,
}
_ALIGNS: dict[str, Align] = {
    "center": "centre",
    "end": "end",
    "right": "end",
    "char": "end",
    "justify": "justify",
}
_LONE_LINES = (FO.orphans, FO.widows)
_TAB_TYPES = {"centre": "center", "end": "right"}
_CLOSEST_LINES, _WIDEST_LINES = 6, 1000  # percent of single spacing


def read_paragraph_format(styles: Styles, chain: Chain) -> ParagraphFormat:
    """The format that these styles give. Tab stops are left as stated, so they may count from the indent."""
    stated = styles.merged(chain, STYLE.paragraph_properties)
    graphic = styles.merged(chain, LOEXT.graphic_properties)
    lengths: Stated = {field: _length(stated.get(name)) for field, name in _LENGTHS.items()}
    return ParagraphFormat(
        align=_ALIGNS.get(stated.get(FO.text_align, ""), "start"),
        line=_line_spacing(chain),
        tight=stated.get(STYLE.contextual_spacing) == "true",
        tabs=_tabs(chain),
        fill=fill_of(stated) if FO.background_color in stated else fill_of(graphic),
        bordered=has_border(stated),
        keep_with_next=stated.get(FO.keep_with_next) == "always",
        whole=stated.get(FO.keep_together) == "always",
        no_lone_lines=min(number(stated.get(name)) for name in _LONE_LINES) > 1,
        break_before=stated.get(FO.break_before, "").endswith("page"),
        break_after=stated.get(FO.break_after, "").endswith("page"),
        column_break="column" in (stated.get(FO.break_before), stated.get(FO.break_after)),
        hyphenate=styles.merged(chain, STYLE.text_properties).get(FO.hyphenate) == "true",
        counts_lines=stated.get(TEXT.number_lines) != "false",
        first_line_number=int(number(stated.get(TEXT.line_number))),
        **lengths,
    )


def write_paragraph_format(style: Element, wanted: ParagraphFormat, changed: set[str]) -> None:
    edits: Edits = {}
    if changed & {"left", "right", "first"}:  # LibreOffice inherits all three or none
        changed = changed | {"left", "right", "first"}
        edits[STYLE.auto_text_indent] = "false"
    for name in _LENGTHS.keys() & changed:
        size = getattr(wanted, name)
        edits[_LENGTHS[name]] = pt(max(size, 0) if name in ("before", "after") else size)
    if "align" in changed:
        edits[FO.text_align] = wanted.align.replace("centre", "center")
    if "line" in changed:
        edits |= _line_edits(wanted.line)
    if "keep_with_next" in changed:
        edits[FO.keep_with_next] = "always" if wanted.keep_with_next else "auto"
    if "whole" in changed:
        edits[FO.keep_together] = "always" if wanted.whole else "auto"
    if "no_lone_lines" in changed:
        edits |= dict.fromkeys(_LONE_LINES, "2" if wanted.no_lone_lines else "0")
    if changed & {"break_before", "break_after", "column_break"}:
        edits |= _break_edits(wanted)
    if "fill" in changed:
        edits[FO.background_color] = f"#{wanted.fill}" if wanted.fill else "transparent"
        edits[STYLE.background_transparency] = None
        if (graphic := find(style, LOEXT.graphic_properties)) is not None:
            apply(graphic, fill_edits(wanted.fill))
    if edits:
        apply(own(style, STYLE.paragraph_properties), dict(sorted(edits.items())))
    if "tabs" in changed:
        _write_tabs(own(style, STYLE.paragraph_properties), wanted.tabs)
    if "hyphenate" in changed:
        own(style, STYLE.text_properties).set(FO.hyphenate, str(wanted.hyphenate).lower())


def fill_edits(colour: str | None) -> Edits:
    return {
        DRAW.fill: "solid" if colour else "none",
        DRAW.fill_color: colour and f"#{colour}",
        DRAW.opacity: "100%",
    }


def _length(text: str | None) -> float:
    return 0 if text and text.endswith("%") else rounded(points(text))


def _line_spacing(chain: Chain) -> LineSpacing:
    for style in reversed(chain):
        found = find(style, STYLE.paragraph_properties)
        stated: Attributes = {} if found is None else cast(Attributes, found.attrib)
        if height := stated.get(FO.line_height):
            if height.endswith("%") or points(height) <= 0:
                percent = min(max(number(height, PERCENT), _CLOSEST_LINES), _WIDEST_LINES)
                return LineSpacing("multiple", percent / PERCENT)
            return LineSpacing("exact", rounded(points(height)))
        if least := stated.get(STYLE.line_height_at_least):
            return LineSpacing("least", rounded(points(least)))
        if STYLE.line_spacing in stated:
            break
    return LineSpacing()


def _line_edits(line: LineSpacing) -> Edits:
    edits: Edits = dict.fromkeys((FO.line_height, STYLE.line_height_at_least, STYLE.line_spacing))
    name = STYLE.line_height_at_least if line.rule == "least" else FO.line_height
    return edits | {name: f"{line.amount:.0%}" if line.rule == "multiple" else pt(line.amount)}


def _break_edits(wanted: ParagraphFormat) -> Edits:
    """State one break and remove the other, since a paragraph can have only one."""
    if wanted.break_after and not wanted.break_before:
        return {FO.break_before: None, FO.break_after: "page"}
    before = "page" if wanted.break_before else "column" if wanted.column_break else "auto"
    return {FO.break_before: before, FO.break_after: None}


def _tabs(chain: Chain) -> tuple[Tab, ...]:
    for style in reversed(chain):
        if (stops := find(style, STYLE.paragraph_properties, STYLE.tab_stops)) is not None:
            return tuple(sorted(map(_read_tab, stops.iterchildren(STYLE.tab_stop))))
    return ()


def _read_tab(stop: Element) -> Tab:
    leader = stop.get(
        STYLE.leader_text, "." if stop.get(STYLE.leader_style, "none") != "none" else ""
    ).strip()
    return Tab(
        rounded(points(stop.get(STYLE.position))), _ALIGNS.get(stop.get(STYLE.type, ""), "start"), leader
    )


def _write_tabs(properties: Element, tabs: tuple[Tab, ...]) -> None:
    drop(properties, STYLE.tab_stops)
    stops = child(properties, STYLE.tab_stops)
    for tab in tabs:
        stop = add(stops, STYLE.tab_stop, {STYLE.position: pt(tab.position)})
        stop.set(STYLE.type, _TAB_TYPES.get(tab.align, "left"))
        if tab.leader:
            stop.set(STYLE.leader_style, "dotted" if tab.leader == "." else "solid")
            stop.set(STYLE.leader_text, tab.leader[0])
