"""The slow work on a stranger's pack. It runs in other processes, and nothing in the pack is ever run."""

import io
import json
import zipfile
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from PIL import Image

from kidsudoku import Atlas, Campaign, Diagnostic, Problem, Stage, Theme, error, errors_in, load_campaign, render
from kidsudoku.drawing import board_drawing
from kidsudoku.formats import INFO_NAME, board_line, decode_pack, game_files, symbol_png, theme_from_atlas
from kidsudoku.sudoku import LEVELS, size_text
from kidsudoku.wording import printable, quoted
from kidsudoku.words import language_tag

from ..listing.credit import with_credit_of
from ..listing.languages import about_translations, catalogues_of, language_faults
from ..listing.terms import plain_value
from ..settings import Refusal
from .frames import frames_digest, our_credit
from .pixels import pixels_digest

_MOST_STAGES = 2000
_MOST_THEMES = 32
_MOST_RULES = 32
_LONGEST_RULE_NAME = 40
_LONGEST_DRAWING = 50_000
_LONGEST_DESCRIPTION = 10_000
_LONGEST_TRANSLATED_DESCRIPTION = 2000
_LONGEST_TEXTURE_SIDE = 4096
_PREVIEW_SIDE = 96
_PREVIEW_MARGIN = 3


@dataclass(frozen=True, slots=True)
class Art:
    name: str
    atlas: Atlas
    pixels: str
    frames: str
    is_ours: bool
    preview: bytes
    about: dict[str, Any]


@dataclass(frozen=True, slots=True)
class Examined:
    about: dict[str, Any]
    art: tuple[Art, ...]


def examine(pack: bytes, only_themes: bool) -> Examined:
    """Raises Refusal, with the pipeline's diagnostics, unless the pack is sound."""
    try:
        campaign, doubts = decode_pack(pack, "upload.pcd")
        faults = [*doubts, *_beyond_limits(campaign), *language_faults(campaign)]
        if not faults and not only_themes:
            campaign, diagnostics = load_campaign(pack)
            faults = errors_in(diagnostics)
        art = () if faults else tuple(_art(theme, theme.atlas) for theme in campaign.themes if theme.atlas)
        if only_themes and not faults and (len(art) != 1 or not art[0].about["symbols"]):
            faults = [error("bad-theme", "this pack must carry exactly one theme, with pictures in it")]
    except Problem as problem:
        faults = list(problem.diagnostics)
    if faults:
        fields = (
            {"severity": "error", "code": each.code, "message": each.message, "hint": each.hint} for each in faults
        )
        raise Refusal(422, f"this is not a sound {'theme' if only_themes else 'campaign'}", tuple(fields)[:50])
    return Examined(about_campaign(campaign), art)


def web_page(pack: bytes) -> bytes:
    (page,), _ = render(load_campaign(pack)[0], "web")
    return page.content


def web_files(pack: bytes) -> dict[str, bytes]:
    """Return the page and what installs it, by name."""
    artifacts, _ = render(load_campaign(pack)[0], "web", {"page_only": False})
    return {each.path.removeprefix("web/"): each.content for each in artifacts}


def unpacked(pack: bytes) -> dict[str, bytes]:
    """Return what `ks-build unpack` would write, as one archive."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for file in game_files(decode_pack(pack)[0], with_resources=True):
            archive.writestr(zipfile.ZipInfo(file.path), file.content, zipfile.ZIP_DEFLATED)
    return {"game.zip": buffer.getvalue()}


def _beyond_limits(campaign: Campaign) -> list[Diagnostic]:
    atlases = {theme.name: theme.atlas for theme in campaign.themes if theme.atlas}
    allowed = {INFO_NAME, *(f"{name}.{ending}" for name in atlases for ending in ("plist", "png"))}
    allowed |= {each.name for each in catalogues_of(campaign).values()}
    faults = [
        error("bad-resource", f"{quoted(each.name)} is not part of a theme that is in use", hint="leave it out")
        for each in campaign.resources
        if each.name not in allowed
    ]
    if any(stage.solution is None for stage in campaign.stages):
        faults.append(error("bad-pack", "this is a campaign.dat", hint="send the campaign.pcd"))
    if len(campaign.stages) > _MOST_STAGES or len(atlases) > _MOST_THEMES:
        faults.append(
            error("too-large", f"a campaign can have {_MOST_STAGES:,} stages and {_MOST_THEMES} themes at most")
        )
    if len({rule.name for stage in campaign.stages for rule in stage.shape.rules}) > _MOST_RULES:
        faults.append(error("too-large", f"a campaign can have {_MOST_RULES} different rules at most"))
    for name, atlas in atlases.items():
        # A PNG's width and height stand at a fixed place, so nothing is decoded before this is known.
        if max(int.from_bytes(atlas.png[start : start + 4]) for start in (16, 20)) > _LONGEST_TEXTURE_SIDE:
            message = f"the theme {quoted(name)} is no PNG of up to {_LONGEST_TEXTURE_SIDE} pixels a side"
            faults.append(error("too-large", message))
    return faults


def _words(text: str) -> str:
    return printable(text)[:200].strip()


def _description(text: str, longest: int = _LONGEST_DESCRIPTION) -> str:
    """Credit is given at the end, so it is the middle of an endless one that is left out."""
    if len(text) > longest:
        text = f"{text[: longest // 2]}\n\n[…]\n\n{text[-longest // 2 :]}"
    return "\n".join(printable(line).rstrip() for line in text.splitlines()).strip()


def _translated(key: str, text: str) -> str:
    return _description(text, _LONGEST_TRANSLATED_DESCRIPTION) if key == "description" else _words(text)


def _levels_by_size(stages: Iterable[Stage]) -> dict[str, list[str]]:
    kinds = {(stage.shape.size, stage.grade and stage.grade.level) for stage in stages}
    sizes = sorted({size for size, _ in kinds})
    return {size_text(size): [level for level in LEVELS if (size, level) in kinds] for size in sizes}


def _about_rules(campaign: Campaign) -> dict[str, Any]:
    by_rule: dict[str, list[Stage]] = {}
    for stage in campaign.stages:
        for rule in stage.shape.rules:
            by_rule.setdefault(plain_value(_words(rule.name))[:_LONGEST_RULE_NAME] or "unnamed", []).append(stage)
    return {
        "rules": sorted(by_rule),
        "stages_with_rules": sum(bool(stage.shape.rules) for stage in campaign.stages),
        "levels_by_rule": {name: _levels_by_size(stages) for name, stages in by_rule.items()},
    }


def about_campaign(campaign: Campaign) -> dict[str, Any]:
    by_size = _levels_by_size(campaign.stages)
    about: dict[str, Any] = {key: _words(getattr(campaign, key)) for key in ("title", "author", "language", "license")}
    about |= {
        "title": about["title"] or "Untitled",
        "description": _description(campaign.description),
        "languages": list(dict.fromkeys(language_tag(each) or _words(each) for each in campaign.languages)),
        **about_translations(campaign.translations, _translated),
        "stages": len(campaign.stages),
        "sizes": list(by_size),
        "levels": [level for level in LEVELS if any(level in levels for levels in by_size.values())],
        "levels_by_size": by_size,
        **_about_rules(campaign),
    }
    if campaign.stages:
        about["sample"] = _sample(campaign)
    return about


def _sample(campaign: Campaign) -> dict[str, Any]:
    """Choose the stage for the thumbnail: one with pictures, on which they are large enough to make out."""
    with_art = {theme.name for theme in campaign.themes if theme.atlas}
    is_about_rules = 2 * sum(bool(stage.shape.rules) for stage in campaign.stages) >= len(campaign.stages)

    def drawbacks(stage: Stage) -> tuple[bool, bool, bool, int]:
        rows, columns = stage.shape.size
        is_untypical = bool(stage.shape.rules) != is_about_rules
        return (stage.theme or campaign.theme) not in with_art, is_untypical, rows != columns, abs(rows * columns - 16)

    stage = min(campaign.stages, key=drawbacks)
    shape = stage.shape
    sample: dict[str, Any] = {"box": shape.box if shape.has_boxes else None, "size": shape.size}
    if shape.rules:
        drawing = board_drawing(shape)
        # Every page of a search carries it.
        if len(json.dumps(drawing)) > _LONGEST_DRAWING:
            drawing = board_drawing(replace(shape, rules=tuple(replace(rule, marks=()) for rule in shape.rules)))
        sample |= {"drawing": drawing, "numbered": shape.uses_numbers}
    return sample | {"puzzle": board_line(stage.givens), "theme": stage.theme or campaign.theme}


def with_sample_art(about: dict[str, Any], theme_ids: Mapping[str, str]) -> dict[str, Any]:
    """Put the id of the sample's theme in place of its name, once it is known under which id that is stored."""
    if "sample" not in about:
        return about
    return about | {"sample": about["sample"] | {"theme": theme_ids.get(about["sample"]["theme"])}}


def _art(theme: Theme, atlas: Atlas) -> Art:
    usable = theme_from_atlas(theme.name, atlas)
    strip = Image.new("RGBA", (_PREVIEW_SIDE * max(1, usable.symbols), _PREVIEW_SIDE))
    for index in range(usable.symbols):
        picture = Image.open(io.BytesIO(symbol_png(usable, index + 1, _PREVIEW_SIDE - 2 * _PREVIEW_MARGIN)))
        strip.paste(picture, (index * _PREVIEW_SIDE + _PREVIEW_MARGIN, _PREVIEW_MARGIN))
    preview = io.BytesIO()
    strip.save(preview, "PNG")
    about: dict[str, Any] = {key: _words(getattr(theme, key)) for key in ("name", "author", "license")}
    pictures = [_words(name) for name in theme.picture_names[: usable.symbols]]
    about |= {"symbols": usable.symbols, "pictures": pictures, **about_translations(theme.translations, _translated)}
    credit = our_credit(atlas)
    digests = pixels_digest(atlas.png), frames_digest(atlas)
    return Art(
        theme.name, atlas, *digests, credit is not None, preview.getvalue(), with_credit_of(credit or about, about)
    )
