"""Boards, their rule and their solutions. Nothing here reads or writes anything."""

from .rules import Clash, find_clashes, is_solution
from .shapes import Cluster, Shape, ShapeError, all_shapes, size_text
from .solver import Verdict, count_solutions, solve, with_symbol

__all__ = [
    "Clash",
    "Cluster",
    "Shape",
    "ShapeError",
    "Verdict",
    "all_shapes",
    "count_solutions",
    "find_clashes",
    "is_solution",
    "size_text",
    "solve",
    "with_symbol",
]
