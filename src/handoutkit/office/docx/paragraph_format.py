"""Paragraph properties, read and written."""

from handoutkit.office.docx.names import (
    PARAGRAPH_ORDER,
    W,
    append,
    has_line,
    is_on,
    length,
    put,
    twips,
    value,
)
from handoutkit.office.docx.theme import Theme
from handoutkit.office.formats import Align, LineSpacing, ParagraphFormat, Stated, Tab
from handoutkit.office.xml import Element, child, drop, find, number, unset
from handoutkit.writers.docx.units import SINGLE_SPACING, TWIPS_PER_POINT

_SWITCHES = {
    W.keepNext: "keep_with_next",
    W.keepLines: "whole",
    W.widowControl: "no_lone_lines",
    W.pageBreakBefore: "break_before",
    W.contextualSpacing: "tight",
}
_SWITCH_TAGS = {name: tag for tag, name in _SWITCHES.items()}
_ALIGNS: dict[str, Align] = {"center": "centre", "right": "end", "end": "end", "decimal": "end"}
_JUSTIFIED = ("both", "distribute", "lowKashida", "mediumKashida", "highKashida", "thaiDistribute")
_WRITTEN_ALIGNS = {"start": "left", "centre": "center", "end": "right", "justify": "both"}
_LEADERS = {"dot": ".", "hyphen": "-", "underscore": "_", "heavy": "_", "middleDot": "."}
_WRITTEN_LEADERS = {".": "dot", "-": "hyphen", "_": "underscore", "": "none"}
_INDENTS = {W.left: "left", W.start: "left", W.right: "right", W.end: "right", W.firstLine: "first"}
_SINGLE = SINGLE_SPACING / TWIPS_PER_POINT  # single spacing, when it is read as a length in points
_LINE_DECIMALS = 3

# Word numbers the heading levels from 0 to 8, and gives body text 9. The model has 1 to 9, and 0.
_BODY_LEVEL, _OUTLINE_LEVELS = 9, 10


def read_paragraph_format(properties: Element | None, theme: Theme) -> Stated:
    stated: Stated = {}
    for element in () if properties is None else properties:
        tag = element.tag
        if tag == W.pStyle:
            stated["style"] = element.get(W.val)
        elif tag == W.ind:
            stated |= {_INDENTS[name]: length(element, name) for name in element.attrib if name in _INDENTS}
            if element.get(W.hanging):
                stated["first"] = -length(element, W.hanging)
        elif tag == W.jc:
            align = element.get(W.val, "")
            stated["align"] = "justify" if align in _JUSTIFIED else _ALIGNS.get(align, "start")
        elif tag == W.spacing:
            stated |= _read_spacing(element)
        elif tag in _SWITCHES:
            stated[_SWITCHES[tag]] = is_on(element)
        elif tag == W.numPr:
            lists = {"list": value(element, W.numId), "level": value(element, W.ilvl)}
            stated |= {name: found for name, found in lists.items() if found}
        elif tag == W.tabs:
            stated["stops"] = tuple(map(_read_tab, element.iterchildren(W.tab)))
        elif tag == W.shd:
            stated["fill"] = theme.shading(element)
        elif tag == W.pBdr:
            stated["bordered"] = has_line(element)
        elif tag == W.outlineLvl:
            stated["outline"] = (int(number(element.get(W.val), _BODY_LEVEL)) + 1) % _OUTLINE_LEVELS
        elif tag == W.framePr:
            stated["framed"] = element.get(W.dropCap, "none") == "none" and bool(element.attrib)
        elif tag == W.suppressLineNumbers:
            stated["counts_lines"] = not is_on(element)
        elif tag == W.suppressAutoHyphens and is_on(element):
            stated["hyphenate"] = False
    return stated


def frame_corner(properties: Element | None) -> tuple[float, float] | None:
    """Where a frame stands on the page. One that moves with the text has its place in the text already."""
    frame = find(properties, W.framePr)
    if frame is None or frame.get(W.vAnchor) == "text" or frame.get(W.y) is None:
        return None
    return length(frame, W.x), length(frame, W.y)


def paragraph_format(*layers: Stated) -> ParagraphFormat:
    """The format in effect. Later layers win, but tab stops add up."""
    merged: Stated = {}
    stops: dict[float, Tab | None] = {}
    for layer in layers:
        merged |= layer
        stops.update(layer.get("stops", ()))
    merged["tabs"] = tuple(sorted(filter(None, stops.values())))
    return ParagraphFormat(
        **{name: found for name, found in merged.items() if name in ParagraphFormat._fields}
    )


def write_paragraph_format(properties: Element, changes: Stated, inherited: ParagraphFormat) -> None:
    for name, new in changes.items():
        if name in _SWITCH_TAGS:
            put(properties, _SWITCH_TAGS[name], PARAGRAPH_ORDER, **({} if new else {"val": "0"}))
        elif name == "align":
            put(properties, W.jc, PARAGRAPH_ORDER, val=_WRITTEN_ALIGNS[new])
        elif name == "line":
            rule = {"multiple": "auto", "least": "atLeast", "exact": "exact"}[new.rule]
            amount = twips(new.amount * (_SINGLE if rule == "auto" else 1))
            child(properties, W.spacing, PARAGRAPH_ORDER).attrib.update({W.line: amount, W.lineRule: rule})
        elif name in ("before", "after"):
            spacing = child(properties, W.spacing, PARAGRAPH_ORDER)
            unset(spacing, W[f"{name}Lines"])
            spacing.attrib.update({W[name]: twips(max(new, 0)), W[f"{name}Autospacing"]: "0"})
        elif name in ("left", "right", "first"):
            _write_indent(child(properties, W.ind, PARAGRAPH_ORDER), name, new)
        elif name == "tabs":
            _write_tabs(properties, new, inherited.tabs)
        elif name == "fill":
            put(properties, W.shd, PARAGRAPH_ORDER, val="clear", color="auto", fill=new or "auto")
        elif name == "outline":
            put(properties, W.outlineLvl, PARAGRAPH_ORDER, val=str((new - 1) % _OUTLINE_LEVELS))
        elif name == "framed":
            drop(properties, W.framePr)


def _read_spacing(spacing: Element) -> Stated:
    stated: Stated = {side: length(spacing, W[side]) for side in ("before", "after") if spacing.get(W[side])}
    if amount := length(spacing, W.line):
        rule = spacing.get(W.lineRule)
        if rule == "exact" or amount < 0:
            stated["line"] = LineSpacing("exact", abs(amount))
        elif rule == "atLeast":
            stated["line"] = LineSpacing("least", amount)
        else:
            stated["line"] = LineSpacing("multiple", round(amount / _SINGLE, _LINE_DECIMALS))
    return stated


def _read_tab(tab: Element) -> tuple[float, Tab | None]:
    position, kind = length(tab, W.pos), tab.get(W.val, "")
    stop = Tab(position, _ALIGNS.get(kind, "start"), _LEADERS.get(tab.get(W.leader, ""), ""))
    return position, None if kind in ("clear", "bar") else stop


def _write_indent(indent: Element, name: str, size: float) -> None:
    if name == "first":
        unset(indent, W.firstLine, W.hanging, W.firstLineChars, W.hangingChars)
        indent.set(W.hanging if size < 0 else W.firstLine, twips(abs(size)))
    else:
        other_name = "start" if name == "left" else "end"
        unset(indent, W[other_name], W[f"{other_name}Chars"], W[f"{name}Chars"])
        indent.set(W[name], twips(size))


def _write_tabs(properties: Element, wanted: tuple[Tab, ...], inherited: tuple[Tab, ...]) -> None:
    drop(properties, W.tabs)
    stops = {twips(tab.position): {"val": "clear"} for tab in inherited}
    for tab in wanted:
        stops[twips(tab.position)] = {
            "val": _WRITTEN_ALIGNS[tab.align],
            "leader": _WRITTEN_LEADERS[tab.leader],
        }
    for position in sorted(stops, key=int):
        append(child(properties, W.tabs, PARAGRAPH_ORDER), W.tab, pos=position, **stops[position])
