import pytest

from games.catalog.manga_manga.rules.refusal import Refusal
from games.engine.errors import Common
from games.engine.game import Timer, Turn
from tests.games.catalog.manga_manga.positions import (
    DEALT_AT,
    GAME,
    OPENED_AT,
    after,
    dealt,
    fight,
    legal,
    seat,
)


def prompts(state):
    return [GAME.prompt(state, seat) for seat in range(len(state.players))]


def test_the_race_is_between_those_who_can_play_and_counts_from_the_top_card():
    state = after(fight("rb bg", "bg", "og", "D"), "0 play red/blue")
    timers = Timer("flip", 6, since=11), Timer("time", 120, since=OPENED_AT, shown=True)
    assert GAME.turn(state) == Turn((1, 3), timers, race=True, since=11)


def test_the_flip_comes_sooner_when_nobody_can_play_even_if_they_could_draw():
    turn = GAME.turn(fight("og", "og"))
    assert (turn.seats, turn.timers[0]) == ((0, 1), Timer("flip", 1.2, since=OPENED_AT))


def test_every_fighter_is_prompted_whether_barred_or_stuck():
    assert prompts(after(fight("rb bg", "bg", "og"), "0 play red/blue")) == ["11.0"] * 3


def test_a_draw_renews_only_the_prompt_of_the_seat_that_drew():
    state = after(fight("og", "og"), "1 draw", "1 draw")
    assert (prompts(state), GAME.turn(state).since) == (["10.0", "10.2"], OPENED_AT)
    assert prompts(after(state, "clock flip")) == ["13.0", "13.0"]


def test_a_seat_outside_the_play_off_has_no_prompt():
    assert prompts(fight("og", "", "og").with_round(fighters=(0, 2))) == ["10.0", None, "10.0"]


@pytest.mark.parametrize(("number", "seconds"), [(1, 4), (2, 7)])
def test_the_look_at_the_hand_allows_for_the_last_rounds_result(number, seconds):
    state = dealt("og", "og", "og", number=number)
    assert GAME.turn(state) == Turn(timers=(Timer("flip", seconds, since=DEALT_AT, shown=True),))


def test_only_the_first_go_at_the_discs_allows_for_the_result():
    state = dealt(seat(discs="swap"), seat(discs="swap"), "og", number=2)
    assert GAME.turn(state).limit == Timer("done", 18, since=DEALT_AT, shown=True)
    assert GAME.turn(after(state, "0 done")).limit == Timer("done", 15, since=10, shown=True)
    assert GAME.turn(after(state, "0 done", "1 done")).timers == (
        Timer("flip", 4, since=11, shown=True),
    )


def test_playing_a_disc_renews_the_prompt_but_buys_no_time():
    before = dealt(seat(discs="banish swap"), "og", "og")
    state = after(before, "0 disc banish")
    assert GAME.turn(state).limit == GAME.turn(before).limit
    assert (prompts(before), prompts(state)) == (["10", None, None], ["11", None, None])


def test_cards_are_raced_for_and_draws_are_not():
    moves = legal(fight("rb D", "og"), 0)
    assert [move for move in moves if not GAME.contested(move)] == ["draw"]


def test_only_the_wrong_colour_locks_a_seat_out():
    penalties = {reason: GAME.penalty(reason) for reason in (*Refusal, *Common)}
    assert {r: seconds for r, seconds in penalties.items() if seconds} == {Refusal.WRONG_COLOUR: 1}
