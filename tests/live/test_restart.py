import time
from concurrent.futures import ThreadPoolExecutor
from itertools import product

import pytest
from websockets.exceptions import ConnectionClosed

from tests.harness import servers
from tests.harness.migrated import migrated_postgresql
from tests.harness.programs import eventually
from tests.harness.site import Site
from tests.harness.visitor import Program, attribute, offered, seated_friends

BACKDATE = """
from datetime import timedelta
from django.db import transaction
from django.db.models import F
from games.models import Heartbeat, Match
with transaction.atomic():
    earlier = {{name: F(name) - timedelta(seconds={clocks}) for name in ("due_at", "downtime")}}
    Match.objects.update(**earlier, revision=F("revision") + 1)
    Heartbeat.objects.update(at=F("at") - timedelta(seconds={heartbeat}))
    print(Match.objects.get().due_at.timestamp())
"""


def at_turn(program, match_id):
    return eventually(lambda: (match := program.match(match_id))["legal"] and match)


def test_requests_racing_with_one_move_store_it_once(site):
    program = Program(site.url, *site.tokens("racer"))
    match = at_turn(program, program.create(bots=2, speed="async")["id"])
    with ThreadPoolExecutor(4) as threads:
        answers = list(threads.map(lambda _: program.move(match).status_code, range(4)))
    assert sorted(answers) == [200, 409, 409, 409]
    assert len(at_turn(program, match["id"])["view"]["hand"]) == 1


def test_a_crash_loses_nothing_and_the_bots_and_clocks_go_on(own_site):
    program = Program(own_site.url, *own_site.tokens("ann"))
    with_bots = at_turn(program, program.create(bots=2)["id"])
    timed = at_turn(program, program.create(bots=2, turn_seconds=8)["id"])
    acknowledged = program.move(with_bots).json()
    own_site.kill()
    time.sleep(5)
    own_site.start()

    restored = program.match(timed["id"])
    assert restored["version"] == timed["version"]
    assert restored["deadline"] > timed["deadline"]
    after = at_turn(program, with_bots["id"])
    assert after["version"] == acknowledged["version"] + 2
    assert after["view"]["hand"] == acknowledged["view"]["hand"]
    eventually(lambda: program.match(timed["id"])["version"] > timed["version"])


def test_an_outage_longer_than_the_turn_moves_for_nobody(tmp_path):
    with Site(tmp_path) as site:
        table, (first, *_) = seated_friends(site.url, turn_seconds=30)
        site.kill("serve")
        site.shell(BACKDATE.format(clocks=45, heartbeat=45))
        site.start()
        page = first.get(table).text
        assert attribute(page, "data-version") == "1"
        assert "The site was down for" in page
        seconds_left = int(attribute(page, "data-left")) / 1000
        assert 15 < seconds_left <= 31

        due_at = float(site.shell(BACKDATE.format(clocks=seconds_left - 5, heartbeat=0)))
        eventually(lambda: attribute(first.get(table).text, "data-version") == "2")
        assert time.time() >= due_at


def test_with_redis_flushed_and_a_new_worker_every_deadline_fires_once(tmp_path, postgresql):
    with (
        servers.redis_server() as broker,
        Site(tmp_path, DATABASE_URL=migrated_postgresql(postgresql), REDIS_URL=broker.url) as site,
    ):
        programs = [Program(site.url, token) for token in site.tokens("ann", "ben", "cy")]
        site.kill("worker")
        match_ids = [programs[0].create(turn_seconds=2)["id"] for _ in range(5)]
        for program, match_id in product(programs[1:], match_ids):
            program.join(match_id)
        broker.flush()
        site.spawn("worker")

        # Each seat misses twice, and then the deserted tables stand still.
        eventually(lambda: all(programs[0].match(m)["version"] == 7 for m in match_ids), 90)
        expected = [(2, [position, position + 3]) for position in (1, 2, 3) for _ in match_ids]
        missed = site.shell(
            "from games.models import Seat\n"
            "print(sorted((s.misses_in_a_row, s.stand_in_entries) for s in Seat.objects.all()))"
        )
        assert missed == str(expected)


def test_a_backup_is_restored_under_a_running_site(own_site):
    table, (first, *_) = seated_friends(own_site.url, turn_seconds=300)
    assert own_site.run("backup", "site.zip").returncode == 0
    with first.socket(table) as socket:
        socket.send(**offered(socket.until())[0])
        socket.containing('data-version="2"')
        assert "Restored" in own_site.run("restore", "site.zip", "--replace").stdout
        with pytest.raises(ConnectionClosed):
            socket.containing("never")
    eventually(lambda: attribute(first.get(table).text, "data-version") == "1")
    with first.socket(table) as socket:
        socket.send(**offered(socket.until())[0])
        socket.containing('data-version="2"')
