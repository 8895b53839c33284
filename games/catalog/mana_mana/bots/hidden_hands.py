"""What the others probably hold: the cards that they were seen to take, and more of the same."""

from random import Random

from msgspec.structs import replace

from games.catalog.mana_mana.rules.cards import COLOURS, Colour, in_order
from games.catalog.mana_mana.rules.state import State
from games.catalog.mana_mana.rules.view import View, imagine
from games.engine.game import Seat

# People collect sets, and above all in colours of which they have no row yet.
LIKE_ONE_HELD = 1.5
WITHOUT_A_ROW = 2.5


def guess_state(view: View, random: Random) -> State:
    state = imagine(view, random)
    hands = {seat: seen_taken(view, seat) for seat in range(len(view.seats)) if seat != view.seat}
    unseen = [*state.deck, *(card for seat in hands for card in state.players[seat].hand)]
    for card in (card for hand in hands.values() for card in hand):
        unseen.remove(card)
    players = list(state.players)
    for seat in random.sample(list(hands), len(hands)):
        hand, shown = hands[seat], view.seats[seat]
        appeal = {colour: 1 if colour in shown.rows else WITHOUT_A_ROW for colour in COLOURS}
        while len(hand) < shown.hand_size:
            odds = [
                unseen.count(c) * appeal[c] * (1 + LIKE_ONE_HELD * hand.count(c)) for c in COLOURS
            ]
            hand += random.choices(COLOURS, odds)
            unseen.remove(hand[-1])
        players[seat] = replace(players[seat], hand=in_order(hand))
    random.shuffle(unseen)
    return replace(state, players=tuple(players), deck=tuple(unseen))


def seen_taken(view: View, seat: Seat) -> list[Colour]:
    """The cards that a seat took lately and can't have laid since."""
    held = dict.fromkeys(COLOURS, 0)
    for deed in view.recent:
        if deed.seat == seat and deed.colour:
            change = deed.count if deed.kind == "take" else -deed.count
            held[deed.colour] = max(0, held[deed.colour] + change)
    return [colour for colour, count in held.items() for _ in range(count)]
