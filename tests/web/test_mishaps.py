"""Whatever goes wrong, nothing that was typed or chosen is lost, and the page works on."""

import os
import signal
import sys

import pytest
from playwright.sync_api import expect

from support.clicking import button, choose_files, downloaded, finished, headline, tick
from support.files import custom_properties, everything_in, sheets
from support.serving import Server, has_ended, wait_for

pytestmark = pytest.mark.browser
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
    for process in slow_server.busy_processes():
        os.kill(process, signal.SIGKILL)
    expect(page.get_by_role("alert")).to_contain_text("The work ended abruptly")
    still_works(page, tmp_path)
    for process in slow_server.busy_processes():  # which are drawing the pages by now
        os.kill(process, signal.SIGKILL)
    expect(page.get_by_text("The pages were not drawn")).to_be_visible()
    assert downloaded(page, tmp_path).name == "pond-large-print-30pt.docx"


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
    page.get_by_role("link", name="Write a sheet").click()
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
