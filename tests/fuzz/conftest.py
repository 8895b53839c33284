"""`make test` tries a few seeded examples, and `make fuzz` very many new ones."""

import os

import pytest
from hypothesis import HealthCheck, settings


@pytest.fixture
def budget():
    examples = int(os.environ.get("EXAMPLES", 0))
    return settings(
        max_examples=examples or 40,
        derandomize=not examples,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
