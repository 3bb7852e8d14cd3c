"""Powers and indices. The model would read 3² as 32, so they are found in the ink and read by themselves."""

from itertools import groupby

import regex

from handoutkit.readers.scans.lines import Glyph, Line
from handoutkit.readers.scans.spelling import Print, Token

# In heights of the line's taller letters.
_LEAST_RISE = 0.28
_LEAST_DROP = 0.12
_HIGHEST_INDEX = 0.56  # its top. A g or a y reaches higher
_FURTHEST = 0.36  # from its base
_SMALLEST = 0.36  # quotation marks and commas are mostly smaller
_HAIRLINE = 0.1
_HIGHEST_SIGN = 0.6  # the foot of a minus or a point that belongs to the line
_LEAST_TOP = 0.85  # of a power. A plus sign reaches less high

_UNDER_SHORT_LETTERS = 0.88  # of their height, for the top of an index
_LEAST_CONFIDENCE = 0.75
_SCRIPT = regex.compile(r"[-−+(]?[\p{Latin}\d]+(?:[-−+/.,][\p{Latin}\d]+)*[-−+)]?")
_STROKES = frozenset("1Iil")
_RING = regex.compile(r"[o0°º]")


def level_of(glyph: Glyph, line: Line) -> int:
    """1 if it is raised, and -1 if it is lowered."""
    baseline = line.baseline_at(glyph.box.x)
    foot, top = ((baseline - y) / line.height for y in (glyph.box.bottom, glyph.box.top))
    if (foot > _LEAST_RISE and top > _LEAST_TOP) or foot > _HIGHEST_SIGN:
        return 1
    highest = min(_HIGHEST_INDEX, _UNDER_SHORT_LETTERS * line.short_height / line.height)
    return -1 if foot < -_LEAST_DROP and top < highest else 0


def is_letter_sized(glyph: Glyph, line: Line) -> bool:
    return max(blot.box.height for blot in glyph.blots) >= _SMALLEST * line.height


def scripts_in(line: Line, page: Print) -> list[Token]:
    """Those that are letters or digits. Quotation marks and the like are left in the line."""
    scripts = []
    for level, found in groupby(line.glyphs, key=lambda glyph: level_of(glyph, line)):
        glyphs = list(found)
        if (
            level
            and _hangs_on(glyphs, line)
            and any(is_letter_sized(glyph, line) and not _is_tick(glyph, line) for glyph in glyphs)
        ):
            letters = [
                letter
                for letter in page.letters(line.with_only(glyphs), is_small=True)
                if not letter.text.isspace()
            ]
            letters = [letter._replace(text=letter.text.replace("O", "0")) for letter in letters]
            token = Token(letters, glyphs, is_spaced=False)
            is_script = _SCRIPT.fullmatch(token.text) and not (level > 0 and _is_degree_sign(token))
            if is_script and not _is_broken_off(token, line) and token.confidence >= _LEAST_CONFIDENCE:
                scripts.append(token)
    return scripts


def _hangs_on(glyphs: list[Glyph], line: Line) -> bool:
    """It follows its base closely, and leans on no slash, as the top of ½ or % does."""
    start = line.glyphs.index(glyphs[0])
    is_close = start > 0 and glyphs[0].box.left - line.glyphs[start - 1].box.right < _FURTHEST * line.height
    after = line.glyphs[start + len(glyphs) :][:1]
    return is_close and not any(glyph.box.left < glyphs[-1].box.right for glyph in after)


def _is_broken_off(token: Token, line: Line) -> bool:
    """The thin arm of a W or a V may be parted from the rest of its letter."""
    base = line.glyphs[line.glyphs.index(token.glyphs[0]) - 1]
    return token.text in _STROKES and token.box.left - base.box.right < _HAIRLINE * line.height


def _is_tick(glyph: Glyph, line: Line) -> bool:
    """A comma or a quotation mark, which the model would take for a 1 or a 9 if it stood alone."""
    return glyph.box.height < line.height / 2 and glyph.box.width < 0.66 * glyph.box.height


def _is_degree_sign(token: Token) -> bool:
    return bool(_RING.fullmatch(token.text)) and token.box.width > 0.8 * token.box.height
