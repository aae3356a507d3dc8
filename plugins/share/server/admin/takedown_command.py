"""What `ks-server takedown` asks and says."""

import sys
from argparse import Namespace

from kidsudoku.wording import join_words, printable, quoted

from ...protocol import id_in
from ..settings import Refusal
from ..store.database import Database
from .takedowns import Plan, plan, take_down, undo, upload_name


def run(arguments: Namespace, database: Database) -> str:
    target = id_in(arguments.id)
    if not target:
        raise Refusal(404, "this is no id or link of a campaign or a theme")
    if arguments.undo:
        return _undo(database, target, arguments.dry_run)
    with database.reading() as connection:
        planned = plan(connection, target, arguments.keep_art)
    if arguments.dry_run:
        return f"{_listing(planned, 'Would go')}\nNothing was changed."
    must_ask = bool(planned.others) and sys.stdin.isatty() and not arguments.yes
    if must_ask:
        spare = "--keep-art would spare the others. " if planned.own else ""
        print(f"{_listing(planned, 'Would go')}\n{spare}Take all of it down? (y/n) ", end="", file=sys.stderr)
        sys.stderr.flush()
        if sys.stdin.readline().strip().lower() not in ("y", "yes"):
            raise Refusal(409, "nothing was taken down")
    done = take_down(database, planned, was_asked=must_ask)
    return f"{_listing(done, 'Taken down')}\nUntil `gc` erases the files, `takedown --undo {target}` takes this back."


def _listing(planned: Plan, heading: str) -> str:
    lines = [f"{heading}:", *(f"  {upload_name(row)}" for row in planned.own)]
    if planned.theme_names:
        lines.append(f"  the pictures of {join_words(map(quoted, planned.theme_names))}, which nobody can upload again")
    if planned.others:
        lines += ["And, for carrying those pictures:", *(f"  {upload_name(row)}" for row in planned.others)]
    if len(lines) == 1:
        lines.append("  nothing that is still served; its packs cannot be uploaded again")
    return "\n".join(map(printable, lines))


def _undo(database: Database, target: str, is_dry_run: bool) -> str:
    with database.writing() as connection:
        lines = [printable(f"  {upload_name(row)}") for row in undo(connection, target)]
        if is_dry_run:
            connection.rollback()
    lines = lines or ["  nothing: it was withdrawn, or another takedown covers it"]
    return "\n".join(["Would come back:", *lines, "Nothing was changed."] if is_dry_run else ["Back again:", *lines])
