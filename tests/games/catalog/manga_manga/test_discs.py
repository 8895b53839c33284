from games.catalog.manga_manga.rules.refusal import Refusal
from games.engine.errors import Common
from tests.games.catalog.manga_manga.positions import after, cards, dealt, legal, refusal, seat


def test_the_seats_that_hold_discs_are_asked_clockwise_from_the_dealer():
    state = dealt(seat(discs="swap"), seat(discs="swap"), seat(), seat(discs="swap"), dealer=1)
    assert refusal(state, "0 done") == Common.OUT_OF_TURN
    assert after(state, "1 done", "3 done", "0 done").phase == "look"


def test_a_lone_sword_is_asked_too_and_can_only_say_done():
    assert legal(dealt(seat(discs="sword"), seat(), seat()), 0) == ["done"]


def test_a_go_lasts_until_the_last_disc_is_played():
    state = dealt(seat("rb og yp", "discard discard"), seat(discs="swap"), seat())
    state = after(state, "0 disc discard red/blue")
    assert state.round.go == 0
    assert after(state, "0 disc discard yellow/purple").round.go == 1


def test_a_discarded_card_leaves_a_gap():
    state = after(dealt(seat("rb og", "discard"), seat(), seat()), "0 disc discard red/blue")
    assert state.players[0] == seat("- og")


def test_a_swap_draws_as_many_cards_as_it_discards():
    state = dealt(seat("rb og yp", "swap"), seat(), seat(), pile="D gb po")
    state = after(state, "0 disc swap red/blue yellow/purple")
    assert (state.players[0].hand, state.draw_pile) == (cards("D og gb"), cards("po"))


def test_a_swap_names_up_to_three_held_cards_in_alphabetical_order():
    state = dealt(seat("rb og D D", "swap"), seat(), seat())
    assert refusal(state, "0 disc swap dragon dragon red/blue") is None
    assert refusal(state, "0 disc swap red/blue orange/green") == Refusal.SWAP_ORDER
    assert refusal(state, "0 disc swap red/blue red/blue") == Refusal.NOT_IN_HAND
    assert refusal(state, "0 disc swap dragon dragon orange/green red/blue") == Common.MALFORMED


def test_banishing_takes_the_others_dragons_clockwise_and_those_drawn_stay():
    state = dealt("D rb", seat("D", "banish"), "D og D", pile="yp D gb po")
    hands = [player.hand for player in after(state, "1 disc banish").players]
    assert hands == [cards("gb rb"), cards("D"), cards("yp og D")]


def test_only_a_disc_that_is_held_can_be_played():
    state = dealt(seat(discs="swap"), seat(), seat())
    assert refusal(state, "0 disc banish") == Refusal.DISC_NOT_HELD


def test_the_fight_waits_for_the_discs():
    state = dealt(seat("D", "swap"), seat(), seat())
    for entry in ("clock flip", "clock time", "0 play dragon red"):
        assert refusal(state, entry) == Refusal.NO_FIGHT_YET


def test_a_disc_that_was_kept_cannot_be_played_in_the_fight():
    state = after(dealt(seat(discs="banish"), seat(), seat()), "0 done", "clock flip")
    assert refusal(state, "0 disc banish") == Refusal.TOO_LATE_FOR_DISCS
