"""Schema validation of DOCX and ODT files."""

import re
from functools import cache
from pathlib import Path

from openxml_audit import OdfValidator, OpenXmlValidator


@cache
def _validator(suffix):
    return OdfValidator(relaxng_validation=True) if suffix == ".odt" else OpenXmlValidator()


def schema_errors(path):
    """The validator has no schema for the parts of an ODT formula, and says so of LibreOffice's own too."""
    errors = map(str, _validator(Path(path).suffix).validate(path).errors)
    return [error for error in errors if not re.search(r"No Relax NG schema route .* '/Formula\d+/", error)]
