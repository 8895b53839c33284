"""Health checks of the worker, the deadline sweep, mail and the archive."""

import secrets
import time
from datetime import datetime, timedelta

from celery import current_app
from django.conf import settings
from django.core.cache import cache
from django.db.models import Min
from django.utils import timezone
from django.utils.timesince import timesince
from django.utils.translation import gettext as _
from kombu.exceptions import OperationalError
from msgspec import Struct

from games.features.notifications import mail_server
from games.features.notifications.models import Channel, Notice
from games.matches.clocks.uptime import Sweep, last_sweep
from games.matches.models import Match

SWEEP_NOTED_EVERY = timedelta(seconds=5)
WORKER_SECONDS = 1.5
MAIL_SERVER_SECONDS = 5
SWEEP_LATE, MAIL_LATE, ARCHIVE_LATE = (timedelta(seconds=s) for s in (15, 3600, 600))


class Check(Struct, frozen=True):
    name: str
    well: bool
    finding: str


def note_sweep() -> None:
    """Store the sweep's time in the database, where `tafel doctor` can read it in any mode."""
    swept_at, now = last_sweep(), timezone.now()
    if swept_at is None or now - swept_at >= SWEEP_NOTED_EVERY:
        Sweep.objects.update_or_create(pk=1, defaults={"at": now})


def is_sweeping() -> bool:
    swept_at = last_sweep()
    return swept_at is not None and timezone.now() - swept_at < SWEEP_LATE


def count_overdue() -> int:
    return Match.objects.filter(due_at__lt=timezone.now() - SWEEP_LATE).count()


def count_failing_mail() -> int:
    return Notice.objects.filter(channel=Channel.MAIL, failures__gt=0).count()


def answer_ping(key: str) -> None:
    cache.set(key, True, 60)


def checks() -> list[Check]:
    return [check_worker(), _sweep(), check_mail(), _archive()]


def check_worker(seconds: float = WORKER_SECONDS) -> Check:
    key, started = f"health:{secrets.token_hex(8)}", time.monotonic()
    try:
        current_app.send_task("games.ping", [key], expires=60)
    except OperationalError:
        return Check(_("Worker"), False, _("Its queue can’t be reached."))
    while time.monotonic() - started < seconds:
        if cache.get(key):
            waited = 1000 * (time.monotonic() - started)
            return Check(_("Worker"), True, _("It answered in %d ms.") % waited)
        time.sleep(0.02)
    return Check(_("Worker"), False, _("It is busy or not running: no answer came."))


def check_mail() -> Check:
    if not settings.SENDS_MAIL:
        return Check(_("Email"), True, _("This site sends none."))
    try:
        refusal = mail_server.rehearse(MAIL_SERVER_SECONDS)
    except OSError:
        return Check(_("Email"), False, _("Its server can’t be reached, or refuses the login."))
    if refusal:
        return Check(_("Email"), False, _("Its server refuses this site’s email: %s") % refusal)
    if failing := count_failing_mail():
        return Check(
            _("Email"), False, _("Notifications that could not be sent yet: %d.") % failing
        )
    outbox = Notice.objects.filter(channel=Channel.MAIL)
    return _backlog(_("Email"), outbox.aggregate(oldest=Min("due_at"))["oldest"], MAIL_LATE)


def _sweep() -> Check:
    if not is_sweeping():
        return Check(_("Sweep"), False, _("It is not running, so no clock runs out."))
    if overdue := count_overdue():
        return Check(_("Sweep"), False, _("Deadlines that are overdue: %d.") % overdue)
    return Check(_("Sweep"), True, _("No deadline is overdue."))


def _archive() -> Check:
    if faulty := Match.objects.exclude(archive_fault="").count():
        return Check(_("Archive"), False, _("Matches that failed their proof: %d.") % faulty)
    waiting = Match.objects.filter(awaits_archive=True)
    return _backlog(_("Archive"), waiting.aggregate(oldest=Min("ended_at"))["oldest"], ARCHIVE_LATE)


def _backlog(name: str, oldest: datetime | None, patience: timedelta) -> Check:
    if oldest and timezone.now() - oldest > patience:
        return Check(name, False, _("The oldest has waited %s.") % timesince(oldest))
    return Check(name, True, _("It is keeping up."))
