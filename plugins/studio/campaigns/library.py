"""The author's campaigns: those in their folder of documents, and any that they have opened lately."""

import hashlib
import json
import os
import threading
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import platformdirs

from kidsudoku import Artifact, Problem, YamlDocument, create_files, error, read_user_file, replace_file
from kidsudoku.formats import is_safe_name, slug
from kidsudoku.wording import quoted
from kidsudoku.words import LANGUAGES, closest_language

from ..editing.texts import by_tag
from ..names import numbered
from .session import Session

_CAMPAIGN_FILES = ("campaign.yaml", "campaign.yml")
_MOST_RECENT = 30


def is_campaign(folder: Path) -> bool:
    return any((folder / name).is_file() for name in _CAMPAIGN_FILES)


def require_campaign(path: Path) -> Path:
    """Return the folder that a path means. People name campaign.yaml as often as its folder."""
    folder = path.parent if path.name in _CAMPAIGN_FILES else path
    if not is_campaign(folder):
        hint = "choose the folder that has a file called campaign.yaml in it"
        raise Problem(error("no-project", f"there is no campaign in {quoted(path)}", hint=hint))
    return folder.resolve()


def id_of(folder: Path) -> str:
    return hashlib.sha256(os.fsencode(folder)).hexdigest()[:12]


class Library:
    def __init__(self) -> None:
        chosen = os.environ.get("KS_STUDIO_HOME")
        self.home = Path(chosen) if chosen else platformdirs.user_documents_path() / "Kid Sudoku"
        self.state = Path(chosen) if chosen else platformdirs.user_state_path("kidsudoku", appauthor=False)
        self._recent_file = self.state / "recent.json"
        self._removed_file = self.state / "removed.json"
        self._language_file = self.state / "language.txt"
        self.language: str | None = None
        """The one that the author has chosen for the studio. A browser would forget it, since the port changes."""
        with suppress(OSError, ValueError):
            self.language = closest_language(self._language_file.read_text("utf-8"), LANGUAGES)
        self._sessions: dict[str, Session] = {}
        self._lock = threading.Lock()

    def choose_language(self, language: str) -> None:
        self.language = closest_language(language, LANGUAGES)
        with suppress(OSError, Problem):  # It then holds for this run.
            self._language_file.parent.mkdir(parents=True, exist_ok=True)
            replace_file(self._language_file, (self.language or "").encode())

    def listing(self, *, are_removed: bool = False) -> list[dict[str, Any]]:
        removed = _folders_in(self._removed_file)
        shared = [session.folder for session in [*self._sessions.values()] if session.tablet_addresses]
        return [
            {"id": id_of(folder), "folder": str(folder), "isShared": folder in shared, **_glance(folder)}
            for folder in self._folders()
            if (folder in removed) == are_removed
        ]

    def set_removed(self, campaign_id: str, is_removed: bool) -> Session | None:
        """Take a campaign off the list or put it back, and leave its folder alone. Returns it if it is open."""
        folder = self._folder_of(campaign_id)
        with self._lock:
            others = [each for each in _folders_in(self._removed_file) if each != folder]
            _save_folders(self._removed_file, [folder, *others] if is_removed else others)
            if not is_removed:
                self._note_use(folder)
        return self._sessions.get(campaign_id)

    def open(self, path: Path) -> Session:
        folder = require_campaign(path)
        with self._lock:
            if id_of(folder) not in self._sessions:
                self._sessions[id_of(folder)] = Session(id_of(folder), folder)
            self._note_use(folder)
            return self._sessions[id_of(folder)]

    def session(self, campaign_id: str) -> Session:
        if campaign_id in self._sessions:
            return self._sessions[campaign_id]
        return self.open(self._folder_of(campaign_id))

    def create(self, title: str, files: Sequence[Artifact]) -> Session:
        name = slug(title) if is_safe_name(slug(title)) else "campaign"
        with self._lock:
            folder = next(self.home / each for each in numbered(name) if not os.path.lexists(self.home / each))
            create_files(folder, files)
        return self.open(folder)

    def wake_tabs(self) -> None:
        for session in self._sessions.values():
            session.news.publish({"closing": True})

    def close(self) -> None:
        for session in self._sessions.values():
            session.close()

    def _note_use(self, folder: Path) -> None:
        """Put a campaign at the top of the list, also if it had been removed."""
        recent, removed = _folders_in(self._recent_file), _folders_in(self._removed_file)
        with suppress(Problem):  # The list is only a convenience.
            _save_folders(self._recent_file, [*dict.fromkeys([folder, *recent])][:_MOST_RECENT])
            if folder in removed:
                _save_folders(self._removed_file, [each for each in removed if each != folder])

    def _folder_of(self, campaign_id: str) -> Path:
        for folder in self._folders():
            if id_of(folder) == campaign_id:
                return folder
        raise Problem(error("no-project", "this campaign is no longer there", hint="it may have been moved"))

    def _folders(self) -> list[Path]:
        at_home = sorted(each.resolve() for each in self.home.glob("*"))
        known = [*_folders_in(self._removed_file), *_folders_in(self._recent_file), *at_home]
        return [folder for folder in dict.fromkeys(known) if is_campaign(folder)]


def _folders_in(file: Path) -> list[Path]:
    try:
        return [Path(each) for each in json.loads(file.read_bytes())]
    except (OSError, TypeError, ValueError):
        return []


def _save_folders(file: Path, folders: Sequence[Path]) -> None:
    with suppress(OSError):  # Writing then fails, and says why.
        file.parent.mkdir(parents=True, exist_ok=True)
    replace_file(file, json.dumps([*map(str, folders)], indent=1).encode())


def _glance(folder: Path) -> dict[str, Any]:
    """Describe a campaign without opening it, which could run its plugins."""
    file = next(folder / name for name in _CAMPAIGN_FILES if (folder / name).is_file())
    keys: Any = {}
    with suppress(Problem):
        keys = YamlDocument(read_user_file(file, limit=1 << 20), file.name).value()
    keys = keys if isinstance(keys, dict) else {}
    titles, theme = by_tag(keys.get("title"), ""), keys.get("theme")
    title = titles.get(closest_language(str(keys.get("language") or "en"), titles) or next(iter(titles), ""))
    return {"title": title or folder.name, "theme": theme if isinstance(theme, str) else ""}
