"""Positions written the way that they look. A card is its colour's initial: "rrb"."""

from games.catalog.mana_mana.rules.cards import COLOURS, in_order
from games.catalog.mana_mana.rules.game import ManaMana
from games.catalog.mana_mana.rules.state import Player, State
from games.engine.errors import RefusedMove

GAME = ManaMana()
BY_INITIAL = {colour[0]: colour for colour in COLOURS}


def cards(initials):
    return tuple(BY_INITIAL[initial] for initial in initials.replace(" ", ""))


def seat(hand="", rows="", mana=0):
    return Player(in_order(cards(hand)), in_order(cards(rows)), mana)


def position(*players, seats=3, display="rrryb", deck="g" * 12, to_move=0):
    """A match under way. Seats that are not described have nothing."""
    return State(
        players=players + (seat(),) * (seats - len(players)),
        entries=1,
        display=in_order(cards(display)),
        deck=cards(deck),
        to_move=to_move,
    )


def after(state, *moves):
    for move in moves:
        state = GAME.apply(state, state.to_move, move)
    return state


def legal(state):
    return GAME.legal(GAME.view(state, state.to_move))


def refusal(state, move, by=None):
    """The reason for which a move is refused, or None."""
    try:
        GAME.apply(state, state.to_move if by is None else by, move)
    except RefusedMove as refused:
        return refused.reason
    return None
