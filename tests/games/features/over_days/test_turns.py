from datetime import timedelta

import pytest
from django.utils import timezone

from games.features.holidays.actions import start_holiday
from games.features.holidays.models import days_left
from games.features.over_days.clocks import call_stand_in
from games.matches.clocks.give_time import give_time
from games.matches.play.interruptions import ask_for_pause, play_on
from games.matches.refusals import Conflict, Forbidden, Invalid
from games.matches.store.loaded_match import LoadedMatch
from tests.harness.tables import begun, move_for, opened, person, seen_by, stored

DAY = 24 * 3600
SLOW = {"speed": "async", "turn_seconds": DAY}


@pytest.fixture
def match_id(ann, ben, cy, wait):
    return begun(ann, ben, cy, **SLOW)


def seat(match_id, position=0):
    return LoadedMatch.load(match_id).seats[position]


def hours_left(match_id):
    return round((seen_by(match_id, None).clock.ends_at - timezone.now()) / timedelta(hours=1))


def test_a_reminder_comes_with_a_quarter_of_the_time_left(match_id, wait):
    wait(hours=17.9)
    assert not seat(match_id).reminded
    wait(hours=0.2)
    assert seat(match_id).reminded


def test_when_time_is_up_the_stand_in_waits_out_the_grace(match_id, ann, wait):
    wait(hours=47)
    assert stored(match_id).log_length == 1
    assert seen_by(match_id, ann).you.overdue
    assert seen_by(match_id, ann).legal
    wait(hours=1.1)
    assert (seat(match_id).stand_in_entries, seat(match_id).missed_turns) == ([1], 1)
    assert seat(match_id, 1).turn_since


def test_a_late_move_is_no_miss(match_id, ann, wait):
    wait(hours=30)
    move_for(match_id, ann)
    assert (seat(match_id).missed_turns, seen_by(match_id, ann).you.overdue) == (0, False)


def test_the_others_can_wait(match_id, ben, wait):
    wait(hours=30)
    give_time(match_id, ben)
    assert (hours_left(match_id), seen_by(match_id, ben).public.holding_up) == (24, None)
    assert not seat(match_id).reminded
    wait(hours=25)
    assert seen_by(match_id, ben).public.holding_up.name == "Ann"


def test_the_others_can_call_the_stand_in_once_time_is_up(match_id, ann, ben, wait):
    with pytest.raises(Conflict):
        call_stand_in(match_id, ben)
    wait(hours=25)
    for outsider, refusal in [(ann, Conflict), (person("Dee"), Forbidden)]:
        with pytest.raises(refusal):
            call_stand_in(match_id, outsider)
    call_stand_in(match_id, ben)
    wait(1)
    assert seat(match_id).stand_in_entries == [1]


def test_three_missed_turns_in_a_row_resign_and_a_move_starts_the_count_again(
    match_id, ann, ben, cy, wait
):
    for misses in [True, True, False, True, True, True]:
        assert not seat(match_id).resigned
        wait(hours=48.1) if misses else move_for(match_id, ann)
        move_for(match_id, ben)
        move_for(match_id, cy)
    assert seat(match_id).resigned


@pytest.mark.parametrize("setup", [SLOW, {"turn_seconds": 60}])
def test_anyone_else_can_give_time_up_to_three_turns(ann, ben, frozen, setup):
    match_id = begun(ann, ben, **setup)
    with pytest.raises(Conflict):
        give_time(match_id, ann)
    give_time(match_id, ben)
    give_time(match_id, ben)
    with pytest.raises(Conflict):
        give_time(match_id, ben)
    assert seen_by(match_id, ann).clock.left.total_seconds() == 3 * setup["turn_seconds"]


def test_the_allowance_is_yearly(ann, frozen, wait):
    frozen.move_to("2027-03-01T12:00Z")
    start_holiday(ann, 25)
    with pytest.raises(Conflict):
        start_holiday(ann, 1)
    wait(days=26)
    with pytest.raises(Invalid, match="5 days left"):
        start_holiday(ann, 6)
    wait(days=300)
    assert days_left(ann) == 30


def test_a_pause_waits_for_nobody(match_id, ann, ben, cy, wait):
    for user in (ann, ben, cy):
        ask_for_pause(match_id, user)
    wait(days=10)
    assert seat(match_id).turn_since is None
    play_on(match_id, ben)
    assert hours_left(match_id) == 24


def test_a_table_stays_listed_without_its_host_and_expires(ann, wait, client):
    match_id = opened(ann, listed=True, **SLOW)
    wait(days=13)
    assert match_id in client.get("/").text
    wait(days=1.1)
    assert stored(match_id).ending == "closed"
    assert match_id not in client.get("/").text


def test_without_a_clock_nobody_is_moved_for(ann, ben, wait):
    match_id = begun(ann, ben, speed="async")
    wait(days=179)
    assert (stored(match_id).status, stored(match_id).log_length) == ("playing", 1)


def test_captures_are_chosen_for_you_only_over_days(ann, ben):
    for speed, delegates in [("async", True), ("live", False)]:
        assert seat(begun(ann, ben, game="battle-royale", speed=speed)).delegates == delegates
