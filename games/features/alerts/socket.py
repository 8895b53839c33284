"""Sending alerts over the one socket that a page has."""

import logging
from contextlib import suppress
from typing import Any, NamedTuple
from urllib.parse import parse_qs
from uuid import UUID

from django.template.loader import render_to_string

from games.features.alerts.actions import withdraw
from games.features.alerts.models import Alert, Online, current_alerts
from games.features.alerts.open_pages import open_pages
from games.http.process import process
from games.http.socket import SiteSocket
from games.matches.push import user_group
from games.matches.refusals import Unavailable

MOST_SHOWN = 3
IDLE_PING_SECONDS = 25

logger = logging.getLogger(__name__)


class PageAlerts(NamedTuple):
    """The ids of a person's alerts, and the newest ones as messages for one of their pages."""

    ids: set[int]
    ids_about_this_page: set[int]
    shown: list[dict[str, object]]


class PageSocket(SiteSocket):
    """The base of every page's socket. Call `start_alerts` after the socket's first message."""

    def __init__(self) -> None:
        super().__init__()
        self.alerts_for: int | None = None
        self.alert_ids: set[int] = set()
        self.ids_about_this_page: set[int] = set()
        self.shown: list[dict[str, object]] = []

    @property
    def address(self) -> str:
        """The page's path."""
        return str(self.scope["path"]).removesuffix("socket")

    async def start_alerts(self) -> None:
        if self.user and self.is_for_a_page:
            self.alerts_for = self.user.pk
            open_pages.opened(self.user.pk)
            await self.send_alerts(arriving=True)

    async def leave(self) -> None:
        if self.alerts_for:
            open_pages.closed(self.alerts_for)
        await super().leave()
        if self.ids_about_this_page:
            # Someone who leaves a page has seen what happened on it.
            with suppress(Unavailable):
                await process.call(withdraw, Alert.objects.filter(pk__in=self.ids_about_this_page))

    async def alerts_changed(self, message: dict[str, Any]) -> None:
        await self.send_alerts(arriving=False)

    async def send_alerts(self, *, arriving: bool) -> None:
        if self.alerts_for is None:
            return
        self.alert_ids, self.ids_about_this_page, shown = await process.call(
            alerts_on_page, self.alerts_for, self.address, arriving=arriving
        )
        if shown != self.shown:
            self.shown = shown
            await self.say_json({"alerts": shown})


class AlertSocket(PageSocket):
    """For a page that needs a socket for nothing else. There may be thousands, so it is quiet."""

    # The protocol's own pings find a page that has gone.
    must_answer_pings = False

    @property
    def address(self) -> str:
        query = parse_qs(self.scope["query_string"].decode("latin-1"))
        return str(query.get("page", [""])[0])

    async def connect(self) -> None:
        if self.user is None:
            await self.close()
            return
        await self.enter(user_group(self.user.pk))
        await self.start_alerts()
        if not self.shown:
            # The next socket is let in once this one has spoken.
            await self.say_json({"alerts": []})
        self.start_pinging()

    def seconds_before_ping(self, number: int) -> float:
        return IDLE_PING_SECONDS


def alerts_on_page(user_id: int, address: str, *, arriving: bool) -> PageAlerts:
    alerts = list(current_alerts().filter(user=user_id).order_by("pk"))
    here = [alert for alert in alerts if address and alert.address == address]
    # A page that was here already may be a hidden tab, so it leaves the alert to the others.
    answered = {alert.pk for alert in here if arriving or alert.takes_there}
    withdraw(Alert.objects.filter(pk__in=answered))
    shown = [alert for alert in alerts if alert not in here][-MOST_SHOWN:]
    return PageAlerts(
        ids={alert.pk for alert in alerts} - answered,
        ids_about_this_page={alert.pk for alert in here} - answered,
        shown=list(filter(None, map(_message, shown))),
    )


async def send_missed_alerts() -> None:
    """One query shows which pages have missed a push, or show an alert that is out of date."""
    if not open_pages.stored:
        return
    stored = await process.call(_alert_ids_at, process.id)
    for socket in list(SiteSocket.open_here):
        if not isinstance(socket, PageSocket) or socket.alerts_for not in open_pages.stored:
            continue
        if socket.alert_ids != stored.get(socket.alerts_for, set()):
            await socket.tell({"type": "alerts.changed"})


def _alert_ids_at(process_id: UUID) -> dict[int | None, set[int]]:
    people = Online.objects.filter(process=process_id).values("user")
    stored: dict[int | None, set[int]] = {}
    for user_id, pk in current_alerts().filter(user__in=people).values_list("user", "pk"):
        stored.setdefault(user_id, set()).add(pk)
    return stored


def _message(alert: Alert) -> dict[str, object] | None:
    try:
        # A socket has no CSRF token to give, so the page's script puts its own into each form.
        context = {**alert.context, "alert": alert, "csrf_token": "-"}
        html = render_to_string("alerts/alert.html", context)
    except Exception:
        # The socket may be a table's, which has to go on.
        logger.exception("The alert %s can't be shown.", alert.template)
        return None
    return {
        "id": alert.pk,
        # msgspec takes no SafeString.
        "html": str.__str__(html),
        "chimes": alert.chimes,
        "go": alert.address if alert.takes_there else "",
    }
