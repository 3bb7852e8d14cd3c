"""LibreOffice would put into a document whatever picture on the disk one of its RTF fields names."""

import re

# Any other field keeps only the result that is stored with it. Names can be disguised, so these are listed.
_HARMLESS = re.compile(
    rb"\s*(=|(PAGE|NUMPAGES|SECTIONPAGES|HYPERLINK|SYMBOL|EQ|FORM[A-Z]+|SEQ|REF|PAGEREF|NOTEREF|TOC|SHAPE"
    rb"|EMBED|MACROBUTTON|AUTONUM[A-Z]*|LISTNUM)\b)",
    re.IGNORECASE,
)
_INSTRUCTION = re.compile(rb"(?<!\\)(?:\\\\)*\\fldinst(?![a-zA-Z])")
_BRACE = re.compile(rb"\\.|[{}]", re.DOTALL)
_MARKUP = re.compile(rb"\\(?!u-?\d)[a-zA-Z]+-?\d* ?|[{}\r\n]")
_START = 2000  # bytes of an instruction, in which its name is looked for


def without_fetching_fields(rtf: bytes) -> bytes:
    kept, done = [], 0
    for found in _INSTRUCTION.finditer(rtf):
        if found.start() < done:
            continue
        start = _MARKUP.sub(b"", rtf[found.end() : found.end() + _START])
        if not _HARMLESS.match(start):
            kept.append(rtf[done : found.end()])
            done = _end_of_group(rtf, found.end())
    return b"".join([*kept, rtf[done:]])


def _end_of_group(rtf: bytes, start: int) -> int:
    depth = 1
    for brace in _BRACE.finditer(rtf, start):
        depth += (brace[0] == b"{") - (brace[0] == b"}")
        if not depth:
            return brace.start()
    return len(rtf)
