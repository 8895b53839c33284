"""Moves that wait together are stored together, and each has an outcome of its own."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Event
from uuid import uuid4

import pytest
from asgiref.sync import async_to_sync
from django.db import OperationalError, connection, connections, transaction
from django.utils import timezone, translation

from games.http.process import process
from games.matches import hooks
from games.matches.models import Entry, Match
from games.matches.refusals import Illegal, Stale, Unavailable
from games.matches.render import presence
from games.matches.store import pushing, saving
from games.matches.store.editing import edit_match
from games.matches.store.together import store_together
from games.web.commands import move_in
from games.web.sockets.waiting_moves import store_move
from tests.harness.tables import begun, in_another_thread, move_for, seen_by, stored

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def writes(monkeypatch):
    """How many matches each write to the database held."""
    sizes, write = [], saving.write_if_current

    def counted(matches):
        sizes.append(len(matches))
        return write(matches)

    monkeypatch.setattr(saving, "write_if_current", counted)
    return sizes


def first_move(match_id, user, **instead):
    table = seen_by(match_id, user)
    fields = {"move": table.legal[-1], "prompt": table.prompt, **instead}
    return partial(move_in, fields, match_id, user, False, timezone.now())


@async_to_sync
async def sent_while_busy(moves, languages=()):
    async def send(number):
        translation.activate(languages[number] if languages else "en")
        return await store_move(moves[number])

    busy = asyncio.create_task(process.call((released := Event()).wait))
    outcomes = asyncio.gather(*map(send, range(len(moves))), return_exceptions=True)
    await asyncio.sleep(0)
    released.set()
    try:
        return await outcomes
    finally:
        await busy
        await process.call_even_if_cut_off(connections.close_all)


def has_moved(match_id):
    return Entry.objects.filter(match=match_id, actor="0").exists()


def test_waiting_moves_share_one_write_and_a_refused_one_takes_no_other_with_it(ann, ben, writes):
    first, refused, last = (begun(ann, ben) for _ in range(3))
    writes.clear()
    moves = [first_move(first, ann), first_move(refused, ann, move="fly"), first_move(last, ann)]
    outcomes = sent_while_busy(moves)
    assert writes == [2]
    assert (outcomes[0].match.id, type(outcomes[1]), outcomes[2].match.id) == (first, Illegal, last)
    assert [*map(has_moved, (first, refused, last))] == [True, False, True]


def test_of_a_move_that_is_sent_twice_the_first_is_stored(ann, ben):
    match_id = begun(ann, ben)
    once, twice = sent_while_busy([first_move(match_id, ann)] * 2)
    assert (once.match.revision, type(twice)) == (stored(match_id).revision, Stale)


def test_each_refusal_is_in_its_own_language(ann, ben):
    late = first_move(begun(ann, ben), ann, prompt="long ago")
    refusals = sent_while_busy([late] * 3, ["nl", "de", "en"])
    assert len({str(refusal) for refusal in refusals}) == 3
    assert "too late" in str(refusals[2])


def test_what_follows_a_commit_runs_once_and_only_for_what_was_stored(ann, ben, monkeypatch):
    current, outdated, paused = (begun(ann, ben) for _ in range(3))
    moves, committed = [first_move(each, ann) for each in (current, outdated, paused)], []
    Match.objects.filter(pk=outdated).mark_changed()
    Match.objects.filter(pk=paused).update(paused=True)

    def tell(loaded):
        match_id = loaded.match.id
        transaction.on_commit(
            lambda: committed.append((match_id, in_another_thread(partial(has_moved, match_id))))
        )

    monkeypatch.setattr(hooks, "before_saving", [tell])
    sent_while_busy(moves)
    assert committed == [(current, True), (outdated, True)]
    assert not has_moved(paused)


def test_a_hook_that_needs_the_database_gets_it_under_the_lock(ann, ben, monkeypatch):
    match_id, counted = begun(ann, ben), []

    def count_entries(loaded):
        try:
            counted.append(loaded.match.entries.count())
        except Exception:
            counted.append(None)

    monkeypatch.setattr(hooks, "before_saving", [count_entries])
    sent_while_busy([first_move(match_id, ann)])
    assert (counted, has_moved(match_id)) == ([1], True)


@pytest.fixture
def watched(ann, ben, monkeypatch):
    """A match with a spectator, and each push's document with the log's stored length then."""
    match_id, pushes = begun(ann, ben), []
    presence.connect(match_id, None, uuid4(), "json")

    def send(group, message):
        (document,) = message["frames"].values()
        pushes.append(
            (json.loads(document), in_another_thread(lambda: stored(match_id).log_length))
        )

    monkeypatch.setattr(pushing, "send_to_group", send)
    return match_id, pushes


def test_a_table_that_is_rendered_ahead_is_sent_after_the_commit(ann, watched):
    match_id, pushes = watched
    loaded = move_for(match_id, ann)
    ((document, committed),) = pushes
    assert (
        loaded.rendering.result()["revision"] == document["revision"] == stored(match_id).revision
    )
    assert document["version"] == committed == 2


def test_a_table_that_was_rendered_from_an_old_copy_is_not_sent(ann, ben, watched):
    match_id, pushes = watched
    ben.seats.update(name="Eve")
    move_for(match_id, ann)
    assert [document["players"][1]["name"] for document, _ in pushes] == ["Eve"]


def test_a_table_that_needs_a_query_is_rendered_after_the_commit(ann, watched, monkeypatch):
    (match_id, pushes), seen = watched, []
    move = first_move(match_id, ann)

    def look_up(loaded, seat, medium, table):
        seen.append(stored(match_id).log_length)
        return table

    monkeypatch.setattr(hooks, "viewer_extras", [look_up])
    sent_while_busy([move])
    assert (seen, len(pushes)) == ([2], 1)


def test_a_row_that_the_database_refuses_takes_no_other_move_with_it(ann, ben):
    sound, damaged = begun(ann, ben), begun(ann, ben)
    moves = [first_move(sound, ann), first_move(damaged, ann)]
    Entry.objects.create(match_id=damaged, number=1, actor="1", at=timezone.now())
    outcomes = sent_while_busy(moves)
    assert type(outcomes[1]).__name__ == "IntegrityError"
    assert [stored(each).log_length for each in (sound, damaged)] == [2, 1]


def test_no_move_is_acknowledged_if_the_write_fails(ann, ben, monkeypatch):
    moves = [first_move(begun(ann, ben), ann) for _ in range(2)]

    def fail(matches):
        raise OperationalError("database or disk is full")

    monkeypatch.setattr(saving, "write_if_current", fail)
    monkeypatch.setattr(process, "is_cut_off", False)
    assert [*map(type, sent_while_busy(moves))] == [Unavailable] * 2


@pytest.mark.skipif(connection.vendor != "postgresql", reason="It takes row locks.")
def test_a_match_that_is_locked_holds_up_no_other_write(ann, ben):
    edits = [first_move(begun(ann, ben), ann)() for _ in range(2)]
    with ThreadPoolExecutor(1) as thread, edit_match(edits[0].match_id):
        done = thread.submit(in_another_thread, partial(store_together, edits))
        assert [bool(each) for each in done.result(timeout=30)] == [False, True]
