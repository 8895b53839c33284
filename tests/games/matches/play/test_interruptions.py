import pytest

from games.matches.play.interruptions import abort, ask_for_pause, play_on, resign
from games.matches.play.moves import play_move
from games.matches.refusals import Conflict, Forbidden
from games.matches.store.loaded_match import LoadedMatch
from tests.harness.tables import begun, move_for, seen_by, stored


def test_a_pause_needs_everyone(ann, ben, cy):
    match_id = begun(ann, ben, cy)
    for user in (ann, ben, cy):
        assert not stored(match_id).paused
        ask_for_pause(match_id, user)
    assert seen_by(match_id, ann).legal == []
    with pytest.raises(Conflict, match="paused"):
        play_move(match_id, ann, "take red 1", "1")


def test_one_refusal_drops_the_request(ann, ben):
    match_id = begun(ann, ben)
    ask_for_pause(match_id, ann)
    play_on(match_id, ben)
    ask_for_pause(match_id, ben)
    assert not stored(match_id).paused


def test_a_pause_keeps_the_time_that_was_left(ann, wait):
    match_id = begun(ann, turn_seconds=30)
    wait(20)
    ask_for_pause(match_id, ann)
    wait(hours=1)
    play_on(match_id, ann)
    wait(9)
    assert stored(match_id).log_length == 1
    wait(1.1)
    assert stored(match_id).log_length == 2


def test_whoever_resigns_ranks_last_and_the_others_finish(ann, ben, wait):
    match_id = begun(ann, ben)
    resign(match_id, ann)
    with pytest.raises(Forbidden, match="resigned"):
        play_move(match_id, ann, "take red 1", "1")
    while not stored(match_id).is_over:
        move_for(match_id, ben) if seen_by(match_id, ben).legal else wait(5)
    table = LoadedMatch.load(match_id)
    assert (table.match.ending, table.seats[0].rank) == ("played-out", 3)


def test_when_all_but_one_have_left_the_match_ends(ann, ben, cy):
    match_id = begun(ann, ben, cy)
    resign(match_id, ann)
    resign(match_id, cy)
    assert LoadedMatch.load(match_id).standings.ranks == (2, 1, 2)


def test_bots_do_not_play_on_after_the_last_person_resigns(ann):
    match_id = begun(ann)
    resign(match_id, ann)
    match = stored(match_id)
    assert (match.status, match.ending, match.due_at) == ("finished", "resigned", None)


def test_a_match_can_be_aborted_until_everyone_has_moved(ann, ben, cy):
    early, late = begun(ann, ben, cy), begun(ann, ben, cy)
    for user in (ann, ben):
        move_for(early, user)
        move_for(late, user)
    move_for(late, cy)
    abort(early, ben)
    assert (stored(early).status, LoadedMatch.load(early).standings) == ("aborted", None)
    with pytest.raises(Conflict, match="too late to abort"):
        abort(late, ben)


@pytest.mark.parametrize("action", [abort, ask_for_pause, play_on, resign])
def test_a_spectator_interrupts_nothing(ann, ben, action):
    with pytest.raises(Forbidden):
        action(begun(ann), ben)
