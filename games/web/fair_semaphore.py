"""A fair semaphore, which lets a few requests run at a time."""

import asyncio
from collections import deque
from collections.abc import Hashable, Iterator
from contextlib import contextmanager

# Python runs one thread at a time, so each further one only takes time from the tables' thread.
AT_ONCE = 2
# A request that takes this long is probably waiting, as for a mail server, and another may start.
SLOW_SECONDS = 1
# This limit includes slow requests. Each may hold one of PostgreSQL's 16 connections.
MOST = 10

Ticket = asyncio.Future[None]


class Places:
    """Network addresses take turns, and so do the visitors at each. A flood delays only itself."""

    def __init__(self) -> None:
        self._waiting: dict[Hashable, dict[Hashable, deque[Ticket]]] = {}
        self._running: dict[Ticket, asyncio.TimerHandle] = {}
        self._slow: set[Ticket] = set()

    @contextmanager
    def ticket(self, address: Hashable, visitor: Hashable) -> Iterator[Ticket]:
        """The ticket is a future that is done once the request may run, until the block ends."""
        ticket: Ticket = asyncio.Future()
        self._waiting.setdefault(address, {}).setdefault(visitor, deque()).append(ticket)
        self._fill()
        try:
            yield ticket
        finally:
            ticket.cancel()
            if timer := self._running.pop(ticket, None):
                timer.cancel()
            self._slow.discard(ticket)
            self._fill()

    def _fill(self) -> None:
        while self._waiting and len(self._running) < min(AT_ONCE + len(self._slow), MOST):
            if not (ticket := self._next()).cancelled():
                ticket.set_result(None)
                timer = ticket.get_loop().call_later(SLOW_SECONDS, self._note_slow, ticket)
                self._running[ticket] = timer

    def _note_slow(self, ticket: Ticket) -> None:
        self._slow.add(ticket)
        self._fill()

    def _next(self) -> Ticket:
        """The first visitor of the first address is served, and both go to the back."""
        visitors = self._waiting.pop(address := next(iter(self._waiting)))
        tickets = visitors.pop(visitor := next(iter(visitors)))
        ticket = tickets.popleft()
        if tickets:
            visitors[visitor] = tickets
        if visitors:
            self._waiting[address] = visitors
        return ticket
