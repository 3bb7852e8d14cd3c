"""Whether a name or a title says that a file is the teacher's. The words are in a template."""

import re
import tomllib
from functools import cache

from handoutkit.inputs.spelling import WORD
from handoutkit.names import folded
from handoutkit.resources import TEMPLATES
from handoutkit.variant import variant_descriptions

_LONGEST_TITLE, _LONGEST_LABEL = 12, 2  # words, without a full stop and with one; more make a sentence
# A colon or a blank stays with the part before it, since "Teacher: ____" only asks for a name.
_BETWEEN_PARTS = re.compile(r"(:[\s_.…]*|[_.…]{3,})|\s-+\s|[()\[\]{}|,;/–—\t\n]|\.\s")
_APOSTROPHE_S = re.compile(r"['’`´_](?=s(?![^\W_]))", re.IGNORECASE)
_TAKEN_OUT = "~"


def name_says_so(name: str) -> bool:
    """For a folder's name, or a file's without its ending."""
    parts = _parts(name.replace(":", " - ").replace("___", " "))
    in_capitals = [] if name.isupper() else [folded(word) for word in WORD.findall(name) if word.isupper()]
    tag = _any_of("tags", "initials")
    return (
        _holds(parts, _any_of("phrases", "words", "people"))
        or _holds(parts, tag + _end())
        or _holds(parts, rf"^{_any_of('tags')} (to|for|\d+|quiz|test|exam|worksheet)")
        or any(re.fullmatch(tag, word) and _holds(parts, word) for word in in_capitals)
    )


def title_says_so(title: str) -> bool:
    """For a document's title, or the heading at its top."""
    parts = _title_parts(title)
    return (
        _holds(parts, _any_of("phrases"))
        or _holds(parts, _any_of("words", "tags") + _end())
        or (_holds(parts, f"^{_any_of('people')}{_end()}") and "\t" not in title)  # a tab may be a blank
        or _holds(parts, rf"^{_any_of('words')} (to|for|zu|zum|zur|\d+)")
    )


def line_says_so(line: str, in_a_table: bool) -> bool:
    """For any other line at the top. It may be an instruction, or head a column such as "Answers"."""
    parts = _title_parts(line)
    return _holds(parts, f"(?<!the )(?<!with ){_any_of('phrases')}{_end()}") or (
        not in_a_table and _holds(parts, f"^{_any_of('words')}{_end()}")
    )


def _title_parts(text: str) -> list[str]:
    is_sentence = len(text.split()) > (_LONGEST_LABEL if text.rstrip().endswith(".") else _LONGEST_TITLE)
    return [] if is_sentence or text.rstrip().endswith("?") else _parts(text)


def _parts(text: str) -> list[str]:
    """Each part as plain words with one space between them, and without what is harmless."""
    marked = _BETWEEN_PARTS.sub(lambda match: "\0\n" if match[1] else "\n", _APOSTROPHE_S.sub("", text))
    marked = marked.replace("&", " and ")
    parts = [
        " ".join(map(folded, WORD.findall(part))) + " :" * part.endswith("\0")
        for part in marked.strip().split("\n")
    ]
    *others, last = (re.sub(rf"\b{_any_of('harmless')}(?!\w)", _TAKEN_OUT, part) for part in parts)
    # What stands before a colon names what follows. If nothing does, the learner is to write it.
    return [part.removesuffix(" :") for part in others] + [last]


def _holds(parts: list[str], pattern: str) -> bool:
    return any(re.search(rf"\b(?:{pattern})\b", part) for part in parts)


@cache
def _any_of(*kinds: str) -> str:
    entries = (entry for language in _languages() for kind in kinds for entry in language.get(kind, ()))
    return "(?:" + "|".join(entries).replace(" ", " ?") + ")"


@cache
def _end() -> str:
    """An adapted copy's name ends in its look."""
    looks = "|".join(name.replace("-", " ") for name in variant_descriptions())
    return rf"(?: \d+| {_any_of('fillers')})*(?: (?:{looks})\b.*)?$"


@cache
def _languages() -> list[dict[str, list[str]]]:
    return list(tomllib.loads((TEMPLATES / "teachers-files.toml").read_text(encoding="utf-8")).values())
