"""The system's Firefox, driven by WebDriver BiDi. Playwright can drive only a build of its own."""

import json
import os
import signal
import subprocess
from contextlib import contextmanager
from itertools import count

from websockets.sync.client import connect

from tests.harness.programs import eventually, find, free_port

PATIENCE = 60


class Firefox:
    def __init__(self, connection):
        self.connection, self.numbers, self.errors = connection, count(), []
        self.call("session.new", capabilities={})
        self.call("session.subscribe", events=["log.entryAdded"])
        self.tab = {"context": self.call("browsingContext.create", type="tab")["context"]}
        self.call("browsingContext.setViewport", **self.tab, viewport={"width": 390, "height": 844})

    def call(self, method, **params):
        number = next(self.numbers)
        self.connection.send(json.dumps({"id": number, "method": method, "params": params}))
        while (message := json.loads(self.connection.recv(PATIENCE))).get("id") != number:
            if message["params"]["level"] == "error":
                self.errors.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]

    def set_only_cookie(self, name, text):
        self.call("storage.deleteCookies")
        value = {"type": "string", "value": text}
        self.call("storage.setCookie", cookie={"name": name, "value": value, "domain": "127.0.0.1"})

    def goto(self, url):
        self.call("browsingContext.navigate", **self.tab, url=url, wait="complete")

    def evaluate(self, expression):
        expression = f"JSON.stringify({expression} ?? null)"
        done = self.call(
            "script.evaluate", expression=expression, target=self.tab, awaitPromise=False
        )
        assert done["type"] == "success", done
        return json.loads(done["result"]["value"])

    def wait_for(self, selector):
        eventually(lambda: self.evaluate(f"document.querySelectorAll({selector!r}).length"))

    def click(self, selector):
        """With the mouse, once nothing covers it."""
        spot = f"""[...document.querySelectorAll({selector!r})].map((target) => {{
          target.scrollIntoView({{ block: "nearest" }});
          const box = target.getBoundingClientRect();
          const spot = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
          return target.contains(document.elementFromPoint(...spot)) && spot;
        }}).find(Boolean)"""
        x, y = eventually(lambda: self.evaluate(spot))
        presses = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        steps = [{"type": "pointerMove", "x": x, "y": y}, *presses]
        mouse = {"type": "pointer", "id": "mouse", "actions": steps}
        self.call("input.performActions", **self.tab, actions=[mouse])


@contextmanager
def firefox(profile):
    program = find("Firefox", os.environ.get("FIREFOX"), "firefox-esr", "firefox")
    # Whatever it wants from its makers goes to a closed port. Loopback takes no proxy.
    nowhere = {"http": "127.0.0.1", "ssl": "127.0.0.1", "type": 1, "allow_bypass": False}
    nowhere |= {"http_port": free_port(), "ssl_port": free_port(), "failover_direct": False}
    lines = (f'user_pref("network.proxy.{k}", {json.dumps(v)});\n' for k, v in nowhere.items())
    (profile / "user.js").write_text("".join(lines))
    port, log = free_port(), profile / "output"
    command = [program, "--headless", "--profile", profile, f"--remote-debugging-port={port}"]
    with log.open("w") as output:
        options = {"stdout": output, "stderr": output, "start_new_session": True}
        process = subprocess.Popen(command, env={**os.environ, "HOME": str(profile)}, **options)
    try:
        eventually(lambda: "WebDriver BiDi listening" in log.read_text(), PATIENCE)
        with connect(f"ws://127.0.0.1:{port}/session", proxy=None, open_timeout=PATIENCE) as line:
            yield Firefox(line)
    finally:
        os.killpg(process.pid, signal.SIGKILL)
        process.wait()
