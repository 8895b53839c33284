"""No route shows a deal to someone who has yet to play it."""

import io
import re
from datetime import timedelta
from uuid import uuid4
from zipfile import ZipFile

import pytest
from django.urls import URLResolver, get_resolver

from accounts.deletion import delete_user
from accounts.guests import merge_guest
from games.engine.record import write_record
from games.features.account_data.export import export_of
from games.features.daily.access import refuse_viewer
from games.features.daily.actions import play_today
from games.features.replays.uploads import store_upload
from games.features.tv.actions import ask_for_code
from games.matches.refusals import Forbidden
from games.matches.render import presence
from games.matches.store.loaded_match import LoadedMatch
from games.matches.store.records import record_of
from tests.games.features.daily.steps import MANA, finished, given_up
from tests.harness.api import program
from tests.harness.tables import guest, move_for, stored


def routes(resolver, prefix=""):
    for entry in resolver.url_patterns:
        if isinstance(entry, URLResolver):
            yield from routes(entry, f"{prefix}{entry.pattern}")
        else:
            yield f"{prefix}{entry.pattern}"


def addresses_of(match_id, start):
    """Every route that can name a match, so that a new one is tested too."""
    named = (r for r in routes(get_resolver()) if r.startswith(start) and "match_id>" in r)
    filled = (re.sub("<[a-z:]*match_id>", match_id, route) for route in named)
    return ["/" + re.sub("<[^>]+>", "1", route) for route in filled]


@pytest.mark.slow
@pytest.mark.parametrize("begin", [given_up, lambda user: play_today(user, MANA)])
def test_no_page_or_call_shows_it_to_those_who_have_not_finished(
    ann, ben, cy, moderator, client, client_of, begin
):
    match_id = begin(ann)
    play_today(ben, MANA)
    pages, calls = addresses_of(match_id, "t/"), addresses_of(match_id, "api/")
    assert (len(pages) > 20, len(calls) > 8) == (True, True)
    for browser in (client, *map(client_of, [ben, cy, moderator])):
        for page in pages:
            for answer in (browser.get(page), browser.post(page)):
                assert (answer.status_code, "No peeking" in answer.text) == (403, True), page
    for call in map(program, [ben, cy]):
        for path in (address.removeprefix("/api/v1") for address in calls):
            for body in (None, {"name": "Ann", "move": "pass", "prompt": "1"}):
                assert call(path, body).status_code in {403, 405, 409}, path


@pytest.mark.parametrize("medium", ["html", "json", "tv"])
def test_no_socket_shows_it(ann, ben, medium):
    match_id = play_today(ann, MANA)
    for user_id in (None, ben.pk):
        with pytest.raises(Forbidden):
            presence.connect(match_id, user_id, uuid4(), medium)


def test_not_even_its_player_can_put_it_on_a_tv(ann, client_of):
    match_id = play_today(ann, MANA)
    with pytest.raises(Forbidden):
        ask_for_code(match_id, ann)
    assert client_of(ann).get(f"/t/{match_id}/tv/").status_code == 403
    assert "Show it on a TV" not in client_of(ann).get(f"/t/{match_id}/").text


def test_it_opens_to_who_has_played_and_to_everyone_once_the_day_is_over(
    ann, ben, cy, client, client_of, frozen
):
    record = f"/t/{given_up(ann)}/record.json"
    given_up(ben)
    play_today(cy, MANA)
    assert client_of(ben).get(record).status_code == 200
    frozen.shift(timedelta(hours=11, minutes=59))
    assert client.get(record).status_code == 403
    frozen.shift(timedelta(minutes=1))
    assert client.get(record).status_code == 200
    assert client_of(cy).get(record).status_code == 403


def test_no_list_leads_to_it(ann, ben, client_of):
    match_id, browser, call = finished(ann), client_of(ben), program(ben)
    for page in ("/", "/daily/", "/daily/mana-mana/2031-03-04/", "/@Ann/", "/@Ann/history/"):
        answer = browser.get(page)
        assert (answer.status_code, match_id in answer.text) == (200, False)
    assert match_id not in call("/lobby").text


def test_a_player_gets_no_secret_before_their_match_is_over(ann, client_of):
    match_id, browser = play_today(ann, MANA), client_of(ann)
    answers = [browser.get(page).content for page in addresses_of(match_id, "t/")]
    files = ZipFile(io.BytesIO(export_of(ann)))
    answers += map(files.read, files.namelist())
    assert not [answer for answer in answers if stored(match_id).secret.encode() in answer]


def test_an_uploaded_copy_stays_closed_too_and_knows_whose_it_is(
    ann, ben, cy, known_deals, client, client_of
):
    known_deals(MANA)
    given_up(ben), given_up(cy)
    move_for(play_today(ann, MANA), ann)
    match_id = given_up(ann)
    upload = store_upload(write_record(record_of(LoadedMatch.load(match_id))), ann)
    assert upload.original_id == match_id
    assert client.get(upload.get_absolute_url()).status_code == 403
    assert client_of(ben).get(upload.get_absolute_url()).status_code == 200


def test_deleting_the_account_does_not_open_it(ann, client):
    match_id = finished(ann)
    delete_user(ann)
    assert client.get(f"/t/{match_id}/record.json").status_code == 403


def test_a_second_attempt_left_open_does_not_close_a_deal_that_was_played(ann, ben, frozen):
    others = given_up(ben)
    finished(ann)
    frozen.shift(60)
    play_today(gus := guest("Gus"), MANA)
    merge_guest(gus, ann)
    assert refuse_viewer(stored(others), ann.pk) is None


def test_a_copy_under_another_name_is_never_taken_for_a_match_in_play(
    ann, ben, known_deals, client_of
):
    known_deals(MANA)
    play_today(ben, MANA)
    move_for(play_today(ann, MANA), ann)
    record = write_record(record_of(LoadedMatch.load(given_up(ann))))
    upload = store_upload(record.replace(b'"Ann"', b'"Ben"'), ann)
    assert client_of(ben).get(upload.get_absolute_url()).status_code == 403
