"""Random orders that are the same on every machine and in every version of Python."""

import hashlib
import struct
from collections.abc import Sequence
from typing import TypeVar

_T = TypeVar("_T")


class Dice:
    """What an equal seed gives is the same everywhere."""

    def __init__(self, seed: str) -> None:
        self._seed = seed
        self._throws = 0

    def numbers(self, count: int) -> tuple[int, ...]:
        """Return numbers below 2**32."""
        self._throws += 1
        digest = hashlib.shake_128(f"{self._seed}/{self._throws}".encode()).digest(4 * count)
        return struct.unpack(f"<{count}I", digest)

    def shuffled(self, items: Sequence[_T]) -> list[_T]:
        """Return the items in a random order."""
        keys = self.numbers(len(items))
        return [items[index] for index in sorted(range(len(items)), key=keys.__getitem__)]
