import csv
from datetime import UTC, datetime, timedelta
from html import escape

import icalendar
import pytest
from django.utils import timezone

from games.features.events import joining
from games.features.events.models import Event
from games.features.events.results import matches_in_play
from games.features.events.rounds import draft_of, start_round
from games.features.events.schedule import run_due_events
from games.matches.play.interruptions import resign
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
from tests.harness.forms import labels, press
from tests.harness.tables import begun, guest, person

pytestmark = pytest.mark.django_db

FORM = {
    "name": "  Tuesday   night ",
    "games": ["mana-mana", "manga-manga"],
    "rounds": "3",
    "table_size": "4",
    "seating": "mixed",
    "turn_seconds": "60",
    "listed": "False",
    "plays": "True",
    "allows_bots": "on",
}
POLL = {"HX-Request": "true"}


@pytest.mark.slow
def test_a_night_without_scripts(ann, ben, client, client_of):
    organiser = client_of(ann)
    page = organiser.post("/events/new/", FORM).url
    event = Event.objects.get(name="Tuesday night")
    assert "agree to be seated with anyone" in client.get(page).text
    press(client, page, "Join the event", name="Gus")
    press(client_of(ben), page, "Join the event")
    assert f"url={page}?round=0" in client.get(page).text

    table = press(organiser, page, "Start round 1").wsgi_request.path
    assert client.get(f"{page}?round=0").url == table == f"/t/{matches_in_play(fresh(event))[0]}/"
    assert "You are at table 1." in client.get(page).text
    press(organiser, page, "End as it stands")
    assert f'href="{page}"' in client.get(table).text
    assert "Rematch" not in labels(client, table)
    press(client, page, "Yes, leave")
    press(organiser, f"{page}settings/", "Yes, end it")
    assert 'class="podium"' in client.get(page).text


@pytest.mark.parametrize(
    ("typed", "error"),
    [
        ({"name": "\u200b"}, "required"),
        ({"name": "x" * 61}, "at most 60"),
        ({"games": []}, "at least one game"),
        ({"rounds": "21"}, "less than or equal to 20"),
        ({"table_size": "2"}, "Mana Mana is for 3 to 4 players, not 2."),
        ({"games": ["mana-mana"], "table_size": "6"}, "not 6."),
        ({"rounds": "1", "has_final": "on"}, "at least one round before"),
        ({"weekly": "on"}, "with a start time"),
        ({"starts_at": "2001-01-01T20:00"}, "must be in the future"),
        ({"starts_at": "9999-12-31T23:59"}, "within a year"),
    ],
)
def test_the_form_says_what_is_wrong_and_keeps_the_rest(ann, client_of, typed, error):
    response = client_of(ann).post("/events/new/", {**FORM, "seating": "swiss", **typed})
    assert (response.status_code, Event.objects.count()) == (422, 0)
    assert error in response.text
    assert response.context["form"]["seating"].value() == "swiss"


def test_a_start_is_typed_in_the_organisers_time_zone(ann, client_of, frozen):
    frozen.move_to(datetime(2027, 7, 1, tzinfo=UTC))
    ann.time_zone = "Europe/Amsterdam"
    ann.save()
    client_of(ann).post("/events/new/", {**FORM, "starts_at": "2027-07-06T20:00"})
    assert Event.objects.get().starts_at == datetime(2027, 7, 6, 18, tzinfo=UTC)


def test_the_settings_give_a_later_round_another_game(ann, ben, cy, client_of):
    event = started(ann, ben, cy)
    path, chosen = f"/e/{event.pk}/settings/", {"game_2": "mana-mana", "game_3": "battle-royale"}
    assert client_of(ann).post(path, {**FORM, **chosen, "round_minutes": "20"}).status_code == 302
    assert (fresh(event).games, fresh(event).round_minutes) == (
        ["mana-mana", "mana-mana", "battle-royale"],
        20,
    )
    concede_round(event)
    assert "from 2 to 20" in client_of(ann).post(path, {**FORM, **chosen, "rounds": "1"}).text


def test_the_organiser_swaps_two_people_and_corrects_a_result(client_of, client):
    ann, *others = people(6)
    event, organiser = gathered(ann, *others), client_of(ann)
    page = event.get_absolute_url()
    seating = press(organiser, page, "See the seating first").wsgi_request.path
    (one, *_), (other, *_) = draft_of(fresh(event)).tables
    organiser.post(seating, {"one": one, "other": other})
    press(organiser, seating, "Start round 1")
    first = event.fixtures.first()
    assert first.people[0] == other
    concede_round(event)
    ranks = {"seat_0": 3, "seat_1": 2, "seat_2": 1}
    organiser.post(f"{page}correct/{first.match_id}/", {**ranks, "reason": "<b>Wrong</b> card"})
    assert "&lt;b&gt;Wrong&lt;/b&gt; card" in client.get(page).text
    assert [points(event)[name] for name in tables(event)[0]] == [0, 3, 6]


def test_an_open_page_gets_nothing_until_there_is_news(ann, ben, cy, client_of):
    event, phone = gathered(ann, ben), client_of(ben)
    asking = f"/e/{event.pk}/?round=0&revision={event.revision}"
    assert phone.get(asking, headers=POLL).status_code == 204
    joining.join(event.pk, cy)
    assert "3 players" in phone.get(asking, headers=POLL).text
    start_round(event.pk, ann)
    assert (
        phone.get(asking, headers=POLL)["HX-Redirect"] == f"/t/{matches_in_play(fresh(event))[0]}/"
    )


def test_a_private_code_is_only_on_the_organisers_projector(ann, ben, client, client_of):
    private, listed = gathered(ann, ben), gathered(ann, listed=True)
    assert "Scan to join" in client_of(ann).get(f"/e/{private.pk}/tv/").text
    assert "Scan to join" not in client_of(ben).get(f"/e/{private.pk}/tv/").text
    assert "Scan to join" in client.get(f"/e/{listed.pk}/tv/").text


def test_no_alert_takes_the_projector_to_the_organisers_hand(ann, ben, client_of):
    event = gathered(ann, ben)
    assert 'id="alerts"' in client_of(ann).get(f"/e/{event.pk}/").text
    assert 'id="alerts"' not in client_of(ann).get(f"/e/{event.pk}/tv/").text


def test_the_projector_shows_what_does_not_fit_in_turns(ann, client, frozen):
    crowd = [person(f"Player {number}") for number in range(19)]
    event = started(ann, *crowd, games=["manga-manga"], table_size=2, rounds=1, round_minutes=30)
    first, second, third = (client.get(f"/e/{event.pk}/tv/?poll={n}").text for n in (0, 3, 6))
    assert [("Table 6" in text, "Table 10" in text) for text in (first, second, third)] == [
        (True, False),
        (False, True),
        (True, False),
    ]
    assert "30 min to go" in first
    assert first.count("<progress") == 6


def test_a_private_events_address_reaches_no_stranger(ann, ben, cy, client, client_of):
    event = started(ann, ben, cy, rounds=1)
    table = f"/t/{matches_in_play(event)[0]}/"
    for _ in ("in play", "finished"):
        for path in ("/", "/events/", "/@Ann/", table):
            assert event.pk not in client.get(path).text
        for path in ("/events/", table):
            assert event.pk in client_of(ben).get(path).text
        concede_round(event)
        run_due_events()
    assert event.pk in client_of(ben).get("/@Ann/").text


def test_a_listed_event_is_on_the_front_page_and_then_on_profiles(ann, ben, cy, client):
    event = started(ann, ben, cy, rounds=1, listed=True)
    assert event.pk in client.get("/").text
    concede_round(event)
    run_due_events()
    assert event.pk not in client.get("/").text
    assert "Place 2" in client.get("/@Ben/").text


def test_a_host_who_did_not_play_finds_the_result(ann, ben, cy, client_of):
    match_id = begun(ann, ben, cy, sits=False, game="battle-royale", seats=2)
    resign(match_id, ben)
    for path in ("/me/", "/me/hosted/"):
        assert match_id in client_of(ann).get(path).text
    assert match_id not in client_of(person("Di")).get("/@Ann/").text


def test_names_stay_text_in_the_csv(ann, client):
    typed = ["=1+1", "@SUM(A1)", 'a;-2,"b"', "Zoë"]
    event = started(ann, *map(guest, typed), plays=False, rounds=1)
    concede_round(event)
    text = client.get(f"/e/{event.pk}/standings.csv").content.decode("utf-8-sig")
    heading, winner, *others = csv.reader(text.splitlines())
    assert heading == ["place", "name", "points", "tie_break", "round_1"]
    assert (winner[0], winner[2:]) == ("1", ["6.0", "2.0", "6.0"])
    assert {row[1] for row in [winner, *others]} == {"'=1+1", "'@SUM(A1)", 'a;\'-2,"b"', "Zoë"}


def test_a_name_stays_text_in_the_calendar_and_on_the_pages(ann, client, frozen):
    start = datetime(2027, 7, 6, 18, tzinfo=UTC)
    frozen.move_to(start - timedelta(days=2))
    name = "<i>A;B,</i>\r\nEND:VEVENT"
    event = gathered(
        ann, name=name, starts_at=start, weekly=True, listed=True, time_zone="Europe/Berlin"
    )
    file = icalendar.Calendar.from_ical(client.get(f"/e/{event.pk}/event.ics").content)
    [entry] = file.events
    assert (entry["summary"], entry.start, entry["rrule"]["freq"]) == (
        "<i>A;B,</i> END:VEVENT",
        start,
        ["WEEKLY"],
    )
    assert [zone.tz_name for zone in file.timezones] == ["Europe/Berlin"]
    for path in (f"/e/{event.pk}/", f"/e/{event.pk}/tv/", "/events/"):
        assert "<i>A" not in client.get(path).text
        assert escape("<i>A") in client.get(path).text


def test_a_league_with_dates_has_each_round_in_the_calendar(ann, client):
    start = (timezone.now() + timedelta(days=2)).replace(microsecond=0)
    event = gathered(ann, speed="async", starts_at=start, days_between_rounds=7, time_zone="UTC")
    file = icalendar.Calendar.from_ical(client.get(f"/e/{event.pk}/event.ics").content)
    assert [entry.start for entry in file.events] == [start + timedelta(weeks=n) for n in range(3)]


def test_a_full_event_says_so_and_makes_no_guest(ann, ben, client, monkeypatch):
    monkeypatch.setattr(joining, "MOST_PLAYERS", 2)
    event = gathered(ann, ben)
    response = client.post(f"/e/{event.pk}/join/", {"name": "Gus"})
    assert response.status_code == 409
    assert "This event is full" in response.text
    assert 'value="Gus"' in response.text
    assert not response.wsgi_request.user.is_authenticated


def test_a_deputy_who_has_left_can_be_dismissed(ann, ben, client_of):
    event = gathered(ann, ben)
    joining.name_deputy(event.pk, ann, key_of(event, ben))
    joining.withdraw(event.pk, ben)
    press(client_of(ann), event.get_absolute_url(), "No deputy")
    assert fresh(event).deputy is None


def test_the_seating_says_which_table_is_the_final(ann, ben, cy, client_of):
    event = started(ann, ben, cy, rounds=2, has_final=True)
    concede_round(event)
    seating = press(client_of(ann), event.get_absolute_url(), "See the seating first").text
    assert ("Final" in seating, "Table 1" in seating) == (True, False)
