import pytest

from games.matches.bots.search import start_searches
from games.matches.models import Entry
from games.matches.store.loaded_match import LoadedMatch
from tests.harness.tables import begun, move_for, seen_by, stored


def moves_of(seat):
    return list(Entry.objects.filter(actor=seat).order_by("number").values_list("move", flat=True))


def legal_for_bot(match_id):
    table = LoadedMatch.load(match_id)
    return table.game.legal(table.game.view(table.state, 1))


def until_the_bot_is_to_play_a_card(match_id, ann, wait):
    while (state := LoadedMatch.load(match_id).state).mover == 0 or state.phase != "card":
        move_for(match_id, ann) if seen_by(match_id, ann).legal else wait(0.1)


@pytest.mark.parametrize("choice", [0, -1])
@pytest.mark.parametrize("speed", ["live", "async"])
def test_a_strong_bot_plays_what_it_found_during_its_pause(ann, backstage, wait, speed, choice):
    match_id = begun(
        ann, bot="strong", speed=speed, turn_seconds=None if speed == "live" else 86400
    )
    move_for(match_id, ann)
    found = legal_for_bot(match_id)[choice]
    wait(0.9)
    assert backstage.answer((found,)) <= 1
    wait(1.1)
    assert moves_of(1) == [found]


def test_without_an_answer_it_moves_on_time_and_a_late_one_is_ignored(ann, backstage, wait):
    match_id = begun(ann, bot="strong")
    move_for(match_id, ann)
    backstage.run_tasks()
    wait(2)
    assert len(moves_of(1)) == 1
    backstage.answer(("pass",))
    wait(2)
    assert stored(match_id).log_length == 4


def test_a_task_that_runs_twice_searches_once(ann, backstage, wait):
    match_id = begun(ann, bot="strong")
    move_for(match_id, ann)
    start_searches(match_id)
    backstage.run_tasks()
    assert len(backstage.jobs) == 1


def test_one_search_serves_a_card_and_all_its_steps(ann, backstage, wait):
    match_id = begun(ann, bot="strong", game="battle-royale", seats=2)
    until_the_bot_is_to_play_a_card(match_id, ann, wait)
    backstage.run_tasks()
    [(job, _, seconds)], before = backstage.jobs, len(moves_of(1))
    plan = job.run(0.01)
    backstage.answer(plan)
    while len(moves_of(1)) < before + len(plan) - 1:
        wait(0.1)
    backstage.run_tasks()
    assert not backstage.jobs
    wait(1)
    assert tuple(moves_of(1)[before:][: len(plan)]) == plan
    assert seconds < 0.6


def test_other_levels_start_no_search(ann, backstage, wait):
    move_for(begun(ann, bot="normal"), ann)
    wait(4)
    assert moves_of(2)
    assert not backstage.tasks
