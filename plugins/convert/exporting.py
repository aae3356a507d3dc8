"""The command `export`."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from kidsudoku import (
    Artifact,
    Command,
    Console,
    Options,
    Problem,
    create_files,
    error,
    errors_in,
    load_campaign,
    warning,
)
from kidsudoku.flags import add_project_arguments
from kidsudoku.formats import board_line, encode_json, shape_tag
from kidsudoku.sudoku import Shape
from kidsudoku.wording import join_words, plural, quoted

from .documents.ipuz_rules import can_write

_FORMATS: dict[str, tuple[str, Callable[[Shape], bool]]] = {
    "line": ("only boards without rules", lambda shape: not shape.rules),
    "opensudoku": ("only 9x9 boards without rules", lambda shape: shape.size == (9, 9) and not shape.rules),
    "ipuz": (
        "only whole boards with the usual boxes, and of the rules only diagonal, jigsaw, no-boxes and killer",
        lambda shape: can_write(shape) and not (shape.has_boxes and shape_tag(replace(shape, rules=()))),
    ),
    "json": ("any board", lambda shape: True),
}
_PICTURES = ("svg", "png")
_ENDINGS = {
    ".opensudoku": "opensudoku",
    ".xml": "opensudoku",
    ".ipuz": "ipuz",
    ".json": "json",
    ".svg": "svg",
    ".png": "png",
}
_OTHER_ENDINGS = {
    "a picture": "png jpg jpeg gif webp svg bmp tif tiff heic",
    "a document": "pdf doc docx odt rtf pages ppt pptx tex html htm epub",
    "a spreadsheet": "xls xlsx ods numbers",
    "another program's data": "json yaml yml zip pcd dat ssg",
}


def _configure(parser: ArgumentParser) -> None:
    add_project_arguments(parser)
    parser.add_argument(
        "--format", "--to", choices=[*_FORMATS, *_PICTURES], help="default: by the ending of --out, or else line"
    )
    parser.add_argument(
        "--out",
        type=Path,
        metavar="PATH",
        help="a new file, or a folder for ipuz, svg or png files (default: print it)",
    )
    parser.add_argument("--seed", type=int, metavar="N", help="use this seed, for other generated puzzles")
    parser.add_argument("--language", metavar="CODE", help="take the titles in this language, such as es or zh")


def _export(arguments: Namespace, console: Console) -> int:
    from .board_files import export_boards
    from .documents.ipuz import write_ipuz
    from .documents.xml_text import write_opensudoku

    out: Path | None = None if arguments.out == Path("-") else arguments.out
    form = arguments.format or _ENDINGS.get(out.suffix.lower() if out else "", "line")
    if out and form != "ipuz":
        _check_ending(out, form)
    if not out and form in _PICTURES:
        raise ArgumentTypeError("pictures cannot be printed here, so give a folder as --out")
    options = Options(root=arguments.root, seed=arguments.seed, language=arguments.language)
    campaign, diagnostics = load_campaign(arguments.project, options)
    if errors := errors_in(diagnostics):
        raise Problem(*errors)
    if out and form in _PICTURES:
        export_boards(campaign, form, out, console)
        return 0

    holds, fits = _FORMATS[form]
    stages = {number: stage for number, stage in enumerate(campaign.stages, start=1) if fits(stage.shape)}
    left_out = [number for number in range(1, len(campaign.stages) + 1) if number not in stages]
    if left_out:
        names = join_words(left_out) if len(left_out) < 12 else f"{left_out[0]} and {len(left_out) - 1:,} more"
        whole = "json" if any(stage.shape.rules for stage in campaign.stages) else "line"
        message, hint = (
            f"the format {form} holds {holds}, so these stages are left out: {names}",
            f"--format {whole} holds them all",
        )
        if not stages:
            raise Problem(error("cannot-export", message, hint=hint))
        console.report([warning("cannot-export", message, hint=hint)])

    if form == "ipuz":
        digits = len(str(len(campaign.stages)))
        texts = {f"{number:0{digits}}.ipuz": write_ipuz(campaign, stage) for number, stage in stages.items()}
    elif form == "opensudoku":
        texts = {"": write_opensudoku(campaign, list(stages.values()))}
    elif form == "json":
        texts = {"": encode_json(campaign).decode().rstrip()}
    else:
        texts = {"": "\n".join(board_line(stage.givens) + shape_tag(stage.shape) for stage in stages.values())}
    is_one_file = "" in texts or out is None or out.suffix.lower() == ".ipuz"
    if is_one_file and len(texts) > 1:
        raise ArgumentTypeError("an ipuz file holds one puzzle, so give --format ipuz and a folder as --out")
    if out is None:
        console.print(*texts.values())
        return 0
    files = (Artifact(out.name if is_one_file else name, f"{text}\n".encode()) for name, text in texts.items())
    create_files(out.parent if is_one_file else out, files)
    console.print(f"Exported {plural(len(stages), 'stage')} to {out}.")
    return 0


def _check_ending(out: Path, form: str) -> None:
    """No program could open a file whose name promises what is not in it."""
    if _ENDINGS.get(out.suffix.lower()) == form:
        return
    for kind, endings in _OTHER_ENDINGS.items():
        if out.suffix[1:].lower() in endings.split():
            raise ArgumentTypeError(
                f"{quoted(out.name)} is the name of {kind}, which the format {form} is not; export writes .txt, "
                ".opensudoku, .ipuz, .json, .svg and .png. For a book to print or a pack, build the campaign"
            )


EXPORT = Command("export", "write a campaign's puzzles in another program's format", _configure, _export)
