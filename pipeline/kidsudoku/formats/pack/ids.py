"""Stage ids, by which players' progress is kept. What a puzzle hashes to must never change."""

import hashlib
from collections.abc import Sequence

from kidsudoku.model import Stage
from kidsudoku.sudoku import Shape


def puzzle_id(shape: Shape, givens: bytes) -> int:
    """Return the id of a stage that has none written, unless another stage has taken it."""
    return settle_ids([Stage(shape, givens)])[0]


def settle_ids(stages: Sequence[Stage]) -> list[int]:
    """Return each stage's id: the written one, or else the first hash of its puzzle that is free."""
    taken = {stage.id for stage in stages}
    tries: dict[bytes, int] = {}
    ids = []
    for stage in stages:
        stage_id = stage.id
        if stage_id is None:
            shape = stage.shape
            puzzle = (shape.key.encode() if shape.rules else bytes((*shape.box, *shape.size))) + stage.givens
            while stage_id is None or stage_id in taken:
                counter = tries.get(puzzle, 0)
                tries[puzzle] = counter + 1
                digest = hashlib.sha256(puzzle + counter.to_bytes(4, "little")).digest()
                stage_id = int.from_bytes(digest[:4], "little")
            taken.add(stage_id)
        ids.append(stage_id)
    return ids
