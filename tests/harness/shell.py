"""A site's `tafel shell`, kept open: starting it takes far longer than most code that it runs."""

import json
import select
import subprocess
import sys
import traceback
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path

from django.db import connection

LISTEN = f"""
import sys
sys.path.append({str(Path(__file__).parents[2])!r})
from tests.harness.shell import obey
obey()
"""


class Shell:
    def __init__(self, tafel, **options):
        command = [*tafel, "shell", "--no-imports", "-c", LISTEN]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        self.process = subprocess.Popen(command, **pipes, **options)

    def run(self, code, seconds=300):
        """What the code prints."""
        print(json.dumps(code), file=self.process.stdin, flush=True)
        assert select.select([self.process.stdout], [], [], seconds)[0], "The shell hangs."
        printed, fault = json.loads(self.process.stdout.readline() or '["", "The shell died."]')
        assert not fault, fault
        return printed

    def close(self):
        with self.process:
            self.process.kill()


def obey():
    for line in sys.stdin:
        fault = ""
        with redirect_stdout(StringIO()) as printed:
            try:
                exec(json.loads(line), {})
            except Exception:
                fault = traceback.format_exc()
        # In between, the database may be stopped or replaced, or have its connections counted.
        connection.close()
        if connection.vendor == "postgresql":
            connection.close_pool()
        print(json.dumps([printed.getvalue(), fault]), flush=True)
