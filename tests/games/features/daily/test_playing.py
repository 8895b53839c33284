import os
import pickle
import subprocess
import sys
from datetime import date, timedelta
from random import Random

import pytest
from django.core.cache import cache
from django.utils import timezone

from games.catalog import bots, current_games
from games.features.daily.access import may_see_deal
from games.features.daily.actions import play_today, todays_deal
from games.features.daily.models import Attempt, Deal
from games.features.daily.overview import todays_entries
from games.features.daily.standings import streak_of, table_of
from games.features.daily.strong import job_of, retry_lost_deals
from games.features.rematch.actions import rematch
from games.matches.models import Seat
from games.matches.play.interruptions import ask_for_pause, play_on
from games.matches.play.moves import play_move
from games.matches.refusals import Forbidden, Refused
from games.matches.store.editing import edit_match
from games.web.commands import perform
from tests.games.features.daily.steps import MANA, given_up, log_of, play_out
from tests.games.features.house_numbers.steps import site_default
from tests.harness.api import first_move, program
from tests.harness.site import ROOT
from tests.harness.tables import seen_by, stored

PLAY_JOBS = """
import pickle, sys
from games.catalog import bots, find_game
bots.PLAYOUTS = 20
for job in pickle.load(sys.stdin.buffer):
    print(job.play(find_game(job.game))[1])
"""
EACH_GAME = pytest.mark.parametrize("game", current_games().values(), ids=current_games())


@EACH_GAME
def test_everybody_gets_the_same_table_without_a_clock_a_race_or_a_rating(ann, ben, game):
    anns, bens = (seen_by(play_today(user, game), user) for user in (ann, ben))
    assert (anns.view, anns.you.position) == (bens.view, bens.you.position)
    assert [s.name for s in anns.public.seats if s.bot] == [
        s.name for s in bens.public.seats if s.bot
    ]
    settings = anns.public.settings
    assert not any([settings.turn_seconds, settings.is_race, settings.rated, settings.listed])
    assert not anns.hint


def test_battle_royale_has_an_even_start(ann):
    assert stored(play_today(ann, current_games()["battle-royale"])).options["even_start"] is True


def test_it_has_the_standard_numbers_whatever_the_site_prefers(ann, admin, client_of):
    site_default(admin)
    client_of(ann).post("/daily/mana-mana/")
    match = stored(Attempt.objects.get().pk)
    assert (match.options, match.set_name) == (MANA.checked_options(3, {}), "")


def test_each_day_and_game_has_a_secret_of_its_own(db, frozen):
    for _day in range(2):
        for game in current_games().values():
            todays_deal(game)
        frozen.shift(timedelta(days=1))
    assert len({deal.secret for deal in Deal.objects.all()}) == 2 * len(current_games())


@pytest.mark.slow
@EACH_GAME
def test_the_same_moves_get_the_same_replies_at_once_or_at_a_persons_pace(
    ann, ben, wait, known_deals, game
):
    known_deals(game, position=1)
    at_once, paced = play_out(play_today(ann, game, program=True), ann), play_today(ben, game)
    while not stored(paced).is_over:
        if (table := seen_by(paced, ben)).legal and not game.forced(table.view):
            play_move(paced, ben, table.legal[-1], table.prompt)
        else:
            wait(3)
    assert log_of(at_once) == log_of(paced)
    results = set(Attempt.objects.values_list("rank", "score"))
    assert len(results) == 1
    assert results != {(None, None)}


@pytest.mark.slow
@EACH_GAME
def test_whoever_makes_the_strong_bots_moves_gets_its_result(ann, known_deals, monkeypatch, game):
    monkeypatch.setattr(bots, "PLAYOUTS", 20)
    job = job_of(known_deals(game, position=2))
    state, log = job.play(game)
    match_id = play_today(ann, game, program=True)
    while (table := seen_by(match_id, ann)).legal:
        play_move(match_id, ann, log[table.public.version][1], table.prompt, program=True)
    assert log_of(match_id) == log
    assert table.public.outcome.standings == game.standings(state)


@pytest.mark.slow
def test_bots_choose_alike_in_processes_that_order_their_sets_differently(known_deals):
    jobs = pickle.dumps([job_of(known_deals(game)) for game in current_games().values()])
    logs = [
        subprocess.check_output(
            [sys.executable, "-c", PLAY_JOBS],
            input=jobs,
            cwd=ROOT,
            env={**os.environ, "PYTHONHASHSEED": seed},
        )
        for seed in "12"
    ]
    assert logs[0] == logs[1]
    assert len(logs[0].splitlines()) == len(current_games())


def test_the_strong_bot_plays_once_and_again_only_if_its_job_was_lost(ann, backstage, monkeypatch):
    monkeypatch.setattr(bots, "PLAYOUTS", 1)
    play_today(ann, MANA)
    backstage.run_tasks()
    retry_lost_deals()
    assert len(backstage.jobs) == 1
    backstage.jobs.clear()
    cache.clear()
    retry_lost_deals()
    backstage.answer()
    deal = Deal.objects.get()
    result = job_of(deal).run(0)
    assert deal.strong_rank == result.ranks[deal.position]
    assert deal.strong_score == result.scores[deal.position]


@pytest.mark.parametrize("command", ["abort", "later", "hint"])
def test_there_is_no_abort_no_clock_and_no_hint(ann, known_deals, command):
    known_deals(MANA)
    match_id = play_today(ann, MANA)
    with pytest.raises(Refused, match="daily deal"):
        perform(match_id, ann, {"command": command, "prompt": seen_by(match_id, ann).prompt})


def test_resigning_uses_up_the_try_and_a_rematch_is_another_deal(ann):
    match_id = given_up(ann)
    assert play_today(ann, MANA) == match_id
    assert (Attempt.objects.get().rank, streak_of(ann.pk).days) == (None, 0)
    again = stored(rematch(match_id, ann))
    assert again.daily_on is None
    assert again.secret != stored(match_id).secret


def test_nobody_is_replaced_however_long_they_think(ann, known_deals, wait):
    known_deals(MANA)
    match_id = play_today(ann, MANA)
    wait(hours=11)
    assert seen_by(match_id, ann).legal
    assert len(log_of(match_id)) == 1


@pytest.mark.slow
def test_a_match_over_midnight_counts_for_the_day_on_which_it_began(
    ann, known_deals, frozen, client_of
):
    known_deals(MANA)
    frozen.shift(timedelta(hours=11, minutes=59))
    match_id = play_today(ann, MANA)
    frozen.shift(timedelta(minutes=2))
    assert "still counts for that day" in client_of(ann).get("/daily/").text
    play_out(match_id, ann)
    assert Attempt.objects.get(rank__isnull=False).deal.day == date(2031, 3, 4)
    assert [played for _day, played in streak_of(ann.pk).week[-2:]] == [True, False]
    assert [row.name for row in table_of(Deal.objects.get(), None)] == ["Ann"]
    assert stored(play_today(ann, MANA)).secret != stored(match_id).secret


def test_through_the_api_each_answer_has_the_next_prompt(ann, known_deals):
    known_deals(MANA, position=2)
    call = program(ann)
    match = call("/daily/mana-mana", {}).json()
    assert (match["daily"], match["seat"], match["version"]) == ("2031-03-04", 2, 3)
    assert call("/daily/mana-mana", {}).json()["id"] == match["id"]
    moved = call(f"/matches/{match['id']}/moves", first_move(match)).json()
    assert (moved["version"], bool(moved["legal"])) == (6, True)
    assert call(f"/matches/{match['id']}/abort", {}).status_code == 409
    unknown = call("/daily/chess", {})
    assert (unknown.status_code, "mana-mana" in unknown.text) == (404, True)


def test_opening_a_link_uses_up_no_try_and_a_second_tap_finds_the_first_match(client, db):
    assert client.get("/daily/mana-mana/", follow=True).status_code == 200
    assert not Deal.objects.exists()
    assert client.post("/daily/mana-mana/").url == client.post("/daily/mana-mana/").url


def test_someone_who_is_suspended_cannot_begin(ann, frozen):
    ann.suspended_until = timezone.now() + timedelta(days=1)
    with pytest.raises(Forbidden):
        play_today(ann, MANA)


@pytest.mark.slow
def test_pauses_and_delegated_captures_change_no_reply(ann, ben, wait, known_deals):
    known_deals(game := current_games()["battle-royale"], position=1)
    delegated, by_hand = play_today(ann, game), play_today(ben, game, program=True)
    random = Random(0)
    with edit_match(delegated) as loaded:
        loaded.seats[1].delegates = True
    while not stored(delegated).is_over:
        table = seen_by(delegated, ann)
        if table.legal and not (game.forced(table.view) or game.is_chore(table.view)):
            ask_for_pause(delegated, ann)
            wait(60)
            play_on(delegated, ann)
            play_move(delegated, ann, bots.choose(game, "normal", table.view, random), table.prompt)
        else:
            wait(3)
    log = log_of(delegated)
    while (table := seen_by(by_hand, ben)).legal:
        play_move(by_hand, ben, log[table.public.version][1], table.prompt, program=True)
    assert Seat.objects.get(match=delegated, user=ann).forced_entries
    assert log_of(by_hand) == log


def test_a_match_that_is_left_for_a_day_ends_without_a_place_and_opens_the_deal(ann, wait):
    match_id = play_today(ann, MANA)
    wait(hours=25)
    assert (stored(match_id).ending, Attempt.objects.get().rank) == ("abandoned", None)
    assert may_see_deal(MANA.slug, date(2031, 3, 4), ann.pk)
    assert not any(entry.in_play for entry in todays_entries(ann))
