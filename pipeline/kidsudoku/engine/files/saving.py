"""Writing an author's own files, which must never be lost."""

import errno
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from kidsudoku.model import Artifact, Failure, Problem, error
from kidsudoku.wording import plural

from .locking import patiently
from .options import AnyPath

_HINTS = {
    errno.ENOSPC: "free some space on the disk, and try again",
    errno.EACCES: "close any program that has it open, and check that you may write there",
    errno.EBUSY: "close the program that has it open",
}
_NOT_IN_WINDOWS_NAMES = '<>:"|?*'
_LONGEST_WINDOWS_PATH = 240  # Of its 260 characters, some go to our temporary names.


@contextmanager
def cannot_write(path: Path) -> Iterator[None]:
    """Turn a failure of the system into one that names the file."""
    try:
        yield
    except OSError as cause:
        message = f"`{path}` cannot be written: {cause.strerror or cause}"
        raise Failure(error("cannot-write", message, hint=_hint(path, cause))) from cause


def _hint(path: Path, cause: OSError) -> str:
    """Windows says only that it finds no such file, where it does not allow the name."""
    if sys.platform == "win32" and cause.errno not in _HINTS:
        names = os.path.splitdrive(path)[1]
        if any(char in names for char in _NOT_IN_WINDOWS_NAMES):
            return f"Windows allows none of {' '.join(_NOT_IN_WINDOWS_NAMES)} in a name; choose another"
        if len(os.path.abspath(path)) > _LONGEST_WINDOWS_PATH:
            return "this path may be too long for Windows; use a shorter name, or a folder that is less deep"
    return _HINTS.get(cause.errno or 0, "")


def replace_file(path: AnyPath, content: bytes) -> None:
    """Give a file new contents, so that at every moment it has either the old or the new."""
    import shutil

    path = Path(os.path.realpath(path))
    temporary = path.with_name(f".{path.name[:100]}.{os.getpid()}.tmp")
    with cannot_write(path):
        try:
            with open(temporary, "wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            if path.exists():
                shutil.copymode(path, temporary)
            patiently(os.replace, temporary, path)
        finally:
            with suppress(OSError):
                temporary.chmod(0o600)  # Windows removes no file that is read-only.
                patiently(os.unlink, temporary)


def create_files(folder: AnyPath, files: Iterable[Artifact]) -> None:
    """Create all of these files or none. Raises Problem, before writing any, when one of them exists."""
    contents = {_inside(Path(folder), file.path): file.content for file in files}
    if taken := [path for path in contents if os.path.lexists(path)]:
        more = f", and so {'is' if len(taken) == 2 else 'are'} {plural(len(taken) - 1, 'more file')}"
        message = f"`{taken[0]}` is already there{more if len(taken) > 1 else ''}"
        raise Problem(
            error("in-the-way", message, hint="nothing was changed; move it away, or choose another name or folder")
        )
    created = []
    try:
        for path, content in contents.items():
            with cannot_write(path):
                path.parent.mkdir(parents=True, exist_ok=True)
                with open(path, "xb") as file:
                    created.append(path)
                    file.write(content)
    except BaseException:
        for path in created:
            with suppress(OSError):
                path.unlink()
        raise


def _inside(folder: Path, path: str) -> Path:
    if Path(path).anchor or ".." in Path(path).parts:
        raise ValueError(f"{path!r} is not a path inside the folder")
    return folder / path
