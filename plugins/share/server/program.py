"""The command line of `ks-server`."""

import json
import os
import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from kidsudoku import Artifact, Command, Console, Failure, Problem, __version__, create_files, error
from kidsudoku.cli import run_program
from kidsudoku.flags import positive
from kidsudoku.wording import plural, printable

from .settings import Refusal, Settings

if TYPE_CHECKING:
    from .store.blobs import Blobs
    from .store.database import Database


def _configure(parser: ArgumentParser) -> None:
    parser.add_argument("--version", action="version", version=f"ks-server {__version__}")

    def command(group: Any, name: str, summary: str, run: Callable[..., object], /, **names: str) -> ArgumentParser:
        own: ArgumentParser = group.add_parser(name, help=summary, description=summary)
        for argument, meaning in names.items():
            own.add_argument(argument, metavar=argument.upper(), help=meaning)
        own.add_argument("--data", type=Path, metavar="DIR", help="the folder of the SQLite database and the blobs")
        own.add_argument("--database", metavar="URL", help="a postgresql:// database instead (or KS_DATABASE)")
        own.add_argument("--blobs", metavar="URL", help="an s3:// store instead (or KS_BLOBS)")
        own.set_defaults(run=run)
        return own

    top = parser.add_subparsers(required=True, metavar="COMMAND")
    serve = command(top, "serve", "run the server", _serve)
    serve.add_argument("--host", default="127.0.0.1", help="the address to listen on (default: this computer only)")
    serve.add_argument("--port", type=int, default=8080, metavar="N", help="default: 8080")
    serve.add_argument("--workers", type=positive, default=1, metavar="N", help="how many processes (default: 1)")
    serve.add_argument("--review", action="store_true", help="hold every upload back until you approve it")
    serve.add_argument("--open", action="store_true", help="let anyone sign up; this implies --review")
    serve.add_argument("--rate", type=positive, default=30, metavar="N", help="uploads a minute each (default: 30)")
    serve.add_argument("--quota", type=positive, default=200, metavar="MB", help="room for each (default: 200)")
    serve.add_argument("--public-url", type=_address, metavar="URL", help="the address of the proxy that visitors use")

    token = top.add_parser("token", help="say who may publish").add_subparsers(required=True, metavar="ACTION")
    command(token, "create", "print a new token for a publisher", _create_token, name="the publisher's name")
    command(token, "revoke", "end one token, or all of a publisher's", _revoke, name="a token, or a publisher's name")
    command(token, "list", "list the publishers", _list_tokens)

    review = top.add_parser("review", help="decide on what is held back").add_subparsers(
        required=True, metavar="ACTION"
    )
    number = "the upload's number in `review list`"
    command(review, "list", "list the uploads that are waiting", _list_waiting)
    command(
        review,
        "fetch",
        "write an upload as a page to look at, and as a pack",
        _fetch,
        upload=number,
        out="a new folder",
    )
    command(review, "approve", "make an upload public", _decide, upload=number).set_defaults(status="public")
    command(review, "reject", "refuse an upload for good", _decide, upload=number).set_defaults(status="removed")

    takedown = command(top, "takedown", "stop serving a campaign or a theme", _take_down, id="its id, or its link")
    takedown.add_argument("--dry-run", action="store_true", help="only list what would happen")
    takedown.add_argument("--keep-art", action="store_true", help="spare a campaign's pictures, and all who use them")
    takedown.add_argument("--yes", action="store_true", help="do not ask when other uploads go too")
    takedown.add_argument("--undo", action="store_true", help="put it back, unless `gc` has run since")
    command(top, "gc", "remove the blobs that nothing uses, which makes takedowns final", _clear)
    command(top, "backup", "copy everything into a folder that --data can serve", _back_up, out="a new folder")
    command(top, "restore", "copy a backup into an empty server", _restore, backup="the backup's folder")


def _address(text: str) -> str:
    if not re.fullmatch(r"https?://[\w.:\[\]-]+(/[\w.~-]+)*/?", text, re.ASCII):
        raise ArgumentTypeError("give an address such as https://puzzles.example or https://school.example/puzzles")
    return text.rstrip("/")


def _places(folder: Path) -> tuple[str, str]:
    return f"sqlite:///{folder.resolve() / 'kidsudoku.sqlite'}", str(folder.resolve() / "blobs")


@contextmanager
def _opened(database_url: str, blobs_url: str) -> Iterator[tuple["Database", "Blobs"]]:
    from .admin.catching_up import catch_up
    from .store.blobs import open_blobs
    from .store.database import Database

    blobs, database = open_blobs(blobs_url), Database(database_url)
    try:
        blobs.check()
        catch_up(database, blobs)
        yield database, blobs
    finally:
        database.engine.dispose()


def _run(arguments: Namespace, console: Console) -> int:
    database, blobs = _places(arguments.data) if arguments.data else ("", "")
    arguments.database = arguments.database or os.environ.get("KS_DATABASE") or database
    arguments.blobs = arguments.blobs or os.environ.get("KS_BLOBS") or blobs
    if not arguments.database or not arguments.blobs:
        raise ArgumentTypeError("give --data DIR, or both --database and --blobs")
    try:
        from alembic.util import CommandError
        from sqlalchemy.exc import SQLAlchemyError

        try:
            if arguments.data and not arguments.data.is_dir():
                # A backup of a mistyped folder would otherwise succeed, with nothing in it.
                if arguments.run not in (_serve, _create_token, _restore):
                    raise Refusal(404, f"there is no server's data in {arguments.data}")
                arguments.data.mkdir(parents=True, exist_ok=True)
            with _opened(arguments.database, arguments.blobs) as store:
                message = arguments.run(arguments, *store)
        except (CommandError, OSError, SQLAlchemyError) as cause:
            reason = str(getattr(cause, "orig", cause)).partition("\n")[0]
            raise Failure(error("server-failed", f"the server's data cannot be used: {reason}")) from cause
    except ImportError as cause:
        hint = 'install the extra `server`, and `postgres` or `s3` for those, as in: pip install ".[server]"'
        raise Failure(error("server-failed", f"{cause.name} is not installed", hint=hint)) from cause
    except Refusal as refusal:
        raise Problem(error("refused", refusal.detail)) from None
    if message:
        console.print(message)
    return 0


def _serve(arguments: Namespace, database: "Database", blobs: "Blobs") -> None:
    import uvicorn

    from .app import SETTINGS_VARIABLE, create_app

    review = arguments.review or arguments.open
    settings = Settings(arguments.database, arguments.blobs, review, arguments.open, arguments.rate, arguments.quota)
    os.environ[SETTINGS_VARIABLE] = json.dumps(asdict(replace(settings, public_url=arguments.public_url or "")))
    database.engine.dispose()
    factory = f"{create_app.__module__}:{create_app.__name__}"
    uvicorn.run(factory, factory=True, host=arguments.host, port=arguments.port, workers=arguments.workers)


def _create_token(arguments: Namespace, database: "Database", blobs: "Blobs") -> str:
    from .accounts import create_token

    token = create_token(database, arguments.name)
    return f"Give this to {arguments.name}, for KS_TOKEN. It cannot be shown again.\n{token}"


def _revoke(arguments: Namespace, database: "Database", blobs: "Blobs") -> str:
    from .accounts import revoke_tokens

    if count := revoke_tokens(database, arguments.name):
        return f"Revoked {plural(count, 'token')}."
    raise Refusal(404, "there is no such token, and no publisher of that name has one")


def _list_tokens(arguments: Namespace, database: "Database", blobs: "Blobs") -> str:
    from .accounts import token_counts

    return "\n".join(f"{name}: {plural(count, 'token')}" for name, count in token_counts(database).items()) or "Nobody."


def _list_waiting(arguments: Namespace, database: "Database", blobs: "Blobs") -> str:
    from .admin.upkeep import waiting

    lines = []
    for row in waiting(database):
        what = f"{row.campaign} version {row.version}" if row.campaign else "a theme"
        lines.append(f"{row.serial}  {row.owner}  {what}  {row.about['title']}")
    return "\n".join(map(printable, lines)) or "Nothing is waiting."


def _fetch(arguments: Namespace, database: "Database", blobs: "Blobs") -> str:
    from kidsudoku.formats import decode_pack, game_files

    from .admin.upkeep import waiting_pack
    from .uploads.examining import web_page

    pack = waiting_pack(database, blobs, arguments.upload)
    campaign, _ = decode_pack(pack)
    files = [Artifact("campaign.pcd", pack), *game_files(campaign, with_resources=True)]
    create_files(Path(arguments.out), files + ([Artifact("index.html", web_page(pack))] if campaign.stages else []))
    return f"Wrote {arguments.out}. Look at the whole of each picture in res/: a page shows only the frames."


def _decide(arguments: Namespace, database: "Database", blobs: "Blobs") -> str:
    from .admin.upkeep import decide

    decide(database, arguments.upload, arguments.status)
    return f"It is {arguments.status} now."


def _take_down(arguments: Namespace, database: "Database", blobs: "Blobs") -> str:
    from .admin.takedown_command import run

    return run(arguments, database)


def _clear(arguments: Namespace, database: "Database", blobs: "Blobs") -> str:
    from .admin.upkeep import clear_unused

    return f"Removed {plural(clear_unused(database, blobs), 'blob')}."


def _back_up(arguments: Namespace, database: "Database", blobs: "Blobs") -> str:
    from .admin.upkeep import copy_all

    if any(Path(arguments.out).glob("*")):
        raise Refusal(409, f"{arguments.out} is not empty")
    with _opened(*_places(Path(arguments.out))) as backup:
        return f"Copied the database and {plural(copy_all(database, blobs, *backup), 'blob')} to {arguments.out}."


def _restore(arguments: Namespace, database: "Database", blobs: "Blobs") -> str:
    from .admin.upkeep import copy_all

    if not Path(arguments.backup, "kidsudoku.sqlite").is_file():
        raise Refusal(404, f"{arguments.backup} is no backup")
    with _opened(*_places(Path(arguments.backup))) as backup:
        return f"Restored the database and {plural(copy_all(*backup, database, blobs), 'blob')}."


def main(argv: Sequence[str] | None = None) -> int:
    return run_program(Command("ks-server", "Share Kid Sudoku campaigns and their art.", _configure, _run), argv)
