"""A server on SQLite with a folder, and one on PostgreSQL with S3 and two workers."""

import itertools

import pytest

from servers import Store, postgres_and_s3
from tiers import breadth

NUMBERS = itertools.count()
KINDS = [
    pytest.param("sqlite", marks=pytest.mark.xdist_group("sqlite")),
    pytest.param("postgres", marks=[pytest.mark.xdist_group("postgres"), breadth]),
]


@pytest.fixture(scope="session", params=KINDS)
def new_store(request, tmp_path_factory):
    if request.param == "sqlite":
        yield lambda name: Store.in_folder(tmp_path_factory.mktemp(name))
    else:
        with postgres_and_s3() as make:
            yield make


@pytest.fixture(scope="module")
def store(new_store):
    return new_store(f"shared{next(NUMBERS)}")


@pytest.fixture(scope="module")
def api(store):
    with store.serving() as client:
        yield client


@pytest.fixture
def owners(store):
    return store.tokens(f"first{next(NUMBERS)}", f"second{next(NUMBERS)}")
