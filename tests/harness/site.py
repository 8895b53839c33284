"""A real site, started by its own commands in processes of its own."""

import json
import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import httpx

from tests.harness.programs import eventually, free_port

ROOT = Path(__file__).parents[2]
SETTINGS = ("DJANGO_", "TAFEL_", "DATABASE_URL", "REDIS_URL", "EMAIL_URL")


class Site:
    def __init__(self, folder, tafel=(sys.executable, ROOT / "manage.py"), **variables):
        self.folder, self.tafel, self.port = Path(folder), list(tafel), free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        inherited = {k: v for k, v in os.environ.items() if not k.startswith(SETTINGS)}
        self.environment = {**inherited, "TAFEL_DATA": str(self.folder / "data"), **variables}
        self.processes = []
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
                return httpx.get(f"{url}/healthz", trust_env=False).status_code == 200

        eventually(can_play, seconds=60)
        return url

    def kill(self, command=None):
        """Every process, or those of one command."""
        for process in [p for p in self.processes if command in [None, *p.args]]:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()
            self.processes.remove(process)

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
        done = self.run("shell", "--no-imports", "-c", code)
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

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
                f"import json, sys; sys.path.append({str(ROOT)!r})\n"
                "from tests.harness.seating import match_and_sessions as made\n"
                f"print(json.dumps([made({people}, **{setup}) for _ in range({count})]))"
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
