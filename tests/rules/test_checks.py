import pytest

import handoutkit
from handoutkit.rules.catalogue import RULES
from handoutkit.variant import variant_descriptions
from support.builders import PROSE
from support.files import SAMPLES, documents_in

TWO_BY_TWO = [["Name", "Legs"], ["Newt", "Four"]]
FAULTS = {
    "small text": ("type-size", lambda d: d.p(d.run("tiny", size=9))),
    "a superscript": ("type-size", lambda d: d.p("m", d.run("2", raised=True))),
    "grey text": ("contrast", lambda d: d.p(d.run("faint", colour="777777"))),
    "black on blue": ("contrast", lambda d: d.p(d.run("murky", colour="000000"), fill="3050A0")),
    "a serif": ("font", lambda d: d.p(d.run("old", font="Times New Roman"))),
    "italics": ("emphasis", lambda d: d.p("so ", d.run("slanted", italic=True))),
    "underlining": ("emphasis", lambda d: d.p("so ", d.run("ruled", underline=True))),
    "capitals": ("emphasis", lambda d: d.p("DO NOT TURN OVER")),
    "justified lines": ("spacing", lambda d: d.p(PROSE, justified=True)),
    "tight lines": ("spacing", lambda d: d.p(PROSE, exact=14)),
    "no description": ("alt-text", lambda d: d.p(d.picture(alt=""))),
    "a file name": ("alt-text", lambda d: d.p(d.picture(alt="IMG_0042.jpg"))),
    "a skipped level": ("headings", lambda d: d.p("Deep", level=3) + d.p("Words.")),
    "a false heading": ("headings", lambda d: d.p(d.run("Part two", bold=True)) + d.p("Words.")),
    "no header row": ("table-header", lambda d: d.table(TWO_BY_TWO, [100, 100], header=False)),
    "merged cells": ("table-structure", lambda d: d.table([*TWO_BY_TWO, ["All"]], [100, 100], merged=True)),
    "nested cells": ("table-structure", lambda d: d.table([[d.table(TWO_BY_TWO, [80, 80])]], [200])),
    "a narrow cell": ("page-fit", lambda d: d.table([["Metamorphosis"]], [50])),
    "a fixed row": ("page-fit", lambda d: d.table([[PROSE]], [200], exact=20)),
    "a wide picture": ("page-fit", lambda d: d.p(d.picture(size=(700, 80)))),
    "a text box": ("floating-object", lambda d: d.p(d.box((200, 60), (10, 10), d.p("Boxed")))),
    "a floating picture": ("floating-object", lambda d: d.p(d.picture(at=(10, 10)))),
    "typed bullets": ("typed-layout", lambda d: d.p("- one") + d.p("- two")),
    "a typed blank": ("typed-layout", lambda d: d.p("Name: ________")),
    "typed positions": ("typed-layout", lambda d: d.p("Left\t\t\tright")),
    "typed space": ("typed-layout", lambda d: d.p() * 4 + d.p("Words.")),
    "a vague link": ("link-text", lambda d: d.p(d.link("click here"))),
    "a comment": ("hidden-content", lambda d: d.p("Words.", d.comment())),
    "hidden text": ("hidden-content", lambda d: d.p("Words.", d.run("Answer", hidden=True))),
}
LACKS = {"language": "language", "title": "title", "heading": "headings"}


def rules_broken(path, variant="standard"):
    report = handoutkit.check([path], variant=variant)
    assert not report.errors
    return {finding.rule for finding in report.findings}


def test_every_rule_has_a_case():
    assert {rule for rule, _ in FAULTS.values()} | set(LACKS.values()) == {
        module.RULE.name for module in RULES
    }


def test_a_sound_document_has_no_finding(doc, tmp_path):
    white_on_black = doc.p(doc.run("Night", colour="FFFFFF"), fill="000000")
    blocks = [
        doc.p(PROSE),
        doc.p(doc.picture()),
        doc.table(TWO_BY_TWO, [100, 100]),
        doc.p(doc.link("Pond guide")),
    ]
    assert rules_broken(doc.save(tmp_path, *blocks, white_on_black)) == set()


@pytest.mark.parametrize("case", FAULTS)
def test_each_fault_breaks_its_own_rule_alone(doc, tmp_path, case):
    rule, block = FAULTS[case]
    assert rules_broken(doc.save(tmp_path, doc.p(PROSE), block(doc))) == {rule}


@pytest.mark.parametrize("lacking", LACKS)
def test_what_a_document_lacks_is_found(doc, tmp_path, lacking):
    setattr(doc, lacking, "")
    assert rules_broken(doc.save(tmp_path, doc.p(PROSE))) == {LACKS[lacking]}


@pytest.mark.parametrize("text", ["Yes/No/Maybe", "example.org/ponds/newts", "ภาษาไทยไม่มีช่องว่าง"])
def test_text_that_can_wrap_without_spaces_is_not_called_a_broken_word(doc, tmp_path, text):
    assert "page-fit" not in rules_broken(doc.save(tmp_path, doc.table([[text]], [98])))


def test_the_variant_decides(doc, tmp_path):
    path = doc.save(tmp_path, doc.p(PROSE))
    assert rules_broken(path, "large-print") == {"type-size", "spacing"}
    assert rules_broken(path, "high-contrast") == {"contrast", "emphasis"}


def test_repeats_are_grouped_and_placed_where_a_person_can_find_them(doc, tmp_path):
    small = [doc.p(doc.run(f"Fact {number} about newts", size=8)) for number in range(5)]
    (finding,) = handoutkit.check([doc.save(tmp_path, doc.p(PROSE), *small)]).findings
    assert finding.where.startswith('"Fact 0 about newts" under "Ponds"; ')
    assert finding.where.endswith("and 2 more")
    assert (finding.level, finding.message) == ("fail", "text is below 14 pt, down to 8 pt")


@pytest.mark.parametrize("name", [*variant_descriptions(), "giant+dark+shape-markers"])
def test_what_export_writes_has_no_finding_in_its_own_variant(tmp_path, name):
    handoutkit.puzzles(tmp_path / "ten.md", grid=10, count=1, seed=1)
    sources = ["gift-a-piece", "balanced-binary", tmp_path / "ten.md", *SAMPLES.glob("*.md")]
    handoutkit.export(sources, tmp_path, variants=[name], formats=["docx", "odt"])
    files = documents_in(tmp_path / "players") + documents_in(tmp_path / "teacher")
    report = handoutkit.check(files, variant=name)
    assert (len(report.checked), report.findings) == (28, [])
