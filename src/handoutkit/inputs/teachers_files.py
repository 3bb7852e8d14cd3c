"""Which of a pack's materials only the teacher gets."""

import re
from collections.abc import Iterator, Mapping
from itertools import islice, takewhile
from pathlib import Path
from typing import NamedTuple

from handoutkit.advice import Advice, OutsideStep
from handoutkit.content.nodes import Content, Passage
from handoutkit.inputs.activities import is_built_in
from handoutkit.inputs.finding import Found
from handoutkit.inputs.lines import Line, lines_of_blocks, lines_of_flow
from handoutkit.inputs.materials import Material
from handoutkit.inputs.teachers_paths import overruled_folders, signs_in_paths
from handoutkit.inputs.teachers_words import line_says_so, title_says_so
from handoutkit.inputs.worksheets import Worksheet
from handoutkit.marks import TEACHER_SUFFIX
from handoutkit.office.office_document import OfficeDocument
from handoutkit.output import Report
from handoutkit.problems import Problem, excerpt

_OPENING = 4  # lines at the top of a document, among which it says what it is
_MOST_FIELDS = 8
_FOOTER_PARTS = 3  # left, middle and right
_FIELD = re.compile(r"[^\W\d]+( [^\W\d]+){0,2}\s*(:[\s_.…]*$|:?\s*[_.…]{3})")
_SIGN_OF_TASK = re.compile(r"^\(?\d+[.)]\s|\?$")  # one alone may belong to a title
# The first release wrote no stamp. These are in each teacher's file that it made, whatever its title is now.
_IN_THE_FOOTER, _AT_THE_TOP = "Teacher: ", "Teacher's notes. Keep them apart"


class Sign(NamedTuple):
    """What shows that a file is the teacher's."""

    words: str = ""  # what the user can see of it
    is_certain: bool = False  # handoutkit made it for the teacher
    unread: Problem | None = None  # why nothing is known, so that it may hold answers


def for_the_teacher(
    materials: Mapping[Found, Material], within: Mapping[str, Sign], report: Report
) -> set[Found]:
    """Words can mislead, so the user is told of each. What was asked for by name goes to learners.

    A folder is asked for only if it is all that was given, since a shell turns `week/*` into names.
    `within` has the sign in each worksheet, by its file.
    """
    in_path = signs_in_paths(materials, lambda found: found.is_named or not found.is_all_given)
    kept_back = set()
    for found, material in materials.items():
        sign = within[material.file] if isinstance(material, Worksheet) else _sign_in_content(material)
        if sign.unread:
            message = f"{sign.unread.message}, so no learner gets it"
            report.errors.append(Problem(message, sign.unread.advice, material.file))
            kept_back.add(found)
        elif sign.is_certain:
            # The stamp cannot be seen, so someone who has typed a worksheet over such a file must be told.
            if not (found.is_named and sign.words):
                message = "this was made as a teacher's file or a cover note, so only the teacher gets it"
                advice = "if it is for learners, copy it into a new document"
                report.warnings.append(Problem(message, advice, material.file))
            kept_back.add(found)
        elif not is_built_in(found.path) and (words := in_path.get(found) or sign.words):
            report.warnings.append(_warning(found, f"{words} suggests that it is the teacher's"))
            kept_back |= set() if found.is_named else {found}
    shared = [found for found in materials if found not in kept_back]
    outcome = "learners get every file in it that shows no sign of its own"
    report.warnings += overruled_folders(shared, outcome, "if it holds answers, do not send this pack")
    return kept_back


def _warning(found: Found, cause: str) -> Problem:
    if found.is_named:
        message = f"{cause}, but it was given by its own name, so every learner gets it"
        advice = Advice("if it holds answers, leave it out, or ", OutsideStep.GIVE_FOLDER)
    else:
        message = f"{cause}, so it is in the pack's teacher folder and no learner gets it"
        advice = Advice("if it is for learners, ", OutsideStep.GIVE_BY_NAME)
    return Problem(message, advice, str(found.path))


def _in_title(title: str) -> Sign:
    return Sign(f'its title "{excerpt(title)}"' if title_says_so(title) else "")


def sign_within(document: OfficeDocument) -> Sign:
    opening = _opening(line for flow in document.sections for line in lines_of_flow(flow))
    running = [line for flow in document.flows if flow.is_running for line in lines_of_flow(flow)]
    if _was_made_for_the_teacher(document, opening, running):
        return Sign("its title" if document.title.endswith(TEACHER_SUFFIX) else "", is_certain=True)
    if sign := _in_lines(opening, running):
        return sign
    if document.stamp and document.stamp.audience == "likely-teacher":
        return Sign("the name or folder of its original")
    return _in_title(document.title)


def _sign_in_content(content: Content) -> Sign:
    if not content.imported:
        return _in_title(content.title)
    blocks = [block for page in content.player_pages for block in page.blocks]
    opening = _opening(lines_of_blocks(blocks))
    if _opens_as_teachers_notes(opening):
        return Sign(is_certain=True)
    # An import has its header once, at the top, and its footer at the end.
    closing = takewhile(lambda block: isinstance(block, Passage), reversed(blocks[-_FOOTER_PARTS:]))
    return _in_lines(opening, [*lines_of_blocks(closing)]) or _in_title(_stated_title(content))


def _stated_title(content: Content) -> str:
    if (path := Path(content.file)).suffix.lower() != ".pdf":
        return content.title
    from handoutkit.readers.pdf.opening import open_pdf

    with open_pdf(path) as document:
        return str(document.get_metadata_value("Title"))


def _in_lines(opening: list[Line], running: list[Line]) -> Sign | None:
    # Many a title is only the first line, in bold.
    headings = (line for line in opening if line.is_heading)
    titles = [*islice(headings, 1), *(line for line in opening[:1] if not line.in_a_table)]
    for line in (*opening, *running):
        if title_says_so(line.text) if line in titles else line_says_so(line.text, line.in_a_table):
            return Sign(f'its line "{excerpt(line.text)}"')
    return None


def _opening(lines: Iterator[Line]) -> list[Line]:
    """Fields for a name, a class and a date often stand above the title, and do not count.

    What follows the first tasks heads a part, and not the whole.
    """
    opening, left, signs_of_tasks = [], _OPENING, 0
    for line in islice(lines, _OPENING + _MOST_FIELDS):
        opening.append(line)
        left -= not (line.in_a_table or _FIELD.match(line.text))
        signs_of_tasks += 0 if line.is_heading or line.in_a_table else len(_SIGN_OF_TASK.findall(line.text))
        if not left or signs_of_tasks > 1:
            break
    return opening


def _was_made_for_the_teacher(document: OfficeDocument, opening: list[Line], running: list[Line]) -> bool:
    if document.stamp and document.stamp.audience == "teacher":
        return True
    return _opens_as_teachers_notes(opening) or (
        document.is_export and any(line.text.startswith(_IN_THE_FOOTER) for line in running)
    )


def _opens_as_teachers_notes(opening: list[Line]) -> bool:
    return any(line.text.startswith(_AT_THE_TOP) for line in opening)
