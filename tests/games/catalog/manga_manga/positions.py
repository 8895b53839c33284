"""Positions written the way that they look.

A warrior is its initial and its shield's, so "rb" is red/blue. "D" is a dragon, "-" an empty slot.
"""

from collections import Counter

from msgspec.structs import replace

from games.catalog.manga_manga.rules.cards import COLOURS
from games.catalog.manga_manga.rules.discs import next_go
from games.catalog.manga_manga.rules.game import MangaManga
from games.catalog.manga_manga.rules.house_numbers import DEFAULT_NUMBERS
from games.catalog.manga_manga.rules.round import Round, Top
from games.catalog.manga_manga.rules.state import Player
from games.engine.errors import RefusedMove

GAME = MangaManga()
BY_INITIAL = {colour[0]: colour for colour in COLOURS}
SPECIAL = {"D": "dragon", "-": None}
DEALT_AT, OPENED_AT = 9, 10


def cards(text):
    return tuple(
        SPECIAL[word] if word in SPECIAL else "/".join(BY_INITIAL[initial] for initial in word)
        for word in text.split()
    )


def seat(hand="pr pr", discs="", swords=()):
    return Player(cards(hand), tuple(swords), tuple(discs.split()))


def start(seats, **options):
    return GAME.start(seats, GAME.checked_options(seats, options))


def deck(top=""):
    """Chance's move for a deal whose first cards are these."""
    rest = Counter(DEFAULT_NUMBERS.deck) - Counter(cards(top))
    return " ".join(("deck", *cards(top), *rest.elements()))


def dealt(*players, pile="gb gb gb gb", stack="swap banish", number=1, dealer=0, **options):
    """A round just after its deal. A player is a `seat`, or only a hand."""
    state = start(len(players), **options)
    duel = state.setup.two_player_rules_for(len(players))
    state = replace(
        state,
        players=tuple(seat(player) if isinstance(player, str) else player for player in players),
        round=Round(number, dealer, state.round.fighters, False, duel, DEALT_AT),
        to_shuffle=None,
        draw_pile=cards(pile),
        consolation_stack=() if duel else tuple(stack.split()),
        loose_discs=(),
        entries=DEALT_AT,
    )
    return replace(next_go(state, state.round.clockwise_from(dealer)), entries=OPENED_AT)


def fight(*players, wanted="red", **table):
    """A round just after its opening flip."""
    top = Top(f"purple/{wanted}", wanted, None, OPENED_AT)
    state = dealt(*players, **table).with_round(go=None, opened_at=OPENED_AT, top=top)
    return replace(state, phase="fight", entries=OPENED_AT + 1)


def after(state, *entries):
    """Each entry is its actor and its move, as in "1 play red/blue" or "clock flip"."""
    for entry in entries:
        actor, move = entry.split(" ", 1)
        state = GAME.apply(state, int(actor) if actor.isdigit() else actor, move)
    return state


def legal(state, seat):
    return GAME.legal(GAME.view(state, seat))


def refusal(state, entry):
    """The reason for which an entry is refused, or None."""
    try:
        after(state, entry)
    except RefusedMove as refused:
        return refused.reason
    return None
