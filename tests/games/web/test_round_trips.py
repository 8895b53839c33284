import pytest

from games.web.sockets.round_trips import RoundTrips


@pytest.fixture
def measure(monkeypatch):
    trips, now = RoundTrips(), [0.0]
    monkeypatch.setattr("games.web.sockets.round_trips.monotonic", lambda: now[0])

    def reports(*milliseconds):
        for number, delay in enumerate(milliseconds):
            trips.sent(number)
            now[0] += delay / 1000
            yield trips.answered(number)
            assert trips.answered(number) is None

    return lambda *milliseconds: [ms for ms in reports(*milliseconds) if ms is not None]


def test_slow_answers_and_jitter_change_nothing(measure):
    assert measure(40, 900, 42, 41, 700, 44, 300, 43) == [40]


def test_a_lasting_change_is_followed(measure):
    assert measure(*[40] * 12, *[200] * 12) == [40, 200]


@pytest.mark.parametrize("pong", [7, "0", None, [0]])
def test_a_pong_that_answers_no_ping_is_ignored(pong):
    trips = RoundTrips()
    for _ in range(5):
        trips.sent(0)
        assert trips.answered(pong) is None
