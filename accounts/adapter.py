"""The site's changes to allauth's signup, login and mail."""

import logging
from email.utils import formataddr, parseaddr
from typing import Any
from urllib.parse import urlsplit

from allauth.account.adapter import DefaultAccountAdapter
from allauth.account.utils import filter_users_by_email
from allauth.core import ratelimit
from django.conf import settings
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from accounts import hooks
from accounts.guests import known_user, merge_guest, user_on_arrival
from accounts.links import public_link
from accounts.models import NAME_TAKEN, User
from accounts.names import folded
from accounts.oidc.links import has_just_confirmed, link_of
from accounts.preferences import PREFERENCES
from accounts.wrong_tries import counted_try

CONFIRMATION_RATE = "confirmation_mail"
NOT_SENT = _("The email could not be sent. Try again later.")

logger = logging.getLogger(__name__)


class AccountAdapter(DefaultAccountAdapter):
    error_messages = DefaultAccountAdapter.error_messages | {
        "duplicate_email": _("That is your address already."),
        "email_password_mismatch": _("That address and password don’t match."),
        "email_taken": _("Another account has that address."),
        "too_many_login_attempts": _("Too many wrong tries. Wait five minutes, and try again."),
        "username_password_mismatch": _("That name and password don’t match."),
    }

    def new_user(self, request: HttpRequest) -> User:
        """A guest who signs up keeps their settings."""
        guest = user_on_arrival(request)
        if guest and guest.is_guest:
            return User(**{name: getattr(guest, name) for name in PREFERENCES})
        return User()

    def save_user(self, request: HttpRequest, user: User, form: Any, commit: bool = True) -> User:
        # Hashing the password is slow, so it stays outside the transaction.
        super().save_user(request, user, form, commit=False)
        if commit:
            try:
                with transaction.atomic():
                    user.save()
            except IntegrityError:
                raise ValidationError(NAME_TAKEN, code="taken") from None
        return user

    def login(self, request: HttpRequest, user: User) -> None:
        """A guest who signs up or logs in keeps their matches."""
        before = user_on_arrival(request)
        super().login(request, user)
        if before and before.is_guest and before != user:
            merge_guest(before, user)

    def authenticate(self, request: HttpRequest, **credentials: str) -> User | None:
        with counted_try() as attempt:
            user: User | None = super().authenticate(request, **credentials)
            attempt.is_wrong = user is None
        return user

    def _get_login_attempts_cache_key(self, request: HttpRequest, **credentials: str) -> str:
        """Count wrong tries by account. allauth would count each spelling and Host header apart."""
        login = credentials.get("username") or credentials["email"]
        owners = filter_users_by_email(login, prefer_verified=True)
        return f"password:{min((user.folded_name for user in owners), default=folded(login))}"

    def get_reauthentication_methods(self, user: User) -> list[dict[str, str]]:
        methods: list[dict[str, str]] = super().get_reauthentication_methods(user)
        if settings.OIDC and user.is_authenticated and link_of(user):
            text = _("Continue with %(provider)s") % {"provider": settings.OIDC.name}
            methods.append({"id": "oidc", "description": text, "url": reverse("oidc-confirm")})
        return methods

    def is_reauthentication_required(self, **kwargs: Any) -> bool:
        """Someone without a password has nothing to show once the site has left their provider.

        allauth would refuse them, where they need to choose a password or link the new provider.
        """
        user = known_user(self.request)
        if not (user.is_guest or self.get_reauthentication_methods(user)):
            return False
        required: bool = super().is_reauthentication_required(**kwargs)
        return required and not has_just_confirmed(self.request)

    def get_email_confirmation_url(self, request: HttpRequest, emailconfirmation: Any) -> str:
        url = super().get_email_confirmation_url(request, emailconfirmation)
        return public_link(request, urlsplit(url).path)

    def get_reset_password_from_key_url(self, key: str) -> str:
        url = super().get_reset_password_from_key_url(key)
        return public_link(self.request, urlsplit(url).path)

    def can_delete_email(self, email_address: Any) -> bool:
        """Nobody needs an address, since a name is enough to log in."""
        return True

    def send_confirmation_mail(
        self, request: HttpRequest, emailconfirmation: Any, signup: bool
    ) -> None:
        """Say what really happened. allauth says "sent" even when its rate limit drops the mail."""
        address = emailconfirmation.email_address.email
        if not ratelimit.consume(request, action=CONFIRMATION_RATE, key=address):
            text = _("A link went to %s just now. You can ask for another in three minutes.")
            messages.info(request, text % address)
            return
        try:
            super().send_confirmation_mail(request, emailconfirmation, signup)
        except OSError:
            logger.exception("Mail could not be sent.")
            ratelimit.clear(request, action=CONFIRMATION_RATE, key=address)
            messages.error(request, NOT_SENT)
        else:
            text = _("A confirmation link is on its way to %(email)s.")
            messages.success(request, text % {"email": address})

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        context = context | {"site_name": hooks.site_name()}
        headline = render_to_string(f"{template_prefix}_subject.txt", context).strip()
        layout = {"headline": headline, "site": public_link(self.request, "/").removesuffix("/")}
        super().send_mail(template_prefix, email, context | layout)

    def get_from_email(self) -> str:
        return mail_sender(hooks.site_name())


def mail_sender(site_name: str) -> str:
    """A name of the host's own in TAFEL_MAIL_FROM goes before the site's."""
    name, address = parseaddr(settings.DEFAULT_FROM_EMAIL)
    return formataddr((site_name if name == "Tafel" else name, address))
