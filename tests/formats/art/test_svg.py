"""An SVG is drawn as a browser shows it, or a warning names what is not."""

import base64
import io

import pytest
from hypothesis import given, settings
from PIL import Image

from kidsudoku.formats import theme_from_pictures
from support import image_bytes, mutations
from tiers import examples, one_in

RED, BLUE, CLEAR = (255, 0, 0, 255), (0, 0, 255, 255), (0, 0, 0, 0)


def svg(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">{body}</svg>'.encode()


def square(attributes="", sheet=""):
    return f'<style>{sheet}</style><rect class="a" width="10" height="10" {attributes}/>'


def results(data):
    return theme_from_pictures("zoo", {"1.png": ("a.svg", data)}, keep_margins=True)


def middle(theme):
    return Image.open(io.BytesIO(theme.originals[0])).getpixel((320, 320))


COLOURS = {
    "light-dark(rgb(255, 204, 0), rgb(80, 60, 0))": (255, 204, 0, 255),
    "light-dark(red, var(--unset))": RED,
    "var(--unset, var(--neither, blue))": BLUE,
    "oklch(62.8% 0.2577 29.23)": RED,
    "oklab(0.452 -0.0325 -0.3115)": BLUE,
    "lab(54.29 80.8 69.89)": RED,
    "hwb(240 0% 0%)": BLUE,
    "hsl(120deg 100% 25%)": (0, 128, 0, 255),
    "rgb(255 0 0 / 50%)": (255, 0, 0, 128),
    "rgba(255, 0, 0, 50%)": (255, 0, 0, 128),
    "color(display-p3 1 0 0)": RED,
    "color-mix(in srgb, red 25%, blue)": (64, 0, 191, 255),
    "rebeccapurple": (102, 51, 153, 255),
    "#f00 icc-color(press, 0, 1, 1, 0)": RED,
    "url(#gone) oklch(45.2% 0.313 264.05)": BLUE,
}
PLACES = ['fill="%s"', 'style="fill: %s"']
DRAWINGS = {
    **{place % colour: (square(place % colour), pixel) for colour, pixel in COLOURS.items() for place in PLACES},
    "root variable": (square(sheet=":root { --c: var(--d); --d: red } .a { fill: var(--c) }"), RED),
    "variable in a colour": (square('style="--c: 0 0 255; fill: rgb(var(--c) / 1)"'), BLUE),
    "variable in a circle": (square('style="--c: var(--c); fill: var(--c, red)"'), RED),
    "value for old programs": (square('style="fill: red; fill: future(1)"'), RED),
    "current colour": (square('color="hwb(0 0% 0%)" fill="currentcolor"'), RED),
    "unset": (f'<g fill="red">{square("""fill="unset" stroke="null" """)}</g>', RED),
    "important": (square('style="fill: blue"', ".a { FILL: red !important }"), RED),
    "specific": (square('fill="lime"', "rect:not(.b) { fill: red } .a { fill: blue }"), RED),
    "screen": (square(sheet="@media screen { .a { fill: red } } @media print { .a { fill: blue } }"), RED),
    "dark": (square('fill="red"', "@media (prefers-color-scheme: dark) { .a { fill: blue } }"), RED),
    "layer": (square(sheet="rect { fill: red } @layer base { .a { fill: blue } }"), RED),
    "supports": (square(sheet="@supports (color: light-dark(red, red)) { .a { fill: red } }"), RED),
    "transform": (square('style="transform: translateX(6px) rotate(0.01turn)"', "* { stroke: none }"), None),
    "geometry": ('<circle fill="red" style="cx: 5px; cy: 5px; r: 4px"/>', RED),
    "path": ("""<path fill="red" style='d: path("M0 0H10V10H0z")'/>""", RED),
    "gradient": (
        '<linearGradient id="g"><stop style="stop-color: lab(54.29 80.8 69.89)"/></linearGradient>'
        + square("""fill="url('#g')" """),
        RED,
    ),
    "variable of a copy": (
        f'<symbol id="s">{square("""fill="var(--c)" """)}</symbol><use href="#s" style="--c: blue"/>',
        BLUE,
    ),
    "unused": (f'<defs>{square("""fill="var(--c)" """)}</defs>' + square('fill="red"'), RED),
    "web page with a fallback": (
        f'<switch><foreignObject>Hi</foreignObject>{square("""fill="red" """)}</switch>',
        RED,
    ),
    "shadow": (square('fill="red" style="filter: drop-shadow(1px 1px 1px light-dark(#000, #fff))"'), RED),
}


@pytest.mark.parametrize("name", one_in(3, DRAWINGS))
def test_modern_css_is_drawn_right_and_without_a_word(name):
    body, expected = DRAWINGS[name]
    (theme,) = results(svg(body))
    assert middle(theme) == pytest.approx(expected or CLEAR, abs=2)


def embedded(png):
    return f'<image width="9" height="9" href="data:image/png;base64,{base64.b64encode(png).decode()}"/>'


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (square('fill="var(--brand)"'), "`fill: var(--brand)`"),
        (square('fill="gren"'), "`fill: gren`"),
        (square('fill="rgb(from red r g 9)"'), "rgb(from red"),
        (square('fill="url(#gone)"'), "missing part `#gone`"),
        ('<use href="#gone"/>', "missing part `#gone`"),
        (square('style="stroke-width: calc(1px + 1%)"'), "calc("),
        (square('style="clip-path: circle(40%)"'), "clip-path"),
        (square('style="transform: rotateY(20deg)"'), "rotateY"),
        (square('style="transform: rotate(9deg); transform-box: fill-box"'), "transform-box"),
        (square(sheet="@media (min-width: 9em) { .a { fill: red } }"), "@media (min-width"),
        (square(sheet="svg { .a { fill: red } }"), "`.a {...}`"),
        (square(sheet="svg { .a:first-of-type { fill: red } }"), "`.a:first-of-type {...}`"),
        ("<foreignObject><p>Cat</p></foreignObject>", "web page"),
        ("<flowRoot><flowPara>Cat</flowPara></flowRoot>", "text that flows"),
        ('<defs><meshgradient id="m"/></defs>' + square('fill="url(#m)"'), "mesh gradient"),
        (embedded(image_bytes(Image.radial_gradient("L"))[:200]), "damaged picture"),
    ],
)
def test_what_cannot_be_drawn_is_named(body, words):
    problem, _ = results(svg('<circle r="9"/>' + body))
    assert (problem.severity, problem.code, problem.place.file) == ("warning", "svg-undrawn", "a.svg")
    assert words in problem.message


def test_an_animation_gets_a_note():
    said, _ = results(svg('<circle r="9"><animate attributeName="r" to="1" dur="1s"/></circle>'))
    assert (said.severity, said.code) == ("note", "svg-undrawn")


def tenfold(template):
    """Return ten levels, each of which has the one before it ten times."""
    start, part, end = template.split("|")
    return "".join(start.format(level) + part.format(level - 1) * 10 + end for level in range(1, 11))


TOO_MUCH = {
    "bytes": lambda: " " * (32 << 20),
    "shapes": lambda: "<g/>" * 200_001,
    "copies": lambda: '<g id="a0"/>' + tenfold('<g id="a{}">|<use href="#a{}"/>|</g>'),
    "patterns": lambda: tenfold('<pattern id="a{}">|<rect style="fill: url(#a{})"/>|</pattern>'),
    "variables": lambda: square(f'style="--a0: red; {tenfold("--a{}:|var(--a{}) |;")}"'),
    "sheets": lambda: square(sheet=".a { fill: red }" * 70_000),
    "selectors": lambda: f"<style>a {'g ' * 12}{{ fill: red }}</style>" + "<g>" * 60 + "</g>" * 60,
    "pixels": lambda: embedded(image_bytes(Image.new("1", (7000, 7000)))) * 3,
}


@pytest.mark.parametrize("name", TOO_MUCH)
def test_a_drawing_past_a_limit_is_refused(name):
    (problem,) = results(svg(TOO_MUCH[name]()))
    assert problem.code == "too-large"


@pytest.mark.parametrize(
    "body", [square('style="opacity: N"'), square('fill="var(--a, N)"'), square(sheet="a { b: N }")]
)
def test_a_number_of_thousands_of_digits_is_refused(body):
    (problem,) = results(svg(body.replace("N", "9" * 5000)))
    assert "its styles cannot be read" in problem.message


STYLED = svg(
    square(
        'style="--c: color-mix(in lab, red 9%, blue); transform: scale(2)"',
        "@media screen { .a:not(g) { fill: light-dark(var(--c), red) } }",
    )
)


@settings(max_examples=examples(40))
@given(mutations(STYLED))
def test_mutated_styles_give_a_theme_or_an_error(data):
    assert any(getattr(each, "atlas", None) or each.severity == "error" for each in results(data))
