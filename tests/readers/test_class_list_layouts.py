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


@pytest.mark.parametrize("name", ["Marks", "Due", "Date", "Points", "Weight", "Mean", "Max Marks"])
@pytest.mark.parametrize(
    "text",
    [
        "Name\n{}\nAda\n",
        "Name,Size\n{},24\nAda,\n",
        "Name,Form,Quiz\nAda,Oak,7\n{},Oak,9\n",
        "Name,Quiz\nAda,7\n{},9\nBo,8\n",
    ],
)
def test_a_learner_may_be_called_like_an_exports_row(tmp_path, text, name):
    path = written(tmp_path, text.format(name))
    assert name in looks(path)
    assert not any(name in warning for warning in warnings(path))


@pytest.mark.parametrize("label", ["Marks", "Due", "Max Marks", "Mean"])
def test_such_a_row_is_the_exports_if_it_lacks_what_every_learner_has(tmp_path, label):
    assert list(looks(written(tmp_path, f"Name,ID,Quiz\n{label},,20\nAda,1,7\nBo,2,\n"))) == ["Ada", "Bo"]
    unclear = written(tmp_path, f"Name,Quiz\n{label},20\nAda,7\n")
    assert warnings(unclear)[1] == f'row 2, "{label}", was taken for a learner'


@pytest.mark.parametrize(
    "titles",
    [
        ("Name (group 1)", "Name (group 2)"),
        ("Pupils (4a)", "Pupils (4b)"),
        ("Name (boys)", "Name (girls)"),
        ("Group A names", "Group B names"),
        ("Name - table 1", "Name - table 2"),
        ("Nom (groupe rouge)", "Nom (groupe bleu)"),
    ],
)
def test_each_group_may_have_its_own_column_of_names(tmp_path, titles):
    one, two = titles
    assert sorted(looks(written(tmp_path, f"{one},{two}\nAda,Bo\n,Cy\n"))) == ["Ada", "Bo", "Cy"]
    path = written(tmp_path, f"{one},Size (group 1),{two},Large print\nAda,24,Bo,x\n")
    assert (looks(path), warnings(path)) == ({"Ada": "standard-24pt", "Bo": "large-print"}, [])
    assert f'column B, "{two}"' in refusal(written(tmp_path, f"{one},{two},Size\nAda,Bo,24\n")).message


@pytest.mark.parametrize(
    "text", ["Name,Form,Name (parent 1)\nAda King,4b,Jo Moss\n", "Name (last),Name (first)\nKing,Ada\n"]
)
def test_other_remarks_on_a_title_make_no_second_group(tmp_path, text):
    assert list(looks(written(tmp_path, text))) == ["Ada King"]


@pytest.mark.parametrize(
    "title",
    ["Candidate name", "Alumno/a", "Apellidos y nombre", "Nom de l'élève", "NOM Prénom", "Name, Vorname"],
)
def test_names_are_found_under_the_titles_that_schools_use(tmp_path, title):
    path = written(tmp_path, [[title, "Form"], ["Ana Fuente Grande", "4b"]])
    assert looks(path) == {"Ana Fuente Grande": "standard"}
