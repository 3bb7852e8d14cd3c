"""No learner with a stated need gets standard print unremarked, and an ordinary list raises no alarm."""

import pytest

from support.class_lists import looks, refusal, warnings, written


@pytest.mark.parametrize(
    ("title", "expected"),
    [
        ("LARGE PRINT?", "large-print"),
        ("Needs large print (Y/N)", "large-print"),
        ("LP", "large-print"),
        ("Großdruck", "large-print"),
        ("Gros caractères", "large-print"),
        ("Extra large print", "extra-large"),
        ("Giant", "giant"),
        ("high_contrast", "high-contrast"),
        ("Dark mode", "dark"),
        ("Dyslexia friendly", "dyslexia-friendly"),
        ("24 pt", "standard-24pt"),
        ("N36", "standard-36pt"),
        ("Font size 18", "standard-18pt"),
        ("Large print (20pt, bold)", "large-print-20pt-bold"),
        ("Yellow paper", "standard-black-on-yellow"),
        ("Yellow on black", "standard-yellow-on-black"),
    ],
)
def test_a_column_that_is_named_for_a_look_gives_that_look(tmp_path, title, expected):
    path = written(tmp_path, [["Name", title], ["Ada", "x"], ["Bo", ""]])
    assert (looks(path), warnings(path)) == ({"Ada": expected, "Bo": "standard"}, [])


def test_ticks_and_their_opposites_have_many_spellings(tmp_path):
    yes = ["X", "✓", "✔️", "✅", "Yes", "ja", "oui", "sí", "TRUE", "WAHR", "1", "1.00", "ü", "large print"]
    no = ["no", "N", "nein", "non", "FALSE", "0", "-", "n/a", "☐", "✗", "not needed"]
    path = written(tmp_path, [["Name", "Large print"], *([f"L{n}", cell] for n, cell in enumerate(yes + no))])
    assert list(looks(path).values()) == ["large-print"] * len(yes) + ["standard"] * len(no)


def test_ticks_combine_with_each_other_and_with_a_size(tmp_path):
    path = written(tmp_path, "Name,Size,Large print,High contrast\nAda,,x,x\nBo,22,x,\nCy,,28 pt,\n")
    assert list(looks(path).values()) == ["large-print+high-contrast", "large-print-22pt", "large-print-28pt"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Name,18 pt,24 pt\nAda,x,x", "two sizes"),
        ("Name,Size,24 pt\nAda,18,x", "two sizes"),
        ("Name,Dark,High contrast\nAda,x,x", "their own colours"),
        ("Name,Dark,Yellow paper\nAda,x,x", "both dark and"),
        ("Name,Cream paper,Yellow paper\nAda,x,x", "two pairs of colours"),
        ("Name,Standard,Large print\nAda,x,x", "standard print is ticked"),
        ("Name,Large print\nAda,sometimes", "neither yes nor no"),
        ("Name,Large print\nAda,✗", "neither yes nor no"),
        ("Name,Blue paper\nAda,yes", "looks like a need"),
        ("Name,Font\nAda,Arial 24", "looks like a need"),
        ("Name,Size,Notes\nAda,18,now needs 24 pt", "looks like a need"),
        ("Name,Size,Notes\nAda,24,braille for maths", "write braille in a column"),
        ("Name,Variant,Notes\nAda,high-contrast,large print", "looks like a need"),
        ("Name,Print\nAda,24", "looks like a need"),
        ("Name,Support\nAda,yellow paper", "looks like a need"),
        ("Name,Group\nAda,Large print", "looks like a need"),
        ("Name,,Form\nAda,N24,4b", "in column B"),
        ("Name\nAda,24 pt", "in column B"),
        ("Name\nAda (large print)", "in the name"),
        ("Name\nAda - LP", "in the name"),
        ("Name,Form\nAda 24pt,4b", "in the name"),
        ("Name,Print\n,Large print\nAda,x", "names no learner"),
    ],
)
def test_a_need_that_clashes_or_would_not_be_met_is_an_error_with_its_row(tmp_path, text, cause):
    problem = refusal(written(tmp_path, text))
    assert problem.line == 2
    assert cause in str(problem)


NEEDS = """N24; font 18; Font size: 20; size 18; 24pt please; 18-point type; Arial 16; enlarge to A3
A3; iPad; LP; giant; 24pts; needs 24; sz 18
reads on an iPad; uses a screen reader; bigger font; can't read small print; no smaller than 24 pt
cannot work without large print; no glasses, large print; visually impaired; print on yellow; cream paper
Braillist; white on black; high-contrast; double spacing; braucht Großdruck; Schriftgröße 20; bitte vergrößern
sehbehindert; gelbes Papier; gros caractères; police 18; agrandir en A3; malvoyante; letra grande
tamaño de letra 20; alto contraste; no puede leer sin letra grande"""
ORDINARY = """nut allergy; wears glasses; sits at the front; no large print needed; doesn't need large print
large print not required; Large print: no; no braille or large print; kein Großdruck; pas de gros caractères
no necesita letra grande; enlarged tonsils; won 24 points; 12 pt is fine; moved from room N24; forgot iPad
afraid of the dark; bold and confident; large family; shoe size 36; reading age 9.5; giant leap in maths
type 1 diabetes; text 07700 900123; leaves at 14:30; seat A3; standard; yellow card; likes to copy others"""


def notes(text):
    return text.replace("\n", "; ").split("; ")


@pytest.mark.parametrize("note", notes(NEEDS))
def test_a_need_in_a_note_stops_the_pack_unless_the_column_is_ignored(tmp_path, note):
    path = written(tmp_path, [["Name", "Notes"], ["Ada", ""], ["Bo", note]])
    assert refusal(path).line == 3
    assert looks(path, ignore_columns=["notes"]) == {"Ada": "standard", "Bo": "standard"}
    assert warnings(path, ignore_columns=["notes"]) == []


@pytest.mark.parametrize("note", notes(ORDINARY))
def test_an_ordinary_note_is_ignored(tmp_path, note):
    path = written(tmp_path, [["Name", "Notes"], ["Bo", note]])
    assert warnings(path) == ["these columns were ignored: Notes"]


def test_a_note_that_the_row_already_meets_is_no_error(tmp_path):
    path = written(tmp_path, "Name,Size,Notes\nAda,24,needs 24 pt\nBo,20,visually impaired: large print\n")
    assert looks(path) == {"Ada": "standard-24pt", "Bo": "standard-20pt"}


def test_a_condition_that_names_no_way_to_print_gets_a_warning(tmp_path):
    path = written(tmp_path, "Name,Variant,SEN\nAda,,Dyslexia\nBo,dyslexia-friendly,Dyslexia\n")
    assert warnings(path)[1:] == ['row 2 gets standard print, though it has "Dyslexia" under "SEN"']


def test_a_schools_other_columns_raise_no_alarm(tmp_path):
    columns = {
        "Form": "N24",
        "Date of birth": "24/03/2016",
        "E-mail": "lp24@example.org",
        "House": "Yellow",
        "House points": "24 pts",
        "Essay (20 pt)": "17",
        "Quiz 1": "18 pt",
        "A2": "14",
        "A3": "1",
        "T-shirt size": "Extra large",
        "Shoe size": "36",
        "Reading age": "10.5",
        "Initials": "LP",
        "Postcode": "N16 5AB",
        "Standard": "5",
        "Team": "Giant",
        "Device": "iPad",
        "Medium": "Welsh",
        "Learning style": "Tactile",
    }
    names = ["Louis Braille", "Daley Blind", "Jo Large", "Max", "Marks", "Christian", "Dark, Al"]
    path = written(tmp_path, [["Name", *columns], *([name, *columns.values()] for name in names)])
    assert looks(path) == dict.fromkeys(names, "standard")
    assert warnings(path) == [f"these columns were ignored: {', '.join(columns)}"]


def test_a_heading_that_names_a_need_holds_for_the_group_under_it(tmp_path):
    text = "Name,Size\nAda,\nLarge print:,\nBo,18\nCy,{}\nOthers:,\nDi,\n"
    assert refusal(written(tmp_path, text.format(""))).line == 5
    assert list(looks(written(tmp_path, text.format(20)))) == ["Ada", "Bo", "Cy", "Di"]


def test_a_title_that_names_a_need_counts_if_the_list_states_none(tmp_path):
    assert refusal(written(tmp_path, "Large print group\nName\nAda\n")).line == 1
    assert len(looks(written(tmp_path, "Large print needs\nName,Size\nAda,24\nBo,\n"))) == 2


def test_any_column_can_be_ignored_by_its_title_or_letter(tmp_path):
    path = written(tmp_path, "Name,Size,LP,\nAda (N24),XL,x,braille\n")
    assert looks(path, ignore_columns=["name", "SIZE", "lp", "D"]) == {"Ada (N24)": "standard"}


def test_ignoring_a_column_that_is_not_there_is_an_error(tmp_path):
    problem = refusal(written(tmp_path, "Name,SEN Notes\nAda,\n"), ignore_columns=["sen note"])
    assert (problem.file, problem.advice) == (str(tmp_path / "class.csv"), 'did you mean "SEN Notes"?')


@pytest.mark.parametrize(
    "title",
    [
        "Font size required",
        "Preferred font size",
        "Min. print size",
        "What size of text does your child need?",
        "Size of font",
        "Benötigte Schriftgröße",
        "Taille des caractères souhaitée",
        "Tamaño de letra preferido",
    ],
)
def test_a_column_of_sizes_is_read_however_its_title_is_worded(tmp_path, title):
    path = written(tmp_path, [["Name", title], ["Ada", "24"], ["Bo", ""], ["Cy", "standard"]])
    assert (looks(path), warnings(path)) == ({"Ada": "standard-24pt", "Bo": "standard", "Cy": "standard"}, [])


@pytest.mark.parametrize(
    "text",
    [
        "Name,Size,Font size for exams\nAda,18,24\n",
        "Name,Font size required\nAda,24\nBo,ask the office\n",
        "Name,Font needed in class\nAda,24\n",
        "Name,Print required\nAda,24\n",
        "Name,Font size needed\nAda,large\n",
        "Name,Schrift\nAda,groß\n",
        "Name,Förderschwerpunkt\nAda,Sehen\n",
    ],
)
def test_a_bare_value_that_is_not_read_is_a_need_by_its_title(tmp_path, text):
    assert refusal(written(tmp_path, text)).line == 2


def test_other_numbers_are_no_sizes(tmp_path):
    path = written(tmp_path, "Name,Class size,Print credits,Text level,Shoe size required\nAda,24,20,18,36\n")
    assert looks(path) == {"Ada": "standard"}


@pytest.mark.parametrize(
    ("title", "yes", "no"),
    [
        ("Gros caractères (O/N)", "O", "N"),
        ("Besoin de gros caractères ?", "o", ""),
        ("Letra grande (S/N)", "S", "N"),
        ("¿Necesita letra grande? Sí/No", "s", "n"),
        ("Großdruck (J/N)", "J", "N"),
        ("Large print", "T", "F"),
    ],
)
def test_a_tick_may_be_the_first_letter_of_yes(tmp_path, title, yes, no):
    path = written(tmp_path, [["Name", title], ["Ada", yes], ["Bo", no]])
    assert (looks(path), warnings(path)) == ({"Ada": "large-print", "Bo": "standard"}, [])


def test_an_o_beside_an_x_is_not_taken_for_oui(tmp_path):
    assert refusal(written(tmp_path, "Name,Large print\nAda,x\nBo,o\n")).line == 3
