from collections import Counter

from games.catalog.battle_royale.rules.refusal import Refusal
from games.engine.chance import Chance
from tests.games.catalog.battle_royale.positions import (
    GAME,
    after,
    legal,
    position,
    refusal,
    rolled,
    with_cards,
)

HAND = "1x4 2x2 3x1 2x1+battle"


def test_a_turn_begins_with_a_card_from_the_hand():
    state = with_cards(position("0 1"), hand=HAND)
    assert legal(state) == ["card 1x4", "card 2x1+battle", "card 2x2", "card 3x1"]
    assert refusal(state, "card 5x1") is Refusal.NOT_IN_HAND


def test_after_done_the_card_is_discarded_and_the_seat_draws_back_to_four():
    state = after(with_cards(position("0 1"), hand=HAND, deck="5x1 4x1"), "card 2x2", "done")
    player = state.players[0]
    assert player.hand == ("1x4", "3x1", "5x1", "2x1+battle")
    assert (player.deck, player.discards, state.phase) == (("4x1",), ("2x2",), "roll")


def test_the_last_card_of_a_deck_is_drawn_without_a_shuffle():
    state = after(with_cards(position("0 1"), hand=HAND, deck="5x1"), "card 2x2", "done")
    assert state.phase == "roll"


def test_an_empty_deck_is_reshuffled_with_the_card_just_played_before_its_extra_action():
    state = with_cards(position("001 1"), hand=HAND, deck="", discards="5x1")
    state = after(state, "card 2x1+battle", "done")
    assert refusal(state, "deck 0 5x1") is Refusal.WRONG_DECK
    state = after(state, "deck 0 2x1+battle 5x1")
    assert state.players[0].hand == tuple(HAND.split())
    assert legal(state) == ["capture a1 1"]


def test_the_extra_action_comes_before_the_die():
    state = after(position("0 1", card="2x2+shift"), "done", "shift a1")
    assert (state.mover, state.phase) == (0, "roll")
    assert after(position("0* 01", card="1x2+explosion"), "done", "land 0 out").phase == "roll"


def test_half_the_die_is_explosions():
    state = after(position("0 1", card="1x4"), "done")
    rolls = Counter(GAME.draw(state, Chance(b"die", draw)) for draw in range(3000))
    sixths = {roll.split()[1]: round(count / 500) for roll, count in rolls.items()}
    assert sixths == {"battle": 1, "shift": 1, "explosion": 3, "choice": 1}


def test_on_choice_the_seat_chooses_the_action():
    state = rolled("choice", "001 1")
    assert legal(state) == ["choose battle", "choose explosion", "choose shift"]
    assert legal(after(state, "choose battle")) == ["capture a1 1"]


def test_after_doom_the_next_seat_still_in_plays():
    assert rolled("battle", "0 1 2", seats=3, mover=2).actor == 0
    assert after(rolled("battle", "001 2", seats=3), "capture a1 1").actor == 2


def test_a_warrior_that_moved_can_move_again_in_a_later_turn():
    state = after(position("0 . _ 1", card="1x4"), "move a1 b1", "done", "roll battle")
    state = after(state, "card 1x4", "done", "roll battle", "card 2x2")
    assert legal(state) == ["done", "move b1 a1"]
