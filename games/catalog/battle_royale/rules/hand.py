"""How a seat's cards go round: from its deck to its hand, into play, and to its discards."""

from msgspec.structs import replace

from games.catalog.battle_royale.rules.cards import EFFECTS, Card, Cards, in_order
from games.catalog.battle_royale.rules.deeds import Discarded, Played, last_turns
from games.catalog.battle_royale.rules.refusal import Refusal
from games.catalog.battle_royale.rules.state import State
from games.engine.errors import IllegalMove
from games.engine.game import Seat

# With `even_start`, the most warriors that move in each of a match's first turns.
EVEN_START = {1: 1, 2: 2}


def turn_limit(turn: int, even_start: bool) -> int | None:
    """The most warriors that may move in this turn, whatever the card, if there is such a limit."""
    return EVEN_START.get(turn) if even_start else None


def play(state: State, card: Card) -> State:
    player = state.players[state.mover]
    if card not in player.hand:
        raise IllegalMove(Refusal.NOT_IN_HAND)
    at = player.hand.index(card)
    hand = player.hand[:at] + player.hand[at + 1 :]
    # A whole round is remembered, so that a seat can be told all that it missed.
    recent = last_turns(state.recent, len(state.players))
    moves = state.abilities(state.mover).moves_allowed(card)
    return replace(
        state.with_player(state.mover, replace(player, hand=hand)),
        phase="move",
        card=card,
        moves_left=min(moves, turn_limit(state.turn, state.even_start) or moves),
        recent=(*recent, Played(state.entries, state.mover, card)),
    )


def discard(state: State) -> State:
    """Put the card in play on the discards. With that, it no longer matters who has moved."""
    assert state.card is not None
    player, card = state.players[state.mover], state.card
    state = state.with_player(state.mover, replace(player, discards=(*player.discards, card)))
    return replace(state, island=state.island.rested(), moves_left=0)


def finish(state: State) -> State:
    """End the movement by choice, however many moves are left."""
    assert state.card is not None
    deed = Discarded(state.entries, state.mover, state.card, EFFECTS[state.card].extra)
    return discard(state).with_deed(deed)


def shuffle(state: State, seat: Seat, deck: Cards) -> State:
    """Make a new deck of the discards."""
    player = state.players[state.mover]
    if seat != state.mover or in_order(deck) != in_order(player.discards):
        raise IllegalMove(Refusal.WRONG_DECK)
    return state.with_player(seat, replace(player, deck=deck, discards=()))


def refill(state: State) -> State:
    player = state.players[state.mover]
    missing = state.abilities(state.mover).full_hand - len(player.hand)
    hand = in_order(player.hand + player.deck[:missing])
    return state.with_player(state.mover, replace(player, hand=hand, deck=player.deck[missing:]))
