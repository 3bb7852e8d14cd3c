import shutil
from pathlib import Path

import pytest

import handoutkit
from handoutkit.office.opening import open_document
from support.files import alt_texts, rewrite
from support.pages import POINTS_PER_MM, convert, faults, paragraph_texts, print_pages
from support.schemas import schema_errors

pytestmark = pytest.mark.parametrize("suffix", ["docx", "odt"])


def adapted(path, folder, variant):
    report = handoutkit.adapt([path], folder, variants=[variant])
    assert report.ok
    return report.written[0]


def cells_in_mm(path, style):
    tables = open_document(path).tables
    found = [t for t in tables if any(p.style == style for cell in t.cells for p in cell.flow.paragraphs)]
    return [(t.format.columns[-1] / POINTS_PER_MM, t.rows[-1].format.height / POINTS_PER_MM) for t in found]


@pytest.mark.libreoffice
def test_an_edited_file_keeps_its_edit_and_gets_shapes_and_pieces_that_fit(exported, tmp_path, suffix):
    path = Path(shutil.copy(exported / f"players/standard/gift-a-piece-standard.{suffix}", tmp_path))
    rewrite(
        path, "content.xml" if suffix == "odt" else "word/document.xml", "No swapping!", "Take your time!"
    )
    result = adapted(convert([path], suffix, tmp_path)[0], tmp_path, "extra-large+shape-markers")
    (pages,) = print_pages([result], tmp_path).values()
    assert faults(result, pages, 24, margin_mm=20) == []
    assert all("circle is 0" in page.text and page.width < page.height for page in pages)
    text = " ".join(paragraph_texts(result))
    assert "Take your time!" in text and "Each card has four shapes" in text
    assert "circle, square, square, square (0111)" in alt_texts(result)
    ((board,), (card,)) = cells_in_mm(result, "Grid Cell"), cells_in_mm(result, "Card")
    assert card[0] + 3 <= board[0] and card[1] + 3 <= board[1]
    assert {"A B C D", "1", "2", "3", "4"} <= set(pages[-2].text.splitlines())
    assert {round(letter["size"]) for letter in pages[-1].letters if letter["size"] > 30} == {36}
    assert sum(letter["size"] > 30 for letter in pages[-1].letters) == 64


@pytest.mark.parametrize("variant", ["large-print+shape-markers", "giant+dark+shape-markers"])
@pytest.mark.parametrize("name", ["gift-a-piece", "balanced-binary"])
def test_a_refitted_file_is_valid_and_twice_equals_once(exported, tmp_path, suffix, name, variant):
    once = adapted(exported / f"players/standard/{name}-standard.{suffix}", tmp_path, variant)
    assert schema_errors(once) == []
    assert adapted(once, tmp_path, variant).read_bytes() == once.read_bytes()


def test_a_board_that_outgrows_the_page_goes_on_in_parts(exported, tmp_path, suffix):
    result = adapted(exported / f"players/standard/gift-a-piece-standard.{suffix}", tmp_path, "giant")
    assert {"Part 2 of 2", "Join the parts to make one board."} <= set(paragraph_texts(result))
    (card,) = cells_in_mm(result, "Card")
    assert [cell[0] >= card[0] + 3 for cell in cells_in_mm(result, "Grid Cell")] == [True, True]


@pytest.mark.parametrize("name", ["gift-a-piece", "balanced-binary"])
def test_shapes_change_back_to_digits(exported, tmp_path, suffix, name):
    result = adapted(exported / f"players/shape-markers/{name}-shape-markers.{suffix}", tmp_path, "standard")
    standard = exported / f"players/standard/{name}-standard.{suffix}"
    assert set(alt_texts(result)) == set(alt_texts(standard))
    assert set(paragraph_texts(standard)) - set(paragraph_texts(result)) <= {" circle is 0,  square is 1"}


def test_the_legend_comes_and_goes_with_the_shapes(exported, tmp_path, suffix):
    def running_text(source, variant):
        path = adapted(exported / f"players/{source}/gift-a-piece-{source}.{suffix}", tmp_path, variant)
        return " ".join(p.text for p in open_document(path).paragraphs if p.flow.is_running)

    assert "circle is 0" in running_text("standard", "shape-markers")
    assert "circle is 0" not in running_text("shape-markers", "standard")


def test_digits_that_replace_shapes_fill_their_cells(exported, tmp_path, suffix):
    source = exported / f"players/shape-markers/balanced-binary-shape-markers.{suffix}"
    paragraphs = open_document(adapted(source, tmp_path, "standard")).paragraphs
    sizes = {run.format.size for p in paragraphs if p.style == "Grid Cell" for run in p.runs if run.text}
    assert min(sizes) > 38 * POINTS_PER_MM / 2


def test_a_stack_of_labels_stays_one_table_under_shorter_headings(exported, tmp_path, suffix):
    result = adapted(exported / f"players/standard/gift-a-piece-standard.{suffix}", tmp_path, "extra-large")
    texts = paragraph_texts(result)
    assert texts[texts.index("Card") :][:5] == ["Card", "1st", "2nd", "3rd", "4th"]
    assert "Position 1" not in texts


def test_a_board_is_split_evenly_as_export_splits_it(tmp_path, suffix):
    (tmp_path / "wide.md").write_text("# Player page: Play\n\n```board\n10 x 1\n```")
    handoutkit.export([tmp_path / "wide.md"], tmp_path, variants=["standard"], formats=[suffix])
    report = handoutkit.adapt(
        [tmp_path / f"players/standard/wide-standard.{suffix}"], tmp_path, variants=[handoutkit.look(size=72)]
    )
    parts = open_document(report.written[0]).tables
    assert [len(part.format.columns) - 1 for part in parts] == [5, 5]


def test_a_grid_that_fills_the_page_is_not_split_just_because_its_numbers_grew(tmp_path, suffix):
    handoutkit.puzzles(tmp_path / "ten.md", grid=10, count=1, seed=1)
    handoutkit.export([tmp_path / "ten.md"], tmp_path, variants=["standard"], formats=[suffix])
    result = adapted(tmp_path / f"players/standard/ten-standard.{suffix}", tmp_path, "extra-large")
    assert len(cells_in_mm(result, "Grid Cell")) == 1


@pytest.mark.parametrize(
    ("source", "variant", "mark"),
    [
        ("standard", "extra-large", "underline"),
        ("shape-markers", "extra-large", "underline"),
        ("shape-markers", "large-print", "bold"),
    ],
)
def test_the_winning_digits_stay_marked_and_no_answer_is(exported, tmp_path, suffix, source, variant, mark):
    result = adapted(exported / f"players/{source}/gift-a-piece-{source}.{suffix}", tmp_path, variant)
    marked = [
        [
            (cell.column, run.text)
            for row in stack.rows[1:]
            for cell in row.cells
            for run in cell.flow.first.runs
            if run.text and getattr(run.format, mark)
        ]
        for stack in open_document(result).tables[1:4]
    ]
    assert marked == [[(1, "0"), (2, "0")] * 4, [], []]


@pytest.mark.libreoffice
@pytest.mark.parametrize("name", ["gift-a-piece", "balanced-binary"])
def test_at_28_pt_a_board_stays_whole_and_no_cell_shrinks(exported, tmp_path, suffix, name):
    source = exported / f"players/standard/{name}-standard.{suffix}"
    result = adapted(source, tmp_path, handoutkit.look(size=28, bold=True))
    (cell,) = cells_in_mm(result, "Grid Cell")
    assert min(cell) > 38.9
    (pages,) = print_pages([result], tmp_path).values()
    (board,) = (page for page in pages if "A B C D" in page.text)
    assert {line[0] for line in board.text.splitlines()} >= set("1234")


@pytest.mark.libreoffice
@pytest.mark.parametrize("size", [24, 28, 32, 36])
def test_a_verdict_stays_with_its_line(exported, tmp_path, suffix, size):
    path = Path(shutil.copy(exported / f"players/standard/gift-a-piece-standard.{suffix}", tmp_path))
    part = "content.xml" if suffix == "odt" else "word/document.xml"
    rewrite(path, part, "Never change their order.", "Never change their order. Take all the time you need.")
    result = adapted(path, tmp_path, handoutkit.look(size=size))
    (pages,) = print_pages([result], tmp_path).values()
    for verdict, last_card in (("This line wins", "0011"), ("This line does not", "1100")):
        assert [last_card in page.text for page in pages if verdict in page.text] == [True]
