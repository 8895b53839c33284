import pytest

from games.matches.clocks.deadline import Kind
from games.matches.store.loaded_match import LoadedMatch
from tests.harness.tables import begun, move_for, opened, stored


@pytest.fixture(autouse=True)
def _ten_times_as_quick(settings):
    settings.TIME_SCALE = 0.1


def test_bots_hurry_and_a_person_keeps_their_whole_turn(ann, wait):
    match_id = begun(ann, turn_seconds=60)
    move_for(match_id, ann)
    wait(0.6)
    assert stored(match_id).log_length == 4
    (clock,) = (d for d in LoadedMatch.load(match_id).deadlines if d.cause.kind == Kind.TURN)
    assert clock.whole_seconds == 60


def test_a_table_waits_less_long_for_its_absent_host(ann, wait):
    match_id = opened(ann)
    wait(179)
    assert stored(match_id).status == "open"
    wait(2)
    assert stored(match_id).ending == "closed"


def test_the_countdown_is_shorter_and_the_race_is_not(ann, ben, cy, wait):
    match_id = begun(ann, ben, cy, game="manga-manga")
    wait(0.41)
    table = LoadedMatch.load(match_id)
    assert table.match.racing
    assert [d.whole_seconds for d in table.deadlines if d.cause.move == "time"] == [120]
