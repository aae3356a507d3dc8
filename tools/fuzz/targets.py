"""Every parser that we wrote, with what its fuzzing starts from."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from kidsudoku import Problem

from . import binary, written
from .checking import check_diagnostics
from .seeds import files, in_tests


@dataclass(frozen=True)
class Target:
    read: Callable[[bytes], None]
    source: str
    """A pattern for the reader's own files, from which come its keywords."""
    endings: tuple[str, ...] = ()
    """Those of the files that are seeds."""
    more_seeds: Callable[[], Iterable[bytes]] = tuple

    def seeds(self) -> list[bytes]:
        return [*files(self.endings), *self.more_seeds()]

    def run(self, data: bytes) -> None:
        """Whatever this raises is a finding."""
        try:
            self.read(data)
        except Problem as problem:
            check_diagnostics(problem.diagnostics)


def _tests(paths: str, pattern: bytes) -> Callable[[], Iterable[bytes]]:
    return lambda: in_tests(paths, pattern)


_FORMATS, _ENGINE = "pipeline/kidsudoku/formats", "pipeline/kidsudoku/engine"
_CONVERT = "plugins/convert/**/*.py"
_LINES = _tests("plugins/convert/*.py", rb"[\d.]{4}")
_YAML = _tests("engine/[ey]*/test_*.py", rb"\w: ")

TARGETS = {
    "pcd": Target(binary.pack, f"{_FORMATS}/pack/*.py", (".pcd",), binary.small_packs),
    "dat": Target(binary.game_file, f"{_FORMATS}/pack/dat.py", (".dat",)),
    "campaign-json": Target(binary.pack_info, f"{_FORMATS}/pack/campaign_json.py", (), binary.pack_infos),
    "rules-json": Target(binary.rules_json, "pipeline/kidsudoku/**/rules*.py", (), binary.encoded_rules),
    "ssg": Target(binary.saved_game, "plugins/play/saved_game.py", (".ssg",)),
    "plist": Target(binary.plist, f"{_FORMATS}/art/atlas.py", (".plist",)),
    "svg": Target(binary.drawing, f"{_FORMATS}/art/svg/*.py", ("styled.svg", "1.svg")),
    "picture": Target(binary.picture, f"{_FORMATS}/art/pictures.py", (), binary.small_pictures),
    "kernels": Target(binary.kernel_call, "tools/fuzz/binary.py", (), binary.kernel_calls),
    "puzzle-text": Target(written.puzzle_text, f"{_FORMATS}/puzzle/*.py", (), _tests("formats/puzzle/*.py", rb"\d")),
    "lines-and-grids": Target(written.puzzle_file, _CONVERT, (".sdk", ".sdm", ".ss", ".txt"), _LINES),
    "table": Target(written.puzzle_file, _CONVERT, (".csv",)),
    "solo": Target(written.puzzle_file, _CONVERT, (), _tests("plugins/convert/*.py", rb"\d[xjk\d]*:\w")),
    "xml": Target(written.puzzle_file, _CONVERT, (".opensudoku",)),
    "json": Target(written.puzzle_file, _CONVERT, ("puzzles.json", "stages.json"), written.stage_objects),
    "ipuz": Target(written.puzzle_file, "plugins/convert/documents/ipuz*.py", (".ipuz",), written.ipuz_files),
    "workbook": Target(written.puzzle_file, f"{_FORMATS}/workbooks.py", (".xlsx", ".xls")),
    "sheet": Target(written.sheet, f"{_FORMATS}/workbooks.py", ("sheet.xml", "content.xml")),
    "solve-stream": Target(written.solve_stream, "plugins/solve/*.py", (".sdm", ".csv"), _LINES),
    "typing": Target(written.typed_commands, "plugins/play/**/*.py", (".sdk",), _tests("**/test_play*.py", rb"\d\d")),
    "class-list": Target(written.class_list, "pipeline/kidsudoku/class_lists/*.py", ("class.csv",)),
    "po": Target(written.catalogue, "pipeline/kidsudoku/words/catalogue.py", (".po",)),
    "rules": Target(written.rules, "plugins/rules/*.py", (), written.written_rules),
    "yaml": Target(written.yaml, f"{_ENGINE}/yaml/*.py", (".yaml",), _YAML),
    "yaml-edit": Target(written.yaml_edit, f"{_ENGINE}/edit/*.py", (".yaml",), _YAML),
    "stage-file": Target(
        written.project_with("stages/classic.yaml"), "schemas/stage.*", ("classic.yaml", "-rules.yaml", "all.yaml")
    ),
    "campaign-file": Target(written.project_with("campaign.yaml"), "schemas/campaign.*", ("campaign.yaml",)),
    "theme-file": Target(written.project_with("themes/shapes/theme.yaml"), "schemas/theme.*", ("theme.yaml",)),
}
