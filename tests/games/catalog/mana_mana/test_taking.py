from games.catalog.mana_mana.rules.refusal import Refusal
from tests.games.catalog.mana_mana.positions import after, cards, legal, position, refusal, seat


def test_the_first_card_is_free():
    assert after(position(), "take red 1").players[0] == seat(hand="r", mana=0)


def test_each_further_card_costs_one_mana():
    assert after(position(seat(mana=5)), "take red 3").players[0] == seat(hand="rrr", mana=3)


def test_you_pay_from_what_you_have():
    state = position(seat(mana=1), display="rrryb")
    assert legal(state) == ["take red 1", "take red 2", "take yellow 1", "take blue 1"]
    assert refusal(state, "take red 3") is Refusal.CANNOT_PAY


def test_you_take_only_what_the_display_holds():
    state = position(seat(mana=9), display="rrryb")
    assert refusal(state, "take yellow 2") is Refusal.NOT_ON_DISPLAY
    assert refusal(state, "take green 1") is Refusal.NOT_ON_DISPLAY


def test_a_hand_holds_ten_cards():
    state = position(seat(hand="oooo pppp", mana=9))
    assert len(after(state, "take red 2").players[0].hand) == 10
    assert refusal(state, "take red 3") is Refusal.HAND_LIMIT


def test_the_display_is_refilled_from_the_top_of_the_deck():
    state = after(position(seat(mana=1), display="rrryb", deck="po gggggg"), "take red 2")
    assert (state.display, state.deck) == (cards("roybp"), cards("gggggg"))


def test_the_display_shrinks_once_the_sideways_cards_are_gone_too():
    state = after(position(seat(mana=2), display="rrryb", deck="p"), "take red 3")
    assert (state.display, state.deck) == (cards("ybp"), ())
