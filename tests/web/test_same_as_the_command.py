"""The page makes the very files that the command line does, of whatever that takes."""

import json
import re
import zipfile
from pathlib import Path

import pytest

from handoutkit.advice import Advice, Control, OutsideStep, worded
from handoutkit.web.wording import NAMES
from support.builders import PROSE, Odt
from support.files import SAMPLES, contents, everything_in, sheets
from support.imports import SENTENCE, pdf, rich_text, scan, slides
from support.serving import Server, words_in

CLASS = {"row": [2, 3], "name-2": "Learner A", "size-2": "24", "name-3": "Learner B"}


def unpacked(path):
    if path.suffix != ".zip":
        return {path.name: path.read_bytes()}
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def made_by(run, *arguments):
    run(*arguments, "-o", "out")
    return {name: data for name, data in contents("out").items() if not name.startswith(".")}


def odt():
    doc = Odt()
    return doc.save(Path(), doc.p(PROSE))


@pytest.mark.parametrize(
    "source",
    [
        lambda: sheets("Fractions [2] é")[0],
        odt,
        lambda: pdf("pond.pdf"),
        lambda: slides("pond.pptx"),
        pytest.param(lambda: scan("pond.png"), marks=pytest.mark.scans),
    ],
    ids=["docx", "odt", "pdf", "pptx", "photo"],
)
def test_each_kind_of_input_gives_the_commands_bytes(server, run, tmp_path, source):
    path = source()
    result = server.make("adapt", {"file": server.upload(path), "look": "large-print"})
    assert unpacked(server.download(result, tmp_path)) == made_by(run, "adapt", path)


@pytest.mark.parametrize(
    ("fields", "flags"),
    [
        (
            {
                "look": "dark",
                "with": "giant",
                "size": "40 pt",
                "bold": "yes",
                "font": "Verdana",
                "paper": "a3",
            },
            "--variant dark+giant --size 40 --bold --font Verdana --paper a3",
        ),
        (
            {"look": "standard", "colours": "Navy on cream", "format": ["html", "epub"], "language": "de"},
            "--variant standard --colours navy-on-cream --format html,epub --language de",
        ),
        pytest.param(
            {"look": "large-print", "format": "brf", "braille": "uncontracted", "braille_page": "32x27"},
            "--format brf --braille uncontracted --braille-page 32x27",
            marks=pytest.mark.liblouis,
        ),
    ],
    ids=["look", "screen", "braille"],
)
def test_each_choice_gives_the_bytes_of_its_flag(server, run, tmp_path, fields, flags):
    (path,) = sheets("pond")
    result = server.make("adapt", {"file": server.upload(path)} | fields)
    assert unpacked(server.download(result, tmp_path)) == made_by(run, "adapt", path, *flags.split())


@pytest.mark.libreoffice
def test_old_files_pdfs_and_slides_are_shown_beside_their_copies(printing_server, run):
    files = [rich_text("old.rtf"), pdf("pond.pdf"), slides("lesson.pptx")]
    fields = {"file": [*map(printing_server.upload, files)], "look": "large-print", "format": "pdf"}
    result = printing_server.make("adapt", fields)
    assert [*map(words_in, result.iter("h5"))] == ["Original, 1 page", "Copy, 1 page"] * 3
    pictures = {printing_server.ask(picture.get("src")).data for picture in result.iter("img")}
    assert len(pictures) == 6
    assert all(data.startswith(b"\x89PNG") for data in pictures)


def test_games_and_puzzles_give_the_commands_bytes(server, run, tmp_path):
    formats, looks = ["docx", "odt", "png"], ["giant", "shape-markers"]
    fields = {"game": ["gift-a-piece", "puzzles"], "grid": 4, "count": 2, "level": "easy", "seed": 7}
    made = unpacked(
        server.download(server.make("games", fields | {"look": looks, "format": formats}), tmp_path)
    )
    run("puzzles", "-o", "puzzles.md", "--grid", 4, "--count", 2, "--seed", 7)
    assert made.pop("puzzles.md") == Path("puzzles.md").read_bytes()
    assert made == made_by(run, "export", "gift-a-piece", "puzzles.md", *(f"--variant={n}" for n in looks))


def test_a_typed_class_gives_the_commands_pack(server, run, tmp_path):
    (path,) = sheets("pond")
    Path("class.csv").write_text("name,size\nLearner A,24\nLearner B,")
    run("pack", "class.csv", "gift-a-piece", path, "-o", "theirs.zip")
    result = server.make("class", CLASS | {"file": server.upload(path), "game": "gift-a-piece"})
    assert unpacked(server.download(result, tmp_path)) == unpacked(Path("theirs.zip"))


def test_a_key_is_held_back_from_learners_unless_it_is_ticked(server, run, tmp_path):
    fields = CLASS | {"file": [*map(server.upload, sheets("sums", "sums answers"))]}
    result = server.make("class", fields)
    assert [name for name in unpacked(server.download(result, tmp_path)) if "answers" in name] == [
        "teacher/sums answers-standard.docx"
    ]
    assert 'tick it under "More choices"' in words_in(result)
    result = server.make("class", fields | {"shared": "sums answers.docx"})
    assert "learners/Learner B/sums answers-standard.docx" in unpacked(server.download(result, tmp_path))


def test_a_folder_is_taken_as_the_command_takes_it(server, run, tmp_path):
    files = [server.upload(path, path.as_posix()) for path in sheets("week/a", "week/maths/a", "week/~$a")]
    result = server.make("adapt", {"file": files, "look": "large-print"})
    assert unpacked(server.download(result, tmp_path)) == made_by(run, "adapt", "week")


def test_a_second_folder_of_one_name_stands_beside_the_first_and_that_is_said(server, run):
    form = {}
    for text in ("Old.", "Old.", "New."):
        arrival = server.upload(*sheets("week/a", text=text), "week/a.docx")
        page = server.act("adapt", [*form, ("arrival", arrival)], "add")
        form = page.form_values()
    assert [value.partition("/")[2] for name, value in form if name == "file"] == [
        "week/a.docx",
        "week (2)/a.docx",
    ]
    assert "week was here already, so the new one is week (2)" in words_in(page)


def test_a_saved_sheet_opens_again_and_goes_into_a_pack_with_its_picture(server, tmp_path):
    text = "---\ntitle: Fish & chips\n---\n\n# Player page: Look\n\n![A fish](pictures/fish.png)\n"
    form = server.act("write", {"text": text, "arrival": server.upload(SAMPLES / "pictures/fish.png")}, "add")
    link = server.act("write", form.form_values(), "save").get_element_by_id("saved").get("href")
    (saved := tmp_path / "fish-source.zip").write_bytes(server.ask(link).data)
    assert set(unpacked(saved)) == {"fish-&-chips.md", "pictures/fish.png"}
    opened = server.act("write", {"arrival": server.upload(saved)}, "open")
    assert (opened.fields["text"].lstrip(), opened.fields["file"]) == (text, form.fields["file"])
    made = server.download(server.make("write", [*form.form_values(), ("look", "giant")]), tmp_path)
    assert server.act("write", {"arrival": server.upload(made)}, "open").form_values() == opened.form_values()
    added = server.act("class", CLASS | {"arrival": server.upload(saved)}, "add")
    pack = unpacked(server.download(server.make("class", added.form_values()), tmp_path))
    assert [name for name in pack if "Learner B" in name] == ["learners/Learner B/fish-&-chips-standard.docx"]


def test_a_sheets_own_picture_is_not_taken_for_a_scan(server, tmp_path):
    (sheet := tmp_path / "fish.md").write_text("# Player page: Look\n\n![A fish](fish.png)")
    result = server.make(
        "class", CLASS | {"file": [*map(server.upload, (sheet, SAMPLES / "pictures/fish.png"))]}
    )
    assert words_in(result.find("h2")) == "Ready"
    assert sum("Learner B" in name for name in unpacked(server.download(result, tmp_path))) == 1


def test_a_picture_is_put_on_a_players_page_and_never_into_a_block(server):
    fields = {
        "file": server.upload(SAMPLES / "pictures/fish.png", "a fish.png"),
        "about-a fish.png": "A [fish]",
    }
    text = "---\ntitle: Pond\n---\n\n# Player page: Look\n\n```gaps\nA [[fish]]\n\nswims.\n```\n\n"
    text += "The end.\n\n# Teacher page: Key\n\nFish."
    for cursor, line in ((0, 7), (8, 13), (17, 15)):
        placed = server.act("write", fields | {"text": text, "cursor": cursor}, "place", "a fish.png")
        assert placed.fields["text"].lstrip().split("\n")[line - 1] == r"![A \[fish\]](<a fish.png>)"
        assert (
            words_in(server.make("write", [*placed.form_values(), ("look", "standard")]).find("h2"))
            == "Ready"
        )


def test_a_learner_gets_their_rows_look_and_their_name_enters_no_file(server, run, tmp_path):
    server.act("class", CLASS | {"paper-2": "A3 cream"}, "edit")
    fields = {"file": server.upload(pdf("pond.pdf")), "look": "learner", "learner": "Learner A"}
    copy = server.download(result := server.make("adapt", fields), tmp_path)
    assert unpacked(copy) == made_by(
        run, "adapt", "pond.pdf", "--variant=standard", "--size=24", "--paper=a3"
    )
    assert SENTENCE in everything_in(copy)
    assert "Learner" not in everything_in(copy)
    assert "For Learner A: 24 pt Arial, black. On cream A3 paper." in words_in(result)
    server.act("class", {"row": 2, "name-2": "Learner Ab"}, "edit")
    assert "the row for Learner A is no longer there" in words_in(server.make("adapt", fields))


def test_the_usual_paper_is_chosen_at_the_start(tmp_path):
    with Server(tmp_path, HANDOUTKIT_PAPER="Letter") as server:
        assert server.ask("games").html.get_element_by_id("paper").value == "letter"


def test_findings_are_the_commands(server, run):
    path = pdf("pond.pdf", ["Name the parts.", SENTENCE], ["Page two."])
    findings = json.loads(run("adapt", path, *sheets("plain"), "--json").out)
    result = server.make(
        "adapt", {"file": [*map(server.upload, (path, "plain.docx"))], "look": "large-print"}
    )
    assert findings
    assert all(finding["message"][1:] in words_in(result) for finding in findings)


def test_no_message_has_a_flag_a_setting_or_a_path(server, run):
    Path("game.md").write_text("# Player page: Play")
    said = words_in(server.make("adapt", {"file": server.upload("game.md"), "look": "standard"}))
    assert 'Use "Write a sheet" for it' in said
    said += " ".join(worded(Advice(each), NAMES) for each in (*Control, *OutsideStep))
    assert not re.search(r"--|HANDOUTKIT_|pip |sudo |\.\./|handoutkit-web", said)
    assert set(NAMES) == {*Control, *OutsideStep}


def test_a_kind_that_nothing_reads_is_named(server, tmp_path):
    (song := tmp_path / "song.mp3").write_bytes(b"ID3 and so on")
    assert ".mp3 files cannot be read" in words_in(
        server.make("adapt", {"file": server.upload(song), "look": "giant"})
    )
