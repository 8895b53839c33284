"""Battle Royale's side of the contract suite."""

from collections import Counter
from random import Random

from msgspec.structs import replace

from games.catalog.battle_royale.rules.cards import ACTIONS, EFFECTS, in_order
from games.catalog.battle_royale.rules.grid import COMPASS, TILES
from games.catalog.battle_royale.rules.state import PHASES_OF_MOVEMENT
from games.catalog.battle_royale.rules.warriors import OWNERS
from tests.games.catalog.battle_royale.positions import GAME

# Every number of seats, and every option both off and on.
SETUPS = [
    (2, {"layout": "standard", "special_cards": False, "talents": False}),
    (3, {"layout": "full", "special_cards": False, "talents": True, "even_start": True}),
    (4, {"layout": "standard", "special_cards": True, "talents": True, "even_talents": True}),
]
BY_PHASE = {
    "card": [f"card {card}" for card in EFFECTS],
    "push": [f"push {owner}" for owner in OWNERS],
    "choose": [f"choose {action}" for action in ACTIONS],
    "shift": [f"shift {tile}" for tile in TILES],
}
STRAYS = ["done", "roll battle", "land 0 out", "capture a1 0", "move a1 a2"]
STRAYS += [moves[0] for moves in BY_PHASE.values()]


def candidate_moves(state):
    """There are some 30,000 ways to spell a walk, too many to try in every position.

    So these are the legal moves and near misses of a few. `test_legal.py` tries every walk.
    """
    legal = [m for seat in GAME.turn(state).seats for m in GAME.legal(GAME.view(state, seat))]
    random = Random(state.entries)
    misses = [_near_miss(move, random) for move in random.choices(legal, k=8)] if legal else []
    return list(dict.fromkeys([*legal, *misses, *BY_PHASE.get(state.phase, ()), *STRAYS]))


def _near_miss(move, random):
    """The move with one word changed, dropped or added."""
    words = move.split()
    at = random.randint(1, len(words))
    words[at : at + 1] = map(str, random.choices(random.choice([TILES, OWNERS, [*COMPASS]])))
    return " ".join(words[: random.choice([None, None, -1])])


def pieces(state):
    warriors = [*state.island.warriors, *state.airborne, *state.lost]
    warriors += [warrior for player in state.players for warrior in player.booty]
    warriors += [state.arrival.owner] if state.arrival else []
    cards = [
        (seat, card)
        for seat, player in enumerate(state.players)
        for card in player.hand + player.deck + player.discards
    ]
    cards += [(state.mover, state.card)] if state.phase in PHASES_OF_MOVEMENT else []
    return Counter(warriors + cards)


def with_other_secrets(state, seat, random):
    for other, player in enumerate(state.players):
        known = player.hand if other == seat else ()
        hidden = [*player.deck] if other == seat else [*player.hand, *player.deck]
        random.shuffle(hidden)
        deck, hand = hidden[: len(player.deck)], [*known, *hidden[len(player.deck) :]]
        state = state.with_player(other, replace(player, hand=in_order(hand), deck=tuple(deck)))
    return state
