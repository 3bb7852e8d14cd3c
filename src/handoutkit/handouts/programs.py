"""The programs that some formats need: LibreOffice for PDF, and liblouis for braille."""

from collections.abc import Collection, Iterable

from handoutkit.braille import Braille
from handoutkit.problems import HandoutError, Problem
from handoutkit.variant import Variant
from handoutkit.writers.formats import BRAILLE


def require_printer(formats: Iterable[str]) -> None:
    """Fail before any work is done, if a PDF is wanted and LibreOffice is missing."""
    if "pdf" in formats:
        from handoutkit.printing.libreoffice import require_libreoffice

        require_libreoffice()


def has_printer() -> bool:
    try:
        require_printer(["pdf"])
    except HandoutError:
        return False
    return True


def check_braille(braille: Braille, formats: Collection[str], looks: Iterable[Variant]) -> list[Problem]:
    """Fail before any work is done, if its table is unknown or nothing can be made. Else give any warning."""
    if BRAILLE not in formats and not ("png" in formats and any(look.tactile for look in looks)):
        message = "braille was chosen, but nothing that is to be made has any"
        return [] if braille == Braille() else [Problem(message, "ask for the format brf too")]
    if problems := why_no_braille():
        if set(formats) == {BRAILLE}:
            raise HandoutError(*problems)
    elif braille.table:
        from handoutkit.typography.braille.tables import table_for

        table_for(braille, language="")
    return []


def why_no_braille() -> list[Problem]:
    from handoutkit.typography.braille.liblouis import require_liblouis

    try:
        require_liblouis()
    except HandoutError as error:
        return list(error.problems)
    return []
