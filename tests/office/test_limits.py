import os
import zipfile

import pytest

import handoutkit
from handoutkit.office.limits import Workload
from support.builders import PROSE, Docx, Odt
from support.embedded import adapted_soundly, complaints
from support.files import everything_in, with_parts

both_formats = pytest.mark.parametrize("builder", [Docx, Odt])

TOO_MUCH = {
    "paragraphs": lambda doc: doc.p("Newt") * 250_000,
    "tables": lambda doc: doc.table([[""] * 4] * 4, [50] * 4) * 4000,
    "pictures and shapes": lambda doc: doc.p(doc.picture() * 60_000),
    "text": lambda doc: doc.p(PROSE * 200_000),
}


def work_in(markup):
    (load := Workload()).add(markup if isinstance(markup, bytes) else markup.encode())
    return load.total


@both_formats
@pytest.mark.parametrize("content", TOO_MUCH)
def test_too_much_of_anything_is_refused_with_the_limit_and_the_cause(tmp_path, builder, content):
    doc = builder()
    report = handoutkit.adapt([doc.save(tmp_path, TOO_MUCH[content](doc))], tmp_path / "out")
    (error,) = report.errors
    assert "limit of 75,000" in error.message and f"most of it is {content}" in error.message
    assert "split it" in error.advice and not report.written


def test_checking_has_a_higher_limit(tmp_path):
    doc = Odt()
    (error,) = handoutkit.check([doc.save(tmp_path, TOO_MUCH["paragraphs"](doc))]).errors
    assert "limit of 170,000" in error.message


def test_markup_that_would_fill_the_memory_is_refused(tmp_path):
    (error,) = handoutkit.adapt([Docx().save(tmp_path, '<x a=""/>' * 1_700_000)], tmp_path / "out").errors
    assert "limit of 5,000,000" in error.message


def test_a_part_that_is_never_read_does_not_count(tmp_path):
    path = Docx().save(tmp_path)
    with zipfile.ZipFile(path, "a") as package:
        package.writestr("customXml/item1.xml", "<data>" + "<p>Newt</p>" * 300_000 + "</data>")
    assert handoutkit.adapt([path], tmp_path / "out").written


def test_a_picture_that_is_stored_as_text_does_not_count():
    assert work_in(f"<office:binary-data>{'A' * 3_000_000}</office:binary-data>") == 0


def test_the_prefix_of_a_tag_makes_no_difference():
    assert (
        work_in("<ns0:tc><ns0:p/></ns0:tc>") == work_in("<w:tc><w:p/></w:tc>") == work_in("<tc><p/></tc>") > 0
    )


@both_formats
def test_a_very_long_file_is_enlarged_without_the_slow_steps_and_says_so(tmp_path, builder, monkeypatch):
    doc = builder()
    doc.size = 10
    path = doc.save(tmp_path, *[doc.p("A newt is 9 cm long.", doc.run("Answer", colour="FFFFFF"))] * 40)
    usual = handoutkit.adapt([path], tmp_path / "usual")
    assert "9\xa0cm" in everything_in(usual.written[0]) and "too long" not in str(complaints(usual))

    monkeypatch.setattr("handoutkit.adapting.draft.MOST_TO_REFINE", 30)
    once, report = adapted_soundly(path)
    assert "9\xa0cm" not in everything_in(once)
    (told,) = (finding for finding in report.findings if "too long" in finding.message)
    assert told.level == "review" and "split" in told.advice
    assert report.ok
    assert [f for f in report.findings if f.rule == "hidden-content"] == [
        f for f in usual.findings if f.rule == "hidden-content"
    ]


def test_hundreds_of_sections_without_footers_are_not_numbered_in_silence(tmp_path):
    doc = Docx()
    doc.size = 10
    section = f"<w:p><w:pPr><w:sectPr/></w:pPr>{doc.run('Newt')}</w:p>"
    report = handoutkit.adapt([doc.save(tmp_path, section * 501)], tmp_path / "out")
    assert any("page numbers" in message for message in complaints(report))


def test_the_media_of_a_large_file_come_through_whole(tmp_path):
    path = Docx().save(tmp_path)
    with zipfile.ZipFile(path, "a") as package:
        package.writestr("film", film := os.urandom(2**20) * 51)
    with_parts(path, [("bitmap", 1)])
    (once,) = handoutkit.adapt([path], tmp_path / "once").written
    with zipfile.ZipFile(once) as package:
        assert package.read("film") == film and package.read("bitmap") == bytes(2**20)
        assert package.getinfo("bitmap").date_time[0] == 1980
    (twice,) = handoutkit.adapt([once], tmp_path / "twice").written
    assert twice.read_bytes() == once.read_bytes()
