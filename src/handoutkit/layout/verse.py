"""Lines that their author ended, as in verse or a list of options."""

from dataclasses import replace

from handoutkit.document import PageSetup, SetInline, SetParagraph, SetText
from handoutkit.layout import measure
from handoutkit.layout.line_ends import fitted_to_line
from handoutkit.layout.styles import Styles


def with_own_lines(paragraph: SetParagraph, styles: Styles, page: PageSetup) -> list[SetParagraph]:
    """If any runs over, each becomes a paragraph, so that what runs over can be indented."""
    lines: list[list[SetInline]] = [[]]
    for inline in paragraph.inlines:
        if not isinstance(inline, SetText):
            lines[-1].append(inline)
            continue
        first, *others = ([replace(inline, text=text)] if text else [] for text in inline.text.split("\n"))
        lines[-1] += first
        lines += map(list, others)
    if (
        len(lines) == 1
        or paragraph.style != styles.body
        or measure.unwrapped_width(paragraph) <= page.body_width
    ):
        return [paragraph]
    verse = [
        fitted_to_line(
            replace(paragraph, style=styles.verse if n else styles.verse_start, inlines=tuple(line)),
            page.body_width,
        )
        for n, line in enumerate(lines)
    ]
    has_room = not any(measure.overlong_words(line, page.body_width) for line in verse)
    return verse if has_room else [paragraph]
