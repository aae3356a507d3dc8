"""Reads written puzzles, and checks stages one by one and together."""

from collections.abc import Iterator, Sequence

from kidsudoku import Campaign, Diagnostic, Problem, Source, Stage, error, hookimpl
from kidsudoku.formats import read_board

from .campaign_checks import check_campaign
from .progress_checks import check_against
from .stage_checks import check_stage


@hookimpl
def ks_expand_source(source: Source) -> Iterator[Stage | Diagnostic]:
    if "puzzle" not in source.settings:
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
    if "solution" in stage.settings and "puzzle" not in stage.settings:
        message = "a `solution` can stand only beside a `puzzle`"
        return [error("bad-value", message, stage.place.at("solution", on_key=True), "remove it")]
    return check_stage(stage)


@hookimpl
def ks_check_campaign(campaign: Campaign, released: Sequence[Stage]) -> Iterator[Diagnostic]:
    yield from check_campaign(campaign)
    yield from check_against(campaign, released)
