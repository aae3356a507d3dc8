"""A theme that is already an atlas: NAME.plist with its texture."""

import posixpath
from collections.abc import Iterator
from contextlib import contextmanager

from kidsudoku import Atlas, Context, Place, Problem, Theme
from kidsudoku.formats import read_sheet, theme_from_atlas


@contextmanager
def about(file: str) -> Iterator[None]:
    """Make `file` the place of any problem that has none."""
    try:
        yield
    except Problem as problem:
        raise problem.within(Place(file)) from problem


def load_pair(name: str, stem: str, context: Context) -> Theme:
    plist_path = f"{stem}.plist"
    with about(plist_path if context.exists(plist_path) else f"{stem}.png"):
        plist = context.read(plist_path)
        png_path = _texture_path(plist_path, read_sheet(plist).texture, context)
        png = context.read(png_path)
    try:
        return theme_from_atlas(name, Atlas(plist, png))
    except Problem as problem:
        file = plist_path if problem.diagnostics[0].code == "bad-atlas" else png_path
        raise problem.within(Place(file)) from problem


def _texture_path(plist_path: str, texture: str, context: Context) -> str:
    """People rename both files of a pair, and the name inside the plist stays behind."""
    folder = posixpath.dirname(plist_path)
    named = posixpath.join(folder, texture.replace("\\", "/").rpartition("/")[2])
    twin = f"{plist_path.removesuffix('.plist')}.png"
    return named if texture and context.exists(named) else twin
