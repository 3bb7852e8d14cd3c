"""A row of any class list, said again in the plain columns, so that it can be shown and corrected."""

from handoutkit.names import slug
from handoutkit.readers.classlist.learners import NOTES, Learner, RefusedRow
from handoutkit.readers.classlist.media import looks_in
from handoutkit.readers.classlist.ticks import is_no
from handoutkit.variant import variant_descriptions

COLUMNS = (
    "name",
    "variant",
    "size",
    "paper",
    "format",
    "colours",
    "font",
    "bold",
    "shapes",
    "braille",
    NOTES,
)


def cells_of(entry: Learner) -> dict[str, str]:
    """What was not understood stays as it was typed."""

    def given(*roles: str) -> list[str]:
        return list({slug(text): text for role, text in entry.settings if role in roles}.values())

    cells = {column: ", ".join(given(column)) for column in COLUMNS}
    cells |= {
        "name": entry.name,
        "format": ", ".join(given("format", "medium")),
        NOTES: "; ".join(entry.notes),
    }
    if not isinstance(entry, RefusedRow):
        cells |= {column: "" if is_no(cells[column]) else "yes" for column in ("bold", "shapes")}
        cells["variant"] = ", ".join(dict.fromkeys([*given("variant"), *looks_in(given("format", "medium"))]))
        cells["size"] = f"{entry.variant.size:g}" if len(given("size")) > 1 else cells["size"]
        cells["format"], cells["braille"] = "+".join(entry.formats), entry.needs.grade or ""
    if slug(cells["variant"]) in variant_descriptions():
        cells["variant"] = slug(cells["variant"])
    return cells
