"""The cover note of a pack. A print room must be able to work from it alone."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import PurePath

from handoutkit.colours import is_vivid
from handoutkit.content.nodes import ContentBlock, TitledPage, plain_text
from handoutkit.handouts.notes import bullets, note, part, sentence, subheading, table
from handoutkit.handouts.pack_media import on_pieces, what_to_emboss, what_to_send
from handoutkit.handouts.print_room import Bundle
from handoutkit.handouts.print_sets import PrintSet
from handoutkit.output import Report
from handoutkit.paper import WHITE_PAPER, paper_for
from handoutkit.problems import Finding, Problem, counted, listed, sentence_of
from handoutkit.rules.summary import on_paper, on_screen, short_place, topics_by_files

_BEST_TO_PRINT = (".pdf", ".docx", ".odt")
_MOST_FILES = 30  # that are named under one set; the table has them all


def pack_note(sets: Sequence[PrintSet], bundles: Sequence[Bundle], report: Report) -> bytes:
    *learners, teacher = sets
    count = sum(len(print_set.members) for print_set in learners)
    # They are numbered as they are listed, and the print room's come first.
    in_order = dict.fromkeys([*(s for bundle in bundles for s in bundle.sets), *sets])
    titles = {
        s: "Teacher's set" if s is teacher else f"Set {n}" for n, s in enumerate(in_order, 1) if s.files
    }
    jobs = [
        *_print_room(bundles, titles, report),
        *_from_the_folders(bundles, titles, teacher, report),
        *what_to_send(titles, teacher),
        *what_to_emboss(titles),
    ]
    opening = [sentence(f"This pack is for {counted(count, 'learner')}.")]
    if len(jobs) > 1:
        headings = (f'"{plain_text(job.title)}"' for job in jobs[1:])
        lead = "Not all of it is in this table" if bundles else "Not all of it is printed"
        opening.append(sentence(f"{lead}: see {' and '.join(headings)} too."))
    first, place = jobs[0].blocks, 1 if bundles else 0  # the print room's table comes before all else
    parts = [
        replace(jobs[0], blocks=(*first[:place], *opening, *first[place:])),
        *jobs[1:],
        _who_gets_what({print_set: titles.get(print_set, "None") for print_set in learners}, report.games),
        *_repaired_copies(report.repaired),
        part("What still needs a person", *_left_to_do(report)),
    ]
    return note(parts, teacher.paper)


def _print_room(
    bundles: Sequence[Bundle], titles: dict[PrintSet, str], report: Report
) -> Iterator[TitledPage]:
    if not bundles:
        return
    files = sorted(((file, b) for b in bundles for file in b.files), key=lambda pair: pair[0].row)
    rows = [(file.path, str(file.copies), _paper(b.sets[0]), str(b.sheets)) for file, b in files]
    in_colour = [file.path for file, bundle in files if bundle.needs_colour]
    which = "all of them" if len(in_colour) == len(files) > 1 else ", ".join(in_colour)
    how = [
        "Print every page of these files on both sides, flipped on the long edge, at 100% or Actual size. "
        "Never choose Fit to page: it shrinks the type.",
        *[f"Use a colour printer for {which}."] * bool(in_colour),
        "Sheets are pieces of paper in one copy, with the slip on top counted. "
        "Each sheet is two pages of the PDF.",
        "Do not skip blank pages. "
        "They start each handout on a new sheet, keep the backs of cut-outs empty, "
        "and let the pages of a long task lie side by side.",
        "Do not staple: an adult cuts out some pages. Take off each slip as you hand the sheets out.",
        "The learners folder has these handouts too. Do not print them again from there.",
    ]
    details = (block for bundle in bundles for block in _bundle(bundle, titles, report))
    yield part("What to print", table(("File", "Copies", "Paper", "Sheets"), rows), bullets(how), *details)


def _bundle(bundle: Bundle, titles: dict[PrintSet, str], report: Report) -> Iterator[ContentBlock]:
    print_set, sizes = bundle.sets[0], _sizes(bundle.sets[0], list(bundle.handouts), report)
    names = " and ".join(titles[s] for s in bundle.sets if s in titles)
    yield subheading(f"{names}: {print_set.describe(min(sizes.values()))}")
    yield sentence(f"Already in {listed([file.path for file in bundle.files], _MOST_FILES)}, after the slip:")
    ending = f"-{print_set.variant.name}.pdf"  # with it, each would look like another file to print
    yield bullets(
        f"{name.removesuffix(ending)}, {counted(n, 'sheet')}" for name, n in bundle.handouts.items()
    )
    if bundle.missing:
        yield sentence(f'Missing from there: {", ".join(bundle.missing)}. See "What still needs a person".')
    yield from _on_type_and_ink(print_set, sizes, report)


def _from_the_folders(
    bundles: Sequence[Bundle], titles: dict[PrintSet, str], teacher: PrintSet, report: Report
) -> Iterator[TitledPage]:
    """What is to be printed, and is not in the print folder."""
    bound = {print_set: bundle.stems for bundle in bundles for print_set in bundle.sets}
    left = {
        s: [f for f in _one_of_each(s.to_print) if PurePath(f).stem not in bound.get(s, ())] for s in titles
    }
    printed = {print_set: title for print_set, title in titles.items() if left[print_set]}
    how = [
        f"Print {'these ' * bool(bundles)}at 100% or Actual size, on one side. "
        "Never choose Fit to page: it shrinks the type.",
        "Print every page of each file. Some pages may be landscape.",
        "Keep each learner's handouts together. No handout has a name on it.",
        "Do not staple pages with dashed lines: an adult cuts them out.",
        *["The teacher's set has the answers. Keep it apart from the others."] * (teacher in printed),
    ]
    orders = (
        block for s, title in printed.items() for block in _order(title, s, left[s], s in bound, report)
    )
    if printed and bundles:
        yield part(
            "What else to print", sentence("These are not in the print folder."), bullets(how), *orders
        )
    elif printed:
        summary = [(title, str(len(s.members)), _paper(s), "100%") for s, title in printed.items()]
        yield part(
            "What to print", table(("Set", "Copies", "Paper", "Scale"), summary), bullets(how), *orders
        )


def _paper(print_set: PrintSet) -> str:
    return f"{print_set.paper.name}, {print_set.paper_colour}"


def _order(
    title: str, print_set: PrintSet, to_print: list[str], is_partly_bound: bool, report: Report
) -> Iterator[ContentBlock]:
    sizes = _sizes(print_set, to_print, report)
    yield subheading(f"{title}: {print_set.describe(min(sizes.values()))}")
    paper = f"{print_set.paper_colour} {print_set.paper.name} paper"
    folder = print_set.members[0].folder
    yield sentence(
        f"Print {print_set.copies} of each file on {paper}, at 100%. They are in the folder {folder}:"
    )
    yield bullets(to_print)
    if len(to_print) < len(print_set.to_print) and not is_partly_bound:
        others = "other files" if print_set.to_print == print_set.files else "other documents"
        yield sentence(f"The folder's {others} are the same pages in other formats. Do not print them too.")
    yield from _on_type_and_ink(print_set, sizes, report)
    own = paper_for(print_set.variant.colours)
    if print_set.has_other_paper:
        yield sentence(
            f"Do not print the {own} page colour. Word leaves it out; in LibreOffice, untick Page background."
        )
    elif own != WHITE_PAPER:
        yield sentence("It does no harm if your program prints the page colour as well.")


def _sizes(print_set: PrintSet, files: Sequence[str], report: Report) -> dict[str, float]:
    return dict.fromkeys(files, print_set.variant.size) | {f: size for f, size in report.larger if f in files}


def _on_type_and_ink(print_set: PrintSet, sizes: dict[str, float], report: Report) -> Iterator[ContentBlock]:
    colours = print_set.variant.colours
    for file, size in sizes.items():
        if size > min(sizes.values()):
            yield sentence(f"{file} is in {size:g} pt, since its type was that large already.")
    if is_vivid(colours.ink):
        yield sentence("The type is in colour, so all of this set needs a colour printer.")
    elif coloured := [file for file in sizes if file in report.in_colour]:
        yield sentence(f"Use a colour printer for {', '.join(coloured)}.")
    if colours.is_dark:
        yield sentence("The dark ground must be printed, and takes much ink.")


def _repaired_copies(repaired: Sequence[Problem]) -> Iterator[TitledPage]:
    if repaired:
        yield part("Repaired copies", bullets(f"{PurePath(r.file).name}: {r.message}." for r in repaired))


def _one_of_each(files: Sequence[str]) -> list[str]:
    """PNG sheets repeat pages of the documents, so they are printed only if there is nothing else."""
    best: dict[str, str] = {}
    for suffix in (*_BEST_TO_PRINT, ""):
        for file in files:
            if file.endswith(suffix) and not file.endswith(".png"):
                best.setdefault(PurePath(file).stem, file)
    sheets = [f for f in files if f.endswith(".png") and not any(f.startswith(f"{stem}-") for stem in best)]
    return [file for file in files if file in best.values() or file in sheets]


def _who_gets_what(titles: dict[PrintSet, str], games: Sequence[str]) -> TitledPage:
    members = sorted(
        ((m, title) for s, title in titles.items() for m in s.members), key=lambda pair: pair[0].row
    )
    rows = [(member.label, title, member.folder.removeprefix("learners/")) for member, title in members]
    # The folders are listed only if any had to be named differently from its learner.
    shown = slice(None) if any(label != folder for label, _, folder in rows) else slice(-1)
    intro = sentence("Each learner has a folder inside the learners folder, with all their files.")
    learners = table(("Learner", "Set", "Folder")[shown], (row[shown] for row in rows))
    return part("Who gets what", intro, *_for_partners(titles, games), learners)


def _for_partners(titles: dict[PrintSet, str], games: Sequence[str]) -> Iterator[ContentBlock]:
    """Cards of one size don't fit a board of another, and both players must be able to read them."""
    sizes = {s: (s.variant.size, s.paper.width * s.paper.height) for s in titles if s.to_print}
    if games and len(set(sizes.values())) > 1:
        largest_first = ", ".join(titles[s] for s in sorted(sizes, key=sizes.__getitem__, reverse=True))
        yield sentence(
            f"Learners have different sizes of {', '.join(games)}. Partners play on the larger set, "
            f"with its own board and pieces. From the largest down: {largest_first}."
        )
    if games:
        yield from on_pieces(titles, games)


def _left_to_do(report: Report) -> Iterator[ContentBlock]:
    """Files are named without their folders, which mean nothing to whoever gets the pack."""
    notes: dict[str, dict[str, str]] = {}
    for label, problems in (("Missing from this pack: ", report.errors), ("", report.warnings)):
        for problem in problems:
            notes.setdefault(PurePath(problem.file).name, {})[problem.message] = sentence_of(
                label + problem.message
            )
    for finding, places in _in_any_look(on_paper(report.findings)).items():
        where = ". In another set: ".join(places)
        words = f"{sentence_of(finding.message)} Where: {where}. {sentence_of(finding.advice)}"
        notes.setdefault(PurePath(finding.file).name, {})[words] = words
    yield sentence("Look through one copy of each set before you print the rest.")
    for file, texts in notes.items():
        yield subheading(file or "This pack")
        yield bullets(texts.values())
    if not notes:
        yield sentence("Nothing was found that matters on paper.")
    if advice := on_screen(report.findings):
        yield subheading("For screen readers, not for paper")
        yield sentence(f"Look at {topics_by_files(advice)}. Checking a file with handoutkit shows where.")


def _in_any_look(findings: Sequence[Finding]) -> dict[Finding, list[str]]:
    """One finding for each fault of a file, with its places in all the looks."""
    places: dict[Finding, list[str]] = {}
    for finding in findings:
        places.setdefault(replace(finding, where=""), []).append(short_place(finding))
    return places
