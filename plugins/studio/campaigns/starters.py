"""The files of a new campaign: one that suits an age, or one that holds another program's file."""

import secrets
from dataclasses import replace
from pathlib import PurePath
from typing import Any

from kidsudoku import Artifact, Campaign, Diagnostic, Problem, Stage, YamlDocument, errors_in, read_puzzles
from kidsudoku.formats import decode_pack, is_pack, project_files
from kidsudoku.wording import printable
from kidsudoku.words import translatable, words_in

from ..art.ready_sets import set_files
from ..editing.new_keys import STAGES_FILE, new_seed, yaml_text


def _request(title: str, box: str, size: str, count: int, **keys: Any) -> dict[str, Any]:
    return {"title": title, "box": box, "size": size, "generate": {"count": count, **keys}}


def _ramp(first: int, last: int) -> dict[str, int]:
    return {"from": first, "to": last}


_PLANS = {
    "4-5": (
        # Translators: this and the next few are titles of stages, which a child reads.
        _request(translatable("One row"), "1x3", "1x3", 2),
        _request(translatable("One box"), "2x2", "2x2", 2),
        _request(translatable("Two boxes"), "2x2", "2x4", 3, difficulty="starter", clues=_ramp(6, 5)),
        _request(translatable("Four boxes"), "2x2", "4x4", 5, difficulty="starter", clues=_ramp(12, 8)),
    ),
    "6-7": (
        _request(translatable("Two boxes"), "2x2", "2x4", 2, difficulty="starter", clues=_ramp(6, 5)),
        _request(translatable("Four boxes"), "2x2", "4x4", 4, difficulty="starter", clues=_ramp(12, 9)),
        _request(translatable("Look around"), "2x2", "4x4", 4, difficulty="easy", clues=_ramp(7, 5)),
        _request(translatable("Six by six"), "2x3", "6x6", 4, difficulty="easy", clues=_ramp(22, 18)),
    ),
    "8-9": (
        _request(translatable("Warm-up"), "2x2", "4x4", 3, difficulty="easy", clues=_ramp(8, 6)),
        _request(translatable("Six by six"), "2x3", "6x6", 5, difficulty="easy", clues=_ramp(20, 15)),
        _request(translatable("Detective"), "2x3", "6x6", 4, difficulty="normal", clues=_ramp(13, 11)),
        _request(translatable("The big board"), "3x3", "9x9", 4, difficulty="easy", clues=_ramp(38, 32)),
    ),
    "10+": (
        _request(translatable("Warm-up"), "2x3", "6x6", 3, difficulty="easy", clues=_ramp(18, 14)),
        _request(translatable("The big board"), "3x3", "9x9", 5, difficulty="easy", clues=_ramp(42, 34)),
        _request(translatable("Detective"), "3x3", "9x9", 5, difficulty="normal", clues=_ramp(33, 29)),
        _request(translatable("Champion"), "3x3", "9x9", 3, difficulty="hard"),
    ),
}
# Translators: the names of a new campaign's two chapters, which a child reads.
_CHAPTERS = {0: translatable("First steps"), 2: translatable("Going further")}
_BOOKS: dict[str, dict[str, Any]] = {"4-5": {"cutouts": True}, "6-7": {"per_page": 2}}
AGES = tuple(_PLANS)


def _new_progress_id() -> str:
    """Every campaign reaches the tablets at one address, so only this keeps their progress apart."""
    return secrets.token_hex(6)


def starter_files(title: str, age: str, pictures: str, language: str = "en") -> list[Artifact]:
    """`pictures` is the name of a ready set, or empty for digits."""
    theme = {"theme": pictures} if pictures else {}
    plugins = {"book": _BOOKS.get(age, {"per_page": 4})}
    keys = {"title": title, "language": language, **theme, "seed": new_seed(), "progress_id": _new_progress_id()}
    words = words_in(language)
    stages = YamlDocument(b"", STAGES_FILE)
    for index, request in enumerate(_PLANS[age]):
        chapter = {"chapter": words.t(_CHAPTERS[index])} if index in _CHAPTERS else {}
        seeded = {**chapter, **request, "generate": {**request["generate"], "seed": index + 1}}
        stages = stages.with_entry(index, yaml_text(seeded | {"title": words.t(request["title"])}))
    art = set_files(pictures, pictures) if pictures else []
    settings = yaml_text(keys | {"plugins": plugins})
    return [Artifact("campaign.yaml", settings.encode()), Artifact(STAGES_FILE, stages.data), *art]


def imported_files(data: bytes, name: str, language: str) -> tuple[str, list[Artifact], list[Diagnostic]]:
    """Return a title, the files, and what the author should know of them. Raises Problem."""
    if is_pack(data, name):
        campaign, diagnostics = decode_pack(data, name)
    else:
        results = read_puzzles(data, name)
        diagnostics = [each for each in results if isinstance(each, Diagnostic)]
        if errors_in(diagnostics):
            raise Problem(*errors_in(diagnostics))
        campaign = Campaign("", tuple(each for each in results if isinstance(each, Stage)), language=language)
    title = campaign.title.strip() or printable(PurePath(name).stem).strip() or words_in(language).t("New campaign")
    progress_id = campaign.progress_id or ("" if is_pack(data, name) else _new_progress_id())
    files, more = project_files([replace(campaign, title=title, progress_id=progress_id)])
    with_book = YamlDocument(files[0].content, files[0].path).with_keys({("plugins", "book"): {}})
    return title, [Artifact(files[0].path, with_book.data), *files[1:]], [*diagnostics, *more]
