"""Digests of the code and the libraries that a result depends on.

Each is taken once in a process, which goes on running the code that it started with.
"""

import importlib.util
import os
import sys
from functools import cache

from ..files.digests import digest

_BUILT_FILES = (".pyc", ".so", ".pyd")


@cache
def environment_digest() -> str:
    """Stand for Python, every installed library's version, and the pipeline's code."""
    libraries: set[str] = set()
    for folder in filter(os.path.isdir, sys.path):
        # The names hold the versions, and listing them is many times quicker than importlib.metadata.
        libraries.update(name for name in _names_in(folder) if name.endswith(".dist-info"))
    ours = [code_digest(name) for name in ("kidsudoku", "kidsudoku.schemas")]
    return digest(ascii((sys.version, sys.platform, sorted(libraries), ours)).encode())


@cache
def code_digest(module_name: str) -> str:
    """Stand for all files of a module's package. An editable install changes them without a new version."""
    top = module_name if module_name.startswith(("kidsudoku.", "kidsudoku_plugins.")) else module_name.partition(".")[0]
    module = sys.modules.get(top)
    # A package of ours need not be imported for this.
    spec = getattr(module, "__spec__", None) if module else importlib.util.find_spec(top)
    parts = []
    for root in (spec and spec.submodule_search_locations) or ():
        for folder, subfolders, names in os.walk(root):
            subfolders[:] = sorted(name for name in subfolders if name != "__pycache__" and name[0] != ".")
            for name in sorted(names):
                if name[0] != "." and not name.endswith(_BUILT_FILES):
                    parts += [os.fsencode(name), _contents(os.path.join(folder, name))]
    return digest(b"\0".join(parts or [_contents((spec and spec.origin) or "")]))


def has_changed(module_name: str) -> bool:
    """Say whether a module's package is no longer what this process is running."""
    return code_digest.__wrapped__(module_name) != code_digest(module_name)


def _names_in(folder: str) -> list[str]:
    try:
        return os.listdir(folder)
    except OSError:
        return []


def _contents(path: str) -> bytes:
    try:
        with open(path, "rb", buffering=0) as file:
            return file.readall()
    except OSError:
        return b""
