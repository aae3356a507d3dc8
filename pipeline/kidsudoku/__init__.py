"""Kid Sudoku's public API, for plugins and scripts. See also `kidsudoku.sudoku` and `kidsudoku.formats`."""

from .engine.building import build, check
from .engine.loading import read_pack
from .engine.outputs import write_outputs
from .engine.project import Options
from .engine.report import Report
from .engine.saving import create_files
from .hookspecs import Command, Console, Context, Schema, hookimpl
from .model import (
    GAME_THEMES,
    Artifact,
    Atlas,
    Campaign,
    Diagnostic,
    Failure,
    Place,
    Problem,
    Resource,
    Solution,
    Source,
    Stage,
    Theme,
    error,
    note,
    warning,
)
from .version import VERSION as __version__

__all__ = [
    "GAME_THEMES",
    "Artifact",
    "Atlas",
    "Campaign",
    "Command",
    "Console",
    "Context",
    "Diagnostic",
    "Failure",
    "Options",
    "Place",
    "Problem",
    "Report",
    "Resource",
    "Schema",
    "Solution",
    "Source",
    "Stage",
    "Theme",
    "__version__",
    "build",
    "check",
    "create_files",
    "error",
    "hookimpl",
    "note",
    "read_pack",
    "warning",
    "write_outputs",
]
