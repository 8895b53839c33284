"""Keeps its dragons for last, its colours varied, and the next card within its own reach."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from random import Random

from games.catalog.manga_manga.rules.cards import DRAGON, SHIELD, WARRIOR, Cards, Colour
from games.catalog.manga_manga.rules.hand import cards_in, without
from games.catalog.manga_manga.rules.legal import legal_moves, plays
from games.catalog.manga_manga.rules.notation import Disc, Move, Play
from games.catalog.manga_manga.rules.view import View

# What keeping a dragon is worth, measured in cards played.
DRAGON_IN_HAND = 1.5
NOISE = 0.01


def choose(view: View, random: Random) -> str:
    return best_move(view, random, lambda play: merit(view, play))


def best_move(view: View, random: Random, judge: Callable[[Play], float]) -> str:
    def appeal(move: Move) -> float:
        match move:
            case Play():
                return judge(move)
            case Disc():
                return _urgency(view, move)
            case "done":
                return 0
            case "draw":
                return float("-inf")

    return str(max(legal_moves(view), key=lambda move: appeal(move) + random.uniform(0, NOISE)))


def merit(view: View, play: Play) -> float:
    left, wanted = left_after(view, (play.card,)), calls_for(play)
    if view.round.two_player_rules:
        # Nobody is barred, so a run of one's own cards can be laid without a break.
        run = _longest_run(tuple(sorted(left)), wanted)
        return run + DRAGON_IN_HAND * left.count(DRAGON) / 2
    return DRAGON_IN_HAND * left.count(DRAGON) + _chance_to_follow(view, left, wanted)


def calls_for(play: Play) -> Colour:
    return play.named or SHIELD[play.card]


def left_after(view: View, given_up: Cards) -> Cards:
    return cards_in(without(view.hand, given_up))


def warriors(cards: Cards) -> Counter[Colour]:
    return Counter(WARRIOR[card] for card in cards if card in WARRIOR)


def _chance_to_follow(view: View, cards: Cards, wanted: Colour) -> float:
    """Someone else lays the wanted warrior. How likely is its shield to be a colour in hand?"""
    held = warriors(cards)
    shields = [SHIELD[card] for card in view.numbers.deck if WARRIOR.get(card) == wanted]
    return sum(shield in held for shield in shields) / len(shields)


@lru_cache(maxsize=4096)
def _longest_run(cards: Cards, wanted: Colour) -> int:
    runs = (
        1 + _longest_run(cards_in(without(cards, [play.card])), calls_for(play))
        for play in plays(cards, wanted)
    )
    return max(runs, default=0)


def _urgency(view: View, disc: Disc) -> float:
    """Swap doubles first, so that the discard can go to the worst of the new hand."""
    if DRAGON in disc.cards:
        return -1
    variety = len(warriors(left_after(view, disc.cards)))
    only_doubles = variety == len(warriors(cards_in(view.hand)))
    match disc.kind:
        case "swap":
            return 2 + len(disc.cards) if only_doubles else -1
        case "discard":
            return 2 if only_doubles else 1
        case "banish":
            return 1
