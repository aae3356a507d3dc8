"""The system's own message box. It needs nothing of the extra `studio`, whose lack may be the message."""

import locale
import shutil
import subprocess
import sys
import warnings
from contextlib import suppress

from kidsudoku.words import translatable, words_in

_TITLE = translatable("Kid Sudoku Studio")
_MOST_DETAILS = 1500
_APPLE_SCRIPT = "on run given_\ndisplay alert (item 1 of given_) message (item 2 of given_)\nend run"


def tell(sentence: str, details: str) -> None:
    """Show a `translatable` sentence in the computer's language, above the details, and wait until it is dismissed."""
    words = words_in("en")
    # Python 3.11 to 3.14 call this deprecated, and have nothing in its place on Windows.
    with warnings.catch_warnings(action="ignore"), suppress(ValueError):
        words = words_in(locale.getdefaultlocale()[0] or "en")
    title, text = words.t(_TITLE), f"{words.t(sentence)}\n\n{details.strip()[:_MOST_DETAILS]}"
    if sys.platform == "win32":
        import ctypes

        warning_in_front = 0x30 | 0x10000
        ctypes.windll.user32.MessageBoxW(None, text, title, warning_in_front)
    elif command := next((each for each in _commands(title, text) if shutil.which(each[0])), None):
        subprocess.run(command, check=False)


def _commands(title: str, text: str) -> list[list[str]]:
    """Return how macOS, GNOME, KDE and bare X show a text, none of them reading it as markup."""
    return [
        ["osascript", "-e", _APPLE_SCRIPT, title, text],
        ["zenity", "--warning", "--no-markup", f"--title={title}", f"--text={text}"],
        ["kdialog", "--title", title, "--sorry", text],  # Qt looks for markup only in the first line, which is ours.
        ["xmessage", "-center", "-default", "okay", "-title", title, text],
    ]
