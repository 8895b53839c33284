from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from threading import Barrier

import pytest
from django.db import connection, transaction

from games.catalog import current_games
from games.features.events import joining, rounds
from games.features.events.organising import change_event
from games.features.events.overview import overview_of
from games.features.events.results import correct_result, end_event, matches_in_play, stop_table
from games.features.events.rounds import draft_of, draft_seating, start_round, swap
from games.features.events.schedule import run_due_events
from games.features.moderation import staff_actions
from games.features.moderation.sanctions import impose
from games.matches.clocks.heartbeat import give_back_downtime
from games.matches.models import Match
from games.matches.play.interruptions import abort, resign
from games.matches.refusals import Conflict, Forbidden, Invalid
from games.matches.store.archiving import archive_match
from games.matches.store.editing import edit_match
from games.matches.store.loaded_match import LoadedMatch
from tests.games.features.events.steps import (
    NAMES,
    concede_round,
    fresh,
    gathered,
    key_of,
    people,
    points,
    started,
    tables,
)
from tests.harness.alerts import alerts_of
from tests.harness.tables import move_for, person, seen_by, stored

pytestmark = pytest.mark.django_db


def test_one_tap_seats_everyone_begins_the_matches_and_calls_people_to_them():
    everyone = people(14)
    event = started(*everyone, rounds=1)
    assert [len(table) for table in tables(event)] == [4, 4, 3, 3]
    assert sorted(name for table in tables(event) for name in table) == NAMES
    assert set(Match.objects.values_list("status", "rated")) == {("playing", False)}
    assert alerts_of(everyone[5]) == ["Your table is ready."]
    assert everyone[5].alerts.get().takes_there


def test_the_event_is_finished_with_its_last_match(ann, ben, cy):
    event = started(ann, ben, cy, rounds=2, games=["mana-mana", "battle-royale"])
    with pytest.raises(Conflict, match="still in play"):
        start_round(event.pk, ann)
    concede_round(event)
    assert fresh(event).status == "playing"
    start_round(event.pk, ann)
    assert stored(matches_in_play(fresh(event))[0]).game == "battle-royale"
    concede_round(event)
    assert fresh(event).status == "finished"
    assert points(event) == {"Ann": 12, "Ben": 3, "Cy": 3}


def test_a_bot_fills_the_table_and_takes_no_place():
    event = started(*people(5))
    assert [len(table) for table in tables(event)] == [3, 3]
    concede_round(event)
    assert sorted(points(event)) == NAMES[:5]


def test_without_bots_the_bye_goes_round_and_scores():
    ann, *others = people(5)
    event = gathered(ann, *others, allows_bots=False, rounds=5)
    for _ in range(5):
        start_round(event.pk, ann)
        concede_round(event)
    byes = [
        (bye.name, bye.points) for each in overview_of(fresh(event)).rounds for bye in each.byes
    ]
    assert sorted(byes) == [(name, 3) for name in NAMES[:5]]


def test_a_round_needs_enough_people(ann, ben):
    with pytest.raises(Conflict, match="at least 2"):
        started(ann)
    with pytest.raises(Conflict, match="at least 3"):
        started(ann, ben, allows_bots=False)


def test_a_late_second_tap_starts_no_further_round(ann, ben, cy):
    event = started(ann, ben, cy)
    start_round(event.pk, ann, 1)
    concede_round(event)
    start_round(event.pk, ann, 1)
    assert (fresh(event).round, Match.objects.count()) == (1, 1)


@pytest.mark.django_db(transaction=True)
def test_the_organiser_the_deputy_and_a_worker_at_once_make_one_round(ann, ben, cy, monkeypatch):
    event, all_seated, seat = gathered(ann, ben, cy), Barrier(3), rounds.seat_round
    joining.name_deputy(event.pk, ann, key_of(event, ben))

    def seat_and_wait(*arguments, **options):
        all_seated.wait(30)
        return seat(*arguments, **options)

    def press(who):
        try:
            start_round(event.pk, who, 1)
        finally:
            connection.close()

    monkeypatch.setattr(rounds, "seat_round", seat_and_wait)
    with ThreadPoolExecutor(3) as threads:
        list(threads.map(press, [ann, ben, None]))
    assert (fresh(event).round, Match.objects.count()) == (1, 1)


def test_a_latecomer_plays_from_the_next_round_and_a_leaver_keeps_their_points():
    ann, ben, cy, di = people(4)
    event = started(ann, ben, cy)
    joining.join(event.pk, di)
    joining.withdraw(event.pk, ben)
    concede_round(event)
    start_round(event.pk, ann)
    assert sorted(tables(event)[0]) == ["Ann", "Cy", "Di"]
    concede_round(event)
    assert {line.name: line.by_round for line in overview_of(fresh(event)).standings} == {
        "Ann": [6, 6],
        "Ben": [1.5, None],
        "Cy": [1.5, 1.5],
        "Di": [None, 1.5],
    }


@pytest.mark.parametrize("during_a_round", [True, False])
def test_an_event_that_everybody_leaves_ends(ann, ben, cy, during_a_round):
    event = started(ann, ben, cy)
    if not during_a_round:
        concede_round(event)
    for user in (ann, ben, cy):
        assert fresh(event).status == "playing"
        joining.withdraw(event.pk, user)
    concede_round(event)
    assert fresh(event).status == "finished"


def test_an_event_that_nobody_goes_on_with_ends(ann, ben, later):
    event = gathered(ann, ben)
    later(days=29)
    assert fresh(event).status == "open"
    later(days=2)
    assert (fresh(event).status, fresh(event).due_at) == ("finished", None)


def test_only_the_organiser_brings_back_someone_who_was_taken_out(ann, ben, cy):
    event = gathered(ann, ben, cy)
    with pytest.raises(Forbidden):
        joining.remove(event.pk, cy, key_of(event, ben))
    joining.remove(event.pk, ann, key_of(event, ben))
    with pytest.raises(Forbidden, match="can bring you back"):
        joining.join(event.pk, ben)
    joining.withdraw(event.pk, cy)
    for user in (ben, cy):
        joining.bring_back(event.pk, ann, key_of(event, user))
    assert list(points(event)) == ["Ann", "Ben"]


def test_the_round_is_seated_as_the_organiser_swapped_it():
    ann, *others = people(6)
    event = gathered(ann, *others)
    draft_seating(event.pk, ann)
    [one, *first], [other, *second] = draft_of(fresh(event)).tables
    swap(event.pk, ann, one, other)
    start_round(event.pk, ann)
    assert [fixture.people for fixture in event.fixtures.all()] == [[other, *first], [one, *second]]


def test_a_seating_that_was_looked_at_leaves_no_latecomer_out():
    ann, ben, cy, di = people(4)
    event = gathered(ann, ben, cy)
    draft_seating(event.pk, ann)
    joining.join(event.pk, di)
    start_round(event.pk, ann)
    assert sorted(tables(event)[0]) == NAMES[:4]


def test_a_block_parts_two_people_if_it_can_and_never_costs_a_seat():
    ann, ben, *others = people(6)
    ben.blocks.create(target=ann)
    assert not any({"Ann", "Ben"} <= set(table) for table in tables(started(ann, ben, *others)))
    assert sorted(tables(started(ann, ben, others[0]))[0]) == NAMES[:3]


def test_someone_who_is_suspended_neither_joins_nor_is_seated(moderator):
    ann, ben, cy, di = people(4)
    event = gathered(ann, ben, cy, di)
    impose(moderator, di, "suspension", "Because", 1)
    start_round(event.pk, ann)
    assert sorted(tables(event)[0]) == NAMES[:3]
    with pytest.raises(Forbidden, match="suspended"):
        joining.join(gathered(ann).pk, person("Di"))


def test_an_organiser_who_does_not_play_is_a_spectator(ann, ben, cy):
    [match_id] = matches_in_play(started(ann, ben, cy, plays=False, games=["battle-royale"]))
    assert seen_by(match_id, ann).view == seen_by(match_id, None).view
    assert seen_by(match_id, ann).view.hand == ()


def test_nobody_can_abort_the_others_round(ann, ben, cy):
    [match_id] = matches_in_play(started(ann, ben, cy))
    with pytest.raises(Conflict, match="You can resign"):
        abort(match_id, ben)


@pytest.mark.parametrize("game", current_games())
def test_a_table_that_is_ended_as_it_stands_has_a_result_and_a_sound_record(ann, ben, cy, game):
    event = started(ann, ben, cy, games=[game], rated=True)
    [match_id] = matches_in_play(event)
    loaded = LoadedMatch.load(match_id)
    assert loaded.match.rated
    assert loaded.game.progress(loaded.game.view(loaded.state, None)) == 0
    for _ in range(2):
        stop_table(event, ann, match_id)
    archive_match(match_id)
    match = stored(match_id)
    assert (match.status, match.ending, match.rated, match.archive_fault) == (
        "finished",
        "stopped",
        False,
        "",
    )
    assert sum(points(event).values()) == 9


def test_at_the_time_limit_whoever_never_came_ranks_last(ann, ben, cy, later):
    event = started(ann, ben, cy, round_minutes=2, turn_seconds=300)
    [match_id], [[first, second, third]] = matches_in_play(event), tables(event)
    move_for(match_id, person(first))
    later(119)
    assert stored(match_id).status == "playing"
    move_for(match_id, person(second))
    later(2)
    assert stored(match_id).ending == "stopped"
    assert [name for name, won in points(event).items() if won == 0] == [third]


def test_the_time_limit_gives_back_an_outage(ann, ben, cy, later, frozen):
    event = started(ann, ben, cy, turn_seconds=3000)
    change_event(event.pk, ann, {"round_minutes": 15})
    later(minutes=10)
    frozen.shift(timedelta(minutes=20))
    run_due_events()
    with transaction.atomic():
        give_back_downtime()
    later(minutes=4)
    assert matches_in_play(event)
    later(minutes=2)
    assert not matches_in_play(event)


def test_a_correction_needs_a_reason_and_changes_only_the_standings(ann, ben, cy):
    event = started(ann, ben, cy)
    [match_id], [names] = matches_in_play(event), tables(event)
    ranks = [{"Cy": 1, "Ben": 3, "Ann": 3}[name] for name in names]
    with pytest.raises(Conflict, match="no result"):
        correct_result(event.pk, ann, match_id, ranks, "Too early")
    concede_round(event)
    with pytest.raises(Invalid, match="reason"):
        correct_result(event.pk, ann, match_id, ranks, " ")
    correct_result(event.pk, ann, match_id, ranks, "Cy’s phone died")
    assert points(event) == {"Cy": 6, "Ann": 1.5, "Ben": 1.5}
    assert stored(match_id).seats.get(rank=1).name == "Ann"


def test_an_annulled_match_leaves_the_standings_and_the_profiles(ann, ben, cy, moderator):
    event = started(ann, ben, cy, rounds=1)
    [match_id] = matches_in_play(event)
    concede_round(event)
    run_due_events()
    assert ann.participations.get().place == 1
    staff_actions.annul(moderator, match_id, "Cheating")
    run_due_events()
    assert (points(event)["Ann"], ann.participations.get().place) == (0, None)


def test_ending_the_event_ends_its_tables(ann, ben, cy):
    event = started(ann, ben, cy)
    end_event(event.pk)
    assert (fresh(event).status, fresh(event).round_began_at, matches_in_play(event)) == (
        "finished",
        None,
        [],
    )


def test_the_winner_of_the_final_wins_the_event():
    ann, ben, cy, di = people(4)
    event = gathered(ann, ben, cy, di, games=["battle-royale"], table_size=2, has_final=True)
    for _ in range(2):
        start_round(event.pk, ann)
        concede_round(event)
    runner_up = list(points(event))[1]
    start_round(event.pk, ann)
    assert set(tables(event)[0]) == {"Ann", runner_up}
    resign(matches_in_play(fresh(event))[0], ann)
    concede_round(event)
    assert list(points(event))[:2] == [runner_up, "Ann"]


@pytest.mark.slow
def test_someone_alone_with_a_bot_who_walks_away_holds_nobody_up(ann, ben, cy, later):
    event = started(ann, ben, cy, games=["battle-royale"], table_size=2)
    alone = event.fixtures.last()
    user = event.participants.get(pk=alone.people[0]).user
    with edit_match(alone.match_id) as loaded:
        loaded.set_absence(user.pk, "brief")
    later(minutes=15)
    assert (stored(alone.match_id).is_over, points(event)[user.name]) == (True, 0)


@pytest.mark.parametrize(
    ("settings", "holds"), [({"has_final": True}, False), ({"seating": "swiss"}, False), ({}, True)]
)
@pytest.mark.parametrize("change", ["correction", "annulment"])
def test_a_seating_that_follows_the_points_does_not_outlast_them(
    ann, ben, cy, moderator, settings, holds, change
):
    event = started(ann, ben, cy, rounds=2, **settings)
    [match_id] = matches_in_play(event)
    concede_round(event)
    draft_seating(event.pk, ann)
    if change == "correction":
        correct_result(event.pk, ann, match_id, [1, 2, 3], "Miscounted")
    else:
        staff_actions.annul(moderator, match_id, "Cheating")
    assert (draft_of(fresh(event)) is not None) == holds


def test_an_organiser_who_is_suspended_starts_no_round(ann, ben, cy, moderator):
    event = gathered(ann, ben, cy)
    impose(moderator, ann, "suspension", "Because", 1)
    with pytest.raises(Forbidden, match="suspended"):
        start_round(event.pk, person("Ann"))
