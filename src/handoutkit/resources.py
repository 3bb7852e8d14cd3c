"""Where the templates are: inside an installed package, or beside src/ in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
TEMPLATES = _PACKAGE / "templates" if (_PACKAGE / "templates").is_dir() else _PACKAGE.parents[1] / "templates"
