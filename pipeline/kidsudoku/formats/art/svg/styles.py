"""Turning an SVG's styles into plain attributes, and finding what of it cannot be drawn."""

import re
from collections import ChainMap
from xml.etree.ElementTree import Element, SubElement

from kidsudoku.wording import quoted

from .limits import Budget, by_id, href, local, paint_target
from .values import COLOURS, NOT_UNDERSTOOD, arguments, drawable, text_of, tokens_of

_FAMILIES = re.compile(r"(fill|stroke|stop|flood|font|text|marker|color|clip)-[a-z-]+")
_SINGLES = {
    *("alignment-baseline", "baseline-shift", "direction", "display", "dominant-baseline", "filter", "mask"),
    *("letter-spacing", "mask-type", "opacity", "overflow", "paint-order", "shape-rendering", "transform"),
    *("transform-origin", "unicode-bidi", "vector-effect", "visibility", "word-spacing", "writing-mode"),
}
_ONLY_IN_STYLE = {"font", "marker", "mix-blend-mode", "isolation", "font-kerning", "image-rendering"}
_GEOMETRY = {"x", "y", "width", "height", "cx", "cy", "r", "rx", "ry", "d"}
_SHAPES = {"rect", "circle", "ellipse", "path", "image"}
_ATTRIBUTES = {"gradientTransform", "patternTransform"}
_UNDRAWN = {"rotate", "scale", "translate", "mask-image", "-webkit-mask-image", "offset-path", NOT_UNDERSTOOD}
_NO_VALUE = {"", "null", "undefined", "auto", "revert", "revert-layer"}
_INITIAL = {"fill": "#000", "stroke": "none"}
_INHERITED = {"fill", "stroke", "color"}
_UNSEEN = {"defs", "symbol", "metadata", "title", "desc", "style", "script", "namedview"}
_LOST_ELEMENTS = {
    "foreignObject": "a piece of a web page",
    "flowRoot": "text that flows in a frame",
    "meshgradient": "a mesh gradient",
    "meshGradient": "a mesh gradient",
    "hatch": "a hatching",
    "solidcolor": "a `solidcolor` swatch",
    "solidColor": "a `solidColor` swatch",
    "video": "a video",
}
_REFERENCE = re.compile(r"""url\(\s*+["']?(#[^\s"'()]+)""")
_HAS_CENTRE = re.compile(r"rotate|skew|matrix|scale(?!\(1\))")
_STEPS_PER_COPY = 10

Variables = ChainMap[str, str | None]


def flatten_styles(root: Element) -> list[str]:
    """Rewrite the tree so that resvg draws what a browser does. Return what that could not be done for."""
    flattener = _Flattener(root)
    flattener.flatten(root, ChainMap(), is_seen=True)
    if len(flattener.copies):
        root.append(flattener.copies)
    return list(flattener.losses)


def _is_property(name: str, tag: str) -> bool:
    if name in _GEOMETRY:
        return tag in _SHAPES
    return name in COLOURS or name in _SINGLES or name in _ONLY_IN_STYLE or bool(_FAMILIES.fullmatch(name))


class _Flattener:
    def __init__(self, root: Element) -> None:
        self.budget, self.ids = Budget(), by_id(root)
        self.losses: dict[str, None] = {}
        self.copies = Element(root.tag.removesuffix("svg") + "defs")
        self.copying: set[Element] = set()
        self.declared: dict[Element, list[tuple[str, str]]] = {}
        for element in root.iter():
            self.budget.add_element()
            tag, attributes = local(element.tag), element.attrib.items()
            self.declared[element] = [
                each for each in attributes if _is_property(each[0], tag) or each[0] in _ATTRIBUTES
            ]
        if any("style" in each.attrib or local(each.tag) == "style" for each in root.iter()):
            from .cascade import cascade

            for element, declarations in cascade(root, self.budget).items():
                self.declared[element] += declarations
        values = {value for declarations in self.declared.values() for _, value in declarations}
        self.has_variables = any("var(" in value.lower() for value in values)
        targets = {href(each) for each in root.iter()} | {
            name for value in values for name in _REFERENCE.findall(value)
        }
        copied = {href(each) for each in root.iter() if local(each.tag) == "use" and self.has_variables}
        self.referred_to = {self.ids[name] for name in targets - copied if name in self.ids}

    def flatten(self, element: Element, variables: Variables, is_seen: bool) -> None:
        tag = local(element.tag)
        if tag == "style":
            element.text = ""
        variables = self._with_own(variables, self.declared[element])
        losses = self._write_properties(element, variables)
        if tag in _LOST_ELEMENTS and (tag not in ("foreignObject", "flowRoot") or _has_content(element)):
            losses.append(_LOST_ELEMENTS[tag])
        losses += (f"its missing part {quoted(name)}" for name in _needed(element) if name not in self.ids)
        is_hidden = tag in _UNSEEN or element.get("display") == "none"
        is_seen = (is_seen and not is_hidden) or element in self.referred_to or element in self.copying
        if is_seen:
            self.losses |= dict.fromkeys(losses)
        if tag == "use" and self.has_variables and is_seen:
            self._give_own_copy(element, variables)
        for child in element:
            has_fallback = tag == "switch" and local(child.tag) == "foreignObject" and child is not element[-1]
            self.flatten(child, variables, is_seen and not has_fallback)

    def _write_properties(self, element: Element, variables: Variables) -> list[str]:
        """The last value that can be drawn wins, since people write one for old programs before one for new."""
        tag, values, losses = local(element.tag), {}, {}
        for name, written in self.declared[element]:
            if name == "transform-box":
                values[name] = written
            elif name in _UNDRAWN and written != "none":
                losses[name] = written if name == NOT_UNDERSTOOD else f"{name}: {written}"
            elif _is_property(name, tag) or name in _ATTRIBUTES:
                element.attrib.pop(name, None)
                value = self._substituted(written.strip(), variables)
                if value is not None and value.lower() in _NO_VALUE:
                    continue
                if value is not None and (value := _drawable(name, value)) is not None:
                    values.pop(name, None)  # Where `font` and `font-size` meet, their order counts.
                    values[name] = value
                    losses.pop(name, None)
                elif name not in values:
                    losses[name] = f"{name}: {written}"
        if values.pop("transform-box", "view-box") != "view-box" and _HAS_CENTRE.search(values.get("transform", "")):
            losses["transform-box"] = "transform-box"
        styled = [
            name for name in values if name in _ONLY_IN_STYLE or name.partition("-")[0] in _ONLY_IN_STYLE & {*values}
        ]
        style = ";".join(f"{name}:{values.pop(name)}" for name in styled)
        element.attrib.pop("style", None)
        element.attrib.update({name: value for name, value in (values | {"style": style}).items() if value})
        return [quoted(loss) for loss in losses.values()]

    def _with_own(self, inherited: Variables, declarations: list[tuple[str, str]]) -> Variables:
        """Add an element's custom properties, which may be written in terms of one another, in any order."""
        written = {name: value for name, value in declarations if name.startswith("--")}
        if not written:
            return inherited
        variables = inherited.new_child()
        for name in list(written):
            self._look_up(name, variables, written)
        return variables

    def _look_up(self, name: str, variables: Variables, pending: dict[str, str]) -> str | None:
        if name in pending:
            variables[name] = None  # What it is inside its own definition.
            variables[name] = self._substituted(pending.pop(name), variables, pending)
        return variables.get(name)

    def _substituted(self, value: str, variables: Variables, pending: dict[str, str] | None = None) -> str | None:
        """Return a value without `var()`, or None when a variable has no value."""
        self.budget.spend(len(value) // 1000)
        if "var(" not in value.lower():
            return value
        self.budget.spend(len(value) // 10)
        parts = []
        for token in tokens_of(value):
            part: str | None
            if token.type != "function":
                part = token.serialize()
            elif token.lower_name == "var":
                name, comma, fallback = text_of(token.arguments).partition(",")
                part = self._look_up(name.strip(), variables, pending or {})
                if part is None and comma:
                    part = self._substituted(fallback.strip(), variables, pending)
            elif token.lower_name == "light-dark":  # The dark half's variables need no values.
                part = self._substituted(text_of(arguments(token)[0]), variables, pending)
            else:
                inner = self._substituted(text_of(token.arguments), variables, pending)
                part = inner and f"{token.name}({inner})"
            if part is None:
                return None
            self.budget.spend(len(part) // 10)
            parts.append(part)
        return "".join(parts)

    def _give_own_copy(self, use: Element, variables: Variables) -> None:
        """What `use` shows takes its variables from there, and not from where it is defined."""
        original = self.ids.get(href(use))
        if original is None or original in self.copying:  # A drawing inside itself is not drawn.
            return
        copy = self._copy(original, self.copies)
        copy.set("id", f"kidsudoku-copy-{len(self.copies)}")
        self.ids[f"#{copy.get('id')}"] = original
        use.attrib = {name: value for name, value in use.attrib.items() if local(name) != "href"}
        use.set("href", f"#{copy.get('id')}")
        self.copying |= {original, copy}
        self.flatten(copy, variables, is_seen=True)
        self.copying -= {original, copy}

    def _copy(self, original: Element, parent: Element) -> Element:
        self.budget.spend(_STEPS_PER_COPY + sum(map(len, [*original.attrib.values(), original.text or ""])) // 100)
        copy = SubElement(parent, original.tag, {name: value for name, value in original.items() if name != "id"})
        copy.text, copy.tail = original.text, original.tail
        self.declared[copy] = self.declared[original]
        for child in original:
            self._copy(child, copy)
        return copy


def _drawable(name: str, value: str) -> str | None:
    if value.lower() in ("initial", "unset"):
        return "inherit" if value.lower() == "unset" and name in _INHERITED else _INITIAL.get(name, "")
    return drawable(name, value)


def _needed(element: Element) -> list[str]:
    """Return the parts without which nothing is drawn. A gradient may be followed by a colour to use instead."""
    paints = (element.get(name, "") for name in ("fill", "stroke"))
    names = [paint_target(paint) for paint in paints if paint.endswith(")")]
    return [name for name in [*names, href(element) if local(element.tag) == "use" else ""] if name.startswith("#")]


def _has_content(element: Element) -> bool:
    return any(text.strip() for text in element.itertext()) or any(local(each.tag) == "img" for each in element.iter())
