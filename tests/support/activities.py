"""Small activities, read or exported."""

from pathlib import Path

import pytest

import handoutkit
from handoutkit.content.nodes import inlines_in, plain_text
from handoutkit.readers.activity.reader import parse_activity

FIRST_LINE = 3  # of what is typed


def activity(typed, language=""):
    header = f"---\nlanguage: {language}\n---\n" if language else ""
    return f"{header}# Player page: Try it\n\n{typed}\n"


def fence(name, *lines):
    return "\n".join([f"```{name}", *lines, "```"])


def read(typed, language="", folder=Path()):
    return parse_activity(activity(typed, language), folder / "sheet.md")


def only_block(typed, language=""):
    content = read(typed, language)
    assert content.warnings == ()
    (block,) = content.player_pages[0].blocks
    return block


def errors(typed):
    with pytest.raises(handoutkit.HandoutError) as raised:
        read(typed)
    return raised.value.problems


def text_of(*blocks):
    return plain_text(inlines_in(blocks))


def export(typed, folder, variant="standard", formats=("docx", "odt"), language=""):
    """The report, and the players' files."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "sheet.md").write_text(activity(typed, language), encoding="utf-8")
    report = handoutkit.export([folder / "sheet.md"], folder / "out", variants=[variant], formats=formats)
    return report, sorted(path for path in report.written if "players" in path.parts)
