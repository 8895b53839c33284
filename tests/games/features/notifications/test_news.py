"""What is told, and what is not."""

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from games.features.notifications.models import Notice
from games.matches.models import Seat
from games.matches.play.interruptions import abort, resign
from games.matches.setup.seating import close_table, take_seat
from games.matches.store.loaded_match import LoadedMatch
from tests.harness.notices import give_address, mails, text_of
from tests.harness.tables import begun, move_for, opened, played_out, stored


def play_turn(match_id, user):
    while LoadedMatch.load(match_id).seat_of(user.pk).turn_since:
        move_for(match_id, user)


def look(match_id, *users):
    seen = stored(match_id).log_length
    Seat.objects.filter(match=match_id, user__in=users).update(seen_version=seen)


def test_an_unplayed_turn_is_told_once_on_each_channel(over_days, phone, inbox, wait_and_notify):
    over_days()
    wait_and_notify(59)
    assert (phone.titles, inbox) == ([], [])
    wait_and_notify(1)
    assert (phone.titles, inbox) == (["Your turn in Mana Mana"], [])
    wait_and_notify(days=3)
    assert [mail["Subject"] for mail in inbox] == phone.titles == ["Your turn in Mana Mana"]
    assert not Notice.objects.exists()


def test_a_turn_already_played_is_not_told(over_days, ann, ben, smtp, inbox, wait_and_notify):
    give_address(ben)
    match_id = over_days()
    wait_and_notify(minutes=9)
    play_turn(match_id, ann)
    wait_and_notify(hours=1)
    assert mails(smtp) == [("ben@example.org", "Your turn in Mana Mana")]


def test_each_turn_gets_the_whole_delay(over_days, ann, ben, cy, inbox, wait_and_notify):
    match_id = over_days()
    wait_and_notify(minutes=9)
    for player in (ann, ben, cy):
        play_turn(match_id, player)
    wait_and_notify(minutes=9)
    assert inbox == []
    wait_and_notify(minutes=1)
    assert len(inbox) == 1


def test_a_forgotten_tab_suppresses_nothing(over_days, ann, inbox, wait_and_notify):
    match_id = over_days()
    Seat.objects.update(connected=True)
    look(match_id, ann)
    wait_and_notify(minutes=10)
    assert len(inbox) == 1


def test_one_message_covers_all_waiting_matches_most_urgent_first(
    over_days, inbox, wait_and_notify
):
    told_before = over_days()
    wait_and_notify(hours=1)
    slow, quick = over_days(turn_seconds=3 * 86400), over_days(turn_seconds=86400)
    wait_and_notify(hours=1)
    assert [mail["Subject"] for mail in inbox][1:] == ["Your turn in 3 matches"]
    matches = [quick, slow, told_before]
    assert sorted(matches, key=text_of(inbox[1]).index) == matches


@pytest.mark.slow
def test_a_stream_of_turns_is_no_flood(over_days, inbox, wait_and_notify):
    for _ in range(24):
        over_days()
        wait_and_notify(minutes=2)
    wait_and_notify(hours=1)
    assert [mail["Subject"] for mail in inbox] == [f"Your turn in {n} matches" for n in (5, 20, 24)]
    assert "And 4 more" in text_of(inbox[-1])


def test_a_reminder_is_told_unless_the_turn_was_played(
    over_days, ann, phone, wait, wait_and_notify
):
    played, unplayed = over_days(turn_seconds=86400), over_days(turn_seconds=86400)
    wait_and_notify(hours=1)
    wait(hours=17, seconds=1)
    play_turn(played, ann)
    wait_and_notify(hours=1)
    assert phone.titles[1:] == ["Your time is running low in Mana Mana"]
    assert phone.messages[1]["path"] == f"/t/{unplayed}/"
    assert len(phone.messages[1]["body"].splitlines()) == 1


@pytest.mark.parametrize("speed", ["live", "async"])
def test_an_invitation_is_told_at_once(invite, ann, ben, phone, wait_and_notify, speed):
    invite(ben, ann, speed=speed)
    wait_and_notify(0)
    assert phone.titles == ["Ben invites you to Mana Mana"]


def test_an_invitation_answered_or_withdrawn_is_not_told(invite, ann, ben, phone, wait_and_notify):
    take_seat(invite(ben, ann), ann)
    close_table(invite(ben, ann), ben)
    wait_and_notify(hours=1)
    assert phone.requests == []


def test_a_result_goes_to_those_who_have_not_seen_the_end(ann, ben, cy, smtp, wait_and_notify):
    addresses = {user: give_address(user) for user in (ann, ben, cy)}
    match_id = played_out(ann, ben, cy, speed="async")
    winner, *others = (seat.user for seat in stored(match_id).seats.order_by("rank"))
    winner.seats.update(seen_version=0)
    look(match_id, *others)
    wait_and_notify(hours=1)
    assert mails(smtp) == [(addresses[winner], "You won Mana Mana")]


def test_a_resignation_is_news_to_all_but_its_maker(over_days, ann, ben, cy, smtp, wait_and_notify):
    for user in (ann, ben, cy):
        give_address(user)
    match_id = over_days()
    resign(match_id, cy)
    look(match_id, ann, ben, cy)
    resign(match_id, ben)
    wait_and_notify(hours=1)
    assert sorted(mails(smtp)) == [
        ("ann@example.org", "You won Mana Mana"),
        ("cy@example.org", "Mana Mana is over"),
    ]


def test_an_abort_and_a_closed_table_are_told(over_days, ann, ben, phone, wait_and_notify):
    close_table(opened(ben, ann, speed="async"), ben)
    abort(over_days(), ben)
    wait_and_notify(hours=1)
    (message,) = phone.messages
    assert message["body"].splitlines() == [
        "Mana Mana with Ben and Cy. Ben aborted the match.",
        "Mana Mana with Ben. Its host closed it.",
    ]


def test_a_live_match_never_touches_the_outbox(ann, ben, cy):
    with CaptureQueriesContext(connection) as queries:
        played_out(ann, ben, cy)
    # PostgreSQL logs no text for a query that a kept match stops, and that is then made again.
    assert not [query for query in queries if "notice" in (query["sql"] or "")]


def test_a_change_that_rolls_back_leaves_no_notice(ann, ben, cy):
    with transaction.atomic():
        begun(ann, ben, cy, speed="async")
        assert Notice.objects.exists()
        transaction.set_rollback(True)
    assert not Notice.objects.exists()
