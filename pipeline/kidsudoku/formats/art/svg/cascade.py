"""Which of an SVG's CSS declarations apply to each of its elements, on a light screen."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any
from xml.etree.ElementTree import Element

import tinycss2

from .limits import Budget, local, too_large
from .values import NOT_UNDERSTOOD, Token, text_of

Declarations = list[tuple[str, str]]
"""Names and values, of which a later one wins."""

_MAX_SHEET = 1 << 20
_EMBEDDED = re.compile(r"base64,[\w+/=\s]*+")
_INTERACTIVE = re.compile(":(hover|focus|active)")
_CONDITIONS = re.compile(r"\([^()]*\)|[\w-]+")
_TRUE = re.compile(r"all|screen|only|and|\(color\)|\(prefers-[\w-]+:(light|no-preference)\)")
_FALSE = re.compile(r"print|speech|\((prefers-|forced-|inverted-|hover|pointer).*")


def cascade(root: Element, budget: Budget) -> dict[Element, Declarations]:
    sheets = [each for each in root.iter() if local(each.tag) == "style" and each.get("type", "text/css") == "text/css"]
    matched = dict(_matches(root, sheets, budget)) if sheets else {}
    inline = cache(lambda style: _declarations(tinycss2.parse_blocks_contents(style)))
    found = {}
    for element in root.iter():
        blocks = [*matched.get(element, ()), inline(element.get("style", ""))]
        budget.spend(sum(len(normal) + len(important) for normal, important in blocks))
        found[element] = [each for rank in (0, 1) for block in blocks for each in block[rank]]
    return found


def _declarations(nodes: Sequence[Token]) -> tuple[Declarations, Declarations]:
    """Return the normal ones, and the important ones."""
    found: tuple[Declarations, Declarations] = ([], [])
    for node in nodes:
        if node.type == "declaration":
            name = node.name if node.name.startswith("--") else node.lower_name
            found[int(node.important)].append((name, text_of([each for each in node.value if each.type != "comment"])))
        elif node.type == "qualified-rule" and not _INTERACTIVE.search(text_of(node.prelude)):
            found[0].append((NOT_UNDERSTOOD, f"{text_of(node.prelude)} {{...}}"))
    return found


def _matches(root: Element, sheets: list[Element], budget: Budget) -> Iterator[tuple[Element, list[Any]]]:
    import cssselect2

    # Embedded fonts are most of some style sheets, and are not used.
    text = "\n".join(f"@media {each.get('media', 'all')} {{{_EMBEDDED.sub('', each.text or '')}}}" for each in sheets)
    if len(text) > _MAX_SHEET:
        raise too_large(f"has more than {_MAX_SHEET >> 20} MB of style sheets, which is the limit")
    matcher = cssselect2.Matcher()
    for prelude, block, is_layered in _rules(tinycss2.parse_stylesheet(text), False):
        try:
            selectors = cssselect2.compile_selector_list(prelude)
        except (cssselect2.SelectorError, SyntaxError):
            continue  # So does a browser.
        for selector in (each for each in selectors if not each.pseudo_element):
            selector.test = _charged(selector.test, budget)
            matcher.add_selector(selector, (not is_layered, block))
    for wrapper in _charging_wrapper(budget).from_xml_root(root).iter_subtree():
        found = sorted((payload for *_, payload in matcher.match(wrapper)), key=lambda payload: payload[0])
        yield wrapper.etree_element, [block for _, block in found]


def _rules(nodes: Sequence[Token], is_layered: bool) -> Iterator[tuple[Any, tuple[Declarations, Declarations], bool]]:
    for node in nodes:
        if node.type == "qualified-rule":
            yield node.prelude, _declarations(tinycss2.parse_blocks_contents(node.content)), is_layered
        elif node.type == "at-rule" and node.content:
            applies = _applies(node.lower_at_keyword, text_of(node.prelude).lower())
            if applies is False:
                continue
            inner = tinycss2.parse_stylesheet(node.content)
            for prelude, block, layered in _rules(inner, is_layered or node.lower_at_keyword == "layer"):
                doubt = [(NOT_UNDERSTOOD, f"@{node.at_keyword} {text_of(node.prelude)}")]
                yield prelude, block if applies else (doubt, []), layered


def _applies(keyword: str, condition: str) -> bool | None:
    """None stands for a condition that depends on where the picture is shown."""
    if keyword == "media":
        answers = [_holds(query.strip()) for query in condition.split(",")]
        return True if True in answers else None if None in answers else False
    if keyword == "supports":
        return not condition.startswith("not")
    return None if keyword in ("container", "scope") else keyword == "layer"


def _holds(query: str) -> bool | None:
    words = ["".join(word.split()) for word in _CONDITIONS.findall(query.removeprefix("not"))]
    doubtful = [word for word in words if not _TRUE.fullmatch(word)]
    if doubtful and not any(map(_FALSE.fullmatch, doubtful)):
        return None
    return bool(doubtful) == query.startswith("not")


def _charged(test: Any, budget: Budget) -> Any:
    def charged(element: object) -> object:
        budget.spend(1)
        return test(element)

    return charged


def _charging_wrapper(budget: Budget) -> Any:
    """Selectors that walk the tree can take any time, so each step of a walk is paid for."""
    import cssselect2

    def walk(wrapper: Any, direction: str) -> Iterator[Any]:
        while (wrapper := getattr(wrapper, direction)) is not None:
            budget.spend(1)
            yield wrapper

    class Wrapper(cssselect2.ElementWrapper):  # type: ignore[misc]
        ancestors = property(lambda self: walk(self, "parent"))
        previous_siblings = property(lambda self: walk(self, "previous"))

        def iter_children(self) -> Iterator[Any]:
            for child in super().iter_children():
                budget.spend(1)
                yield child

    return Wrapper
