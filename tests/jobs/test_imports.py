"""PDFs, slides, scans and old files, through each command."""

import json
import re
import shutil
from functools import partial
from pathlib import Path

import docx
import pytest
from PIL import Image

import handoutkit
from support.files import everything_in, sheets
from support.imports import A4, LETTER, SENTENCE, Line, pdf, rich_text, scan, slides
from support.pages import paragraph_texts
from support.scans import Sheet, scanned


def copies():
    return sorted(path.name for path in Path("adapted").glob("[!.]*"))


def packed(run, *arguments, class_list="name,size\nAda,18\n"):
    Path("class.csv").write_text(class_list, encoding="utf-8")
    outcome = run("pack", "class.csv", *arguments, "-o", "pack.zip")
    assert outcome.code == 0, outcome.text
    shutil.unpack_archive("pack.zip", "pack")
    names = (sorted(path.name for path in Path("pack").glob(p)) for p in ("learners/*/*", "teacher/*"))
    return outcome, *([name.partition("-standard")[0] for name in group] for group in names)


def findings(outcome):
    return {finding["rule"]: finding for finding in json.loads(outcome.out)}


@pytest.fixture
def no_libreoffice(monkeypatch):
    monkeypatch.setenv("HANDOUTKIT_SOFFICE", "nowhere")


@pytest.mark.parametrize(
    "make",
    [
        lambda: pdf("pond.PDF"),
        lambda: slides("pond.pptx"),
        pytest.param(lambda: rich_text("pond.rtf"), marks=pytest.mark.libreoffice),
    ],
    ids=["pdf", "pptx", "rtf"],
)
def test_each_kind_becomes_a_docx_in_each_look(run, make):
    run("adapt", make(), "--variant", "large-print", "--variant", "dark")
    assert copies() == ["pond-dark.docx", "pond-large-print.docx"]
    assert SENTENCE in paragraph_texts("adapted/pond-large-print.docx")


@pytest.mark.libreoffice
def test_an_old_document_is_made_in_each_format_that_is_asked_for(run):
    run("adapt", rich_text("pond.rtf"), "--format", "odt,docx")
    assert copies() == ["pond-large-print.docx", "pond-large-print.odt"]
    assert SENTENCE in everything_in(copy := Path("adapted/pond-large-print.odt"))
    run("adapt", "pond.rtf", "--format", "odt", "-o", "again")
    assert Path("again", copy.name).read_bytes() == copy.read_bytes()


def test_another_format_may_be_asked_for(run):
    assert run("adapt", pdf("pond.pdf"), "--format", "odt").code == 0
    assert copies() == ["pond-large-print.odt"]


@pytest.mark.parametrize(
    ("paper", "options", "width"),
    [
        (LETTER, [], 216),
        ((612, 1008), [], 216),
        (A4[::-1], [], 210),
        ((842, 1191), [], 297),
        (LETTER, ["--paper", "a3"], 297),
    ],
)
def test_a_copy_is_on_the_paper_nearest_to_its_originals(run, paper, options, width):
    run("adapt", pdf("pond.pdf", paper=paper), *options)
    assert round(docx.Document("adapted/pond-large-print.docx").sections[0].page_width.mm) == width


@pytest.mark.parametrize("workers", [1, 2])
def test_a_file_is_read_once_for_all_the_looks_and_tells_of_its_pages(run, workers):
    files, told = [pdf(name, ["Frogs hop."], ["Newts swim."]) for name in ("a.pdf", "b.pdf")], []
    batch = handoutkit.Batch(workers, lambda *progress: told.append(progress))
    assert len(handoutkit.adapt(files, variants=["dark", "giant"], batch=batch).written) == 4
    assert [told.count((f"Reading the pages of {file}", 2, 2)) for file in files] == [1, 1]


def test_a_folders_printouts_and_pictures_are_skipped_and_named(run):
    sheets("week/sums")
    pdf("week/Sums.pdf"), pdf("week/maps.pdf"), slides("week/talk.pptx"), pdf("week/talk.pdf")
    Image.new("L", (80, 80)).save("week/logo.png")
    outcome = run("adapt", "week")
    assert copies() == ["maps-large-print.docx", "sums-large-print.docx", "talk-large-print.docx"]
    assert outcome.code == 0 and all(name in outcome.err for name in ("Sums.pdf", "talk.pdf", "logo.png"))
    assert "Sums.pdf" not in run("adapt", "week", "week/Sums.pdf").err
    assert "Sums-pdf-large-print.docx" in copies()


def test_documents_keep_their_names_beside_imports(run):
    sheets("week/one/sums", text="From the document.")
    slides("week/one/sums.pptx"), pdf("week/a/sums.pdf")
    assert run("adapt", "week").code == 0
    assert copies() == ["a-sums-large-print.docx", "sums-large-print.docx", "sums-pptx-large-print.docx"]
    assert "From the document." in paragraph_texts("adapted/sums-large-print.docx")
    assert packed(run, "week")[1] == ["a-sums", "sums-pptx", "sums"]


@pytest.mark.parametrize(
    "runs",
    [
        ["a/sums.docx", "a/sums.pptx"],
        ["a/sums.pptx", "a/sums.docx"],
        ["a/sums.pptx", "a"],
        ["a", "a/sums.pptx"],
        ["a/sums.pptx", "a/sums.docx", "a/sums.pptx"],
    ],
    ids=" then ".join,
)
def test_a_document_keeps_its_name_across_runs(run, runs):
    sheets("a/sums", text="From the document."), slides("a/sums.pptx")
    assert [run("adapt", source).code for source in runs] == [0] * len(runs)
    assert copies() == ["sums-large-print.docx", "sums-pptx-large-print.docx"]
    assert "From the document." in paragraph_texts("adapted/sums-large-print.docx")
    assert SENTENCE in paragraph_texts("adapted/sums-pptx-large-print.docx")


def test_all_of_an_imports_looks_give_way_but_not_those_of_a_longer_name(run):
    run("adapt", pdf("b/sums.pdf"), pdf("b/sums-dark.pdf"), "--variant", "giant")
    outcome = run("adapt", *sheets("a/sums"))
    assert copies() == ["sums-dark-giant.docx", "sums-large-print.docx", "sums-pdf-giant.docx"]
    assert "sums-giant.docx is now sums-pdf-giant.docx" in outcome.err


def test_an_import_that_gives_way_takes_no_other_documents_name(run):
    run("adapt", *sheets("sums", "sums-pdf"))
    run("adapt", pdf("sums.pdf"))
    assert copies() == [f"sums{kinds}-large-print.docx" for kinds in ("", "-pdf", "-pdf-pdf")]


@pytest.mark.parametrize("command", ["adapt", "check"])
def test_imports_among_a_folders_documents_leave_the_exit_code_alone(run, no_libreoffice, command):
    run("adapt", *sheets("sums"), "-o", "week")
    pdf("week/small.pdf"), rich_text("week/old.rtf")
    for name in ("torn.pdf", "torn.pptx", "torn.doc"):
        Path("week", name).write_text("torn")
    outcome = run(command, "week")
    assert outcome.code == 0 and ("small.pdf" in outcome.out or "small-large-print.docx" in copies())
    assert all(name in outcome.err for name in ("torn.pdf", "torn.pptx", "torn.doc", "old.rtf"))
    assert run(command, "week", "week/torn.pdf").code == 1


@pytest.mark.parametrize("block", [Path.touch, Path.mkdir])
def test_what_is_in_the_way_of_an_extras_copy_leaves_the_exit_code_alone(run, block):
    sheets("week/quiz"), pdf("week/other.pdf"), Path("adapted").mkdir()
    block(own := Path("adapted/other-large-print.docx"))
    outcome = run("adapt", "week")
    assert outcome.code == 0 and own.name in outcome.err
    assert own.is_dir() or not own.read_bytes()
    assert run("adapt", "week", "week/other.pdf").code == 1


@pytest.mark.parametrize("out", ["own.zip", pytest.param("own.png", marks=pytest.mark.libreoffice)])
def test_an_extra_is_no_error_when_a_pack_or_preview_is_kept(run, out):
    sheets("week/quiz")
    for name in ("week/torn.pdf", "class.csv", out):
        Path(name).write_text("name\nAda\n")
    job = partial(handoutkit.pack, "class.csv") if out == "own.zip" else handoutkit.preview
    report = job(["week"], out)
    assert (report.kept, report.errors) == ([Path(out)], [])
    assert [Path(warning.file).name for warning in report.warnings] == ["torn.pdf"]


def test_in_a_folder_of_imports_alone_a_failure_counts(run):
    pdf("week/pond.pdf")
    Path("week/torn.pdf").write_text("torn")
    assert (run("adapt", "week").code, copies()) == (1, ["pond-large-print.docx"])


@pytest.mark.libreoffice
def test_our_own_pdf_is_not_taken_again(run):
    run("adapt", pdf("week/pond.pdf"), "-o", "week/printed", "--format", "pdf")
    assert "pond-large-print.pdf" in run("adapt", "week").err
    assert run("adapt", "week/printed").code == 2
    assert copies() == ["pond-large-print.docx"]


def test_a_copy_never_replaces_an_input(run):
    (other,) = sheets("pond-large-print")
    before = other.read_bytes()
    outcome = run("adapt", pdf("pond.pdf"), other, "-o", ".", "--force")
    assert outcome.code == 1 and other.read_bytes() == before


def test_a_file_that_needs_a_missing_program_fails_alone(run, no_libreoffice):
    outcome = run("adapt", rich_text("old.rtf"), pdf("pond.pdf"))
    assert (outcome.code, copies()) == (1, ["pond-large-print.docx"])
    assert re.search(r"old\.rtf: .*soffice", outcome.err)


@pytest.mark.without_scans
def test_without_the_extra_a_scan_fails_alone_and_says_how_to_get_it(run):
    outcome = run("adapt", scan("photo.jpg"), scan("copied.pdf"), pdf("pond.pdf"))
    assert (outcome.code, copies()) == (1, ["pond-large-print.docx"])
    assert outcome.err.count("[scans]") == 2


@pytest.mark.scans
def test_a_scanned_pdf_is_read(run):
    sheet = Sheet(height=200)
    sheet.text(60, 70, "Frogs lay their eggs in ponds.")
    scanned(sheet.image).save("scan.pdf", resolution=200)
    assert run("adapt", "scan.pdf").code == 0
    texts = [paragraph.text for paragraph in docx.Document("adapted/scan-large-print.docx").paragraphs]
    assert "Frogs lay their eggs in ponds." in texts


@pytest.mark.scans
def test_a_scans_pages_go_beside_its_draft(run):
    outcome = run("adapt", scan("pond.png"), "--json", "--variant", "dark", "--variant", "giant")
    assert copies() == ["pond-dark.docx", "pond-giant.docx", "pond-scanned-pages.docx"]
    assert len(docx.Document("adapted/pond-scanned-pages.docx").inline_shapes) == 1
    assert findings(outcome)["import"]["file"] == "pond.png"


@pytest.mark.scans
def test_in_a_pack_a_scans_pages_go_to_the_teacher(run):
    assert packed(run, scan("pond.pdf"))[1:] == (["pond"], ["pond-scanned-pages.docx"])


@pytest.mark.parametrize(
    ("make", "name", "ending"),
    [
        (pdf, "a.docx", ".pdf"),
        (pdf, "a.png", ".pdf"),
        (slides, "a.pdf", ".pptx"),
        (rich_text, "a.jpg", ".rtf"),
    ],
)
@pytest.mark.parametrize("command", ["adapt", "check"])
def test_a_renamed_file_is_told_its_true_kind(run, command, make, name, ending):
    outcome = run(command, make(name))
    assert outcome.code == 2 and f"rename it so that it ends in {ending}" in outcome.err


@pytest.mark.parametrize("name", ["a.pdf", "a.pptx", "a.ppt", "a.odp", "a.png"])
@pytest.mark.parametrize("start", [b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-1.7", b"torn"])
def test_advice_on_a_damaged_file_fits_its_kind(run, name, start):
    Path(name).write_bytes(start + bytes(2000))
    outcome = run("adapt", name)
    assert outcome.code == 2 and "Word" not in outcome.err


@pytest.mark.parametrize("name", ["a.pdf", "a.pptx", "a.odp", "a.doc", "a.jpg"])
def test_export_says_to_use_adapt(run, name):
    outcome = run("export", pdf(name))
    assert outcome.code == 2 and "handoutkit adapt" in outcome.err


def test_a_pack_keeps_keys_from_learners_and_makes_no_empty_notes(run):
    pdf("week/pond.pdf"), slides("week/talk.pptx"), pdf("week/pond ANSWERS.pdf")
    pdf("week/a.pdf", [Line("Ponds: answer key", 20), SENTENCE])
    pdf("week/b.pdf", ["Name: ________", Line("Ponds", 20), "Mark scheme", SENTENCE])
    pdf("week/c.pdf", title="Ponds: answer key")
    slides("week/d.pptx", title="Quiz answers")
    body = [Line("Ponds", 20), *(f"Fact {n} is that {SENTENCE}" for n in range(9))]
    footer = [Line("", 190), Line("Answer key", 9)]
    pdf(
        "week/e.pdf",
        [*body, *footer],
        [Line("Lakes", 20), *(f"Lake {n} is deep." for n in range(9)), *footer],
    )
    _, learner, teacher = packed(run, "week")
    assert (learner, teacher) == (["pond", "talk"], ["a", "b", "c", "d", "e", "pond ANSWERS"])


def test_a_pack_names_the_extras_that_learners_get_and_no_others(run):
    sheets("week/quiz"), pdf("week/plan.pdf"), slides("week/old/talk.pptx")
    pdf("week/quiz answers.pdf"), pdf("week/asked.pdf"), Path("week/torn.pdf").write_text("torn")
    outcome, *_ = packed(run, "week", "week/asked.pdf")
    (warning,) = (line for line in outcome.err.splitlines() if "learners also get" in line)
    assert re.findall(r"\w+\.(?:pdf|pptx|docx)", warning) == ["talk.pptx", "plan.pdf"]
    assert "to leave one out" in warning
    assert "learners also get" not in packed(run, "week/quiz.docx", "week/plan.pdf")[0].err


def test_a_copy_of_a_key_is_still_known_as_one(run):
    run("adapt", pdf("answers/pond.pdf"), "-o", "week")
    sheets("week/sums")
    assert packed(run, "week/sums.docx", "week/p*.docx")[1] == ["sums"]


def test_what_an_import_left_out_is_in_the_report_and_the_cover_note(run):
    talk = slides("talk.pptx", notes="The answer is 12.")
    message = findings(run("adapt", talk, "--json"))["hidden-content"]["message"]
    packed(run, talk)
    assert message[1:] in "\n".join(paragraph_texts("pack/read-me-first.docx"))


def test_without_names_none_stays_in_what_is_made_of_an_import(run):
    files = (
        pdf("For Zoe Quill.pdf", [SENTENCE], title="Zoe Quill"),
        slides("talk.pptx", text="Ask Zoe Quill."),
    )
    outcome, learner, _ = packed(run, *files, "--no-names", class_list="name\nZoe Quill\n")
    assert learner == ["For Row 2", "talk"]
    assert "Quill" not in everything_in(next(Path("pack").rglob("For *")))
    assert "Quill" not in everything_in("pack/read-me-first.docx")
    assert re.search("talk.pptx: .*the name of the learner in row 2", outcome.out)


@pytest.mark.libreoffice
def test_preview_draws_a_pdf(run):
    assert run("preview", pdf("pond.pdf"), "--variant", "dark", "-o", "looks.png").code == 0
    assert Image.open("looks.png").width > 100


@pytest.mark.parametrize("options", [[], ["--printed"]])
def test_check_measures_a_pdf(run, no_libreoffice, options):
    file = pdf("pond.pdf", [Line(SENTENCE, 14)], [Line("Small print", 8)], [Line("Pale words", 14, 0.6)])
    outcome = run("check", file, "--json", *options)
    found = findings(outcome)
    assert outcome.code == 1 and found.keys() == {"type-size", "contrast", "headings"}
    assert found["type-size"]["where"] == 'page 2, first at "Small print"'
    assert "down to 8 pt" in found["type-size"]["message"]
    assert "2.8:1" in found["contrast"]["message"] and "no tags" in found["headings"]["message"]


@pytest.mark.parametrize("name", ["copied.pdf", "photo.jpeg"])
def test_check_names_a_page_that_is_only_a_picture(run, name):
    assert "only a picture" in findings(run("check", scan(name), "--json"))["type-size"]["message"]


def test_check_refuses_a_picture_that_is_none(run):
    Path("photo.png").write_text("torn")
    assert run("check", "photo.png").code == 2


def test_check_says_what_it_did_not_measure_on_slides(run):
    found = findings(run("check", slides("talk.pptx", notes="The answer is 12."), "--json"))
    assert "not measured" in found["type-size"]["message"] and "hidden-content" in found


@pytest.mark.libreoffice
def test_check_measures_printed_slides_and_old_documents(run):
    outcome = run("check", slides("talk.pptx"), rich_text("old.rtf"), "--printed", "--size", 36, "--json")
    small = {f["file"]: f["message"] for f in json.loads(outcome.out) if f["rule"] == "type-size"}
    assert "down to 32 pt" in small["talk.pptx"] and "down to 10 pt" in small["old.rtf"]


def test_a_finding_on_many_pages_stays_short_but_for_programs(run):
    file = pdf("long.pdf", *([f"Frog number {n} hops."] for n in range(40)))
    assert "12 and 28 more" in run("check", file).out
    assert "39, 40" in findings(run("check", file, "--json"))["type-size"]["where"]
