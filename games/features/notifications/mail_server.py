"""Talking to the mail server, and telling whose fault a refusal is."""

import re
import smtplib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from django.conf import settings
from django.core.mail import EmailMessage, get_connection
from msgspec import Struct

# A server may accept anyone's mail for its own domain, so the trial uses another domain.
OUTSIDER = "postmaster@example.com"
STATUS = re.compile(r"(?<![\d.])[45]\.(\d{1,3}\.\d{1,3})(?!\.?\d)")
# RFC 3463: the recipient's address is wrong or has moved, or the mailbox is closed or full.
RECIPIENTS_STATUSES = {"1.1", "1.2", "1.3", "1.4", "1.5", "1.6", "1.10", "2.1", "2.2"}
# Some servers give no status, and the same 550 for an unknown recipient as for a refusal to relay.
RECIPIENTS_WORDS = re.compile(r"no such|unknown|not found|not exist|mailbox|unroute?able")
SITES_WORDS = re.compile(r"relay|auth|sender|client|helo")


class Refusal(Struct, frozen=True):
    code: int
    reply: str

    def __str__(self) -> str:
        """The reply without mail addresses, so that it can be logged."""
        return " ".join([str(self.code), *(word for word in self.reply.split() if "@" not in word)])

    @property
    def is_about_recipient(self) -> bool:
        """In doubt, blame the site and not the recipient, since the notice is then tried again."""
        words = str(self).lower()
        if "sender" not in words and (status := STATUS.search(words)):
            return status[1] in RECIPIENTS_STATUSES
        return bool(RECIPIENTS_WORDS.search(words)) and not SITES_WORDS.search(words)


def send(letter: EmailMessage) -> Refusal | None:
    """Send a mail. A failure before the recipient is named raises OSError."""
    try:
        with _connected(settings.EMAIL_TIMEOUT) as backend:
            backend.send_messages([letter])
    except smtplib.SMTPRecipientsRefused as error:
        return _refusal(*error.recipients.popitem()[1])
    except smtplib.SMTPDataError as error:
        return _refusal(error.smtp_code, error.smtp_error)
    return None


def rehearse(seconds: float) -> Refusal | None:
    """Try the server without sending mail. Return a refusal only if it is aimed at the site."""
    with _connected(seconds) as backend:
        smtp: smtplib.SMTP = backend.connection
        smtp.ehlo_or_helo_if_needed()
        code, reply = smtp.mail(settings.DEFAULT_FROM_EMAIL)
        if code >= 400:
            return _refusal(code, reply)
        answer = _refusal(*smtp.rcpt(OUTSIDER))
    return answer if answer.code >= 400 and not answer.is_about_recipient else None


@contextmanager
def _connected(seconds: float | None) -> Iterator[Any]:
    backend = get_connection(timeout=seconds)
    try:
        backend.open()
        yield backend
    finally:
        # An accepted mail must not be sent again only because closing the connection failed.
        with suppress(OSError):
            backend.close()


def _refusal(code: int, reply: bytes | str) -> Refusal:
    return Refusal(code, reply.decode(errors="replace") if isinstance(reply, bytes) else reply)
