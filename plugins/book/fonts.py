"""Finding a font for every character of a book."""

import hashlib
import io
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import Any

import reportlab
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from kidsudoku import Campaign, Context, Diagnostic, Place, Problem, error, note, warning
from kidsudoku.wording import did_you_mean, printable, quoted

_BUNDLED = Path(reportlab.__file__).with_name("fonts")
_PREFERRED = ("dejavusans", "notosans-regular", "arial", "segoeui", "arial unicode", "msyh", "wqy-microhei", "simsun")
"""Plain faces that cover much, by the stems of their files. They are tried before all others."""
_INVISIBLE = ("Cf", "Cc")


@dataclass(frozen=True, slots=True)
class Fonts:
    regular: Sequence[Any]
    bold: Sequence[Any]

    def runs(self, text: str, bold: bool = False) -> list[tuple[str, str]]:
        """Split text into pieces, each with the name of a font that has it. What none has becomes "?"."""
        fonts = self.bold if bold else self.regular
        pairs = (
            next(((font.fontName, char) for font in fonts if _has(font, char)), (self.bold[-1].fontName, "?"))
            for char in _visible(text)
        )
        return [(name, "".join(char for _, char in run)) for name, run in groupby(pairs, key=lambda pair: pair[0])]

    def width(self, text: str, size: float, bold: bool = False) -> float:
        return sum(pdfmetrics.stringWidth(run, name, size) for name, run in self.runs(text, bold))


def choose_fonts(campaign: Campaign, context: Context) -> tuple[Fonts, list[Diagnostic]]:
    own = [_chosen_font(campaign, context)] if "font" in context.options else []
    plain, bold = (_load((_BUNDLED / name).read_bytes()) for name in ("Vera.ttf", "VeraBd.ttf"))
    texts = list(_texts(campaign))
    missing = {char for text, _ in texts for char in _visible(text) if not any(_has(f, char) for f in [*own, plain])}

    fallbacks, diagnostics = [], []
    for path in sorted(context.system_fonts(), key=_preference) if missing else ():
        font = _load_system(path)
        if font and (found := {char for char in missing if _has(font, char)}):
            fallbacks.append(font)
            missing -= found
            message = f"the book uses this computer's font {quoted(path.name)} for {quoted(''.join(sorted(found)))}"
            diagnostics.append(
                note(
                    "system-font",
                    message,
                    hint="for the same book on every computer, name a .ttf file as `font` under `book:`",
                )
            )
        if not missing:
            break
    for text, place in texts:
        if lost := "".join(dict.fromkeys(char for char in _visible(text) if char in missing)):
            message = f"no font on this computer can print {quoted(lost)}, so the book shows ? instead"
            diagnostics.append(warning("missing-glyph", message, place, "set the book's `font` to one that has it"))
        elif any(unicodedata.bidirectional(char) in ("R", "AL") for char in text):
            message = "the book cannot print right-to-left writing in its proper order"
            diagnostics.append(warning("missing-glyph", message, place, "the web page shows it properly"))
    return Fonts([*own, plain, *fallbacks], [*own, bold, *fallbacks, bold]), diagnostics


def _texts(campaign: Campaign) -> Iterator[tuple[str, Place]]:
    for key in ("title", "description", "author", "license"):
        yield getattr(campaign, key), campaign.place.at(key)
    for stage in campaign.stages:
        yield stage.title, stage.place.at("title")
    for theme in campaign.themes:
        yield " ".join([theme.author, theme.license, *theme.picture_names]), campaign.place.at("theme")


def _visible(text: str) -> str:
    text = unicodedata.normalize("NFC", " ".join(text.split()))
    return printable(
        "".join(char for char in text if unicodedata.category(char) not in _INVISIBLE and char != "\ufe0f")
    )


def _has(font: Any, char: str) -> bool:
    return bool(font.face.charToGlyph.get(ord(char)))


def _preference(path: Path) -> tuple[object, ...]:
    stem = path.stem.lower()
    is_styled = any(word in stem for word in ("bold", "italic", "oblique", "light", "mono"))
    return _PREFERRED.index(stem) if stem in _PREFERRED else len(_PREFERRED), is_styled, stem, path


def _load(data: bytes) -> Any:
    """reportlab's fonts are global, so each is named by its contents."""
    name = hashlib.sha256(data).hexdigest()[:16]
    if name not in pdfmetrics.getRegisteredFontNames():
        pdfmetrics.registerFont(TTFont(name, io.BytesIO(data)))
    return pdfmetrics.getFont(name)


def _load_system(path: Path) -> Any:
    try:
        return _load(path.read_bytes())
    except Exception:  # reportlab refuses CFF and colour fonts, and trips over odd ones in many ways.
        return None


def _chosen_font(campaign: Campaign, context: Context) -> Any:
    name, place = context.options["font"], campaign.place.at("plugins", "book", "font")
    if "/" in name or "\\" in name or context.exists(name):
        try:
            data = context.read(name)
        except Problem as problem:
            raise problem.within(place) from problem
        try:
            return _load(data)
        except Exception:
            font = None
    else:
        paths = {path.stem.lower().replace(" ", ""): path for path in reversed(context.system_fonts())}
        stem = name.lower().replace(" ", "").removesuffix(".ttf").removesuffix(".ttc")
        if (path := paths.get(stem) or paths.get(f"{stem}-regular")) is None:
            hint = did_you_mean(name, [each.stem for each in paths.values()]) if len(paths) < 20 else "name a .ttf file"
            raise Problem(error("bad-font", f"there is no font called {quoted(name)}", place, hint))
        font = _load_system(path)
    if font is None:
        hint = "it must be a TrueType font (.ttf); most .otf fonts are of another kind"
        raise Problem(error("bad-font", f"the font {quoted(name)} cannot be put in a PDF", place, hint))
    return font
