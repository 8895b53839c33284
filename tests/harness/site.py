"""A real site, started by its own commands in processes of its own."""

import json
import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import httpx

from tests.harness.migrated import copy_migrated_sqlite
from tests.harness.programs import eventually, free_port
from tests.harness.shell import Shell

ROOT = Path(__file__).parents[2]
CHECKOUT = [sys.executable, ROOT / "manage.py"]
SETTINGS = ("DJANGO_", "TAFEL_", "DATABASE_URL", "REDIS_URL", "EMAIL_URL")


class Site:
    def __init__(self, folder, tafel=CHECKOUT, **variables):
        self.folder, self.tafel, self.port = Path(folder), list(tafel), free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        inherited = {k: v for k, v in os.environ.items() if not k.startswith(SETTINGS)}
        self.environment = {**inherited, "TAFEL_DATA": str(self.folder / "data"), **variables}
        self.processes, self._shell = [], None
        # PostgreSQL and Redis, for a site that has them to itself.
        self.servers = []

    def __enter__(self):
        return self.start()

    def __exit__(self, *exception):
        self.kill()

    @property
    def output(self):
        return (self.folder / "output").read_text()

    def start(self, *arguments):
        data = Path(self.environment["TAFEL_DATA"])
        if self.tafel == CHECKOUT and not ("DATABASE_URL" in self.environment or data.exists()):
            data.mkdir(mode=0o700)
            copy_migrated_sqlite(data / "tafel.sqlite3")
        self.serve(self.port, *arguments)
        if "REDIS_URL" in self.environment:
            self.spawn("worker")
            self.spawn("beat")
        return self

    def serve(self, port, *arguments):
        """Start a web process, and give its address once it can play."""
        process, url = (
            self.spawn("serve", *arguments, f"--port={port}"),
            f"http://127.0.0.1:{port}",
        )

        def can_play():
            assert process.poll() is None, self.output
            with suppress(httpx.TransportError):
                return http.get(f"{url}/healthz").status_code == 200

        with httpx.Client(trust_env=False, verify=False) as http:
            eventually(can_play, seconds=60)
        return url

    def kill(self, command=None):
        """Every process, or those of one command."""
        for process in [p for p in self.processes if command in [None, *p.args]]:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()
            self.processes.remove(process)
        if command is None and self._shell:
            self._shell.close()
            self._shell = None

    def stop(self, which, how):
        """Signal one process, named by one of its arguments or given, and wait for its end."""
        process = next(p for p in self.processes if which in [p, *p.args])
        process.send_signal(how)
        process.wait(60)
        self.processes.remove(process)

    def run(self, *arguments):
        command = [*self.tafel, *arguments]
        options = {"capture_output": True, "text": True, "timeout": 120, "cwd": self.folder}
        return subprocess.run(command, env=self.environment, **options)

    def shell(self, code):
        self._shell = self._shell or Shell(self.tafel, env=self.environment, cwd=self.folder)
        return self._shell.run(code).strip()

    def tokens(self, *names):
        return self.shell(
            "from accounts.models import User\n"
            "from accounts.tokens import issue_token\n"
            f"for name in {names}: print(issue_token(User.objects.get_or_create(username=name)[0]))"
        ).split()

    def tables(self, count, people, **setup):
        """Matches that have begun: each one's id, and its people's session keys in seat order."""
        return json.loads(
            self.shell(
                "import json\n"
                "from tests.harness.seating import many_matches\n"
                f"print(json.dumps(many_matches({count}, {people}, **{setup})))"
            )
        )

    def spawn(self, *arguments):
        with (self.folder / "output").open("a") as output:
            process = subprocess.Popen(
                [*self.tafel, *arguments],
                env=self.environment,
                cwd=self.folder,
                stdout=output,
                stderr=output,
                start_new_session=True,
                # A shell's background job ignores Ctrl-C, and its children would too.
                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            )
        self.processes.append(process)
        return process
