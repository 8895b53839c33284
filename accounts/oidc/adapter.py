"""What happens when someone comes back from the provider."""

import logging
import time
from typing import Any, NoReturn

from allauth.core.exceptions import ImmediateHttpResponse
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter
from allauth.socialaccount.models import SocialAccount, SocialLogin
from allauth.socialaccount.providers.base import AuthError, AuthProcess
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.models import AnonymousUser
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from requests import RequestException

from accounts.guests import current_user
from accounts.models import User
from accounts.oidc.links import is_recent, note_confirmation
from accounts.oidc.provider import Provider, Unreachable, provider_for

# allauth has no process for asking "Is it still you?", but this one only redirects.
CONFIRM = AuthProcess.REDIRECT

DOWN = _("%(provider)s can’t be reached just now. Try again later, or use your password if you have one.")  # noqa: E501  # fmt: skip
CANCELLED = _("The login at %(provider)s was cancelled, so nothing has changed.")
EXPIRED = _("That login with %(provider)s took too long, or began in another browser. Try again.")
FAILED = _("The login with %(provider)s failed. If that goes on, tell an admin of this site.")
SOMEONE_ELSE = _("That login at %(provider)s is not the one that is linked to this account.")
NOT_ASKED = _("%(provider)s did not ask you to log in again. Log out there, and try again.")

logger = logging.getLogger(__name__)


class ProviderAdapter(DefaultSocialAccountAdapter):
    def get_provider(self, request: HttpRequest, provider: str, client_id: Any = None) -> Provider:
        return provider_for(request)

    def authenticate_by_email(self, sociallogin: SocialLogin) -> None:
        """Whoever can set an address at the provider must not get the account that has it here."""

    def populate_user(
        self, request: HttpRequest, sociallogin: SocialLogin, data: dict[str, Any]
    ) -> User:
        """The name is only a suggestion. Some providers give an address for it."""
        user: User = sociallogin.user
        user.username = str(data.get("username") or data.get("name") or "").partition("@")[0]
        if not settings.SENDS_MAIL:
            sociallogin.email_addresses = []
        return user

    def pre_social_login(self, request: HttpRequest, sociallogin: SocialLogin) -> None:
        state, user = sociallogin.state, current_user(request)
        if state["process"] == CONFIRM:
            if sociallogin.user != user:
                _refuse(request, SOMEONE_ELSE, state)
            if not is_recent(sociallogin.account.extra_data.get("auth_time", time.time())):
                _refuse(request, NOT_ASKED, state)
            note_confirmation(request)
        elif user and user.is_banned:
            # This page is open to the banned only so that they can delete their account.
            raise ImmediateHttpResponse(redirect("home"))
        elif state["process"] == AuthProcess.LOGIN:
            state["returned_at"] = time.time()
            # allauth would first log this browser out, which costs a guest their seats.
            request.user = AnonymousUser()

    def on_authentication_error(
        self,
        request: HttpRequest,
        provider: Provider,
        error: str | None = None,
        exception: Exception | None = None,
        extra_context: Any = None,
    ) -> NoReturn:
        if (state := extra_context.get("state")) is None:
            _refuse(request, EXPIRED, {})
        if error == AuthError.CANCELLED:
            _refuse(request, CANCELLED, state)
        raise ImmediateHttpResponse(failed(request, exception, state))

    def get_connect_redirect_url(self, request: HttpRequest, socialaccount: SocialAccount) -> str:
        return reverse("account-settings")


def failed(request: HttpRequest, error: Exception | None, state: dict[str, Any]) -> HttpResponse:
    said = [request.GET.get(name, "") for name in ("error", "error_description")]
    cause = str(error or " ".join(said))
    logger.warning("A login through TAFEL_OIDC_URL failed. Try `tafel doctor`. %.300r", cause)
    is_down = isinstance(error, Unreachable | RequestException)
    return turn_back(request, DOWN if is_down else FAILED, state)


def turn_back(request: HttpRequest, reason: Any, state: dict[str, Any]) -> HttpResponse:
    """Say why, on the page where the person can try again."""
    assert settings.OIDC
    messages.error(request, reason % {"provider": settings.OIDC.name})
    if state.get("process") == CONFIRM:
        return redirect(state["next"])
    if state.get("process") == AuthProcess.CONNECT:
        return redirect("account-settings")
    onward = {"next": state["next"]} if state.get("next") else None
    return redirect(reverse("account_login", query=onward))


def _refuse(request: HttpRequest, reason: Any, state: dict[str, Any]) -> NoReturn:
    raise ImmediateHttpResponse(turn_back(request, reason, state))
