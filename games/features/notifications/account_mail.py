"""The mail that tells someone of a change to their account. It can't be turned off."""

import logging
from email.utils import make_msgid
from urllib.parse import urlsplit

from django.conf import settings
from django.core.mail import EmailMultiAlternatives
from django.db import transaction
from django.template.loader import render_to_string
from django.utils import translation

from accounts.adapter import mail_sender
from accounts.changes import Change
from accounts.models import User
from games.features.notifications.mail import verified_address
from games.features.notifications.sender import site_address
from games.features.site_settings.models import current_look

logger = logging.getLogger(__name__)


def mail_owner(
    user: User, change: Change, by_admin: bool, address: str, details: dict[str, str]
) -> None:
    if settings.SENDS_MAIL and (to := address or verified_address(user)):
        with translation.override(user.notice_language):
            letter = _letter(user, to, change, by_admin, details)
        transaction.on_commit(lambda: _send(letter))


def _letter(
    user: User, to: str, change: Change, by_admin: bool, details: dict[str, str]
) -> EmailMultiAlternatives:
    site, (headline, effect) = site_address(), map(translation.gettext, change.value)
    look = current_look()
    headline %= {"site": look.name}
    context = {
        "user": user,
        "site": site,
        "look": look,
        "headline": headline,
        "effect": effect % details,
        "by_admin": by_admin,
        "can_reset": change not in {Change.ADDRESS, Change.NO_ADDRESS, Change.DELETED},
    }
    headers = {
        "Auto-Submitted": "auto-generated",
        "Message-ID": make_msgid(domain=urlsplit(site).hostname),
    }
    text = render_to_string("account/email/change.txt", context)
    letter = EmailMultiAlternatives(
        headline, text, mail_sender(look.name), to=[to], headers=headers
    )
    letter.attach_alternative(render_to_string("account/email/change.html", context), "text/html")
    return letter


def _send(letter: EmailMultiAlternatives) -> None:
    """A failed mail is only logged, since the change to the account is already made."""
    try:
        letter.send()
    except OSError:
        logger.exception("The mail about a change to an account could not be sent.")
