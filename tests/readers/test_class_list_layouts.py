"""Every learner is found, and nothing else is taken for one."""

import pytest

from handoutkit.readers.classlist.reader import read_class_list
from support.class_lists import looks, refusal, warnings, written


@pytest.mark.parametrize(
    "text",
    [
        "Name,Size,,Name,Size\nAda,24,,Bo,\n,,,Cy,18\n",
        "Name,Size,Name,Size\nAda,24,Bo,\nCy,18,,\n",
        "Size,Pupil,Size,Pupil\n24,Ada,,Bo\n18,Cy,,\n",
        "Name,Size,Name 2,Size 2\nAda,24,Bo,\nCy,18,,\n",
        "Name,24 pt,,Student,Size\nAda,x,,Cy,18\nBo,,,,\n",
        "Name,24 pt\nAda,x\nBo,\n\nName,Form,Size\nCy,4b,18\n",
        "Prénom;Taille de police\nAda;24\nBo;\nCy;18\n",
    ],
)
def test_lists_beside_or_under_one_another_are_all_read(tmp_path, text):
    assert looks(written(tmp_path, text)) == {"Ada": "standard-24pt", "Bo": "standard", "Cy": "standard-18pt"}


def test_more_names_whose_needs_cannot_be_told_are_an_error_that_names_the_column(tmp_path):
    path = written(tmp_path, "Name,Name,Size\nAda,Bo,24\n")
    assert 'column B, "Name"' in refusal(path).message
    assert looks(path, ignore_columns=["B"]) == {"Ada": "standard-24pt"}


@pytest.mark.parametrize("other", ["Ada", "Ada King", "1042"])
def test_the_same_learner_in_a_second_column_is_one_learner(tmp_path, other):
    path = written(tmp_path, f"Name,Size,Student\nAda,24,{other}\n")
    assert (looks(path), warnings(path)) == ({"Ada": "standard-24pt"}, [])


def test_words_in_a_column_without_a_title_are_said_to_be_ignored(tmp_path):
    assert warnings(written(tmp_path, ",Name,,\n1,Ada,,Bo\n")) == ["these columns were ignored: column D"]


@pytest.mark.parametrize(
    "added",
    [",,Muted,", "  Points Possible,,20,(read only)", ",Date,3 May,", "Out of,,20,", "Class average,,7,24"],
)
def test_a_row_that_an_export_adds_is_skipped_and_named(tmp_path, added):
    path = written(tmp_path, f"Student,ID,Essay,Size\n{added}\nMax,1,12,24\n")
    assert looks(path) == {"Max": "standard-24pt"}
    assert warnings(path)[1].startswith("row 2, ")


def test_a_row_among_the_learners_still_needs_a_name(tmp_path):
    assert refusal(written(tmp_path, "Name,Form\nAda,4b\n,4b\nBo,4b\n")).line == 3


def test_spare_tick_boxes_under_the_list_are_no_learners(tmp_path):
    path = written(tmp_path, "Name,Large print\nAda,TRUE\n,FALSE\n")
    assert (looks(path), warnings(path)) == ({"Ada": "large-print"}, [])


def test_a_list_that_is_not_unicode_gets_one_warning_unless_its_code_page_is_named(tmp_path):
    path = tmp_path / "class.csv"
    path.write_bytes("name\nŁucja\nPaweł\n".encode("cp1250"))
    (warning,) = warnings(path)
    assert "Windows-1252" in warning
    named = read_class_list(path, "windows-1250")
    assert ([learner.name for learner in named.learners], named.warnings) == (["Łucja", "Paweł"], ())
