"""The fight, from the opening flip to the move that ends the round."""

from itertools import chain

from msgspec.structs import replace

from games.catalog.manga_manga.rules.cards import DRAGON, SHIELD, Card, Colour, fits
from games.catalog.manga_manga.rules.ending import end_round
from games.catalog.manga_manga.rules.hand import HAND_LIMIT, can_follow, size, with_drawn, without
from games.catalog.manga_manga.rules.house_numbers import DEFAULT_NUMBERS
from games.catalog.manga_manga.rules.notation import Play
from games.catalog.manga_manga.rules.refusal import Refusal
from games.catalog.manga_manga.rules.round import Top
from games.catalog.manga_manga.rules.state import State
from games.engine.errors import Common, IllegalMove
from games.engine.game import Seat


def able_to_play(state: State) -> list[Seat]:
    """The seats that are not barred and hold a card that fits. In turns, the first must play."""
    wanted = _top(state).wanted
    return [seat for seat in state.round.in_line() if can_follow(state.players[seat].hand, wanted)]


def is_deadlocked(state: State) -> bool:
    """Whether no flip can ever let a seat play, since the shields that it needs are all in hands.

    With the default shields that can't happen.
    """
    if state.phase != "fight" or state.numbers.shields == DEFAULT_NUMBERS.shields:
        return False
    hands = [state.players[seat].hand for seat in state.round.in_line()]
    to_flip = (*state.draw_pile, *state.spent_cards, _top(state).card)
    calls = chain([_top(state).wanted], (SHIELD[card] for card in to_flip if card != DRAGON))
    return not any(can_follow(hand, wanted) for wanted in calls for hand in hands)


def play(state: State, seat: Seat, move: Play) -> State:
    """Lay a warrior of the wanted colour, or a dragon. The first empty hand wins the round."""
    top = _top(state)
    if seat == state.round.barred:
        raise IllegalMove(Refusal.BARRED)
    if state.setup.pace == "turns" and seat not in able_to_play(state)[:1]:
        raise IllegalMove(Common.OUT_OF_TURN)
    hand = without(state.players[seat].hand, [move.card])
    if not fits(move.card, top.wanted):
        raise IllegalMove(Refusal.WRONG_COLOUR)
    if (wanted := SHIELD.get(move.card, move.named)) is None:
        raise IllegalMove(Refusal.NAME_A_COLOUR)
    others = (other for other in state.round.played if other != seat)
    state = state.with_player(seat, hand=hand).with_round(played=(*others, seat))
    state = _lay(state, move.card, wanted, seat)
    state = state.with_deed("play", seat, card=move.card, wanted=wanted)
    return state if size(hand) else end_round(state, seat, "empty_hand")


def draw(state: State, seat: Seat) -> State:
    top, hand = _top(state), state.players[seat].hand
    if not state.round.two_player_rules:
        raise IllegalMove(Refusal.NO_DRAWING)
    if size(hand) >= HAND_LIMIT:
        raise IllegalMove(Refusal.HAND_LIMIT)
    state = state.with_player(seat, hand=with_drawn(hand, state.draw_pile[:1]))
    state = state.with_round(top=replace(top, draws=(*top.draws, seat)))
    return _taken_from_draw_pile(state, 1).with_deed("draw", seat)


def flip(state: State) -> State:
    """Turn cards onto the battle pile until one is a warrior. The first flip opens the fight."""
    if state.phase == "discs":
        raise IllegalMove(Refusal.NO_FIGHT_YET)
    if state.phase == "look":
        state = replace(state, phase="fight").with_round(opened_at=state.entries)
    elif state.setup.pace == "turns" and able_to_play(state):
        raise IllegalMove(Refusal.MUST_PLAY)
    dragons, card = next((at, card) for at, card in enumerate(state.draw_pile) if card != DRAGON)
    state = replace(state, spent_cards=state.spent_cards + (DRAGON,) * dragons)
    state = _lay(_taken_from_draw_pile(state, dragons + 1), card, SHIELD[card], by=None)
    return state.with_deed("flip", card=card, wanted=SHIELD[card], count=dragons)


def call_time(state: State) -> State:
    """The fewest cards win; then whoever got there first; then the nearest to the dealer."""
    if state.setup.pace == "turns" and not is_deadlocked(state):
        raise IllegalMove(Refusal.NO_TIME_LIMIT)
    if state.phase != "fight":
        raise IllegalMove(Refusal.NO_FIGHT_YET)
    precedence = [*state.round.played, *state.round.clockwise_from(state.round.dealer)]
    winner = min(precedence, key=lambda seat: size(state.players[seat].hand))
    state = state.with_deed("deadlock" if state.setup.pace == "turns" else "time")
    return end_round(state, winner, "time")


def _top(state: State) -> Top:
    if state.round.top is None:
        raise IllegalMove(Refusal.NO_FIGHT_YET)
    return state.round.top


def _lay(state: State, card: Card, wanted: Colour, by: Seat | None) -> State:
    if covered := state.round.top:
        state = replace(state, spent_cards=(*state.spent_cards, covered.card))
    return state.with_round(top=Top(card, wanted, by, state.entries))


def _taken_from_draw_pile(state: State, count: int) -> State:
    """A pile without a warrior could not serve the next flip, so chance makes a new one."""
    rest = state.draw_pile[count:]
    exhausted = all(card == DRAGON for card in rest)
    return replace(state, draw_pile=rest, to_shuffle="deck" if exhausted else None)
