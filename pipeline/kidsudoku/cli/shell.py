"""Choosing a command, and turning how it ends into an exit status."""

import argparse
import gc
import os
import sys
from collections.abc import Callable, Sequence

from ..hookspecs import Command
from ..model import Failure, Problem, error
from ..version import VERSION
from ..wording import nearest, quoted
from .commands import building
from .output.terminal import Terminal

_DESCRIPTION = "Turn a folder of sudoku stages, written in YAML, into a web page to play and a book to print."
_EPILOG = (
    "Start with `ks-build new my-campaign`. Without a command, ks-build builds the campaign in this folder. "
    "`ks-build COMMAND --help` tells more. Exit status: 0 done, 1 errors in the input, 2 wrong usage, "
    "3 a plugin or the computer failed."
)
_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    """Run `ks-build`, and return its exit status."""
    if argv is None:
        # A build makes very many small values and next to no cycles, so collecting often only costs time.
        gc.set_threshold(100_000, 10, 10)
        gc.freeze()
    return _guarded(_run, argv)


def run_program(command: Command, argv: Sequence[str] | None = None) -> int:
    """Run a command as a program of its own, with the diagnostics and exit statuses of `ks-build`."""
    return _guarded(lambda words, terminal: _run_command("", command, words, terminal, command.name), argv)


def _guarded(run: Callable[[list[str], Terminal], int], argv: Sequence[str] | None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    if argv is None and sys.platform == "win32":
        from .windows_words import as_meant

        words = as_meant(words)
    terminal = Terminal(debug="--debug" in words)
    try:
        status = run([word for word in words if word != "--debug"], terminal)
    except SystemExit as request:
        return request.code if isinstance(request.code, int) else 2
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        return int(terminal.has_shown_error)  # The reader has all that it wants, as with `| head`.
    except Problem as problem:
        terminal.report(problem.diagnostics)
        terminal.trace(problem.__cause__)
        return 3 if isinstance(problem, Failure) else 1
    except Exception as cause:
        message = f"the program stopped unexpectedly: {type(cause).__name__}: {cause}"
        terminal.report([error("internal", message, hint="--debug shows the details for a bug report")])
        terminal.trace(cause)
        return 3
    return status


def _run(words: list[str], terminal: Terminal) -> int:
    first = words[0] if words else "build"
    if first == "--version":
        from ..sudoku.solving.kernel import USES_KERNEL

        terminal.print(f"ks-build {VERSION} (solver: {'C kernel' if USES_KERNEL else 'pure Python'})")
        return 0
    wants_help = first in ("-h", "--help", "help")
    is_build = first.startswith("-") or any(char in first for char in "./\\")
    if first == "build" or (is_build and not wants_help):
        return _run_command("", building.BUILD, words[1:] if first == "build" else words, terminal)
    from .finding import OWN_COMMANDS, find_commands

    commands = find_commands(first, wants_help, terminal)

    if wants_help:
        _overview(
            sorted((command for _, command in commands.values()), key=lambda each: each not in OWN_COMMANDS)
        ).print_help()
        return 0
    if first in commands:
        return _run_command(*commands[first], words[1:], terminal)
    if not os.path.exists(first) and (match := nearest(first, commands)):
        _overview([]).error(f"there is no command or folder called {quoted(first)}; did you mean {quoted(match)}?")
    return _run_command("", building.BUILD, words, terminal)


def _run_command(plugin: str, command: Command, words: list[str], terminal: Terminal, program: str = "") -> int:
    parser = argparse.ArgumentParser(
        program or f"ks-build {command.name}", description=command.summary, allow_abbrev=False
    )
    try:
        command.configure(parser)
        parser.add_argument("--debug", action="store_true", help="show the technical details of a failure")
        has_subcommands = any(action.nargs == argparse.PARSER for action in parser._actions)
        arguments, left_over = (parser.parse_known_args if has_subcommands else parser.parse_known_intermixed_args)(
            words
        )
        if left_over:
            parser.error(_about_left_over(left_over, parser.prog))
        return command.run(arguments, terminal) or 0
    except argparse.ArgumentTypeError as cause:
        parser.error(str(cause))
    except (Problem, BrokenPipeError):
        raise
    except Exception as cause:
        if not plugin:
            raise
        from ..engine.plugins.registry import plugin_failure

        raise plugin_failure(plugin, f"failed in its command {quoted(command.name)}", cause) from cause


def _about_left_over(words: Sequence[str], program: str) -> str:
    flag = next((word.partition("=")[0] for word in words if word.startswith("-")), None)
    if flag is None:
        return f'{quoted(" ".join(words))} is left over; put a name that has spaces in it in "quotes"'
    if flag in ("--serve", "--watch", "--poll") and program == "ks-build build":
        return f"{flag} belongs to another command: try `ks-build watch --serve`"
    return f"there is no option {quoted(flag)}; --help lists them"


def _overview(commands: Sequence[Command]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "ks-build", usage="ks-build [COMMAND] [ARGUMENT ...]", description=_DESCRIPTION, epilog=_EPILOG
    )
    parser.add_argument("--version", action="store_true", help="show the version")
    listing = parser.add_subparsers(title="commands", metavar="COMMAND", prog="ks-build")
    for command in commands:
        listing.add_parser(command.name, help=command.summary.replace("%", "%%"))
    return parser
