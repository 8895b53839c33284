"""Plays like `normal`, but notes who lacks which colour, and calls what the leaders lack."""

from collections import defaultdict
from itertools import pairwise
from random import Random

from games.catalog.manga_manga.bots import normal
from games.catalog.manga_manga.bots.normal import calls_for
from games.catalog.manga_manga.rules.cards import DRAGON, Colour
from games.catalog.manga_manga.rules.notation import Play
from games.catalog.manga_manga.rules.view import View
from games.engine.game import Seat

# What it is worth, in cards played, that a rival can't lay its last card.
STUCK_RIVAL = 1.0


def choose(view: View, random: Random) -> str:
    lacking = _lacking(view)

    def merit(play: Play) -> float:
        stuck = lacking[calls_for(play)] - {view.seat}
        threat = sum(1 / view.seats[seat].hand_size for seat in stuck)
        return normal.merit(view, play) + STUCK_RIVAL * threat

    return normal.best_move(view, random, merit)


def _lacking(view: View) -> defaultdict[Colour, set[Seat]]:
    """By colour, the seats that seem to hold none of it."""
    lacking: defaultdict[Colour, set[Seat]] = defaultdict(set)
    tops = [deed for deed in view.recent if deed.round == view.round.number and deed.wanted]
    last = None
    for top, answer in pairwise(tops):
        assert top.wanted is not None
        last = last if top.seat is None else top.seat
        order = view.round.clockwise_from((view.round.dealer if last is None else last) + 1)
        asked = [seat for seat in order if seat != last or view.round.two_player_rules]
        if answer.seat is None:
            # Nobody followed, and it came to a flip.
            lacking[top.wanted].update(asked)
            continue
        if view.setup.pace == "turns":
            lacking[top.wanted].update(asked[: asked.index(answer.seat)])
        if answer.card == DRAGON:
            lacking[top.wanted].add(answer.seat)
    return lacking
