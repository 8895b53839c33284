from datetime import timedelta

import pytest

from games.http.process import process
from games.matches.clocks.uptime import WebProcess
from games.matches.play.interruptions import ask_for_pause, ask_to_finish_later, play_on, resign
from games.matches.render import presence
from tests.harness.tables import begun, seen_by, stored


def all_ask(match_id, *people):
    for user in people:
        ask_to_finish_later(match_id, user)


def test_by_everyones_consent_a_live_match_goes_on_over_days(ann, ben, cy, wait):
    match_id = begun(ann, ben, cy, turn_seconds=30, rated=True)
    all_ask(match_id, ann, ben)
    ask_for_pause(match_id, cy)
    assert (stored(match_id).speed, stored(match_id).paused) == ("live", False)
    all_ask(match_id, cy)
    wait(days=1)
    table = seen_by(match_id, ann)
    assert (table.public.settings.speed, table.clock.left) == ("async", timedelta(days=2))
    assert (table.public.version, table.public.interruptions.proposal) == (1, "")
    resign(match_id, ben)
    resign(match_id, cy)
    assert ann.ratings.get(matches=1).speed == ann.placings.get().speed == "async"


def test_one_refusal_ends_the_request(ann, ben):
    match_id = begun(ann, ben)
    all_ask(match_id, ann)
    play_on(match_id, ben)
    all_ask(match_id, ben)
    assert stored(match_id).speed == "live"


def test_someone_who_is_away_has_not_consented(ann, ben, wait):
    match_id = begun(ann, ben, turn_seconds=30)
    while not seen_by(match_id, ann).you.away:
        wait(5)
    all_ask(match_id, ben)
    assert stored(match_id).speed == "live"


@pytest.fixture
def race(ann, ben, wait):
    match_id = begun(ann, ben, game="manga-manga", seats=2)
    while not stored(match_id).racing:
        wait(1)
    all_ask(match_id, ann, ben)
    return match_id


def test_a_race_is_paused_until_all_are_back(race, ann, ben, wait):
    version = stored(race).log_length
    wait(days=30)
    play_on(race, ann)
    assert (stored(race).paused, stored(race).speed) == (True, "live")
    assert [public_seat.name for public_seat in seen_by(race, ann).public.roster.not_back] == [
        "Ben"
    ]
    play_on(race, ben)
    public = seen_by(race, ann).public
    assert (public.interruptions.paused, public.countdown_ms, public.version) == (
        False,
        5000,
        version,
    )


def test_who_has_left_again_is_not_back(race, ann, ben):
    WebProcess.objects.create(pk=process.id, seen_at=stored(race).created_at)
    socket, _ = presence.connect(race, ann.pk, process.id)
    play_on(race, ann)
    presence.disconnect(race, socket)
    play_on(race, ben)
    assert stored(race).paused
