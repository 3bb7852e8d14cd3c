"""Using the page in Chromium, by what a user sees on it."""

from pathlib import Path

from playwright.sync_api import expect


def button(page, name):
    return page.get_by_role("button", name=name, exact=True).first


def go_to(page, screen):
    page.get_by_role("link", name=screen).click()
    expect(page.get_by_role("heading", level=1)).to_have_text(screen)
    # Playwright fills and selects even where a user cannot yet.
    expect(page.locator("#desk:not([inert])")).to_be_visible()


def tick(page, name):
    page.locator("label").filter(has_text=name).locator("input").first.check()


def choose_files(page, label, *paths):
    with page.expect_file_chooser() as chooser:
        page.get_by_label(label).click()
    chooser.value.set_files(paths)


def headline(page, text):
    expect(
        page.locator("#result:not(.outdated)").get_by_role("heading", name=text, exact=True)
    ).to_be_visible()


def finished(page):
    page.locator("#result:not(.outdated) #run[data-over]").wait_for()


def downloaded(page, folder, press=None):
    with page.expect_download() as started:
        press() if press else page.get_by_role("link", name="Download").click()
    started.value.save_as(path := Path(folder, started.value.suggested_filename))
    return path
