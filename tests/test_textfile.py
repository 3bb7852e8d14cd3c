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
    assert decode(text.encode(encoding), Path("class.csv")) == text


def test_the_mark_that_dos_puts_at_the_end_is_dropped():
    assert decode(b"name\r\nZo\xeb\r\n\x1a", Path("class.csv")) == "name\nZoë\n"


@pytest.mark.parametrize("encoding", UNICODE)
def test_other_scripts_read_the_same_in_each_form_of_unicode(encoding):
    text = "name,size\nАня,24\nليلى,18\n美咲,20\n"
    assert decode(text.encode(encoding), Path("class.csv")) == text


@pytest.mark.parametrize(
    "data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"name\n\x81\x8d\n", b"a,b\n" * 99 + b"\0x"]
)
def test_what_is_not_text_is_refused_by_name(data):
    with pytest.raises(HandoutError, match=r"class\.csv: this is not a text file"):
        decode(data, Path("class.csv"))
