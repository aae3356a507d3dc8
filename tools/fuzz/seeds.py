"""What a target starts from: the project's own files, and the texts that stand in its tests."""

import ast
import re
import textwrap
from collections.abc import Iterator, Sequence
from pathlib import Path

ROOT = Path(__file__).parent.parent.parent
FIXTURES = ROOT / "tests/fixtures"
_LARGEST_FILE = 20_000


def files(endings: Sequence[str], *folders: Path) -> Iterator[bytes]:
    for folder in folders or (FIXTURES, ROOT / "projects", Path(__file__).with_name("samples")):
        for path in sorted(path for ending in endings for path in folder.rglob(f"*{ending}")):
            if (
                path.is_file()
                and path.stat().st_size <= _LARGEST_FILE
                and "build" not in path.relative_to(folder).parts
            ):
                yield path.read_bytes()


def literals_in(path: Path) -> Iterator[bytes]:
    """A JSON file parses as Python too."""
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield textwrap.dedent(node.value).encode(errors="replace")
        elif isinstance(node, ast.Constant) and isinstance(node.value, bytes):
            yield node.value


def in_tests(paths: str, pattern: bytes) -> Iterator[bytes]:
    """Yield each text of these tests in which the pattern is found."""
    texts = (text for path in sorted((ROOT / "tests").glob(paths)) for text in literals_in(path))
    return (text for text in dict.fromkeys(texts) if re.search(pattern, text))
