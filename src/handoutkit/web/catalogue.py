"""What there is to choose from, for the templates."""

from typing import Any, NamedTuple

from handoutkit.games.binary_generator import SIZES
from handoutkit.games.binary_steps import LEVELS
from handoutkit.handouts.programs import has_printer
from handoutkit.jobs.list import list_choices
from handoutkit.paper import PAPERS
from handoutkit.printing.libreoffice import DOWNLOAD
from handoutkit.problems import counted
from handoutkit.resources import TEMPLATES
from handoutkit.variant import Variant, look, variant_descriptions
from handoutkit.web.desk import MOST_UPLOAD_MEGABYTES
from handoutkit.web.wording import title_of, what_they_get
from handoutkit.words import SIGNS_ONLY, all_words
from handoutkit.writers.formats import FORMATS

_LANGUAGES = {"en": "English", "de": "German", "es": "Spanish", "fr": "French"}  # any other shows as its code


class Look(NamedTuple):
    about: str
    variant: Variant


def _looks() -> dict[str, Look]:
    """The sizes come first, then the colours. Each says its size, since high contrast is not large print."""
    looks = {name: Look(about, look(name)) for name, about in variant_descriptions().items()}
    for name, (about, variant) in looks.items():
        if not (variant.shapes or " pt" in about):
            looks[name] = Look(f"{variant.size:g} pt. {about}", variant)
    plain = look().colours

    def place(name: str) -> tuple[bool, bool, float]:
        variant = looks[name].variant
        return variant.shapes, variant.colours != plain, variant.size

    return {name: looks[name] for name in sorted(looks, key=place)}


def for_templates() -> dict[str, Any]:
    choices, looks = list_choices(), _looks()
    codes = sorted(
        {words.language for words in all_words()} - {SIGNS_ONLY}, key=lambda code: (code != "en", code)
    )
    return {
        "looks": looks,
        "look_titles": {name: title_of(name) for name in looks},
        "all_formats": FORMATS,
        "languages": {code: _LANGUAGES.get(code, code) for code in codes},
        "what_they_get": what_they_get,
        "zip": zip,
        "activities": choices["Activities"],
        "starters": choices["Starters"],
        "pictures": {path.stem for path in (TEMPLATES / "pictures").glob("*.png")},
        "papers": {name: paper.name for name, paper in PAPERS.items()},
        "grids": {str(side): f"{side} by {side}" for side in SIZES},
        "levels": {level: title_of(level) for level in LEVELS},
        "has_printer": has_printer,
        "get_libreoffice": DOWNLOAD,
        "most_megabytes": MOST_UPLOAD_MEGABYTES,
        "title_of": title_of,
        "counted": counted,
        "action": "",
    }
