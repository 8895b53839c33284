"""Whoever is affected is told, with the true reason and a way on."""

from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.guests import merge_guest
from games.features.invitations.actions import invite
from games.features.moderation import staff_actions
from games.features.rematch.actions import rematch
from games.features.site_settings.actions import configure
from games.matches.models import Match
from games.matches.play.interruptions import abort, ask_to_finish_later
from games.matches.setup.seating import close_table, take_seat
from tests.accounts.steps import PASSWORD
from tests.harness.forms import labels, press
from tests.harness.tables import begun, conceded, guest, move_for, opened, seen_by, stored

DAY = 24 * 3600
SLOW = {"speed": "async", "turn_seconds": DAY}


def shown(client, match_id):
    return client.get(f"/t/{match_id}/").text


def log_in_link(match_id):
    return f'href="/accounts/login/?next=/t/{match_id}/"'


def test_a_link_from_a_mail_leads_through_the_login_back_to_ones_seat(ann, ben, client):
    ann.set_password(PASSWORD)
    ann.save()
    match_id = begun(ann, ben, **SLOW)
    assert "Is one of these seats yours?" in shown(client, match_id)
    assert log_in_link(match_id) in shown(client, match_id)
    path = f"/accounts/login/?next=/t/{match_id}/"
    assert "data-your-turn" in press(client, path, "Log in", login="Ann", password=PASSWORD).text


def test_someone_invited_who_arrives_logged_out_takes_no_second_seat(ann, ben, client):
    match_id = opened(ann, **SLOW)
    invite(match_id, ann, "Ben")
    assert "Invited: Ben. If that is you, log in" in shown(client, match_id)
    refused = press(client, f"/t/{match_id}/", "Take a seat", name=" ben")
    assert "A seat is held for Ben." in refused.text
    assert len(seen_by(match_id, None).public.seats) == 2


def test_logging_in_after_sitting_down_as_a_guest_accepts_the_invitation(ann, ben):
    match_id, benny = opened(ann, **SLOW), guest("Benny")
    invite(match_id, ann, "Ben")
    take_seat(match_id, benny)
    merge_guest(benny, ben)
    public_seats = seen_by(match_id, None).public.seats
    assert [(public_seat.name, public_seat.reserved) for public_seat in public_seats] == [
        ("Ann", False),
        ("Ben", False),
    ]


def test_a_site_for_accounts_links_to_its_login(ann, admin, client):
    match_id = opened(ann)
    configure(admin, {"signups": "invited"})
    assert "Take a seat" not in labels(client, f"/t/{match_id}/")
    assert f'class="button primary" {log_in_link(match_id)}' in shown(client, match_id)
    refused = client.post("/games/mana-mana/play/")
    assert 'class="button primary" href="/accounts/login/"' in refused.text


def test_next_match_reaches_the_people_who_wait(ann, ben, cy, wait, client_of):
    with_bots = [begun(ann, speed="async", turn_seconds=12 * 3600) for _ in range(2)]
    with_people = [begun(ann, ben, cy, speed="async", turn_seconds=7 * DAY) for _ in range(2)]
    page, visited = client_of(ann), [with_bots[0]]
    for _ in range(3):
        move_for(visited[-1], ann)
        wait(1)
        visited.append(page.get(f"/next/?after={visited[-1]}").url.split("/")[2])
    assert visited == [with_bots[0], *with_people, with_bots[1]]


def test_next_match_goes_round_for_someone_who_only_looks(ann, ben, client_of):
    matches, page = [begun(ann, ben, **SLOW) for _ in range(3)], client_of(ann)
    onward = [page.get(f"/next/?after={match_id}").url.split("/")[2] for match_id in matches]
    assert onward == [*matches[1:], matches[0]]


@pytest.mark.slow
def test_missing_turns_is_told_before_and_after_it_resigns(ann, ben, cy, wait, client_of):
    match_id, page = begun(ann, ben, cy, **SLOW), client_of(ann)
    for missed in range(3):
        assert ("If you miss the next" in shown(page, match_id)) == (missed == 2)
        assert ("One more missed turn resigns you." in page.get("/").text) == (missed == 2)
        wait(hours=48.1)
        move_for(match_id, ben)
        move_for(match_id, cy)
    assert "You missed three turns in a row" in shown(page, match_id)
    assert "You resigned" not in shown(page, match_id)
    assert "Resigned for missed turns" in page.get("/").text


def test_the_front_page_says_that_another_is_late(ann, ben, wait, client_of):
    begun(ann, ben, **SLOW)
    assert "is late" not in client_of(ben).get("/").text
    wait(hours=25)
    assert "Ann is late" in client_of(ben).get("/").text


@pytest.mark.parametrize(
    ("how", "reason"),
    [
        ("host", "Its host closed it."),
        ("staff", "A moderator closed it."),
        ("time", "It waited too long for its match to begin."),
        ("deletion", "Its host can no longer take part."),
    ],
)
def test_a_closed_table_says_why(ann, ben, moderator, wait, client_of, how, reason):
    match_id, page = opened(ann, ben, **SLOW), client_of(ben)
    {
        "host": lambda: close_table(match_id, ann),
        "staff": lambda: staff_actions.abort(moderator, match_id, "Because"),
        "time": lambda: wait(days=14.1),
        "deletion": ann.delete,
    }[how]()
    assert reason in shown(page, match_id)
    assert reason in page.get("/").text
    wait(days=3)
    assert reason not in page.get("/").text


def test_an_aborted_match_says_who_did_it(ann, ben, moderator, client_of):
    by_player, by_staff = begun(ann, ben, **SLOW), begun(ann, ben, **SLOW)
    abort(by_player, ann)
    staff_actions.abort(moderator, by_staff, "Because")
    assert "Ann aborted the match." in shown(client_of(ben), by_player)
    assert "A moderator aborted the match." in shown(client_of(ben), by_staff)
    assert "Ann aborted the match." in client_of(ben).get("/").text
    assert "Ann aborted the match." not in client_of(ann).get("/").text


def test_finishing_later_says_that_it_took_effect(ann, ben, wait, client_of):
    match_id = begun(ann, ben)
    for user in (ann, ben):
        ask_to_finish_later(match_id, user)
    assert "the match goes on over days" in shown(client_of(ann), match_id)
    wait(hours=1)
    assert "the match goes on over days" not in shown(client_of(ann), match_id)


def test_a_full_table_says_that_it_can_be_watched(ann, ben, cy, client):
    page = shown(client, opened(ann, ben, cy))
    assert "This table is full" in page
    assert "Stay on this page to watch" in page
    assert "so you are watching" in shown(client, begun(ann, ben, cy))


def test_resigning_promises_a_stand_in_only_where_one_plays_on(ann, ben, cy, client_of):
    tables = [begun(ann, ben, game="battle-royale", seats=2), begun(ann), begun(ann, ben, cy)]
    pages = [shown(client_of(ann), match_id) for match_id in tables]
    assert ["a stand-in plays on" in page for page in pages] == [False, False, True]


def test_a_closed_rematch_is_not_offered(
    ann, ben, cy, client_of, django_capture_on_commit_callbacks
):
    last = conceded(ann, ben, cy)
    following, path = rematch(last, ann), f"/t/{last}/"
    assert "Join the rematch" in labels(client_of(ben), path)
    revision = stored(last).revision
    with django_capture_on_commit_callbacks(execute=True):
        close_table(following, ann)
    assert "Rematch" in labels(client_of(ben), path)
    assert stored(last).revision > revision


def test_not_everyone_is_seated_before_an_invitation_is_answered(ann, ben, cy, client_of):
    match_id = opened(ann, cy)
    invite(match_id, ann, "Ben")
    assert "Waiting for Ben to accept" in shown(client_of(ann), match_id)
    take_seat(match_id, ben)
    assert "Everyone is seated" in shown(client_of(ann), match_id)


def test_an_outage_is_soon_no_news(ann, ben, wait, client_of):
    match_id = begun(ann, ben, speed="async", turn_seconds=3 * DAY)
    told = {"outage_ended_at": timezone.now(), "outage_version": stored(match_id).log_length}
    Match.objects.update(outage=timedelta(hours=1), **told)
    assert "The site was down" in shown(client_of(ann), match_id)
    wait(minutes=6)
    assert "The site was down" not in shown(client_of(ann), match_id)
