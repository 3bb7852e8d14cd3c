"""Which marking each kind of emphasis is to have, so that kinds that differed still differ."""

from collections import Counter
from functools import cached_property

from handoutkit.adapting.draft import Draft
from handoutkit.adapting.restyle.keys import free_markings
from handoutkit.content.markings import BOLD, BOXED, DOUBLE, LINES, PLAIN, UNDERLINED, Marking
from handoutkit.estimate.emphasis import Traits, emphasis_of, is_italic_passage, is_word, traits_of
from handoutkit.estimate.mentions import EmphasisKey, Mentions
from handoutkit.office.model import Paragraph, Run
from handoutkit.office.text import is_all_bold, is_heading
from handoutkit.rules.emphasis import is_underlined_word, may_underline

ITALIC, UPRIGHT = frozenset(["italic"]), frozenset(["upright"])  # upright words, in an italic passage
NAMEABLE = ("italic", "bold", "underlined", "capitals")
_MADE_BOLD = frozenset(("capitals", "effects"))
_IN_TURN = ("bold", "italic", "capitals", "effects", "upright", "underlined", "double")


class Emphasised:
    """The emphasis in one paragraph: that of each word, and what all of them share."""

    def __init__(self, words: dict[Run, Traits], is_bold: bool) -> None:
        self.words = words
        self.shared = frozenset.intersection(*words.values())
        self.hides_bold = is_bold or bool(self.shared & _MADE_BOLD)  # since all of it will be bold


class EmphasisPlan:
    """`markings` has the traits that need a marking of their own. The others get the usual one."""

    def __init__(self, draft: Draft) -> None:
        self._draft, self.mentions = draft, Mentions(draft.document)
        self.paragraphs = {p: found for p in draft.document.paragraphs if (found := self._read(p))}
        self._counted = {p: self.paragraphs[p] for p in self.mentions.paragraphs if p in self.paragraphs}
        words = (run for p, e in self._counted.items() if not draft.own.in_piece(p) for run in e.words)
        self._lines = {emphasis_of(run) & (LINES | BOXED) for run in words}
        self.present = PLAIN.union(
            *self._lines, *(t for e in self._counted.values() for t in e.words.values())
        )
        self.named = {
            t: asks for t in NAMEABLE if t in self.present and (asks := self.mentions.of_emphasis(t))
        }
        self.markings: dict[str, Marking] = {}
        self.keeps_lines = draft.variant.bold
        self._usual = UNDERLINED if draft.variant.bold else BOLD
        self._combined: dict[Traits, Marking] = {}
        self.alike: set[Traits] = set()  # kinds for which no marking was left
        if self.paragraphs:
            self._choose()

    def marking(self, traits: Traits) -> Marking:
        if traits not in self._combined:
            marking = PLAIN.union(*map(self._of_trait, traits))
            self._combined[traits] = marking - UNDERLINED if marking >= LINES else marking
        return self._combined[traits]

    def _of_trait(self, trait: str) -> Marking:
        if trait in self.markings:
            return self.markings[trait]
        stays = trait == "boxed" or (trait in LINES and self.keeps_lines)
        return frozenset([trait]) if stays else self._usual

    def _choose(self) -> None:
        draft = self._draft
        kinds = Counter(
            traits - e.shared
            for e in self._counted.values()
            if draft.variant.bold or not e.hides_bold
            for traits in e.words.values()
        )
        wanted = PLAIN.union(*kinds, self.named, *self.keyed.values()) - self.keyed.keys()
        if self.present & LINES:
            self.keeps_lines = may_underline(draft, self.mentions)
        is_bold_free = not (draft.variant.bold or draft.body_is_bold or "bold" in wanted)
        if not draft.variant.bold:
            self.markings["bold"] = BOLD
        used = set(self._lines)
        for trait in sorted((t for t in _IN_TURN if t in wanted), key=lambda t: t not in self.named):
            if trait in self.markings or (trait in LINES and self.keeps_lines):
                continue
            if twin := self._twin(trait, kinds):
                self.markings[trait] = twin
            elif is_bold_free and not self._is_named_within_bold(trait):
                self.markings[trait], is_bold_free, self.keeps_lines = BOLD, False, True
            elif free := free_markings(draft, used, self.mentions):
                self.markings[trait] = free[0]
                used.add(free[0])
        if draft.variant.bold and self.named:  # a bold line must not pass for what the sheet names
            self._usual = next(iter(free_markings(draft, used, self.mentions)), DOUBLE)
        for trait, sample in self.keyed.items():  # for words that were typed after the key was added
            self.markings.setdefault(trait, self.marking(sample))
        self._tell_apart([kind for kind, _ in kinds.most_common() if kind and kind.isdisjoint(self.keyed)])

    def _twin(self, trait: str, kinds: Counter[Traits]) -> Marking:
        """The marking of a trait that always comes with this one, as where all italics are bold too."""
        mine = {kind for kind in kinds if trait in kind}
        settled = (*self.markings, *(LINES if self.keeps_lines else ()))
        twins = (other for other in settled if mine and mine == {kind for kind in kinds if other in kind})
        return next(map(self._of_trait, twins), PLAIN)

    def _tell_apart(self, kinds: list[Traits]) -> None:
        """Two traits on one word may add up to the marking of another kind, since a word has one line."""
        taken: set[Marking] = set()
        for kind in sorted(kinds, key=len):
            if self.marking(kind) in taken:
                is_box_free = not any("boxed" in self.marking(other) for other in kinds)
                if is_box_free:
                    self._combined[kind] |= BOXED
                else:
                    self.alike.add(kind)
            taken.add(self.marking(kind))

    def _is_named_within_bold(self, trait: str) -> bool:
        within = (e for p, e in self._counted.items() if e.hides_bold and not is_heading(p))
        return trait in self.named and any(trait in t - e.shared for e in within for t in e.words.values())

    @cached_property
    def keys(self) -> list[EmphasisKey]:
        """Those of an earlier adapting."""
        return self.mentions.emphasis_keys if self._draft.document.stamp else []

    @cached_property
    def keyed(self) -> dict[str, Traits]:
        """The traits that those keys explain, each with the look that it was given."""
        return {
            trait: PLAIN.union(*found.words.values())
            for key in self.keys
            for trait in NAMEABLE
            if key.old == key.words.phrase("emphasis", trait)
            and (found := self.paragraphs.get(key.paragraph))
        }

    def _read(self, paragraph: Paragraph) -> Emphasised | None:
        if not any(traits_of(run.format) for run in paragraph.runs):
            return None
        words = {run: emphasis_of(run) for run in paragraph.runs if is_word(run)}
        if not words:
            return None
        if not any(map(is_underlined_word, words)):  # a line under one digit may be the foot of a 6
            words = {run: traits - LINES for run, traits in words.items()}
        is_bold = all(run.format.bold for run in words)
        if any("italic" in traits for traits in words.values()) and self._becomes_plain(paragraph):
            first = next(run for run in words if run.format.italic)
            for run, traits in words.items():
                is_label = run is next(iter(words)) and run is not first and len(run.text.split()) == 1
                is_label = is_label and run.text.rstrip().endswith((".", ")", ":"))
                words[run] = traits - ITALIC if run.format.italic or is_label else traits | UPRIGHT
        if self._draft.variant.bold and not self._loses_weight(paragraph):
            words = {run: traits - BOLD for run, traits in words.items()}
        return Emphasised(words, is_bold)

    def _becomes_plain(self, paragraph: Paragraph) -> bool:
        """An italic passage does, unless a question may be about it."""
        if not is_italic_passage(paragraph):
            return False
        return is_heading(paragraph) or not self._on_passages or paragraph in self._on_passages

    @cached_property
    def _on_passages(self) -> list[Paragraph]:
        """The questions that may be about a whole passage in italics. All are, if no single word is."""
        slanted = (p for p in self.mentions.paragraphs if any(r.format.italic and is_word(r) for r in p.runs))
        if all(map(is_italic_passage, slanted)):
            return self.mentions.of_emphasis("italic")
        return self.mentions.of_italic_passages()

    def _loses_weight(self, paragraph: Paragraph) -> bool:
        """Whether its bold was emphasis, which has nothing else to show it once all text is bold."""
        draft = self._draft
        if draft.body_is_bold and not self.is_bold_keyed:
            return False
        if not is_all_bold(paragraph):
            return True
        is_larger = all(run.format.size > draft.variant.size for run in paragraph.runs if is_word(run))
        is_placed = paragraph.flow.kind != "body" and not self.is_bold_keyed
        return not (is_larger or is_heading(paragraph) or is_placed)

    @cached_property
    def is_bold_keyed(self) -> bool:
        keys = (key.paragraph for key in self.keys)
        return any({run.format.bold for run in key.runs if is_word(run)} == {True, False} for key in keys)
