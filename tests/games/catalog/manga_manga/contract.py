"""Manga Manga's side of the contract suite."""

from collections import Counter
from itertools import combinations

from msgspec.structs import replace

from games.catalog.manga_manga.rules.cards import COLOURS, DRAGON, WARRIOR
from games.catalog.manga_manga.rules.hand import cards_in

# Every seat count and option value, and each way in which two seats can play.
SETUPS = [
    (seats, {"pace": pace, "rounds": rounds, "two_player_rules": two_player_rules})
    for seats, pace, rounds, two_player_rules in [
        (2, "race", 3, True),
        (2, "race", 3, False),
        (2, "turns", 3, True),
        (3, "race", 9, True),
        (3, "turns", 3, False),
        (4, "race", 5, False),
        (5, "turns", 3, True),
        (6, "race", 3, True),
    ]
]
CANDIDATES = [
    *("done", "draw", "flip", "time", "disc banish", "disc sword", "disc swap"),
    *(f"play {card}" for card in (*WARRIOR, DRAGON)),
    *(f"play dragon {colour}" for colour in COLOURS),
]


def candidate_moves(state):
    cards = [*cards_in(state.players[state.round.go or 0].hand), "red/blue"]
    counts = range(1, 5) if state.phase == "discs" else [1]
    swaps = {" ".join(some) for count in counts for some in combinations(sorted(cards), count)}
    return [
        *CANDIDATES,
        *(f"disc discard {card}" for card in dict.fromkeys(cards)),
        *(f"disc swap {swap}" for swap in sorted(swaps)),
    ]


def pieces(state):
    top = [state.round.top.card] if state.round.top else []
    held = [p for at in state.players for p in cards_in(at.hand) + at.victories + at.consolations]
    stacks = state.victory_stack + state.consolation_stack + state.loose_discs
    return Counter([*state.draw_pile, *state.spent_cards, *top, *held, *stacks])


def with_other_secrets(state, seat, random):
    state = _redealt(state, seat, "hand", "draw_pile", random)
    if state.phase == "over":
        return state
    state = _redealt(state, seat, "victories", "victory_stack", random)
    return _redealt(state, seat, "consolations", "consolation_stack", random)


def _redealt(state, seat, held, stack, random):
    others = {at: cards_in(getattr(p, held)) for at, p in enumerate(state.players) if at != seat}
    hidden = [*getattr(state, stack), *(piece for some in others.values() for piece in some)]
    random.shuffle(hidden)
    for at, some in others.items():
        state = state.with_player(at, **{held: tuple(hidden.pop() for _ in some)})
    return replace(state, **{stack: tuple(hidden)})
