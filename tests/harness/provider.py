"""A real OpenID Connect provider on loopback: allauth's own, in a process of its own."""

import html
import os
import re
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx

from tests.harness.programs import eventually, free_port

CLIENT, SECRET, PASSWORD = "tafel", "the provider’s secret".encode().hex(), "at the provider"
PEOPLE = ["dana", "eli"]


class Provider:
    def __init__(self):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.variables = {
            "TAFEL_OIDC_URL": self.url,
            "TAFEL_OIDC_CLIENT_ID": CLIENT,
            "TAFEL_OIDC_SECRET": SECRET,
            "TAFEL_OIDC_NAME": "Club ID",
        }

    def answer(self, address, name, action="grant"):
        """Log in and consent as a person would, and give the address that they are sent back to."""
        with httpx.Client(trust_env=False, verify=False) as browser:
            page = browser.get(address, follow_redirects=True)
            typed = {**_hidden(page), "login": name, "password": PASSWORD}
            page = browser.post(page.url, data=typed, follow_redirects=True)
            chosen = {**_hidden(page), "scopes": ["openid", "profile", "email"], "action": action}
            return browser.post(page.url, data=chosen).headers["Location"]


@contextmanager
def provider(folder, callback):
    """`callback` is the site's address to which the provider may send people back."""
    server = Provider()
    program = Path(__file__).with_name("provider_program.py")
    command = [sys.executable, "-I", program, str(server.port), callback, CLIENT, SECRET, PASSWORD]
    inherited = {name: value for name, value in os.environ.items() if "DJANGO" not in name}
    process = subprocess.Popen([*command, *PEOPLE], cwd=folder, env=inherited)

    def answers():
        assert process.poll() is None
        with suppress(httpx.TransportError):
            return http.get(f"{server.url}/.well-known/openid-configuration").is_success

    try:
        with httpx.Client(trust_env=False, verify=False) as http:
            eventually(answers, seconds=120)
        yield server
    finally:
        process.kill()
        process.wait()


def _hidden(page):
    tags = re.findall(r'<input[^>]*type="hidden"[^>]*>', page.text)
    fields = (dict(re.findall(r'(\w+)="([^"]*)"', tag)) for tag in tags)
    return {field["name"]: html.unescape(field.get("value", "")) for field in fields}
