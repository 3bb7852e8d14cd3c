from pathlib import Path

import pytest

from handoutkit import HandoutError
from handoutkit.textfile import decode

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
WESTERN = [
    "name\nSam\n",
    "name\nChloé",  # its last byte could start a UTF-8 character
    "name;size\nJürgen Weiß;24\nFrançois – “Fran” €\n",
    "BMX club\nname\nZoë\n",  # it starts as a bitmap does
    "name\n" + "Sam\n" * 100_000 + "Zoë\n",  # the first accent comes late
]


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
@pytest.mark.parametrize("text", WESTERN, ids=range(len(WESTERN)))
def test_western_text_reads_the_same_in_each_encoding(text, encoding):
    assert decode(text.encode(encoding), Path("class.csv")).text == text


def test_the_mark_that_dos_puts_at_the_end_is_dropped():
    assert decode(b"name\r\nZo\xeb\r\n\x1a", Path("class.csv")).text == "name\nZoë\n"


@pytest.mark.parametrize("encoding", UNICODE)
def test_other_scripts_read_the_same_in_each_form_of_unicode(encoding):
    text = "name,size\nАня,24\nليلى,18\n美咲,20\n"
    assert decode(text.encode(encoding), Path("class.csv")).text == text


@pytest.mark.parametrize(
    "data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"name\n\x81\x8d\n", b"a,b\n" * 99 + b"\0x"]
)
def test_what_is_not_text_is_refused_by_name(data):
    with pytest.raises(
        HandoutError, match=r"class\.csv: this is not text in Unicode or Windows-1252; .*UTF-8"
    ):
        decode(data, Path("class.csv"))


CODE_PAGES = {
    "windows-1250": "name\nZbyněk Šťastný\nŁucja\n",
    "CP1251": "name\nЮля\n",
    "mac-roman": "name\nRené\n",
    "Shift-JIS": "name\n健太\n",
    "gbk": "name\n李娜\n",
    "windows-1253": "name\nΕλένη\n",
    "windows-1256": "name\nليلى\n",
}


@pytest.mark.parametrize(("encoding", "text"), CODE_PAGES.items())
def test_a_named_code_page_gives_the_text_as_typed(encoding, text):
    assert decode(text.encode(encoding), Path("class.csv"), encoding) == (text, ())


@pytest.mark.parametrize("form", UNICODE)
def test_unicode_is_read_as_unicode_whatever_code_page_is_named(form):
    text = "name,size\nŁucja,24\nZoë,18\n"
    assert decode(text.encode(form), Path("class.csv"), "windows-1251") == (text, ())


def test_only_a_file_that_is_not_unicode_is_said_to_be_read_as_western():
    (warning,) = decode("name\nZoë\n".encode("cp1252"), Path("class.csv")).warnings
    assert "class.csv: this is not Unicode, so it was read as Windows-1252" in str(warning)
    assert "UTF-8" in warning.advice
    for data in (b"name\nSam\n", "name\nZoë\n".encode(), "name\nZoë\n".encode("utf-16")):
        assert not decode(data, Path("class.csv")).warnings


@pytest.mark.parametrize("name", ["klingon", "rot13"])
def test_an_unknown_code_page_is_refused_by_name(name):
    with pytest.raises(HandoutError, match=f'"{name}" is not a known code page'):
        decode(b"name\n", Path("class.csv"), name)


@pytest.mark.parametrize(
    ("name", "saved_as", "text"),
    [
        ("shift-jis", "cp932", "髙橋,山﨑,①,Ⅲ,㈱,～,a\\b~"),
        ("SJIS", "cp932", "德永,濵田"),
        ("euc-kr", "cp949", "김똠"),
        ("gb2312", "gbk", "朱镕"),
        ("latin1", "cp1252", "Šárka O’Neill"),
        ("iso-8859-9", "cp1254", "Ayşe – Işık"),
        ("tis-620", "cp874", "สมชาย…"),
    ],
)
def test_a_standards_name_reads_what_windows_saves_under_it(name, saved_as, text):
    assert decode(f"name\n{text}\n".encode(saved_as), Path("class.csv"), name).text == f"name\n{text}\n"
