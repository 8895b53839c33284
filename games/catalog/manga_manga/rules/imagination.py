"""From a View back to a state, with everything that it hides dealt at random."""

from collections import Counter
from collections.abc import Callable, Iterable
from random import Random
from typing import TypeVar

from msgspec.structs import replace

from games.catalog.manga_manga.rules.cards import DRAGON, Card, Cards, fits
from games.catalog.manga_manga.rules.hand import cards_in
from games.catalog.manga_manga.rules.state import Player, State
from games.catalog.manga_manga.rules.view import View
from games.engine.game import Seat

T = TypeVar("T")


def imagine(view: View, random: Random) -> State:
    state = State(
        setup=view.setup,
        players=(Player(),) * len(view.seats),
        round=view.round,
        phase=view.phase,
        to_shuffle=view.to_shuffle,
        loose_discs=view.loose_discs,
        outcome=view.outcome,
        recent=view.recent,
        entries=view.entries,
        numbers=view.numbers,
    )
    state = _with_discs(state, view, random)
    # A play-off reveals who leads, so deal the discs again until they agree with it.
    while view.round.play_off and state.leaders != view.round.fighters:
        state = _with_discs(state, view, random)
    return _with_cards(state, view, random)


def _with_discs(state: State, view: View, random: Random) -> State:
    victories = _unseen(view.numbers.victory_discs, [seat.victories for seat in view.seats], random)
    seen = [view.loose_discs, *(seat.consolations for seat in view.seats)]
    consolations = _unseen(view.numbers.consolation_discs, seen, random)
    for at, seat in enumerate(view.seats):
        state = state.with_player(
            at,
            victories=seat.victories or _take(victories, seat.victory_count),
            consolations=seat.consolations or _take(consolations, seat.consolation_count),
        )
    stack = _take(consolations, view.consolation_stack_size)
    return replace(state, victory_stack=tuple(victories), consolation_stack=stack)


def _with_cards(state: State, view: View, random: Random) -> State:
    top = view.round.top
    unseen = _unseen(view.numbers.deck, [cards_in(view.hand), [top.card] if top else []], random)
    known = _given_away(view, unseen)
    # The draw pile holds a warrior, except when it is waiting to be shuffled.
    warrior = () if view.to_shuffle else _take(unseen, 1, lambda card: card != DRAGON)
    for at, seat in enumerate(view.seats):
        some = known.get(at, ())
        hand = view.hand if at == view.seat else some + _take(unseen, seat.hand_size - len(some))
        state = state.with_player(at, hand=hand)
    pile = [*warrior, *_take(unseen, view.draw_pile_size - len(warrior))]
    random.shuffle(pile)
    return replace(state, draw_pile=tuple(pile), spent_cards=tuple(unseen))


def _given_away(view: View, unseen: list[Card]) -> dict[Seat, Cards]:
    """In turns, the seat to act holds a card that fits, and those passed over hold none."""
    top = view.round.top
    if top is None or view.phase != "fight" or view.setup.pace == "race" or view.to_shuffle:
        return {}
    known = {}
    for seat in view.round.in_line():
        if seat == view.to_act:
            if seat != view.seat:
                known[seat] = _take(unseen, 1, lambda card: fits(card, top.wanted))
            break
        if seat != view.seat:
            count = view.seats[seat].hand_size
            known[seat] = _take(unseen, count, lambda card: not fits(card, top.wanted))
    return known


def _unseen(pieces: Iterable[T], seen: Iterable[Iterable[T] | None], random: Random) -> list[T]:
    shown = Counter(piece for some in seen for piece in some or ())
    unseen = list((Counter(pieces) - shown).elements())
    random.shuffle(unseen)
    return unseen


def _take(pool: list[T], count: int, suits: Callable[[T], bool] | None = None) -> tuple[T, ...]:
    taken = tuple(filter(suits, pool))[:count]
    for piece in taken:
        pool.remove(piece)
    return taken
