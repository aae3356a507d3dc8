"""The command `generate`."""

import math
import re
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace

from kidsudoku import Command, Console, Problem, Stage, Workers, error, note, rule_kinds, shape_with_rules
from kidsudoku.flags import add_jobs_flag, add_shape_flags, positive, shape_of
from kidsudoku.formats import board_line, puzzle_id, shape_tag, stage_to_json
from kidsudoku.sudoku import LEVELS, SYMMETRIES, Generator, Impossible, Shape, Wish, grade, size_text, solve

_MOST = 10_000_000


def _configure(parser: ArgumentParser) -> None:
    add_shape_flags(parser)
    parser.add_argument(
        "--rule", action="append", default=[], metavar="NAME", help="a rule such as jigsaw or killer; may be repeated"
    )
    parser.add_argument("--difficulty", type=str.lower, choices=LEVELS, help="the level of every puzzle")
    parser.add_argument("--count", type=positive, default=1, metavar="N", help="how many puzzles (default: 1)")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="another number gives other puzzles")
    parser.add_argument("--clues", type=_clues, metavar="N", help="how many cells are given, or a ramp such as 18-8")
    parser.add_argument("--symmetry", type=str.lower, choices=SYMMETRIES, default="none", help="the givens' pattern")
    parser.add_argument(
        "--format", choices=("line", "json"), default="line", help="json adds each puzzle's solution, level and id"
    )
    add_jobs_flag(parser)


def _clues(text: str) -> int | tuple[int, int]:
    match = re.fullmatch(r"(\d{1,3})(?:(?:-|:|\.\.)(\d{1,3}))?", text)
    if not match:
        raise ArgumentTypeError(f"{text!r} is neither a number nor a ramp such as 18-8")
    return (int(match[1]), int(match[2])) if match[2] else int(match[1])


def _shape(arguments: Namespace) -> Shape:
    box, size = arguments.box, arguments.size
    if not arguments.rule:
        return shape_of(box, size)
    side = math.prod(box or (3, 3))
    try:
        shape = shape_with_rules(" ".join(arguments.rule), size or (side, side), box)
    except Problem as problem:
        fault = problem.diagnostics[0]
        raise ArgumentTypeError(f"{fault.message}; {_in_flags(fault.hint)}") from problem
    if arguments.format == "line":
        raise ArgumentTypeError("a line of digits cannot hold a rule; add --format json")
    return shape


def _generate(arguments: Namespace, console: Console) -> int:
    shape = _shape(arguments)
    if arguments.count > _MOST:
        raise ArgumentTypeError(f"--count can be at most {_MOST:,}")
    wish = Wish(
        shape=shape, **{key: vars(arguments)[key] for key in ("count", "difficulty", "clues", "symmetry", "seed")}
    )
    if shape_tag(shape) and arguments.format == "line":
        flags = f"--box {size_text(shape.box)} --size {size_text(shape.size)}"
        hint = f"to read them again, give `solve`, `import` or `ks-play` the flags {flags}"
        console.report([note("unusual-shape", "these lines do not show the shape of their board", hint=hint)])
    with Workers(arguments.jobs) as workers, console.progress("Generating", wish.count) as show_progress:
        try:
            generator = Generator(mapper=workers.map, kinds=rule_kinds() if shape.rules else None)
            for done, (made, givens) in enumerate(generator.puzzles(wish), start=1):
                console.print(board_line(givens) if arguments.format == "line" else _as_json(made, givens))
                if not sys.stdout.isatty():  # On a terminal, the puzzles themselves show the progress.
                    show_progress(done)
        except Impossible as refusal:
            raise Problem(error("cannot-generate", str(refusal), hint=_in_flags(refusal.hint))) from refusal
    return 0


def _as_json(shape: Shape, givens: bytes) -> str:
    solution = solve(shape, givens).solution
    stage_id = puzzle_id(shape, givens)
    return stage_to_json(Stage(shape, givens, solution, id=stage_id, grade=grade(shape, givens, solution)))


def _in_flags(hint: str) -> str:
    """Turn a stage file's keys, such as `clues: {from: 18, to: 8}`, into flags, such as `--clues 18-8`."""
    hint = re.sub(r"\{from: (\d+), to: (\d+)\}", r"\1-\2", hint)
    return re.sub(r"`(box|size|count|difficulty|clues|symmetry):?(?=[ `])", r"`--\1", hint)


GENERATE = Command("generate", "make new puzzles, one on each line (9x9 unless you say)", _configure, _generate)
