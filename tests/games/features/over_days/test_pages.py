import re
from xml.etree import ElementTree

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.catalog import current_games
from games.features.lobby import own_tables
from games.matches.models import Match
from games.matches.store.loaded_match import LoadedMatch
from tests.harness.tables import begun, conceded, guest, move_for, opened, seen_by, stored

DAY = 24 * 3600
SLOW = {"speed": "async", "turn_seconds": DAY}


def open_by_form(client, game="mana-mana", **chosen):
    path = f"/games/{game}/new/?speed=async"
    radios = r'<input type="radio" name="(\w+)" value="(\w+)"[^>]* checked'
    return client.post(path, {**dict(re.findall(radios, client.get(path).text)), **chosen})


def test_manga_manga_over_days_is_three_rounds_in_turns(ann, client_of):
    open_by_form(client_of(ann), "manga-manga", pace="race")
    match = Match.objects.get()
    assert (match.options["pace"], match.options["rounds"]) == ("turns", 3)
    assert (match.speed, match.turn_seconds, match.starts_when_full) == ("async", 3 * DAY, True)


def test_no_clock_is_only_among_friends(ann, client_of):
    assert "needs a clock" in open_by_form(client_of(ann), turn_seconds=0, audience="listed").text
    assert open_by_form(client_of(ann), turn_seconds=0).status_code == 302


def test_the_invited_accept_or_decline_and_a_full_table_starts(ann, ben, cy, client_of):
    match_id, host = opened(ann, starts_when_full=True, **SLOW), client_of(ann)
    for name in [" ben ", "CY"]:
        assert host.post(f"/t/{match_id}/invite/", {"name": name}).status_code == 302
    assert client_of(ben).get("/").context["own"].invitations[0].public.id == match_id
    client_of(ben).post(f"/t/{match_id}/", {"command": "accept"})
    client_of(cy).post(f"/t/{match_id}/decline/")
    assert "Declined: Cy" in host.get(f"/t/{match_id}/").text
    assert "Declined: Cy" in host.get("/").text
    assert stored(match_id).status == "open"
    gus = client_of(guest("Gus"))
    page = gus.post(f"/t/{match_id}/join/", {"name": "Gus"}, follow=True)
    assert stored(match_id).status == "playing"
    assert "only this browser knows you" in page.text


@pytest.mark.parametrize(
    ("name", "status"), [("Nobody", 422), ("", 422), ("\0", 422), ("Ann", 409)]
)
def test_an_invitation_that_cannot_be_sent_says_why(ann, client_of, name, status):
    page = client_of(ann).post(f"/t/{opened(ann)}/invite/", {"name": name})
    assert (page.status_code, "field-error" in page.text) == (status, True)


def test_only_the_host_invites_and_nobody_is_made_to_play(ann, ben, cy, client_of):
    match_id = opened(ann, ben, **SLOW)
    assert client_of(ben).post(f"/t/{match_id}/invite/", {"name": "Cy"}).status_code == 403
    client_of(ann).post(f"/t/{match_id}/invite/", {"name": "Cy"})
    client_of(ann).post(f"/t/{match_id}/", {"command": "start"})
    assert (stored(match_id).status, cy.seats.count()) == ("playing", 0)


def test_past_opponents_are_suggested_and_a_rematch_invites_them(ann, ben, client_of):
    last = conceded(ann, ben, guest("Gus"), **SLOW)
    suggested = client_of(ann).get(f"/t/{opened(ann)}/").context["suggested"]
    assert [player.name for player in suggested] == ["Ben"]
    match_id = begun(ann, ben, **SLOW)
    client_of(ann).post(f"/t/{match_id}/", {"command": "abort"})
    client_of(ann).post(f"/t/{match_id}/rematch/")
    assert seen_by(stored(match_id).rematch_id, ben).you.invited
    assert stored(last).rematch_id is None


@pytest.fixture
def waiting(ann, ben, cy):
    """Ann's turns, from the most urgent, and one match in which it is not hers."""
    later, endless, sooner = (
        begun(ann, ben, speed="async", turn_seconds=seconds) for seconds in (7 * DAY, None, DAY)
    )
    begun(ben, ann, **SLOW)
    begun(ann, ben, cy)
    return [sooner, later, endless]


def test_home_lists_the_most_urgent_first_and_every_page_counts_them(ann, client_of, waiting):
    client = client_of(ann)
    tables = client.get("/").context["own"]
    assert [match.match_id for match in tables.your_turn] == waiting
    assert [match.waiting_for for match in tables.their_turn] == ["Ben"]
    assert len(tables.tables) == 1
    assert "<title>(3) " in client.get("/leaderboards/").text
    assert client.get("/next/count").json() == {"count": 3}


def test_one_tap_goes_to_the_next_match(ann, client_of, waiting):
    client = client_of(ann)
    assert client.get(f"/next/?after={waiting[0]}").url == f"/t/{waiting[1]}/"
    for match_id in waiting:
        assert client.get("/next/").url == f"/t/{match_id}/"
        move_for(match_id, ann)
    assert "No match is waiting" in client.get("/next/", follow=True).text


def test_a_long_list_is_cut_and_costs_no_more_queries(
    ann, ben, client_of, frozen, waiting, monkeypatch
):
    monkeypatch.setattr(own_tables, "SHOWN_AT_FIRST", 2)
    client, counts = client_of(ann), []
    client.get("/")  # A first visit is noted.
    for path, shown in [("/", 2), ("/?all", 3)]:
        with CaptureQueriesContext(connection) as queries:
            assert len(client.get(path).context["own"].your_turn) == shown
        counts.append(len(queries))
    assert counts[0] == counts[1]


@pytest.mark.parametrize("game", current_games())
def test_a_picture_is_the_same_for_everyone_and_draws_only_what_it_defines(
    ann, ben, client, client_of, wait, game
):
    match_id = begun(ann, ben, game=game, speed="async")
    wait(1)
    path = f"/t/{match_id}/picture.svg"
    picture = client.get(path).content
    assert client_of(ann).get(path).content == picture
    nodes = list(ElementTree.fromstring(picture).iter())
    used = {node.get("href")[1:] for node in nodes if node.get("href")}
    assert used <= {node.get("id") for node in nodes}
    assert client.get(f"/t/{opened(ann, game=game)}/picture.svg").status_code == 200


def test_opening_a_match_tells_what_happened_since(ann, ben, cy, client_of):
    match_id, client = begun(ann, ben, cy, **SLOW), client_of(ann)
    assert "Since you last looked" not in client.get(f"/t/{match_id}/").text
    for user in (ann, ben, cy):
        move_for(match_id, user)
    recap = re.search(r'id="recap".*?</details>', client.get(f"/t/{match_id}/").text, re.S)[0]
    assert (recap.count("<li>"), "Ben" in recap, "Cy" in recap) == (2, True, True)
    assert "replay/?move=2&amp;play=1" in recap
    assert "Since you last looked" not in client.get(f"/t/{match_id}/").text


def test_others_cannot_tell_that_someone_has_looked_or_written_a_note(ann, ben, client_of):
    match_id = begun(ann, ben, **SLOW)
    revision, table = move_for(match_id, ann).match.revision, f"/t/{match_id}/"
    client_of(ben).get(table)
    client_of(ben).post(f"{table}note/", {"note": "Ann bluffs"})
    loaded = LoadedMatch.load(match_id)
    assert (loaded.seats[1].seen_version, loaded.seats[1].note) == (2, "Ann bluffs")
    assert loaded.match.revision == revision


def test_a_note_is_private_and_stays_text(ann, ben, client, client_of):
    match_id, note = begun(ann, ben, **SLOW), "</textarea><b>Ben has\r\nblue\0"
    table, author = f"/t/{match_id}/", client_of(ann)
    author.post(f"{table}note/", {"note": note})
    assert LoadedMatch.load(match_id).seats[0].note == "</textarea><b>Ben has\nblue"
    assert "&lt;/textarea&gt;&lt;b&gt;Ben has" in author.get(table).text
    assert "Ben has" not in client_of(ben).get(table).text + client.get(table).text
    too_long = author.post(f"{table}note/", {"note": "x" * 2001})
    assert (too_long.status_code, "x" * 2001 in too_long.text) == (422, True)


def test_without_scripts_a_table_reloads_only_while_a_bot_is_to_move(ann, ben, client_of):
    def reloads(match_id):
        return 'http-equiv="refresh"' in client_of(ann).get(f"/t/{match_id}/").text

    assert not reloads(opened(ann, **SLOW))
    match_id = begun(ann, ben, **SLOW)
    move_for(match_id, ann)
    assert not reloads(match_id)
    move_for(match_id, ben)
    assert reloads(match_id)
