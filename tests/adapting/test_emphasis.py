"""Kinds of emphasis stay apart, and a learner who is asked for "the word in italics" can find it."""

import pdfplumber
import pytest

import handoutkit
from handoutkit.office.markings import marking_of
from handoutkit.office.opening import open_document
from support.builders import PROSE, Docx
from support.pages import convert, paragraph_texts
from support.schemas import schema_errors

PLAIN_LOOK, BOLD_LOOK = "large-print", "extra-large"
QUESTION = "What does the word in italics mean?"


def adapted(path, variant=PLAIN_LOOK):
    """The file and its findings. It must add no schema error, and adapting it again must change nothing."""
    report = handoutkit.adapt([path], path.parent / "out", variants=[variant])
    (once,) = report.written
    (twice,) = handoutkit.adapt([once], path.parent / "again", variants=[variant]).written
    assert twice.read_bytes() == once.read_bytes()
    assert set(schema_errors(once)) <= set(schema_errors(path))
    return once, [f.message for f in report.findings if f.level != "fixed" and f.rule == "emphasis"]


def markings(path, *texts):
    runs = {run.text: run for paragraph in open_document(path).paragraphs for run in paragraph.runs}
    assert not any(run.format.italic for run in runs.values())
    return [" ".join(sorted(marking_of(runs[text].format))) for text in texts]


def keys(path):
    return [text for text in paragraph_texts(path) if text.startswith("Words that were")]


def story(doc, **kinds):
    return doc.p(PROSE, *(part for text, kind in kinds.items() for part in (doc.run(text, **kind), " and ")))


ITALIC, BOLD, UNDERLINED = {"italic": True}, {"bold": True}, {"underline": True}


@pytest.mark.parametrize(
    ("kinds", "variant", "expected"),
    [
        ([UNDERLINED], PLAIN_LOOK, ["bold"]),
        ([ITALIC | BOLD], PLAIN_LOOK, ["bold"]),
        ([ITALIC, UNDERLINED], PLAIN_LOOK, ["bold", "underlined"]),
        ([ITALIC, BOLD], PLAIN_LOOK, ["underlined", "bold"]),
        ([ITALIC, BOLD, ITALIC | BOLD], PLAIN_LOOK, ["underlined", "bold", "bold underlined"]),
        ([ITALIC, BOLD, UNDERLINED], PLAIN_LOOK, ["double", "bold", "underlined"]),
        ([ITALIC, UNDERLINED], BOLD_LOOK, ["bold double", "bold underlined"]),
        (
            [ITALIC, UNDERLINED, ITALIC | UNDERLINED],
            BOLD_LOOK,
            ["bold double", "bold underlined", "bold boxed double"],
        ),
    ],
)
def test_kinds_that_differed_still_differ(doc, tmp_path, kinds, variant, expected):
    words = dict(zip(("newt", "toad", "heron"), kinds, strict=False))
    result, findings = adapted(doc.save(tmp_path, story(doc, **words)), variant)
    assert (markings(result, *words), findings, keys(result)) == (expected, [], [])


@pytest.mark.parametrize("variant", [BOLD_LOOK, "dark"])
def test_the_last_marking_is_a_box(doc, tmp_path, variant):
    path = doc.save(tmp_path, story(doc, newt=ITALIC, toad=BOLD, heron=UNDERLINED))
    result, findings = adapted(path, variant)
    box = "bold boxed" if open_document(result).can_box_text else "bold boxed underlined"
    assert markings(result, "heron", "toad", "newt") == ["bold underlined", "bold double", box]
    assert findings == []


def test_kinds_that_cannot_be_kept_apart_are_reported(doc, tmp_path):
    path = doc.save(tmp_path, story(doc, newt=ITALIC, toad=BOLD, heron=UNDERLINED, eel=BOLD | UNDERLINED))
    assert adapted(path, BOLD_LOOK)[1] == [
        "there are too many kinds of emphasis to keep apart, so two now look alike"
    ]


def test_the_key_stands_before_the_question_that_needs_it(doc, tmp_path):
    blocks = story(doc, newt=ITALIC), doc.p("Where do frogs lay?"), doc.p(QUESTION), doc.p(QUESTION)
    result, findings = adapted(doc.save(tmp_path, *blocks))
    assert paragraph_texts(result)[3:] == ["Words that were in italics are now bold.", QUESTION, QUESTION]
    assert findings == []


def test_a_question_in_a_table_gets_its_key_before_the_table(doc, tmp_path):
    table = doc.table([["Question", "Answer"], [QUESTION, ""]], [200, 200])
    document = open_document(adapted(doc.save(tmp_path, story(doc, newt=ITALIC), table))[0])
    assert document.tables[0].previous.text.startswith("Words that were")


def test_a_kind_that_is_named_keeps_its_look_if_it_can(doc, tmp_path):
    result, findings = adapted(
        doc.save(tmp_path, story(doc, newt=UNDERLINED), doc.p("Spell the underlined word."))
    )
    assert (markings(result, "newt"), keys(result), findings) == (["underlined"], [], [])


def test_where_the_learner_is_to_underline_no_word_looks_done(doc, tmp_path):
    path = doc.save(tmp_path, doc.p("Underline the verbs."), story(doc, newt=BOLD))
    assert "boxed" in markings(adapted(path, BOLD_LOOK)[0], "newt")[0]


def test_a_key_is_corrected_when_the_file_is_made_bold(doc, tmp_path):
    first, _ = adapted(doc.save(tmp_path, story(doc, newt=ITALIC, toad=UNDERLINED), doc.p(QUESTION)))
    larger, _ = adapted(first, "large-print+dyslexia-friendly")
    assert keys(larger) == ["Words that were in italics are now bold."]
    bold, _ = adapted(larger, BOLD_LOOK)
    for result in (bold, adapted(bold, "giant")[0], adapted(bold, PLAIN_LOOK)[0]):
        assert keys(result) == ["Words that were in italics are now underlined twice."]
        assert markings(result, "newt", "toad") == ["bold double", "bold underlined"]


@pytest.mark.parametrize(("variant", "plain"), [(PLAIN_LOOK, ""), (BOLD_LOOK, "bold")])
def test_an_italic_paragraph_becomes_plain(doc, tmp_path, variant, plain):
    passage = doc.p("1. ", doc.run("Read this twice.", italic=True))
    result, _ = adapted(doc.save(tmp_path, passage, story(doc, newt=ITALIC), doc.p(QUESTION)), variant)
    assert markings(result, "1. ", "Read this twice.") == [plain, plain]


def test_upright_words_in_an_italic_paragraph_stay_emphasised(doc, tmp_path):
    passage = doc.p(doc.run("The crew of the ", italic=True), "Otter", doc.run(" slept badly.", italic=True))
    result, _ = adapted(doc.save(tmp_path, doc.p(PROSE), passage))
    assert markings(result, "The crew of the ", "Otter") == ["", "bold"]


@pytest.mark.parametrize("others", [{}, {"newt": ITALIC}])
def test_an_italic_sentence_that_a_question_names_can_be_found(doc, tmp_path, others):
    sentence, question = "The pond froze.", "Copy the sentence in italics."
    blocks = (
        story(doc, **others),
        doc.p(doc.run(sentence, italic=True)),
        doc.p(doc.run(question, italic=True)),
    )
    result, _ = adapted(doc.save(tmp_path, *blocks))
    assert markings(result, sentence, question) == ["bold", ""]
    assert keys(result) == ["Words that were in italics are now bold."]


def test_the_key_is_in_the_sheets_language(doc, tmp_path):
    text = doc.p(
        "Der Frosch ist mit dem ", doc.run("Molch", italic=True), " im Teich. Erkläre das kursive Wort."
    )
    assert "Wörter, die kursiv waren, sind jetzt fett." in paragraph_texts(
        adapted(doc.save(tmp_path, text))[0]
    )


def test_in_a_language_without_words_a_person_is_asked(doc, tmp_path):
    text = doc.p("Sammakko ui ", doc.run("lammessa", italic=True), ". Selitä kursivoitu sana.")
    assert adapted(doc.save(tmp_path, text))[1] == [
        "emphasis looks different now, and no line in this language says so"
    ]


def test_an_underlined_digit_or_blank_keeps_its_line(doc, tmp_path):
    number = doc.p("4", doc.run("7", underline=True), "2 is ", doc.run("\t", underline=True))
    assert (
        markings(adapted(doc.save(tmp_path, doc.p(PROSE), number))[0], "7", "\xa0" * 15) == ["underlined"] * 2
    )


def test_check_allows_underlining_where_bold_is_taken(doc, tmp_path):
    path = doc.save(tmp_path, story(doc, newt=BOLD, toad=UNDERLINED))
    assert handoutkit.check([path]).findings == []


def test_italics_typed_after_adapting_follow_the_key_that_is_there(doc, tmp_path):
    first, _ = adapted(doc.save(tmp_path, story(doc, newt=ITALIC), doc.p(QUESTION)))
    document = open_document(first)
    run = document.paragraphs[1].runs[0]
    run.format = run.format._replace(italic=True)
    (edited := tmp_path / f"edited{doc.suffix}").write_bytes(document.save())
    result, _ = adapted(edited)
    assert (keys(result), markings(result, PROSE)) == (["Words that were in italics are now bold."], ["bold"])


def test_a_key_between_two_items_of_a_list_leaves_both_in_it(doc, tmp_path):
    items = doc.p("Where do frogs lay?", bullet=True), doc.p(QUESTION, bullet=True)
    result, _ = adapted(doc.save(tmp_path, story(doc, newt=ITALIC), *items))
    assert [bool(p.marker) for p in open_document(result).sections[0].paragraphs[2:]] == [True, False, True]


@pytest.mark.libreoffice
def test_a_box_can_be_seen_on_dark_paper(tmp_path):
    doc = Docx()
    first, _ = adapted(doc.save(tmp_path, story(doc, newt=ITALIC, toad=BOLD, heron=UNDERLINED)), BOLD_LOOK)
    convert([adapted(first, "dark")[0]], "pdf", tmp_path)
    with pdfplumber.open(next(tmp_path.rglob("*.pdf"))) as pdf:
        sides = [line for line in pdf.pages[0].lines if line["height"] > line["width"]]
    assert sides
    assert all(line["stroking_color"][0] > 0.9 for line in sides)
