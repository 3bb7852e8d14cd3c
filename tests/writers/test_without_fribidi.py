"""PNG sheets on a computer whose Pillow cannot order or join letters, as is usual on Windows."""

from pathlib import Path

import pytest
from PIL import ImageFont


@pytest.fixture(autouse=True)
def no_fribidi(monkeypatch):
    monkeypatch.setattr(ImageFont.core, "HAVE_RAQM", False)


def export_cards(run, word):
    Path("game.md").write_text(f"# Player page: Go\n\n```cards\n{word}\nword\n```\n", encoding="utf-8")
    return run("export", "game.md", "--variant", "standard", "--format", "png")


@pytest.mark.parametrize("word", ["שלום", "كتاب", "किताब", "𞤀𞤣𞤤"])
def test_letters_that_would_come_out_wrong_are_left_out_with_the_cause(run, word):
    warning = export_cards(run, word).err
    assert f'leaves out "{word}"' in warning
    assert "right-to-left" in warning and "DOCX or ODT" in warning


def test_other_scripts_are_drawn_without_a_warning(run):
    assert export_cards(run, "Привет café").err == ""
