"""A login's end reaches its sockets even when the push that tells of it is lost."""

from contextlib import ExitStack

import pytest
import redis
from websockets.exceptions import ConnectionClosed

from tests.harness.cookies import SESSION_COOKIE
from tests.harness.visitor import Socket, Visitor, attribute

PASSWORD = "a table for three"
# The embedded site hears no push from its shell.
ENDINGS = {
    "logout": "client.post('/accounts/logout/', HTTP_HOST='localhost')",
    "expiry": "Session.objects.filter(pk=key).update(expire_date=timezone.now())",
    "new password": "user.set_password('another one'); user.save()",
    "new link": "other.post('/accounts/link/replace/', HTTP_HOST='localhost')",
    "ban": "impose(User.objects.create(username=key, is_staff=True), user, 'ban', 'Spam', 1)",
    "deactivation": "user.is_active = False; user.save()",
    "deletion": "user.delete()",
}
ABOUT_A_LOGIN = """
from django.conf import settings
from django.contrib.sessions.models import Session
from django.test import Client
from django.utils import timezone
from accounts.models import User
from games.features.moderation.sanctions import impose
user = User.objects.get(pk=Session.objects.get(pk=key).get_decoded()["_auth_user_id"])
client, other = Client(), Client()
client.cookies[settings.SESSION_COOKIE_NAME] = key
other.force_login(user)
"""


def closing_code(socket):
    """Each ping is answered, so that silence is not why."""
    with pytest.raises(ConnectionClosed) as closed:
        socket.containing("never")
    return closed.value.rcvd.code


def test_every_way_in_which_a_login_ends_closes_its_socket_and_no_other(embedded):
    ways = [*ENDINGS, "goes on"]
    tables = dict(zip(ways, embedded.tables(len(ways), 1, seats=3), strict=True))
    embedded.shell(f"key = {tables['goes on'][1][0]!r}{ABOUT_A_LOGIN}")
    with ExitStack() as open_now:
        sockets = {}
        for way, (match_id, [key]) in tables.items():
            headers = {"Origin": embedded.url, "Cookie": f"{SESSION_COOKIE}={key}"}
            socket = Socket(f"ws{embedded.url[4:]}/t/{match_id}/socket", headers)
            sockets[way] = open_now.enter_context(socket)
            assert attribute(socket.until(), "data-seat") == "0"
        for way, ending in ENDINGS.items():
            embedded.shell(f"key = {tables[way][1][0]!r}{ABOUT_A_LOGIN}{ending}")
            answer_pings(sockets)
        for _round in range(100):
            if list(still_open := answer_pings(sockets, 0.2)) == ["goes on"]:
                break
        assert list(still_open) == ["goes on"]
        sockets["goes on"].send(ping="after")
        sockets["goes on"].until(lambda message: message == {"pong": "after"})


def answer_pings(sockets, seconds=0):
    """The sockets that are still open."""
    still_open = {}
    for way, socket in sockets.items():
        try:
            socket.send(pong=0)
            while True:
                socket.connection.recv(seconds if way == "goes on" else 0)
        except TimeoutError:
            still_open[way] = socket
        except ConnectionClosed:
            pass
    return still_open


def test_logging_out_other_browsers_holds_when_redis_passes_nothing_on(production, second_web):
    production.shell(
        "from accounts.models import User\n"
        f"User.objects.create_user('Twofold', password={PASSWORD!r})"
    )
    own, lost = Visitor(production.url), Visitor(production.url)
    for browser in (own, lost):
        assert browser.post("/accounts/login/", login="Twofold", password=PASSWORD).is_redirect
    table = own.open_table()
    with (
        redis.Redis.from_url(production.environment["REDIS_URL"]) as broker,
        lost.socket(table, through=second_web) as socket,
    ):
        socket.until()
        broker.execute_command("ACL", "SETUSER", "default", "-publish")
        try:
            own.post("/accounts/logins/")
            assert closing_code(socket) == 1012
        finally:
            broker.execute_command("ACL", "SETUSER", "default", "+publish")
