"""Writing systems: which way they run, and which language to state for them."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from handoutkit.document import Languages

ENGLISH = "en-GB"
HEBREW = "\u0590-\u05ff\ufb1d-\ufb4f"
ARABIC = "\u0600-\u06ff\u0750-\u077f\u08a0-\u08ff\ufb50-\ufdff\ufe70-\ufefc"
ASIAN = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"

Family = Literal["western", "asian", "complex"]

# A script's family, its letters, and the languages that use it with the likeliest first.
_SCRIPTS: tuple[tuple[Family, str, tuple[str, ...]], ...] = (
    ("western", "a-zA-Z", (ENGLISH,)),
    ("western", "\u0370-\u03ff", ("el-GR",)),
    ("western", "\u0400-\u04ff", ("ru-RU",)),
    ("complex", ARABIC, ("ar-SA", "fa", "ur", "ps", "sd", "ckb", "ug")),
    ("complex", HEBREW, ("he-IL", "yi")),
    ("complex", "\u0900-\u097f", ("hi-IN", "mr", "ne")),
    ("complex", "\u0980-\u09ff", ("bn-IN",)),
    ("complex", "\u0a00-\u0a7f", ("pa-IN",)),
    ("complex", "\u0a80-\u0aff", ("gu-IN",)),
    ("complex", "\u0b80-\u0bff", ("ta-IN",)),
    ("complex", "\u0e00-\u0e7f", ("th-TH",)),
    ("asian", "\u4e00-\u9fff", ("zh-CN", "yue")),
    ("asian", "\u3040-\u30ff", ("ja-JP",)),
    ("asian", "\uac00-\ud7af", ("ko-KR",)),
)
_RIGHT = HEBREW + ARABIC
_LEFT_LETTER = rf"[^\W\d_{_RIGHT}]"
_RIGHT_TO_LEFT = re.compile(f"[{_RIGHT}]")
_LETTER = re.compile(r"[^\W\d_]")
_RIGHT_RUN = rf"[{HEBREW}](?:[\W\d]*+[{HEBREW}])*|[{ARABIC}](?:[\W\d]*+[{ARABIC}])*"
_RUNS = re.compile(rf"({_RIGHT_RUN})|{_LEFT_LETTER}(?:(?:(?![{_RIGHT}])[\W\d_])*+{_LEFT_LETTER})*\d*")


def choose_languages(stated: str, text: str) -> tuple[str, Languages]:
    """The document's language, which is guessed from its script if none is stated, and each family's."""
    counts = (
        {} if text.isascii() else {script: len(re.findall(f"[{script[1]}]", text)) for script in _SCRIPTS}
    )
    used = [script for script in sorted(counts, key=counts.__getitem__, reverse=True) if counts[script]]
    likeliest: dict[Family, str] = {
        family: tags[0] for family, _, tags in reversed(used) if family != "western"
    }
    if re.search("[\u3040-\u30ff]", text):  # Japanese has more Chinese characters than its own
        likeliest["asian"] = "ja-JP"
    language = stated or (likeliest.get(used[0][0], used[0][2][0]) if used else ENGLISH)
    languages = Languages(ENGLISH, likeliest.get("asian", "zh-CN"), likeliest.get("complex", "ar-SA"))
    return language, replace(languages, **{_family_of(language): language})


def other_language(text: str, languages: Languages) -> str:
    """The language of right-to-left words whose script is not that of the document's own."""
    for _, letters, tags in _SCRIPTS:
        if letters in (ARABIC, HEBREW) and re.search(f"[{letters}]", text):
            return "" if _is_among(languages.complex, tags) else tags[0]
    return ""


def is_english(language: str) -> bool:
    return _is_among(language, (ENGLISH,))


def runs_right_to_left(text: str) -> bool:
    """The first letter decides, as in a browser."""
    return not text.isascii() and bool((first := _LETTER.search(text)) and _RIGHT_TO_LEFT.match(first[0]))


def directional_runs(text: str, right_to_left: bool) -> Iterator[tuple[str, bool]]:
    """Word needs each run's direction. Spaces and marks between runs take the paragraph's."""
    if not right_to_left and (text.isascii() or not _RIGHT_TO_LEFT.search(text)):
        yield text, False
        return
    done = 0
    for run in _RUNS.finditer(text):
        if run.start() > done:
            yield text[done : run.start()], right_to_left
        yield run[0], bool(run[1])
        done = run.end()
    if text[done:]:
        yield text[done:], right_to_left


def _family_of(language: str) -> Family:
    return next((family for family, _, tags in _SCRIPTS if _is_among(language, tags)), "western")


def _is_among(language: str, tags: tuple[str, ...]) -> bool:
    return language.partition("-")[0] in (tag.partition("-")[0] for tag in tags)
