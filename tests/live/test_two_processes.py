"""Two web processes each keep a copy of one match, while others write to it."""

import pytest

from tests.harness import servers
from tests.harness.migrated import migrated_postgresql
from tests.harness.programs import eventually, free_port
from tests.harness.site import Site
from tests.harness.visitor import Program

NAMES = ("ann", "ben", "cy", "di")
OUTAGE = """
from datetime import timedelta
from django.db import transaction
from django.db.models import F
from games.matches.clocks.heartbeat import give_back_downtime
from games.models import Heartbeat
with transaction.atomic():
    Heartbeat.objects.update(at=F("at") - timedelta(minutes=10))
    give_back_downtime()
"""
WEB_PROCESSES = "from games.models import WebProcess; print(WebProcess.objects.count())"
BAN = """
from accounts.models import User
from games.features.moderation.sanctions import impose
impose(User.objects.create_superuser("Ida"), User.objects.get(username={!r}), "ban", "Rude", 1)
"""


def without_revision(match):
    """The worker may note an absence at any moment, which changes nothing else in the document."""
    return match | {"revision": None}


class Table:
    """Four programs at Mana Mana, each of which can reach either process."""

    def __init__(self, site, urls):
        self.site, self.urls = site, urls
        *tokens, self.watcher = site.tokens(*NAMES, "watcher")
        self.tokens = dict(zip(NAMES, tokens, strict=True))
        self.id = Program(urls[0], tokens[0]).create(seats=4, turn_seconds=3600)["id"]
        for token in tokens[1:]:
            Program(urls[0], token).join(self.id)
        self.names = [player["name"] for player in self.seen(0, self.watcher)["players"]]

    def seen(self, process, token):
        program = Program(self.urls[process], token)
        return eventually(lambda: "id" in (match := program.match(self.id)) and match)

    def move(self, process, seat, choice=0):
        """The process must answer with the match that the other then reads from the database."""
        token = self.tokens[self.names[seat]]
        match = eventually(lambda: (match := self.seen(process, token))["legal"] and match)
        program, move = Program(self.urls[process], token), match["legal"][choice]
        # A process answers 503 for a moment once it has noticed a restore.
        (answer,) = eventually(lambda: (a := program.move(match, move)).status_code != 503 and [a])
        assert answer.status_code == 200, answer.text
        assert without_revision(answer.json()) == without_revision(self.seen(1 - process, token))
        return answer.json()

    def stream(self, process):
        return Program(self.urls[process], self.watcher).stream(self.id)


@pytest.fixture
def table(tmp_path, postgresql):
    database = migrated_postgresql(postgresql)
    with (
        servers.redis_server() as broker,
        Site(tmp_path, DATABASE_URL=database, REDIS_URL=broker.url) as site,
    ):
        yield Table(site, [site.url, site.serve(free_port())])


def test_neither_stores_or_shows_a_copy_that_is_out_of_date(table):
    site = table.site
    table.move(0, seat=0), table.move(1, seat=1), table.move(0, seat=2)

    assert site.run("backup", "before.zip").returncode == 0
    undone = table.move(0, seat=3, choice=0)
    assert site.run("restore", "before.zip", "--replace").returncode == 0
    eventually(lambda: site.shell(WEB_PROCESSES) == "2")
    instead = table.move(1, seat=3, choice=-1)
    assert instead["view"] != undone["view"]
    # The first process's copy now has the stored revision and prompt, but another move.
    site.shell(
        f"from games.models import Match; Match.objects.update(revision={undone['revision']})"
    )
    table.move(0, seat=0)

    site.shell(OUTAGE)
    table.move(0, seat=1)

    site.shell(BAN.format(table.names[0]))
    assert table.move(0, seat=2)["players"][0]["away"]

    with table.stream(0) as first, table.stream(1) as second:
        version = first.until()["version"]
        second.until()
        mover = Program(table.urls[0], table.tokens[table.names[3]])
        assert mover.move(mover.match(table.id)).status_code == 200
        # The worker moves for the banned player.
        for stream in (first, second):
            stream.until(lambda match: match["version"] >= version + 2)
        latest = table.move(0, seat=1)["version"]
        for process, stream in enumerate((first, second)):
            shown = stream.until(lambda match: match["version"] == latest)
            assert without_revision(shown) == without_revision(table.seen(process, table.watcher))
    assert "Traceback" not in site.output, site.output
