"""A push service on loopback, with the browsers that are subscribed to it."""

import json
import secrets
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid
from py_vapid.utils import b64urldecode, b64urlencode

LARGEST_BODY = 4096


class Device:
    """Set `answer` to a status and headers. `requests` has every try, `messages` those taken."""

    def __init__(self, origin):
        self.key, self.secret = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        point = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.origin, self.path = origin, f"/push/{secrets.token_urlsafe()}"
        self.subscription = {
            "endpoint": origin + self.path,
            "p256dh": b64urlencode(point),
            "auth": b64urlencode(self.secret),
        }
        self.answer, self.requests, self.messages = (201, {}), [], []

    @property
    def titles(self):
        return [message["title"] for message in self.messages]

    def receive(self, headers, body):
        self.requests.append(headers)
        signature = headers["Authorization"]
        claims = json.loads(b64urldecode(signature.split(".")[1].encode()))
        if not Vapid.verify(signature) or claims["aud"] != self.origin:
            return 403, {}
        self.contact = claims["sub"]
        if "TTL" not in headers or headers["Content-Encoding"] != "aes128gcm":
            return 400, {}
        if len(body) > LARGEST_BODY:
            return 413, {}
        if self.answer[0] == 201:
            payload = http_ece.decrypt(body, private_key=self.key, auth_secret=self.secret)
            self.messages.append(json.loads(payload))
        return self.answer


class PushService(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), PushRequest)
        self.origin, self.devices = f"http://127.0.0.1:{self.server_port}", {}

    def new_device(self):
        device = Device(self.origin)
        self.devices[device.path] = device
        return device

    def subscribe(self, client):
        """Turn pushes on for a logged-in test client, and give its device."""
        device = self.new_device()
        assert client.post("/notices/pushes/start/", device.subscription).status_code == 204
        return device


class PushRequest(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        status, headers = self.server.devices[self.path].receive(self.headers, body)
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *arguments):
        pass


@contextmanager
def push_service():
    """Gives the service. Its `origin` is for TAFEL_PUSH_SERVICES."""
    with PushService() as service:
        Thread(target=service.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield service
        finally:
            service.shutdown()
