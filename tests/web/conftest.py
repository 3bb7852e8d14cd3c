import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from support.processes import PATIENCE
from support.serving import Server


@pytest.fixture(scope="module")
def _plain_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture(scope="module")
def _printing_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), printer="real") as running:
        yield running


@pytest.fixture
def server(_plain_server):
    """With no LibreOffice, so that no job waits for pictures."""
    return _afresh(_plain_server)


@pytest.fixture
def printing_server(_printing_server):
    return _afresh(_printing_server)


def _afresh(server):
    """Without an earlier test's class and sheet."""
    for screen in ("class", "write"):
        server.act(screen, {}, "edit")
    return server


@pytest.fixture
def slow_server(tmp_path):
    with Server(tmp_path, printer="endless") as running:
        yield running


@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def tab(browser):
    """Opens a tab of one browser. No page may have an error, or ask anyone but its server for anything."""
    devices, trouble = [], []

    def open_tab(server, screen="", **device):
        if device or not devices:
            devices.append(browser.new_context(**device))
        page = devices[-1].new_page()
        page.set_default_timeout(PATIENCE * 1000)
        page.on("pageerror", lambda error: trouble.append(error))
        page.on(
            "request", lambda request: request.url.startswith(server.address) or trouble.append(request.url)
        )
        page.goto(server.address + screen)
        return page

    yield open_tab
    for device in devices:
        device.close()
    assert trouble == []
