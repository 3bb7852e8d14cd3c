"""Schema validation of DOCX and ODT files."""

from functools import cache
from pathlib import Path

from openxml_audit import OdfValidator, OpenXmlValidator


@cache
def _validator(suffix):
    return OdfValidator(relaxng_validation=True) if suffix == ".odt" else OpenXmlValidator()


def schema_errors(path):
    return [str(error) for error in _validator(Path(path).suffix).validate(path).errors]
