"""One match whose rules raise harms no other match, and none of its people."""

from datetime import timedelta
from io import BytesIO
from types import SimpleNamespace
from uuid import uuid4
from zipfile import ZipFile

import pytest
from asgiref.sync import async_to_sync
from django.db import connections

from accounts.guests import merge_guest
from accounts.models import User
from games import tasks
from games.catalog import find_game
from games.features.account_data.export import export_of
from games.features.holidays.actions import start_holiday
from games.features.moderation import staff_actions
from games.http.process import process
from games.http.socket import SiteSocket
from games.matches.clocks.heartbeat import beat
from games.matches.clocks.run_deadlines import meet_deadlines
from games.matches.clocks.uptime import Presence, last_sweep
from games.matches.render import presence
from games.matches.store.loaded_match import LoadedMatch
from games.web.sockets import missed
from games.web.sockets.table import TableSocket
from tests.harness.api import program
from tests.harness.tables import begun, guest, seen_by, stored

SLOW = {"speed": "async", "turn_seconds": 24 * 3600}
HEALTHY = {"game": "battle-royale", "seats": 2}


@pytest.fixture
def break_mana_mana(monkeypatch):
    def break_it():
        for method in ("apply", "turn", "view", "is_out", "standings", "result", "prompt"):
            monkeypatch.setattr(type(find_game("mana-mana")), method, lambda *arguments: 1 / 0)

    return break_it


def test_the_sweep_goes_on(ann, ben, frozen, break_mana_mana):
    matches, dead = [begun(ann, ben), begun(ann, ben, **HEALTHY)], uuid4()
    beat(dead)
    for match_id in matches:
        presence.connect(match_id, ann.pk, dead)
    break_mana_mana()
    frozen.shift(11)
    tasks.sweep()
    assert not Presence.objects.exists()
    assert not seen_by(matches[1], ann).you.connected
    assert last_sweep()


def test_the_sockets_of_other_tables_catch_up(
    transactional_db, ann, ben, break_mana_mana, monkeypatch
):
    told, sockets = [], []

    async def send(channel, message):
        told.append(channel)

    for match_id in (begun(ann, ben), begun(ann, ben, **HEALTHY)):
        presence.connect(match_id, ann.pk, process.id)
        socket = TableSocket()
        socket.scope, socket.revision = {"url_route": {"kwargs": {"match_id": match_id}}}, 0
        socket.channel_name, socket.channel_layer = match_id, SimpleNamespace(send=send)
        sockets.append(socket)
    monkeypatch.setattr(SiteSocket, "open_here", sockets)
    break_mana_mana()
    async_to_sync(missed.send_missed_tables)()
    async_to_sync(process.call)(connections.close_all)
    assert told == [sockets[1].match_id]


def test_a_holiday_stops_every_clock(ann, ben, frozen, break_mana_mana, monkeypatch):
    matches = [begun(ann, ben, **SLOW), begun(ann, ben, **SLOW, **HEALTHY)]
    break_mana_mana()
    start_holiday(ann, 10)
    monkeypatch.undo()
    frozen.shift(timedelta(days=5))
    assert [seen_by(match_id, ann).clock.left for match_id in matches] == [timedelta(1)] * 2


def test_an_account_is_deleted_and_the_match_ends_once_its_rules_work(
    ann, ben, cy, frozen, wait, break_mana_mana, monkeypatch
):
    broken, healthy = begun(ann, ben, cy, **SLOW), begun(ann, ben, **SLOW, **HEALTHY)
    break_mana_mana()
    User.objects.filter(pk__in=[ann.pk, cy.pk]).delete()
    assert (stored(broken).status, stored(healthy).status) == ("playing", "finished")
    frozen.shift(11)
    with pytest.raises(ZeroDivisionError):
        meet_deadlines(broken)
    monkeypatch.undo()
    wait(11)
    assert LoadedMatch.load(broken).standings.ranks == (2, 1, 2)


def test_a_guest_can_log_in(ann, ben, break_mana_mana):
    gus = guest("Gus")
    match_id = begun(gus, ben, **SLOW)
    break_mana_mana()
    merge_guest(gus, ann)
    assert LoadedMatch.load(match_id).seat_of(ann.pk)


def test_a_program_still_gets_its_other_matches(ann, ben, break_mana_mana):
    _, healthy = begun(ann, ben), begun(ann, ben, **HEALTHY)
    break_mana_mana()
    assert [match["id"] for match in program(ann)("/matches").json()["matches"]] == [healthy]


def test_the_export_is_made(ann, ben, moderator, break_mana_mana):
    broken, healthy = begun(ann, ben), begun(ann, ben, **HEALTHY)
    break_mana_mana()
    for match_id in (broken, healthy):
        staff_actions.abort(moderator, match_id, "Broken")
    files = ZipFile(BytesIO(export_of(ann)))
    assert f"records/battle-royale-{healthy}.json" in files.namelist()
    assert broken in files.read("matches.csv").decode()
