"""The files in a theme's folder that the theme does not use."""

import posixpath
import re
from collections.abc import Collection, Iterator

from kidsudoku import Context, Diagnostic, Place, note

from .description import Description

_CREDITS = re.compile(r"(read.?me|licen[cs]e|copying|credits?|authors|attribution|notice)\b[^/]*", re.IGNORECASE)
_READABLE = (".png", ".jpg", ".jpeg", ".jpe", ".jfif", ".webp", ".gif", ".svg")


def is_readable(name: str) -> bool:
    return name.lower().endswith(_READABLE)


def stem_of(name: str) -> str:
    return posixpath.splitext(name)[0].lower()


def leftovers(folder: str, known: Collection[str], description: Description, context: Context) -> Iterator[Diagnostic]:
    """Account for every file but the `known` paths, credits, and the original of a picture that was converted."""
    names = context.list(folder)
    paths = {posixpath.normpath(path.replace("\\", "/")) for path in (*known, description.place.file)}
    used_folders = {posixpath.dirname(path) for path in paths}
    converted = {stem_of(name) for name in names if is_readable(name)}
    for name in names:
        path = posixpath.normpath(f"{folder}/{name}")
        if path in paths:
            continue
        if path in used_folders or any(each.startswith(f"{path}/") for each in used_folders):
            yield from leftovers(path, known, description, context)
        elif is_readable(name):
            yield _unused_picture(name, Place(path), known)
        elif name.endswith("/"):
            hint = "move its pictures up into the theme's own folder"
            yield note("ignored-file", "this folder is not used, because it is inside a theme", Place(path), hint)
        elif name.lower().endswith((".yaml", ".yml")) or stem_of(name).startswith("theme"):
            message = "this file is not read, because a theme is described by theme.yaml alone"
            yield note("ignored-file", message, Place(path), "put what it says in a plain text file of that name")
        elif stem_of(name) not in converted and not _CREDITS.fullmatch(name):
            message = "this file is not used, because it is not a PNG, JPEG, WebP, GIF or SVG picture"
            yield note("ignored-file", message, Place(path), "save it as one of those, or move it out of this folder")


def _unused_picture(name: str, place: Place, known: Collection[str]) -> Diagnostic:
    if any(path.endswith(".plist") for path in known):
        reason, hint = "the theme's pictures come from an atlas", "move either it or the atlas out of this folder"
    elif any(stem_of(posixpath.basename(path)) == stem_of(name) for path in known):
        reason, hint = "another one has the same name", "rename it, or move it out of this folder"
    else:
        reason, hint = "theme.yaml does not list it", "add it under `pictures`, or move it out of this folder"
    return note("extra-picture", f"this picture is not used, because {reason}", place, hint)
