"""Publishing, by the same command that an author with a terminal would run."""

import os
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

from kidsudoku import Problem, error
from kidsudoku.words import translatable

from ..campaigns.session import Session
from ..refusals import refusal

_PATIENCE_SECONDS = 600
_DIAGNOSTIC = re.compile(r"error(?:\[([\w-]+)\])?: (.*)(?:\n(?:  .*\n)*?  hint: (.*))?")
_SERVER_NOTE = re.compile(r"note\[server-note\]: (.*)")
# The client's hints are for a terminal. Each is known by what it says to type.
_FAILURES = {
    "KS_TOKEN": translatable("The server does not accept this token. Check it, or ask for a new one."),
    "--new": translatable("The server does not have this as a campaign of yours. Publish it as a new campaign."),
    "check the id": translatable("The server does not have this campaign."),
    "wait a little": translatable("The server has had too many requests. Wait a little, and try again."),
}
_OUTCOMES = {
    "Published": translatable("The campaign is published, at this address:"),
    "Sent": translatable("The campaign is sent. Once it has been approved, it will be at this address:"),
}


def run_client(session: Session, command: str, server: str, token: str, as_new: bool = False) -> dict[str, Any]:
    """Run `publish` or `withdraw`, and return a sentence on how it went, with any link. The token is kept nowhere."""
    snapshot = session.snapshot()
    if snapshot.held_back or command not in ("publish", "withdraw"):
        raise refusal("this campaign cannot be published from here")
    program = [*_ks_build(), command, str(session.folder), f"--server={server.strip()}"]
    ran = subprocess.run(
        program + ["--new"] * as_new,
        env={**os.environ, "KS_TOKEN": token.strip(), "PYTHONIOENCODING": "utf-8"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        timeout=_PATIENCE_SECONDS,
        check=False,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
    if ran.returncode:
        raise _failure(ran.stderr)
    outcome = ran.stdout.strip().rpartition("\n")[2]
    link = re.search(r"https?://\S+$", outcome)
    is_withdrawn = command == "withdraw"
    words = translatable("The campaign is off the server.") if is_withdrawn else _OUTCOMES[outcome.partition(" ")[0]]
    return {"words": words, "link": link and link[0], "notes": _SERVER_NOTE.findall(ran.stderr)}


def _ks_build() -> list[str]:
    if getattr(sys, "frozen", False):  # The download has no Python, and ks-build lies beside the studio.
        return [str(Path(sys.executable).with_stem("ks-build"))]
    # -P keeps a file of the working folder from taking the place of a library.
    return [sys.executable, "-P", "-m", "kidsudoku"]


def _failure(report: str) -> Problem:
    found = _DIAGNOSTIC.search(report)
    if not found:
        return refusal("the server could not be used", "server-failed")
    known = next((sentence for sign, sentence in _FAILURES.items() if sign in found[0]), None)
    return refusal(known, "refused") if known else Problem(error(found[1] or "refused", found[2], hint=found[3] or ""))
