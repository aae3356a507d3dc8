"""Keeping what concerns some of a project's files, after they were checked together with all the others."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..model import Campaign, Diagnostic, Place, Problem, warning
from .facts import Facts
from .phases import Phases


def narrowed(
    campaign: Campaign, phases: Phases, only: Sequence[str], facts: Facts
) -> tuple[Campaign, list[Diagnostic]]:
    """Return the stages and the diagnostics of the files in `only`, or of all when it is empty."""
    if not only:
        return campaign, phases.diagnostics
    wanted = {*only, *(file for each in only for file in phases.sources.get(each, ()))}
    files = {*wanted, campaign.place.file, ""}
    diagnostics = [each for each in phases.diagnostics if any(at.file in files for at in (each.place, *each.also))]
    stages = tuple(stage for stage in campaign.stages if stage.place.file in wanted)
    # After an error elsewhere, the build may not have come to a file that it would have read.
    return replace(campaign, stages=stages), [*diagnostics, *_unread(only, facts, may_be_unused=not phases.failed)]


def _unread(files: Sequence[str], facts: Facts, may_be_unused: bool) -> Iterator[Diagnostic]:
    for file in files:
        if f"file:{file}" in facts.answers:
            continue
        try:
            facts.read(file)
        except Problem as problem:
            yield from problem.diagnostics
            continue
        if may_be_unused:
            message = "the campaign does not use this file, so it was not checked"
            hint = "name a stage file; `ks-build inspect` shows a pack, and `ks-build solve` a file of puzzles"
            yield warning("ignored-file", message, Place(file), hint)
