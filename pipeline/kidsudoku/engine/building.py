"""One build of one project, from its folder to a report."""

from collections.abc import Sequence
from pathlib import Path

from ..model import Artifact, Diagnostic, Failure, Problem
from .locate import Locator
from .outputs import write_outputs
from .phases import Phases
from .project import Options, campaign_file, open_project, open_tree, output_folder, require_campaign_file
from .report import Report


def build(project: Path | str, options: Options | None = None) -> Report:
    """Build the project in a folder, and write its outputs. Bad input is in the report, and raises nothing."""
    return _run(Path(project), options or Options(), write=True)


def check(project: Path | str, options: Options | None = None, files: Sequence[str] = ()) -> Report:
    """Run every check and write no output. `files` narrows it to some stage files, relative to the folder."""
    return _run(Path(project), options or Options(), write=False, only=files)


def _run(folder: Path, options: Options, write: bool, only: Sequence[str] = ()) -> Report:
    tree = open_tree(folder, options)
    out = output_folder(folder, options)
    diagnostics: list[Diagnostic] = []
    artifacts: list[Artifact] = []
    stages, status, cause = 0, 1, None
    try:
        file = campaign_file(folder) if only else require_campaign_file(folder)
        phases = Phases(open_project(tree, file, options))
        diagnostics = phases.diagnostics
        campaign = phases.collect(phases.solve(phases.load(only)))
        stages = len(campaign.stages)
        artifacts = phases.pack(campaign)
        if not phases.failed and not (options.strict and any(each.severity == "warning" for each in diagnostics)):
            if write:
                write_outputs(out, artifacts, options.force)
            status = 0
    except Problem as problem:
        diagnostics += problem.diagnostics
        if isinstance(problem, Failure):
            status, cause = 3, problem.__cause__
    located = Locator(tree.read, campaign_file(folder) or "").locate(diagnostics)
    outputs = [_shown(out / artifact.path, folder) for artifact in artifacts] if write and status == 0 else []
    return Report(folder.resolve().name, status, located, stages, stages, tuple(sorted(outputs)), cause)


def _shown(path: Path, folder: Path) -> str:
    path, folder = path.absolute(), folder.absolute()
    return (path.relative_to(folder) if path.is_relative_to(folder) else path).as_posix()
