"""The file being read, and what has been found wrong with it so far."""

from dataclasses import dataclass, field
from pathlib import Path

from handoutkit.content.nodes import Picture
from handoutkit.problems import Problem


@dataclass
class ActivityFile:
    path: Path
    errors: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    pictures: dict[Path, Picture] = field(default_factory=dict)
    cut_outs: int = 0

    def error(self, line: int, message: str, advice: str) -> None:
        self.errors.append(Problem(message, advice, str(self.path), line))

    def warn(self, line: int, message: str, advice: str) -> None:
        self.warnings.append(Problem(message, advice, str(self.path), line))
