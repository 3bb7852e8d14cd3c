"""The print folder of a pack, judged from its rendered pages."""

import re
from pathlib import Path

import docx
import pikepdf
import pytest
from PIL import Image

import handoutkit
from handoutkit.printing import pdf as printing
from handoutkit.problems import Problem
from support.builders import PROSE, Docx
from support.files import ROOT, rewrite, sheets
from support.packs import files_in, first_table, is_blank, note, packed, page_pictures, page_texts
from support.schemas import schema_errors

PDF = ("--format", "pdf")
CLASS = """name,variant,size,paper,format
Quentin,large-print,22,cream,
Xiomara,high-contrast+shape-markers,,A3,
Yevgenia,,,,
Zebedee,,14,white,docx and pdf
Wilhelmina,dark,,,
Ulysses,,,Pale blue,
Thaddeus,large-print,,,docx
Sigrid,,,,screen
"""
KEY = ("1. kookaburra", "2. ptarmigan")
QUESTIONS = (PROSE, "1. Which bird laughs?", "2. Which bird turns white?")
needs_libreoffice = pytest.mark.libreoffice


def has_dashes(picture):
    """Whether a row or column of pixels has many like dashes with short gaps, which no text has."""
    ink = picture.convert("L").point(lambda grey: 49 if grey < 128 else 48)
    for image in (ink, ink.transpose(Image.Transpose.TRANSPOSE)):
        data = image.tobytes()
        lines = (data[at : at + image.width] for at in range(0, len(data), image.width))
        if any(re.search(rb"(?:1{14,19}0{3,7}){7}", line) for line in lines):
            return True
    return False


def dashed_pages_have_empty_backs(path):
    """Returns how many there are."""
    pages = page_pictures(path, scale=2)
    dashed = [index for index, page in enumerate(pages) if has_dashes(page)]
    assert all(index % 2 == 0 and is_blank(pages[index + 1]) for index in dashed), path
    return len(dashed)


def has_empty_back(path, words):
    pictures = page_pictures(path, 0.5)
    found = [index for index, text in enumerate(page_texts(path)) if re.search(words, text)]
    assert found
    return all(is_blank(pictures[index ^ 1]) for index in found)


@needs_libreoffice
def test_the_note_opens_with_a_table_that_matches_the_pdfs(run):
    packed(run, CLASS, *sheets("zoo"), "balanced-binary", *PDF)
    header, *rows = first_table()
    assert header == ["File", "Copies", "Paper", "Sheets"]
    assert note().startswith("Read me first\nWhat to print\nFile\n")
    assert [row[:3] for row in rows] == [
        ["print/class-set.pdf", "2", "A4, white"],
        ["print/Quentin.pdf", "1", "A4, cream"],
        ["print/Xiomara.pdf", "1", "A3, yellow"],
        ["print/Wilhelmina.pdf", "1", "A4, white"],
        ["print/Ulysses.pdf", "1", "A4, pale blue"],
    ]
    assert len(files_in("print")) == len(rows)
    for file, _, paper, count in rows:
        slip, back, first, *rest = texts = page_texts(f"pack/{file}")
        assert len(texts) == 2 * int(count) and not back
        assert paper in slip and f"Sheets: {count}," in slip
        assert slip.casefold().startswith(Path(file).stem.replace("-", " ").casefold())
        assert "Frogs" in first and not rest[0] and "Page 1 of" in rest[1]  # in the order given
        assert "Answer key" not in " ".join(texts)
        sizes = {picture.size for picture in page_pictures(f"pack/{file}", 0.1)}
        assert sizes == {(85, 120) if "A3" in paper else (60, 85)}
        with pikepdf.open(f"pack/{file}") as pdf:
            wishes = pdf.Root.ViewerPreferences
            assert (wishes.Duplex, wishes.PrintScaling) == ("/DuplexFlipLongEdge", "/None")
            assert str(pdf.docinfo.Title) and not {"/Metadata", "/MarkInfo"} & set(pdf.Root.keys())
    bound, _, others = note().partition("What else to print\n")
    assert "both sides" in bound and "one side" not in bound
    others, _, sent = others.partition("What to send\n")
    assert re.findall(r"in the folder (.*):", others) == ["learners/Thaddeus", "teacher"] and "Sigrid" in sent
    assert handoutkit.check(["pack/read-me-first.docx"]).ok and not schema_errors("pack/read-me-first.docx")


@pytest.fixture
def whole_tasks(monkeypatch):
    """A parted task puts a whole game on one side, which would hide a cut-out that is missed."""
    monkeypatch.setattr("handoutkit.handouts.cut_outs.needs_one_side", lambda _: False)


@needs_libreoffice
def test_no_cut_out_has_print_on_its_back(run, whole_tasks):
    starters = [ROOT / f"templates/starters/{name}.md" for name in ("dominoes", "bingo")]
    packed(run, "name,variant\nA,\nB,giant+high-contrast\n", "gift-a-piece", *starters, *PDF)
    for name, folder in (("class-set", "A"), ("B", "B")):
        own = [
            has_dashes(p) for pdf in Path("pack/learners", folder).iterdir() for p in page_pictures(pdf, 2)
        ]
        assert dashed_pages_have_empty_backs(f"pack/print/{name}.pdf") == sum(own) >= 3
        texts = page_texts(f"pack/print/{name}.pdf")
        assert len([text for text in texts[1:] if text]) == len(own)
        assert all(index % 2 == 0 for index, text in enumerate(texts) if "Page 1 of" in text)
        assert any(texts[1::2]), "the other pages are back to back"


@needs_libreoffice
@pytest.mark.parametrize("suffix", ["docx", "odt"])
def test_an_edited_export_keeps_its_cards_and_the_parts_of_its_board_alone(
    run, exported, whole_tasks, suffix
):
    packed(run, "name,size\nA,40\n", exported / f"players/standard/gift-a-piece-standard.{suffix}", *PDF)
    assert dashed_pages_have_empty_backs("pack/print/A.pdf")
    assert has_empty_back("pack/print/A.pdf", r"Part \d of") and any(page_texts("pack/print/A.pdf")[1::2])


def two_pages(doc, instruction, name, more=""):
    cards = doc.table([["newt", "toad"], ["frog", "eel"]], [150, 150], header=False)
    return doc.save(Path(), doc.p(instruction), more, doc.page_break(), cards, name=name)


@needs_libreoffice
def test_a_teachers_sheet_is_on_one_side_if_its_words_or_dashes_tell_of_cutting(run, doc):
    words = [
        "Schneide die Karten aus.",
        "Découpe les cartes.",
        "Cut these up.",
        "Cut the words and glue them.",
        "You need scissors.",
        "Do not print double-sided. Cut out the cards.",
        "Cut out the cards. Sit back to back.",
        "- " * 20,
    ]
    paths = [two_pages(doc, text, f"s{n}") for n, text in enumerate(words)]
    for lines in ("insideV", "insideH"):
        paths.append(two_pages(Docx(), "Play in pairs.", lines))
        rewrite(paths[-1], "word/document.xml", f'<w:{lines} w:val="single"', f'<w:{lines} w:val="dashed"')
    packed(run, "name\nA\n", *paths, two_pages(doc, "Cut a cake in half.", "cake"), *PDF)
    sides = "".join("x" if text else "-" for text in page_texts("pack/print/class-set.pdf"))
    assert sides == "x-" + "x-x-" * len(paths) + "xx"


@needs_libreoffice
def test_cards_are_known_by_their_name_or_by_being_nothing_but_tables(run, doc):
    table = doc.table([["newt", "toad"]], [150, 150], header=False)
    bare = doc.save(Path(), table, doc.page_break(), table, name="bare")
    packed(run, "name\nA\n", two_pages(doc, "Play in pairs.", "pond_flashcards"), bare, *PDF)
    assert has_empty_back("pack/print/class-set.pdf", "toad")


@needs_libreoffice
def test_the_pages_of_a_task_that_is_too_long_for_one_can_lie_side_by_side(run, doc):
    path = doc.save(Path(), doc.p("1. Where do newts live?"), *(doc.p(f"{c}) {PROSE}") for c in "abcd"))
    packed(run, "name,size\nA,36\n", path, *PDF)
    assert "Print on one side only" in note() and has_empty_back("pack/print/A.pdf", "Frogs")


@needs_libreoffice
def test_two_sided_cards_stay_so_only_while_their_pages_do(run, doc):
    path = two_pages(doc, "Print double-sided, and cut out the cards.", "flash", doc.p(PROSE) * 3)
    packed(run, "name,size\nA,\nB,48\n", path, *PDF)
    assert not has_empty_back("pack/print/class-set.pdf", "toad") and has_empty_back(
        "pack/print/B.pdf", "toad"
    )
    assert "behind its own front" in note() and "stick each back to its front" in note()


@needs_libreoffice
def test_coloured_paper_is_not_printed_but_swatches_and_dark_grounds_are(run, doc):
    shaded = doc.table([["Name", "Home"], ["Newt", "Pond"]], [150, 150], fills={(0, 0): "DDDDDD"})
    swatches = doc.table([["Sun", ""], ["Rose", ""]], [99, 99], fills={(1, 0): "FFFF00", (1, 1): "FF0000"})
    plain = doc.save(Path(), doc.p(PROSE, fill="EEEEEE"), shaded, name="plain")
    rows = "name,variant\nA,high-contrast\nB,dark\n"
    packed(run, rows, plain, doc.save(Path(), swatches, name="swatches"), "gift-a-piece", *PDF)

    def share(picture, colour):
        return dict(map(reversed, picture.getcolors(2**24))).get(colour, 0) / picture.width / picture.height

    yellow, pages = (255, 255, 0), page_pictures("pack/print/A.pdf")
    assert [index for index, page in enumerate(pages) if share(page, yellow)] == [4]
    assert share(pages[4], yellow) < 0.05 and share(pages[4], (255, 0, 0))
    assert share(page_pictures("pack/learners/A/plain-high-contrast.pdf")[0], yellow) > 0.8
    assert share(page_pictures("pack/print/B.pdf")[2], (0, 0, 0)) > 0.6


@needs_libreoffice
def test_coloured_words_are_darkened_for_the_rows_paper(run, doc):
    words = doc.p("Copy the red words: the ", doc.run("newt", colour="FF0000", size=40), " swims.")
    packed(run, "name,paper\nA,\nB,blue\n", doc.save(Path(), words), *PDF)
    on_white, on_blue = (
        max(
            r
            for _, (r, g, b) in page_pictures(f"pack/print/{name}.pdf", 2)[2].getcolors(2**24)
            if g == b == 0
        )
        for name in ("class-set", "B")
    )
    assert 60 < on_blue < on_white - 20


@needs_libreoffice
def test_names_are_safe_and_distinct_and_each_slip_is_its_own_learners(run, monkeypatch):
    names = [
        "class-set",
        "Sam",
        "sam",
        "../x",
        "Ученик Б",
        "تلميذ",
        "Wo " * 100,
        *(f"L{n}" for n in range(293)),
    ]
    runs, real = [], printing._run
    monkeypatch.setattr(printing, "_run", lambda *arguments: runs.append(1) or real(*arguments))
    packed(run, "\n".join(["name,size", "Plain,", *(f"{name},18" for name in names)]), *sheets("sums"), *PDF)
    files = [row[0] for row in first_table()[1:]]
    assert files[:5] == [f"print/{n}.pdf" for n in ("class-set", "class-set (2)", "Sam", "sam (2)", "_x")]
    assert (len(files_in("print")), len(runs)) == (301, 2)
    for row, (name, file) in enumerate(zip(names, files[1:], strict=True), 3):
        slip = page_texts(f"pack/{file}")[0]
        assert f"Row {row} " in slip and (name[:9] in slip or name == "تلميذ")


@needs_libreoffice
def test_with_no_names_none_is_in_the_print_folder(run):
    packed(run, "name,size\nQuentin,18\n", *sheets("sums for Quentin"), "--no-names", *PDF)
    assert files_in("print") == ["Row 2.pdf"] and "Quentin" not in note()
    assert page_texts("pack/print/Row 2.pdf")[0].startswith("Row 2 Paper")
    with pikepdf.open("pack/print/Row 2.pdf") as pdf:
        assert dict(pdf.docinfo) == {"/Title": "Row 2: handouts to print"}


@needs_libreoffice
def test_a_row_can_ask_for_it_and_the_pack_is_skipped_as_an_input(run):
    sheets("sums", "sums ANSWERS", text=PROSE)
    rows = "name,size,format\nA,18,pdf\nB,,\n"
    packed(run, rows, ".")
    assert "an earlier pack" in packed(run, rows, ".").err
    assert files_in("print") == ["A.pdf"] and len(page_texts("pack/print/A.pdf")) == 4


@needs_libreoffice
def test_a_handout_that_failed_is_named_on_the_slip_and_the_note(run):
    Path("broken.docx").write_bytes(b"")
    packed(run, "name\nA\n", "broken.docx", *sheets("sums"), *PDF, code=1)
    assert "Missing: broken" in page_texts("pack/print/class-set.pdf")[0]
    assert "Missing from there: broken" in note()


@needs_libreoffice
def test_without_slips_the_note_says_to_print_from_the_folders(run, monkeypatch):
    monkeypatch.setattr("handoutkit.handouts.slips.to_pdfs", lambda d: dict.fromkeys(d, Problem("it hung")))
    outcome = packed(run, "name\nA\n", *sheets("sums"), *PDF, code=1)
    assert (
        "it hung" in outcome.err and "in the folder learners/A" in note() and not Path("pack/print").exists()
    )


@needs_libreoffice
def test_the_warning_about_size_counts_the_print_folder(run):
    Image.effect_noise((900, 900), 99).save("noise.png")
    Path("photo.md").write_text("# Player page: Snow\n\n![Snow](noise.png)")
    outcome = packed(run, "name,size\n" + "A,18\n" * 20, "photo.md", *PDF)
    assert f"about {Path('pack.zip').stat().st_size / 2**20:.0f} MB" in outcome.err


def test_the_note_names_the_rows_paper_without_pdfs_too(run):
    rows = "name,variant,paper,format\nA,,cream,\nB,high-contrast,A3 green,\n"
    rows += "C,high-contrast,pale yellow,\nD,,pink,html\n"
    outcome = packed(run, rows, *sheets("sums"))
    assert [row[2] for row in first_table()[1:]] == ["A4, cream", "A3, green", "A4, pale yellow"]
    assert "on cream A4 paper" in note() and note().count("Do not print the yellow page colour") == 1
    clash, unused = outcome.err.splitlines()
    assert "row 3" in clash and "printed on green paper" in clash and "pink paper is not used" in unused


def with_a_key(doc, *rest, start=None):
    start = start or doc.page_break() + doc.p("Answers", level=1)
    return doc.save(Path(), *map(doc.p, QUESTIONS), start, *map(doc.p, KEY), *rest)


def test_a_key_at_the_back_is_a_finding_on_paper_too(run, doc):
    outcome = packed(run, "name\nA\n", with_a_key(doc))
    assert "is in the copy for paper" in outcome.out and "is in the copy for paper" in note()
    assert "answers" not in packed(run, "name\nA\n", *sheets("sums", text="Write your answers.")).text


@needs_libreoffice
@pytest.mark.parametrize("place", ["last page", "between two sheets", "under the questions"])
def test_a_key_at_the_back_is_left_out_of_the_print_folder(run, doc, place):
    rest = (doc.page_break(), doc.p("Fish", level=1), doc.p("1. Which fish leaps?")) * ("between" in place)
    path = with_a_key(doc, *rest, start=doc.p("Mark scheme") * ("under" in place))
    handoutkit.adapt([path], variants=["standard"], formats=["pdf"], out="made")
    outcome = packed(run, "name,size\nA,\nB,24\n", path, "made/sheet-standard.pdf", *PDF)
    assert outcome.out.count("left out of the PDFs in the print folder") == 2
    for name in files_in("print"):
        text = " ".join(page_texts(f"pack/print/{name}"))
        assert (text.count("turns white"), text.count("kookaburra"), text.count("leaps")) == (
            2,
            0,
            2 * bool(rest),
        )


@needs_libreoffice
def test_only_a_plain_key_is_left_out_and_one_in_doubt_has_its_own_sheet(run, doc):
    def sheet(name, *lines):
        blocks = (doc.p(s.lstrip("#"), level=s.count("#")) if s else doc.page_break() for s in lines)
        return doc.save(Path("week"), *blocks, name=name)

    Path("week").mkdir()
    key = ("", "#Answers", *KEY)
    sheet("two", *QUESTIONS, *key, "", "#Fish", "1. Which fish leaps?", "", "#Answers", "1. salmon")
    sheet("part", *QUESTIONS, *key, "", "##Part B", "1. Name a flatfish.")
    sheet("added", *QUESTIONS, *key, "3. Draw an emu.")
    sheet("spelling", "1. Correct: becuase", "2. Correct: freind", "", "Spelling - Answers", *KEY)
    sheet("marks", *QUESTIONS, "##Mark scheme", "One mark each.", "##Section B", "3. Which eel stings?")
    sheet("check", *QUESTIONS, "", "#Check your work", "1. magpie", "2. stoat")
    outcome = packed(run, "name,format\nA,\nB,docx\nC,screen\n", "week", *PDF)
    pages = page_texts("pack/print/class-set.pdf")
    text = " ".join(pages)
    assert all(task in text for task in ("leaps", "flatfish", "an emu", "freind", "eel stings"))
    assert not re.search("kookaburra|ptarmigan|salmon", text)
    for words in ("One mark each", "magpie"):
        (place,) = (index for index, page in enumerate(pages) if words in page)
        assert "?" not in pages[place] and not pages[place ^ 1]
    said = [line for line in outcome.out.splitlines() if "hidden-content" in line]
    assert [sum(w in line for line in said) for w in ("", "was left out", "sheet of its own")] == [7, 5, 2]
    assert 'from "Answers" to "2. ptarmigan"' in outcome.out and not outcome.err


@needs_libreoffice
def test_a_key_in_sections_of_its_own_leaves_no_empty_pages(run):
    sheet = docx.Document()
    sheet.add_heading("Birds")
    for lines in (QUESTIONS, ("Mark scheme", KEY[0]), KEY[1:]):
        for line in lines:
            sheet.add_paragraph(line)
        if KEY[1] not in lines:
            sheet.add_section()
    sheet.save("birds.docx")
    packed(run, "name,variant\nA,high-contrast\n", "birds.docx", *PDF)
    _, _, questions, back = page_texts("pack/print/A.pdf")
    assert "turns white" in questions and not back
