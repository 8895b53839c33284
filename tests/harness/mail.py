"""A real SMTP server on loopback, which keeps what it receives."""

import email
import email.policy
from contextlib import contextmanager

from aiosmtpd.controller import Controller

from tests.harness.programs import free_port


class MailServer:
    def __init__(self):
        self.port = free_port()
        self.url = f"smtp://127.0.0.1:{self.port}"
        self.messages = []
        # An address, and the reply with which it is refused.
        self.refusals = {}

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802
        if address not in self.refusals:
            envelope.rcpt_tos.append(address)
        return self.refusals.get(address, "250 OK")

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        self.messages.append(
            email.message_from_bytes(envelope.content, policy=email.policy.default)
        )
        return "250 OK"


@contextmanager
def mail_server():
    """Gives the server's `port`, its `url` for EMAIL_URL, and its `messages`."""
    server = MailServer()
    controller = Controller(server, "127.0.0.1", server.port, server_hostname="localhost")
    controller.start()
    try:
        yield server
    finally:
        controller.stop()
