"""What the command line, or a script, says about a build."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, slots=True, kw_only=True)
class Options:
    """Each field is the `ks-build` flag of the same name."""

    out: Path | None = None
    root: Path | None = None
    theme: str | None = None
    seed: int | None = None
    against: Path | None = None
    strict: bool = False
    force: bool = False
    cache: bool = True
    jobs: int | None = 1
    """None for all cores. With more than one, a script needs an `if __name__ == "__main__":` guard."""
