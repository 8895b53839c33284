from datetime import timedelta
from uuid import uuid4

import pytest
from django.db import OperationalError

from games.catalog import bots
from games.matches.clocks.heartbeat import beat
from games.matches.clocks.run_deadlines import meet_deadlines
from games.matches.play import interruptions
from games.matches.render import presence
from games.matches.store.loaded_match import LoadedMatch
from games.matches.store.log import read_log
from tests.harness.tables import begun, move_for, seen_by, stored

pytestmark = pytest.mark.usefixtures("frozen")


def seconds_left(match_id):
    return round(seen_by(match_id, None).clock.left.total_seconds())


def test_when_a_turn_runs_out_a_stand_in_moves_and_is_marked(ann, ben, wait):
    match_id = begun(ann, ben, turn_seconds=30)
    wait(29)
    assert stored(match_id).log_length == 1
    wait(2)
    table = LoadedMatch.load(match_id)
    assert [(e.by, e.stand_in) for e in read_log(table.match, table.seats)[1:]] == [(0, True)]
    assert not table.seats[0].away


def test_after_two_misses_the_stand_in_keeps_the_seat_until_the_player_is_back(ann, ben, cy, wait):
    match_id = begun(ann, ben, cy, turn_seconds=30)
    for seconds in (31, 31, 3):
        wait(seconds)
        move_for(match_id, ben)
        move_for(match_id, cy)
    assert seen_by(match_id, ann).you.away
    interruptions.come_back(match_id, ann)
    wait(20)
    assert seen_by(match_id, ann).legal
    assert seconds_left(match_id) == 10


def test_misses_count_only_in_a_row(ann, ben, cy, wait):
    match_id = begun(ann, ben, cy, turn_seconds=30)
    for misses in (True, False, True):
        wait(31) if misses else move_for(match_id, ann)
        move_for(match_id, ben)
        move_for(match_id, cy)
    assert not seen_by(match_id, ann).you.away


def test_opening_the_table_again_is_coming_back(ann, wait):
    match_id = begun(ann, turn_seconds=30)
    wait(70)
    assert seen_by(match_id, ann).you.away
    presence.connect(match_id, ann.pk, uuid4())
    assert not seen_by(match_id, ann).you.away


def test_bots_move_at_a_pace_that_people_can_follow(ann, wait):
    match_id = begun(ann)
    move_for(match_id, ann)
    wait(1)
    assert stored(match_id).log_length == 2
    wait(4)
    assert stored(match_id).log_length == 4


def test_over_days_bots_move_at_once(ann, wait):
    match_id = begun(ann, speed="async")
    move_for(match_id, ann)
    wait(0.001)
    assert stored(match_id).log_length == 4


def test_connecting_does_not_restart_the_clock(ann, ben, wait):
    match_id = begun(ann, ben, turn_seconds=30)
    wait(20)
    presence.connect(match_id, ann.pk, uuid4())
    assert seconds_left(match_id) == 10


def test_a_task_that_runs_early_or_twice_makes_one_move(ann, ben, wait):
    match_id = begun(ann, ben, turn_seconds=30)
    meet_deadlines(match_id)
    wait(31)
    meet_deadlines(match_id)
    assert stored(match_id).log_length == 2


def test_a_move_made_while_the_stand_in_thinks_is_the_one_that_counts(ann, ben, wait, monkeypatch):
    match_id, choose = begun(ann, ben, turn_seconds=30), bots.choose

    def slowly(*arguments):
        move_for(match_id, ann)
        return choose(*arguments)

    monkeypatch.setattr(bots, "choose", slowly)
    wait(31)
    assert stored(match_id).log_length == 2
    assert not seen_by(match_id, ann).public.roster.stand_in_entries


def test_nobody_runs_out_of_time_while_the_site_is_down(ann, ben, wait, frozen):
    match_id = begun(ann, ben, turn_seconds=30)
    wait(10)
    frozen.shift(45)
    meet_deadlines(match_id)
    assert stored(match_id).log_length == 1
    beat(uuid4())
    beat(uuid4())
    assert seconds_left(match_id) == 20
    wait(21)
    assert stored(match_id).log_length == 2


def test_downtime_during_a_pause_is_not_given_back_twice(ann, wait, frozen):
    match_id = begun(ann, turn_seconds=30)
    wait(10)
    interruptions.ask_for_pause(match_id, ann)
    frozen.shift(100)
    beat(uuid4())
    interruptions.play_on(match_id, ann)
    assert seconds_left(match_id) == 20


def test_a_bot_that_fails_is_tried_again_later_and_not_at_every_sweep(ann, wait, monkeypatch):
    match_id = begun(ann)
    move_for(match_id, ann)
    with monkeypatch.context() as broken:
        broken.setattr(bots, "choose", lambda *arguments: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            wait(3)
    assert stored(match_id).due_at - LoadedMatch.load(match_id).now == timedelta(seconds=10)
    wait(11)
    assert stored(match_id).log_length == 3


def test_a_failure_of_the_database_does_not_put_a_bot_off(ann, wait, monkeypatch):
    def fail(*arguments):
        raise OperationalError("database or disk is full")

    match_id = begun(ann)
    due_at = move_for(match_id, ann).match.due_at
    monkeypatch.setattr("games.matches.clocks.run_deadlines.bots.choose", fail)
    with pytest.raises(OperationalError):
        wait(5)
    assert stored(match_id).due_at == due_at


def test_a_worker_that_is_back_before_the_site_makes_no_bot_wait_out_the_outage(ann, wait, frozen):
    match_id = begun(ann)
    frozen.move_to(move_for(match_id, ann).match.due_at - timedelta(seconds=0.5))
    beat(uuid4())
    frozen.shift(600)
    meet_deadlines(match_id)
    beat(uuid4())
    wait(5)
    assert seen_by(match_id, ann).your_turn
