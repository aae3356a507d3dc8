"""One step of solving, and the sentence that explains it to a child."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from kidsudoku.wording import join_words

from ..boards.rules import Sum
from ..boards.shapes import Cluster, Shape

LEVELS = ("starter", "easy", "normal", "hard", "evil")
STARTER, EASY, NORMAL, HARD, EVIL = range(len(LEVELS))

_NAKED = "{cells} in {cluster} can only hold {symbols}, so no other cell there can."
_HIDDEN = "In {cluster}, {symbols} fit only in {cells}, so nothing else can go in those."
_FISH = "In {clusters}, {symbol} fits only where they cross {others}, so it cannot go anywhere else in those."
_CONFINED = "In {cluster}, {symbol} has to go in {others}, so it cannot go anywhere else in {others}."
_ONLY_PLACE = "In {cluster}, there is only one place left for {symbol}."

TECHNIQUES: dict[str, tuple[int, str]] = {
    "last cell": (STARTER, "Only one cell of {cluster} is empty, and {symbol} is the one that is missing."),
    "free choice": (STARTER, "There is more than one right answer at {cell}, so you may choose: try {symbol}."),
    "hidden single in a box": (EASY, _ONLY_PLACE),
    "hidden single in a line": (NORMAL, _ONLY_PLACE),
    "naked single": (NORMAL, "Only {symbol} fits at {cell}: everything else is ruled out there."),
    "pointing": (HARD, _CONFINED),
    "claiming": (HARD, _CONFINED),
    "naked pair": (HARD, _NAKED),
    "hidden pair": (HARD, _HIDDEN),
    "naked triple": (HARD, _NAKED),
    "hidden triple": (HARD, _HIDDEN),
    "X-wing": (EVIL, _FISH),
    "swordfish": (EVIL, _FISH),
    "XY-wing": (
        EVIL,
        "Whichever way you fill {cell}, one of its two partners gets {symbol}, so no cell that sees both can.",
    ),
    "trial": (EVIL, "No simple rule helps now, but try what fits at {cell}: you can finish with {symbol} there."),
}
"""Each technique's level and sentence."""
SENTENCES = {name: sentence for name, (_, sentence) in TECHNIQUES.items()}

_CAGE = "The lit cage must add up to {total}."
_NO_WAY = f"{_CAGE} There is no way to do that with the numbers that are crossed out."
_NOT_ALLOWED = "does not allow the numbers that are crossed out."

# A child may fill other cells before a step is shown, so each of these stays true as the board fills.
_UNDER_RULES: dict[str, tuple[int, str]] = {
    "last cell of a cage": (STARTER, f"{_CAGE} Only {{symbol}} is missing."),
    "mark on a cell": (EASY, f"The mark on the lit cell {_NOT_ALLOWED}"),
    "mark between cells": (EASY, f"The mark between the two lit cells {_NOT_ALLOWED}"),
    "only pair for a sum": (EASY, f"{_CAGE} Only {{symbol}} and {{symbol2}} can go in its empty cells."),
    "mark between open cells": (
        NORMAL,
        f"See what can still go in the two lit cells. The mark between them {_NOT_ALLOWED}",
    ),
    "no way to a sum": (NORMAL, _NO_WAY),
    "no way to a long sum": (HARD, _NO_WAY),
    "rest of a sum": (
        HARD,
        "Add up all the numbers that belong in the lit cells. "
        "Take away what the cages need there and the numbers you know, and {symbol} is left.",
    ),
}
LEVEL_OF = {name: level for name, (level, _) in (TECHNIQUES | _UNDER_RULES).items()}

_CROSSING = (("row", "column"), ("column", "row"))
_ANY_CLUSTER = (("row", ""), ("column", ""), ("box", ""))
_EVERY_KIND = ("row", "column", "box", "group")
_KINDS = {
    "pointing": (("box", "row"), ("box", "column")),
    "claiming": (("row", "box"), ("column", "box")),
    "X-wing": _CROSSING,
    "swordfish": _CROSSING,
}
# What is left of a triple, for a child who has filled one of its cells, is a pair.
_COUNTS = {"naked pair": [2], "hidden pair": [2], "X-wing": [2]}
_COUNTS |= {"naked triple": [2, 3], "hidden triple": [2, 3], "swordfish": [2, 3]}


def _numbered(name: str, count: int) -> list[str]:
    return [name, f"{name}2", f"{name}3"][:count]


def _whole_sentence(template: str, kind: str, other_kind: str, count: int) -> str:
    """Leave only numbers and symbols to be filled in, so that a translator has all the grammar."""
    lines = count if template == _FISH else 1
    clusters = [f"{kind} {{{name}}}" for name in _numbered("number", lines)]
    text = template.format(
        cell="row {row}, column {column}",
        cells="two cells" if count == 2 else "three cells",
        symbol="{symbol}",
        symbols=join_words(f"{{{name}}}" for name in _numbered("symbol", count)),
        cluster=clusters[0],
        clusters=join_words(clusters),
        others=join_words(f"{other_kind} {{{name}}}" for name in _numbered("other", lines)),
    )
    return text[0].upper() + text[1:]


STEP_SENTENCES = {
    f"{technique}|{kind}|{other_kind}|{count}": _whole_sentence(template, kind, other_kind, count)
    for technique, template in SENTENCES.items()
    for kind, other_kind in _KINDS.get(technique, _ANY_CLUSTER if "{cluster}" in template else (("", ""),))
    for count in _COUNTS.get(technique, [1])
}
"""The catalogue's sentences by technique, kind of `clusters`, kind of `others`, and count of symbols or clusters."""


def _sentences_under_rules() -> Iterator[tuple[str, str]]:
    """A group has no number that a child can see, so its cells are lit."""
    for name, (_, sentence) in _UNDER_RULES.items():
        for kind in _EVERY_KIND if name == "rest of a sum" else ("",):
            yield f"{name}|{kind}||{sentence.count('{symbol')}", sentence
    yield "last cell|group||1", "Only one of the lit cells is empty, and {symbol} is the one that is missing."
    yield "hidden single in a line|group||1", "In the lit cells, there is only one place left for {symbol}."
    for count, cells, symbols in (
        (2, "two", "{symbol} and {symbol2}"),
        (3, "three", "{symbol}, {symbol2} and {symbol3}"),
    ):
        for size in ("pair", "triple")[count - 2 :]:
            naked = f"{cells.title()} of the lit cells can only hold {symbols}, so no other lit cell can."
            yield f"naked {size}|group||{count}", naked
            hidden = f"In the lit cells, {symbols} fit in only {cells} places, so nothing else can go in those."
            yield f"hidden {size}|group||{count}", hidden
    meeting = "Two groups of cells are lit, and {symbol} has to go where they meet. It cannot go anywhere else in them."
    for name, kind in product(("pointing", "claiming"), _EVERY_KIND):
        yield f"{name}|{kind}|group|1", meeting
        yield f"{name}|group|{kind}|1", meeting


STEP_SENTENCES.update(_sentences_under_rules())


# A named tuple, because grading makes thousands of these and a frozen dataclass is slow to make.
class Step(NamedTuple):
    """A step either marks `cells[0]` with `symbols[0]`, or rules out the candidates in `removes`."""

    technique: str
    cells: tuple[int, ...]
    symbols: tuple[int, ...]
    clusters: tuple[Cluster, ...] = ()
    """Where to look."""
    others: tuple[Cluster, ...] = ()
    """Where that has its effect, if somewhere else."""
    removes: tuple[tuple[int, int], ...] = ()
    """Pairs of a cell and a symbol."""

    @property
    def level(self) -> str:
        return LEVELS[LEVEL_OF[self.technique]]

    def phrase(self, shape: Shape) -> tuple[str, dict[str, int]]:
        """Return the catalogue's sentence, and its values. Those whose names start with `symbol` are symbols."""
        kind, other_kind = (each[0].kind if each else "" for each in (self.clusters, self.others))
        row, column = divmod(self.cells[0], shape.cols)
        values = {"row": row + 1, "column": column + 1}
        lists = {"symbol": self.symbols, "number": [each.number for each in self.clusters]}
        for name, numbers in {**lists, "other": [each.number for each in self.others]}.items():
            values.update(zip(_numbered(name, len(numbers)), numbers, strict=False))
        count = max(len(self.symbols), len(self.clusters))
        # Only a step that a plugin has made up can be of no listed kind.
        listed = STEP_SENTENCES.get(f"{self.technique}|{kind}|{other_kind}|{count}")
        if listed and "{total}" in listed:
            cages = (each for each in shape.constraints if isinstance(each, Sum))
            values["total"] = next(cage.total for cage in cages if set(cage.cells) == set(self.cells))
        return listed or _whole_sentence(SENTENCES[self.technique], kind, other_kind, count), values

    def sentence(self, shape: Shape, names: Sequence[str] = ()) -> str:
        """Explain the step in English. `names` are those of the pictures, for symbol 1 onwards."""
        sentence, numbers = self.phrase(shape)
        named = dict(enumerate(names, start=1))
        symbols = {key: f"the {named.get(each) or each}" for key, each in numbers.items() if key.startswith("symbol")}
        return sentence.format_map({**numbers, **symbols})
