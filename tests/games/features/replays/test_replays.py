import re
from itertools import pairwise
from random import Random

import pytest
from msgspec.structs import replace

from games.engine.reader import read_record
from games.features.replays import loading
from games.features.replays.steps import LONGEST_WAIT_MS, replayed_table_html, step_of
from games.matches.models import Archive, Entry, Match, Seat
from games.matches.play.interruptions import resign
from games.matches.store.archiving import archive_match
from games.matches.store.loaded_match import LoadedMatch
from tests.games.catalog.specifics import specifics
from tests.harness.tables import begun, move_for, opened, played_out, seen_by, stored
from tests.harness.visitor import attribute, without_tokens

FRAGMENT = {"HX-Request": "true"}
TURN_BY_TURN = [
    {"game": "mana-mana"},
    {"game": "manga-manga", "options": {"pace": "turns", "rounds": 3}},
    {"game": "battle-royale"},
]


@pytest.fixture
def finished(ann, ben, cy):
    return played_out(ann, ben, cy)


def under_way(people, wait, moves=12, **setup):
    match_id = begun(*people, speed="async", turn_seconds=86400, **setup)
    while (table := LoadedMatch.load(match_id)).match.log_length < moves:
        if table.turn.seats:
            move_for(match_id, table.seats[table.turn.seats[0]].user)
        else:
            wait(5)
    return match_id


def replay(client, match_id, headers=None, **query):
    return client.get(f"/t/{match_id}/replay/", query, headers=headers)


def hand_in(html):
    return re.findall(r'id="hand-([a-z]+)-\d+"', html)


def test_a_result_leads_to_its_replay_which_begins_with_the_deal(finished, client):
    assert f'href="/t/{finished}/replay/"' in client.get(f"/t/{finished}/").text
    page = replay(client, finished).text
    assert attribute(page, "data-version") == "1"
    assert "The cards are dealt." in page
    assert 'href="?move=2&amp;eyes=all"' in page
    assert 'name="move" value="take' not in page
    assert not re.search(r"<style|<script(?![^>]* src=)|\s(style|on\w+|ws-connect)=", page)


def test_a_seats_eyes_show_the_hand_that_it_held_then(ann, ben, cy, client):
    match_id, held = begun(ann, ben, cy), {}
    while seats := (table := LoadedMatch.load(match_id)).turn.seats:
        held[table.match.log_length] = list(seen_by(match_id, ben).view.hand)
        move_for(match_id, table.seats[seats[0]].user)
    for move in list(held)[::9]:
        assert hand_in(replay(client, match_id, FRAGMENT, move=move, eyes=1).text) == held[move]


def test_a_player_starts_with_their_own_eyes_and_a_visitor_with_all_hands(
    finished, ben, client, client_of
):
    own, visitors = replay(client_of(ben), finished).text, replay(client, finished).text
    assert (attribute(own, "data-seat"), own.count('class="open-hand"')) == ("1", 0)
    assert (attribute(visitors, "data-seat"), visitors.count('class="open-hand"')) == ("", 3)


def test_only_the_last_step_has_the_result_and_it_names_the_winner(finished, client):
    last, winner = stored(finished).log_length, Seat.objects.filter(rank=1).first()
    assert 'id="result"' not in replay(client, finished, move=last - 1).text
    page = replay(client, finished, move=last, eyes=winner.position).text
    assert re.search(f"{winner.name}.* (wins|share the win)", page)
    assert "Rematch" not in page


def test_nonsense_in_the_address_gives_the_start(finished, client):
    for nonsense in ["", "x", "-1", "1.5", "²", "9" * 5000, "\x00"]:
        page = replay(client, finished, move=nonsense, eyes=nonsense).text
        shown = attribute(page, "data-version"), attribute(page, "data-seat")
        assert shown == ("1", ""), nonsense


def test_without_scripts_it_plays_by_refreshing_until_the_end(finished, client):
    assert "url=?move=6&amp;eyes=all&amp;play=1" in replay(client, finished, move=5, play=1).text
    assert "http-equiv" not in replay(client, finished, move=999, play=1).text


def test_the_page_checks_the_deal_against_the_secret(finished, client):
    page = replay(client, finished).text
    assert "Every shuffle and roll matches the secret" in page
    assert stored(finished).secret in page


def test_a_deal_that_the_secret_does_not_give_is_shown_as_such(finished, client):
    Match.objects.update(secret="00" * 32)
    assert "Entry 0 is not what the fairness secret gives." in replay(client, finished).text


def test_a_damaged_log_and_a_table_that_never_began_get_a_reason(finished, ann, client):
    Entry.objects.filter(number=3).update(move="take red 9")
    assert "log is damaged" in replay(client, finished).text
    assert replay(client, opened(ann)).status_code == 409


@pytest.mark.parametrize("setup", TURN_BY_TURN, ids=lambda setup: setup["game"])
def test_it_looks_the_same_after_archiving(ann, ben, cy, client, wait, setup):
    match_id = under_way([ann, ben, cy], wait, moves=30, **setup)
    resign(match_id, ann)
    resign(match_id, ben)

    def pages():
        loading._of_matches._kept.clear()
        places = [(1, "all"), (15, 0), (25, "all"), (999, 2)]
        return [
            replay(client, match_id, move=move, eyes=perspective).text
            for move, perspective in places
        ]

    before = pages()
    assert not Archive.objects.exists()
    archive_match(match_id)
    assert not Entry.objects.exists()
    assert pages() == before
    assert ["resigned</small>" in page for page in before] == [False, False, False, True]


def test_a_name_is_never_remembered(finished, client):
    assert "Ben" in replay(client, finished, move=9).text
    Seat.objects.filter(name="Ben").update(name="<Zed>")
    page = replay(client, finished, move=9).text
    assert "Ben" not in without_tokens(page)
    assert "&lt;Zed&gt;" in page
    assert "<Zed>" not in page


def test_seeking_reads_the_log_only_once(finished, client, django_assert_num_queries):
    replay(client, finished)
    with django_assert_num_queries(2):
        assert "<html" not in replay(client, finished, FRAGMENT, move=30).text


def test_a_race_waits_as_long_as_it_did_but_not_through_a_pause(ann, ben, client, wait):
    match_id = begun(ann, ben, game="manga-manga", seats=2)
    wait(20)
    in_play = attribute(replay(client, match_id).text, "data-waits").split()
    resign(match_id, ann)
    loading._of_matches._kept.clear()
    log = read_record(client.get(f"/t/{match_id}/record.json").content).log
    page = replay(client, match_id).text
    times = [log[int(move) - 1].ms for move in attribute(page, "data-moves").split()]
    gaps = [min(b - a, LONGEST_WAIT_MS) for a, b in pairwise(times)]
    assert [int(ms) for ms in attribute(page, "data-waits").split()] == gaps
    assert len(set(gaps)) > len(set(in_play)) == 1


def test_a_record_marks_forced_moves(ann, ben, cy, client, wait):
    match_id = under_way([ann, ben, cy], wait, moves=30, **TURN_BY_TURN[1])
    resign(match_id, ann)
    resign(match_id, ben)
    log = read_record(client.get(f"/t/{match_id}/record.json").content).log
    forced = {number for seat in Seat.objects.all() for number in seat.forced_entries}
    assert {number for number, entry in enumerate(log) if entry.forced} == forced != set()


@pytest.mark.parametrize("headers", [None, FRAGMENT])
def test_in_play_nobody_can_choose_other_eyes(ann, ben, cy, client, client_of, wait, headers):
    match_id = under_way([ann, ben, cy], wait)
    for viewer, seat in [(client_of(ben), "1"), (client, "")]:
        pages = {replay(viewer, match_id, headers, move=9, eyes=e).text for e in ["all", 0, 1, ""]}
        (page,) = pages
        assert attribute(page, "data-seat") == seat
        assert not re.search(f'open-hand|chart"|name="eyes"|{stored(match_id).secret}', page)


def test_in_play_it_keeps_up_with_the_match(ann, ben, cy, client_of):
    match_id, client = begun(ann, ben, cy), client_of(ben)
    assert attribute(replay(client, match_id, move=99).text, "data-version") == "1"
    move_for(match_id, ann)
    page = replay(client, match_id, move=99).text
    assert attribute(page, "data-version") == "2"
    assert "Up to date" in page


@pytest.mark.parametrize("setup", TURN_BY_TURN, ids=lambda setup: setup["game"])
def test_in_play_others_secrets_change_nothing_that_is_sent(ann, ben, cy, wait, setup):
    shown = loading.replay_of_match(LoadedMatch.load(under_way([ann, ben, cy], wait, 25, **setup)))
    timeline, random, compared = shown.timeline, Random(1), 0

    def sent(step, seat):
        moment = step_of(shown, step.move, seat, requested="all")
        return moment, replayed_table_html(moment)

    for index, step in enumerate(list(timeline.steps)):
        for seat in (None, 1):
            twin = specifics(timeline.game).with_other_secrets(step.state, seat, random)
            if timeline.game.turn(twin) != timeline.game.turn(step.state):
                continue  # Here the rules make it public who must act.
            truth, timeline.steps[index] = sent(step, seat), replace(step, state=twin)
            assert sent(step, seat) == truth
            timeline.steps[index] = step
            compared += twin != step.state
    assert compared
