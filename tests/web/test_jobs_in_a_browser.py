"""The five jobs, as a helper does them."""

import zipfile
from urllib.parse import quote

import pypdfium2
import pytest
from playwright.sync_api import expect

import handoutkit
from support.class_lists import written
from support.clicking import button, choose_files, downloaded, finished, go_to, headline, tick
from support.files import SAMPLES, custom_properties, everything_in, sheets

pytestmark = pytest.mark.browser

DROP = """([name, bytes]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
  document.querySelector("h1").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def names_in(path):
    with zipfile.ZipFile(path) as archive:
        return archive.namelist()


@pytest.mark.libreoffice
def test_choosing_a_file_and_downloading_gives_large_print_and_the_pages_follow(
    tab, printing_server, tmp_path
):
    page = tab(printing_server)
    choose_files(page, "Choose files", *sheets(tmp_path / "pond"))
    copy = downloaded(page, tmp_path)
    assert copy.name == "pond-large-print.docx"
    assert "type-size" not in {f.rule for f in handoutkit.check([copy], variant="large-print").findings}
    for name in ("the original", "pond-large-print.docx"):
        expect(page.get_by_alt_text(f"Page 1 of {name}")).to_have_js_property("naturalHeight", 1400)
    as_pdf = downloaded(page, tmp_path, page.get_by_role("link", name="Get it as a PDF").click)
    assert len(pypdfium2.PdfDocument(as_pdf)) == 1


def test_a_drop_a_look_and_a_download_are_the_three_actions(tab, server, tmp_path):
    page, (sheet,) = tab(server), sheets(tmp_path / "pond")
    page.evaluate(DROP, [sheet.name, [*sheet.read_bytes()]])
    headline(page, "Ready")
    tick(page, "Giant")
    assert custom_properties(downloaded(page, tmp_path))["handoutkit-look"] == "giant"


def test_a_folder_can_be_chosen(tab, server, tmp_path):
    sheets(tmp_path / "week/a", tmp_path / "week/maths/b")
    (page := tab(server)).get_by_label("Choose a folder").set_input_files(tmp_path / "week")
    assert sorted(names_in(downloaded(page, tmp_path))) == ["a-large-print.docx", "b-large-print.docx"]


def test_each_look_is_sampled_in_real_text_of_its_size_and_colours(tab, server):
    page = tab(server)
    for name, size, ink in (
        ("Large print", 18, "0, 0, 0"),
        ("Giant", 36, "0, 0, 0"),
        ("Dark", 14, "255, 255, 0"),
    ):
        sample = page.locator("label").filter(has_text=name).get_by_text("A fox")
        assert sample.evaluate("e => parseFloat(getComputedStyle(e).fontSize) * 0.75") == pytest.approx(
            size, 1e-3
        )
        expect(sample).to_have_css("color", f"rgb({ink})")


def test_a_game_and_puzzles_are_picked_from_pictures(tab, server, tmp_path):
    page = tab(server)
    go_to(page, "Print a game")
    for name in ("Gift-a-piece", "Fresh puzzles", "High contrast"):
        tick(page, name)
    assert page.locator("label img").evaluate_all("all => all.map(i => i.naturalWidth)") == [360] * 3
    button(page, "Make the handouts").click()
    assert {
        "players/large-print/gift-a-piece-large-print.docx",
        "players/high-contrast/puzzles-high-contrast.docx",
        "teacher/puzzles-large-print-teacher.docx",
    } <= set(names_in(downloaded(page, tmp_path)))
    tick(page, "Dark")
    expect(page.get_by_role("link", name="Download")).to_be_hidden()  # it would lack that look


def test_a_sheet_is_written_from_a_starter_with_a_picture_and_kept(tab, server, tmp_path):
    page = tab(server, "write")
    assert page.locator("button.card:not(:has(img))").count() == 0
    page.get_by_role("button", name="Filling gaps").click()
    headline(page, "Ready")
    text = page.get_by_label("The sheet’s text")
    text.fill(text.input_value().replace("[[tail]]", "[[gills"))
    button(page, "Show the pages").click()
    button(page, "Go to line 10").click()
    expect(page.locator("#lines .marked")).to_contain_text("[[gills")
    text.fill(text.input_value().replace("[[gills", "[[gills]]"))
    choose_files(page, "Add pictures", SAMPLES / "pictures/fish.png")
    page.get_by_label("What does it show?").fill("A striped fish")
    page.keyboard.press("Enter")
    expect(page.locator("#outcome")).to_contain_text("The picture is now in line")
    button(page, "Make the handouts").click()
    page.get_by_text("Or one of its 3 files").click()
    copy = downloaded(page, tmp_path, page.get_by_role("link", name="frogs-large-print.docx").click)
    assert all(words in everything_in(copy) for words in ("gills", "A striped fish"))
    assert names_in(downloaded(page, tmp_path, button(page, "Save the text").click)) == [
        "frogs.md",
        "fish.png",
    ]


@pytest.mark.libreoffice
def test_a_class_is_loaded_corrected_added_to_and_packed(tab, printing_server, tmp_path):
    page = tab(printing_server, "class")
    choose_files(page, "Choose a class list", written(tmp_path, "Pupil;Size\nLearner A;2 4\nLearner B;"))
    expect(page.locator("#row-2")).to_contain_text('"2 4" is not a type size')
    page.get_by_label("Size, row 2").fill("24")
    expect(page.locator("#row-2")).to_contain_text("24 pt Arial, black on white.")
    button(page, "Add a learner").click()
    expect(page.get_by_label("Name, row 4")).to_be_focused()
    page.keyboard.type("Learner C")
    page.get_by_label("Format, row 4").select_option(label="Screen")
    choose_files(page, "Choose files", *sheets(tmp_path / "pond"))
    button(page, "Make the pack").click()
    assert {
        "print/Learner A.pdf",
        "print/class-set.pdf",
        "learners/Learner A/pond-standard-24pt.docx",
        "learners/Learner C/pond-standard.html",
    } <= set(names_in(downloaded(page, tmp_path)))
    expect(page.get_by_alt_text("Page 1 of read-me-first.docx")).to_be_visible()
    go_to(page, "Adapt a worksheet")
    page.get_by_label("Learner", exact=True).select_option("Learner A")
    choose_files(page, "Choose files", tmp_path / "pond.docx")
    assert downloaded(page, tmp_path).name == "pond-standard-24pt.docx"


@pytest.mark.libreoffice
def test_the_page_of_sizes_is_one_page_to_print(tab, printing_server, tmp_path):
    button(page := tab(printing_server, "size"), "Make the page").click()
    (only,) = pypdfium2.PdfDocument(downloaded(page, tmp_path))
    assert all(f"{size} pt" in only.get_textpage().get_text_bounded() for size in (14, 18, 24, 36))


def test_without_libreoffice_the_page_says_so_once(tab, server, tmp_path):
    button(page := tab(server, "size"), "Make the page").click()
    assert downloaded(page, tmp_path).name == "find-a-size.docx"
    finished(page)
    assert page.inner_text("body").count("LibreOffice is not on this computer") == 1
    assert "LibreOffice" not in page.inner_text("#result")
    expect(page.get_by_label("PDF, to print")).to_be_disabled()


def test_names_and_documents_text_stay_text(tab, server, tmp_path):
    markup = "<img src=x onerror=alert(1)>"
    page = tab(server)
    page.evaluate(DROP, [f"{markup}.docx", [1]])
    expect(page.locator("#errors")).to_contain_text("_img src=x onerror=alert(1)_.docx")
    page.goto(f"{server.address}write")
    page.get_by_label("The sheet’s text").fill(
        typed := f"\n</textarea>{markup}\n\n# Player page: A\n\n![A]({quote(markup)})"
    )
    button(page, "Show the pages").click()
    finished(page)
    page.reload()
    expect(page.get_by_label("The sheet’s text")).to_have_value(typed)
    expect(page.locator("#errors")).to_contain_text(f"The picture {markup}")
    page.goto(f"{server.address}class")
    page.get_by_label("Size, row 2").fill(markup)
    page.get_by_label("Name, row 2").fill(f'">{markup}')
    expect(page.locator("#row-2")).to_contain_text(f'"{markup}" is not a type size')
    assert page.locator("img[src=x]").count() == 0
