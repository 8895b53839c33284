"""The host changes a table's settings, on the page that the waiting room links to."""

from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.deletion import delete_user
from accounts.models import User
from games.features.lobby import public_lists
from games.matches.models import Seat
from games.matches.setup.account_changes import export_table_names
from games.matches.setup.seating import change_head_start, start_match
from tests.harness.forms import press
from tests.harness.tables import guest, opened, stored

pytestmark = pytest.mark.django_db
DAY = 24 * 3600


@pytest.fixture
def save(client_of):
    def save_as_host(match_id, query="", **changes):
        host = client_of(stored(match_id).host)
        return press(host, f"/t/{match_id}/settings/{query}", "Save", **changes)

    return save_as_host


def settings_of(match_id):
    match = stored(match_id)
    names = ("options", "seat_count", "speed", "turn_seconds", "listed", "wants_rating")
    return {name: getattr(match, name) for name in (*names, "highlights_playable")}


@pytest.mark.parametrize(
    "setup",
    [
        {"seats": 4, "turn_seconds": 45, "options": {"starting_card": True}, "rated": True},
        {"game": "manga-manga", "highlights_playable": True, "listed": True},
        {"game": "manga-manga", "speed": "async", "turn_seconds": DAY},
        {"game": "battle-royale", "turn_seconds": None},
    ],
)
def test_naming_a_table_changes_nothing_else(ann, ben, save, setup):
    match_id = opened(ann, ben, **setup)
    before = settings_of(match_id)
    save(match_id, table_name="  Friday\n night ")
    assert (stored(match_id).name, settings_of(match_id)) == ("Friday night", before)


def test_people_keep_their_seats_at_the_changed_table(ann, ben, save):
    match_id = opened(ann, ben)
    save(match_id, seats=4, turn_seconds=30, audience="listed")
    match = stored(match_id)
    assert (match.seat_count, match.turn_seconds, match.listed) == (4, 30, True)
    assert match.seats.count() == 2


def test_nobody_loses_a_seat_to_a_smaller_table_and_the_name_stays_typed(ann, ben, cy, save):
    match_id = opened(ann, ben, cy, game="battle-royale")
    page = save(match_id, seats=2, table_name="Ours").text
    assert "3 seats are taken" in page
    assert 'value="Ours"' in page
    assert (stored(match_id).seat_count, stored(match_id).name) == (3, "")


def test_the_speed_changes_only_while_nobody_else_has_sat_down(ann, ben, client_of):
    alone, shared = opened(ann), opened(ann, ben)
    form = {"seats": 3, "starting_card": "false", "turn_seconds": DAY, "audience": "private"}
    for match_id in (alone, shared):
        page = client_of(ann).post(f"/t/{match_id}/settings/?speed=async", form)
    assert "it can no longer change" in page.text
    assert (stored(alone).speed, stored(alone).starts_when_full) == ("async", True)
    assert stored(alone).due_at > timezone.now() + timedelta(days=13)
    assert stored(shared).speed == "live"


def test_over_days_the_clock_stays_that_people_sat_down_for(ann, ben, save):
    match_id = opened(ann, ben, speed="async", turn_seconds=7 * DAY)
    assert "only the name, the seats" in save(match_id, turn_seconds=DAY).text
    assert stored(match_id).turn_seconds == 7 * DAY


def test_a_table_stays_unrated_while_someone_at_it_is_barred(ann, ben, save):
    match_id = opened(ann, ben)
    User.objects.filter(pk=ben.pk).update(unrated_until=timezone.now() + timedelta(days=1))
    assert "Not everyone at this table" in save(match_id, stakes="rated").text
    assert not stored(match_id).wants_rating


def test_head_starts_go_with_the_race(ann, save):
    match_id = opened(ann, game="manga-manga")
    change_head_start(match_id, ann, str(Seat.objects.get().pk))
    save(match_id, pace="turns")
    assert Seat.objects.get().head_start_ms == 0


def test_names_that_are_refused(ann, save):
    assert "at most 40" in save(opened(ann), table_name="x" * 41).text
    assert "not in the lobby" in save(opened(guest("Gus"), listed=True), table_name="Hi").text
    User.objects.filter(pk=ann.pk).update(muted_until=timezone.now() + timedelta(days=1))
    assert "muted you" in save(opened(ann), table_name="Hi").text


def test_a_match_that_began_meanwhile_keeps_its_settings(ann, client_of):
    match_id = opened(ann)
    start_match(match_id, ann)
    form = {"seats": 4, "starting_card": "false", "turn_seconds": 30, "audience": "private"}
    assert "already begun" in client_of(ann).post(f"/t/{match_id}/settings/", form).text
    assert stored(match_id).seat_count == 3


def test_the_name_goes_with_the_hosts_account(ann, ben, save):
    waiting, playing = opened(ann, ben), opened(ann, ben)
    for match_id in (waiting, playing):
        save(match_id, table_name="Ann’s birthday")
    start_match(playing, ann)
    assert export_table_names(ann)["table_names"][playing] == "Ann’s birthday"
    delete_user(ann)
    assert stored(waiting).name == stored(playing).name == ""


def test_the_random_bot_is_on_the_settings_page(ann, client_of):
    match_id = opened(ann)
    press(client_of(ann), f"/t/{match_id}/settings/", "Add a bot that moves at random")
    assert Seat.objects.filter(bot="random").count() == 1


def test_open_lobbies_get_the_new_name_as_text(
    ann, save, monkeypatch, django_capture_on_commit_callbacks
):
    match_id, pushes = opened(ann, listed=True), []
    monkeypatch.setattr(public_lists, "send_to_group", lambda group, push: pushes.append(push))
    with django_capture_on_commit_callbacks(execute=True):
        save(match_id, table_name="<b>Friday</b>")
    assert "&lt;b&gt;Friday" in pushes[0]["html"]["en"]
