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
    def __init__(self, port):
        self.port, self._numbers = port, count()

    def url(self, database="postgres"):
        return f"postgres://tafel@127.0.0.1:{self.port}/{database}"

    def new_database(self):
        name = f"site{next(self._numbers)}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)


@contextmanager
def postgresql():
    programs, port = Path(initdb()).parent, free_port()
    # PostgreSQL refuses to run as root.
    user = "nobody" if os.geteuid() == 0 else None
    with tempfile.TemporaryDirectory(prefix="tafel-postgres-") as folder:
        if user:
            shutil.chown(folder, user)

        def run(program, *arguments):
            command = [programs / program, "-D", f"{folder}/data", *arguments]
            subprocess.run(command, user=user, cwd=folder, check=True, stdout=subprocess.DEVNULL)

        run("initdb", "--username=tafel", "--auth=trust", "--encoding=UTF8", "--no-locale", "-N")
        run("pg_ctl", "start", "-l", f"{folder}/log", "-o", f"-h 127.0.0.1 -p {port} -k {folder}")
        try:
            yield PostgreSQL(port)
        finally:
            run("pg_ctl", "stop", "--mode=immediate")


@contextmanager
def redis_server():
    port = free_port()
    command = [find("Redis", "redis-server"), "--bind", "127.0.0.1", "--port", str(port)]
    process = subprocess.Popen([*command, "--save", ""], stdout=subprocess.DEVNULL)
    url = f"redis://127.0.0.1:{port}/0"

    def answers():
        try:
            with redis.Redis.from_url(url) as client:
                return client.ping()
        except redis.ConnectionError:
            return False

    try:
        eventually(answers)
        yield url
    finally:
        process.kill()
        process.wait()
