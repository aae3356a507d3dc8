import json
import os
from dataclasses import dataclass
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from kidsudoku.cli import main
from support import ProjectFolder

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@dataclass
class Ran:
    status: int
    out: str
    err: str

    @property
    def lines(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def ks(capsys, monkeypatch, tmp_path):
    """Run ks-build in this process, from the test's own folder."""
    monkeypatch.chdir(tmp_path)

    def run(*words):
        capsys.readouterr()
        status = main([str(word) for word in words])
        return Ran(status, *capsys.readouterr())

    return run


@pytest.fixture
def project(tmp_path):
    """A project with a title and no stages."""
    return ProjectFolder(tmp_path / "zoo").write({"campaign.yaml": "title: Zoo\n"})


@pytest.fixture(scope="session")
def data():
    """The folder of files that other programs made."""
    if not os.environ.get("KS_CONFORMANCE_DATA"):
        pytest.skip("KS_CONFORMANCE_DATA is not set")
    return Path(os.environ["KS_CONFORMANCE_DATA"]).resolve()
