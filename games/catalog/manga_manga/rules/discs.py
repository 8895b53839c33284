"""A seat's turn to play its consolation discs (its "go"), between the deal and the fight."""

from msgspec.structs import replace

from games.catalog.manga_manga.rules.cards import DRAGON, Cards
from games.catalog.manga_manga.rules.hand import with_drawn, without
from games.catalog.manga_manga.rules.notation import Disc
from games.catalog.manga_manga.rules.refusal import Refusal
from games.catalog.manga_manga.rules.state import State
from games.engine.errors import Common, IllegalMove
from games.engine.game import Seat


def next_go(state: State, waiting: list[Seat]) -> State:
    """Ask the first seat that holds a disc. Skipping one with only a sword would reveal it."""
    seat = next((seat for seat in waiting if state.players[seat].consolations), None)
    state = state.with_round(go=seat, go_at=state.entries)
    return replace(state, phase="look" if seat is None else "discs")


def play_disc(state: State, seat: Seat, disc: Disc) -> State:
    """The go lasts for as long as the seat holds another disc."""
    _require_go(state, seat)
    held = list(state.players[seat].consolations)
    if disc.kind not in held:
        raise IllegalMove(Refusal.DISC_NOT_HELD)
    held.remove(disc.kind)
    spent_before = len(state.spent_cards)
    match disc.kind:
        case "discard":
            state = _discard(state, seat, disc.cards)
        case "swap":
            state = _swap(state, seat, disc.cards)
        case "banish":
            state = _banish(state, seat)
    state = state.with_deed(disc.kind, seat, count=len(state.spent_cards) - spent_before)
    state = replace(state, loose_discs=(*state.loose_discs, disc.kind))
    state = state.with_player(seat, consolations=tuple(held))
    return state if held else _end_go(state, seat)


def done(state: State, seat: Seat) -> State:
    _require_go(state, seat)
    return _end_go(state.with_deed("done", seat), seat)


def _require_go(state: State, seat: Seat) -> None:
    if state.phase != "discs":
        raise IllegalMove(Refusal.TOO_LATE_FOR_DISCS)
    if seat != state.round.go:
        raise IllegalMove(Common.OUT_OF_TURN)


def _end_go(state: State, seat: Seat) -> State:
    order = state.round.clockwise_from(state.round.dealer)
    return next_go(state, order[order.index(seat) + 1 :])


def _discard(state: State, seat: Seat, cards: Cards) -> State:
    state = state.with_player(seat, hand=without(state.players[seat].hand, cards))
    return replace(state, spent_cards=state.spent_cards + cards)


def _swap(state: State, seat: Seat, cards: Cards) -> State:
    state = _discard(state, seat, cards)
    drawn, rest = state.draw_pile[: len(cards)], state.draw_pile[len(cards) :]
    state = state.with_player(seat, hand=with_drawn(state.players[seat].hand, drawn))
    return replace(state, draw_pile=rest)


def _banish(state: State, seat: Seat) -> State:
    """Each other seat, clockwise, swaps its dragons. Any that it draws for them stay."""
    for other in state.round.clockwise_from(seat)[1:]:
        state = _swap(state, other, (DRAGON,) * state.players[other].hand.count(DRAGON))
    return state
