from datetime import timedelta

from django.utils import translation

from accounts.guests import merge_guest
from games.features.alerts.actions import delete_leftovers, show_alert, take_to, withdraw_alert
from games.features.alerts.models import Alert
from games.features.alerts.socket import MOST_SHOWN, alerts_on_page
from games.features.invitations.actions import decline, invite
from games.features.rematch.actions import rematch
from games.matches.play.interruptions import abort
from games.matches.setup.seating import close_table, take_seat
from tests.harness.alerts import alerts_of
from tests.harness.presence import arrive
from tests.harness.tables import begun, guest, opened


def say_begun(user, key="one", game="Go", **how):
    show_alert([user.pk], key, "alerts/begun.html", {"game": game}, **how)


def test_an_alert_is_shown_to_its_person_in_each_pages_language(ann, ben):
    say_begun(ann)
    assert alerts_of(ann) == ["Your match of Go has begun."]
    with translation.override("nl"):
        assert alerts_of(ann) == ["Je partij Go is begonnen."]
    assert alerts_of(ben) == []


def test_a_key_replaces_and_withdraws_an_alert(ann, ben):
    for user, game in [(ann, "Go"), (ben, "Go"), (ann, "Chess")]:
        say_begun(user, game=game)
    assert alerts_of(ann) == ["Your match of Chess has begun."]
    withdraw_alert("one", [ann.pk])
    assert (len(alerts_of(ann)), len(alerts_of(ben))) == (0, 1)
    withdraw_alert("one")
    assert alerts_of(ben) == []


def test_an_alert_ends_when_its_time_is_up(ann, frozen):
    say_begun(ann, lasts=timedelta(seconds=20))
    frozen.shift(21)
    assert alerts_of(ann) == []
    delete_leftovers()
    assert not Alert.objects.exists()


def test_only_the_newest_few_are_shown(ann):
    for number in range(10):
        say_begun(ann, key=str(number), game=number)
    assert len(alerts_of(ann)) == MOST_SHOWN
    assert alerts_of(ann)[-1] == "Your match of 9 has begun."


def test_a_tab_that_was_at_the_address_leaves_the_alert_to_the_others_until_one_arrives(ann):
    say_begun(ann, address="/there/")
    assert alerts_on_page(ann.pk, "/there/", arriving=False).shown == []
    assert len(alerts_of(ann)) == 1
    assert alerts_on_page(ann.pk, "/there/", arriving=True) == (set(), set(), [])
    assert alerts_of(ann) == []


def test_someone_is_taken_to_an_address_only_until_they_are_there(ann):
    take_to([ann.pk], "/there/")
    assert [alert["go"] for alert in alerts_on_page(ann.pk, "/", arriving=True).shown] == [
        "/there/"
    ]
    alerts_on_page(ann.pk, "/there/", arriving=False)
    assert alerts_of(ann) == []


def test_an_alert_that_cannot_be_rendered_leaves_the_others(ann, caplog):
    show_alert([ann.pk], "old", "alerts/of_an_earlier_release.html")
    say_begun(ann)
    assert len(alerts_of(ann)) == 1
    assert "can't be shown" in caplog.text


def test_people_dismiss_only_their_own_alerts(ann, ben, client_of):
    say_begun(ann)
    say_begun(ben)
    assert client_of(ann).post("/alerts/dismiss/", {"key": "one"}).status_code == 204
    assert (len(alerts_of(ann)), len(alerts_of(ben))) == (0, 1)


def test_alerts_follow_a_merged_guest(ann):
    gus = guest("Gus")
    for user, key in [(gus, "one"), (gus, "two"), (ann, "two")]:
        say_begun(user, key=key)
    merge_guest(gus, ann)
    assert sorted(ann.alerts.values_list("key", flat=True)) == ["one", "two"]


def test_an_invitation_shows_until_it_is_answered_or_the_table_closes(ann, ben, cy, admin):
    match_id = opened(ann, seats=4)
    for friend in (ben, cy, admin):
        invite(match_id, ann, friend.name)
        assert alerts_of(friend) == ["Ann invites you to play Mana Mana."]
    decline(match_id, cy)
    take_seat(match_id, ben)
    assert alerts_of(ben) == alerts_of(cy) == []
    assert alerts_of(ann) == ["Ben has sat down at your table of Mana Mana."]
    assert len(alerts_of(admin)) == 1
    close_table(match_id, ann)
    assert not Alert.objects.exists()


def test_a_name_stays_text(ann):
    take_seat(opened(ann), guest("<i>Gus"))
    [alert] = alerts_on_page(ann.pk, "/", arriving=True).shown
    assert "&lt;i&gt;Gus" in alert["html"]


def test_people_are_told_that_their_match_has_begun_unless_they_only_play_bots(ann, ben, cy):
    match_id = begun(ann, ben)
    begun(cy)
    assert alerts_of(ann) == alerts_of(ben) == ["Your match of Mana Mana has begun."]
    assert alerts_of(cy) == []
    abort(match_id, ann)
    assert alerts_of(ben) == []


def test_a_rematch_reaches_those_who_have_left_the_result(ann, ben, cy):
    match_id = begun(ann, ben, cy)
    abort(match_id, ann)
    arrive(match_id, ann, cy)
    rematch(match_id, ann)
    assert alerts_of(ben) == ["Ann wants a rematch of Mana Mana."]
    assert alerts_of(ann) == alerts_of(cy) == []
