"""Decisions in the middle of a turn: forced ones, delegated ones, and those of other seats."""

import pytest

from games.matches.play import interruptions
from games.matches.refusals import Conflict
from tests.harness.islands import at_position, moves_played, played, touch
from tests.harness.tables import seen_by, stored

pytestmark = pytest.mark.usefixtures("frozen")

BATTLE = ("card 2x1+battle", "done")


def clocks(match_id):
    shown = seen_by(match_id, None).public.clocks
    return {seat: round(clock.left.total_seconds()) for seat, clock in shown.items()}


def test_captures_with_one_answer_are_made_at_once_for_any_seat(ann, ben):
    match_id = at_position("001 011 01", ann, ben)
    touch(match_id, ann, *BATTLE)
    captures = [(entry.by, entry.move, entry.stand_in) for entry in played(match_id)[2:4]]
    assert captures == [(0, "capture a1 1", False), (1, "capture b1 0", False)]


def test_delegated_captures_are_chosen_until_that_is_switched_off(ann, ben, wait):
    match_id = at_position("011n 01", ann, ben)
    interruptions.toggle_delegation(match_id, ben)
    touch(match_id, ann, *BATTLE)
    wait(0.01)
    assert (played(match_id)[2].by, played(match_id)[2].stand_in) == (1, False)
    assert moves_played(match_id)[-1] == "roll shift"

    match_id = at_position("011n 01", ann, ben)
    for _ in range(2):
        interruptions.toggle_delegation(match_id, ben)
    touch(match_id, ann, *BATTLE)
    wait(5)
    assert seen_by(match_id, ben).legal == ["capture a1 0", "capture a1 neutral"]


def test_another_seats_captures_have_short_clocks_that_spare_the_movers(ann, ben, wait):
    match_id = at_position("011n 011n 01", ann, ben, turn_seconds=60)
    wait(20)
    touch(match_id, ann, *BATTLE)
    for tile in ("a1", "b1"):
        assert clocks(match_id) == {1: 15}
        wait(10)
        touch(match_id, ben, f"capture {tile} neutral")
    assert clocks(match_id) == {0: 40}


def test_a_capture_that_runs_out_is_made_by_the_stand_in(ann, ben, wait):
    match_id = at_position("011n 01", ann, ben, turn_seconds=60)
    touch(match_id, ann, *BATTLE)
    wait(16)
    assert (played(match_id)[2].by, played(match_id)[2].stand_in) == (1, True)
    assert clocks(match_id) == {0: 59}


def test_a_delegated_capture_does_not_wind_up_the_movers_own_clock(ann, ben, wait):
    match_id = at_position("001n 01", ann, ben, turn_seconds=60)
    interruptions.toggle_delegation(match_id, ann)
    wait(20)
    touch(match_id, ann, *BATTLE)
    wait(1)
    assert clocks(match_id) == {0: 39}


def test_the_next_turn_has_a_whole_clock_again(ann, ben, wait):
    match_id = at_position("011n 01", ann, ben, turn_seconds=60)
    wait(20)
    touch(match_id, ann, *BATTLE)
    touch(match_id, ben, "capture a1 neutral")
    touch(match_id, ann, "shift a1")
    assert clocks(match_id) == {1: 60}


def test_a_seat_that_is_out_keeps_its_rank_above_one_that_resigns(ann, ben, cy):
    match_id = at_position("001 02", ann, ben, cy)
    touch(match_id, ann, *BATTLE)
    assert seen_by(match_id, ben).you.out
    with pytest.raises(Conflict):
        interruptions.resign(match_id, ben)
    interruptions.resign(match_id, cy)
    assert stored(match_id).status == "finished"
    assert seen_by(match_id, None).public.outcome.standings.ranks == (1, 2, 3)
