"""The simulated clock, shown on a tiny race, since a game of turns never needs it."""

from random import Random

import pytest

from games.catalog import bots
from games.catalog.simulation import play
from games.engine.game import CHANCE, CLOCK, Result, Timer, Turn


class Buzzers:
    """Every seat but the first may buzz once, until time is up. A state is the actors so far."""

    slug, version = "buzzers", 1

    def checked_options(self, seats, chosen):
        return chosen

    def start(self, seats, options):
        self.seats = tuple(range(seats))
        return ()

    def turn(self, state):
        if CHANCE not in state:
            return Turn(chance=True)
        return Turn() if CLOCK in state else Turn(self.seats, (Timer("time", 5, since=0),))

    def draw(self, state, chance):
        return "go"

    def apply(self, state, actor, move):
        return (*state, actor)

    def view(self, state, seat):
        return seat, state

    def legal(self, view):
        seat, state = view
        return [] if seat == 0 or seat in state else ["buzz"]

    def prompt(self, state, seat):
        return "0"

    def result(self, state):
        return Result((), ())


@pytest.fixture
def race(monkeypatch):
    def log(*reactions):
        monkeypatch.setattr(bots, "thinking_seconds", lambda g, level, view, r: reactions[view[0]])
        record = play(Buzzers(), ["random"] * len(reactions), {}, Random(0))
        return [(entry.by, entry.ms) for entry in record.log[1:]]

    return log


def test_the_quickest_goes_first_and_the_others_think_on(race):
    assert race(9, 3, 2) == [(2, 2000), (1, 3000), (CLOCK, 5000)]


def test_a_timer_beats_a_slow_seat(race):
    assert race(9, 4, 6) == [(1, 4000), (CLOCK, 5000)]


def test_a_seat_with_nothing_to_play_is_passed_over(race):
    assert race(1, 2) == [(1, 2000), (CLOCK, 5000)]
