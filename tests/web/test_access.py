"""Every screen, also when busy and failed, by keyboard alone, at 400% and under axe-core."""

import sys

import pytest
from playwright.sync_api import expect

from support.class_lists import written
from support.clicking import button, choose_files, downloaded, finished, headline, tick
from support.files import SAMPLES, sheets
from support.tools import AXE

pytestmark = pytest.mark.browser

LAPTOP = {"viewport": {"width": 1366, "height": 768}}
# A window 1280 pixels wide, at 400%.
ZOOMED_AND_DARK = {"viewport": {"width": 320, "height": 256}, "color_scheme": "dark"}
STRICT_AXE = """axe.run({
  rules: { "color-contrast-enhanced": { enabled: true }, "target-size": { enabled: true } },
  resultTypes: ["violations"],
})"""
OUT_OF_SIGHT = """[...document.querySelectorAll("body *:not(.unseen, .unseen *, .skip, option)")]
  .filter((e) => e.checkVisibility() && e.getBoundingClientRect().right > innerWidth)
  .map((e) => e.outerHTML.slice(0, 80))"""
FOCUS = """() => {
  const e = document.activeElement, ring = getComputedStyle(e.closest(".button") ?? e);
  const name = e == document.body ? "" : e.ariaLabel ?? e.labels?.[0]?.textContent ?? e.textContent;
  const isRinged = ring.outlineStyle != "none" || e == document.body;
  return { name: name.replace(/\\s+/g, " ").trim(), isRinged };
}"""
# With forced colours, the browser puts the ground behind all text. axe-core does not know that.
IN_THE_GROUNDS_COLOUR = """[...document.querySelectorAll("body *:not(.sample)")]
  .filter((e) => e.innerText && getComputedStyle(e).color == getComputedStyle(document.body).backgroundColor)
  .map((e) => e.innerText)"""
MOST_STOPS = 120


def is_sound(page):
    page.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")
    if not page.evaluate("Boolean(window.axe)"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    violations = page.evaluate(STRICT_AXE)["violations"]
    assert [(each["id"], each["nodes"][0]["html"]) for each in violations] == []
    assert page.evaluate(OUT_OF_SIGHT) == []


@pytest.mark.libreoffice
@pytest.mark.parametrize("device", [LAPTOP, ZOOMED_AND_DARK], ids=["laptop", "400% and dark"])
def test_axe_finds_nothing_and_nothing_scrolls_sideways(tab, printing_server, tmp_path, device):
    (bad := tmp_path / f"{'a_long_name_' * 6}.docx").write_text("not a document")
    (sheet,) = sheets(tmp_path / "pond")

    def adapt():
        choose_files(page, "Choose files", bad, sheet)

    def games():
        button(page, "Make the handouts").click()
        headline(page, "Nothing was made")
        is_sound(page)
        tick(page, "Fresh puzzles")
        is_sound(page)
        button(page, "Make it again").click()

    def write():
        page.get_by_label("The sheet’s text").fill("# Player page: Look\n\n```gaps\n[[open\n```")
        choose_files(page, "Add pictures", SAMPLES / "pictures/fish.png")
        button(page, "Show the pages").click()
        headline(page, "Nothing was made")
        is_sound(page)
        page.get_by_role("button", name="Filling gaps").click()

    def prepare():
        choose_files(page, "Choose a class list", written(tmp_path, "name,size,age\nA,big,9\nB,24,9"))
        expect(page.get_by_text("Correct this.")).to_be_visible()
        is_sound(page)
        button(page, "Remove row 2").click()
        choose_files(page, "Choose files", sheet)
        button(page, "Make the pack").click()

    def size():
        button(page, "Make the page").click()

    page = tab(printing_server, **device)
    for screen, use in {"class": prepare, "": adapt, "games": games, "write": write, "size": size}.items():
        page.goto(printing_server.address + screen)
        is_sound(page)
        use()
        finished(page)
        expect(page.get_by_alt_text("Page 1 of").first).to_be_attached()
        is_sound(page)
    button(page, "Close handoutkit").click()
    is_sound(page)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a shell")
@pytest.mark.parametrize("device", [LAPTOP, ZOOMED_AND_DARK], ids=["laptop", "400% and dark"])
def test_the_same_when_busy_cancelled_and_closed(tab, slow_server, device):
    button(page := tab(slow_server, "size", **device), "Make the page").click()
    headline(page, "Working")
    is_sound(page)
    button(page, "Cancel").click()
    headline(page, "Cancelled")
    is_sound(page)
    button(page, "Close handoutkit").click()
    button(page, "Close it").click()
    expect(page.get_by_role("heading", name="handoutkit is closed")).to_be_visible()
    is_sound(page)


def tab_to(page, name):
    for _ in range(MOST_STOPS):
        page.keyboard.press("Tab")
        focus = page.evaluate(FOCUS)
        assert focus["isRinged"], focus
        if name in focus["name"]:
            return
    pytest.fail(f"Tab never reaches {name}")


def press(page, name, key="Enter"):
    tab_to(page, name)
    page.keyboard.press(key)


def test_all_five_jobs_can_be_done_by_keyboard_alone_at_400_percent(tab, server, tmp_path):
    page = tab(server, viewport=ZOOMED_AND_DARK["viewport"], forced_colors="active")
    is_sound(page)

    def go(title):
        with page.expect_navigation():
            press(page, title)

    def download():
        headline(page, "Ready")
        expect(page.get_by_role("status")).to_contain_text("Ready.")
        assert page.evaluate(IN_THE_GROUNDS_COLOUR) == []
        return downloaded(page, tmp_path, lambda: press(page, "Download")).name

    with page.expect_file_chooser() as chooser:
        press(page, "Choose files", "Space")
    chooser.value.set_files(sheets(tmp_path / "pond"))
    headline(page, "Ready")
    expect(page.get_by_label("Choose files")).to_be_focused()
    press(page, "Large print", "ArrowDown")
    assert download() == "pond-extra-large.docx"
    go("Print a game")
    press(page, "Gift-a-piece", "Space")
    press(page, "Make the handouts")
    expect(page.locator("#result-heading")).to_be_focused()
    assert download() == "gift-a-piece.zip"
    go("Write a sheet")
    press(page, "Word search")
    expect(page.get_by_label("The sheet’s text")).to_be_focused()
    assert download().endswith(".zip")
    go("Prepare a class")
    tab_to(page, "Name, row 2")
    page.keyboard.type("Learner A")
    tab_to(page, "Size, row 2")
    page.keyboard.type("24")
    expect(page.get_by_role("status")).to_have_text("24 pt Arial, black on white.")
    press(page, "Gift-a-piece", "Space")
    press(page, "Make the pack")
    assert download() == "class-pack.zip"
    go("Find a size")
    press(page, "Make the page")
    assert download() == "find-a-size.docx"
