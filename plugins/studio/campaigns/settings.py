"""Edits of single keys, and of a whole file as text."""

import json
from typing import Any

from ..editing.draft import Draft
from ..editing.texts import with_text
from ..refusals import refusal


def set_campaign_key(draft: Draft, path: list[str], value: Any, language: str = "") -> None:
    """With a `language`, the value is the key's text in that one."""
    file = draft.snapshot.campaign_file
    listed = draft.campaign_keys().get("plugins")
    if path[0] == "plugins" and isinstance(listed, list | str):
        # A list of names has no room for options.
        names = [listed] if isinstance(listed, str) else listed
        draft.set_keys(file, {("plugins",): dict.fromkeys(names, True)})
    if language:
        value = with_text(draft.snapshot.campaign, draft.campaign_keys().get(path[0]), language, value)
    draft.set_keys(file, {tuple(path): value})


def set_stage_key(draft: Draft, file: str, index: int, path: list[str], value: Any, language: str = "") -> None:
    entry = draft.entry(file, index)
    if language:
        value = with_text(draft.snapshot.campaign, entry.keys.get(path[0]), language, value)
    draft.set_keys(file, {tuple(path): value}, index)


def set_text(draft: Draft, file: str, text: str) -> None:
    """Save what the author has typed over a file that the forms cannot show, with the line ends that it had."""
    before = draft.read(file)
    if before is None or file not in draft.snapshot.versions or not file.lower().endswith((".yaml", ".yml")):
        raise refusal("only a YAML file of this campaign can be edited as text")
    encoding = json.detect_encoding(before)
    newline = "\r\n" if "\r\n" in before.decode(encoding, "replace") else "\n"
    draft.write(file, text.replace("\n", newline).encode(encoding))
