"""The pytest fixture `ks_project`, for testing plugins. Installing Kid Sudoku makes it available."""

import textwrap
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

import pytest

from .engine.build.builder import build
from .engine.build.report import Report
from .engine.files.options import Options
from .engine.project.folders import BUILD_FOLDER
from .model import Diagnostic, errors_in

__all__ = ["ProjectFolder", "ks_project"]


@dataclass(frozen=True, slots=True)
class ProjectFolder:
    path: Path
    _errors: list[Diagnostic] = field(default_factory=list, init=False, repr=False, compare=False)

    def write(self, files: Mapping[str, str | bytes]) -> Self:
        """Write files by their paths in the project. Text loses its common indentation."""
        for name, content in files.items():
            path = self.path / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else textwrap.dedent(content).encode())
        return self

    def build(self, **options: Any) -> Report:
        """Build, with the fields of `Options`."""
        report = build(self.path, Options(**options))
        self._errors[:] = errors_in(report.diagnostics)
        return report

    def output(self, path: str) -> bytes:
        try:
            return (self.path / BUILD_FOLDER / path).read_bytes()
        except FileNotFoundError as missing:
            for each in self._errors:
                missing.add_note(f"The last build failed: {each.message}")
            raise


@pytest.fixture
def ks_project(tmp_path: Path) -> ProjectFolder:
    """A project that builds: a campaign.yaml with only a title, and one row of three in stages/1.yaml."""
    files = {"campaign.yaml": "title: Test\n", "stages/1.yaml": "box: 1x3\npuzzle: 1 . 3\n"}
    return ProjectFolder(tmp_path / "campaign").write(files)
