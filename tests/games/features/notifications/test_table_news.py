"""Notices of what happens around a match: to invitations, tables and missed turns."""

import pytest

from games.features.invitations.actions import decline, invite
from games.features.moderation import staff_actions
from games.features.notifications.choices import stop_mail
from games.features.over_days.clocks import call_stand_in
from games.matches.setup.seating import close_table, remove_from_seat
from tests.harness.notices import give_address, mails, text_of
from tests.harness.presence import arrive
from tests.harness.tables import begun, move_for, opened, seen_by

SLOW = {"speed": "async", "turn_seconds": 24 * 3600}


def subjects(smtp):
    return [subject for _to, subject in mails(smtp)]


@pytest.mark.parametrize("sits", [True, False])
def test_a_host_hears_of_a_decline(ann, ben, smtp, wait_and_notify, sits):
    give_address(ann)
    match_id = opened(ann, sits=sits, **SLOW)
    invite(match_id, ann, "Ben")
    decline(match_id, ben)
    wait_and_notify(1)
    assert subjects(smtp) == ["Your invitation to Mana Mana was declined"]
    assert "Declined: Ben" in text_of(smtp.messages[0])


def test_not_a_host_who_sees_it_happen_or_wants_no_mail(ann, ben, cy, smtp, wait_and_notify):
    for host in (ann, cy):
        give_address(host)
        match_id = opened(host, **SLOW)
        arrive(match_id, ann) if host == ann else stop_mail(cy)
        invite(match_id, host, "Ben")
        decline(match_id, ben)
    wait_and_notify(hours=1)
    assert subjects(smtp) == []


@pytest.mark.parametrize(
    ("how", "told"), [("host", ["ben"]), ("staff", ["ann", "ben"]), ("time", ["ann", "ben"])]
)
def test_those_at_a_table_hear_that_it_has_closed(
    ann, ben, moderator, smtp, wait_and_notify, how, told
):
    for user in (ann, ben):
        give_address(user)
    match_id = opened(ann, ben, **SLOW)
    if how == "host":
        close_table(match_id, ann)
    elif how == "staff":
        staff_actions.abort(moderator, match_id, "Because")
    wait_and_notify(days=14.1)
    subject = "A table of Mana Mana has closed"
    assert sorted(mails(smtp)) == [(f"{name}@example.org", subject) for name in told]


def test_someone_who_was_removed_hears_of_it(ann, ben, smtp, wait_and_notify):
    give_address(ben)
    match_id = opened(ann, ben, **SLOW)
    remove_from_seat(match_id, ann, str(seen_by(match_id, ben).you.id))
    wait_and_notify(1)
    assert subjects(smtp) == ["You no longer have a seat at Mana Mana"]


@pytest.mark.parametrize("moves_after_all", [False, True])
def test_the_others_hear_that_they_have_a_choice(
    ann, ben, cy, smtp, wait_and_notify, moves_after_all
):
    give_address(cy)
    match_id = begun(ann, ben, cy, **SLOW)
    wait_and_notify(hours=24, minutes=5)
    if moves_after_all:
        move_for(match_id, ann)
    wait_and_notify(minutes=10)
    assert subjects(smtp) == ([] if moves_after_all else ["A player is late in Mana Mana"])
    assert all("Ann has not moved in time. You can wait" in text_of(m) for m in smtp.messages)


def test_a_player_hears_of_the_last_chance_and_of_its_end(ann, ben, cy, smtp, wait_and_notify):
    give_address(ann)
    match_id, told = begun(ann, ben, cy, **SLOW), []
    for _ in range(3):
        wait_and_notify(hours=25)
        call_stand_in(match_id, ben)
        wait_and_notify(hours=1)
        told.append(smtp.messages[-1])
        move_for(match_id, ben)
        move_for(match_id, cy)
    assert [message["Subject"] for message in told] == [
        *["You missed a turn in Mana Mana"] * 2,
        "You are out of Mana Mana",
    ]
    assert "If you miss the next, you are resigned." in text_of(told[1])
    assert "You missed three turns in a row" in text_of(told[2])
