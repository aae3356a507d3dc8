"""Where each program of the download starts. The name of its file says which one it is."""

import multiprocessing
import os
import subprocess
import sys
from importlib import import_module
from pathlib import Path

_PROGRAMS = {"ks-build": "kidsudoku.cli", "ks-play": "kidsudoku_plugins.play.program"}
_STUDIO = "kidsudoku_plugins.studio.program"
_DETACHED = "KS_STUDIO_DETACHED"


def main() -> int:
    sys.path.append(str(Path(__file__).with_name("emoji.zip")))
    _spare_other_programs()
    multiprocessing.freeze_support()
    _trust_what_the_system_trusts()
    program = _PROGRAMS.get(Path(sys.executable).stem.lower(), _STUDIO)
    if sys.platform == "darwin" and program == _STUDIO and os.getppid() == 1 and _DETACHED not in os.environ:
        # While an app is running, Finder starts no second one, and so a double click would show nothing.
        subprocess.Popen([sys.executable, *sys.argv[1:]], env={**os.environ, _DETACHED: "1"}, start_new_session=True)
        return 0
    status: int = import_module(program).main()
    return status


def _spare_other_programs() -> None:
    """A browser that we start must not load our copies of the system's libraries. Our own programs find them anew."""
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
    if sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if before := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = before


def _trust_what_the_system_trusts() -> None:
    """Our OpenSSL looks for certificates where the computer that built it kept them."""
    import truststore

    truststore.inject_into_ssl()


if __name__ == "__main__":
    sys.exit(main())
