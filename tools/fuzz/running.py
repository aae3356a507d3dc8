"""One target under atheris. It goes on after a finding, and keeps the first input of each kind with its traceback."""

import hashlib
import os
import random
import signal
import sys
import time
import traceback
from collections.abc import Callable
from pathlib import Path

import atheris

from .mutating import with_token_changed, words_of
from .seeds import ROOT, files
from .targets import Target

_MOST_SECONDS = 10
"""Of processor time for one input. Only libFuzzer's own limit, by the clock, can stop native code."""
_MOST_MEGABYTES = 2048
_LONGEST_INPUT = 16_384


class Hang(BaseException):
    """No reader may catch this."""


def _hang(*_: object) -> None:
    raise Hang(f"one input took over {_MOST_SECONDS} seconds")


class Run:
    def __init__(self, read: Callable[[bytes], None], folder: Path, seconds: int) -> None:
        self._read = read
        self._folder = folder
        self._seconds = seconds
        self._start, self._processor_start = time.monotonic(), time.process_time()
        self._inputs = 0
        self._kinds: set[str] = set()

    def __call__(self, data: bytes) -> None:
        self._inputs += 1
        signal.setitimer(signal.ITIMER_PROF, _MOST_SECONDS)
        try:
            self._read(data)
        except BaseException as fault:  # A panic in a library that is written in Rust is no Exception.
            self._keep(data, fault)
        signal.setitimer(signal.ITIMER_PROF, 0)
        if time.monotonic() - self._start > self._seconds:
            spent = f"{time.process_time() - self._processor_start:.0f} s of processor time"
            print(f"{self._folder.name}: {self._inputs:,} inputs in {spent}, {len(self._kinds)} found", flush=True)
            os._exit(bool(self._kinds))

    def _keep(self, data: bytes, fault: BaseException) -> None:
        frames = [Path(each.filename).stem + f"-{each.lineno}" for each in _our_frames(fault)]
        kind = f"{type(fault).__name__}-{frames[-1]}"
        if kind not in self._kinds:
            self._kinds.add(kind)
            (self._folder / f"{kind}.input").write_bytes(data)
            (self._folder / f"{kind}.txt").write_text("".join(traceback.format_exception(fault)), errors="replace")


def _our_frames(fault: BaseException) -> list[traceback.FrameSummary]:
    frames = traceback.extract_tb(fault.__traceback__)
    return [each for each in frames if not each.filename.startswith((sys.prefix, sys.base_prefix, "<"))]


def fuzz(target: Target, folder: Path, seconds: int, more_seeds: list[Path]) -> None:
    """This ends the process, with the status 1 if anything was found."""
    corpus = folder / "corpus"
    corpus.mkdir(parents=True, exist_ok=True)
    os.dup2(os.open(folder / "log", os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o644), sys.stderr.fileno())
    for seed in [*target.seeds(), *(data for each in more_seeds for data in files(target.endings, each))]:
        (corpus / hashlib.sha1(seed).hexdigest()).write_bytes(seed)
    words = words_of(ROOT.glob(target.source))

    def mutated(data: bytes, longest: int, seed: int) -> bytes:
        dice = random.Random(seed)
        data = with_token_changed(data, words, dice) if dice.random() < 0.5 else atheris.Mutate(data, longest)
        return data[:longest]

    signal.signal(signal.SIGPROF, _hang)
    flags = [f"-max_len={_LONGEST_INPUT}", f"-rss_limit_mb={_MOST_MEGABYTES}", f"-timeout={10 * _MOST_SECONDS}"]
    atheris.Setup(
        [folder.name, str(corpus), *flags, f"-artifact_prefix={folder}/"],
        Run(target.run, folder, seconds),
        custom_mutator=mutated,
    )
    atheris.Fuzz()
