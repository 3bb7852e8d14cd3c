"""Letters and typed numbers are real list markers in both formats, and print as they were typed."""

import re

import pytest

import handoutkit
from support.files import documents_in
from support.pages import paragraph_texts, print_pages
from support.schemas import schema_errors

TYPED = "1) Who?\na) owl\nb) bat\n2) When?\n(iii) dawn\n(iv) dusk\n\nB. x\nC. there\n\n5. five\n1914. war"


@pytest.fixture(scope="module")
def documents(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lists")
    (folder / "quiz.md").write_text(f"# Player page: Quiz\n\n{TYPED}\n")
    assert handoutkit.export([folder / "quiz.md"], out=folder, variants=["standard"]).ok
    paths = documents_in(folder / "players")
    assert len(paths) == 2
    return paths


def test_the_markers_are_not_typed_into_the_text(documents):
    for path in documents:
        assert not schema_errors(path)
        assert {"owl", "dusk", "there", "war"} <= set(paragraph_texts(path))


@pytest.mark.libreoffice
def test_the_markers_print_as_they_were_typed(documents, tmp_path):
    for (page,) in print_pages(documents, tmp_path).values():
        assert "".join(TYPED.split()) in re.sub(r"\s", "", page.text)
