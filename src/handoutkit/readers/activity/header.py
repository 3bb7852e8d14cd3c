"""The optional `key: value` lines at the top of a file. They are text, never YAML, which reads 0011 as 9."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from handoutkit.names import slug, suggest
from handoutkit.readers.activity.source import ActivityFile
from handoutkit.textfile import tidy

KEYS = ("title", "players", "time", "materials", "skills", "language")

_RULE = re.compile(r"\s*(-{3,}|[—–]+-*|\.\.\.)")
_ENTRY = re.compile(r"\s*([^\W\d][\w -]{0,30}?)\s*[:：]\s*(.*)")
_LANGUAGE = re.compile(r"([a-z]{2,3})(?:-([a-z]{4}))?(?:-([a-z]{2}|\d{3}))?")


class Header(NamedTuple):
    values: dict[str, str]
    lines: dict[str, int]  # the number of the line that each key is on
    end: int  # the index of the first line after the header


def read_header(lines: Sequence[str], source: ActivityFile) -> Header:
    start = next((index for index, line in enumerate(lines) if line), 0)
    if not _RULE.fullmatch(lines[start]):
        return Header({}, {}, 0)
    values: dict[str, str] = {}
    key_lines: dict[str, int] = {}
    key = ""
    for index in range(start + 1, len(lines)):
        line = lines[index]
        if _RULE.fullmatch(line):
            return Header(values, key_lines, index + 1)
        if line.lstrip().startswith("#"):
            break
        if entry := _ENTRY.fullmatch(line):
            key = _add_entry(values, slug(entry[1]), _unquoted(entry[2]), source, index + 1)
            key_lines[key] = index + 1
        elif key and line.startswith((" ", "\t", "- ")):
            joint = ", " if line.lstrip().startswith("- ") and values[key] else " "
            values[key] = (values[key] + joint + line.strip().removeprefix("- ")).strip()
        elif line:
            source.error(index + 1, "this header line has no key", 'write it like "time: 10 minutes"')
    else:
        index = len(lines)
    source.error(start + 1, "the header is never closed", "put a line of --- after its last line")
    return Header(values, key_lines, index)


def title_from_name(path: Path) -> str:
    words = " ".join(tidy(path.stem).replace("-", " ").replace("_", " ").split()) or "Activity"
    return words[0].upper() + words[1:]


def _add_entry(values: dict[str, str], key: str, value: str, source: ActivityFile, line: int) -> str:
    if key not in KEYS:
        source.warn(line, f'"{key}" is not a header key, so it goes to the teacher', suggest(key, KEYS))
    if key in values:
        source.error(line, f'"{key}" is in the header twice', "remove one of them")
    values[key] = _language_tag(value, source, line) if key == "language" and value else value
    return key


def _unquoted(value: str) -> str:
    is_quoted = len(value) > 1 and value[0] + value[-1] in ('""', "''", "“”") and value[0] not in value[1:-1]
    return value[1:-1].strip() if is_quoted else value


def _language_tag(value: str, source: ActivityFile, line: int) -> str:
    if not (tag := _LANGUAGE.fullmatch(slug(value))):
        source.error(line, f'"{value}" is not a language code', "use a code such as en-GB, fr or ar")
        return ""
    language, script, region = tag.groups("")
    return "-".join(part for part in (language, script.title(), region.upper()) if part)
