"""Clocks, votes and endings that must come out right whatever else is going on."""

from datetime import timedelta

import pytest

from accounts.models import User
from games.features.holidays.actions import end_holiday, start_holiday
from games.features.lobby.own_tables import own_tables
from games.features.moderation import staff_actions
from games.features.moderation.automatic_reports import watch_result
from games.features.moderation.sanctions import impose
from games.matches.models import Seat
from games.matches.play.interruptions import (
    abort,
    ask_for_pause,
    ask_to_finish_later,
    play_on,
    resign,
)
from games.matches.refusals import Conflict, Forbidden
from games.matches.setup.seating import take_seat
from games.matches.store.loaded_match import LoadedMatch
from tests.harness.forms import labels, press
from tests.harness.presence import arrive, walk_away
from tests.harness.tables import begun, opened, seen_by, stored

DAY = 24 * 3600
DUEL = {"game": "battle-royale", "seats": 2, "rated": True}


@pytest.mark.parametrize(
    "days",
    [
        ["pause", 1, "holiday", 11, "resume"],
        ["pause", 1, "holiday", 3, "resume", 7],
        ["holiday", 2, "pause", 3, "resume", 5],
        ["holiday", 2, "pause", 20, "resume"],
        ["pause", 2, "holiday", 3, "return", 4, "resume"],
        ["holiday", 1, "pause", 1, "return", 1, "holiday", 1, "resume", 9],
    ],
    ids=str,
)
def test_a_clock_stands_still_once_where_a_holiday_and_a_pause_overlap(ann, ben, wait, days):
    match_id = begun(ann, ben, speed="async", turn_seconds=3 * DAY)
    steps = {
        "pause": lambda: [ask_for_pause(match_id, user) for user in (ann, ben)],
        "resume": lambda: play_on(match_id, ben),
        "holiday": lambda: start_holiday(ann, 10),
        "return": lambda: end_holiday(ann),
    }
    wait(days=2)
    for step in days:
        steps[step]() if step in steps else wait(days=step)
        assert round(seen_by(match_id, ann).clock.left / timedelta(hours=1)) == 24, step
    wait(hours=24.1)
    assert seen_by(match_id, ann).you.overdue


def test_the_front_page_stands_still_on_holiday_too(ann, ben, wait):
    match_id = begun(ann, ben, speed="async", turn_seconds=DAY)
    start_holiday(ann, 10)
    wait(days=4)
    assert own_tables(ann).your_turn[0].left == seen_by(match_id, ann).clock.left == timedelta(1)


@pytest.mark.parametrize(("who", "label"), [(0, "Never mind"), (1, "Rather not")])
def test_dropping_a_request_to_finish_later_leaves_the_pause(ann, ben, client_of, who, label):
    match_id = begun(ann, ben)
    for user in (ann, ben):
        ask_for_pause(match_id, user)
    ask_to_finish_later(match_id, ann)
    press(client_of([ann, ben][who]), f"/t/{match_id}/", label)
    assert (stored(match_id).paused, seen_by(match_id, ann).public.interruptions.proposal) == (
        True,
        "",
    )


def test_never_mind_takes_back_only_ones_own_vote(ann, ben, cy, client_of):
    match_id = begun(ann, ben, cy)
    for user in (ann, ben):
        ask_for_pause(match_id, user)
    press(client_of(ben), f"/t/{match_id}/", "Never mind")
    assert [public_seat.name for public_seat in seen_by(match_id, cy).public.proposers] == ["Ann"]


@pytest.mark.parametrize("rated", [True, False])
def test_the_banned_and_the_resigned_share_no_win(ann, ben, moderator, client_of, rated):
    match_id = begun(ann, ben, **DUEL | {"rated": rated})
    impose(moderator, ann, "ban", "Because", 7)
    walk_away(match_id, ann)
    resign(match_id, ben)
    assert (stored(match_id).status, LoadedMatch.load(match_id).standings) == ("aborted", None)
    assert "Nobody stayed to the end" in client_of(ben).get(f"/t/{match_id}/").text


def test_a_result_that_was_stored_with_such_a_tie_names_no_winner(ann, ben, client_of):
    match_id = begun(ann, ben, **DUEL | {"rated": False})
    resign(match_id, ben)
    Seat.objects.update(rank=1)
    ann.seats.update(forfeited=True)
    assert "Nobody wins" in client_of(ben).get(f"/t/{match_id}/").text


def test_a_winner_for_whom_a_stand_in_moved_is_marked(ann, ben, cy, wait, client_of):
    match_id = begun(ann, ben, cy, turn_seconds=30)
    arrive(match_id, ann, ben, cy)
    wait(31)
    for user in (ben, cy):
        resign(match_id, user)
    page = client_of(ben).get(f"/t/{match_id}/").text
    assert "Ann wins" in page
    assert "A stand-in made one move for Ann." in page


@pytest.mark.parametrize("action", [abort, resign, ask_to_finish_later])
def test_players_cannot_end_a_match_that_staff_have_paused(ann, ben, moderator, client_of, action):
    match_id = begun(ann, ben, **DUEL)
    staff_actions.pause(moderator, match_id, "Looking")
    with pytest.raises(Conflict, match="A moderator has paused"):
        action(match_id, ann)
    assert not {"Yes, abort", "Yes, resign"} & set(labels(client_of(ann), f"/t/{match_id}/"))


def test_nor_does_deleting_an_account_end_it_before_staff_let_it_go_on(ann, ben, moderator):
    match_id = begun(ann, ben, **DUEL)
    staff_actions.pause(moderator, match_id, "Looking")
    User.objects.filter(pk=ann.pk).delete()
    assert stored(match_id).status == "playing"
    staff_actions.resume(moderator, match_id, "Done")
    assert LoadedMatch.load(match_id).standings.ranks == (2, 1)


def aborted_by(user, other, **setup):
    match_id = begun(user, other, **DUEL | setup)
    abort(match_id, user)
    return match_id


def test_repeated_aborts_bring_a_wait_that_grows(ann, ben, wait):
    for _ in range(3):
        aborted_by(ann, ben)
    for minutes in (10, 20):
        with pytest.raises(Forbidden, match=f"can play the next in {minutes} min"):
            take_seat(opened(ben, **DUEL), ann)
        assert opened(ann, **DUEL | {"rated": False})
        wait(minutes=minutes)
        aborted_by(ann, ben)
    wait(days=1)
    aborted_by(ann, ben)
    assert opened(ann, **DUEL)


def test_aborts_cost_nothing_for_fun_or_when_the_other_has_left(ann, ben, wait):
    for _ in range(3):
        aborted_by(ann, ben, rated=False)
        match_id = begun(ann, ben, **DUEL)
        walk_away(match_id, ben)
        wait(61)
        abort(match_id, ann)
    assert opened(ann, **DUEL)


def test_the_wait_takes_no_seat_that_one_already_has(ann, ben):
    match_id = opened(ann, speed="async", starts_when_full=True, **DUEL)
    for _ in range(3):
        aborted_by(ann, ben)
    assert take_seat(match_id, ben).match.status == "playing"


def test_repeated_aborts_count_as_quitting(ann, ben, wait):
    for _ in range(4):
        assert not ann.reports.exists()
        watch_result(aborted_by(ann, ben))
        wait(hours=1)
    assert [complaint.ground for complaint in ann.reports.get().complaints.all()] == ["quitting"]
    assert not ben.reports.exists()
