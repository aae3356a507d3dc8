# PyInstaller's recipe, which __main__.py runs. The capitalised names are PyInstaller's.
import sys
from pathlib import Path

from app import contents
from app.finishing import FOLDER, STUDIO, draw_icon
from app.licences import licence_text
from kidsudoku import __version__

work = Path(workpath)
found = Analysis(
    [str(Path(SPECPATH, "launcher.py"))],
    datas=[*contents.data_files(), contents.emoji_archive(work)],
    hiddenimports=contents.modules(),
    excludes=contents.left_out(),
    # The cache tells one release of ours from another by its source.
    module_collection_mode=dict.fromkeys(contents.OUR_PACKAGES, "pyz+py"),
)
# Windows has had its own C library since version 10.
found.binaries = [each for each in found.binaries if not each[0].lower().startswith(("api-ms-win-", "ucrtbase."))]
Path(DISTPATH, "Licences.txt").write_text(licence_text(Path(source) for _, source, _ in found.binaries), "utf-8")

code = PYZ(found.pure)
icon = None if sys.platform == "linux" else str(draw_icon(work))
options = [("X utf8=1", None, "OPTION")]
programs = [
    EXE(code, found.scripts, options, name=name, console=name != STUDIO, icon=icon, exclude_binaries=True, upx=False)
    for name in (STUDIO, "ks-build", "ks-play")
]
folder = COLLECT(*programs, found.binaries, found.datas, name=FOLDER, upx=False)
if sys.platform == "darwin":
    settings = {"CFBundleExecutable": STUDIO, "LSBackgroundOnly": False, "LSUIElement": True}
    BUNDLE(folder, name=f"{STUDIO}.app", icon=icon, version=__version__, info_plist=settings)
