"""The command `new`."""

import json
import os
import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from kidsudoku.engine.files.options import Options
from kidsudoku.engine.files.saving import create_files
from kidsudoku.engine.plugins.registry import BUILT_IN_PLUGINS
from kidsudoku.engine.project.opening import open_uncached
from kidsudoku.engine.project.schemas import KINDS
from kidsudoku.formats.project.yaml_text import settings_yaml
from kidsudoku.hookspecs import Command, Console
from kidsudoku.model import Artifact
from kidsudoku.wording import printable

_STARTER = Path(__file__).parent.with_name("starter")
_PLUGIN = Path(__file__).parent.with_name("plugin_starter")


def _configure(parser: ArgumentParser) -> None:
    parser.add_argument("folder", nargs="?", type=Path, metavar="DIR", help="the folder to make, such as my-campaign")
    parser.add_argument("--plugin", metavar="NAME", help="for programmers: start a plugin's package instead")


def _new(arguments: Namespace, console: Console) -> int:
    if arguments.plugin is not None:
        return _new_plugin(arguments.plugin, arguments.folder or Path(arguments.plugin), console)
    if arguments.folder is None:
        raise ArgumentTypeError("name the folder to make, as in `ks-build new my-campaign`")
    return _new_campaign(arguments.folder, console)


def _new_plugin(name: str, folder: Path, console: Console) -> int:
    if not re.fullmatch(r"[a-z][a-z0-9]*([-_][a-z0-9]+)*", name):
        raise ArgumentTypeError("a plugin's name is a small letter, and then more of them, digits or dashes: my-check")
    if name in BUILT_IN_PLUGINS:
        raise ArgumentTypeError(f"one of our own plugins is called {name}; choose another name")

    def filled(text: str) -> str:
        return text.replace("PLUGIN_NAME", name).replace("PLUGIN_MODULE", f"ks_{name.replace('-', '_')}")

    files = {path.relative_to(_PLUGIN).as_posix().removesuffix(".in"): path for path in sorted(_PLUGIN.rglob("*.in"))}
    create_files(folder, (Artifact(filled(at), filled(path.read_text("utf-8")).encode()) for at, path in files.items()))
    console.print(f"Made a plugin in {folder}. In that folder, with the Python that has ks-build, run:")
    console.print('\n  pip install -e ".[test]"\n  pytest\n  mypy')
    return 0


def _new_campaign(folder: Path, console: Console) -> int:
    files = {path.relative_to(_STARTER).as_posix(): path.read_bytes() for path in sorted(_STARTER.rglob("*.*"))}
    words = printable(folder.resolve().name).replace("-", " ").replace("_", " ").strip() or "my campaign"
    own = {
        b"title: TITLE": settings_yaml({"title": words[0].upper() + words[1:]}).strip(),
        b"seed: SEED": f"seed: {int.from_bytes(os.urandom(4)) % 9000 + 1000}",
        b"progress_id: PROGRESS_ID": settings_yaml({"progress_id": os.urandom(6).hex()}).strip(),
    }
    for placeholder, line in own.items():
        files["campaign.yaml"] = files["campaign.yaml"].replace(placeholder, line.encode(), 1)
    schemas = open_uncached(None, None, Options()).schemas
    files |= {f".schemas/{kind}.json": json.dumps(schemas.merged(kind), indent=2).encode() for kind in KINDS}
    if not (folder / ".gitignore").exists():
        files[".gitignore"] = b"build/\n.ks-cache/\n"
    create_files(folder, (Artifact(path, content) for path, content in files.items()))
    console.print(f"Made a new campaign in {folder}. Open its campaign.yaml in a text editor, then build it with:")
    console.print(f"\n  ks-build {_as_typed(folder)}")
    return 0


def _as_typed(path: Path) -> str:
    import shlex
    import subprocess

    return subprocess.list2cmdline([path]) if os.name == "nt" else shlex.quote(str(path))


NEW = Command("new", "start a campaign, with example stages to learn from", _configure, _new)
