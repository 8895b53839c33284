from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.guests import merge_guest
from games.features.holidays.actions import end_holiday, start_holiday
from games.features.holidays.models import days_left
from games.features.over_days.clocks import call_stand_in
from games.matches.refusals import Conflict
from games.matches.store.loaded_match import LoadedMatch
from tests.harness.tables import begun, guest, move_for, seen_by, stored

DAY = 24 * 3600
SLOW = {"speed": "async", "turn_seconds": DAY}


@pytest.fixture(autouse=True)
def in_march(frozen):
    """The allowance starts again at New Year."""
    frozen.move_to(timezone.now().replace(year=timezone.now().year + 1, month=3, day=1))


@pytest.fixture
def match_id(ann, ben, cy, wait):
    return begun(ann, ben, cy, **SLOW)


def seat(match_id, position=0):
    return LoadedMatch.load(match_id).seats[position]


def hours_left(match_id):
    return round((seen_by(match_id, None).clock.ends_at - timezone.now()) / timedelta(hours=1))


def test_a_holiday_stops_the_clock_and_the_others_see_until_when(match_id, ann, ben, wait):
    wait(hours=20)
    start_holiday(ann, 10)
    wait(days=9)
    table = seen_by(match_id, ben)
    assert table.public.roster.on_holiday[0].holiday_until == timezone.now() + timedelta(days=1)
    assert (table.clock.left, table.clock.running) == (timedelta(hours=4), False)
    assert not seat(match_id).reminded
    wait(days=1, hours=1)
    assert (hours_left(match_id), seat(match_id).reminded) == (3, True)
    assert not seen_by(match_id, ben).public.roster.on_holiday


def test_a_holiday_covers_turns_and_matches_that_begin_during_it(match_id, ann, ben, cy, wait):
    start_holiday(ben, 5)
    move_for(match_id, ann)
    later, live = begun(ben, ann, cy, **SLOW), begun(ben, ann, cy, turn_seconds=3600)
    assert [hours_left(m) for m in (match_id, later, live)] == [6 * 24, 6 * 24, 1]


def test_coming_back_early_returns_the_days_and_starts_the_clock(match_id, ann, wait):
    start_holiday(ann, 10)
    wait(hours=30)
    end_holiday(ann)
    assert (hours_left(match_id), days_left(ann)) == (24, 28)


def test_a_holiday_protects_a_turn_that_is_overdue(match_id, ann, ben, wait):
    wait(hours=30)
    start_holiday(ann, 5)
    wait(days=4)
    with pytest.raises(Conflict):
        call_stand_in(match_id, ben)
    assert stored(match_id).log_length == 1


@pytest.mark.parametrize(("used", "hours"), [(1, 24 * 11), (27, 24 * 4), (30, 24)])
def test_a_guests_holiday_goes_on_within_the_accounts_allowance(ann, ben, frozen, used, hours):
    start_holiday(ann, used)
    frozen.shift(timedelta(days=40))
    gus = guest("Gus")
    matches = [begun(player, ben, **SLOW) for player in (ann, gus)]
    start_holiday(gus, 10)
    merge_guest(gus, ann)
    assert [hours_left(match_id) for match_id in matches] == [hours, hours]


def test_a_holiday_is_set_and_ended_on_its_page(ann, ben, client_of, frozen):
    match_id, client = begun(ann, ben, **SLOW), client_of(ann)
    start_holiday(ben, 1)
    assert client.post("/accounts/holiday/", {"days": 31}).status_code == 422
    assert "23 of 30 days" in client.post("/accounts/holiday/", {"days": 7}, follow=True).text
    assert "Ann</bdi> is on holiday until" in client_of(ben).get(f"/t/{match_id}/").text
    assert "29 of 30 days" in client.post("/accounts/holiday/", {"end": "now"}, follow=True).text
