import re

import pytest

from accounts.deletion import delete_user
from accounts.guests import merge_guest
from accounts.models import StaffAction, User
from games.features.events import joining
from games.features.events.account_changes import export_events
from games.features.events.organising import change_event
from games.features.events.rounds import start_round
from games.features.events.schedule import run_due_events
from games.features.moderation.models import Report
from games.features.moderation.sanctions import impose
from games.matches.refusals import Forbidden
from tests.games.features.events.steps import (
    concede_round,
    fresh,
    gathered,
    key_of,
    points,
    started,
)
from tests.harness.tables import guest, person

pytestmark = pytest.mark.django_db


def step_in(client, event, deed, name="Tuesday night"):
    return client.post(
        f"/admin/events/{event.pk}/", {"deed": deed, "reason": "Because", "name": name}
    )


def test_a_reported_name_is_changed_for_good(ann, ben, moderator, client_of):
    event, desk = gathered(ann, name="Rude night"), client_of(moderator)
    client_of(ben).post(f"/e/{event.pk}/report/", {"topic": "event", "ground": "insult"})
    step_in(desk, event, "rename", "A night")
    evidence = desk.get(f"/admin/reports/{Report.objects.get(subject=ann).pk}/").text
    assert "Rude night" in evidence
    assert f"/admin/events/{event.pk}/" in evidence
    with pytest.raises(Forbidden, match="its name stays"):
        change_event(event.pk, ann, {"name": "Rude night"})
    assert fresh(event).name == "A night"
    assert "Renamed an event" in desk.get(f"/admin/events/{event.pk}/").text


def test_a_hidden_event_is_only_for_those_who_were_in_it(ann, ben, cy, moderator, client_of):
    event, stranger = gathered(ann, ben, listed=True), client_of(cy)
    step_in(client_of(moderator), event, "hide")
    assert event.pk not in stranger.get("/events/").text
    for path in ("", "tv/", "standings.csv", "join/"):
        assert stranger.get(f"/e/{event.pk}/{path}").status_code == 404
    assert "Hidden by a moderator" in client_of(ben).get(f"/e/{event.pk}/").text
    step_in(client_of(moderator), event, "show")
    assert event.pk in stranger.get("/events/").text


def test_staff_end_an_event_but_a_moderator_not_an_admins(ann, ben, moderator, admin, client_of):
    usual, admins = started(ann, ben), started(admin, ben)
    assert [step_in(client_of(moderator), e, "end").status_code for e in (usual, admins)] == [
        302,
        403,
    ]
    assert [fresh(event).status for event in (usual, admins)] == ["finished", "playing"]
    assert StaffAction.objects.get().deed == "Ended an event"


@pytest.mark.parametrize("public", ["listed", "announced"])
def test_someone_who_is_muted_puts_no_name_before_the_public(ann, moderator, public):
    event = gathered(ann, **{public: True})
    impose(moderator, ann, "mute", "Because", 1)
    with pytest.raises(Forbidden, match="muted"):
        gathered(person("Ann"), **{public: True})
    with pytest.raises(Forbidden, match="muted"):
        change_event(event.pk, person("Ann"), {"name": "Rude night"})


def test_someone_who_left_as_a_guest_and_joined_with_their_account_stays_in(ann, ben):
    gus = guest("Gus")
    event = gathered(ann, gus, ben)
    joining.withdraw(event.pk, gus)
    merge_guest(gus, ben)
    assert list(points(event)) == ["Ann", "Ben"]


def test_a_guest_who_logs_in_keeps_their_points(ann, ben, cy):
    gus = guest("Gus")
    event = started(ann, ben, gus)
    concede_round(event)
    joining.join(event.pk, cy)
    merge_guest(gus, cy)
    run_due_events()
    assert points(event) == {"Ann": 6, "Ben": 1.5, "Cy": 1.5}
    [exported] = export_events(cy)["events"]
    assert (exported["name"], exported["place"], exported["points"]) == ("Tuesday night", 2, 1.5)
    assert not User.objects.filter(is_guest=True).exists()


def test_someone_who_played_as_guest_and_as_account_is_seated_once_from_then_on(ann, ben):
    gus = guest("Gus")
    event = started(ann, ben, gus)
    concede_round(event)
    merge_guest(gus, ben)
    start_round(event.pk, ann)
    assert sorted(event.fixtures.last().people) == [int(key_of(event, user)) for user in (ann, ben)]
    assert points(event)["Gus"] == 1.5


def test_a_guest_cannot_pass_for_an_account(ann, ben):
    event = gathered(ann, guest("ben"), ben)
    assert list(points(event)) == ["Ann", "ben (2)", "Ben"]


def test_the_deputy_takes_over_from_a_deleted_organiser(ann, ben, cy, client):
    event = started(ann, ben, cy)
    joining.name_deputy(event.pk, ann, key_of(event, ben))
    concede_round(event)
    delete_user(ann)
    start_round(event.pk, ben)
    assert (fresh(event).organiser, points(event)["Former player"]) == (ben, 6)
    for path in ("", "tv/", "standings.csv"):
        assert not re.search(r"\bAnn\b", client.get(f"/e/{event.pk}/{path}").text)


def test_a_night_without_an_organiser_ends_with_its_round(ann, ben, cy):
    waiting, playing = gathered(ann, ben), started(ann, ben, cy, plays=False)
    delete_user(ann)
    assert [fresh(event).status for event in (waiting, playing)] == ["finished", "playing"]
    concede_round(playing)
    assert fresh(playing).status == "finished"
