import gc
import signal
from contextlib import ExitStack, contextmanager
from datetime import timedelta

import environ
import pytest
import time_machine
from django.core.cache import cache
from django.db import connection
from django.test import Client
from django.utils import timezone, translation

from accounts.models import User
from games.features.lobby.boxes import minutes_here
from games.features.site_settings.look import Look
from games.features.site_settings.models import LastSeen
from games.http.limits import own_counts
from games.matches.clocks.run_deadlines import meet_deadlines
from games.matches.clocks.uptime import Heartbeat
from games.matches.models import Match
from tests.harness import servers
from tests.harness.kept import kept
from tests.harness.mail import mail_server
from tests.harness.migrated import copy_migrated_sqlite, migrated_postgresql
from tests.harness.notices import deliver_while
from tests.harness.programs import Missing, free_port, missing_is_failure
from tests.harness.push import push_service
from tests.harness.searches import Backstage
from tests.harness.site import Site
from tests.harness.tables import person

SLOW_FOLDERS = {"browser", "live"}
RARE_SITES = {"production", "hurried"}
SLOW_FIXTURES = {*RARE_SITES, "embedded", "own_embedded", "own_site", "postgresql"}


def pytest_collection_finish():
    """Scanning all that is imported by now, again and again, would slow every test."""
    gc.freeze()


@pytest.hookimpl(wrapper=True)
def pytest_fixture_setup():
    try:
        return (yield)
    except Missing as missing:
        if missing_is_failure():
            raise
        pytest.skip(str(missing))


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Mark the slow tests. Those that share a rarely used site run in a row, in one worker."""
    for item in items:
        if item.path.parent.name in SLOW_FOLDERS or SLOW_FIXTURES & _fixtures_of(item):
            item.add_marker(pytest.mark.slow)
        # The contract's second pass, with random house numbers.
        if item.name.endswith("-own_numbers]"):
            item.add_marker(pytest.mark.slow)
        for name in RARE_SITES & _fixtures_of(item):
            item.add_marker(pytest.mark.xdist_group(name))
    items.sort(key=lambda item: sorted(RARE_SITES & _fixtures_of(item)), reverse=True)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(nextitem):
    try:
        return (yield)
    finally:
        kept.keep_only(_fixtures_of(nextitem) if nextitem else set())


def pytest_sessionfinish():
    kept.keep_only(set())


def _fixtures_of(item):
    ways = item.callspec.params if hasattr(item, "callspec") else {}
    return {*item.fixturenames, *([ways["site"]] if "site" in ways else [])}


@pytest.fixture(scope="session")
def django_db_keepdb(django_db_modify_db_settings):
    """pytest-django then finds its SQLite file there, with nothing left to migrate."""
    if is_sqlite := connection.vendor == "sqlite":
        copy_migrated_sqlite(connection.settings_dict["TEST"]["NAME"])
    return is_sqlite


@pytest.fixture(autouse=True)
def _fresh_start():
    cache.clear()
    own_counts.windows.clear()
    minutes_here.cache_clear()
    LastSeen.look = Look()
    # The test client leaves its last request's language active in this thread.
    translation.deactivate()


@pytest.fixture
def ann(db):
    return person("Ann")


@pytest.fixture
def ben(db):
    return person("Ben")


@pytest.fixture
def cy(db):
    return person("Cy")


@pytest.fixture
def moderator(db):
    return User.objects.create_user("Mo", is_staff=True)


@pytest.fixture
def admin(db):
    return User.objects.create_superuser("Ida")


@pytest.fixture
def client_of(db):
    def logged_in(user):
        client = Client()
        client.force_login(user)
        return client

    return logged_in


@pytest.fixture
def smtp(settings):
    """A mail server, and the settings of a site whose EMAIL_URL names it."""
    with mail_server() as server:
        for name, value in environ.Env.email_url_config(server.url).items():
            setattr(settings, name, value)
        settings.SENDS_MAIL = True
        settings.ACCOUNT_EMAIL_VERIFICATION = "optional"
        settings.ACCOUNT_SIGNUP_FIELDS = ["username*", "email", "password1*", "password2*"]
        yield server


@pytest.fixture
def pushes(settings):
    """A push service, and the settings of a site that knows no other."""
    with push_service() as service:
        settings.PUSH_SERVICES = [service.origin]
        yield service


@pytest.fixture
def frozen():
    with time_machine.travel(timezone.now(), tick=False) as traveller:
        yield traveller


@pytest.fixture
def wait(db, frozen):
    """Let time pass on a site that is up, meeting each deadline on the way."""

    def pass_time(seconds=0, **longer):
        end = timezone.now() + timedelta(seconds=seconds, **longer)
        while match := Match.objects.filter(due_at__lte=end).order_by("due_at").first():
            frozen.move_to(max(match.due_at + timedelta(microseconds=1), timezone.now()))
            Heartbeat.objects.update_or_create(pk=1, defaults={"at": timezone.now()})
            meet_deadlines(match.id)
        frozen.move_to(end)
        Heartbeat.objects.update_or_create(pk=1, defaults={"at": end})

    return pass_time


@pytest.fixture
def wait_and_notify(wait):
    """Like `wait`, and each notice is sent at the moment that it falls due."""
    return lambda seconds=0, **longer: deliver_while(wait, timedelta(seconds=seconds, **longer))


@pytest.fixture(scope="session")
def postgresql():
    with servers.postgresql(durable=False) as server:
        yield server


def _production_variables(postgresql, running):
    database = migrated_postgresql(postgresql)
    return {
        "DATABASE_URL": database,
        "REDIS_URL": running.enter_context(servers.redis_server()).url,
    }


@contextmanager
def _site_without_crashes(folder, **variables):
    with Site(folder, **variables) as site:
        yield site
        assert "Traceback" not in site.output, site.output


@pytest.fixture(scope="session")
def embedded(tmp_path_factory):
    with _site_without_crashes(tmp_path_factory.mktemp("embedded")) as site:
        yield site


@pytest.fixture
def own_embedded(tmp_path):
    """For a test of the whole site's health, since others leave forged matches on `embedded`."""
    with _site_without_crashes(tmp_path) as site:
        yield site


@pytest.fixture
def hurried(tmp_path):
    """Like `embedded`, with bots, countdowns and waits for the absent five times as quick."""
    return kept.get("hurried", lambda: _site_without_crashes(tmp_path, TAFEL_TIME_SCALE="0.2"))


@pytest.fixture
def production(tmp_path):
    @contextmanager
    def start():
        with servers.postgresql(durable=False) as database, ExitStack() as running:
            variables = _production_variables(database, running)
            yield running.enter_context(_site_without_crashes(tmp_path, **variables))

    return kept.get("production", start)


@pytest.fixture
def second_web(production):
    """The address of another web process of the production site."""
    port = free_port()
    yield production.serve(port)
    production.stop(f"--port={port}", signal.SIGTERM)


@pytest.fixture(params=["embedded", "production"])
def site(request):
    """A running site that the tests share, in each of the two ways."""
    return request.getfixturevalue(request.param)


@pytest.fixture(params=["embedded", "production"])
def own_site(request, tmp_path):
    """A running site that one test may stop and start."""
    with ExitStack() as running:
        variables = {}
        if request.param == "production":
            variables = _production_variables(request.getfixturevalue("postgresql"), running)
        yield running.enter_context(Site(tmp_path, **variables))


@pytest.fixture
def backstage(transactional_db, monkeypatch):
    return Backstage(monkeypatch)
