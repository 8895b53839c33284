"""Mana Mana's side of the contract suite."""

from collections import Counter

from msgspec.structs import replace

from games.catalog.mana_mana.rules.cards import ALL_CARDS, COLOURS, in_order

CANDIDATES = [
    "pass",
    " ".join(("deck", *ALL_CARDS)),
    *(f"take {colour} {count}" for colour in COLOURS for count in range(7)),
    *(f"lay {c} {count} {at}" for c in COLOURS for count in range(8) for at in range(5)),
]


def candidate_moves(state):
    return CANDIDATES


def pieces(state):
    held = (card for player in state.players for card in player.hand + player.rows)
    return Counter([*state.deck, *state.display, *held])


def with_other_secrets(state, seat, random):
    others = [other for other in range(len(state.players)) if other != seat]
    hidden = [*state.deck, *(card for other in others for card in state.players[other].hand)]
    random.shuffle(hidden)
    players = list(state.players)
    for other in others:
        hand = in_order(hidden.pop() for _ in players[other].hand)
        players[other] = replace(players[other], hand=hand)
    return replace(state, players=tuple(players), deck=tuple(hidden))
