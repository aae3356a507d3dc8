"""What `make test` leaves to `make test-all`: further cases of a feature that another test already tries."""

import pytest
from hypothesis import settings

breadth = pytest.mark.breadth


def one_in(step, values):
    """Return parameters of which `make test` takes the first, and then one in every `step`."""
    return [pytest.param(value, marks=breadth if at % step else ()) for at, value in enumerate(values)]


def examples(count):
    """Return how many examples a property gets, where `make test-all` gives it `count`."""
    return count * settings().max_examples // settings.get_profile("seeded").max_examples
