"""Solves and grades each stage, and says what to do about one with no solution or with several."""

from collections.abc import Iterator

from kidsudoku import Command, Diagnostic, Solution, Stage, hookimpl
from kidsudoku.sudoku import grade, solve

from .advice import no_solution, other_level, several_solutions


@hookimpl
def ks_solve_stage(stage: Stage) -> Iterator[Solution | Diagnostic]:
    verdict = solve(stage.shape, stage.givens)
    if verdict.solution is None:
        yield no_solution(stage)
        return
    cells = stage.solution or verdict.solution
    if verdict.solutions > 1 and stage.settings.get("unique", True):
        yield several_solutions(stage, cells)
        return
    graded = grade(stage.shape, stage.givens, cells)
    if stage.settings.get("difficulty", graded.level) != graded.level:
        yield other_level(stage, graded.level)
    yield Solution(cells, ambiguous=verdict.solutions > 1, grade=graded)


@hookimpl
def ks_commands() -> Command:
    from .command import SOLVE

    return SOLVE
