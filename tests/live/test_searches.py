"""“Play someone” on real sites: in a crowd, and across a restart."""

import json
import re
import socket
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from itertools import cycle

import httpx
import pytest

from tests.harness.cookies import SESSION_COOKIE
from tests.harness.programs import eventually
from tests.harness.visitor import Socket, Visitor

CROWD = 200
# Each blocks the two who come next, and so those whom they would most likely have met.
MAKE_CROWD = f"""
import json
from tests.harness.seating import session_of
from tests.harness.tables import guest
people = [guest(f"Searcher {{number}}") for number in range({CROWD})]
for number, user in enumerate(people[:40]):
    for other in people[number + 1 : number + 3]:
        user.blocks.create(target=other)
print(json.dumps([session_of(user) for user in people]))
"""
READ_OUTCOME = """
import json
from accounts.conduct.blocks import blocks_among
from games.models import Match, Search
found = Match.objects.filter(host__nickname__startswith="Searcher", status="playing")
tables = [list(match.seats.filter(bot="").values_list("user", flat=True)) for match in found]
searching = list(Search.objects.values_list("user", flat=True))
print(json.dumps([tables, searching, [blocks_among(table) for table in tables]]))
"""
# On a busy machine the crowd's answers queue for longer than a question lasts, and then those who
# search again only lengthen the queue.
HOLD_QUESTIONS_OPEN = """
from datetime import timedelta
from django.utils import timezone
from games.features.matchmaking.models import ReadyCheck, searches_locked
with searches_locked():
    ReadyCheck.objects.update(answer_by=timezone.now() + timedelta(minutes=10))
"""
GAMES = [["battle-royale"], ["battle-royale", "mana-mana"], ["mana-mana", "battle-royale"]]
BACKDATE = """
from datetime import timedelta
from django.db.models import F
from games.models import Heartbeat, Search, SearchRound
for model, field in [(Heartbeat, "at"), (SearchRound, "at"), (Search, "seen_at")]:
    model.objects.update(**{field: F(field) - timedelta(minutes=10)})
"""
ROUNDS_RUN = """
from datetime import timedelta
from django.utils import timezone
from games.models import SearchRound
print(SearchRound.objects.filter(at__gt=timezone.now() - timedelta(minutes=1)).exists())
"""
A_MINUTE_PASSES = """
from datetime import timedelta
from django.db.models import F
from games.models import Search
print(Search.objects.update(seen_at=F("seen_at") - timedelta(minutes=1)))
"""


def question_in(html):
    found = re.search(r'value="(ready \d+)"', html)
    return found and found[1]


def test_in_a_crowd_on_two_processes_each_is_seated_once_and_never_with_a_block(
    production, second_web
):
    sessions, urls = json.loads(production.shell(MAKE_CROWD)), [production.url, second_web]
    first = Visitor(production.url)
    first.get("/")
    csrf_cookie, token = first.cookie("csrf")

    def post(person, url, **fields):
        fields["csrfmiddlewaretoken"] = token
        answer = http.post(f"{url}/play/", data=fields, headers=person["headers"])
        assert answer.status_code == 302, answer.text

    def start(person):
        return starts.submit(post, person, person["url"], command="start", games=person["games"])

    def answer_twice(person, command):
        return [answers.submit(post, person, url, command=command, on=url) for url in urls]

    with ExitStack() as running:
        http = running.enter_context(httpx.Client(trust_env=False, timeout=60))
        starts, answers = (running.enter_context(ThreadPoolExecutor(8)) for _ in range(2))
        people = []
        for session, url, games in zip(sessions, cycle(urls), cycle(GAMES)):
            headers = {"Cookie": f"{SESSION_COOKIE}={session}; {csrf_cookie}={token}"}
            page = Socket(f"ws{url[4:]}/alerts/socket", {**headers, "Origin": url})
            running.enter_context(page)
            people.append({"url": url, "games": games, "headers": headers, "socket": page})
        posts = [start(person) for person in people]
        unseated = list(people)

        def all_are_seated():
            production.shell(HOLD_QUESTIONS_OPEN)
            for person in list(unseated):
                try:
                    alerts = json.loads(person["socket"].connection.recv(0)).get("alerts", [])
                except TimeoutError:
                    continue
                html = "".join(alert["html"] for alert in alerts)
                if any(alert["go"] for alert in alerts):
                    unseated.remove(person)
                elif command := question_in(html):
                    posts.extend(answer_twice(person, command))
            # The last may have nobody left to play.
            return len(unseated) <= 1 and all(posted.done() for posted in posts)

        eventually(all_are_seated, seconds=480)
        for posted in posts:
            posted.result()
        tables, searching, blocks = json.loads(production.shell(READ_OUTCOME))
    production.shell("from games.models import Search; Search.objects.all().delete()")
    places = Counter([*searching, *(user_id for table in tables for user_id in table)])
    assert (len(places), set(places.values())) == (CROWD, {1})
    assert len(searching) <= 1
    assert not any(blocks)


@pytest.mark.parametrize("own_site", ["embedded"], indirect=True)
def test_a_search_outlasts_a_long_outage(own_site):
    ann, ben = Visitor(own_site.url), Visitor(own_site.url)
    ann.post("/play/", command="start", games="battle-royale")
    with ann.socket("/alerts/"):
        eventually(lambda: own_site.shell(ROUNDS_RUN) == "True")
        own_site.kill()
    own_site.shell(BACKDATE)
    own_site.start()
    eventually(lambda: own_site.shell(ROUNDS_RUN) == "True")
    ben.post("/play/", command="start", games="battle-royale")
    with ann.socket("/alerts/") as anns, ben.socket("/alerts/"):
        anns.until(lambda message: any(question_in(a["html"]) for a in message["alerts"]))


@contextmanager
def silent_page(site, visitor):
    """A page's socket that opens, and then neither answers nor closes, as in a tunnel."""
    headers = {
        **visitor.socket_headers,
        "Host": f"127.0.0.1:{site.port}",
        "Connection": "Upgrade",
        "Upgrade": "websocket",
        "Sec-WebSocket-Version": "13",
        "Sec-WebSocket-Key": "A" * 22 + "==",
    }
    lines = ["GET /alerts/socket HTTP/1.1", *(f"{name}: {text}" for name, text in headers.items())]
    with socket.create_connection(("127.0.0.1", site.port), timeout=60) as connection:
        connection.sendall("\r\n".join([*lines, "", ""]).encode())
        assert connection.recv(4096).startswith(b"HTTP/1.1 101")
        connection.settimeout(1)
        yield connection


def is_given_up(connection):
    try:
        return connection.recv(4096) == b""
    except TimeoutError:
        return False
    except ConnectionResetError:
        return True


@pytest.mark.parametrize("own_site", ["embedded"], indirect=True)
def test_a_phone_that_falls_silent_loses_its_search_and_is_told_why(own_site):
    ann = Visitor(own_site.url)
    ann.post("/play/", command="start", games="battle-royale")
    with silent_page(own_site, ann) as connection:
        eventually(lambda: is_given_up(connection), seconds=180)
        eventually(lambda: own_site.shell(A_MINUTE_PASSES) == "0", seconds=120)
    with ann.socket("/alerts/") as back:
        back.until(lambda message: any("You were away" in a["html"] for a in message["alerts"]))
