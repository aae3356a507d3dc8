"""The fuzzer's targets keep up with the readers. This needs no atheris."""

from contextlib import suppress

import pytest

from fuzz.mutating import words_of
from fuzz.targets import TARGETS
from kidsudoku import Problem
from support import ROOT


@pytest.mark.parametrize("name", TARGETS)
def test_a_target_reads_one_of_its_seeds_to_the_end(name):
    def is_read(seed):
        with suppress(Problem):
            TARGETS[name].read(seed)
            return True

    assert any(map(is_read, TARGETS[name].seeds()))
    assert words_of(ROOT.glob(TARGETS[name].source))
