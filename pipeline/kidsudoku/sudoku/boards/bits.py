"""A set of cells or of symbols, as the bits of an integer."""

from collections.abc import Iterable, Iterator


def set_of(cells: Iterable[int]) -> int:
    return sum(1 << cell for cell in cells)


def members(bits: int) -> Iterator[int]:
    """Yield the cells or symbols of a set, in ascending order."""
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest
