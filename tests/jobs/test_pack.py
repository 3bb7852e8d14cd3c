import zipfile
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

import handoutkit
from handoutkit.office.opening import open_document
from support.builders import PROSE, Odt
from support.files import documents_in, everything_in
from support.pages import paragraph_texts
from support.schemas import schema_errors

CLASS = """name,variant,size,paper,format
Quentin,large-print,22,,
Xiomara,high-contrast+shape-markers,,a3,odt
Yevgenia,,,,
Zebedee,large-print,22,,
"""


@pytest.fixture
def pack(run, tmp_path):
    """Make a pack, and unpack it."""

    def make(*arguments, class_list=CLASS, code=0):
        Path("class.csv").write_text(class_list, encoding="utf-8")
        outcome = run("pack", "class.csv", *arguments, "-o", "pack.zip")
        assert outcome.code == code, outcome.text
        with zipfile.ZipFile("pack.zip") as archive:
            archive.extractall("pack")
            return archive.namelist()

    return make


@pytest.fixture
def worksheet(tmp_path):
    doc = Odt()
    return doc.save(tmp_path, doc.p(PROSE), doc.p("Name: ________"), doc.p("DO NOT TURN OVER"))


def test_each_learner_gets_their_own_form_and_only_the_teacher_the_answers(pack, worksheet):
    assert sorted(pack("balanced-binary", worksheet)) == [
        "learners/Quentin/balanced-binary-large-print-22pt.docx",
        "learners/Quentin/sheet-large-print-22pt.odt",
        "learners/Xiomara/balanced-binary-high-contrast+shape-markers.odt",
        "learners/Xiomara/sheet-high-contrast+shape-markers.odt",
        "learners/Yevgenia/balanced-binary-standard.docx",
        "learners/Yevgenia/sheet-standard.odt",
        "learners/Zebedee/balanced-binary-large-print-22pt.docx",
        "learners/Zebedee/sheet-large-print-22pt.odt",
        "read-me-first.docx",
        "teacher/balanced-binary-standard-teacher.docx",
    ]
    for name, variant, width in (
        ("Quentin", handoutkit.look("large-print", size=22), 595),
        ("Xiomara", "high-contrast+shape-markers", 842),
    ):
        assert handoutkit.check([f"pack/learners/{name}"], variant=variant).ok
        for path in documents_in(f"pack/learners/{name}"):
            assert open_document(path).pages[0].format.width == pytest.approx(width, abs=1)
            assert name not in everything_in(path) and "Answer key" not in everything_in(path)


def test_the_cover_note_alone_says_what_to_print(pack, worksheet):
    pack("gift-a-piece", worksheet, "--format", "docx", "--format", "png")
    texts = paragraph_texts("pack/read-me-first.docx")
    order = texts.index("Set 1: 22 pt Arial, black on white")
    assert texts[order + 1 : order + 5] == [
        "Print 2 copies of each file on white A4 paper, at 100%. They are in the folder learners/Quentin:",
        "gift-a-piece-large-print-22pt.docx",
        "sheet-large-print-22pt.odt",
        "The folder's other files are the same pages in other formats. Do not print them too.",
    ]
    assert any("1 copy of each file on yellow A3 paper" in text for text in texts)
    assert texts[texts.index("Zebedee") + 1] == "Set 1"
    assert texts[texts.index("sheet.odt") + 1 :][:3] == [
        'Several words in a row are typed in capitals. Where: "DO NOT TURN OVER" under "Ponds". '
        "Type them in small letters.",
        "For screen readers, not for paper",
        "Look at typed lists and spacing in 1 file. Checking a file with handoutkit shows where.",
    ]
    assert handoutkit.check(["pack/read-me-first.docx"]).ok
    assert schema_errors("pack/read-me-first.docx") == []


def test_with_no_names_none_is_anywhere(pack, worksheet):
    names = pack("gift-a-piece", worksheet, "--no-names")
    assert "learners/Row 5/sheet-large-print-22pt.odt" in names
    everything = " ".join([*names, *map(everything_in, documents_in("pack"))])
    assert not any(line.split(",")[0] in everything for line in CLASS.splitlines()[1:])


def test_any_name_is_only_text_and_gets_a_folder_of_its_own(pack):
    learners = ["../x", "CON", "=A1", "Sam", "sam", "Sam", "a/b:c?", "...", "{01} **b**", "é" * 300]
    names = pack("gift-a-piece", class_list="\n".join(["name", *learners]))
    folders = [name.split("/")[1] for name in names if name.startswith("learners/")]
    assert folders == [
        "_x",
        "_CON",
        "=A1",
        "Sam",
        "sam (2)",
        "Sam (3)",
        "a_b_c_",
        "_",
        "{01} __b__",
        "é" * 50,
    ]
    text = " ".join(paragraph_texts("pack/read-me-first.docx"))
    assert all(learner in text for learner in learners)


def test_a_teachers_page_gets_no_warning_at_a_learners_size(run):
    Path("game.md").write_text(
        "# Player page: Go\n\nHop.\n\n# Teacher page: Notes\n\nAntidisestablishmentarianism"
    )
    Path("class.csv").write_text("name,size\nA,72\n")
    outcome = run("pack", "class.csv", "game.md", "-o", "pack.zip")
    assert (outcome.code, outcome.err) == (0, "")
    assert "wider than the page" in run("export", "game.md", "--size", 72).err


def test_an_exported_teachers_file_never_reaches_a_learner(pack, exported):
    names = pack("gift-a-piece", exported / "teacher/balanced-binary-standard-teacher.docx")
    assert [name.split("/")[0] for name in names if "balanced" in name] == ["teacher"]


def test_a_bad_worksheet_is_named_in_the_note_and_the_rest_are_packed(pack):
    Path("broken.docx").write_bytes(b"")
    assert len(pack("gift-a-piece", "broken.docx", code=1)) == 6
    assert "Missing from this pack: this file is empty." in paragraph_texts("pack/read-me-first.docx")


def test_a_pack_is_the_same_each_time_and_a_changed_one_is_kept(pack):
    pack("gift-a-piece")
    first = Path("pack.zip").read_bytes()
    pack("balanced-binary")
    pack("gift-a-piece")
    assert Path("pack.zip").read_bytes() == first
    with zipfile.ZipFile("pack.zip", "a") as archive:
        archive.writestr("mine.txt", "a helper's note")
    assert "mine.txt" in pack("gift-a-piece", code=1)
    assert "mine.txt" not in pack("gift-a-piece", "--force")


def test_an_unknown_need_writes_nothing(run):
    Path("class.csv").write_text("name,variant\nA,braille\n")
    outcome = run("pack", "class.csv", "-o", "pack.zip")
    assert (outcome.code, [path.name for path in Path().iterdir()]) == (2, ["class.csv"])
    assert "class.csv:2: in row 2" in outcome.err


def test_a_large_pack_gets_a_note_about_e_mail(run):
    Path("class.csv").write_text("name\n" + "A\n" * 1300)
    assert "too large for e-mail" in run("pack", "class.csv", "-o", "pack.zip").err


def sentences_with(words):
    return [text for text in paragraph_texts("pack/read-me-first.docx") if words in text]


def painted(path, colour):
    """The builders' grey picture, with a stripe."""
    picture, data = Image.linear_gradient("L").convert("RGB"), BytesIO()
    picture.paste(colour, (0, 100, 256, 110))
    picture.save(data, "PNG")
    with zipfile.ZipFile(path) as package:
        parts = {name: package.read(name) for name in package.namelist()}
    with zipfile.ZipFile(path, "w") as package:
        for name, old in parts.items():
            package.writestr(name, data.getvalue() if name.endswith(".png") else old)
    return path


def test_the_cover_note_says_which_files_need_a_colour_printer(pack, doc, tmp_path):
    nouns = "Copy the blue words: the ", doc.run("newt", colour="0000CC"), " swims."
    cells = [["Name", "Paint"], ["Sky", ""]]
    header = {(0, 0): "CCE5FF", (1, 0): "CCE5FF"}
    sheets = [
        doc.save(tmp_path, doc.p(*nouns), name="words"),
        doc.save(tmp_path, doc.table(cells, [99, 99], fills={(1, 1): "FF0000"}), name="swatch"),
        painted(doc.save(tmp_path, doc.p(doc.picture()), name="picture"), "red"),
        painted(doc.save(tmp_path, doc.p(doc.picture()), name="grey"), "black"),
        doc.save(tmp_path, doc.table([["Name", ""], ["Sky", ""]], [99, 99], fills=header), name="shaded"),
        doc.save(tmp_path, doc.p(doc.run("Part two", colour="0000CC"), level=2), doc.p(PROSE), name="title"),
    ]
    pack(*sheets, class_list="name\nA\n")
    names = ", ".join(f"{name}-standard{doc.suffix}" for name in ("words", "swatch", "picture"))
    assert sentences_with("colour printer") == [f"Use a colour printer for {names}."]


def test_an_activitys_pictures_and_a_learners_own_ink_may_need_colour_too(pack):
    Image.new("RGB", (80, 80), "green").save("leaf.png")
    Path("leaves.md").write_text("# Player page: Leaves\n\n![A leaf](leaf.png)")
    rows = "name,colours,shapes\nA,black-on-yellow,yes\nB,navy-on-cream,\n"
    pack("leaves.md", "gift-a-piece", class_list=rows)
    assert sentences_with("colour printer") == [
        "Use a colour printer for leaves-standard-shapes-black-on-yellow.docx.",
        "The type is in colour, so all of this set needs a colour printer.",
    ]


def test_partners_with_different_sizes_of_a_game_play_on_the_larger_set(pack, worksheet, exported):
    edited = exported / "players/standard/gift-a-piece-standard.odt"
    pack("balanced-binary", edited, worksheet, class_list="name,size\nA,\nB,28\nC,18\n")
    assert sentences_with("Partners") == [
        "Learners have different sizes of balanced-binary, gift-a-piece-standard. Partners play on the "
        "larger set, with its own board and pieces. From the largest down: Set 2, Set 3, Set 1."
    ]
    pack("gift-a-piece", class_list="name,bold\nA,\nB,yes\n")
    assert sentences_with("Partners") == []
    pack(worksheet, class_list="name,size\nA,\nB,28\n")
    assert sentences_with("Partners") == []
