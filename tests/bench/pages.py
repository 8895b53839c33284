"""Timing a page on the server, in a process whose database is the benchmark's own."""

import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack

from tests.bench.sites import percentile
from tests.harness import servers
from tests.harness.site import ROOT, Site

REPEATS = 30


def on_each_database(module):
    for name in ("SQLite", "PostgreSQL"):
        with ExitStack() as running:
            variables = {"DJANGO_SETTINGS_MODULE": "config.settings"}
            if name == "PostgreSQL":
                server = running.enter_context(servers.postgresql())
                variables["DATABASE_URL"] = server.new_database()
            site = Site(running.enter_context(tempfile.TemporaryDirectory()), **variables)
            site.run("migrate").check_returncode()
            print(f"\n{name:<44}{'median':>8}{'p95':>8}{'queries':>9}", flush=True)
            code = f"import django; django.setup(); import {module}; {module}.measure()"
            subprocess.run([sys.executable, "-c", code], env=site.environment, cwd=ROOT, check=True)


def report(label, work):
    from django.db import connection

    queries, samples = [], []
    work()
    with connection.execute_wrapper(lambda run, *query: queries.append(query) or run(*query)):
        work()
    for _ in range(REPEATS):
        started = time.perf_counter()
        work()
        samples.append(1000 * (time.perf_counter() - started))
    median, p95 = statistics.median(samples), percentile(samples, 95)
    print(f"{label:<44}{median:>8.1f}{p95:>8.1f}{len(queries):>9}")


def report_page(label, path, user):
    from django.test import Client

    client = Client(headers={"Host": "localhost"})
    client.force_login(user)

    def fetch():
        assert client.get(path).status_code == 200

    report(label, fetch)
