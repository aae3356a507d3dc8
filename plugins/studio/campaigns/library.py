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

    def listing(self) -> list[dict[str, Any]]:
        return [{"id": id_of(folder), "folder": str(folder), **_glance(folder)} for folder in self._folders()]

    def open(self, path: Path) -> Session:
        folder = require_campaign(path)
        with self._lock:
            if id_of(folder) not in self._sessions:
                self._sessions[id_of(folder)] = Session(id_of(folder), folder)
            recent = [str(each) for each in dict.fromkeys([folder, *self._recent()])][:_MOST_RECENT]
            with suppress(OSError, Problem):  # The list is only a convenience.
                self._recent_file.parent.mkdir(parents=True, exist_ok=True)
                replace_file(self._recent_file, json.dumps(recent, indent=1).encode())
            return self._sessions[id_of(folder)]

    def session(self, campaign_id: str) -> Session:
        if campaign_id in self._sessions:
            return self._sessions[campaign_id]
        for folder in self._folders():
            if id_of(folder) == campaign_id:
                return self.open(folder)
        raise Problem(error("no-project", "this campaign is no longer there", hint="it may have been moved"))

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

    def _recent(self) -> list[Path]:
        try:
            return [Path(each) for each in json.loads(self._recent_file.read_bytes())]
        except (OSError, TypeError, ValueError):
            return []

    def _folders(self) -> list[Path]:
        at_home = sorted(each.resolve() for each in self.home.glob("*"))
        return [folder for folder in dict.fromkeys([*self._recent(), *at_home]) if is_campaign(folder)]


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
