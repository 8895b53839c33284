import pytest

from games.catalog.manga_manga.rules.refusal import Refusal
from games.engine.errors import Common
from games.engine.game import Timer, Turn
from tests.games.catalog.manga_manga.positions import (
    GAME,
    OPENED_AT,
    after,
    dealt,
    fight,
    refusal,
    seat,
)


def in_turns(*players, **table):
    return fight(*players, pace="turns", **table)


def test_the_first_seat_after_the_dealer_that_can_play_must():
    state = in_turns("rb", "rb", "og", "D", dealer=1)
    assert GAME.turn(state) == Turn(seats=(3,))
    assert refusal(state, "0 play red/blue") == Common.OUT_OF_TURN
    assert refusal(state, "clock flip") == Refusal.MUST_PLAY


def test_the_dealer_is_asked_last():
    assert GAME.turn(in_turns("rb", "og", "og")).seats == (0,)


def test_after_a_card_the_search_goes_on_from_its_player_even_past_a_flip():
    state = after(
        in_turns("bg", "bg", "ry og", "og", pile="gb gb"), "2 play red/yellow", "clock flip"
    )
    assert GAME.turn(state).seats == (0,)


def test_the_clock_flips_when_only_the_barred_seat_could_play():
    state = after(in_turns("og", "rb bg", "og"), "1 play red/blue")
    assert GAME.turn(state) == Turn(timers=(Timer("flip", 1.2, since=OPENED_AT + 1),))


def test_time_never_runs_out():
    assert refusal(in_turns("og", "og", "og"), "clock time") == Refusal.NO_TIME_LIMIT


@pytest.mark.parametrize(
    ("hand", "forced"), [("rb rb og", "play red/blue"), ("rb rg", None), ("D", None), ("og", None)]
)
def test_the_site_plays_a_card_that_is_the_only_choice(hand, forced):
    assert GAME.forced(GAME.view(in_turns("og", hand, "og"), 1)) == forced


def test_the_site_never_plays_in_a_race_and_never_says_done():
    assert GAME.forced(GAME.view(fight("rb", "og", "og"), 0)) is None
    assert GAME.forced(GAME.view(dealt(seat(discs="sword"), "og", pace="turns"), 0)) is None


def test_a_go_at_the_discs_has_no_limit():
    assert GAME.turn(dealt(seat(discs="swap"), "og", pace="turns")) == Turn(seats=(0,))
