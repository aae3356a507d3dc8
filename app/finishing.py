"""What a person sees of the download: its names, its icon, its notes and its archive."""

import platform
import shutil
import sys
import sysconfig
from importlib.resources import files
from pathlib import Path

from kidsudoku import __version__

FOLDER = "Kid Sudoku"
STUDIO = "Kid Sudoku Studio"
_SYSTEMS = {"win32": "windows", "darwin": "macos"}


def draw_icon(folder: Path) -> Path:
    import resvg_py

    logo = files("kidsudoku_plugins.studio").joinpath("page/logo.svg").read_text("utf-8")
    (folder / "icon.png").write_bytes(bytes(resvg_py.svg_to_bytes(logo, width=512, height=512)))
    return folder / "icon.png"


def finish(built: Path, out: Path) -> Path:
    """Move what PyInstaller left in `built` to `out`, and return the archive of it."""
    folder = out / FOLDER
    if folder.exists():
        shutil.rmtree(folder)
    out.mkdir(parents=True, exist_ok=True)
    if sys.platform == "darwin":
        shutil.move(built / f"{STUDIO}.app", folder / f"{STUDIO}.app")
        for name in ("ks-build", "ks-play"):
            (folder / name).symlink_to(f"{STUDIO}.app/Contents/MacOS/{name}")
    else:
        shutil.move(built / FOLDER, folder)
    shutil.move(built / "Licences.txt", folder)
    (folder / "Read me.txt").write_text(Path(__file__).with_name("read-me.txt").read_text("utf-8"), "utf-8")
    system = _SYSTEMS.get(sys.platform, sys.platform)
    processor = sysconfig.get_platform().removeprefix("win-") if system == "windows" else platform.machine()
    name = f"kid-sudoku-{__version__}-{system}-{processor}"
    # A zip would lose the links, and who may run what.
    return Path(shutil.make_archive(str(out / name), "zip" if system == "windows" else "gztar", out, FOLDER))
