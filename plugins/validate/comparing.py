"""What has become of each stage between two versions of a campaign."""

import json
from bisect import bisect_left
from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import Any

from kidsudoku import Campaign, Stage
from kidsudoku.formats import board_line, puzzle_id, shape_tag

Change = dict[str, Any]
Pairs = dict[int, int]
"""From a stage's index in the old version to that in the new."""

_NEIGHBOURS_TRIED = 50
_OTHER_KEYS = ("chapter", "groups", "meta")


def compare(old: Campaign, new: Campaign) -> tuple[list[Change], dict[str, list[int | None]]]:
    """Return the changes in the order of play, and for each key that has no kind of change, where it differs."""
    pairs = pair_up(old.stages, new.stages)
    earlier = {now: then for then, now in pairs.items()}
    unmoved = _longest_rising([earlier[now] for now in sorted(earlier)])
    changes = [_change("removed", stage, then) for then, stage in enumerate(old.stages) if then not in pairs]
    other: dict[str, list[int | None]] = defaultdict(list)
    for now, stage in enumerate(new.stages):
        if now not in earlier:
            changes.append(_change("added", stage, now))
            continue
        then = earlier[now]
        before = old.stages[then]
        facts = {"moved": (then + 1, now + 1)} if then not in unmoved else {}
        facts |= {kind: (read(old, before), read(new, stage)) for kind, read in _FACTS.items()}
        old_id = {} if before.id == stage.id else {"old_id": before.id}
        changes += [
            _change(kind, stage, now) | {"old": was, "new": has} | old_id
            for kind, (was, has) in facts.items()
            if was != has or kind == "moved"
        ]
        for key in _other_differences(before, stage):
            other[key].append(stage.id)
    return changes, other


_FACTS: dict[str, Callable[[Campaign, Stage], Any]] = {
    "retitled": lambda _, stage: stage.title,
    "puzzle": lambda _, stage: _puzzle(stage),
    "theme": lambda campaign, stage: campaign.theme_name_of(stage) or "numbers",
    "level": lambda _, stage: stage.grade and stage.grade.level,
}


def _change(kind: str, stage: Stage, index: int) -> Change:
    return {"id": stage.id, "change": kind, "number": index + 1, "title": stage.title}


def _other_differences(before: Stage, stage: Stage) -> Iterator[str]:
    for key in _OTHER_KEYS:
        # To Python, 1, 1.0 and true are equal.
        if len({json.dumps(getattr(each, key), sort_keys=True) for each in (before, stage)}) > 1:
            yield key
    if _has_own_translation(before, stage) or _has_own_translation(stage, before):
        yield "translations"
    if _puzzle(before) == _puzzle(stage) and before.solution != stage.solution:
        yield "solution"


def _has_own_translation(stage: Stage, other: Stage) -> bool:
    """A change to the text in use is told as that of the title or the chapter."""
    return any(each.text != getattr(stage, each.key, None) for each in {*stage.translations} - {*other.translations})


def pair_up(old: Sequence[Stage], new: Sequence[Stage]) -> Pairs:
    """Pair stages by id. An id that nobody wrote changes with the puzzle, so there a title or a likeness decides."""
    by_id = {stage.id: now for now, stage in enumerate(new)}
    pairs = {then: by_id[stage.id] for then, stage in enumerate(old) if stage.id in by_id}
    gone, come = _unpaired(old, set(pairs), new), _unpaired(new, set(pairs.values()), old)

    titled: dict[str, deque[int]] = defaultdict(deque)
    for now in come:
        titled[new[now].title].append(now)
    for then in gone:
        if old[then].title and titled[old[then].title]:
            pairs[then] = titled[old[then].title].popleft()

    earlier = {now: then for then, now in pairs.items()}
    after: dict[int, list[int]] = defaultdict(list)
    last = -1
    for now in range(len(new)):
        last = earlier.get(now, last)
        if now in come and now not in earlier:
            after[last].append(now)
    last = -1
    for then, stage in enumerate(old):
        if then in pairs:
            last = then
        elif then in gone:
            likenesses = {now: _likeness(stage, new[now]) for now in islice(after[last], _NEIGHBOURS_TRIED)}
            if likenesses and likenesses[best := max(likenesses, key=likenesses.__getitem__)] > 0.5:
                pairs[then] = best
                after[last].remove(best)
    return pairs


def _unpaired(stages: Sequence[Stage], paired: set[int], others: Sequence[Stage]) -> dict[int, None]:
    """Return, in order, the stages whose id was made from a puzzle that the other version lacks."""
    puzzles = set(map(_puzzle, others))
    return {
        index: None
        for index, stage in enumerate(stages)
        if index not in paired and _puzzle(stage) not in puzzles and stage.id == puzzle_id(stage.shape, stage.givens)
    }


def _puzzle(stage: Stage) -> str:
    shape = stage.shape
    return board_line(stage.givens) + (f" rules={shape.key}" if shape.rules else shape_tag(shape))


def _likeness(one: Stage, other: Stage) -> float:
    """Of the givens and the constraints that either has, the share that both have alike."""
    has_rules = one.shape.rules or other.shape.rules
    if one.shape.size != other.shape.size if has_rules else one.shape != other.shape:
        return 0
    alike = [first == second for first, second in zip(one.givens, other.givens, strict=True) if first or second]
    if alike and all(alike):
        return 1
    ours, theirs = set(one.shape.constraints), set(other.shape.constraints)
    alike += [each in ours and each in theirs for each in ours | theirs]
    return sum(alike) / max(1, len(alike))


def _longest_rising(numbers: Sequence[int]) -> set[int]:
    ends: list[int] = []
    before: dict[int, int | None] = {}
    for number in numbers:
        length = bisect_left(ends, number)
        before[number] = ends[length - 1] if length else None
        ends[length : length + 1] = [number]
    found, last = set(), ends[-1] if ends else None
    while last is not None:
        found.add(last)
        last = before[last]
    return found
