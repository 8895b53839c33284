"""Caddy with the Caddyfile that is deployed, kept to loopback and to its own folder."""

import re
import socket
import subprocess
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit

from tests.harness.programs import eventually, find, free_port
from tests.harness.site import ROOT

CONFINED = """{
	admin 127.0.0.1:%d
	default_bind 127.0.0.1
	local_certs
	skip_install_trust
	auto_https disable_redirects
"""


@contextmanager
def caddy(folder, url, amended="", **variables):
    """Gives the authority that signs its certificate. `amended` is added to reverse_proxy."""
    program, home = find("Caddy", "caddy"), folder / "caddy"
    home.mkdir()
    text = (ROOT / "deploy/Caddyfile").read_text().replace("{\n", CONFINED % free_port(), 1)
    (home / "Caddyfile").write_text(text.replace("lb_policy", f"{amended}\nlb_policy"))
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


@contextmanager
def in_front_of(site, folder, amended="", origin="http://127.0.0.1"):
    """Gives an address of a site that has been told nothing of its proxy."""
    url = f"{origin}:{free_port()}"
    with caddy(folder, url, amended, TAFEL_UPSTREAMS=f"127.0.0.1:{site.port}"):
        yield url


def reload_caddy(folder, site, url):
    """As `systemctl reload caddy` does."""
    home = folder / "caddy"
    variables = {"HOME": home, "TAFEL_URL": url, "TAFEL_UPSTREAMS": f"127.0.0.1:{site.port}"}
    # Without its address, the command would go to the machine's own Caddy.
    admin = re.search(r"admin (\S+)", (home / "Caddyfile").read_text())[1]
    options = ["--force", "--config=Caddyfile", f"--address={admin}"]
    command = [find("Caddy", "caddy"), "reload", *options]
    subprocess.run(command, cwd=home, env=variables, check=True, capture_output=True)
