import json
from pathlib import Path

from support.builders import PROSE, Docx


def test_json_is_one_list_of_findings_and_a_fail_exits_1(run, doc, tmp_path):
    path = doc.save(tmp_path, doc.p(PROSE))
    assert (run("check", path).code, json.loads(run("check", path, "--json").out)) == (0, [])
    outcome = run("check", path.name, "--size", "20", "--json")
    (finding,) = json.loads(outcome.out)
    assert outcome.code == 1
    assert list(finding) == ["file", "rule", "level", "where", "message", "advice"]
    assert (finding["file"], finding["rule"], finding["level"]) == (path.name, "type-size", "fail")


def test_something_to_review_is_no_failure(run, doc, tmp_path):
    outcome = run("check", doc.save(tmp_path, doc.p("Name: ________")))
    assert outcome.code == 0
    assert "Review (typed-layout)" in outcome.out


def test_adapt_says_what_it_changed_and_to_look_through_the_pages(run, doc, tmp_path):
    outcome = run("adapt", doc.save(tmp_path, doc.p(PROSE)), "--size", "22pt", "--verbose")
    assert outcome.code == 0
    assert "Fixed (type-size): made text at least 22 pt" in outcome.out
    assert "Look through the pages" in outcome.out
    assert Path(f"adapted/sheet-large-print-22pt{doc.suffix}").exists()


def test_a_folder_is_adapted_without_its_lock_files_or_earlier_results(run, tmp_path):
    for folder in ("maths", "science"):
        (tmp_path / folder).mkdir()
        Docx().save(tmp_path / folder)
    Path("maths/~$sheet.docx").write_bytes(b"lock")
    for _ in range(2):
        assert run("adapt", ".").code == 0
        names = sorted(path.name for path in Path("adapted").glob("*.docx"))
        assert names == ["maths-sheet-large-print.docx", "science-sheet-large-print.docx"]


def test_an_edited_copy_is_kept_and_an_input_is_never_replaced(run, tmp_path):
    path = Docx().save(tmp_path)
    run("adapt", path, "-o", ".")
    copy = Docx().save(tmp_path, name="sheet-large-print")
    edited = copy.read_bytes()
    assert run("adapt", path, "-o", ".").code == 1
    assert run("adapt", path, copy, "-o", ".", "--force").code == 1
    assert copy.read_bytes() == edited


def test_with_nothing_usable_nothing_is_written(run):
    assert run("adapt", "missing.docx").code == 2
    assert list(Path().iterdir()) == []
