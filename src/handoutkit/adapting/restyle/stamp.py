"""Saying in the file itself what it now is."""

from handoutkit.adapting.draft import Changes, Draft
from handoutkit.marks import Stamp


def put_stamp(draft: Draft) -> Changes:
    """Nothing that is printed changes, so there is nothing to report."""
    stamp = draft.document.stamp or Stamp("adapted", "unknown", "")
    draft.document.put_stamp(stamp._replace(look=draft.variant.name))
    return ()
