"""Whom the server answers, where it reads and writes, and what it leaves behind."""

import os
import re
import signal
import socket
import stat
import sys
import zipfile
from pathlib import Path

import pytest

from support.files import SAMPLES, contents, sheets
from support.processes import PATIENCE, has_ended, wait_for
from support.serving import Server, words_in

CLASS = {"row": 2, "name-2": "Learner A", "size-2": "24"}
# Every Python process notes each path that it touches.
AUDIT = """
import os, sys
log = os.open(os.environ["AUDIT"], os.O_WRONLY | os.O_APPEND | os.O_CREAT)
CHANGES = ("os.mkdir", "os.rename", "os.remove", "os.rmdir", "os.link", "os.symlink", "shutil.rmtree")
def note(event, details):
    if event in ("os.remove", "os.rmdir") and details[1] != -1:
        return  # a step of rmtree, within the folder that it named
    if event in ("open", "os.listdir", "os.scandir", *CHANGES) and isinstance(details[0], (str, os.PathLike)):
        writes = event in CHANGES or (event == "open" and details[2] & (os.O_WRONLY | os.O_RDWR))
        for path in details[: 2 if event == "os.rename" else 1]:
            os.write(log, f"{'write' if writes else 'read'} {os.path.abspath(path)}\\n".encode())
sys.addaudithook(note)
"""
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs signals and a shell")


def test_the_address_is_one_line_with_a_new_secret_each_time(server, tmp_path):
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/[\w-]{32}/", server.address)
    with Server(tmp_path) as other:
        assert other.prefix != server.prefix
        assert other.ask(prefix=server.prefix).status == 403


@pytest.mark.skipif(sys.platform != "linux", reason="reads the system's list of sockets")
def test_it_listens_on_127_0_0_1_alone(server):
    tables = (path.read_text() for path in map(Path, ("/proc/net/tcp", "/proc/net/tcp6")) if path.exists())
    rows = [line.split() for table in tables for line in table.splitlines()[1:]]
    listening = [row[1] for row in rows if row[3] == "0A" and row[1].endswith(f":{server.port:04X}")]
    assert listening == [f"0100007F:{server.port:04X}"]


@pytest.mark.parametrize(
    ("path", "body"), [("", None), ("static/page.js", None), ("uploads", b"text"), ("close", b"")]
)
def test_nothing_is_answered_without_the_secret_or_to_another_host_or_origin(server, path, body):
    own, secret = f"127.0.0.1:{server.port}", server.prefix.strip("/")
    wrong = ["/", f"/{secret[:-1]}/", f"/{secret}x/", f"/{secret.swapcase()}/", "/%C3%A9/"]
    answers = [server.ask(path, body, prefix=prefix) for prefix in wrong]
    hosts = ["example.org", f"localhost:{server.port}", "127.0.0.1", f"{own}.example.org", ""]
    answers += (server.ask(path, body, {"Host": host}) for host in hosts)
    origins = ["null", "http://example.org", "http://127.0.0.1", f"https://{own}", f"http://{own}0"]
    answers += (server.ask(path, body, {"Origin": origin}) for origin in origins)
    assert {answer.status for answer in answers} == {403}
    assert not any(secret.encode() in answer.data for answer in answers)
    assert server.ask(headers={"Origin": f"http://{own}"}).status == 200


def test_a_browser_is_told_to_keep_nothing_and_to_load_nothing_from_elsewhere(server):
    headers = server.ask().headers
    assert (headers["Cache-Control"], headers["Referrer-Policy"]) == ("no-store", "same-origin")
    assert headers["Content-Security-Policy"].startswith("default-src 'self';")


def test_an_upload_over_200_mb_is_refused_unread(server):
    assert server.ask("uploads", b"", {"Content-Length": str(200 * 2**20 + 1)}).status == 413


def test_a_zip_is_weighed_before_it_is_unpacked(server, tmp_path):
    with zipfile.ZipFile(
        path := tmp_path / "week.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=1
    ) as archive:
        archive.writestr("film", bytes(201 * 2**20))
    assert "week.zip: This holds over 200 MB" in words_in(
        server.act("adapt", {"arrival": server.upload(path)}, "add")
    )


def test_no_request_reads_or_writes_outside_the_private_folder(tmp_path):
    (outside := tmp_path / "outside").mkdir()
    (private_sheet,) = sheets(outside / "private", text="Not for the page.")
    (outside / "fish.png").write_bytes((SAMPLES / "pictures/fish.png").read_bytes())
    (sheet,) = sheets(tmp_path / "pond")
    (hooks := tmp_path / "hooks").mkdir()
    (hooks / "sitecustomize.py").write_text(AUDIT)
    up, log = "../" * 12 + outside.as_posix().lstrip("/"), tmp_path / "log"
    with zipfile.ZipFile(zipped := tmp_path / "week.zip", "w") as archive:
        archive.write(sheet, "in.docx")
        archive.writestr(f"{up}/from-zip.docx", sheet.read_bytes())
    with Server(tmp_path, PYTHONPATH=hooks, AUDIT=log, PYTHONDONTWRITEBYTECODE=1) as server:
        (private,) = server.temp.iterdir()
        log.write_text("")
        names = [
            f"{up}/a.docx",
            f"{outside}/b.docx",
            "..\\..\\c.docx",
            "C:\\d.docx",
            "..",
            "sitecustomize.py",
        ]
        files = [server.upload(sheet, name) for name in names]
        form = server.act("adapt", {"file": files, "arrival": server.upload(zipped), "look": "giant"}, "add")
        made = server.make("adapt", form.form_values())
        assert server.download(made, tmp_path).suffix == ".zip"
        assert server.ask("uploads", bytes(5 * 2**20)).status == 200  # large enough to be buffered on disk
        for screen, fields in (
            ("adapt", {"file": f"{up}/private.docx", "look": "giant"}),
            (
                "adapt",
                {"file": files[0], "look": "giant", "format": "brf", "braille_table": str(private_sheet)},
            ),
            ("games", {"game": str(private_sheet), "look": "giant"}),
            ("class", CLASS | {"game": str(private_sheet)}),
            (
                "write",
                {
                    "text": f"# Player page: A\n\n![A]({up}/fish.png) ![B]({outside}/fish.png)",
                    "look": "giant",
                },
            ),
        ):
            assert words_in(server.make(screen, fields).find("h2")) == "Nothing was made"
        titled = f"---\ntitle: {up}/sheet\n---\n# Player page: A\n\nRead."
        for screen, fields in (
            ("write", {"text": titled}),
            ("class", CLASS | {"file": files[0]}),
            ("size", {}),
        ):
            assert words_in(server.make(screen, fields | {"look": "giant"}).find("h2")) == "Ready"
        run = f"runs/{made.get('data-name')}"
        for start in ("static", "pictures", "uploads", run, f"{run}/made"):
            for path in (f"{up}/fish.png", f"{up}/fish.png".replace("/", "%2F"), "errand"):
                assert server.ask(f"{start}/{path}").status == 404
        touched = [line.split(" ", 1) for line in log.read_text().splitlines()]
    elsewhere = [(kind, path) for kind, path in touched if not Path(path).is_relative_to(private)]
    assert len(touched) - len(elsewhere) > 100
    assert {path for kind, path in elsewhere if kind == "write"} <= {os.devnull, str(log)}
    assert [path for _, path in elsewhere if Path(path).is_relative_to(outside)] == []
    assert set(contents(outside)) == {"private.docx", "fish.png"}
    assert contents(server.home) == {}


@posix
@pytest.mark.parametrize("how", ["the page", "SIGINT", "SIGTERM", "SIGHUP"])
def test_stopping_in_the_middle_of_a_job_leaves_no_folder_and_no_process(slow_server, tmp_path, how):
    server = slow_server
    server.post("adapt/runs", {"file": server.upload(*sheets(tmp_path / "pond")), "look": "giant"})
    processes = server.busy_processes()
    (private,) = server.temp.iterdir()
    assert stat.S_IMODE(private.stat().st_mode) == 0o700
    if how == "the page":
        assert "handoutkit is closed" in words_in(server.ask("close", b"").html)
    else:
        server.process.send_signal(signal.Signals[how])
    assert server.process.wait(PATIENCE) == {"the page": 0, "SIGINT": 130, "SIGTERM": -15, "SIGHUP": -1}[how]
    assert [*server.temp.iterdir()] == []
    assert all(map(has_ended, processes))


@posix
def test_what_a_killed_server_leaves_goes_at_the_next_start_but_not_what_another_is_using(
    slow_server, tmp_path
):
    (in_use,) = slow_server.temp.iterdir()
    with Server(tmp_path, printer="endless") as killed:
        killed.post("adapt/runs", {"file": killed.upload(*sheets(tmp_path / "pond")), "look": "giant"})
        processes = killed.busy_processes()
        killed.process.kill()
        wait_for(lambda: all(map(has_ended, processes)))
    assert len([*killed.temp.iterdir()]) == 2
    with Server(tmp_path):
        pass
    assert [*killed.temp.iterdir()] == [in_use]


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere it would be kept in the real home")
def test_a_class_list_outlasts_the_page_only_if_it_is_kept_and_until_it_is_forgotten(tmp_path):
    def first_name(server):
        return server.ask("class").html.get_element_by_id("name-2").value

    with Server(tmp_path) as server:
        server.act("class", CLASS, "edit")
        assert first_name(server) == "Learner A"
    assert contents(server.home) == {}
    with Server(tmp_path) as server:
        assert first_name(server) == ""
        assert "This list is kept" in words_in(server.act("class", CLASS, "keep"))
        in_another_tab = words_in(server.act("class", CLASS | {"name-2": "Learner B"}, "keep"))
        assert "Another list has been kept since" in in_another_tab
        assert "differs from the one that is kept" in in_another_tab
    assert [*contents(server.home)] == ["data/handoutkit/class-list.xlsx"]
    with Server(tmp_path) as server:
        assert first_name(server) == "Learner A"
        assert "Learner A" in words_in(server.ask().html.get_element_by_id("learner"))
        server.act("class", CLASS, "forget")
    assert contents(server.home) == {}


def test_a_port_that_is_taken_is_named(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        outcome = run("web", "--no-browser", "--port", port := taken.getsockname()[1])
    assert outcome.code == 2
    assert f"port {port}: another program is using it" in outcome.err
