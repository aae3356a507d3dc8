"""These tests drive the archive that KS_DOWNLOAD names, as `.ci/app` has them do."""

import os
from pathlib import Path

import pytest

from downloads import Download

collect_ignore_glob = [] if os.environ.get("KS_DOWNLOAD") else ["test_*.py"]


@pytest.fixture(scope="session")
def download(tmp_path_factory):
    return Download(Path(os.environ["KS_DOWNLOAD"]), tmp_path_factory.mktemp("download"))
