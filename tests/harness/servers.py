"""Throw-away PostgreSQL and Redis servers on loopback."""

import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import psycopg
import redis

from tests.harness.programs import eventually, find, free_port, initdb


class PostgreSQL:
    def __init__(self, folder, durable):
        self.programs, self.folder = Path(initdb()).parent, Path(folder)
        self.port, self._numbers, self.durable = free_port(), count(), durable
        # PostgreSQL refuses to run as root.
        self.user = "nobody" if os.geteuid() == 0 else None
        if self.user:
            shutil.chown(folder, self.user)
        self._run("initdb", "-Utafel", "--auth=trust", "--encoding=UTF8", "--no-locale", "-N")

    @property
    def pid(self):
        return int((self.folder / "data/postmaster.pid").read_text().split()[0])

    @property
    def version(self):
        return (self.folder / "data/PG_VERSION").read_text().strip()

    @property
    def is_running(self):
        return self._run("pg_ctl", "status", check=False).returncode == 0

    def url(self, database="postgres"):
        return f"postgres://tafel@127.0.0.1:{self.port}/{database}"

    def new_database(self):
        name = f"site{next(self._numbers)}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k {self.folder}"
        options += "" if self.durable else " -c fsync=off -c full_page_writes=off"
        self._run("pg_ctl", "start", "-l", self.folder / "log", "-o", options)

    def stop(self, mode="immediate"):
        """`immediate` is a crash, from which the next start has to recover."""
        if self.is_running:
            self._run("pg_ctl", "stop", f"--mode={mode}")

    def _run(self, program, *arguments, check=True):
        command = [self.programs / program, "-D", self.folder / "data", *arguments]
        options = {"user": self.user, "cwd": self.folder, "stdout": subprocess.DEVNULL}
        return subprocess.run(command, check=check, **options)


class Redis:
    def __init__(self):
        self.program, self.port = find("Redis", "redis-server"), free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"

    @property
    def pid(self):
        return self.process.pid

    def start(self):
        command = [self.program, "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self.process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
        eventually(self._answers)

    def stop(self):
        self.process.kill()
        self.process.wait()

    def flush(self):
        with redis.Redis.from_url(self.url) as client:
            client.flushall()

    def _answers(self):
        try:
            with redis.Redis.from_url(self.url) as client:
                return client.ping()
        except redis.ConnectionError:
            return False


@contextmanager
def postgresql(within=None, durable=True):
    """Whatever measures or crashes it needs it `durable`, as on a real site."""
    with tempfile.TemporaryDirectory(prefix="tafel-postgres-", dir=within) as folder:
        yield from _running(PostgreSQL(folder, durable))


@contextmanager
def redis_server():
    yield from _running(Redis())


def _running(server):
    server.start()
    try:
        yield server
    finally:
        server.stop()
