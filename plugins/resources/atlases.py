"""A theme whose pictures are the frames of an atlas."""

import posixpath
from collections.abc import Collection
from dataclasses import replace

from kidsudoku import Atlas, Context, Diagnostic, Place, Problem, Theme, error
from kidsudoku.formats import EXTRA_FRAMES, SYMBOL_FRAMES, atlas_contents, natural_key, theme_from_atlas
from kidsudoku.wording import nearest, quoted

from .description import Description, Listed


def from_atlas(
    name: str, plist_path: str, description: Description, context: Context
) -> tuple[Theme, list[str], list[Diagnostic]]:
    """Return the theme, and the frame that each symbol came from."""
    try:
        plist = context.read(plist_path)
        frames, texture = atlas_contents(plist)
        png_path = _texture_path(plist_path, texture, context)
        png = context.read(png_path)
    except Problem as problem:
        raise problem.within(Place(plist_path)) from problem

    usual = list(SYMBOL_FRAMES)
    if "atlas" in description.settings and usual[0] not in frames:
        usual = sorted((frame for frame in frames if frame not in EXTRA_FRAMES), key=natural_key)[: len(usual)]
    listed = _with_frames(description.pictures, usual, frames)
    sources = [each.source for each in listed] or [frame for frame in usual if frame in frames]
    chosen = dict(zip(SYMBOL_FRAMES, sources, strict=False)) if listed or usual != list(SYMBOL_FRAMES) else None
    try:
        theme = theme_from_atlas(name, Atlas(plist, png), chosen, cover=description.cover)
    except Problem as problem:
        file = plist_path if problem.diagnostics[0].code == "bad-atlas" else png_path
        raise problem.within(Place(file)) from problem
    return replace(theme, picture_names=tuple(each.name for each in listed)), sources + usual[len(sources) :], []


def _with_frames(listed: list[Listed], usual: list[str], frames: Collection[str]) -> list[Listed]:
    """Give each listed picture its frame. A list of words, none of them a frame, only names the pictures."""
    found = [next((name for name in (each.source, f"{each.source}.png") if name in frames), "") for each in listed]
    if not any(found) and not any(each.name or "." in each.source for each in listed):
        listed = [replace(each, source="", name=each.source.strip()) for each in listed]
    faults, resolved = [], []
    for index, (each, frame) in enumerate(zip(listed, found, strict=True)):
        source = frame or each.source or [*usual, *SYMBOL_FRAMES[len(usual) :]][index]
        resolved.append(replace(each, source=source))
        if source not in frames:
            match = nearest(source, frames)
            hint = f"did you mean {quoted(match)}?" if match else "the frames' names are the keys in the .plist"
            faults.append(error("missing-frame", f"the atlas has no frame {quoted(source)}", each.place, hint))
    if faults:
        raise Problem(*faults)
    return resolved


def _texture_path(plist_path: str, texture: str, context: Context) -> str:
    """People rename both files of a pair, and the name inside the plist stays behind."""
    folder = posixpath.dirname(plist_path)
    named = posixpath.join(folder, texture.replace("\\", "/").rpartition("/")[2])
    twin = f"{plist_path.removesuffix('.plist')}.png"
    return named if texture and context.exists(named) else twin
