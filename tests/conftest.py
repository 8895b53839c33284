import gc
from contextlib import ExitStack
from datetime import timedelta

import environ
import pytest
import time_machine
from django.core.cache import cache
from django.test import Client
from django.utils import timezone, translation

from accounts.models import User
from games.actions.timekeeping import meet_deadlines
from games.matches.models import Match
from games.matches.uptime import Heartbeat
from tests.harness import servers
from tests.harness.mail import mail_server
from tests.harness.notices import deliver_while
from tests.harness.programs import Missing, missing_is_failure
from tests.harness.push import push_service
from tests.harness.site import Site
from tests.harness.tables import person
from tests.harness.thinking import Backstage

SLOW_FOLDERS = {"browser", "live"}
SLOW_FIXTURES = {"embedded", "production", "site", "own_site", "postgresql"}


def pytest_collection_finish():
    """Scanning all that is imported by now, again and again, would slow every test."""
    gc.freeze()
    gc.set_threshold(20_000, 20, 50)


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
    """Start the slow tests first, and those that share the production site in one worker."""
    items.sort(key=lambda item: item.path.parent.name not in SLOW_FOLDERS)
    for item in items:
        if item.path.parent.name in SLOW_FOLDERS or SLOW_FIXTURES.intersection(item.fixturenames):
            item.add_marker(pytest.mark.slow)
        ways = getattr(item, "callspec", None) and item.callspec.params
        if "production" in item.fixturenames or (ways and ways.get("site") == "production"):
            item.add_marker(pytest.mark.xdist_group("production"))


@pytest.fixture(autouse=True)
def _fresh_start():
    cache.clear()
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
    with servers.postgresql() as server:
        yield server


def _variables(request, way, running):
    if way == "embedded":
        return {}
    database = request.getfixturevalue("postgresql").new_database()
    broker = running.enter_context(servers.redis_server())
    return {"DATABASE_URL": database, "REDIS_URL": broker.url}


def _shared_site(request, way, folder):
    with ExitStack() as running:
        site = running.enter_context(Site(folder, **_variables(request, way, running)))
        yield site
        assert "Traceback" not in site.output, site.output


@pytest.fixture(scope="session")
def embedded(request, tmp_path_factory):
    yield from _shared_site(request, "embedded", tmp_path_factory.mktemp("embedded"))


@pytest.fixture(scope="session")
def production(request, tmp_path_factory):
    yield from _shared_site(request, "production", tmp_path_factory.mktemp("production"))


@pytest.fixture(params=["embedded", "production"])
def site(request):
    """A running site that the tests share, in each of the two ways."""
    return request.getfixturevalue(request.param)


@pytest.fixture(params=["embedded", "production"])
def own_site(request, tmp_path):
    """A running site that one test may stop and start."""
    with ExitStack() as running:
        yield running.enter_context(Site(tmp_path, **_variables(request, request.param, running)))


@pytest.fixture
def backstage(transactional_db, monkeypatch):
    return Backstage(monkeypatch)
