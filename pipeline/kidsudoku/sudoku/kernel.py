"""The two questions that the C kernel answers where it was built, and Python everywhere else."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial

from .shapes import Shape

try:
    from . import _kernel
except ImportError:
    HAS_KERNEL = False
else:
    HAS_KERNEL = True

USES_KERNEL = HAS_KERNEL and os.environ.get("KS_PURE_PYTHON", "0") in ("", "0")


@dataclass(frozen=True, slots=True)
class Searcher:
    """The questions, for one shape."""

    search: Callable[[bytes, int], tuple[int, bytes | None]]
    """Count the solutions of some givens up to a limit, and return any one of them with the count."""
    singles_suffice: Callable[[bytes, int], bool]
    """Say whether the techniques up to a level, `normal` at most, finish a puzzle that has a solution."""


def in_c(shape: Shape) -> Searcher:
    clusters = tuple((bytes(cluster.cells), cluster.is_box) for cluster in shape.clusters)
    geometry = _kernel.geometry(shape.symbols, shape.cell_count, clusters)
    return Searcher(partial(_kernel.search, geometry), partial(_kernel.singles_suffice, geometry))


def in_python(shape: Shape) -> Searcher:
    from .position import Position
    from .search import search
    from .techniques import ladder_suffices

    return Searcher(partial(search, shape), lambda givens, level: ladder_suffices(Position(shape, givens), level))


searcher = cache(in_c if USES_KERNEL else in_python)
