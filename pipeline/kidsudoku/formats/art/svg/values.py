"""CSS values as browsers take them, written again in the older forms that resvg draws.

Where resvg does not know a value, it draws black or nothing, and does not say so.
"""

import math
import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from PIL import ImageColor

COLOURS = {"fill", "stroke", "color", "stop-color", "flood-color", "lighting-color", "background-color"}
NOT_UNDERSTOOD = "@"
"""The name of a declaration that stands for a rule which may apply, but which we cannot follow."""

_PLAIN_COLOUR = re.compile(r"#(?:[\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})|rgb\(\d+, ?\d+, ?\d+\)|url\(#[^()\s]+\)", re.I)
_COLOUR_WORDS = {
    **{word: word for word in ("none", "inherit", "transparent", "context-fill", "context-stroke")},
    "currentcolor": "currentColor",
    "canvas": "#fff",
    "window": "#fff",
    "canvastext": "#000",
    "windowtext": "#000",
}
_PLAIN_TRANSFORM = re.compile(r"(?:(?:matrix|translate|scale|rotate|skew[XY])\s*+\([-+\d.eE,\s]*+\)[\s,]*+)*+")
_TRANSFORMS = {
    **{name.lower(): name + "({all})" for name in ("matrix", "translate", "scale", "rotate", "skewX", "skewY")},
    "translatex": "translate({0} 0)",
    "translatey": "translate(0 {0})",
    "translatez": "",
    "translate3d": "translate({0} {1})",
    "scalex": "scale({0} 1)",
    "scaley": "scale(1 {0})",
    "scale3d": "scale({0} {1})",
    "rotatez": "rotate({0})",
}
PIXELS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_DEGREES = {"deg": 1, "grad": 0.9, "rad": 180 / math.pi, "turn": 360}
_FILTERS = {"blur", "brightness", "contrast", "grayscale", "hue-rotate", "invert", "opacity", "saturate", "sepia"}

Token = Any
"""One of tinycss2's nodes, which have no annotations."""


def tokens_of(text: str) -> list[Token]:
    import tinycss2

    return list(tinycss2.parse_component_value_list(text, skip_comments=True))


def text_of(tokens: Sequence[Token]) -> str:
    import tinycss2

    return str(tinycss2.serialize(tokens)).strip()


def arguments(function: Token) -> list[list[Token]]:
    """Split what is between a function's brackets at its commas."""
    found: list[list[Token]] = [[]]
    for token in function.arguments:
        if token == ",":
            found.append([])
        elif token.type != "whitespace":
            found[-1].append(token)
    return found


def drawable(name: str, value: str) -> str | None:
    """Return a property's value as resvg needs it, or None where that cannot be done."""
    if name in COLOURS:
        return value if _PLAIN_COLOUR.fullmatch(value) else _rewritten(_paint, value)
    if name.lower().endswith("transform"):
        return value if _PLAIN_TRANSFORM.fullmatch(value) else _rewritten(_transform, value)
    if "(" not in value or name.startswith("font"):
        return value
    return _rewritten(_filter if name == "filter" else _other, value)


@lru_cache(maxsize=256)
def _rewritten(rewrite: Callable[[Token], str], value: str) -> str | None:
    if rewrite is _paint and (known := _named_colour(value)):
        return known
    try:
        return " ".join(rewrite(token) for token in tokens_of(value) if token.type != "whitespace").strip() or None
    except (ArithmeticError, LookupError, ValueError):
        return None


def _named_colour(word: str) -> str | None:
    if word.lower() in ImageColor.colormap:
        return "#{:02x}{:02x}{:02x}".format(*ImageColor.getrgb(word))
    return _COLOUR_WORDS.get(word.lower())


def _function(token: Token) -> str:
    return str(token.lower_name) if token.type == "function" else ""


def _paint(token: Token) -> str:
    if token.type == "url" or _function(token) == "url":
        return _other(token)
    if _function(token) in ("icc-color", "device-cmyk"):
        return ""  # These follow the same colour in sRGB.
    if _function(token) == "light-dark":
        return _paint(arguments(token)[0][0])  # Cells and paper are light.
    if token.type == "ident" and (known := _named_colour(token.value)):
        return known
    return str(_colour(token).convert("srgb").to_string(hex=True, fit="clip"))


def _colour(token: Token) -> Any:
    from coloraide import Color

    if _function(token) == "light-dark":
        return _colour(arguments(token)[0][0])
    if _function(token) == "color-mix":
        return _mixture(arguments(token))
    return Color(text_of([token]))


def _mixture(parts: list[list[Token]]) -> Any:
    method = [text_of([token]).lower() for token in parts[0]]
    _, space, *hue = method if method[:1] == ["in"] else ("in", "oklab")
    first, second = parts[1:] if method[:1] == ["in"] else parts
    (one, share), (other, rest) = _ingredient(first), _ingredient(second)
    if share is None:
        share = 50 if rest is None else 100 - rest
    total = 100 if rest is None else share + rest
    mixed = one.mix(other, 1 - share / total, space=space, hue=hue[0] if hue else "shorter")
    return mixed.set("alpha", mixed.alpha() * min(1, total / 100))


def _ingredient(tokens: list[Token]) -> tuple[Any, float | None]:
    (colour,) = (token for token in tokens if token.type != "percentage")
    return _colour(colour), next((token.value for token in tokens if token.type == "percentage"), None)


def _transform(token: Token) -> str:
    if token == "," or (token.type == "ident" and token.lower_value == "none"):
        return "scale(1)"
    template = _TRANSFORMS[_function(token)]
    numbers = [_number(each) for argument in arguments(token) for each in argument]
    return template.format(*numbers, all=" ".join(map(str, numbers))) or "scale(1)"


def _number(token: Token) -> float:
    if token.type == "dimension":
        return float(token.value * (PIXELS | _DEGREES)[token.lower_unit])
    if token.type != "number":
        raise ValueError("a length that depends on the page")
    return float(token.value)


def _filter(token: Token) -> str:
    if _function(token) == "drop-shadow":
        parts = (
            text_of([each]) if each.type in ("number", "dimension") else _paint(each) for each in arguments(token)[0]
        )
        return f"drop-shadow({' '.join(parts)})"
    if _function(token) in _FILTERS:
        return f"{_function(token)}({' '.join(map(_other, arguments(token)[0]))})"
    return _other(token)


def _other(token: Token) -> str:
    if _function(token) == "url":
        return f"url({_string(token)})"
    if _function(token) == "path":
        return _string(token)
    if _function(token):
        raise ValueError("a function such as calc(), which resvg does not work out")
    return text_of([token])


def _string(function: Token) -> str:
    (token,) = arguments(function)[0]
    if token.type != "string":
        raise ValueError("no string")
    return str(token.value)
