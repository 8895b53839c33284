import json
from copy import deepcopy

import pytest
from asgiref.sync import async_to_sync
from asgiref.testing import ApplicationCommunicator
from django.core.cache import cache
from django.db import connections, transaction
from django.urls import get_resolver, resolve

from games.http.process import process
from games.matches.models import Match
from games.web.sockets import routing
from tests.access.table import ROLES, ROUTES, SOCKETS
from tests.access.world import World

REFUSALS = {401, 403, 404, 405, 409}
TURNED_AWAY_TO = ("/accounts/login/", "/accounts/signup/", "/accounts/standing/", "/admin/login/")
# Where a route that did its work goes on to one of those.
LEADS_ON = {"welcome": "/accounts/signup/", "appeal": "/accounts/standing/"}


def route_names(patterns, path="", namespace=""):
    for pattern in patterns:
        if hasattr(pattern, "url_patterns"):
            inner = f"{pattern.namespace}:" if pattern.namespace else namespace
            yield from route_names(pattern.url_patterns, path + str(pattern.pattern), inner)
        else:
            yield namespace + pattern.name if pattern.name else path + str(pattern.pattern)


def test_the_table_has_every_route_and_socket():
    assert set(route_names(get_resolver().url_patterns)) == set(ROUTES)
    assert {pattern.replace("{id}", routing.MATCH_ID) for pattern in SOCKETS} == set(routing.ROUTES)


def gets_through(world, browser, role, name, attempt):
    path = world.fill(attempt.path)
    reached = resolve(path.partition("?")[0])
    # Calls that share a path resolve to the first of them.
    assert name in {reached.view_name, reached.route} or path == "/api/v1/matches"
    extra = {"headers": world.headers(role)}
    if path.startswith("/api/"):
        extra["content_type"] = "application/json"
    if attempt.post is None:
        response = browser.get(path, headers=extra["headers"])
    else:
        response = browser.post(path, {k: world.fill(v) for k, v in attempt.post.items()}, **extra)
    onward = response.get("Location", "").partition("?")[0]
    if name == "admin:logout":
        return onward == "/accounts/logout/"
    turned_away = onward in TURNED_AWAY_TO and onward != LEADS_ON.get(name)
    out_of_turn = "move" in (attempt.post or {}) and response.status_code == 422
    return not (turned_away or out_of_turn or response.status_code in REFUSALS)


@pytest.mark.slow
def test_every_route_for_every_role(db):
    world, wrong = World(), {}
    browsers = {role: world.browser(role) for role in ROLES}
    logins = {role: browser.cookies for role, browser in browsers.items()}
    for name, attempts in ROUTES.items():
        for attempt in attempts:
            allowed = set()
            for role, browser in browsers.items():
                cache.clear()
                browser.cookies = deepcopy(logins[role])
                with transaction.atomic():
                    if gets_through(world, browser, role, name, attempt):
                        allowed.add(role)
                    transaction.set_rollback(True)
            if allowed != attempt.allowed:
                wrong[attempt.path, str(attempt.post)] = sorted(allowed)
    assert not wrong, "\n".join(f"{attempt} lets in {roles}" for attempt, roles in wrong.items())


async def connects_and_tries(path, headers, fields):
    scope = {"type": "websocket", "path": path, "headers": headers, "query_string": b""}
    socket = ApplicationCommunicator(routing.sockets, scope)
    await socket.send_input({"type": "websocket.connect"})
    accepted = (await socket.receive_output(30))["type"] == "websocket.accept"
    if accepted:
        await socket.send_input({"type": "websocket.receive", "text": json.dumps(fields)})
    await socket.send_input({"type": "websocket.disconnect", "code": 1000})
    await socket.wait(30)
    return accepted


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(("path", "may_connect", "may_move"), SOCKETS.values())
def test_every_socket_for_every_role(path, may_connect, may_move):
    world, connected, moved = World(), set(), set()
    fields, playing = {key: world.names[key] for key in ("move", "prompt")}, world.names["playing"]
    # The player comes last, so that the move is still there for the others to try.
    for role in sorted(ROLES, key=lambda role: role == "player"):
        cookie = world.browser(role).cookies.output(attrs=[], header="", sep=";")
        named = {"Host": "localhost", "Origin": "http://localhost", "Cookie": cookie}
        headers = [
            (k.lower().encode(), v.encode()) for k, v in (named | world.headers(role)).items()
        ]
        if async_to_sync(connects_and_tries)(world.fill(path), headers, fields):
            connected.add(role)
        if Match.objects.get(pk=playing).log_length > 1:
            moved.add(role)
    async_to_sync(process.call)(connections.close_all)
    assert (connected, moved) == (may_connect, may_move)
