"""Class lists, written and read back."""

import csv
from io import StringIO

import pytest

from handoutkit import HandoutError
from handoutkit.readers.classlist.reader import read_class_list


def written(folder, rows):
    """`rows` is the file's text, or its cells."""
    if not isinstance(rows, str):
        text = StringIO()
        csv.writer(text).writerows(rows)
        rows = text.getvalue()
    path = folder / "class.csv"
    path.write_bytes(rows.encode())
    return path


def looks(path, **options):
    return {learner.name: learner.variant.name for learner in read_class_list(path, **options).learners}


def warnings(path, **options):
    return [warning.message for warning in read_class_list(path, **options).warnings]


def refusal(path, **options):
    with pytest.raises(HandoutError) as caught:
        read_class_list(path, **options)
    return caught.value.problems[0]
