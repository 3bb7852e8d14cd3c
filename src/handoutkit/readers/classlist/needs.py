"""What people type into the columns of a class list. Whatever is not understood is an error."""

import re
from collections.abc import Mapping

from handoutkit.names import slug
from handoutkit.paper import Paper, find_paper
from handoutkit.problems import HandoutError
from handoutkit.variant import Variant, look, read_size, variant_descriptions
from handoutkit.writers.formats import choose_formats

_NOTHING = re.compile(r"|[-–—]+|none|no|n/?a|default|normal", re.IGNORECASE)
_YES = re.compile(r"y|yes|x|true|1|1\.0|on|[✓✔☑☒×]|bold|shapes", re.IGNORECASE)
_NO = re.compile(r"n|false|0|0\.0|off|☐", re.IGNORECASE)
_AND = re.compile(r"\s*(?:[+,;&/]|\band\b)\s*", re.IGNORECASE)
_PROGRAMS = {"word": "docx", "libreoffice": "odt"}


def stated(cells: Mapping[str, str]) -> dict[str, str]:
    return {role: text for role, text in cells.items() if not _NOTHING.fullmatch(text)}


def read_variant(cells: Mapping[str, str]) -> Variant:
    return look(
        "+".join(filter(None, _AND.split(cells.get("variant", "standard")))),
        size=read_size(cells["size"]) if "size" in cells else None,
        bold=_is_ticked(cells, "bold"),
        shapes=_is_ticked(cells, "shapes"),
        colours=cells.get("colours"),
        font=cells.get("font"),
    )


def read_paper(cells: Mapping[str, str]) -> Paper | None:
    return find_paper(re.sub(r"(?i)^us\W*", "", cells["paper"])) if "paper" in cells else None


def read_formats(cells: Mapping[str, str]) -> tuple[str, ...]:
    names = (name for part in _AND.split(cells.get("format", "")) for name in part.split())
    return choose_formats((_PROGRAMS.get(name.casefold(), name) for name in names), ())


def is_a_need(text: str) -> bool:
    """Whether text from an unknown column reads like a need, which must not be passed over."""
    if re.fullmatch(r"\d\d ?(pt|point)", text, re.IGNORECASE):
        return True
    names = {slug(name) for name in _AND.split(text)}
    return names != {"standard"} and names <= variant_descriptions().keys()


def _is_ticked(cells: Mapping[str, str], role: str) -> bool:
    text = cells.get(role, "n")
    if not (_YES.fullmatch(text) or _NO.fullmatch(text)):
        raise HandoutError.of(f'"{text}" under {role} is neither yes nor no', "write yes, or leave it empty")
    return bool(_YES.fullmatch(text))
