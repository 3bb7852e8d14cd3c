import pytest

from handoutkit import look
from handoutkit.content.audience import part_for
from handoutkit.document import SetTable, SetText, paragraphs_in
from handoutkit.layout.handout import lay_out as lay_out_part
from handoutkit.paper import A4, PAPERS
from handoutkit.readers.activity.built_in import find_built_in
from handoutkit.readers.activity.reader import read_activity
from handoutkit.variant import main_variants

BUILT_IN = {name: read_activity(find_built_in(name)) for name in ("gift-a-piece", "balanced-binary")}


def lay_out_for_players(content, variant, paper):
    return lay_out_part(part_for("players", content), variant, paper)


def pieces(name, variant, paper):
    return {piece.kind: piece.table for piece in lay_out_for_players(BUILT_IN[name], variant, paper).pieces}


def cell_of(table):
    return table.widths[-1], table.rows[-1].least_height


def words(block):
    return ["".join(i.text for i in p.inlines if isinstance(i, SetText)) for p in paragraphs_in([block])]


@pytest.fixture
def lay_out(tmp_path):
    def lay_out_text(text, size):
        (tmp_path / "game.md").write_text(f"# Player page: Play\n\n{text}")
        return lay_out_for_players(read_activity(tmp_path / "game.md"), look(size=size), A4)

    return lay_out_text


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("variant", main_variants())
def test_a_board_cell_is_at_least_38_mm_in_the_main_variants(variant, paper):
    assert min(cell_of(pieces("gift-a-piece", look(variant), PAPERS[paper])["board"])) >= 38
    assert min(cell_of(pieces("balanced-binary", look(variant), PAPERS[paper])["grid"])) >= 38


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("shapes", [False, True])
@pytest.mark.parametrize("size", [12, 18, 28, 48, 72])
def test_cut_outs_fit_their_cells_and_have_large_bold_digits(size, shapes, paper):
    variant = look(size=size, shapes=shapes)
    for name, small, large in (("gift-a-piece", "cards", "board"), ("balanced-binary", "counters", "grid")):
        found = pieces(name, variant, PAPERS[paper])
        assert all(a + 3 <= b for a, b in zip(cell_of(found[small]), cell_of(found[large]), strict=True))
    style = pieces("gift-a-piece", variant, PAPERS[paper])["cards"].rows[0].cells[0].paragraphs[-1].style
    assert style.bold and style.bar and style.size >= max(32, 1.5 * size)


def test_a_board_that_is_too_large_goes_on_in_labelled_parts(lay_out):
    parts = lay_out("```board\n26 x 26\n```", 36).pieces
    cells = [
        letter + row.cells[0].paragraphs[0].inlines[0].text
        for part in parts
        for letter in words(part.table)[1 : len(part.table.widths)]
        for row in part.table.rows[1:]
    ]
    assert len(cells) == len(set(cells)) == 26 * 26
    assert all(f"{n} of {len(parts)}" in words(part.lead[-1])[0] for n, part in enumerate(parts, 1))


def test_cards_grow_to_hold_their_words(lay_out):
    short, long = (lay_out(f"```cards\n{word}\n```", 14).pieces[0].table for word in ("owl", "hippopotamus"))
    assert long.widths[0] > short.widths[0] + 20


@pytest.mark.parametrize(("size", "columns"), [(14, [4]), (28, [2, 2]), (72, [])])
def test_a_wide_table_stacks_and_then_becomes_paragraphs(lay_out, size, columns):
    table = (
        "| Animal | Habitat | Weight | Speciality |\n|-|-|-|-|\n"
        + "| Crocodile | Wetlands | Heavy | Biting |\n" * 2
    )
    (section,) = lay_out(table, size).document.sections
    assert [len(block.widths) for block in section.blocks if isinstance(block, SetTable)] == columns


def test_the_page_turns_for_a_wide_word_and_only_a_wider_one_gets_a_warning(lay_out):
    turned, broken = lay_out("Responsibilities", 72), lay_out("Antidisestablishmentarianism", 72)
    assert turned.document.sections[0].page.is_landscape
    assert not turned.frame.warnings
    assert "wider than the page" in broken.frame.warnings[0].message
