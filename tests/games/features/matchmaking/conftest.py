import pytest

from games.features.matchmaking.actions import start_search
from games.features.matchmaking.rounds import go_through_searches
from tests.harness.alerts import come_online


@pytest.fixture
def rounds(wait):
    """Let time pass on a site that is up, and goes through its searches."""

    def pass_time(seconds=1):
        for step in [*[5] * (seconds // 5), *[1] * (seconds % 5)]:
            wait(step)
            go_through_searches()

    return pass_time


@pytest.fixture
def search(db, frozen):
    """Start a search for someone who has a page open."""

    def start(user, *games):
        come_online(user)
        start_search(user, games or ["battle-royale"])

    return start
