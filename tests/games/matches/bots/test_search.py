from itertools import count
from math import inf
from unittest.mock import Mock

import pytest
from django.core.cache import cache

from games.catalog import bots
from games.engine.search import PLAYOUTS
from games.matches.bots import search
from games.matches.bots.jobs import SearchJob
from games.matches.bots.search import start_searches
from games.matches.models import Entry
from games.matches.store.loaded_match import LoadedMatch
from tests.games.catalog.mana_mana.positions import GAME, position, seat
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
    backstage.answer((found,))
    wait(1.1)
    assert moves_of(1) == [found]


@pytest.mark.parametrize("choice", [0, -1])
def test_on_a_slow_machine_it_waits_for_its_search(ann, backstage, wait, choice):
    match_id = begun(ann, bot="strong")
    move_for(match_id, ann)
    found = legal_for_bot(match_id)[choice]
    wait(8)
    backstage.run_tasks()
    assert (moves_of(1), len(backstage.jobs)) == ([], 1)
    backstage.answer((found,))
    wait(2)
    assert moves_of(1) == [found]


def test_a_search_that_was_lost_with_the_cache_is_made_again(ann, backstage, wait):
    move_for(begun(ann, bot="strong"), ann)
    backstage.run_tasks()
    cache.clear()
    wait(3)
    backstage.run_tasks()
    assert len(backstage.jobs) == 2


def test_it_still_plays_its_plan_if_the_cache_was_down_for_a_while(
    ann, backstage, wait, monkeypatch
):
    match_id = begun(ann, bot="strong")
    move_for(match_id, ann)
    found = legal_for_bot(match_id)[-1]
    with monkeypatch.context() as outage:
        outage.setattr(search, "cache", Mock(**{"get.side_effect": ConnectionError}))
        wait(5)
    assert moves_of(1) == []
    backstage.answer((found,))
    wait(1.5)
    assert moves_of(1) == [found]


def test_without_any_answer_it_moves_in_the_end_and_the_log_says_so(ann, backstage, wait, caplog):
    match_id = begun(ann, bot="strong")
    move_for(match_id, ann)
    backstage.run_tasks()
    wait(22)
    assert len(moves_of(1)) == 1
    assert "moves without its search" in caplog.text
    backstage.answer(("pass",))
    wait(2)
    assert stored(match_id).log_length == 3


def test_a_search_does_the_same_work_however_much_time_it_has(monkeypatch):
    counts = []
    monkeypatch.setattr(
        bots, "best_plan", lambda *given: counts.append(next(filter(given[-1], count())))
    )
    job = SearchJob(GAME.slug, GAME.version, GAME.view(position(seat("rrb")), 0))
    job.run(600)
    job.run(inf)
    assert counts == [PLAYOUTS, PLAYOUTS]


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
    [(job, _, _)], before = backstage.jobs, len(moves_of(1))
    plan = job.run(0.01)
    backstage.answer(plan)
    while len(moves_of(1)) < before + len(plan) - 1:
        wait(0.1)
    backstage.run_tasks()
    assert not backstage.jobs
    wait(1)
    assert tuple(moves_of(1)[before:][: len(plan)]) == plan


def test_other_levels_start_no_search(ann, backstage, wait):
    move_for(begun(ann, bot="normal"), ann)
    wait(4)
    assert moves_of(2)
    assert not backstage.tasks
