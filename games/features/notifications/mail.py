"""Sending notices by mail."""

import logging
from email.header import Header
from email.utils import make_msgid
from urllib.parse import urlsplit

from allauth.account.models import EmailAddress
from django.conf import settings
from django.core.mail import EmailMultiAlternatives
from django.template.loader import render_to_string
from django.urls import reverse
from msgspec import Struct

from accounts.adapter import mail_sender
from accounts.models import User
from games.features.notifications import mail_server
from games.features.notifications.choices import unsubscribe_key
from games.features.notifications.destination import TryLater, backing_off
from games.features.notifications.digest import Digest
from games.features.notifications.sender import site_address
from games.features.site_settings.models import current_look

LONGEST_HEADER = 998
# RFC 8058 allows this header only with an https link.
ONE_CLICK = {"List-Unsubscribe-Post": "List-Unsubscribe=One-Click"}

logger = logging.getLogger(__name__)


class Mailbox(Struct, frozen=True):
    user: User
    address: str
    key: str = "mailbox"

    def send(self, digest: Digest) -> None:
        with backing_off("mail"):
            refusal = mail_server.send(self._letter(digest))
        if refusal:
            logger.warning("The mail server refused user %d’s notice: %s", self.user.pk, refusal)
            if refusal.code < 500 or not refusal.is_about_recipient:
                raise TryLater

    def _letter(self, digest: Digest) -> EmailMultiAlternatives:
        site, look = site_address(), current_look()
        unsubscribe = site + reverse("unsubscribe", args=[unsubscribe_key(self.user)])
        context = {"digest": digest, "name": self.user.name, "site": site, "stop": unsubscribe}
        context["look"] = look
        letter = EmailMultiAlternatives(
            _subject(digest.headline),
            render_to_string("notifications/mail.txt", context),
            from_email=mail_sender(look.name),
            to=[self.address],
            headers={
                "Auto-Submitted": "auto-generated",
                "List-Unsubscribe": f"<{unsubscribe}>",
                **(ONE_CLICK if site.startswith("https:") else {}),
                "Message-ID": make_msgid(domain=urlsplit(site).hostname),
            },
        )
        page = render_to_string("notifications/mail.html", {**context, "headline": digest.headline})
        letter.attach_alternative(page, "text/html")
        return letter


def verified_address(user: User) -> str | None:
    verified = EmailAddress.objects.filter(user=user, verified=True).order_by("-primary")
    address: str | None = verified.values_list("email", flat=True).first()
    return address


def mailboxes(user: User) -> list[Mailbox]:
    address = verified_address(user) if settings.SENDS_MAIL else None
    return [Mailbox(user, address)] if address else []


def _subject(headline: str) -> str:
    text = " ".join(headline.split())
    # A mail program would decode a name that is written like an encoded word.
    return Header(text, "utf-8").encode(maxlinelen=LONGEST_HEADER) if "=?" in text else text
