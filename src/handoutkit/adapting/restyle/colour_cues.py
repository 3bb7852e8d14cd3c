"""A second cue for each colour that carries meaning."""

from handoutkit.adapting.draft import Changes, Draft


def add_colour_cues(draft: Draft) -> Changes:
    return ()
