"""Kid Sudoku's public API, for plugins and scripts. See also `kidsudoku.sudoku` and `kidsudoku.formats`."""

from .engine.building import build, check
from .engine.loading import read_pack, read_puzzles
from .engine.options import Options
from .engine.outputs import write_outputs
from .engine.report import Report
from .engine.saving import create_files, replace_file
from .engine.tree import read_user_file
from .engine.workers import Workers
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
    Request,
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
    "Request",
    "Resource",
    "Schema",
    "Solution",
    "Source",
    "Stage",
    "Theme",
    "Workers",
    "__version__",
    "build",
    "check",
    "create_files",
    "error",
    "hookimpl",
    "note",
    "read_pack",
    "read_puzzles",
    "read_user_file",
    "replace_file",
    "warning",
    "write_outputs",
]
