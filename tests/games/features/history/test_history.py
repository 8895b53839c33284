from datetime import UTC, datetime

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.guests import merge_guest
from accounts.models import User
from games.features.history import views
from games.features.history.placings import hosted_by
from games.matches.models import Placing
from games.matches.play.interruptions import resign
from tests.harness.tables import begun, conceded, guest, person
from tests.harness.visitor import without_tokens

DUEL = {"game": "battle-royale"}


def listed_on(client, path):
    return [match.match_id for match in client.get(path).context["played"]]


@pytest.fixture
def matches(ann, ben, cy, frozen):
    def on(day, hour, *views, **setup):
        frozen.move_to(datetime(2026, 3, day, hour, tzinfo=UTC))
        return conceded(*views, **setup)

    return {
        "first": on(1, 12, ann, ben, cy, listed=True),
        "second": on(2, 23, ben, ann, speed="async", **DUEL),
        "third": on(4, 12, ann, guest("Gus"), **DUEL),
    }


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("", "third second first"),
        ("game=mana-mana", "first"),
        ("opponent=+bEN+", "second first"),
        ("opponent=gus", "third"),
        ("opponent=Ann", ""),
        ("result=won", "third first"),
        ("result=lost", "second"),
        ("speed=async", "second"),
        ("since=2026-03-02", "third second"),
        ("until=2026-03-02", "second first"),
        ("game=battle-royale&result=won&speed=live&since=2026-03-04&until=2026-03-04", "third"),
        ("page=junk", "third second first"),
    ],
)
def test_filters_are_in_the_url(ann, client_of, matches, query, found):
    expected = [matches[name] for name in found.split()]
    assert listed_on(client_of(ann), f"/@ann/history/?{query}") == expected


def test_a_day_is_the_viewers_own(ann, client_of, matches):
    User.objects.update(time_zone="Asia/Tokyo")
    path = "/me/history/?since=2026-03-03&until=2026-03-03"
    assert listed_on(client_of(ann), path) == [matches["second"]]


@pytest.mark.parametrize(
    "query",
    [
        "since=soon",
        "until=0001-01-01",
        "game=chess",
        "opponent=%00",
        "opponent_id=Ben",
        f"opponent_id={2**63}",
        "since=2026-03-02&until=2026-03-01",
    ],
)
def test_a_wrong_filter_is_named(ann, client_of, query):
    page = client_of(ann).get(f"/me/history/?{query}")
    assert (page.status_code, "field-error" in page.text) == (422, True)


def test_a_private_match_stays_with_its_players(ben, cy, client, client_of, matches):
    for viewer, found in [
        (client, "first"),
        (client_of(cy), "first"),
        (client_of(ben), "second first"),
    ]:
        assert listed_on(viewer, "/@Ann/history/") == [matches[name] for name in found.split()]
        profile = viewer.get("/@Ann/")
        assert matches["third"] not in profile.text
        assert "Gus" not in without_tokens(profile.text + viewer.get("/@Ann/opponents/").text)
        assert sum(total.matches for total in profile.context["totals"]) == len(found.split())
    assert client.get(f"/t/{matches['third']}/").status_code == 200


@pytest.mark.parametrize(
    ("audience", "seen_by"),
    [("everyone", "Ann Ben Dee"), ("opponents", "Ann Ben"), ("nobody", "Ann")],
)
@pytest.mark.parametrize("page", ["", "history/", "opponents/"])
def test_a_person_chooses_who_sees_their_history(client_of, matches, audience, seen_by, page):
    User.objects.filter(username="Ann").update(history_visible_to=audience)
    for name in ["Ann", "Ben", "Dee"]:
        text = without_tokens(client_of(person(name)).get(f"/@Ann/{page}").text)
        assert ("Cy" in text.partition("<main>")[2]) == (name in seen_by)


def test_a_profile_sums_by_game_and_by_opponent(ann, client_of, matches):
    context = client_of(ann).get("/me/").context
    totals = [(t.game.slug, t.matches, t.wins, t.average_rank) for t in context["totals"]]
    assert totals == [("battle-royale", 2, 1, 1.5), ("mana-mana", 1, 1, 1)]
    records = [(o.name, o.ahead, o.level, o.behind) for o in context["opponents"]]
    assert records == [("Ben", 1, 0, 1), ("Cy", 1, 0, 0), ("Gus", 1, 0, 0)]


def test_a_profile_charts_the_chosen_rating(ann, ben, cy, client):
    conceded(ann, ben, cy, rated=True, listed=True)
    for _ in range(2):
        conceded(ben, ann, rated=True, listed=True, **DUEL)
    most_played = client.get("/@Ann/").context["chart"].lines[0]
    chosen = client.get("/@Ann/?game=mana-mana&speed=live").context["chart"].lines[0]
    assert most_played.last == ann.ratings.get(matches=2).points < 1500 < chosen.last


def test_pages_hold_every_match_once(ann, ben, client_of, monkeypatch, frozen):
    monkeypatch.setattr(views, "PAGE_LENGTH", 2)
    all_at_once = {conceded(ann, ben, **DUEL) for _ in range(5)}
    pages = [listed_on(client_of(ann), f"/me/history/?page={n}") for n in (1, 2, 3)]
    assert sorted(match for page in pages for match in page) == sorted(all_at_once)


@pytest.mark.parametrize("path", ["/", "/me/", "/me/history/", "/me/opponents/", "/leaderboards/"])
def test_the_number_of_queries_is_fixed(ann, client_of, frozen, path):
    client, counts = client_of(ann), []
    client.get("/")  # A first visit is noted.
    for batch in (["Ben"], ["Dee", "Eve", "Fay"]):
        for name in batch:
            conceded(ann, person(name), person(f"{name} 2"), rated=True)
        with CaptureQueriesContext(connection) as queries:
            client.get(path)
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_a_guests_history_comes_along(ann, client_of):
    gus = guest("Gus")
    match_id = begun(gus)
    resign(match_id, gus)
    assert listed_on(client_of(gus), "/me/history/") == [match_id]
    merge_guest(gus, ann)
    assert listed_on(client_of(ann), "/me/history/") == [match_id]


def test_nobody_has_a_page_but_accounts(client, db):
    guest("Gus")
    assert [client.get(f"/@{name}/").status_code for name in ["Gus", "guest:Gus", "%00"]] == [
        404
    ] * 3
    assert "No matches to show yet" in client.get("/me/history/").text


def test_a_guests_record_against_others_comes_along(ann, ben, client_of):
    gus = guest("Gus")
    conceded(gus, ben, **DUEL)
    conceded(ben, ann, **DUEL)
    merge_guest(gus, ann)
    (record,) = client_of(ben).get("/me/opponents/").context["opponents"]
    assert (record.name, record.ahead, record.behind) == ("Ann", 1, 1)


def test_hosted_matches_are_the_finished_ones_without_the_host(ann, ben, cy):
    watched, _under_way = (begun(ann, ben, cy, sits=False, seats=2, **DUEL) for _ in range(2))
    resign(watched, ben)
    conceded(ann, ben, **DUEL)
    conceded(ben, cy, **DUEL)
    # A tutorial, for one, leaves no placing.
    Placing.objects.filter(match=conceded(ann, cy, **DUEL)).delete()
    assert [match.id for match in hosted_by(ann)] == [watched]


@pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL plans by a table's size")
def test_finding_hosted_matches_reads_no_row_of_those_that_the_host_played(ann):
    plan = hosted_by(ann).explain()
    assert "COVERING INDEX match_of_host" in plan
    assert "COVERING INDEX placing_of_user" in plan


def test_a_profile_looks_only_once_for_hosted_matches_that_are_not_there(ann, client_of):
    client = client_of(ann)
    with CaptureQueriesContext(connection) as queries:
        client.get("/me/")
    assert sum(" EXCEPT " in query["sql"] for query in queries) == 1
