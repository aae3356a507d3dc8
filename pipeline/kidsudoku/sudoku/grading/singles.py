"""Rounds of singles as the kernel takes them: the same as the grader's own, with no object for each step."""

import struct
import sys
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from ..boards.rules import Sum
from ..boards.shapes import SHAPES_REMEMBERED, Shape
from ..solving.kernel import TakeSingles
from .position import Position
from .steps import Step

_TECHNIQUES = ("last cell", "hidden single in a box", "hidden single in a line", "naked single", "last cell of a cage")
_BOARD_BYTES = 16


class Singles(NamedTuple):
    """The rounds up to a level, until no such single is open. native/rounds.h has the layout."""

    round_records: bytes
    step_records: bytes
    marks: bytes
    """These and the places are as the last round leaves them."""
    places: bytes

    def rounds(self) -> Iterator[tuple[int, int, int, int]]:
        """Yield the level of each, and how many steps, empty cells and open moves it has."""
        return struct.iter_unpack("4B", self.round_records)

    def steps(self, shape: Shape) -> Iterator[Step]:
        return map(_step_reader(shape), memoryview(self.step_records).cast("I"))


def advance(position: Position, take_singles: TakeSingles, level: int) -> Singles:
    """Take the singles up to a level, on the position itself."""
    places = b"".join([each.to_bytes(_BOARD_BYTES, sys.byteorder) for each in position.places.values()])
    singles = Singles(*take_singles(bytes(position.marks), places, level))
    if singles.step_records:
        position.marks[:] = singles.marks
        for cell in singles.step_records[1::4]:
            position.empty ^= 1 << cell
        for symbol in position.places:
            end = symbol * _BOARD_BYTES
            position.places[symbol] = int.from_bytes(singles.places[end - _BOARD_BYTES : end], sys.byteorder)
    return singles


@lru_cache(SHAPES_REMEMBERED)
def _step_reader(shape: Shape) -> Callable[[int], Step]:
    """A shape has a few thousand possible singles at most, so each is made once."""
    full = [cluster for cluster in shape.clusters if cluster.full]
    cages = [each for each in shape.constraints if isinstance(each, Sum)]

    @cache
    def read(record: int) -> Step:
        technique, cell, symbol, cluster = record.to_bytes(4, sys.byteorder)
        name = _TECHNIQUES[technique]
        if name == "last cell of a cage":
            return Step(name, (cell, *(each for each in cages[cluster].cells if each != cell)), (symbol,))
        return Step(name, (cell,), (symbol,), () if name == "naked single" else (full[cluster],))

    return read
