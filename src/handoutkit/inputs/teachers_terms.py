"""The terms of templates/teachers-files.toml as patterns, and a text in the form that they match."""

import tomllib
import unicodedata
from functools import cache

import regex

from handoutkit.inputs.spelling import WORD
from handoutkit.names import folded
from handoutkit.resources import TEMPLATES
from handoutkit.variant import variant_descriptions

# A colon or a blank stays with the part before it, since "Teacher: ____" only asks for a name.
_BETWEEN_PARTS = regex.compile(r"(:[\s_.…]*|[_.…]{3,})|\s-+\s|[()\[\]{}|,;/–—\t\n]|\.\s")
_APOSTROPHE_S = regex.compile(r"['’`´_](?=s(?![^\W_]))", regex.IGNORECASE)
_KIND = regex.compile(r"(?<!\?P)<([a-z_|]+)>")
_TAKEN_OUT = "~"
_CAPITALS = "! "  # stands before a word that they set apart, so that no harmless phrase takes it in


def parts_of(text: str) -> list[str]:
    """Each part as plain words with one space between them, and without what is harmless."""
    marked = _BETWEEN_PARTS.sub(lambda match: "\0\n" if match[1] else "\n", _APOSTROPHE_S.sub("", text))
    *others, last = (
        _without_harmless(_with_capitals_marked(part) + " :" * part.endswith("\0"))
        for part in marked.replace("&", " and ").strip().split("\n")
    )
    # What stands before a colon names what follows. If nothing does, the learner is to write it.
    return [part.removesuffix(" :") for part in others] + [last]


def plain_words(text: str) -> str:
    return " ".join(map(_plain, WORD.findall(_APOSTROPHE_S.sub("", text))))


def holds(parts: list[str], template: str) -> bool:
    return any(map(pattern(rf"\b(?:{template})(?!\w)").search, parts))


def is_one_of(word: str, kinds: str) -> bool:
    return bool(pattern(f"<{kinds}>").fullmatch(_plain(word)))


@cache
def pattern(template: str) -> regex.Pattern[str]:
    """In it, <words|tags> is any entry of those kinds, and <end> is what may follow a last word."""
    # An adapted copy's name ends in its look.
    template = template.replace("<end>", r"(?: \d+| <fillers>)*(?: <look>\b.*)?$")
    return regex.compile(_KIND.sub(lambda kinds: _any_of(kinds[1]), template))


def _with_capitals_marked(part: str) -> str:
    words = WORD.findall(part)
    return " ".join(
        _CAPITALS * (word.isupper() and not before.isupper() and is_one_of(word, "words|tags")) + _plain(word)
        for before, word in zip(["A", *words], words, strict=False)
    )


def _without_harmless(part: str) -> str:
    """Of two that overlap, the first stands: "answer key words" is a key, and "my teacher book" is none."""
    part = pattern(r"\b<never>(?!\w)").sub(_TAKEN_OUT, part)
    part = pattern(r"\b(?:<harmless>|(?P<kept><phrases>))(?!\w)").sub(lambda m: m["kept"] or _TAKEN_OUT, part)
    return part.replace(_CAPITALS, "")


def _plain(word: str) -> str:
    typed = unicodedata.normalize("NFC", word.lower())
    return typed if typed in _entries("accented") else folded(word)


def _any_of(kinds: str) -> str:
    return (
        f"(?:{'|'.join(_as_pattern(entry, kind) for kind in kinds.split('|') for entry in _entries(kind))})"
    )


def _as_pattern(entry: str, kind: str) -> str:
    entry = entry.replace(" ", f" ?(?:{_CAPITALS})?" if kind in ("never", "phrases") else " ?")
    return rf"(?<=^|\d |\b{_any_of('articles')} ){entry[1:]}" if entry.startswith("^") else entry


@cache
def _entries(kind: str) -> list[str]:
    if kind == "look":
        return [name.replace("-", " ") for name in variant_descriptions()]
    return [entry for language in _languages() for entry in language.get(kind, ())]


@cache
def _languages() -> list[dict[str, list[str]]]:
    return list(tomllib.loads((TEMPLATES / "teachers-files.toml").read_text(encoding="utf-8")).values())
