"""The commands `studio` and `theme`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from kidsudoku import Command, Console, Failure, error


@contextmanager
def _needing_the_extra(what: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as cause:
        message = f"{what} needs the extra `studio`, whose library `{cause.name}` is not installed"
        hint = 'in the folder of Kid Sudoku, run: pip install ".[studio]"; or install "kidsudoku[studio] @ git+URL"'
        raise Failure(error("missing-extra", message, hint=hint)) from cause


def _configure_studio(parser: ArgumentParser) -> None:
    parser.add_argument("project", nargs="?", type=Path, metavar="PROJECT", help="a campaign's folder to open at once")
    parser.add_argument("--port", type=int, default=0, metavar="N", help="use this port (default: any that is free)")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")


def _studio(arguments: Namespace, console: Console, is_only: bool = False) -> int:
    with _needing_the_extra("the studio"):
        from .running import run_studio

        run_studio(arguments.project, arguments.port, not arguments.no_browser, console, is_only)
    return 0


def open_only_studio(arguments: Namespace, console: Console) -> int:
    """Whoever asks for a port wants a studio there."""
    return _studio(arguments, console, is_only=not arguments.port)


def _configure_theme(parser: ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", help="the theme's name, such as pets")
    parser.add_argument("--emoji", required=True, help="up to nine emoji, in the order of the symbols")
    parser.add_argument(
        "--project", type=Path, default=Path(), metavar="DIR", help="a campaign's folder (default: here)"
    )


def _theme(arguments: Namespace, console: Console) -> int:
    with _needing_the_extra("a theme of emoji"):
        from .theme_command import write_emoji_theme
    write_emoji_theme(arguments.project, arguments.name, arguments.emoji, console)
    return 0


STUDIO = Command("studio", "make a campaign in your browser, with no text editor", _configure_studio, _studio)
THEME = Command("theme", "make a set of pictures out of emoji", _configure_theme, _theme)
