"""The one way in which a table changes: lock, change, settle, store, and then tell everyone."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta

from celery import current_app
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from games.actions.course import advance
from games.actions.pondering import wants_thought
from games.actions.refusals import NotFound
from games.actions.schedule import set_deadlines
from games.actions.turns import mark_turns
from games.delivery.push import push_lobby, push_table
from games.matches.audience import count_heads
from games.matches.frames import wanted_frames
from games.matches.lobby import lobby_entry, public_lobby
from games.matches.models import MATCH_ID_PATTERN, Match
from games.matches.table import Table
from games.notifications.outbox import write_notices

# A countdown waits in a worker's memory, so later deadlines are left to the sweep.
NEAR = timedelta(seconds=10)


def find_table(match_id: str, *, lock: bool = False) -> Table:
    with suppress(Match.DoesNotExist):
        if re.fullmatch(MATCH_ID_PATTERN, match_id):
            return Table.load(match_id, lock=lock)
    raise NotFound(_("There is no table at this address."))


@contextmanager
def changing(match_id: str) -> Iterator[Table]:
    """Hold a table's row for a short change. If that raises, nothing is stored or sent."""
    with transaction.atomic():
        table = find_table(match_id, lock=True)
        in_lobby, members = lobby_entry(table), table.member_ids
        yield table
        if table.member_ids != members:
            count_heads(table)
        store(table, in_lobby)


def hold_all(matches: QuerySet[Match]) -> None:
    """Before a transaction writes to one person's seats, name or ratings.

    A move holds its match and then wants those rows, so any other order can deadlock with it.
    """
    list(matches.select_for_update(no_key=True).order_by("pk").values_list("pk"))


def store(table: Table, was_in_lobby: object = None) -> None:
    match, was_due_at, were_set = table.match, table.match.due_at, table.deadlines
    advance(table)
    set_deadlines(table)
    mark_turns(table)
    if not table.is_changed:
        return
    just_ended = match.awaits_archive and "awaits_archive" in match.changed_fields()
    shows = not table.only_stores_a_claim
    write_notices(table)
    table.save()
    # The change is safe by now. If one of these fails, the sweep or a socket's check makes up.
    if any(wants_thought(table, d) for d in table.deadlines if d not in were_set):
        transaction.on_commit(lambda: ponder_soon(match.id), robust=True)
    if shows:
        transaction.on_commit(lambda: push_table(match.id, wanted_frames(table)), robust=True)
    if match.due_at and match.due_at != was_due_at:
        due_at = match.due_at
        transaction.on_commit(lambda: wake_if_near(match.id, due_at), robust=True)
    if lobby_entry(table) != was_in_lobby:
        transaction.on_commit(lambda: push_lobby(public_lobby()), robust=True)
    if just_ended:
        transaction.on_commit(lambda: archive_soon(match.id), robust=True)


def wake_if_near(match_id: str, due_at: datetime) -> None:
    if due_at - timezone.now() < NEAR:
        current_app.send_task("games.wake", [match_id], eta=due_at, ignore_result=True)


def ponder_soon(match_id: str) -> None:
    current_app.send_task("games.ponder", [match_id], ignore_result=True)


def archive_soon(match_id: str) -> None:
    current_app.send_task("games.archive", [match_id], ignore_result=True)
