"""What a seat or a spectator sees. Whatever is not listed here stays on the server."""

from collections import Counter
from random import Random

from msgspec import Struct

from games.catalog.mana_mana.rules.cards import ALL_CARDS, Cards, in_order
from games.catalog.mana_mana.rules.house_numbers import Payout
from games.catalog.mana_mana.rules.state import Deed, Player, State
from games.engine.game import Seat


class SeatView(Struct, frozen=True):
    """`rows` holds every card laid at this seat: a row is all those of one colour."""

    hand_size: int
    rows: Cards
    mana: int


class View(Struct, frozen=True):
    """Mana Mana as one seat sees it. A spectator has no `seat` and an empty `hand`.

    `payout` is what a row pays by its length, from 0 to 6 cards.
    """

    seat: Seat | None
    hand: Cards
    seats: tuple[SeatView, ...]
    display: Cards
    deck_size: int
    to_move: Seat | None
    passes: int
    turns_left: int | None
    recent: tuple[Deed, ...]
    entries: int
    starting_card: bool
    payout: Payout


def view(state: State, seat: Seat | None) -> View:
    return View(
        seat=seat,
        hand=() if seat is None else state.players[seat].hand,
        seats=tuple(SeatView(len(p.hand), p.rows, p.mana) for p in state.players),
        display=state.display,
        deck_size=len(state.deck),
        to_move=state.to_move if state.dealt and not state.over else None,
        passes=state.passes,
        turns_left=state.turns_left,
        recent=state.recent,
        entries=state.entries,
        starting_card=state.starting_card,
        payout=state.payout,
    )


def imagine(view: View, random: Random) -> State:
    """Deal the cards that this viewer can't see to the other hands and the deck."""
    laid = [card for seat in view.seats for card in seat.rows]
    unseen = list((Counter(ALL_CARDS) - Counter([*laid, *view.hand, *view.display])).elements())
    random.shuffle(unseen)
    players = tuple(
        Player(
            view.hand if seat == view.seat else in_order(unseen.pop() for _ in range(s.hand_size)),
            s.rows,
            s.mana,
        )
        for seat, s in enumerate(view.seats)
    )
    return State(
        players=players,
        starting_card=view.starting_card,
        entries=view.entries,
        deck=tuple(unseen[: view.deck_size]),
        display=view.display,
        to_move=view.to_move or 0,
        passes=view.passes,
        turns_left=view.turns_left,
        recent=view.recent,
        payout=view.payout,
    )
