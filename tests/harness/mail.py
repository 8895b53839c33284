"""A real SMTP server on loopback, which keeps what it receives."""

import email
import email.policy
import ssl
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from tests.harness.programs import free_port

# It reaches the server, and yet a site can't tell from it that the server is on its own machine.
FOREIGN_NAME = "127.1"


class MailServer:
    def __init__(self):
        self.port = free_port()
        self.url = f"smtp://127.0.0.1:{self.port}"
        self.messages = []
        # Each user and password that was given, and whether that was over TLS.
        self.logins = []
        # An address, or "*" for all, and the reply with which it is refused.
        self.refusals = {}
        self.reply_to_letter = "250 OK"

    def log_in(self, server, session, envelope, mechanism, given):
        encrypted = server.transport.get_extra_info("ssl_object") is not None
        self.logins.append((given.login.decode(), given.password.decode(), encrypted))
        return AuthResult(success=True)

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802
        if refusal := self.refusals.get(address, self.refusals.get("*")):
            return refusal
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        if self.reply_to_letter.startswith("250"):
            self.messages.append(
                email.message_from_bytes(envelope.content, policy=email.policy.default)
            )
        return self.reply_to_letter


@contextmanager
def mail_server(*, tls=None, starttls=None):
    """Gives the server's `port`, its `url` for EMAIL_URL, and its `messages`.

    `tls` or `starttls` is a file from `write_certificate`.
    """
    server = MailServer()
    controller = Controller(
        server,
        "127.0.0.1",
        server.port,
        server_hostname="localhost",
        ssl_context=tls and _context(tls),
        tls_context=starttls and _context(starttls),
        authenticator=server.log_in,
        auth_require_tls=False,
    )
    controller.start()
    try:
        yield server
    finally:
        controller.stop()


def write_certificate(path):
    """A self-signed one with its key, which a client trusts if SSL_CERT_FILE names it."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string("CN=mail")
    hosts = [x509.DNSName(FOREIGN_NAME), x509.IPAddress(ip_address("127.0.0.1"))]
    certificate = (
        x509.CertificateBuilder(
            name, name, key.public_key(), 1, now - timedelta(days=1), now + timedelta(days=1)
        )
        .add_extension(x509.SubjectAlternativeName(hosts), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem, unlocked = serialization.Encoding.PEM, serialization.NoEncryption()
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, unlocked)
    path.write_bytes(private + certificate.public_bytes(pem))
    return path


def _context(certificate):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate)
    return context
