"""What the page knows about a shape and about the steps that solve a stage. page/puzzle/stage.js reads it."""

from collections.abc import Hashable
from dataclasses import asdict
from functools import lru_cache
from typing import Any

from kidsudoku.drawing import board_drawing
from kidsudoku.sudoku import (
    SENTENCES,
    STEP_SENTENCES,
    Cluster,
    Distinct,
    Only,
    Pairs,
    Rule,
    Shape,
    Step,
    Sum,
    solving_steps,
)

TECHNIQUES = list(dict.fromkeys(key.partition("|")[0] for key in STEP_SENTENCES))


def board_data(shape: Shape) -> dict[str, Any]:
    return {
        "key": shape.key,
        "symbols": shape.symbols,
        "drawing": board_drawing(shape, palette="colour"),
        "clusters": {_cluster_code(cluster): cluster.cells for cluster in shape.clusters},
        "boxes": [_cluster_code(cluster) for cluster in shape.clusters if cluster.is_box],
        "usesNumbers": shape.uses_numbers,
        "rules": [
            {
                "name": rule.name,
                "title": rule.title,
                "sentence": rule.sentence,
                "groups": [_cluster_code(each) for each in shape.clusters if _is_group_of(rule, each)],
                "constraints": [asdict(each) for each in rule.constraints if isinstance(each, Sum | Pairs | Only)],
            }
            for rule in shape.rules
        ],
    }


def _is_group_of(rule: Rule, cluster: Cluster) -> bool:
    groups = (set(each.cells) for each in rule.constraints if isinstance(each, Distinct | Sum))
    return cluster.kind == "group" and set(cluster.cells) in groups


def puzzle_of(shape: Shape, boards: str) -> Hashable:
    """One short text for a stage is what the cache can look up fastest, and only rules need more."""
    return (shape, boards) if shape.rules else f"{shape.key} {boards}"


def steps_text(puzzle: Any) -> str:
    """Return the steps as `technique,cells,symbols,clusters,others,removes,constraint;...`, with dots in each list."""
    shape, boards = (Shape(*map(int, puzzle[:4])), puzzle[5:]) if isinstance(puzzle, str) else puzzle
    givens, solution = (bytes(map(int, board.replace(".", "0"))) for board in boards.split())
    return ";".join([_step_text(step, shape) for step in solving_steps(shape, givens, solution)])


@lru_cache(8192)  # The same singles come up in stage after stage.
def _step_text(step: Step, shape: Shape) -> str:
    lists = (
        step.cells,
        step.symbols,
        map(_cluster_code, step.clusters),
        map(_cluster_code, step.others),
        (cell * 10 + symbol for cell, symbol in step.removes),
        _constraint_of(step, shape),
    )
    fields = [str(TECHNIQUES.index(step.technique)), *(".".join(map(str, each)) for each in lists)]
    return ",".join(fields).rstrip(",")


def _constraint_of(step: Step, shape: Shape) -> list[int]:
    """Return the number, if it has one, of the constraint that a step is about. The page counts those that it gets."""
    if step.clusters or step.technique in SENTENCES:
        return []
    is_of_a_sum = "total" in step.phrase(shape)[1]

    def explains(constraint: Sum | Pairs | Only) -> bool:
        if isinstance(constraint, Only):
            is_ruled_out = (
                cell in constraint.cells and symbol not in constraint.symbols for cell, symbol in step.removes
            )
            return not is_of_a_sum and len(step.cells) == 1 and all(is_ruled_out)
        return isinstance(constraint, Sum) == is_of_a_sum and set(constraint.cells) == set(step.cells)

    sent = (each for each in shape.constraints if isinstance(each, Sum | Pairs | Only))
    return [number for number, each in enumerate(sent) if explains(each)][:1]


def _cluster_code(cluster: Cluster) -> str:
    return f"{cluster.kind[0]}{cluster.number}"
