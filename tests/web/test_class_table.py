"""A loaded class list is shown as it was understood, and never passes what the file itself would not."""

from io import BytesIO

import pytest
from openpyxl import Workbook, load_workbook
from openpyxl.comments import Comment

from handoutkit.readers.classlist.reader import read_class_list
from support.class_lists import written
from support.serving import words_in


def loaded(server, path, **fields):
    return server.act("class", {"arrival": server.upload(path), **fields}, "load")


def verdict(form, row):
    return words_in(form.get_element_by_id(f"gets-{row}"))


def changed(server, form, **cells):
    return server.act(
        "class", {**dict(form.form_values()), "row": form.xpath("//*[@name='row']/@value"), **cells}
    )


def saved(server, form):
    link = server.act("class", form.form_values(), "save").get_element_by_id("saved").get("href")
    return server.ask(link).data


@pytest.mark.parametrize(
    "rows",
    [
        "Year 4\n\nPupil;Look;Font size;Paper\nA;Large Print + dark;22,5 pt;A3\nB;;;cream\nC;standard;;",
        "First name,Surname,Large print,Yellow paper,24 pt,Bold\nA,a,x,,,\nB,b,30,x,,x\nC,c,,,x,no",
        "name,variant,medium,braille\nA,dark,iPad,\nB,tactile,braille,grade 1\nC,giant,,x\nD,,print+iPad,",
        "name,colours,font,shapes,format\nA,navy on cream,Verdana,yes,odt+pdf\nA,,,,epub",
        "name,format,colours,Yellow paper,notes\nA,braille and tactile,,,\nB,,black on yellow,x,kind",
        "Name (group 1),Size,Name (group 2),Size\nA,20,B,24\nC,,D,36",
    ],
    ids=["titles", "ticks", "media", "others", "said twice", "side by side"],
)
def test_the_table_asks_for_just_what_the_file_does(server, tmp_path, rows):
    def needs(path):
        return sorted((learner.name, repr(learner.needs)) for learner in read_class_list(path).learners)

    (table := tmp_path / "table.xlsx").write_bytes(saved(server, loaded(server, written(tmp_path, rows))))
    assert needs(table) == needs(tmp_path / "class.csv")


def test_a_mistake_stands_in_its_row_until_it_is_corrected(server, tmp_path):
    form = loaded(server, written(tmp_path, "name,variant,remarks\nA,giant,\nB,lage print,\nC,,needs 24 pt"))
    assert verdict(form, 2) == "36 pt bold Arial, black on white."
    assert 'There is no look called "lage print"' in verdict(form, 3)
    assert '"needs 24 pt"' in verdict(form, 4)
    refused = server.make("class", [*form.form_values(), ("game", "gift-a-piece")])
    assert "something to correct in rows 3, 4" in words_in(refused)
    assert "Correct this" in verdict(changed(server, form, **{"size-4": "18"}), 4)
    form = changed(server, form, **{"variant-3": "large-print", "size-4": "24"})
    assert [verdict(form, row)[:5] for row in (3, 4)] == ["18 pt", "24 pt"]


def test_a_mistake_that_the_cells_cannot_show_still_needs_a_choice(server, tmp_path):
    form = loaded(server, written(tmp_path, "name,Large print,Yellow paper,paper\nA,x,x,\nB,x,maybe,A33"))
    assert '"maybe" under Yellow paper is neither yes nor no' in verdict(form, 3)
    form = changed(server, form, **{"paper-3": "A3"})
    assert verdict(form, 3).startswith("18 pt")
    assert words_in(form.get_element_by_id("tally")) == "2 learners. Still to correct: row 3."
    assert (
        words_in(changed(server, form, **{"hold-3": "checked"}).get_element_by_id("tally")) == "2 learners."
    )


def test_one_mistake_does_not_hide_a_need_on_another_sheet(server, tmp_path):
    sheet, support = (book := Workbook()).active, book.create_sheet("Support")
    sheet.append(["Name", "Paper"]), sheet.append(["Learner A", "A33"])
    support.append(["Who", "What"]), support.append(["Learner A", "reads braille"])
    book.save(path := tmp_path / "class.xlsx")
    assert "reads braille" in verdict(changed(server, loaded(server, path), **{"paper-2": "A3"}), 2)


def test_notes_come_back_with_a_saved_list(server, tmp_path):
    form = server.act("class", {"row": 2, "name-2": "A", "notes-2": "sits at the front"})
    (path := tmp_path / "class.xlsx").write_bytes(saved(server, form))
    assert loaded(server, path).fields["notes-2"] == "sits at the front"


def test_a_need_in_a_comment_is_carried_into_the_table(server, tmp_path):
    sheet = (book := Workbook()).active
    sheet.append(["Name", "Size"]), sheet.append(["A"])
    sheet["A2"].comment = Comment("reads braille", "")
    book.save(path := tmp_path / "class.xlsx")
    assert "Correct this" in verdict(form := loaded(server, path), 2)
    assert verdict(changed(server, form, **{"format-2": "brf"}), 2) == "In braille."


def test_a_list_that_cannot_be_loaded_leaves_what_was_typed(server, tmp_path):
    form = loaded(server, written(tmp_path, "Large print group\nname\nA"), row=2, **{"name-2": "Typed"})
    assert 'class.csv: In row 1, "Large print group" looks like a need' in words_in(form)
    assert form.fields["name-2"] == "Typed"


def test_a_list_can_be_read_again_with_a_code_page_and_without_a_column(server, tmp_path):
    (path := tmp_path / "class.csv").write_bytes("name,size\nŁucja,XL".encode("cp1250"))
    fields = dict(loaded(server, path).form_values()) | {"encoding": "windows-1250", "ignore": "size"}
    form = server.act("class", fields, "load")
    assert (form.fields["name-2"], verdict(form, 2)) == ("Łucja", "14 pt Arial, black on white.")
    assert verdict(loaded(server, written(tmp_path, "name,size\nB,36"), **fields), 2).startswith("36 pt")


def test_a_name_like_a_formula_is_saved_as_text(server):
    form = server.act("class", {"row": 2, "name-2": "=1+1"})
    cell = load_workbook(BytesIO(saved(server, form))).active["A2"]
    assert (cell.value, cell.data_type) == ("=1+1", "s")
