"""What `ks-build theme` does."""

import os
from argparse import ArgumentTypeError
from pathlib import Path

from kidsudoku import Console, Problem, create_files, error
from kidsudoku.formats import SYMBOL_FRAMES, is_safe_name
from kidsudoku.wording import join_words, plural, quoted

from .art.openmoji import name_of, split
from .art.picture_names import emoji_names
from .art.ready_sets import emoji_files
from .campaigns.library import require_campaign


def write_emoji_theme(project: Path, name: str, text: str, console: Console) -> None:
    if not is_safe_name(name):
        raise ArgumentTypeError(f"{quoted(name)} cannot be the name of a folder; choose one such as pets")
    folder, chars = require_campaign(project), split(text)
    names = [name_of(char) for char in chars]
    if not 2 <= len(chars) <= len(SYMBOL_FRAMES):
        raise Problem(error("bad-value", f"a theme needs two to nine emoji, and this has {len(chars)}"))
    if twice := next((each for each in names if names.count(each) > 1), None):
        raise Problem(error("bad-value", f"the {twice} is there twice", hint="each symbol needs a picture of its own"))
    if any(os.path.lexists(folder / "themes" / each) for each in (name, f"{name}.plist")):
        hint = "nothing was changed; choose another name"
        raise Problem(error("in-the-way", f"there is a theme called {quoted(name)} already", hint=hint))
    create_files(folder, emoji_files(chars, name, emoji_names))
    console.print(f"Made themes/{name}/ with {plural(len(chars), 'picture')}: {join_words(names)}.")
    console.print(f"To use them, write `theme: {name}` in campaign.yaml.")
