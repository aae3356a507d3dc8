"""Reads written puzzles, and checks stages one by one and together."""

from collections.abc import Iterator

from kidsudoku import Campaign, Diagnostic, Problem, Source, Stage, error, hookimpl
from kidsudoku.formats import read_board

from .campaign_checks import check_campaign
from .stage_checks import check_stage


@hookimpl
def ks_expand_source(source: Source) -> Iterator[Stage | Diagnostic]:
    if "puzzle" not in source.settings:
        if "solution" in source.settings:
            message = "a `solution` can stand only beside a `puzzle`"
            yield error("bad-value", message, source.place.at("solution", on_key=True), "remove it")
        return
    shape, givens = read_board(source)
    solution = None
    if "solution" in source.settings:
        try:
            _, solution = read_board(source, "solution", shape)
        except Problem as problem:
            yield from problem.diagnostics
    yield source.stage(shape, givens, solution)


@hookimpl
def ks_validate_stage(stage: Stage) -> list[Diagnostic]:
    return check_stage(stage)


@hookimpl
def ks_check_campaign(campaign: Campaign) -> Iterator[Diagnostic]:
    return check_campaign(campaign)
