"""A search from its start to a table, or to another end."""

from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.deletion import delete_user
from accounts.guests import merge_guest
from accounts.models import User
from games.features.alerts.socket import alerts_on_page
from games.features.matchmaking import actions
from games.features.matchmaking.models import ReadyCheck, Search
from games.features.matchmaking.notices import tell_who_waits
from games.features.matchmaking.ready_checks import say_ready, wait_for_people
from games.features.matchmaking.rounds import go_through_searches
from games.features.ratings.models import Rating
from games.features.site_settings.models import Configuration
from games.matches.models import Match
from games.matches.play.interruptions import resign
from games.matches.refusals import Conflict, Forbidden
from tests.harness.alerts import go_offline
from tests.harness.notices import give_address, mails
from tests.harness.tables import begun, guest, opened, person, stored


def shown(user):
    return " ".join(a["html"] for a in alerts_on_page(user.pk, "/help/", arriving=False).shown)


def asked(user):
    return Search.objects.get(user=user).ready_check_id


def ready(*people):
    return [say_ready(user, asked(user)) for user in people][-1]


def searchers():
    return sorted(search.user.name for search in Search.objects.all())


def sanction(user, field):
    User.objects.filter(pk=user.pk).update(**{field: timezone.now() + timedelta(days=1)})
    user.refresh_from_db()


@pytest.fixture
def both_asked(ann, ben, search, rounds):
    search(ann)
    search(ben)
    rounds()


def test_two_who_come_five_minutes_apart_are_asked_and_then_seated(ann, ben, search, rounds):
    search(ann, "mana-mana", "battle-royale")
    against_bots = begun(ann)
    rounds(300)
    search(ben, "battle-royale", "manga-manga")
    rounds()
    assert "Ready for Battle Royale with Ben?" in shown(ann)
    assert ready(ann) is None
    assert "Waiting for the others" in shown(ann)
    match = ready(ben)
    assert (match.game, match.status, match.rated) == ("battle-royale", "playing", True)
    assert {seat.user for seat in match.seats.all()} == {ann, ben}
    assert ann.alerts.get().takes_there
    assert (searchers(), ReadyCheck.objects.count()) == ([], 0)
    assert stored(against_bots).status == "playing"


def test_stored_ratings_decide_who_meets(search, rounds):
    people = [person(name) for name in ("Ann", "Ben", "Cy", "Di")]
    for user, mu in zip(people, [10, 40, 39, 12], strict=True):
        Rating.objects.create(user=user, game="battle-royale", speed="live", mu=mu)
        search(user)
    rounds()
    ann, ben, cy, di = map(asked, people)
    assert ann == di != ben == cy


@pytest.mark.usefixtures("both_asked")
def test_answering_twice_late_or_for_others_seats_nobody_again(ann, ben, cy):
    check = asked(ann)
    assert [say_ready(user, check) for user in (ann, ann, cy)] == [None] * 3
    assert say_ready(ben, check)
    assert say_ready(ben, check) is None
    assert Match.objects.count() == 1
    with pytest.raises(Conflict, match="in a live match"):
        actions.start_search(ann, ["mana-mana"])
    resign(Match.objects.get().pk, ann)
    actions.start_search(ann, ["mana-mana"])


@pytest.mark.usefixtures("both_asked")
def test_whoever_does_not_answer_is_out_and_the_other_searches_on(ann, ben, cy, search, rounds):
    ready(ann)
    rounds(30)
    assert searchers() == ["Ann"]
    assert "didn’t answer in time" in shown(ben)
    assert "Not everyone was ready" in shown(ann)
    search(cy)
    rounds()
    assert ready(cy) is None
    assert ready(ann)


@pytest.mark.usefixtures("both_asked")
@pytest.mark.parametrize("leave", [actions.stop_search, delete_user])
def test_when_one_leaves_the_other_is_no_longer_asked(ann, ben, leave):
    leave(ben)
    assert (searchers(), asked(ann)) == (["Ann"], None)
    assert "Looking for players" in shown(ann)


@pytest.mark.usefixtures("both_asked")
def test_a_block_during_the_question_keeps_them_apart_from_then_on(ann, ben, rounds):
    ben.blocks.create(target=ann)
    assert ready(ann, ben) is None
    rounds(5)
    assert (asked(ann), asked(ben), Match.objects.count()) == (None, None, 0)


@pytest.mark.usefixtures("both_asked")
def test_a_match_found_elsewhere_ends_the_search(ann, cy, django_capture_on_commit_callbacks):
    with django_capture_on_commit_callbacks(execute=True):
        begun(cy, ann)
    assert searchers() == ["Ben"]
    assert not ReadyCheck.objects.exists()


@pytest.mark.usefixtures("both_asked")
def test_a_match_that_began_a_moment_ago_is_seen_when_seating(ann, ben, cy):
    begun(cy, ann)
    assert ready(ann, ben) is None
    assert (searchers(), Match.objects.count()) == (["Ben"], 1)


def test_two_for_a_game_of_three_are_offered_a_bot_after_a_minute(ann, ben, search, rounds):
    search(ann, "mana-mana")
    search(ben, "mana-mana")
    rounds(55)
    assert asked(ann) is None
    rounds(5)
    assert "A bot takes the empty seat" in shown(ben)
    match = ready(ann, ben)
    assert (match.status, match.seats.filter(bot="normal").count()) == ("playing", 1)


def test_someone_who_would_rather_wait_for_people_gets_them(ann, ben, cy, search, rounds):
    search(ann, "mana-mana")
    search(ben, "mana-mana")
    rounds(60)
    wait_for_people(ben, asked(ben))
    rounds(5)
    assert asked(ann) is None
    search(cy, "mana-mana")
    rounds()
    assert ready(ann, ben, cy).rated


def test_a_dropped_phone_is_paired_no_more_and_then_its_search_ends(ann, ben, search, rounds):
    search(ann)
    rounds()
    go_offline(ann)
    rounds(15)
    search(ben)
    rounds(40)
    assert (searchers(), asked(ben)) == (["Ann", "Ben"], None)
    rounds(10)
    assert searchers() == ["Ben"]
    assert "You were away" in shown(ann)


@pytest.mark.parametrize("worker_runs", [True, False])
@pytest.mark.usefixtures("both_asked")
def test_an_outage_ends_no_search_and_no_question(
    ann, ben, cy, search, rounds, frozen, worker_runs
):
    frozen.shift(0.5)
    search(cy, "mana-mana")
    go_offline(ann, ben, cy)
    for _ in range(60):
        frozen.shift(5)
        if worker_runs:
            go_through_searches()
    rounds(20)
    assert searchers() == ["Ann", "Ben", "Cy"]
    assert ready(ann, ben)


def test_a_forgotten_tab_does_not_search_for_ever(ann, search, rounds, wait):
    search(ann)
    wait(hours=2)
    rounds()
    assert searchers() == []
    assert "Nobody came" in shown(ann)


def test_sanctions_hold(ann, ben, cy, search, rounds):
    for user in (ann, ben, cy):
        search(user)
    sanction(ann, "suspended_until")
    sanction(ben, "unrated_until")
    rounds(2)
    assert searchers() == ["Ben", "Cy"]
    match = ready(ben, cy)
    assert (match.status, match.rated) == ("playing", False)
    with pytest.raises(Forbidden, match="suspended"):
        search(ann)


def test_searches_wait_out_maintenance(ann, ben, search, rounds):
    search(ann)
    search(ben)
    Configuration.objects.update_or_create(pk=1, defaults={"new_matches": False})
    rounds(5)
    assert (searchers(), asked(ann)) == (["Ann", "Ben"], None)


def test_over_days_the_second_sits_down_with_the_first_unless_blocked(ann, ben, cy, search):
    cy.blocks.create(target=ann)
    opened(ann, game="mana-mana", speed="async", listed=True, turn_seconds=3600)
    found = []
    for user in (ann, cy, ben):
        search(user)
        found.append(actions.play_over_days(user).pk)
    assert found[0] != found[1]
    assert (stored(found[2]).speed, stored(found[2]).status) == ("async", "playing")
    assert searchers() == []


def test_whoever_asked_is_told_once_when_someone_comes(
    ann, ben, cy, search, rounds, smtp, pushes, client_of
):
    search(ann)
    actions.notify_me(ann)
    assert "Turn on notifications" in shown(ann)
    address, phone = give_address(ann), pushes.subscribe(client_of(ann))
    go_offline(ann)
    rounds(70)
    ann.blocks.create(target=cy)
    search(cy)
    tell_who_waits()
    assert mails(smtp) == []
    actions.stop_search(cy)
    search(ben)
    tell_who_waits()
    tell_who_waits()
    assert mails(smtp) == [(address, "Someone wants to play Battle Royale")]
    assert phone.titles == ["Someone wants to play Battle Royale"]
    actions.note_visit(ann)
    rounds()
    assert ready(ann, ben)


def test_a_search_follows_a_guest_to_their_account_and_is_exported(ann, ben, search, rounds):
    search(gus := guest("Gus"))
    since = timezone.now().isoformat()
    search(ben)
    rounds()
    merge_guest(gus, ann)
    assert actions.export_search(ann) == {
        "search": {"games": ["battle-royale"], "since": since, "notifies": False}
    }
    rounds()
    assert "with Ann?" in shown(ben)


def test_a_name_stays_text(ann, search, rounds):
    search(ann)
    search(guest("<b>Gus</b>"))
    rounds()
    assert "&lt;b&gt;Gus" in shown(ann)
