"""Middleware that keeps guests off the account pages, and applies a person's preferences."""

from typing import Any

from allauth.account.internal.flows.reauthentication import STATE_SESSION_KEY
from allauth.core.exceptions import ReauthenticationRequired
from django.contrib.auth.models import AnonymousUser
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.locale import LocaleMiddleware
from django.shortcuts import redirect
from django.utils import timezone, translation
from django.utils.deprecation import MiddlewareMixin

from accounts.addresses import address_hash
from accounts.guests import current_user
from accounts.languages import chosen_in_browser, language_for
from accounts.models import User, utc_today
from accounts.preferences import time_zones, zone_named

PROBES = ("/healthz", "/livez", "/readyz")
NOT_PAGES = ("/api/", "/static/", *PROBES)
NEEDS_AN_ACCOUNT = {
    "account_change_password",
    "account_email",
    "account_reauthenticate",
    "account_set_password",
    "end-login",
    "mfa_activate_totp",
    "mfa_deactivate_totp",
    "mfa_download_recovery_codes",
    "mfa_generate_recovery_codes",
    "mfa_index",
    "mfa_reauthenticate",
    "mfa_view_recovery_codes",
    "new-token",
    "oidc-confirm",
    "oidc-link",
    "oidc-unlink",
    "revoke-token",
    "tokens",
    "usersessions_list",
}
# allauth logs out whoever follows another's link, which would cost a guest their seats.
RESET_LINK = "account_reset_password_from_key"
# allauth sends away anyone who is logged in, even halfway through logging in as someone else.
SECOND_STEP = "mfa_authenticate"


class AccountPagesMiddleware(MiddlewareMixin):
    """allauth takes anyone who is logged in for an account, but a guest is not one."""

    def process_view(self, request: HttpRequest, *args: Any) -> HttpResponse | None:
        page = request.resolver_match and request.resolver_match.url_name
        if page in NEEDS_AN_ACCOUNT and _is_guest(request):
            return redirect("account_signup")
        if page == SECOND_STEP or (page == RESET_LINK and _is_guest(request)):
            request.user = AnonymousUser()
        return None

    def process_exception(self, request: HttpRequest, error: Exception) -> None:
        # Otherwise, entering the password would submit a form that was abandoned long ago.
        if isinstance(error, ReauthenticationRequired):
            request.session.pop(STATE_SESSION_KEY, None)


class PreferencesMiddleware(LocaleMiddleware):
    """Answers in the person's own language and time zone, or else in their browser's."""

    def process_request(self, request: HttpRequest) -> None:
        super().process_request(request)
        if request.path_info.startswith(NOT_PAGES):
            return
        browser_zone = request.COOKIES.get("time_zone", "")
        user = current_user(request)
        request.LANGUAGE_CODE = language_for(request, user)
        translation.activate(request.LANGUAGE_CODE)
        if user:
            _note_visit(user, address_hash(request), _language_read(request, user), browser_zone)
            _renew_login(request)
        timezone.activate(user.zone if user else zone_named(browser_zone))

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        timezone.deactivate()
        return super().process_response(request, response)


def _is_guest(request: HttpRequest) -> bool:
    user = current_user(request)
    return user is not None and user.is_guest


def _language_read(request: HttpRequest, user: User) -> str:
    """A request that names no language says nothing about the one for this person's mail."""
    named = "Accept-Language" in request.headers or chosen_in_browser(request)
    return request.LANGUAGE_CODE if named else user.last_language


def _note_visit(user: User, address: str, language: str, browser_zone: str) -> None:
    visit = (utc_today(), address, language)
    if (user.last_seen_on, user.last_address, user.last_language) != visit:
        user.last_seen_on, user.last_address, user.last_language = visit
        User.objects.filter(pk=user.pk).update(
            last_seen_on=user.last_seen_on, last_address=address, last_language=user.last_language
        )
    if not user.time_zone and browser_zone in time_zones():
        user.time_zone = browser_zone
        User.objects.filter(pk=user.pk, time_zone="").update(time_zone=browser_zone)


def _renew_login(request: HttpRequest) -> None:
    """A changed session is saved, and it and its cookie then last a whole year again."""
    if request.session.get("renewed_on") != (today := utc_today().isoformat()):
        request.session["renewed_on"] = today
