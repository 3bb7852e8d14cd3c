"""Slow work that is shared among processes."""

from itertools import count

import pytest

from handoutkit import Batch


def without_end(item, on_progress):
    for page in count():
        on_progress(item, page, 0)


def test_slow_work_stops_when_the_parent_is_interrupted():
    def interrupt(label, _done, _total):
        if label != "Reading":
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        list(Batch(2, interrupt).map_slow(without_end, ["a", "b", "c"], "Reading"))
