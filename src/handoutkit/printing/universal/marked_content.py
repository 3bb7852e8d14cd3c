"""All that a page draws is either tagged, or marked as an artefact that a screen reader skips (7.1)."""

from collections.abc import Container, Iterable, Iterator

from pikepdf import (
    ContentStreamInlineImage,
    ContentStreamInstruction,
    Dictionary,
    Name,
    Object,
    Operator,
    Page,
    Pdf,
    parse_content_stream,
    unparse_content_stream,
)

Step = ContentStreamInstruction | ContentStreamInlineImage

_BEGINS, _END = ("BMC", "BDC"), "EMC"
_SHOWS_TEXT = {"Tj", "TJ", "'", '"'}
_PAINTS = {*_SHOWS_TEXT, "S", "s", "f", "F", "f*", "B", "B*", "b", "b*", "sh", "Do", "INLINE IMAGE"}
_STRAIGHT_PATH, _STROKE = ("m", "l"), "S"
_NO_GLYPH = b"\0"  # the code of .notdef in LibreOffice's fonts, which have one byte to a code
_BEGIN_ARTEFACT = ContentStreamInstruction([Name.Artifact], Operator("BMC"))
_END_ARTEFACT = ContentStreamInstruction([], Operator(_END))


def mend(pdf: Pdf, page: Page) -> None:
    steps = list(parse_content_stream(page))
    mended = list(_with_rules_as_artefacts(_with_marks_out_of_forms(steps, page.obj)))
    if len(mended) > len(steps):
        page.Contents = pdf.make_stream(unparse_content_stream(mended))


def conforms(page: Page, tagged_ids: Container[int]) -> bool:
    return _is_all_marked(page.obj, tagged_ids, [])


def _with_marks_out_of_forms(steps: Iterable[Step], page: Object) -> Iterator[Step]:
    """LibreOffice draws what is see-through in a form, and begins its tag there but ends it on the page."""
    for step in steps:
        if (form := _form(step, page)) is not None:
            inner = list(parse_content_stream(form))
            operators = [str(inner_step.operator) for inner_step in inner]
            if sum(map(operators.count, _BEGINS)) > operators.count(_END) and operators[0] in _BEGINS:
                form.write(unparse_content_stream(inner[1:]))
                yield inner[0]
        yield step


def _with_rules_as_artefacts(steps: Iterable[Step]) -> Iterator[Step]:
    """LibreOffice leaves some borders unmarked. Any other unmarked thing may have a meaning, so it stays."""
    depth = 0
    path: list[Step] = []
    for step in steps:
        operator = str(step.operator)
        depth += (operator in _BEGINS) - (operator == _END)
        if not depth and operator in _STRAIGHT_PATH:
            path.append(step)
            continue
        is_rule = operator == _STROKE and len(path) == len(_STRAIGHT_PATH)
        yield from (_BEGIN_ARTEFACT, *path, step, _END_ARTEFACT) if is_rule else (*path, step)
        path = []
    yield from path


def _is_all_marked(holder: Object, tagged_ids: Container[int], around: list[bool]) -> bool:
    """`around` has an entry for each open mark, which tells whether it is a tag or an artefact's."""
    marks = list(around)
    for step in parse_content_stream(holder):
        operator = str(step.operator)
        if operator in _BEGINS:
            facts = step.operands[-1] if operator == "BDC" else Dictionary()
            identifier = facts.get("/MCID")
            marks.append(identifier is not None or step.operands[0] == Name.Artifact)
            if sum(marks) > 1 or (identifier is not None and identifier not in tagged_ids):
                return False
        elif operator == _END:
            if len(marks) == len(around):
                return False
            marks.pop()
        elif (form := _form(step, holder)) is not None:
            if "/Ref" in form or not _is_all_marked(form, (), marks):
                return False
        elif operator in _PAINTS and (not any(marks) or _shows_no_glyph(step)):
            return False
    return len(marks) == len(around)


def _shows_no_glyph(step: Step) -> bool:
    """Clause 7.21.8 forbids it."""
    if str(step.operator) not in _SHOWS_TEXT:
        return False
    shown = step.operands[-1]
    parts = shown.as_list() if str(step.operator) == "TJ" else [shown]
    return any(_NO_GLYPH in bytes(part) for part in parts if isinstance(part, Object))


def _form(step: Step, holder: Object) -> Object | None:
    """The form, or stored stretch of drawing, that this step draws."""
    if str(step.operator) != "Do":
        return None
    drawn = holder.Resources.XObject[str(step.operands[0])]
    return drawn if drawn.Subtype == Name.Form else None
