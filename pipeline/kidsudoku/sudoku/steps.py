"""One step of solving, and the sentence that explains it to a child."""

from collections.abc import Sequence
from typing import NamedTuple

from ..wording import join_words
from .shapes import Cluster, Shape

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
        return LEVELS[TECHNIQUES[self.technique][0]]

    def sentence(self, shape: Shape, names: Sequence[str] = ()) -> str:
        """Explain the step. `names` are those of the pictures, for symbol 1 onwards."""
        symbols = [
            f"the {names[each - 1] if each <= len(names) and names[each - 1] else each}" for each in self.symbols
        ]
        text = TECHNIQUES[self.technique][1].format(
            cell=shape.cell_name(self.cells[0]),
            cells="two cells" if len(self.cells) == 2 else "three cells",
            symbol=symbols[0],
            symbols=join_words(symbols),
            cluster=join_words(self.clusters[:1]),
            clusters=join_words(self.clusters),
            others=join_words(self.others),
        )
        return text[0].upper() + text[1:]
