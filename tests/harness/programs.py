"""The system's own programs that the tests need."""

import glob
import os
import shutil
import socket
import subprocess
import time
from contextlib import suppress

INSTALL = {
    "PostgreSQL": "apt install postgresql, or brew install postgresql",
    "Redis": "apt install redis-server, or brew install redis",
    "Caddy": "apt install caddy, or brew install caddy",
    "PgBouncer": "apt install pgbouncer, or brew install pgbouncer",
    "Docker Compose": "version 2 or later, which needs no engine for this",
    "OpenSSL": "apt install openssl",
    "The project's history": "git fetch --unshallow",
    "Node.js": "apt install npm, or brew install node",
    "Chromium": "apt install chromium-headless-shell, or set CHROMIUM to a Chrome or Chromium",
    "Firefox": "apt install firefox-esr, or set FIREFOX to a Firefox",
}


class Missing(Exception):
    def __init__(self, program):
        super().__init__(f"{program} is not installed ({INSTALL[program]}).")


def missing_is_failure():
    return os.environ.get("CI", "").lower() == "true"


def find(program, *names):
    for name in filter(None, names):
        if path := shutil.which(name):
            return path
    raise Missing(program)


def initdb():
    debian = sorted(glob.glob("/usr/lib/postgresql/*/bin/initdb"), reverse=True)  # noqa: PTH207
    return os.path.realpath(find("PostgreSQL", "initdb", *debian))


def chromium():
    # The shell is the same engine without a browser's own windows, and takes far less time.
    names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
    return find("Chromium", os.environ.get("CHROMIUM"), *names)


def docker_compose():
    for command in (["docker", "compose"], ["docker-compose"]):
        with suppress(OSError):
            # Version 1 has no `ls`.
            if b" ls " in subprocess.run([*command, "--help"], capture_output=True).stdout:
                return command
    raise Missing("Docker Compose")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def eventually(condition, seconds=30):
    """The condition's first true value. The limit only keeps a broken test from hanging."""
    give_up = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < give_up, "It never happened."
        time.sleep(0.05)
    return value
