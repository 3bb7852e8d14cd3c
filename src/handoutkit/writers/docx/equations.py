"""An equation in OMML, Word's own notation."""

from dataclasses import dataclass
from math import ceil
from typing import assert_never

from handoutkit.document import SetEquation
from handoutkit.maths import COMBINING, Accent, Brackets, Fraction, Matrix, Part, Root, Row, Scripts, Token
from handoutkit.writers.docx.libreoffice_notes import GROUP_END, look_note, note, size_note
from handoutkit.writers.docx.markup import font, m, size, w
from handoutkit.writers.docx.units import HALF_POINTS_PER_POINT
from handoutkit.writers.markup import NOTHING, Markup, element, escaped, joined, when
from handoutkit.writers.starmath import align_command, must_be_quoted, needs_centring

_MATHS_FONT = "Cambria Math"
# Word shrinks an index, and the parts of a fraction in a line, to these shares. So they state a larger size.
SHARES = (1, 0.73, 0.6)
SHRUNK_IN = {"num": 1, "den": 1, "sub": 1, "sup": 1, "lim": 1, "deg": 2}  # by so many of those steps


def write_equation(equation: SetEquation, ink: str) -> Markup:
    start = note(look_note(equation.size, ink, equation.bold))
    return m("oMath", start, _Writer(equation, ink).row(equation.row), note(GROUP_END))


@dataclass(frozen=True)
class _Writer:
    equation: SetEquation
    ink: str
    depth: int = 0  # how many times Word has shrunk what is written here

    def row(self, row: Row) -> Markup:
        return joined(*(self._part(part, must_be_quoted(row, index)) for index, part in enumerate(row)))

    def _part(self, part: Part, is_literal: bool) -> Markup:
        match part:
            case Token():
                return self._run(part, is_literal)
            case Fraction(top, bottom):
                return self._built("f", NOTHING, self._half("num", top), self._half("den", bottom))
            case Root(body, index):
                hidden = when(not index, m("degHide", val=1))
                return self._built("rad", hidden, self._index("deg", index), m("e", self.row(body)))
            case Scripts(base, low, high, limits=True):
                inner = self.row(base)
                for tag, limit in (("limLow", low), ("limUpp", high)):
                    inner = (
                        self._built(tag, NOTHING, m("e", inner), self._index("lim", limit))
                        if limit
                        else inner
                    )
                return inner
            case Scripts(base, low, high):
                scripts = (self._index(tag, row) for tag, row in (("sub", low), ("sup", high)) if row)
                tag = "s" + "Sub" * bool(low) + "Sup" * bool(high)
                return self._built(tag, NOTHING, m("e", self.row(base)), *scripts)
            case Accent(body, "overline" | "underline" as mark):
                place = m("pos", val="top" if mark == "overline" else "bot")
                return self._built("bar", place, m("e", self.row(body)))
            case Accent(body, mark):
                return self._built("acc", m("chr", val=COMBINING[mark]), m("e", self.row(body)))
            case Brackets(opening, body, closing):
                signs = joined(m("begChr", val=opening), m("endChr", val=closing))
                return self._built("d", signs, m("e", self.row(body)))
            case Matrix():
                return self._matrix(part)
            case _:
                assert_never(part)

    def _matrix(self, matrix: Matrix) -> Markup:
        columns = (m("mc", m("mcPr", m("count", val=1), m("mcJc", val=align))) for align in matrix.aligns)
        aligned = (zip(matrix.aligns, cells, strict=True) for cells in matrix.rows)
        lines = (
            m("mr", *(m("e", note(align_command(a)), self.row(cell)) for a, cell in row)) for row in aligned
        )
        return self._built("m", m("mcs", *columns), *lines)

    def _built(self, tag: str, settings: Markup, *arguments: Markup) -> Markup:
        """Its bar, root sign or brackets take their look from ctrlPr."""
        return m(tag, m(f"{tag}Pr", settings, m("ctrlPr", self._look(_MATHS_FONT))), *arguments)

    def _half(self, tag: str, row: Row) -> Markup:
        return m(tag, when(needs_centring(row), note(align_command("center"))), self._in(tag).row(row))

    def _index(self, tag: str, row: Row) -> Markup:
        return m(tag, when(row, note(size_note(self.equation.size)), self._in(tag).row(row), note(GROUP_END)))

    def _in(self, tag: str) -> "_Writer":
        return _Writer(self.equation, self.ink, min(self.depth + SHRUNK_IN[tag], len(SHARES) - 1))

    def _run(self, token: Token, is_literal: bool) -> Markup:
        """Upright and without serifs, like the words round it."""
        weight = m("sty", val="b" if self.equation.bold else "p")
        if token.kind == "sign":
            is_literal &= token.text not in "{}"  # LibreOffice would print a backslash before a literal one
            kind, face = joined(when(is_literal, m("lit")), weight), _MATHS_FONT
        elif is_literal:
            kind, face = m("nor"), self.equation.font
        else:
            kind, face = joined(m("scr", val="sans-serif"), weight), _MATHS_FONT
        text = element("m:t", {"xml:space": "preserve"}, escaped(token.text))
        return m("r", m("rPr", kind), self._look(face), text)

    def _look(self, face: str) -> Markup:
        points = ceil(HALF_POINTS_PER_POINT * self.equation.size / SHARES[self.depth]) / HALF_POINTS_PER_POINT
        bold = when(self.equation.bold, w("b"), w("bCs"))
        return w("rPr", font(face), bold, w("color", val=self.ink), size(points))
