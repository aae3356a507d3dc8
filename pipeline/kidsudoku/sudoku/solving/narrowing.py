"""What a sum, a pair, a balance or a match leaves of its cells' candidates. Sets of symbols are as in conditions.py."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations

from ..boards.bits import members
from .conditions import MATCH, PAIRS, SUM, Condition

_REMEMBERED = 1 << 14


@lru_cache(_REMEMBERED)
def narrowed(condition: Condition, candidates: tuple[int, ...], symbols: int) -> Sequence[int] | None:
    """Return the candidates that a condition leaves, or None if there is no way to keep it."""
    if condition.kind == SUM:
        return summing(candidates, condition.total)
    if condition.kind == MATCH:
        return _matching(candidates, condition.added, symbols)
    if condition.kind == PAIRS:
        first = second = 0
        for symbol in members(candidates[0]):
            if partners := condition.partners[symbol] & candidates[1]:
                first, second = first | 1 << symbol, second | partners
        return (first, second) if first else None
    return _balancing(condition, candidates, symbols)


@cache
def ways_to_sum(size: int, total: int) -> tuple[int, ...]:
    """Return the sets of so many different symbols that add up to a total."""
    ways = (way for way in combinations(range(9), size) if sum(way) + size == total)
    return tuple(sum(1 << symbol for symbol in way) for way in ways)


@lru_cache(_REMEMBERED)
def summing(candidates: tuple[int, ...], total: int) -> Sequence[int] | None:
    """Follow the sets of symbols that the first cells can hold, and come back from those with the right total."""
    ways = ways_to_sum(len(candidates), total)
    useful = 0
    for way in ways:
        useful |= way
    choices = [[1 << symbol for symbol in members(own & useful)] for own in candidates]
    reached = [{0}]
    for own in choices[:-1]:
        reached.append({used | symbol for used in reached[-1] for symbol in own if not used & symbol})
    wanted, kept = set(ways), []
    for own, before in zip(reversed(choices), reversed(reached), strict=True):
        moves = [(used ^ symbol, symbol) for used in wanted for symbol in own if used ^ symbol in before]
        wanted = {used for used, _ in moves}
        kept.append(sum({symbol for _, symbol in moves}))
    return kept[::-1] if wanted else None


def _matching(candidates: Sequence[int], half: int, symbols: int) -> list[int] | None:
    """Each side holds each symbol as often as the other."""
    sides, kept = (candidates[:half], candidates[half:]), list(candidates)
    for symbol in (1 << each for each in range(symbols)):
        least = [side.count(symbol) for side in sides]
        most = [sum(own & symbol for own in side) // symbol for side in sides]
        if least[0] > most[1] or least[1] > most[0]:
            return None
        for index, own in enumerate(candidates):
            side = index >= half
            if own & symbol and own != symbol:
                if least[side] == most[not side]:
                    kept[index] &= ~symbol
                elif most[side] == least[not side]:
                    kept[index] &= symbol
    return kept if all(kept) else None


def _balancing(condition: Condition, candidates: Sequence[int], symbols: int) -> list[int] | None:
    """A set of sums is the bits of an integer. A cell that is taken away counts down from the largest symbol."""
    worths = [
        {1 << each: each + 1 if index < condition.added else symbols - each - 1 for each in members(own)}
        for index, own in enumerate(candidates)
    ]
    reached = [1]
    for own in worths:
        sums = 0
        for worth in own.values():
            sums |= reached[-1] << worth
        reached.append(sums)
    total = condition.total + (len(candidates) - condition.added) * symbols
    if total < 0 or not reached.pop() >> total & 1:
        return None
    wanted, kept = 1 << total, []
    for own, before in zip(reversed(worths), reversed(reached), strict=True):
        fitting = {symbol: before & wanted >> worth for symbol, worth in own.items()}
        kept.append(sum(symbol for symbol, sums in fitting.items() if sums))
        wanted = 0
        for sums in fitting.values():
            wanted |= sums
    return kept[::-1]
