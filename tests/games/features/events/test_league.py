"""A league's season, a weekly night, and what people are told of them."""

from datetime import UTC, datetime, timedelta

import pytest
from django.utils import timezone

from accounts.deletion import delete_user
from games.features.announcements.models import Announcement
from games.features.events import joining
from games.features.events.organising import begin_new_season, next_season
from games.features.events.overview import overview_of, season_table
from games.features.events.results import end_event
from games.features.events.rounds import draft_of, draft_seating, start_round, swap
from games.features.events.schedule import run_due_events
from games.features.holidays.actions import start_holiday
from games.features.notifications.rounds import deliver_due_notices
from games.matches.models import Match
from games.matches.play.interruptions import resign
from games.matches.store.loaded_match import LoadedMatch
from tests.games.features.events.steps import (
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
from tests.harness.notices import give_address, text_of
from tests.harness.tables import move_for, person, stored

pytestmark = pytest.mark.django_db

LEAGUE = {"name": "Winter league", "speed": "async"}
MONDAY = datetime(2027, 3, 1, 12, tzinfo=UTC)


@pytest.fixture(autouse=True)
def _on_a_monday(frozen):
    frozen.move_to(MONDAY)


def pair(event, organiser, one, other):
    """Make the next round's seating put these two together, and so the other two as well."""
    draft_seating(event.pk, organiser)
    one, other = (int(key_of(event, user)) for user in (one, other))
    table = next(table for table in draft_of(fresh(event)).tables if one in table)
    if other not in table:
        swap(event.pk, organiser, other, next(person for person in table if person != one))


def match_of(user):
    return user.seats.get(match__status="playing").match_id


def play_while_other_is_silent(user, days, later):
    match_id = match_of(user)
    for _ in range(2 * days):
        while (loaded := LoadedMatch.load(match_id)).seat_of(user.pk).position in loaded.turn.seats:
            move_for(match_id, user)
        later(hours=12)
    return stored(match_id)


@pytest.mark.slow
def test_a_season_with_a_holiday_a_forfeit_and_a_deleted_account(later):
    ann, ben, cy, di = people(4)
    dates = {"starts_at": MONDAY + timedelta(days=1), "days_between_rounds": 14}
    event = gathered(ann, ben, cy, di, games=["battle-royale"], table_size=2, **LEAGUE, **dates)

    # Round 1. Ben never moves, and forfeits to Ann. Di resigns to Cy.
    pair(event, ann, ann, ben)
    later(days=1)
    resign(match_of(di), di)
    forfeited = play_while_other_is_silent(ann, 12, later)
    assert forfeited.seats.get(user=ben).resigned_by_missing
    assert fresh(event).round == 1

    # Round 2. Cy's holiday outlasts the date of round 3, which waits. Then Ann resigns to Cy.
    pair(event, ann, ann, cy)
    start_holiday(cy, 18)
    later(days=2)
    resign(match_of(di), di)
    waiting = play_while_other_is_silent(ann, 15, later)
    assert (waiting.status, waiting.seats.get(user=cy).missed_turns, fresh(event).round) == (
        "playing",
        0,
        2,
    )
    resign(waiting.pk, ann)

    # Round 3 is all that is left: Ann meets Di, and Ben meets Cy, who deletes the account.
    later(minutes=1)
    assert sorted(map(sorted, tables(event))) == [["Ann", "Di"], ["Ben", "Cy"]]
    delete_user(cy)
    resign(match_of(ann), ann)

    # Ben 0+6+6 and Cy 6+6+0 each met 6, 6 and 12. Ann 6+0+0 and Di 0+0+6 each met 12, 12 and 6.
    assert fresh(event).status == "finished"
    assert [
        (s.place, s.name, s.by_round, s.tie_break) for s in overview_of(fresh(event)).standings
    ] == [
        (1, "Ben", [0, 6, 6], 8),
        (1, "Former player", [6, 6, 0], 8),
        (3, "Ann", [6, 0, 0], 10),
        (3, "Di", [0, 0, 6], 10),
    ]


def test_without_dates_a_round_opens_when_the_last_table_ends(ann, ben, cy, later):
    event = started(ann, ben, cy, **LEAGUE)
    concede_round(event)
    later(minutes=1)
    run_due_events()
    assert (fresh(event).round, Match.objects.count()) == (2, 2)


def test_a_league_waits_past_its_date_for_a_second_player(ann, ben, later):
    event = gathered(ann, starts_at=MONDAY + timedelta(hours=2), **LEAGUE)
    later(hours=2, minutes=5)
    joining.join(event.pk, ben)
    later(minutes=1)
    assert fresh(event).round == 1


def test_next_season_copies_the_league_once_with_those_who_stayed(ann, ben, cy):
    event = started(ann, ben, cy, rounds=1, seating="swiss", **LEAGUE)
    joining.withdraw(event.pk, ben)
    concede_round(event)
    copy = next_season(event.pk, ann)
    assert next_season(event.pk, ann) == copy
    assert (copy.name, copy.seating, copy.status) == ("Winter league", "swiss", "open")
    assert points(copy) == {"Ann": 0, "Cy": 0}
    assert cy.notices.filter(event_key=copy.pk).exists()


def test_a_weekly_night_keeps_its_hour_when_the_clocks_change_and_adds_up(ann, ben, cy, later):
    eight_in_amsterdam = {
        "starts_at": datetime(2027, 3, 23, 19, tzinfo=UTC),
        "time_zone": "Europe/Amsterdam",
    }
    event = gathered(ann, weekly=True, rounds=1, **eight_in_amsterdam)
    for others in ([ben, cy], [ben, person("Di")]):
        later((event.starts_at - timezone.now()).total_seconds())
        for user in others:
            joining.join(event.pk, user)
        start_round(event.pk, ann)
        # Whoever is taken out for going home early is welcome the next week.
        joining.remove(event.pk, ann, key_of(event, ben))
        concede_round(event)
        later(minutes=1)
        event = fresh(event).successor
    assert event.starts_at == datetime(2027, 4, 6, 18, tzinfo=UTC)
    assert list(points(event)) == ["Ann"]
    season = [(line.place, line.name, line.points, line.nights) for line in season_table(event)]
    assert season == [(1, "Ann", 12, 2), (2, "Ben", 3, 2), (3, "Cy", 1.5, 1), (3, "Di", 1.5, 1)]
    begin_new_season(event.pk, ann)
    assert season_table(fresh(event)) == []


def test_a_night_to_which_nobody_comes_moves_on_a_week_but_not_for_ever(ann, later):
    event = gathered(ann, weekly=True, starts_at=MONDAY + timedelta(hours=7))
    later(days=3)
    assert fresh(event).starts_at == MONDAY + timedelta(days=7, hours=7)
    later(days=40)
    assert (fresh(event).status, fresh(event).successor) == ("finished", None)


def test_one_reminder_comes_an_hour_before_the_start(ann, ben, cy, later, smtp):
    event = gathered(ann, ben, cy, starts_at=MONDAY + timedelta(hours=3))
    for user in (ben, cy):
        give_address(user)
    later(hours=1, minutes=59)
    assert alerts_of(ben) == []
    later(minutes=1)
    joining.withdraw(event.pk, cy)
    for _ in range(2):
        later(minutes=20)
        deliver_due_notices()
    assert alerts_of(ben) == ["Tuesday night starts within the hour."]
    [mail] = smtp.messages
    assert mail["Subject"] == "Tuesday night: It starts on Monday 1 March, 15:00 UTC."
    assert event.get_absolute_url() in text_of(mail)


def test_one_notice_tells_of_the_new_round_and_the_place(ann, ben, cy, later, smtp):
    give_address(ben)
    event = started(ann, ben, cy, **LEAGUE)
    concede_round(event)
    later(minutes=2)
    deliver_due_notices()
    [mail] = smtp.messages
    assert "Round 2 of 3 has begun. Your place: 2." in text_of(mail)


@pytest.mark.parametrize("public", [{"listed": True}, {"announced": True}, {}])
def test_the_group_hears_of_rounds_and_standings_unless_it_is_private(
    ann, ben, cy, later, group_chat, public
):
    event = started(ann, ben, cy, rounds=1, **LEAGUE, **public)
    concede_round(event)
    for _ in range(2):
        run_due_events()
    news = [
        "Winter league: Round 1 of 1 has begun.",
        "Winter league is over. The final standings:\n1. Ann (6)\n2. Ben (1.5)\n2. Cy (1.5)",
    ]
    assert [one.words["en"] for one in Announcement.objects.order_by("pk")] == (
        news if public else []
    )


def test_a_night_that_is_cut_short_between_rounds_tells_its_final_standings(
    ann, ben, cy, group_chat
):
    event = started(ann, ben, cy, listed=True)
    concede_round(event)
    run_due_events()
    for _ in range(2):
        end_event(event.pk)
        run_due_events()
    _begun, ended = Announcement.objects.order_by("pk")
    assert ended.words["en"].startswith("Tuesday night is over. The final standings:\n1. Ann (6)")
