"""Building a random state that fits a View."""

from collections import Counter
from random import Random

from games.catalog.battle_royale.rules.cards import in_order
from games.catalog.battle_royale.rules.state import PHASES_OF_MOVEMENT, Player, State
from games.catalog.battle_royale.rules.view import View
from games.engine.game import Seat


def imagine(view: View, random: Random) -> State:
    return State(
        players=tuple(_player(view, seat, random) for seat in range(len(view.seats))),
        island=view.island,
        phase=view.phase,
        special_cards=view.special_cards,
        numbers=view.numbers,
        entries=view.entries,
        turn=view.turn,
        mover=view.mover,
        card=view.card,
        moves_left=view.moves_left,
        arrival=view.arrival,
        roll=view.roll,
        battle=view.battle,
        airborne=view.airborne,
        lost=view.lost,
        recent=view.recent,
        even_start=view.even_start,
        even_talents=view.even_talents,
    )


def _player(view: View, seat: Seat, random: Random) -> Player:
    """Deal those of a seat's cards that the viewer can't see to its hand and its deck."""
    shown = view.seats[seat]
    known = view.hand if seat == view.seat else ()
    in_play = (view.card,) if seat == view.mover and view.phase in PHASES_OF_MOVEMENT else ()
    seen = Counter((*known, *in_play, *shown.discards))
    unseen = list((Counter(view.numbers.deck(view.special_cards)) - seen).elements())
    random.shuffle(unseen)
    deck, hand = tuple(unseen[: shown.deck_size]), in_order((*known, *unseen[shown.deck_size :]))
    return Player(hand, deck, shown.discards, shown.booty, shown.talent, shown.went_out)
