"""What `tafel doctor` looks at. Each check returns its finding, or raises `Fault`."""

import shutil
from collections.abc import Callable, Iterator
from datetime import timedelta
from smtplib import SMTPAuthenticationError

from django.conf import settings
from django.db import Error, connection
from django.utils import timezone
from django.utils.timesince import timesince
from redis.exceptions import RedisError

from accounts.models import User
from accounts.oidc.provider import Unreachable, refuses_client
from config import database, services, sqlite
from config.backups import keeping
from games.features.dashboard import health
from games.features.notifications import mail_server
from games.matches.clocks.uptime import last_heartbeat

SILENT_WEB = timedelta(seconds=10)
WORKER_SECONDS = 5
LEAST_FREE_BYTES = 200 * 10**6
OLD_BACKUP, TIME_FOR_A_FIRST_BACKUP = timedelta(hours=26), timedelta(hours=1)


class Fault(Exception):
    def __init__(self, finding: object, advice: str) -> None:
        super().__init__(" ".join(str(finding).split()))
        self.advice = advice


Check = Callable[[], str]


def examine() -> Iterator[tuple[str, str | Fault | None]]:
    """Yield each check's result, or None if an earlier fault makes the check pointless."""
    tasks_need = ["Web"] if settings.EMBEDDED else ["Redis"]
    checks: list[tuple[str, Check, list[str]]] = [
        ("Disk", _disk, []),
        ("Database", _database, []),
        ("Redis", _redis, []),
        ("Web", _web, ["Database"]),
        ("Worker", _worker, tasks_need),
        ("Scheduler", _scheduler, ["Database", "Worker"]),
        ("Backup", _backup, ["Database"]),
        ("Email", _mail, []),
        ("Notifications", _notices, ["Database", "Email"]),
        ("OpenID", _provider, ["Database"]),
    ]
    passed: set[str] = set()
    for name, check, needs in checks:
        if not passed.issuperset(needs):
            yield name, None
            continue
        try:
            yield name, check()
            passed.add(name)
        except Fault as fault:
            yield name, fault


def _disk() -> str:
    free = shutil.disk_usage(settings.TAFEL_DATA).free
    finding = f"{free / 1e9:.1f} GB free in {settings.TAFEL_DATA}."
    if free < LEAST_FREE_BYTES:
        raise Fault(finding, "Make room: on a full disk, no move can be stored.")
    return finding


def _database() -> str:
    is_sqlite = connection.vendor == "sqlite"
    try:
        services.check_database()
        if is_sqlite and (damage := sqlite.damage()):
            raise Fault(
                f"{sqlite.database_file()} is damaged: {damage[0]}",
                "Stop the site, move the tafel.sqlite3 files away, and `tafel restore` a backup.",
            )
        missing, described = database.missing_migrations(), database.describe()
    except Error as error:
        advice = "Check TAFEL_DATA." if is_sqlite else "Start PostgreSQL, and check DATABASE_URL."
        raise Fault(error, advice) from None
    if missing:
        raise Fault(f"Migrations not applied: {missing}.", "Start `tafel serve`, which migrates.")
    return f"It is {described}, {'undamaged and ' if is_sqlite else ''}fully migrated."


def _backup() -> str:
    advice = "`tafel serve` makes one each day. Start it, or read its log."
    if kept := keeping.kept_backups():
        finding = f"The latest is {timesince(kept[-1].made_at)} old: {kept[-1].path}"
        if kept[-1].age > OLD_BACKUP:
            raise Fault(finding, advice)
        return finding
    if User.objects.filter(date_joined__lt=timezone.now() - TIME_FOR_A_FIRST_BACKUP).exists():
        raise Fault(f"There is none in {settings.TAFEL_DATA}.", advice)
    return "None yet. The first is made soon after the first person has come."


def _redis() -> str:
    if settings.EMBEDDED:
        return "Not needed: the site is embedded."
    try:
        services.check_redis()
    except RedisError as error:
        raise Fault(error, "Start Redis, and check REDIS_URL.") from None
    return "It answers."


def _web() -> str:
    beat_at = last_heartbeat()
    if beat_at is None or timezone.now() - beat_at > SILENT_WEB:
        raise Fault("No web process has a heartbeat.", "Start `tafel serve`, or read its log.")
    return "It has a heartbeat."


def _worker() -> str:
    if settings.EMBEDDED:
        return _sweeping("Restart `tafel serve`, in which it runs.")
    answer = health.check_worker(WORKER_SECONDS)
    if not answer.well:
        raise Fault(answer.finding, "Start `tafel worker`, or give it more --processes.")
    return answer.finding


def _scheduler() -> str:
    finding = _sweeping("Start `tafel beat`, with the same REDIS_URL as the worker.")
    if overdue := health.count_overdue():
        raise Fault(f"Deadlines that are overdue: {overdue}.", "Read the worker's log.")
    return finding


def _sweeping(advice: str) -> str:
    if not health.is_sweeping():
        raise Fault("Nothing looks for deadlines, so no clock runs out.", advice)
    return "The sweep for deadlines is running."


def _mail() -> str:
    if not settings.SENDS_MAIL:
        return "None is sent. Set EMAIL_URL for password resets and notifications."
    try:
        refusal = mail_server.rehearse(settings.EMAIL_TIMEOUT)
    except SMTPAuthenticationError as error:
        raise Fault(error, "Check the user and password in EMAIL_URL, with @ as %40.") from None
    except OSError as error:
        raise Fault(error, "Check the host, the port and the scheme in EMAIL_URL.") from None
    if refusal:
        advice = "Check the login in EMAIL_URL, and that it may send as TAFEL_MAIL_FROM."
        raise Fault(f"{settings.EMAIL_HOST} refuses the site's mail: {refusal}", advice)
    return f"{settings.EMAIL_HOST} accepts the site's sender, and a recipient elsewhere."


def _notices() -> str:
    if failing := health.count_failing_mail():
        raise Fault(
            f"Not sent by email yet: {failing}.", "The worker's log has the server's reply."
        )
    return "No email waits for another try."


def _provider() -> str:
    if not settings.OIDC:
        return "No provider. Set TAFEL_OIDC_URL to let people in with a login that they have."
    try:
        if refuses_client():
            advice = "Check TAFEL_OIDC_CLIENT_ID and TAFEL_OIDC_SECRET."
            raise Fault(f"{settings.OIDC.name} refuses the site’s client.", advice)
    except Unreachable as error:
        raise Fault(error, "Check TAFEL_OIDC_URL, which is the provider’s issuer.") from None
    admins = User.objects.filter(is_superuser=True, is_active=True)
    if admins and not any(admin.has_usable_password() for admin in admins):
        advice = "Give one a password with `tafel changepassword NAME`."
        raise Fault("No admin could log in while the provider is down.", advice)
    return f"{settings.OIDC.name} answers, and has nothing against the site’s client."
