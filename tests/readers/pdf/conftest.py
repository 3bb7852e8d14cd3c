import pytest

from support.canvas import Canvas


@pytest.fixture
def page(tmp_path):
    return Canvas(tmp_path / "sheet.pdf")
