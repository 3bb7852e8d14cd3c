"""The notes to LibreOffice in the equations of our own exports, kept in step with the rest of each."""

from collections import defaultdict

from handoutkit.colours import BLACK
from handoutkit.office.docx.names import MC, M
from handoutkit.office.model import Paragraph, Run
from handoutkit.office.xml import Element
from handoutkit.writers.docx.equations import SHARES, SHRUNK_IN
from handoutkit.writers.docx.libreoffice_notes import NAMESPACE, PREFIX, restated

_STEPS = {M[name]: steps for name, steps in SHRUNK_IN.items()}


def is_note(element: Element) -> bool:
    return element.tag == MC.Choice and element.nsmap.get(PREFIX) == NAMESPACE


def read_notes(run: Run) -> None:
    """Such an equation states a larger size for the parts that Word shrinks."""
    equation = _equation_of(run)
    if equation is not None and len(equation) and any(map(is_note, equation[0])):
        depth = sum(_STEPS.get(str(holder.tag), 0) for holder in run.source.iterancestors())
        run.format = run.was = run.format._replace(share=SHARES[min(depth, len(SHARES) - 1)])
        run.is_alike_in_libreoffice = True


def write_notes(paragraph: Paragraph) -> None:
    equations: dict[Element | None, list[Run]] = defaultdict(list)
    for run in (run for run in paragraph.runs if run.is_alike_in_libreoffice):
        equations[_equation_of(run)].append(run)
    for equation, runs in equations.items():
        if equation is not None and any(run.format != run.was for run in runs):
            size, look = round(min(run.format.printed_size for run in runs)), runs[0].format
            for weight in equation.iter(M.sty) if look.bold else ():
                weight.set(M.val, "b")
            for note in filter(is_note, equation.iter(MC.Choice)):
                for sign in note.iter(M.begChr):
                    sign.set(M.val, restated(sign.get(M.val, ""), size, look.colour or BLACK, look.bold))


def _equation_of(run: Run) -> Element | None:
    return next(run.source.iterancestors(M.oMath), None)
