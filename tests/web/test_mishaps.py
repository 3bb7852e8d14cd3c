"""Whatever goes wrong, nothing that was typed or chosen is lost, and the page works on."""

import os
import signal
import sys

import pytest
from playwright.sync_api import expect

from support.clicking import button, choose_files, downloaded, finished, go_to, headline, tick
from support.files import custom_properties, everything_in, sheets
from support.processes import has_ended, wait_for
from support.serving import Server

pytestmark = pytest.mark.browser
CHOOSE = """(field, bytes) => {
  const chosen = new DataTransfer();
  chosen.items.add(new File([new Uint8Array(bytes)], "second.docx"));
  field.files = chosen.files;
  field.dispatchEvent(new Event("change", { bubbles: true }));
}"""
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs signals and a shell")


def choose_a_pdf_in_30_pt(page, folder):
    page.get_by_text("Another size, colour or font").click()
    page.get_by_label("Size in points").fill("30")
    page.get_by_text("More choices").click()
    tick(page, "PDF, to print")
    choose_files(page, "Choose files", *sheets(folder / "pond"))


def still_works(page, folder):
    expect(page.get_by_label("Size in points")).to_have_value("30")
    page.get_by_label("PDF, to print").uncheck()
    assert downloaded(page, folder).name == "pond-large-print-30pt.docx"


def test_a_bad_file_is_named_and_does_not_stop_the_rest(tab, server, tmp_path):
    (bad := tmp_path / "torn.docx").write_bytes(sheets(tmp_path / "pond")[0].read_bytes()[:300])
    tick(page := tab(server), "Dark")
    choose_files(page, "Choose files", bad)
    headline(page, "Nothing was made")
    expect(page.get_by_role("alert")).to_contain_text("torn.docx: This file is")
    choose_files(page, "Choose files", tmp_path / "pond.docx")
    headline(page, "Ready, but not all of it")
    assert downloaded(page, tmp_path).name == "pond-dark.docx"
    button(page, "Remove torn.docx").click()
    headline(page, "Ready")


def test_a_file_over_the_limit_is_named_and_the_others_are_taken(tab, server, tmp_path):
    with (film := tmp_path / "film.pptx").open("wb") as file:
        file.truncate(200 * 2**20 + 1)
    choose_files(page := tab(server), "Choose files", film, *sheets(tmp_path / "pond"))
    assert downloaded(page, tmp_path).name == "pond-large-print.docx"
    expect(page.locator("#trouble")).to_contain_text("film.pptx is over the limit of 200 MB")


def test_a_choice_that_cannot_be_made_names_its_cause(tab, server, tmp_path):
    page = tab(server)
    page.get_by_text("Another size, colour or font").click()
    page.get_by_label("Colours").fill("yellow on white")
    choose_files(page, "Choose files", *sheets(tmp_path / "pond"))
    expect(page.get_by_role("alert")).to_contain_text("Yellow on white has a contrast of 1:1")
    expect(page.get_by_label("Colours")).to_have_value("yellow on white")


@posix
def test_a_job_is_followed_through_a_reload_and_can_be_cancelled(tab, slow_server, tmp_path):
    choose_a_pdf_in_30_pt(page := tab(slow_server), tmp_path)
    processes = slow_server.busy_processes()
    expect(page.get_by_role("progressbar")).to_be_visible()
    page.reload()
    button(page, "Cancel").click()
    headline(page, "Cancelled")
    expect(page.get_by_role("status")).to_have_text("Cancelled.")
    wait_for(lambda: all(map(has_ended, processes)))
    still_works(page, tmp_path)


@posix
def test_a_worker_that_dies_is_told_of(tab, slow_server, tmp_path):
    choose_a_pdf_in_30_pt(page := tab(slow_server), tmp_path)
    worker, printer = slow_server.busy_processes()
    os.kill(worker, signal.SIGKILL)
    wait_for(lambda: has_ended(printer))
    expect(page.get_by_role("alert")).to_contain_text("The work ended abruptly")
    still_works(page, tmp_path)
    os.kill(slow_server.busy_processes()[0], signal.SIGKILL)  # which is drawing the pages by now
    expect(page.get_by_text("The pages were not drawn")).to_be_visible()
    assert downloaded(page, tmp_path).name == "pond-large-print-30pt.docx"


def test_nothing_can_be_chosen_while_the_script_is_still_on_its_way(tab, server):
    page, held = tab(server), []
    page.route("**/page.js", lambda route: held.append(route))
    page.reload(wait_until="commit")
    choice = page.locator("label").filter(has_text="Dark").locator("input")
    choice.click(force=True)
    assert not choice.is_checked()  # the script would not have heard of it
    held[0].continue_()
    choice.check()
    page.unroute("**/page.js")
    page.reload()
    expect(choice).to_be_checked()


def test_a_reload_and_a_visit_to_another_screen_keep_everything(tab, server, tmp_path):
    page = tab(server, "class")
    page.get_by_label("Name, row 2").fill("Learner A")
    page.get_by_label("Look, row 2").select_option(label="Giant")
    choose_files(page, "Choose files", *sheets(tmp_path / "pond"))
    button(page, "Make the pack").click()
    finished(page)
    page.reload()
    headline(page, "Ready")
    assert downloaded(page, tmp_path).name == "class-pack.zip"
    page.get_by_label("Size, row 2").fill("half typed")
    go_to(page, "Write a sheet")
    page.get_by_label("The sheet’s text").fill("# Player page: Half")
    page.reload()
    expect(page.get_by_label("The sheet’s text")).to_have_value("# Player page: Half")
    page.go_back()
    expect(page.get_by_label("Size, row 2")).to_have_value("half typed")
    expect(page.get_by_label("Look, row 2")).to_have_value("giant")
    expect(button(page, "Remove pond.docx")).to_be_visible()


def test_two_tabs_keep_their_own_files_of_one_name_and_their_own_looks(tab, server, tmp_path):
    pages = {look: tab(server) for look in ("Giant", "Dark")}
    for look, page in pages.items():
        tick(page, look)
        choose_files(page, "Choose files", *sheets(tmp_path / look / "pond", text=f"A sheet for {look}."))
    for look, page in pages.items():
        finished(page)
        page.reload()
        copy = downloaded(page, tmp_path)
        assert custom_properties(copy)["handoutkit-look"] == look.lower()
        assert f"A sheet for {look}." in everything_in(copy)


def test_a_starter_that_replaces_typed_text_can_be_undone(tab, server):
    (page := tab(server, "write")).get_by_label("The sheet’s text").fill("An hour's work")
    page.get_by_role("button", name="Filling gaps").click()
    button(page, "Undo").click()
    expect(page.get_by_label("The sheet’s text")).to_have_value("An hour's work")
    page.get_by_text("Starters").click()
    page.get_by_role("button", name="Filling gaps").click()
    expect(button(page, "Undo")).to_be_visible()
    page.keyboard.type("More work, which undoing would lose")
    expect(button(page, "Undo")).to_be_hidden()


def test_a_copy_for_a_learner_follows_a_change_in_another_tab(tab, server, tmp_path):
    older, newer = tab(server, "class"), tab(server, "class")
    for page, size in ((older, "20"), (newer, "24")):
        page.get_by_label("Name, row 2").fill("Learner A")
        page.get_by_label("Size, row 2").fill(size)
        expect(page.locator("#row-2")).to_contain_text(f"{size} pt")
    older.reload()
    expect(older.get_by_label("Size, row 2")).to_have_value("20")
    (page := tab(server)).get_by_label("Learner", exact=True).select_option("Learner A")
    choose_files(page, "Choose files", *sheets(tmp_path / "pond"))
    assert downloaded(page, tmp_path).name == "pond-standard-24pt.docx"
    newer.get_by_label("Size, row 2").fill("36")
    expect(newer.locator("#row-2")).to_contain_text("36 pt")
    button(page, "Make the copy").click()
    expect(page.get_by_role("link", name="Download")).to_contain_text("pond-standard-36pt.docx")


def test_files_are_taken_even_if_the_form_was_drawn_again_while_they_were_chosen(tab, server, tmp_path):
    page = tab(server)
    with page.expect_file_chooser() as chooser:
        page.get_by_label("Choose files").click()
    page.get_by_label("Choose files").set_input_files(sheets(tmp_path / "first"))
    expect(button(page, "Remove first.docx")).to_be_visible()
    bytes_ = [*sheets(tmp_path / "second")[0].read_bytes()]
    chooser.value.element.evaluate(CHOOSE, bytes_)
    expect(button(page, "Remove second.docx")).to_be_visible()


def test_a_sheet_outlasts_its_tab(tab, server):
    with (page := tab(server, "write")).expect_response("**/form?action=edit"):
        page.get_by_label("The sheet’s text").fill("An hour's work")
    page.close()
    expect(tab(server, "write").get_by_label("The sheet’s text")).to_have_value("An hour's work")


def test_a_size_that_is_folded_away_is_still_seen(tab, server, tmp_path):
    (fold := (page := tab(server)).get_by_text("Another size, colour or font")).click()
    page.get_by_label("Size in points").fill("16")
    fold.click()
    tick(page, "Giant")
    choose_files(page, "Choose files", *sheets(tmp_path / "pond ANSWERS"))
    expect(fold).to_contain_text("16 pt")
    expect(page.locator("#downloads")).to_contain_text("16 pt bold Arial")
    expect(page.locator("#downloads")).to_contain_text("pond ANSWERS.docx is for the teacher")


def test_what_is_typed_while_an_answer_is_on_its_way_stays(tab, server):
    page, held = tab(server, "class"), []
    page.route("**/form?action=add-row*", lambda route: held.append(route), times=1)
    with page.expect_request("**/form?action=add-row*"):
        button(page, "Add a learner").click()
    rows = page.locator("tbody tr").count()
    page.get_by_label("Name, row 2").fill("Typed meanwhile")
    held[0].continue_()
    expect(page.locator("tbody tr")).to_have_count(rows + 1)
    expect(page.get_by_label("Name, row 2")).to_have_value("Typed meanwhile")


def test_once_it_is_closed_another_tab_says_so_and_keeps_its_text(tab, tmp_path):
    with Server(tmp_path) as server:
        page, other = tab(server), tab(server, "write")
        other.get_by_label("The sheet’s text").fill("An hour's work")
        button(page, "Close handoutkit").click()
        button(page, "Close it").click()
        expect(page.get_by_role("heading", name="handoutkit is closed")).to_be_visible()
        assert server.process.wait() == 0
    button(other, "Show the pages").click()
    expect(other.get_by_role("alert")).to_contain_text("handoutkit is not answering")
    expect(other.get_by_label("The sheet’s text")).to_have_value("An hour's work")
