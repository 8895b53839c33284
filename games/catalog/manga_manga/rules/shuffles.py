"""Chance's part: the stacks of discs, the deal, and a new draw pile in mid-fight."""

from typing import cast

from msgspec.structs import replace

from games.catalog.manga_manga.rules.cards import Cards, Consolation
from games.catalog.manga_manga.rules.discs import next_go
from games.catalog.manga_manga.rules.ending import console
from games.catalog.manga_manga.rules.hand import CARDS_DEALT
from games.catalog.manga_manga.rules.notation import Shuffle
from games.catalog.manga_manga.rules.refusal import Refusal
from games.catalog.manga_manga.rules.round import Round
from games.catalog.manga_manga.rules.state import State
from games.engine.errors import IllegalMove


def pieces_to_shuffle(state: State) -> list[str]:
    """Sorted, so that a shuffle depends on the match's secret and not on how the pieces lay."""
    match state.to_shuffle:
        case "victory":
            return sorted(map(str, state.numbers.victory_discs))
        case "consolation":
            return sorted(state.loose_discs)
        case _ if state.phase == "fight":
            return sorted(state.draw_pile + state.spent_cards)
        case _:
            return sorted(state.numbers.deck)


def shuffle(state: State, move: Shuffle) -> State:
    if move.stack != state.to_shuffle:
        raise IllegalMove(Refusal.WRONG_STACK)
    if sorted(move.pieces) != pieces_to_shuffle(state):
        raise IllegalMove(Refusal.WRONG_PIECES)
    match move.stack:
        case "victory":
            return _stack_victory_discs(state, tuple(map(int, move.pieces)))
        case "consolation":
            return _stack_consolation_discs(state, cast(tuple[Consolation, ...], move.pieces))
        case "deck" if state.phase == "fight":
            state = replace(state, draw_pile=move.pieces, spent_cards=(), to_shuffle=None)
            return state.with_deed("reshuffle")
        case "deck":
            return _deal(state, move.pieces)


def _stack_victory_discs(state: State, discs: tuple[int, ...]) -> State:
    state = replace(state, victory_stack=discs)
    return replace(state, to_shuffle="consolation" if state.loose_discs else "deck")


def _stack_consolation_discs(state: State, discs: tuple[Consolation, ...]) -> State:
    """The discs go under the stack, and whoever was waiting for one takes it."""
    state = replace(state, consolation_stack=state.consolation_stack + discs, loose_discs=())
    return console(state, state.outcome) if state.outcome else replace(state, to_shuffle="deck")


def _deal(state: State, deck: Cards) -> State:
    """Six cards to each fighter, the lowest seat first. A play-off is fought without discs."""
    state = replace(state, round=_next_round(state), spent_cards=(), to_shuffle=None)
    for seat in range(len(state.players)):
        count = CARDS_DEALT if seat in state.round.fighters else 0
        state, deck = state.with_player(seat, hand=deck[:count]), deck[count:]
    state = replace(state, draw_pile=deck).with_deed("deal", state.round.dealer)
    waiting = [] if state.round.play_off else state.round.clockwise_from(state.round.dealer)
    return next_go(state, waiting)


def _next_round(state: State) -> Round:
    """The last winner deals, or in a play-off the first leader clockwise from there."""
    play_off = state.round.number == state.setup.rounds
    fighters = state.leaders if play_off else state.round.fighters
    clockwise = state.round.clockwise_from(state.outcome.winner if state.outcome else 0)
    return Round(
        number=state.round.number + 1,
        dealer=next(seat for seat in clockwise if seat in fighters),
        fighters=fighters,
        play_off=play_off,
        two_player_rules=state.setup.two_player_rules_for(len(fighters)),
        dealt_at=state.entries,
    )
