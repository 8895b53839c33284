from datetime import timedelta

import pytest
from django.test import Client

from accounts.guests import merge_guest, personal_key
from accounts.models import User
from accounts.tokens import issue_token, user_with_token
from games.features.chat.actions import say
from games.features.chat.models import seen_by as messages_seen_by
from games.features.moderation.sanctions import impose, lift
from games.matches.refusals import Forbidden
from games.matches.setup.seating import take_seat
from games.matches.store.loaded_match import LoadedMatch
from tests.accounts.steps import PASSWORD, log_in, sign_up, who
from tests.harness.tables import begun, guest, move_for, opened, seen_by, stored


@pytest.fixture
def sanction(moderator, django_capture_on_commit_callbacks):
    def on(user, measure, days=7, **more):
        with django_capture_on_commit_callbacks(execute=True):
            imposed = impose(moderator, user, measure, "A reason", days, **more)
        user.refresh_from_db()
        return imposed

    return on


@pytest.mark.parametrize(
    ("measure", "refused"),
    [
        ("warning", ""),
        ("mute", "talk"),
        ("no-rating", "rated"),
        ("suspension", "talk rated casual"),
        ("ban", "talk rated casual move"),
    ],
)
@pytest.mark.parametrize("ending", ["lifted", "over"])
def test_what_a_sanction_stops_until_it_ends(
    ann, ben, moderator, sanction, frozen, measure, refused, ending
):
    match_id = begun(ben, ann)
    deeds = {
        "talk": lambda: say(match_id, ben, phrase="hello"),
        "rated": lambda: take_seat(opened(ann, rated=True), ben),
        "casual": lambda: opened(ben),
        "move": lambda: move_for(match_id, ben),
    }
    imposed = sanction(ben, measure)
    for name, deed in deeds.items():
        if name in refused:
            with pytest.raises(Forbidden):
                deed()
        else:
            deed()
    lift(moderator, imposed, "Enough") if ending == "lifted" else frozen.shift(timedelta(days=7))
    ben.refresh_from_db()
    for name in refused.split():
        deeds[name]()


def test_a_ban_hands_seats_to_stand_ins_and_stops_tokens(ann, ben, cy, sanction, wait, client_of):
    playing, hosted, joined = begun(ben, ann, cy), opened(ben, ann), opened(ann, ben)
    token = issue_token(ben)
    sanction(ben, "ban")
    wait(5)
    assert LoadedMatch.load(playing).seats[0].stand_in_entries == [1]
    assert (stored(hosted).ending, stored(joined).seats.count()) == ("closed", 1)
    assert user_with_token(token) is None
    assert "You are banned" in client_of(ben).get(f"/t/{playing}/", follow=True).text


def test_a_ban_can_bar_newcomers_from_its_address(ben, moderator, sanction, client_of, frozen):
    def newcomers(address):
        visitor = Client(REMOTE_ADDR=address)
        return visitor.get("/accounts/signup/").status_code, visitor.post(
            "/games/mana-mana/play/"
        ).status_code

    client_of(ben).get("/", REMOTE_ADDR="2001:db8::1")
    sanction(ben, "ban", None, bar_address=True)
    ben.delete()
    assert [newcomers(a) for a in ("2001:db8::2", "2001:db9::1")] == [(403, 403), (200, 302)]
    frozen.shift(timedelta(days=14))
    assert newcomers("2001:db8::2") == (200, 302)


def test_a_hidden_message_comes_back(ann, ben, moderator, sanction):
    hiding = sanction(ben, "hiding", messages=[say(opened(ann, ben), ben, text="Turnip")])
    assert not messages_seen_by(ann)
    lift(moderator, hiding, "It was a compliment")
    assert messages_seen_by(ann)


def test_a_reset_name_is_gone_from_tables_but_still_logs_in(ann, moderator, sanction, client):
    rude = User.objects.create_user("Turnip", password=PASSWORD)
    match_id = begun(ann, rude)
    reset = sanction(rude, "renaming")
    assert seen_by(match_id, rude).you.name == rude.name == reset.given_name != "Turnip"
    assert "taken" in sign_up(Client(), "turnip").text
    log_in(client, "Turnip")
    assert who(client) == rude
    lift(moderator, reset, "A vegetable")
    assert seen_by(match_id, rude).you.name == "Turnip"


def test_after_a_reset_ends_the_person_chooses_a_name(ben, sanction, client_of, frozen):
    ben.set_unusable_password()
    ben.save()
    sanction(ben, "renaming", 1)
    client, path = client_of(ben), "/accounts/name/"
    assert client.post(path, {"name": "Benno"}).status_code == 409
    frozen.shift(timedelta(days=1))
    assert "Choose a new name" in client.get("/accounts/standing/").text
    tries = [client.post(path, {"name": name}).status_code for name in ("Ben", "Admin", "Benno")]
    assert tries == [422, 422, 302]
    assert "Choose a new name" not in client.get("/accounts/standing/").text


def test_a_guest_sheds_no_sanction_and_cannot_pass_one_on(ann, ben, sanction, client_of):
    gus = guest("Gus")
    sanction(gus, "mute")
    assert client_of(ann).post(f"/accounts/guest/{personal_key(gus)}/").status_code == 404
    merge_guest(gus, ben)
    assert [User.objects.get(pk=user.pk).is_muted for user in (ann, ben)] == [False, True]


def test_only_an_admin_acts_against_staff_and_nobody_against_an_admin(moderator, admin):
    colleague = User.objects.create_user("Kim", is_staff=True)
    for staff, target in [(moderator, colleague), (moderator, admin), (admin, admin)]:
        with pytest.raises(Forbidden):
            impose(staff, target, "mute", "No", 1)
    with pytest.raises(Forbidden):
        lift(moderator, impose(admin, moderator, "mute", "Yes", 1), "Me")
