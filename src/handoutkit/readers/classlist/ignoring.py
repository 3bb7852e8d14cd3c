"""The columns and sheets that the user has said hold no needs."""

from collections.abc import Iterable, Sequence

from handoutkit.advice import Advice, Control
from handoutkit.names import slug, suggest
from handoutkit.problems import HandoutError, Problem, excerpt
from handoutkit.readers.classlist.sheet import column_letters

_MOST_TITLES_OFFERED = 50


class Ignored:
    """Each is named by its title. A column may also be named by its letter, if no title reads so."""

    def __init__(self, names: Iterable[str], titles: Sequence[str], columns: Iterable[int]) -> None:
        typed = {_key(name): name for name in ([names] if isinstance(names, str) else names)}
        self._titles = typed.keys() & map(_key, titles)
        letters = {column_letters(column).casefold(): column for column in columns} if typed else {}
        by_letter = {
            key: letters.get(key.removeprefix("column-")) for key in typed if key not in self._titles
        }
        self._columns = set(by_letter.values())
        offered = list(dict.fromkeys(map(excerpt, titles)))[:_MOST_TITLES_OFFERED]
        if unknown := [typed[key] for key, column in by_letter.items() if column is None]:
            raise HandoutError(
                *(
                    Problem(f'there is no column called "{name}" to ignore', _nearest(name, offered))
                    for name in unknown
                )
            )

    def has(self, title: str, column: int = -1) -> bool:
        return column in self._columns or bool(self._titles and title and _key(title) in self._titles)


def or_ignore(advice: str, name: str) -> Advice:
    quoted = name if name.isalnum() else f'"{name}"'
    return Advice(f"{advice} or, if it is no need, use ", Control.IGNORE_COLUMN, f" {quoted}")


def _key(title: str) -> str:
    return slug(excerpt(title).rstrip(":? "))


def _nearest(name: str, titles: Sequence[str]) -> str:
    """The suggestion is spelt as in the list."""
    advice = suggest(name, list(map(_key, titles)))
    meant = (f'did you mean "{title}"?' for title in titles if advice.endswith(f'"{_key(title)}"?'))
    return next(meant, f"choose from {', '.join(titles)}")
