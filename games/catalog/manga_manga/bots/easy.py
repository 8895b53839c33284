"""A beginner: calls for the colours that it holds, and spends dragons and discs as they come."""

from random import Random

from games.catalog.manga_manga.bots.normal import calls_for, left_after, warriors
from games.catalog.manga_manga.rules.cards import DRAGON
from games.catalog.manga_manga.rules.legal import legal_moves
from games.catalog.manga_manga.rules.notation import Disc, Play
from games.catalog.manga_manga.rules.view import View

# How often it remembers that a dragon is better kept.
KEEPS_DRAGON = 0.5


def choose(view: View, random: Random) -> str:
    moves = legal_moves(view)
    if plays := [move for move in moves if isinstance(move, Play)]:
        if random.random() < KEEPS_DRAGON:
            plays = [play for play in plays if play.card != DRAGON] or plays
        return str(max(plays, key=lambda play: _followers(view, play) + random.random()))
    discs = [move for move in moves if isinstance(move, Disc) and DRAGON not in move.cards]
    if discs:
        return str(random.choice(discs))
    return "done" if view.phase == "discs" else "draw"


def _followers(view: View, play: Play) -> int:
    return warriors(left_after(view, (play.card,)))[calls_for(play)]
