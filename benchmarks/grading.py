"""How well `effort` foretells the time that people take."""

import csv
import statistics
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from kidsudoku import Place
from kidsudoku.formats import line_board
from kidsudoku.sudoku import grade

from .measuring import Row, outside_file, skipped


def measure(scratch: Path) -> Iterator[Row]:
    what = "Spearman correlation of `effort` with players' mean times"
    source = outside_file("puzzles/human-times.tsv")
    if source is None:
        yield skipped(what, "needs KS_CONFORMANCE_DATA")
        return
    rows = list(csv.DictReader(source.read_text().splitlines(), delimiter="\t"))
    times = _ranks([float(row["mean_seconds"]) for row in rows])
    efforts = _ranks([grade(*line_board(row["puzzle"], Place())).effort for row in rows])
    gaps = _ranks([row["puzzle"].count(".") for row in rows])
    yield what, f"{statistics.correlation(efforts, times):.3f} on {len(rows)} puzzles", "0.68"
    yield "The same for the number of empty cells", f"{statistics.correlation(gaps, times):.3f}", ""


def _ranks(values: Sequence[float]) -> list[float]:
    positions = defaultdict(list)
    for position, value in enumerate(sorted(values)):
        positions[value].append(position)
    return [statistics.fmean(positions[value]) for value in values]
