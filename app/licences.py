"""The licences of all that the download holds, as one text."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.metadata import Distribution, distribution
from importlib.resources import files
from pathlib import Path

from .contents import libraries

_LICENCE_FILE = re.compile(r"(LICEN[CS]E|COPYING|NOTICE|OFL)[\w-]*(\.(txt|md|rst|apache|bsd|psf|mit|external))?", re.I)
_NOT_TEXT = (".docx", ".rtf")  # Microsoft's terms come as these too.
_INTRODUCTION = """\
Kid Sudoku is under the MIT licence. This folder also holds the work of others, each under the terms below.
The emoji are OpenMoji's (https://openmoji.org), under CC BY-SA 4.0.
libheif and libde265, which are under the LGPL, are files of their own, which you may replace. On Windows they bring
GCC's libgcc and libstdc++, under the GPL 3 with GCC's Runtime Library Exception, and the mingw-w64 project's
libwinpthread, under the MIT licence.
"""
# The terms that are only named above, and those that Debian's notices refer to.
_ALWAYS = ("LGPL-3.0", "GPL-3.0", "MIT", "Apache-2.0")

Section = tuple[str, str]
"""A heading, and its text."""


def licence_text(binaries: Iterable[Path]) -> str:
    """`binaries` are the originals of the compiled files that go in. Exits if anything's licence cannot be found."""
    found = [*libraries(), distribution("pyinstaller")]
    parts = [(library.name, name, terms) for library in found for name, terms in _compiled_into(library)]
    named = [_declared(library) for library in found if not _files_of(library)] + [terms for *_, terms in parts]
    sections = [
        *map(_library, found),
        _python(),
        *sorted({_system_library(path) for path in binaries if not _is_pythons(path)}),
        ("Libraries inside those above", "\n".join(f"{name}, in {owner}: {terms}" for owner, name, terms in parts)),
        *_standard_texts([*_ALWAYS, *named]),
    ]
    return _INTRODUCTION + "".join(f"\n\n{'=' * 79}\n{name}\n{'=' * 79}\n\n{text.strip()}\n" for name, text in sections)


def _library(library: Distribution) -> Section:
    texts = [*dict.fromkeys(map(_read, _files_of(library)))]
    if not texts and not _declared(library):
        sys.exit(f"{library.name} states no licence, so it cannot go into the download")
    author = library.metadata["Author"] or library.metadata["Author-email"] or "its authors"
    by_name = f"By {author}, under {_declared(library)}, whose text is at the end."
    return f"{library.name} {library.version}", "\n\n".join(texts) or by_name


def _files_of(library: Distribution) -> list[Path]:
    paths = library.files or ()
    return [Path(x.locate()) for x in paths if _LICENCE_FILE.fullmatch(x.name) or ".dist-info/licenses/" in str(x)]


def _declared(library: Distribution) -> str:
    return library.metadata["License-Expression"] or library.metadata["License"] or ""


def _compiled_into(library: Distribution) -> Iterator[tuple[str, str]]:
    for path in library.files or ():
        if path.name.endswith(".cyclonedx.json"):
            for part in json.loads(path.read_binary()).get("components", ()):
                if part.get("scope") != "excluded":
                    terms = (x.get("expression") or x["license"].get("id", "") for x in part.get("licenses", ()))
                    by = f", by {part['author']}" if "author" in part else ""
                    yield f"{part['name']} {part['version']}{by}", " AND ".join(terms) or "as its package"


def _standard_texts(expressions: Iterable[str]) -> Iterator[Section]:
    names = {name for each in expressions for name in re.findall(r"[\w.-]+", each)}
    for file in sorted(files("spdx").joinpath("data").iterdir(), key=lambda each: each.name):
        if (name := file.name.removesuffix(".txt")) in names:
            yield name, file.read_text("utf-8")


def _python() -> Section:
    """python.org's own text covers the libraries that come with it."""
    folders = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    file = next((file for folder in folders for file in folder.glob("LICENSE*.txt")), None)
    return f"Python {sys.version.split()[0]}", _read(file) if file else sys.exit("this Python has no LICENSE.txt")


def _is_pythons(path: Path) -> bool:
    """Say whether a file came with Python or a Python library, and so is covered already."""
    is_inside = any(path.resolve().is_relative_to(Path(each).resolve()) for each in (sys.prefix, sys.base_prefix))
    return is_inside and (not _conda_package(path) or path.suffix == ".pyd") and not path.is_relative_to("/usr/lib")


def _system_library(path: Path) -> Section:
    if section := _conda_package(path) or _debian_package(path):
        return section
    sys.exit(f"no licence was found for {path}; build on Debian or Ubuntu, or with python.org's or conda's Python")


def _conda_package(path: Path) -> Section | None:
    return _conda_packages().get(path)


@cache
def _conda_packages() -> dict[Path, Section]:
    found: dict[Path, Section] = {}
    for record in (json.loads(each.read_bytes()) for each in Path(sys.base_prefix).glob("conda-meta/*.json")):
        paths = sorted(Path(record["extracted_package_dir"], "info", "licenses").rglob("*"))
        notices = [path for path in paths if path.is_file() and path.suffix.lower() not in _NOT_TEXT]
        text = "\n\n".join(map(_read, notices)) or (record["license"] == "blessing" and "It is in the public domain.")
        if text:
            files_of_it = (Path(sys.base_prefix, each) for each in record["files"])
            found |= dict.fromkeys(files_of_it, (f"{record['name']} {record['version']}", text))
    return found


def _debian_package(path: Path) -> Section | None:
    if not shutil.which("dpkg"):
        return None
    # dpkg knows a file by the path that it was packed with, which may be /lib for /usr/lib.
    pattern = f"*/{path.resolve().parent.name}/{path.resolve().name}"
    owner = subprocess.run(["dpkg", "--search", pattern], capture_output=True, text=True).stdout.partition(":")[0]
    notice = Path("/usr/share/doc", owner, "copyright")
    return (owner, _read(notice)) if notice.is_file() else None


def _read(path: Path) -> str:
    return path.read_text("utf-8", errors="replace")
