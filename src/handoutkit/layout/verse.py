"""Lines that their author ended, as in verse or a list of options."""

from dataclasses import replace

from handoutkit.document import PageSetup, ParagraphStyle, SetInline, SetParagraph, SetText
from handoutkit.layout import measure
from handoutkit.layout.line_ends import fitted_to_line
from handoutkit.layout.styles import Styles


def with_own_lines(paragraph: SetParagraph, styles: Styles, page: PageSetup) -> list[SetParagraph]:
    """If any runs over, each becomes a paragraph, so that what runs over can be indented."""
    if paragraph.style != styles.body or measure.unwrapped_width(paragraph) <= page.body_width:
        return [paragraph]
    lines = one_by_one(paragraph, styles.verse_start, styles.verse)
    verse = [fitted_to_line(line, page.body_width) for line in lines]
    has_room = not any(measure.overlong_words(line, page.body_width) for line in verse)
    return verse if has_room and len(verse) > 1 else [paragraph]


def one_by_one(
    paragraph: SetParagraph, first_style: ParagraphStyle, style: ParagraphStyle
) -> list[SetParagraph]:
    lines: list[list[SetInline]] = [[]]
    for inline in paragraph.inlines:
        if not isinstance(inline, SetText):
            lines[-1].append(inline)
            continue
        first, *others = ([replace(inline, text=text)] if text else [] for text in inline.text.split("\n"))
        lines[-1] += first
        lines += map(list, others)
    return [
        replace(paragraph, style=style if n else first_style, inlines=tuple(line))
        for n, line in enumerate(lines)
    ]
