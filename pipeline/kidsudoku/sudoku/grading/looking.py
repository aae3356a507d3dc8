"""Taking a technique over the board, past what it has seen before in vain. Most of a board outlasts a step."""

from collections.abc import Callable, Iterable, Iterator

from ..boards.shapes import Cluster
from .position import Position
from .steps import Step


def for_each_symbol(name: str, position: Position, look: Callable[[int, int], Iterator[Step]]) -> Iterator[Step]:
    """`look` gets a symbol and its places, and whether it finds a step must depend on those places alone."""
    barren = position.barren[name]
    for symbol, places in position.places.items():
        if places and places not in barren:
            step = None
            for step in look(symbol, places):
                yield step
            if step is None:
                barren.add(places)


def in_each_cluster(
    name: str,
    position: Position,
    clusters: Iterable[tuple[Cluster, int]],
    look: Callable[[Cluster, int, int], Iterator[Step]],
) -> Iterator[Step]:
    """`look` gets a cluster, its cells and their layers, and must depend on the candidates there alone."""
    barren, layers, in_every_layer = position.barren[name], position.layers(), position.layout.in_every_layer
    for cluster, mask in clusters:
        if (here := layers & in_every_layer[mask]) not in barren:
            step = None
            for step in look(cluster, mask, here):
                yield step
            if step is None:
                barren.add(here)
