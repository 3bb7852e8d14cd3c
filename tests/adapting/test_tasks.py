"""On the printed pages of an adapted sheet, each task can be done without turning over."""

import docx
import pytest

import handoutkit
from support.builders import PROSE
from support.pages import print_pages
from support.schemas import schema_errors

pytestmark = pytest.mark.libreoffice

LINE = "_" * 70


def printed(doc, folder, *blocks, size=24):
    """The pages and the messages for a person. The copy is valid, and adapting it again changes nothing."""
    doc.size, look = 11, handoutkit.look("large-print", size=size)
    path = doc.save(folder, *blocks)
    report = handoutkit.adapt([path], folder / "once", variants=[look])
    (once,) = report.written
    assert set(schema_errors(once)) <= set(schema_errors(path))
    assert (
        handoutkit.adapt([once], folder / "twice", variants=[look]).written[0].read_bytes()
        == once.read_bytes()
    )
    messages = [finding.message for finding in report.findings if finding.level != "fixed"]
    return print_pages([once], folder)[once], messages


def page_of(pages, words):
    (page,) = (page for page in pages if words in " ".join(page.text.split()))
    return page


def test_each_question_is_on_one_page_with_what_it_needs(doc, tmp_path):
    needs = [
        lambda n: doc.p(doc.picture((120, 70))) + doc.p(f"A) newt\tB) toad\tC) frog\tD) End{n}x"),
        lambda n: doc.table([["Animal", "Legs"], ["Newt", "4"], ["Eel", "0"], [f"End{n}x", "2"]], [100, 100]),
        lambda n: doc.p(LINE) * 3 + doc.p(f"End{n}x: {LINE[:20]}"),
        lambda n: (
            doc.table([["spawn, egg, larva, adult"]], [300], header=False) + doc.p(f"It is ______, End{n}x.")
        ),
    ]
    tasks = (
        doc.p(f"{n}. Which is it, Start{n}x, and how do you know?") + needs[n % 4](n) for n in range(1, 17)
    )
    pages, _ = printed(doc, tmp_path, *tasks)
    assert [n for n in range(1, 17) if page_of(pages, f"Start{n}x") is not page_of(pages, f"End{n}x")] == []
    assert [f"Page {n} of {len(pages)}" in page.text for n, page in enumerate(pages, 1)] == [True] * len(
        pages
    )
    assert len(pages) <= 10


def test_only_the_task_with_a_wide_table_is_turned(doc, tmp_path):
    months = ["Month", "April", "May", "June", "July", "August", "October"]
    table = doc.table([months, ["Newts", *map(str, range(1000, 1006))]], [62] * 7)
    before, after = doc.p(f"1. Read this first. {PROSE * 2}"), doc.p(f"3. Read this last. {PROSE * 4}")
    pages, _ = printed(doc, tmp_path, before, doc.p("2. When were there most newts?"), table, after)
    assert [page.width > page.height for page in pages] == [False, True, False]
    assert page_of(pages, "When were there") is page_of(pages, "October") is pages[1]
    assert "Page 2 of 3" in pages[1].text


def test_a_word_search_keeps_square_cells_on_the_page_of_its_words(doc, tmp_path):
    grid = doc.table([list("QWERTYUIOPAS")] * 12, [28] * 12, header=False, exact=28)
    words = (
        doc.p("Words to find:") + doc.p("HERON\tOTTER\tDRAGONFLY\tNEWT") + doc.p("REED\tPIKE\tDUCKWEED\tVOLE")
    )
    pages, _ = printed(doc, tmp_path, doc.p(PROSE), doc.p("Find the eight words."), grid, words)
    letters = [letter for letter in page_of(pages, "VOLE").letters if letter["text"] in "QS"]
    first_column = [letter for letter in letters if letter["text"] == "Q"]
    last_column = [letter for letter in letters if letter["text"] == "S"]
    assert len(first_column) == len(last_column) == 12
    across, down = (
        last_column[0]["x0"] - first_column[0]["x0"],
        first_column[-1]["top"] - first_column[0]["top"],
    )
    assert across == pytest.approx(down, rel=0.1)


def test_a_task_that_no_page_can_hold_is_reported(doc, tmp_path):
    table = doc.table([["Day", "Newts"], *([str(day), "4"] for day in range(30))], [100, 100], header=False)
    pages, messages = printed(doc, tmp_path, doc.p("1. Which day had most?"), table)
    assert all("Day" in page.text for page in pages)
    assert "a task is too long for one page, so it goes on overleaf" in messages


def test_a_long_footer_is_printed_once(doc, tmp_path):
    doc.footer = doc.p(f"Licence: {PROSE}") + doc.p("Ask the science department")
    pages, _ = printed(doc, tmp_path, *[doc.p(PROSE)] * 10)
    assert ["Licence" in page.text for page in pages] == [False] * (len(pages) - 1) + [True]


@pytest.mark.parametrize("style", ["List Number", "List Bullet"])
def test_an_item_starts_at_its_new_indent_and_not_at_the_old_stop_of_its_list(style, tmp_path):
    source = docx.Document()
    source.add_paragraph("Zinc " * 20, style=style)
    source.save(path := tmp_path / "list.docx")
    look = handoutkit.look("large-print", size=20)
    (copy,) = handoutkit.adapt([path], tmp_path / "out", variants=[look]).written
    (page,) = print_pages([copy], tmp_path)[copy]
    starts = [letter["x0"] for letter in page.letters if letter["text"] == "Z"]
    assert starts[0] == pytest.approx(min(starts[1:]), abs=0.5)
