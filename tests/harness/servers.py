"""Throw-away PostgreSQL, PgBouncer and Redis servers on loopback."""

import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager, suppress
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
    def __init__(self, tls_in=None):
        self.program, self.port = find("Redis", "redis-server"), free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"
        self.tls_options = self._tls_options(tls_in) if tls_in else []

    def _tls_options(self, folder):
        """A second port, with a certificate for `localhost` that it has signed itself."""
        self.tls_port, self.certificate, key = (
            free_port(),
            folder / "redis.crt",
            folder / "redis.key",
        )
        request = "req -x509 -newkey ed25519 -nodes -subj /CN=localhost"
        request += " -addext subjectAltName=DNS:localhost"
        files = ["-keyout", key, "-out", self.certificate]
        subprocess.run(
            [find("OpenSSL", "openssl"), *request.split(), *files], check=True, capture_output=True
        )
        files = ["--tls-cert-file", self.certificate, "--tls-key-file", key]
        return ["--tls-port", str(self.tls_port), "--tls-auth-clients", "no", *files]

    @property
    def pid(self):
        return self.process.pid

    def start(self):
        command = [self.program, "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self.process = subprocess.Popen(command + self.tls_options, stdout=subprocess.DEVNULL)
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
def redis_server(tls_in=None):
    yield from _running(Redis(tls_in))


@contextmanager
def pgbouncer(server, url):
    """The same database in transaction mode, where each transaction gets the next session."""
    program, port = find("PgBouncer", "pgbouncer", "/usr/sbin/pgbouncer"), free_port()
    (settings := server.folder / f"pgbouncer-{port}.ini").write_text(
        f"[databases]\n* = host=127.0.0.1 port={server.port} user=tafel\n"
        f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
        "auth_type = any\npool_mode = transaction\nserver_round_robin = 1\n"
        "min_pool_size = 3\ndefault_pool_size = 4\n"
    )

    def listens():
        assert process.poll() is None
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return True

    with subprocess.Popen([program, "-q", settings], user=server.user) as process:
        try:
            eventually(listens)
            yield url.replace(f":{server.port}/", f":{port}/")
        finally:
            process.kill()


def _running(server):
    server.start()
    try:
        yield server
    finally:
        server.stop()
