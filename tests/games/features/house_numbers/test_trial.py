from datetime import timedelta
from random import Random

import msgspec
import pytest

from games import tasks
from games.catalog import current_games, find_game
from games.features.house_numbers import trial
from games.features.house_numbers.models import LONGEST_TRIAL, TRIAL_STEPS, NumberSet
from games.features.house_numbers.trial import Tally, TrialJob
from games.features.house_numbers.trying import MOST_UNDER_WAY, forget_old_drafts
from tests.games.features.house_numbers.steps import RICH_FIVES, TOLD, saved_set
from tests.harness.forms import labels, press
from tests.harness.tables import person

EDITOR = "/games/mana-mana/numbers/"
PLAY_ON = "Let the bots play more matches"


def tried(client):
    return client.post(EDITOR, RICH_FIVES).url


def test_a_visitor_has_bots_try_their_numbers_and_then_saves_them(backstage, client):
    path = tried(client)
    assert "Save the set" not in labels(client, path)
    early = client.post(path, {"name": "Our box"})
    assert (early.status_code, 'value="Our box"' in early.text) == (409, True)

    backstage.finish()
    page = client.get(path).text
    assert TOLD in page
    assert page.count("A match takes about") == len(find_game("mana-mana").seat_counts)
    assert "New table" in press(client, path, "Save the set", name=" Our  box ").text
    assert [(one.name, one.is_draft) for one in NumberSet.objects.all()] == [("Our box", False)]


def test_a_trial_is_a_bounded_number_of_short_steps(backstage, client):
    tried(client)
    allowed = [backstage.answer([Tally((1, 0, 0), 1, 70, 1)]) for _step in range(TRIAL_STEPS)]
    assert (sum(allowed), list(backstage.jobs)) == (20, [])
    assert not NumberSet.objects.get().is_on_trial


def test_a_task_that_runs_twice_starts_one_step(backstage, client):
    tried(client)
    backstage.run_tasks()
    tasks.trial(NumberSet.objects.get().pk, 0, [])
    assert len(backstage.jobs) == 1


def test_a_trial_whose_process_died_ends_and_can_be_tried_again(backstage, client, frozen):
    path = tried(client)
    frozen.shift(LONGEST_TRIAL)
    backstage.finish()
    assert "interrupted" in client.get(path).text
    assert "The bots are playing" in press(client, path, PLAY_ON).text


def test_the_bots_add_to_their_matches_and_the_typed_name_stays(backstage, ann, client_of):
    draft = saved_set(ann, "", is_draft=True)
    before = sum(tally.matches for tally in draft.tallies)
    page = press(client_of(ann), draft.get_absolute_url(), PLAY_ON, name="Mum & me")
    assert 'value="Mum &amp; me"' in page.text
    backstage.finish()
    assert sum(tally.matches for tally in NumberSet.objects.get().tallies) >= before + TRIAL_STEPS


def test_a_new_trial_ends_the_last_and_a_crowd_is_refused_with_its_numbers_kept(db, client_of):
    browsers = [client_of(person(f"P{n}")) for n in range(MOST_UNDER_WAY + 1)]
    for browser in [browsers[0], *browsers[:-1]]:
        tried(browser)
    assert sum(one.is_on_trial for one in NumberSet.objects.all()) == MOST_UNDER_WAY
    refused = browsers[-1].post(EDITOR, RICH_FIVES)
    assert (refused.status_code, TOLD in refused.text) == (429, True)


@pytest.mark.parametrize(
    ("payouts", "reason"), [("0,1,2,3,4,6", "Change something"), ("1,2", "need six payouts")]
)
def test_numbers_that_are_standard_or_cannot_work_are_not_tried(db, client, payouts, reason):
    page = client.post(EDITOR, {"payouts": payouts})
    assert (page.status_code, reason in page.text) == (422, True)
    assert not NumberSet.objects.exists()


def test_the_bots_play_by_the_numbers_and_stop_at_enough_matches(monkeypatch):
    monkeypatch.setattr(trial, "MOST_MATCHES", 2)
    records, real = [], trial.play
    monkeypatch.setattr(trial, "play", lambda *given: records.append(real(*given)) or records[-1])
    tallies = TrialJob("mana-mana", RICH_FIVES, []).run(seconds=600)
    assert {record.options["payouts"] for record in records} == {RICH_FIVES["payouts"]}
    assert [(t.seats, t.matches, round(sum(t.wins))) for t in tallies] == [
        (seats, 2, 2) for seats in find_game("mana-mana").seat_counts
    ]


def test_battle_royale_is_tried_with_the_even_start_and_the_page_says_so(monkeypatch, ann, client):
    records, real = [], trial.play
    monkeypatch.setattr(trial, "play", lambda *given: records.append(real(*given)) or records[-1])
    TrialJob("battle-royale", {"holes": "b1"}, []).run(seconds=0)
    assert (records[0].options["even_start"], records[0].options["holes"]) == (True, "b1")
    royale = saved_set(ann, game="battle-royale", options={"holes": "b1"})
    assert "They played with “Even start”" in client.get(royale.get_absolute_url()).text
    assert "They played with" not in client.get(saved_set(ann).get_absolute_url()).text


@pytest.mark.parametrize("slug", current_games())
def test_a_step_without_time_plays_one_match(slug):
    assert sum(tally.matches for tally in TrialJob(slug, {}, []).run(seconds=0)) == 1


def test_the_margin_is_wide_after_few_matches():
    assert Tally((4, 0), 4).margin_in_points == 49
    assert Tally((200, 200), 400).margin_in_points == 5


def test_a_seat_is_called_ahead_only_beyond_the_margin(ann, client):
    tallies = [Tally((6, 3, 3), 12), Tally((20, 20, 50, 10), 100)]
    path = saved_set(ann, trial=msgspec.to_builtins(tallies)).get_absolute_url()
    page = client.get(path).text
    assert page.index("No seat is clearly ahead.") < page.index("Seat 3 is ahead.")


def test_the_time_is_that_of_people_as_on_the_games_box():
    game = find_game("mana-mana")
    record = trial.play(game, ["normal"] * 3, {}, Random(1))
    shortest, longest = game.minutes
    assert record.log[-1].ms < 60_000 * shortest
    assert shortest <= Tally((0, 0, 0)).with_match(record).mean_minutes <= longest + 1


def test_only_drafts_are_forgotten(ann, frozen):
    saved, _draft = saved_set(ann), saved_set(ann, is_draft=True)
    frozen.shift(timedelta(days=8))
    forget_old_drafts()
    assert list(NumberSet.objects.all()) == [saved]
