import pytest

from games.matches.play import interruptions
from games.matches.play.drafting import confirm_step, undo_step, undo_turn
from games.matches.play.moves import play_move
from games.matches.refusals import Conflict, Illegal, Stale
from games.matches.render.player_table import table_for
from games.matches.store.loaded_match import LoadedMatch
from tests.harness.islands import at_position, moves_played, played, touch
from tests.harness.tables import seen_by, stored

pytestmark = pytest.mark.usefixtures("frozen")

MEADOW = "00 . 1 1"


def command(action, match_id, user):
    action(match_id, user, seen_by(match_id, user).prompt)


def test_a_draft_is_kept_for_its_seat_and_hidden_from_everyone_else(ann, ben):
    match_id = at_position(MEADOW, ann, ben)
    before = [seen_by(match_id, viewer).view for viewer in (ben, None)]
    touch(match_id, ann, "card 2x2", "move a1 b1")
    table = seen_by(match_id, ann)
    assert table.draft == ("card 2x2", "move a1 b1")
    assert table.view.island["b1"].moved == (0,)
    assert [seen_by(match_id, viewer).view for viewer in (ben, None)] == before
    assert played(match_id) == []


def test_done_commits_the_whole_turn_with_its_doom(ann, ben):
    match_id = at_position(MEADOW, ann, ben)
    touch(match_id, ann, "card 2x2", "move a1 b1", "done")
    assert moves_played(match_id) == ["card 2x2", "move a1 b1", "done", "roll shift"]
    assert seen_by(match_id, ann).draft == ()


def test_undo_takes_back_a_step_or_the_whole_turn(ann, ben):
    match_id = at_position(MEADOW, ann, ben)
    start = seen_by(match_id, ann).view
    touch(match_id, ann, "card 2x2", "move a1 b1", "move a1 c1")
    command(undo_step, match_id, ann)
    assert seen_by(match_id, ann).draft == ("card 2x2", "move a1 b1")
    command(undo_turn, match_id, ann)
    assert seen_by(match_id, ann).view == start


def test_a_second_tap_on_undo_is_stale_and_so_is_a_move_from_before_it(ann, ben):
    match_id = at_position(MEADOW, ann, ben)
    touch(match_id, ann, "card 2x2")
    before_the_step = seen_by(match_id, ann).prompt
    touch(match_id, ann, "move a1 b1")
    after_the_step = seen_by(match_id, ann).prompt
    undo_step(match_id, ann, after_the_step)
    with pytest.raises(Stale):
        undo_step(match_id, ann, after_the_step)
    with pytest.raises(Stale):
        play_move(match_id, ann, "done", before_the_step, drafting=True)
    assert seen_by(match_id, ann).draft == ("card 2x2",)


def test_nothing_is_undone_after_done(ann, ben):
    match_id = at_position(MEADOW, ann, ben)
    touch(match_id, ann, "card 2x2", "done")
    with pytest.raises(Stale):
        command(undo_step, match_id, ann)


def test_an_illegal_step_leaves_the_draft_as_it_was(ann, ben):
    match_id = at_position(MEADOW, ann, ben)
    touch(match_id, ann, "card 2x2")
    with pytest.raises(Illegal):
        touch(match_id, ann, "move a1 d1")
    assert seen_by(match_id, ann).draft == ("card 2x2",)


def test_a_forced_push_is_part_of_its_step(ann, ben):
    match_id = at_position("0 11111 .", ann, ben)
    touch(match_id, ann, "card 2x2", "move a1 b1 e")
    assert seen_by(match_id, ann).draft == ("card 2x2", "move a1 b1 e", "push 1")
    command(undo_step, match_id, ann)
    assert seen_by(match_id, ann).draft == ("card 2x2",)


def test_a_step_that_ends_the_match_waits_to_be_confirmed(ann, ben):
    match_id = at_position("0 00001", ann, ben)
    touch(match_id, ann, "card 2x2", "move a1 b1 e", "push 1")
    table = seen_by(match_id, ann)
    assert (table.must_confirm, table.legal, played(match_id)) == (True, [], [])
    with pytest.raises(Conflict):
        touch(match_id, ann, "push 0")
    command(confirm_step, match_id, ann)
    assert seen_by(match_id, ann).you.rank == 1


def test_a_step_that_would_put_the_player_out_can_be_undone(ann, ben, cy):
    match_id = at_position("1 01122", ann, ben, cy)
    touch(match_id, ann, "card 2x1+command", "command 1 a1 b1 e", "push 0")
    assert seen_by(match_id, ann).must_confirm
    command(undo_step, match_id, ann)
    assert seen_by(match_id, ann).legal == ["push 0", "push 1", "push 2"]
    with pytest.raises(Conflict):
        command(confirm_step, match_id, ann)


def test_a_timeout_discards_the_draft_and_the_stand_in_ends_the_turn_as_one_miss(ann, ben, wait):
    match_id = at_position(MEADOW, ann, ben, turn_seconds=60)
    wait(50)
    touch(match_id, ann, "card 2x2", "move a1 b1")
    wait(10.001)
    (first,) = played(match_id)
    assert (first.move[:4], seen_by(match_id, ann).draft) == ("card", ())
    wait(30)
    assert seen_by(match_id, ben).view.mover == 1
    assert all(entry.stand_in for entry in played(match_id) if entry.by == 0)
    assert LoadedMatch.load(match_id).seats[0].misses_in_a_row == 1


def test_the_api_sees_no_draft_and_its_moves_are_final_at_once(ann, ben):
    match_id = at_position(MEADOW, ann, ben)
    touch(match_id, ann, "card 2x2")
    table = table_for(LoadedMatch.load(match_id), ann.pk, "json")
    assert table.view.phase == "card"
    play_move(match_id, ann, "card 1x4", table.prompt)
    assert moves_played(match_id) == ["card 1x4"]
    assert seen_by(match_id, ann).draft == ()


def test_a_draft_outlasts_a_pause(ann, ben):
    match_id = at_position(MEADOW, ann, ben)
    touch(match_id, ann, "card 2x2")
    for person in (ann, ben):
        interruptions.ask_for_pause(match_id, person)
    assert stored(match_id).paused
    interruptions.play_on(match_id, ben)
    assert seen_by(match_id, ann).draft == ("card 2x2",)
