"""How long a bot takes: a person's reaction in a race, and elsewhere a pace that one can follow."""

from math import log
from random import Random

from games.catalog.manga_manga.rules import state
from games.catalog.manga_manga.rules.legal import legal_moves
from games.catalog.manga_manga.rules.turn import result_seconds
from games.catalog.manga_manga.rules.view import View

MEDIAN_REACTION = {"random": 2.2, "easy": 2.2, "normal": 1.3, "strong": 0.8}
QUICKEST_REACTION = 0.35
# This is the deviation of the logarithm: two reactions in three are within 1.35 times the median.
SPREAD = 0.3


def thinking_seconds(level: str, view: View, random: Random) -> float:
    if view.phase == "fight" and view.setup.pace == "race":
        reaction = random.lognormvariate(log(MEDIAN_REACTION[level]), SPREAD)
        return _wait_for_flip(view) + max(QUICKEST_REACTION, reaction)
    # This never depends on the hand or the discs, which it would give away.
    pause = random.uniform(1.0, 1.6)
    just_dealt = view.entries == view.round.dealt_at + 1
    return pause + result_seconds(view.round) if just_dealt else pause


def _wait_for_flip(view: View) -> float:
    """A bot that could only draw waits for the flip instead, which costs it no card.

    But if the quick flip fails to come, the rival can play. With its last card that is the round,
    so there is nothing left to lose.
    """
    if legal_moves(view) != ["draw"]:
        return 0
    rival = next(seat for seat in view.round.fighters if seat != view.seat)
    if view.seats[rival].hand_size > 1:
        return state.FLIP_WHEN_OVERLOOKED
    return 0 if view.round.top and view.seat in view.round.top.draws else state.FLIP_WHEN_STUCK
