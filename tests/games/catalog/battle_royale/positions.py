"""Positions drawn the way that they look, with north at the top and a1 at the bottom left.

A word is a tile: a digit for each seat's warrior and `n` for each neutral one, `.` for an empty
tile and `_` for a hole. `*` marks the eliminator. Whatever a picture leaves out is sea, except for
the flag tile, c3.
"""

from msgspec.structs import replace

from games.catalog.battle_royale.rules.game import BattleRoyale
from games.catalog.battle_royale.rules.grid import FILES, FLAG, RANKS, TILES
from games.catalog.battle_royale.rules.house_numbers import DEFAULT_NUMBERS
from games.catalog.battle_royale.rules.island import Crowd, Island
from games.catalog.battle_royale.rules.setup import CAPACITY
from games.catalog.battle_royale.rules.state import Player, State
from games.catalog.battle_royale.rules.warriors import NEUTRAL, in_order
from games.engine.errors import RefusedMove

GAME = BattleRoyale()
ALL_CARDS = DEFAULT_NUMBERS.deck(special_cards=True)


def island(picture, seats=2):
    rows = reversed(picture.strip().splitlines())
    words = {FLAG: "."} | {
        file + rank: word
        for rank, row in zip(RANKS, rows, strict=False)
        for file, word in zip(FILES, row.split(), strict=False)
    }
    return Island(
        crowds=tuple(Crowd(tile, _warriors(words.get(tile, "_"))) for tile in TILES),
        holes=tuple(sorted(tile for tile in TILES if "_" in words.get(tile, "_"))),
        capacity=CAPACITY[seats],
        eliminator=next((tile for tile, word in words.items() if "*" in word), FLAG),
    )


def _warriors(word):
    return in_order(NEUTRAL if letter == "n" else int(letter) for letter in word.strip("._*"))


def position(picture, *, card=None, seats=2, mover=0, talents=()):
    """The start of a turn, or its movement if a card is given. Every seat holds every card."""
    players = tuple(
        Player(hand=ALL_CARDS, deck=ALL_CARDS, talent=dict(talents).get(seat))
        for seat in range(seats)
    )
    state = State(players, island(picture, seats), "card", turn=1, mover=mover)
    return state if card is None else after(state, f"card {card}")


def rolled(face, picture, **table):
    """The position once the die has been rolled."""
    return after(position(picture, card="1x4", **table), "done", f"roll {face}")


def with_cards(state, seat=0, **piles):
    """Piles are given as text: hand="1x4 2x2"."""
    piles = {pile: tuple(cards.split()) for pile, cards in piles.items()}
    return state.with_player(seat, replace(state.players[seat], **piles))


def looks_like(state, picture):
    return state.island.rested() == island(picture, len(state.players))


def after(state, *moves):
    for move in moves:
        state = GAME.apply(state, state.actor, move)
    return state


def legal(state):
    return sorted(GAME.legal(GAME.view(state, state.actor)))


def refusal(state, move, by=None):
    """The reason for which a move is refused, or None."""
    try:
        GAME.apply(state, state.actor if by is None else by, move)
    except RefusedMove as refused:
        return refused.reason
    return None
