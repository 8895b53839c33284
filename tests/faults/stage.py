"""A site behind its proxy, whose every part can be broken and brought back."""

import os
import subprocess
import tempfile
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from tests.harness import servers
from tests.harness.migrated import migrated_postgresql
from tests.harness.programs import free_port
from tests.harness.proxy import caddy
from tests.harness.site import Site


class Stage:
    def __init__(self, running, production, small_disk):
        folder = Path(running.enter_context(tempfile.TemporaryDirectory()))
        self.disk = running.enter_context(_small_disk()) if small_disk else None
        self.production, self.url = production, f"http://127.0.0.1:{free_port()}"
        variables = {"TAFEL_URL": self.url, "TAFEL_DATA": str((self.disk or folder) / "data")}
        if production:
            self.postgresql = running.enter_context(servers.postgresql(within=self.disk))
            self.redis = running.enter_context(servers.redis_server())
            variables |= {
                "DATABASE_URL": migrated_postgresql(self.postgresql),
                "REDIS_URL": self.redis.url,
            }
        self.site = running.enter_context(Site(folder, **variables))
        self.ports = [self.site.port]
        if production:
            self.ports.append(free_port())
            self.site.serve(self.ports[1])
        upstreams = " ".join(f"127.0.0.1:{port}" for port in self.ports)
        running.enter_context(caddy(folder, self.url, TAFEL_UPSTREAMS=upstreams))

    def fill_disk(self):
        with suppress(OSError), (self.disk / "ballast").open("ab", buffering=0) as ballast:
            while ballast.write(bytes(1 << 20)):
                pass

    def free_disk(self):
        (self.disk / "ballast").unlink()


@contextmanager
def _small_disk():
    """A file system of its own, so that filling it troubles nothing else. It takes root."""
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["mount", "-t", "tmpfs", "-o", "size=300m", "tmpfs", folder], check=True)
        try:
            yield Path(folder)
        finally:
            subprocess.run(["umount", "--lazy", folder], check=True)


def can_make_a_small_disk():
    with suppress(OSError, subprocess.CalledProcessError), ExitStack() as trying:
        return os.geteuid() == 0 and bool(trying.enter_context(_small_disk()))
    return False


@contextmanager
def staged(production, small_disk=False):
    with ExitStack() as running:
        yield Stage(running, production, small_disk)
