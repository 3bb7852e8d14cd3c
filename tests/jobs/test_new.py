from pathlib import Path

from support.files import ROOT


def test_the_starter_exports_without_a_warning(run):
    assert run("new", "pond life.md").code == 0
    assert "title: Pond life" in Path("pond life.md").read_text()
    outcome = run("export", "pond life.md", "--variant", "standard")
    assert (outcome.code, outcome.err) == (0, "")


def test_a_built_in_activity_can_be_copied(run):
    run("new", "mine.md", "--from", "Gift a piece")
    assert Path("mine.md").read_text() == (ROOT / "templates/activities/gift-a-piece.md").read_text()


def test_an_existing_file_is_kept(run):
    Path("mine.md").write_text("my work")
    assert run("new", "mine.md").code == 1
    assert Path("mine.md").read_text() == "my work"
