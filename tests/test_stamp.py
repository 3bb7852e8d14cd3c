"""How handoutkit knows its own files again."""

import shutil
import zipfile
from pathlib import Path

import pytest

import handoutkit
from handoutkit.office.opening import open_document
from support.builders import PROSE, Docx
from support.files import ROOT, alt_texts, custom_properties, documents_in, rewrite
from support.pages import convert, paragraph_texts
from support.schemas import schema_errors

RELEASED = ROOT / "tests/released/1"  # as the first release exported them, with no stamp
KEY = "teacher/balanced-binary-standard-teacher"
both_formats = pytest.mark.parametrize("suffix", ["docx", "odt"])


def stamp_of(path):
    properties = custom_properties(path)
    return tuple(properties.get(f"handoutkit-{name}") for name in ("kind", "audience", "look", "version"))


def adapted(path, folder, variant="large-print"):
    report = handoutkit.adapt([path], folder / "out", variants=[variant])
    assert not report.errors
    return report.written[0]


def who_gets(path, folder):
    (folder / "class.csv").write_text("name\nA\n")
    handoutkit.pack(folder / "class.csv", [path], folder / "pack.zip", force=True)
    with zipfile.ZipFile(folder / "pack.zip") as archive:
        return [name.partition("/")[0] for name in archive.namelist() if "/" in name]


def retitled(source, folder, old, new):
    path = Path(shutil.copy(source, folder))
    rewrite(path, "meta.xml" if path.suffix == ".odt" else "docProps/core.xml", old, new)
    return path


def test_every_exported_document_says_what_it_is(exported):
    documents = documents_in(exported)
    assert len(documents) == 33
    for path in documents:
        if path.parent == exported:
            assert stamp_of(path) == ("note", "teacher", "standard", "1")
        elif path.parent.name == "teacher":
            kind, audience, look, _ = stamp_of(path)
            assert (kind, audience) == ("export", "teacher") and path.stem.endswith(f"-{look}-teacher")
        else:
            assert stamp_of(path) == ("export", "players", path.parent.name, "1")


def test_an_adapted_worksheet_has_one_stamp_with_its_latest_look(doc, tmp_path):
    path = doc.save(tmp_path, doc.p(PROSE))
    again = adapted(adapted(path, tmp_path), tmp_path, "giant")
    assert stamp_of(again) == ("adapted", "unknown", "giant", "1")
    assert len(custom_properties(again)) == 4
    assert set(schema_errors(again)) <= set(schema_errors(path))


@both_formats
def test_a_files_own_properties_stay(exported, tmp_path, suffix):
    path = Path(shutil.copy(exported / f"{KEY}.{suffix}", tmp_path))
    rewrite(path, "meta.xml" if suffix == "odt" else "docProps/custom.xml", "handoutkit-version", "Topic")
    result = adapted(path, tmp_path)
    assert custom_properties(result)["Topic"] == "1"
    assert stamp_of(result) == ("export", "teacher", "large-print", "1")
    assert schema_errors(result) == []


def test_damaged_properties_do_not_stop_a_file_from_being_adapted(exported, tmp_path):
    path = Path(shutil.copy(exported / f"{KEY}.docx", tmp_path))
    rewrite(path, "docProps/custom.xml", "</Properties>", "")
    assert stamp_of(adapted(path, tmp_path)) == ("export", "teacher", "large-print", "1")


def test_a_link_to_properties_that_are_missing_is_mended(tmp_path):
    path = Docx().save(tmp_path)
    kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/custom-properties"
    link = f'<Relationship Id="gone" Type="{kind}" Target="docProps/custom.xml"/>'
    rewrite(path, "_rels/.rels", "(?=</Relationships>)", link)
    result = adapted(path, tmp_path)
    assert stamp_of(result) == ("adapted", "unknown", "large-print", "1")
    with zipfile.ZipFile(result) as package:
        assert package.read("_rels/.rels").count(kind.encode()) == 1


@both_formats
def test_no_change_of_title_gives_a_key_to_learners(exported, tmp_path, suffix):
    key = retitled(exported / f"{KEY}.{suffix}", tmp_path, r" \(teacher\)", "")
    assert who_gets(key, tmp_path) == who_gets(adapted(key, tmp_path), tmp_path) == ["teacher"]
    game = exported / f"players/standard/gift-a-piece-standard.{suffix}"
    assert who_gets(retitled(game, tmp_path, "-a-piece", " (teacher)"), tmp_path) == ["teacher"]
    assert who_gets(game, tmp_path) == ["learners"]


def test_a_cover_note_is_not_given_to_learners(exported, tmp_path):
    for folder in (exported, RELEASED):
        assert who_gets(folder / "read-me-first.docx", tmp_path) == ["teacher"]


def test_a_pack_says_so_when_only_the_stamp_keeps_a_file_from_learners(exported, tmp_path):
    key = exported / f"{KEY}.docx"
    reused = retitled(key, tmp_path, r" \(teacher\)", "")
    (tmp_path / "class.csv").write_text("name\nA\n")
    (warning,) = handoutkit.pack(tmp_path / "class.csv", [key, reused], tmp_path / "pack.zip").warnings
    assert warning.file == str(reused) and "only the teacher gets it" in warning.message


@both_formats
def test_only_an_export_has_symbols(exported, tmp_path, suffix):
    path = Path(shutil.copy(exported / f"players/standard/gift-a-piece-standard.{suffix}", tmp_path))
    rewrite(path, "meta.xml" if suffix == "odt" else "docProps/custom.xml", ">export<", ">adapted<")
    assert alt_texts(adapted(path, tmp_path, "shape-markers")) == alt_texts(path)


@pytest.mark.libreoffice
@both_formats
def test_the_stamp_survives_a_save_in_libreoffice_in_either_format(exported, doc, tmp_path, suffix):
    worksheet = adapted(doc.save(tmp_path, doc.p(PROSE)), tmp_path)
    files = [worksheet, exported / f"{KEY}{doc.suffix}", exported / "read-me-first.docx"]
    saved = convert(files, suffix, tmp_path)
    assert [open_document(path).stamp for path in saved] == [
        ("adapted", "unknown", "large-print"),
        ("export", "teacher", "standard"),
        ("note", "teacher", "standard"),
    ]


@both_formats
def test_a_key_from_the_first_release_is_still_the_teachers(tmp_path, suffix):
    key = RELEASED / f"balanced-binary-standard-teacher.{suffix}"
    assert custom_properties(key) == {}
    assert who_gets(key, tmp_path) == ["teacher"]
    assert stamp_of(adapted(key, tmp_path)) == ("export", "teacher", "large-print", "1")


@both_formats
def test_a_game_from_the_first_release_still_gets_shapes_and_pieces_that_fit(tmp_path, suffix):
    game = RELEASED / f"gift-a-piece-standard.{suffix}"
    assert custom_properties(game) == {}
    assert (who_gets(game, tmp_path), handoutkit.check([game]).findings) == (["learners"], [])
    result = adapted(game, tmp_path, "giant+shape-markers")
    assert "circle, square, square, square (0111)" in alt_texts(result)
    assert any(text.startswith("Part 2 of ") for text in paragraph_texts(result))
    assert stamp_of(result) == ("export", "players", "shape-markers+giant", "1")
