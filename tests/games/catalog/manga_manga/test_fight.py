import pytest

from games.catalog.manga_manga.rules.refusal import Refusal
from games.catalog.manga_manga.rules.round import Top
from games.engine.errors import Common
from tests.games.catalog.manga_manga.positions import (
    OPENED_AT,
    after,
    cards,
    dealt,
    fight,
    legal,
    refusal,
    seat,
)


def test_nothing_is_played_and_no_time_runs_before_the_opening_flip():
    state = dealt("D", "D", "D")
    assert refusal(state, "0 play dragon red") == Refusal.NO_FIGHT_YET
    assert refusal(state, "clock time") == Refusal.NO_FIGHT_YET


def test_a_flip_goes_on_past_dragons_and_wants_the_warriors_shield():
    state = after(dealt("rb", "rb", "rb", pile="D D yg po"), "clock flip")
    assert state.round.top == Top("yellow/green", "green", by=None, entry=OPENED_AT)
    assert state.draw_pile == cards("po")


def test_any_seat_may_lay_the_wanted_warrior_and_its_shield_is_wanted_next():
    state = after(fight("rg og", "og", "rb og"), "2 play red/blue")
    assert state.round.top == Top("red/blue", "blue", by=2, entry=OPENED_AT + 1)


def test_a_warrior_of_another_colour_is_refused():
    assert refusal(fight("br", "og", "og"), "0 play blue/red") == Refusal.WRONG_COLOUR


def test_a_card_that_is_not_held_is_refused_whatever_its_colour():
    assert refusal(fight("rb", "og", "og"), "0 play orange/green") == Refusal.NOT_IN_HAND


def test_a_dragon_goes_on_any_card_even_a_dragon_and_names_the_colour():
    state = after(fight("D og", "D og", "og"), "0 play dragon blue", "1 play dragon green")
    assert state.round.top.wanted == "green"
    assert refusal(fight("D", "og", "og"), "0 play dragon") == Refusal.NAME_A_COLOUR


def test_a_seat_that_has_played_is_barred_until_another_plays():
    state = after(fight("rb bg D og", "bg og", "og"), "0 play red/blue")
    for move in ("play blue/green", "play dragon red", "play orange/green"):
        assert refusal(state, f"0 {move}") == Refusal.BARRED
    assert refusal(after(state, "1 play blue/green"), "0 play dragon red") is None


def test_a_flip_does_not_lift_the_bar():
    state = after(fight("rb D", "og", "og"), "0 play red/blue", "clock flip")
    assert refusal(state, "0 play dragon red") == Refusal.BARRED


def test_of_equal_cards_the_first_is_played_and_the_others_stay_where_they_are():
    state = after(fight("og rb yp rb", "og", "og"), "0 play red/blue")
    assert state.players[0].hand == cards("og - yp rb")


def test_a_draw_pile_without_a_warrior_is_shuffled_with_all_but_the_top_card():
    state = dealt(seat("rb ry og", "discard"), "bg og", "og", pile="gb yp D")
    state = after(
        state, "0 disc discard red/yellow", "clock flip", "1 play blue/green", "clock flip"
    )
    assert refusal(state, "0 play red/blue") == Common.OUT_OF_TURN
    shuffle = "chance deck green/blue dragon red/yellow blue/green"
    assert refusal(state, f"{shuffle} yellow/purple") == Refusal.WRONG_PIECES
    state = after(state, shuffle)
    assert (state.draw_pile, state.round.top.card) == (cards("gb D ry bg"), "yellow/purple")
    assert state.round.barred == 1


def test_under_the_two_player_rules_nobody_is_barred():
    state = after(fight("rb bg og", "og"), "0 play red/blue")
    assert legal(state, 0) == ["play blue/green", "draw"]


def test_a_drawn_card_takes_the_first_free_slot():
    state = after(fight("og - og", "og", pile="D yp gb"), "0 draw", "0 draw")
    assert state.players[0].hand == cards("og D og yp")


def test_a_seat_with_ten_cards_may_not_draw():
    assert refusal(after(fight("og " * 9, "og"), "0 draw"), "0 draw") == Refusal.HAND_LIMIT


def test_drawing_the_last_warrior_calls_for_a_shuffle():
    assert after(fight("og", "og", pile="gb D"), "1 draw").to_shuffle == "deck"


@pytest.mark.parametrize("options", [{"two_player_rules": False}, {"pace": "turns"}])
def test_otherwise_two_seats_follow_the_ordinary_rules(options):
    state = after(fight("rb bg", "og", **options), "0 play red/blue")
    assert refusal(state, "1 draw") == Refusal.NO_DRAWING
    assert refusal(state, "0 play blue/green") == Refusal.BARRED
