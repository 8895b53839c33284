"""Caddy with the Caddyfile that is deployed, kept to loopback and to its own folder."""

import socket
import subprocess
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit

from tests.harness.programs import eventually, find
from tests.harness.site import ROOT

CONFINED = """{
	admin off
	default_bind 127.0.0.1
	local_certs
	skip_install_trust
	auto_https disable_redirects
"""


@contextmanager
def caddy(folder, url, **variables):
    """Gives the file of the authority that signs its certificate."""
    program, home = find("Caddy", "caddy"), folder / "caddy"
    home.mkdir()
    (home / "Caddyfile").write_text(
        (ROOT / "deploy/Caddyfile").read_text().replace("{\n", CONFINED, 1)
    )
    folders = dict.fromkeys(["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"], str(home))
    environment = {**folders, "TAFEL_URL": url, **variables}
    with (home / "log").open("w") as log:
        process = subprocess.Popen(
            [program, "run"], cwd=home, env=environment, stdout=log, stderr=log
        )

    def listens():
        assert process.poll() is None, (home / "log").read_text()
        with suppress(OSError), socket.create_connection(("127.0.0.1", urlsplit(url).port)):
            return url.startswith("http:") or any(home.glob("caddy/certificates/**/*.json"))

    try:
        eventually(listens)
        yield home / "caddy/pki/authorities/local/root.crt"
    finally:
        process.kill()
        process.wait()
