"""A local server that answers as the chat services' documentation says."""

import json
import threading
import time
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

SECRET = "s3cretS3cret"
# For each service: its answer to a message, to too many, and once the address is deleted.
ANSWERS = {
    "discord": {
        "well": (204, ""),
        "too-fast": (
            429,
            {"message": "You are being rate limited.", "retry_after": 2.0, "global": False},
        ),
        "gone": (404, {"message": "Unknown Webhook", "code": 10015}),
    },
    "slack": {"well": (200, "ok"), "too-fast": (429, "rate_limited"), "gone": (404, "no_service")},
    "telegram": {
        "well": (200, {"ok": True, "result": {"message_id": 1}}),
        "too-fast": (429, {"ok": False, "error_code": 429, "parameters": {"retry_after": 2}}),
        "gone": (
            403,
            {
                "ok": False,
                "error_code": 403,
                "description": "Forbidden: bot was kicked from the group chat",
            },
        ),
    },
    "_matrix": {
        "well": (200, {"event_id": "$1"}),
        "too-fast": (429, {"errcode": "M_LIMIT_EXCEEDED", "retry_after_ms": 2000}),
        "gone": (401, {"errcode": "M_UNKNOWN_TOKEN", "error": "Invalid access token"}),
    },
    "": {
        "well": (200, {"id": "a", "event": "message"}),
        "too-fast": (
            429,
            {"code": 42901, "http": 429, "error": "limit reached: too many requests"},
        ),
        "gone": (403, {"code": 40301, "http": 403, "error": "forbidden"}),
    },
    "hook": {"well": (200, ""), "too-fast": (429, ""), "gone": (410, "")},
}


class ChatServices(ThreadingHTTPServer):
    """`mood` is well, too-fast, gone, down or hanging. `once` is the mood for one request."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.host = f"127.0.0.1:{self.server_port}"
        self.mood, self.once, self.paths, self.messages = "well", None, [], []
        self.asked, self.released = threading.Event(), threading.Event()

    @property
    def texts(self):
        return [
            one["attachments"][0]["text"]
            if one.get("attachments")
            else next(one[key] for key in ("content", "text", "body", "message") if key in one)
            for one in self.messages
        ]


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server = self.server
        sent = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))) or "{}")
        # Matrix refuses a revoked token at the first call, before there is any message.
        if server.mood != "gone" and (self.path.endswith("/whoami") or "/join/" in self.path):
            return self._answer(200, {"user_id": "@tafel:local", "room_id": "!room:local"})
        server.paths.append(self.path)
        server.asked.set()
        mood, server.once = server.once or server.mood, None
        if mood == "hanging":
            return server.released.wait()
        if mood == "well":
            server.messages.append(sent)
        return self._answer(*ANSWERS[self.path.split("/")[1]].get(mood, (502, "Bad Gateway")))

    do_GET = do_PUT = do_POST  # noqa: N815

    def _answer(self, status, body):
        content = (body if isinstance(body, str) else json.dumps(body)).encode()
        self.send_response(status)
        self.send_header("Content-Length", str(len(content)))
        if status == 429:
            self.send_header("Retry-After", "2")
        if status == 429 and self.path.startswith("/discord/"):
            self.send_header("X-RateLimit-Remaining", "0")
            self.send_header("X-RateLimit-Reset", f"{time.time() + 2:.3f}")
            self.send_header("X-RateLimit-Reset-After", "2.000")
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *args):
        pass


@contextmanager
def chat_services():
    with ChatServices() as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server
        finally:
            server.released.set()
            server.shutdown()
