"""Reading an SVG within limits, so that a small file cannot ask for a great deal of work."""

from dataclasses import dataclass
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from kidsudoku.model import Problem, error

MAX_BYTES = 32 << 20
MAX_ELEMENTS = 200_000
_MAX_DEPTH = 200
_STEPS = 500_000
_STEPS_PER_ELEMENT = 50
_CHUNK = 1 << 18
_ON_EACH = ("fill", "stroke", "marker-start", "marker-mid", "marker-end")
_ON_ALL = ("mask", "clip-path", "filter")
_REDRAWN = {"pattern", "marker", "mask", "clipPath", "filter"}


@dataclass(slots=True)
class Budget:
    """The steps that working out styles may still take. Each element adds some, so time grows with their number."""

    steps: int = _STEPS

    def add_element(self) -> None:
        self.steps += _STEPS_PER_ELEMENT

    def spend(self, steps: int) -> None:
        self.steps -= steps
        if self.steps < 0:
            raise too_large("has styles that are too tangled to work out")


class _Builder(ElementTree.TreeBuilder):
    """Counts what the parser delivers, which is more than the file holds where that declares entities."""

    elements = characters = depth = 0

    def start(self, tag: str, attrs: dict[str, str], /) -> Element:
        self.elements += 1
        self.depth += 1
        self.characters += sum(map(len, attrs.values()))
        _check(self.elements, self.characters, self.depth)
        return super().start(tag, attrs)

    def end(self, tag: str, /) -> Element:
        self.depth -= 1
        return super().end(tag)

    def data(self, data: str, /) -> None:
        self.characters += len(data)
        _check(self.elements, self.characters, self.depth)
        super().data(data)


def parse(data: bytes) -> Element:
    """Raises Problem."""
    _check(0, len(data), 0)
    parser, data = ElementTree.XMLParser(target=_Builder()), data.lstrip()
    try:
        for start in range(0, len(data), _CHUNK):  # The parser goes on to the end of a chunk, even after a refusal.
            parser.feed(data[start : start + _CHUNK])
        root: Element = parser.close()
    except (ElementTree.ParseError, LookupError, ValueError) as cause:
        raise damaged(str(cause)) from cause
    return root


def local(name: str) -> str:
    return name.rpartition("}")[2]


def by_id(root: Element) -> dict[str, Element]:
    return {f"#{each.get('id')}": each for each in reversed(list(root.iter())) if "id" in each.attrib}


def href(element: Element) -> str:
    return element.get("href") or element.get("{http://www.w3.org/1999/xlink}href", "")


def check_copies(root: Element) -> None:
    """Count each shape as often as it is drawn, through `use`, patterns, masks and the like. Raises Problem."""
    ids, counts = by_id(root), dict[Element, int]()

    def count(element: Element, depth: int) -> int:
        if element not in counts:
            _check(0, 0, depth)
            counts[element] = 1  # What an element inside itself counts as.
            original = ids.get(href(element)) if local(element.tag) in ("use", "feImage", "pattern") else None
            parts = [*element] if original is None else [*element, original]
            inside = max(1, sum(count(part, depth + 1) for part in parts))
            counts[element] = inside * (1 + referred(element, _ON_EACH, depth)) + referred(element, _ON_ALL, depth)
            _check(counts[element], 0, depth)
        return counts[element]

    def referred(element: Element, names: tuple[str, ...], depth: int) -> int:
        targets = (ids.get(paint_target(element.get(name, ""))) for name in names if name in element.attrib)
        return sum(count(each, depth + 1) for each in targets if each is not None and local(each.tag) in _REDRAWN)

    count(root, 0)


def paint_target(value: str) -> str:
    """Return the `#a` of `url(#a)`."""
    return value.removeprefix("url(").partition(")")[0]


def _check(elements: int, characters: int, depth: int) -> None:
    if characters > MAX_BYTES:
        raise too_large(f"is larger than {MAX_BYTES >> 20} MB, which is the limit")
    if elements > MAX_ELEMENTS:
        raise too_large(f"has more than {MAX_ELEMENTS:,} shapes, copies included, which is the limit")
    if depth > _MAX_DEPTH:
        raise damaged("its groups are nested too deeply")


def too_large(fault: str) -> Problem:
    return Problem(error("too-large", f"this SVG {fault}", hint="save it as a PNG; 1000 pixels across is plenty"))


def damaged(reason: str) -> Problem:
    hint = "open it in a drawing program, and save it again as plain SVG"
    return Problem(error("bad-picture", f"this SVG cannot be drawn: {reason}", hint=hint))
