"""Who has a page open on this web process.

Sockets are counted in memory, and the changes are stored together once a second. So a coming or a
going costs one row however many people are here, and going from page to page costs nothing.
"""

import time
from collections import Counter
from collections.abc import Callable
from uuid import UUID

from django.db import transaction

from accounts.hooks import run
from games.features.alerts.models import Online
from games.http.process import process

# Long enough for the next page to load.
SECONDS_UNTIL_GONE = 5
# After a restart everyone comes at once, and moves must get their turn in between.
MOST_STORED_AT_ONCE = 500

# `games/hooks.py` fills this list. Each function gets the ids of those who came or went.
came_or_went: list[Callable[[set[int]], None]] = []


class OpenPages:
    def __init__(self) -> None:
        self.counts = Counter[int]()
        self.stored: set[int] = set()
        self.stored_under = process.id
        # When each person's row has to be looked at again.
        self.due: dict[int, float] = {}

    def opened(self, user_id: int) -> None:
        self.counts[user_id] += 1
        self.due[user_id] = 0

    def closed(self, user_id: int) -> None:
        self.counts[user_id] -= 1
        if not self.counts[user_id]:
            del self.counts[user_id]
            self.due[user_id] = time.monotonic() + SECONDS_UNTIL_GONE

    async def store_changes(self) -> None:
        if self.stored_under != process.id:
            # The rows under the earlier id no longer count.
            self.stored_under, self.stored = process.id, set()
            self.due = dict.fromkeys(self.counts, 0)
        now = time.monotonic()
        due = [user_id for user_id, at in self.due.items() if at <= now][:MOST_STORED_AT_ONCE]
        came = {pk for pk in due if pk in self.counts and pk not in self.stored}
        went = {pk for pk in due if pk not in self.counts and pk in self.stored}
        for user_id in due:
            del self.due[user_id]
        if not (came or went):
            return
        try:
            await process.call(store, self.stored_under, came, went)
        except Exception:
            self.due = dict.fromkeys(due, 0.0) | self.due
            raise
        self.stored |= came
        self.stored -= went


@transaction.atomic
def store(process_id: UUID, came: set[int], went: set[int]) -> None:
    rows = [Online(user_id=user_id, process_id=process_id) for user_id in came]
    Online.objects.bulk_create(rows, ignore_conflicts=True)
    Online.objects.filter(process=process_id, user__in=went).delete()
    transaction.on_commit(lambda: run(came_or_went, came | went), robust=True)


open_pages = OpenPages()
