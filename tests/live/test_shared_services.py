"""Databases and Redis servers that are someone else's too, or are behind a pooler or TLS."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg
import pytest
import redis
from celery import Celery

from tests.harness import servers
from tests.harness.migrated import migrated_postgresql
from tests.harness.programs import eventually, free_port
from tests.harness.site import Site
from tests.harness.visitor import Visitor

ANOTHER_DJANGO_PROJECT = """
CREATE TABLE django_migrations (id int PRIMARY KEY, app text, name text, applied timestamp);
INSERT INTO django_migrations VALUES (1, 'accounts', '0001_initial', '2020-01-01');
CREATE TABLE accounts_user (id int);
"""
PASSWORD = "a table for three"
WORKER_ANSWERS = (
    "from games.features.dashboard.health import check_worker; print(check_worker(1).well)"
)
TICKS = """
import time_machine
from django.utils import timezone
from celery.utils.imports import instantiate
from config.celery import app
scheduler = instantiate(app.conf.beat_scheduler, app)
with time_machine.travel(timezone.now(), tick=False) as clock:
    for _ in range(1000):
        clock.shift(max(scheduler.tick(), 0.5))
"""


def test_another_programs_database_is_left_alone(tmp_path, postgresql, embedded):
    assert embedded.run("backup", tmp_path / "site.zip").returncode == 0
    url = postgresql.new_database()
    with psycopg.connect(url, autocommit=True) as other:
        other.execute(ANOTHER_DJANGO_PROJECT)
        for command in (["serve", "--port=0"], ["restore", "site.zip", "--replace"]):
            done = Site(tmp_path, DATABASE_URL=url).run(*command)
            assert done.returncode == 1
            assert all(word in done.stderr for word in ("accounts_user", "DATABASE_URL", "site"))
        tables = "SELECT count(*) FROM pg_tables WHERE schemaname = 'public'"
        assert other.execute(tables).fetchone() == (2,)


def test_another_programs_sqlite_file_keeps_every_byte(tmp_path):
    with closing(sqlite3.connect(file := tmp_path / "shop.db")) as other:
        other.execute("CREATE TABLE orders (id)")
    before = file.read_bytes(), file.stat().st_mode
    assert "orders" in Site(tmp_path, DATABASE_URL=f"sqlite:///{file}").run("migrate").stderr
    assert (file.read_bytes(), file.stat().st_mode) == before


def test_it_works_behind_pgbouncer_even_after_a_first_migration_was_cut_short(tmp_path, postgresql):
    direct = postgresql.new_database()
    with servers.pgbouncer(postgresql, direct) as pooled, servers.redis_server() as broker:
        site = Site(tmp_path, DATABASE_URL=pooled, REDIS_URL=broker.url)
        assert site.run("migrate", "auth").returncode == 0
        try:
            with ThreadPoolExecutor(6) as threads:
                urls = list(threads.map(site.serve, [free_port(), free_port()]))
                assert f"the PostgreSQL database {direct.rpartition('/')[2]} at" in site.output

                def sign_up_and_log_in(number):
                    name, url = f"Player {number}", urls[number % 2]
                    twice = {"password1": PASSWORD, "password2": PASSWORD}
                    Visitor(url).post("/accounts/signup/", username=name, **twice)
                    (visitor := Visitor(url)).post(
                        "/accounts/login/", login=name, password=PASSWORD
                    )
                    return visitor.get("/accounts/settings/account/").status_code

                assert set(threads.map(sign_up_and_log_in, range(6))) == {200}
            assert site.run("backup").returncode == 0
            with psycopg.connect(direct) as database:
                here = "database = (SELECT oid FROM pg_database WHERE datname = current_database())"
                locks = f"SELECT count(*) FROM pg_locks WHERE locktype = 'advisory' AND {here}"
                assert database.execute(locks).fetchone() == (0,)
            assert "Traceback" not in site.output, site.output
        finally:
            site.kill()


def test_another_celery_apps_tasks_and_keys_are_left_alone(tmp_path, postgresql):
    with servers.redis_server() as shared, redis.Redis.from_url(shared.url) as client:
        with Celery("shop", broker=shared.url, set_as_current=False) as shop:
            for _ in range(3):
                shop.send_task("shop.send_invoice")
        theirs = set(client.keys())
        nowhere = f"redis://127.0.0.1:{free_port()}"
        exported = dict.fromkeys(
            ["CELERY_BROKER_URL", "CELERY_RESULT_BACKEND", "BROKER_URL"], nowhere
        )
        database = migrated_postgresql(postgresql)
        with Site(tmp_path, DATABASE_URL=database, REDIS_URL=shared.url, **exported) as site:
            eventually(lambda: site.shell(WORKER_ANSWERS) == "True", seconds=60)
            Visitor(site.url).post("/games/mana-mana/play/")
            assert client.llen("celery") == 3
            assert {key[:6] for key in set(client.keys()) - theirs} == {b"tafel:"}


def test_the_scheduler_stops_adding_while_no_worker_takes_any(tmp_path):
    with servers.redis_server() as broker, redis.Redis.from_url(broker.url) as client:
        site = Site(tmp_path, REDIS_URL=broker.url)
        try:
            site.shell(TICKS)
            (queue,) = client.scan_iter(_type="list")
            assert client.llen(queue) == 30
        finally:
            site.kill()


@pytest.mark.parametrize(
    ("host", "trusted", "outcome"),
    [
        ("localhost", True, "sent"),
        ("localhost", False, "verify failed"),
        ("127.0.0.1", True, "mismatch"),
    ],
)
def test_celery_verifies_the_certificate_of_redis(tmp_path, host, trusted, outcome):
    send = (
        "from config.celery import app\n"
        "try: app.send_task('games.ping', ['key']); print('sent')\n"
        "except Exception as error: print(error)"
    )
    with servers.redis_server(tls_in=tmp_path) as broker:
        trust = {"SSL_CERT_FILE": str(broker.certificate)} if trusted else {}
        site = Site(tmp_path, REDIS_URL=f"rediss://{host}:{broker.tls_port}/0", **trust)
        assert outcome in site.run("shell", "--no-imports", "-c", send).stdout
