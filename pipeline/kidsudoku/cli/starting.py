"""The command `new`."""

import json
import os
from argparse import ArgumentParser, Namespace
from pathlib import Path

from ..engine.options import Options
from ..engine.project import open_alone
from ..engine.saving import create_files
from ..engine.schemas import KINDS
from ..formats import settings_yaml
from ..hookspecs import Command, Console
from ..model import Artifact
from ..wording import printable

_STARTER = Path(__file__).with_name("starter")


def _configure(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="the folder to make, such as my-campaign")


def _new(arguments: Namespace, console: Console) -> int:
    import shlex

    folder: Path = arguments.folder
    files = {path.relative_to(_STARTER).as_posix(): path.read_bytes() for path in sorted(_STARTER.rglob("*.*"))}
    words = printable(folder.resolve().name).replace("-", " ").replace("_", " ").strip() or "my campaign"
    own = {
        b"title: TITLE": settings_yaml({"title": words[0].upper() + words[1:]}).strip(),
        b"seed: SEED": f"seed: {int.from_bytes(os.urandom(4)) % 9000 + 1000}",
    }
    for placeholder, line in own.items():
        files["campaign.yaml"] = files["campaign.yaml"].replace(placeholder, line.encode(), 1)
    schemas = open_alone(None, None, Options()).schemas
    files |= {f".schemas/{kind}.json": json.dumps(schemas.merged(kind), indent=2).encode() for kind in KINDS}
    if not (folder / ".gitignore").exists():
        files[".gitignore"] = b"build/\n.ks-cache/\n"
    create_files(folder, (Artifact(path, content) for path, content in files.items()))
    console.print(f"Made a new campaign in {folder}. Open its campaign.yaml in a text editor, then build it with:")
    console.print(f"\n  ks-build {shlex.quote(str(folder))}")
    return 0


NEW = Command("new", "start a campaign, with example stages to learn from", _configure, _new)
