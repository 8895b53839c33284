"""Keeping out banned people, and newcomers while sign-ups, guests or new matches are closed."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from accounts.addresses import is_barred
from accounts.guests import user_on_arrival
from accounts.middleware import NOT_PAGES
from accounts.models import User
from games.features.site_settings.actions import ADMISSION_IN_SESSION
from games.features.site_settings.models import Signups, configuration, usable_admissions
from games.http.visitors import from_script
from games.matches.refusals import Conflict, Forbidden, NeedsLogin, Refused

OPEN_TO_THE_BANNED = {
    *("standing", "appeal", "site-page", "own-data", "export", "delete-account", "unsubscribe"),
    *("account_logout", "account_reauthenticate", "mfa_reauthenticate"),
    *("oidc-confirm", "oidc-callback"),
    *("favicon", "manifest", "offline", "service-worker", "set-language", "turn-count", "help"),
}
# Each has its page for a refusal.
SIGNUP_PAGES: dict[str | None, str] = {
    "account_signup": "errors/refused.html",
    "socialaccount_signup": "oidc/no_signup.html",
}


class AccessMiddleware(MiddlewareMixin):
    def process_view(self, request: HttpRequest, *args: Any) -> HttpResponse | None:
        if request.path_info.startswith(NOT_PAGES):
            return None
        page = request.resolver_match and request.resolver_match.url_name
        user = user_on_arrival(request)
        if user and user.is_banned and page not in OPEN_TO_THE_BANNED:
            onward, polled = reverse("standing"), from_script(request)
            return HttpResponse(headers={"HX-Redirect": onward}) if polled else redirect(onward)
        if page in SIGNUP_PAGES and (reason := _why_no_signup(request)):
            return render(request, SIGNUP_PAGES[page], {"reason": reason}, status=403)
        return None


def require_guest_play(request: HttpRequest) -> None:
    if not configuration().admits_guests:
        raise NeedsLogin
    if is_barred(request):
        raise Forbidden(_barred())


def refuse_new_match() -> Refused | None:
    return None if configuration().new_matches else _maintenance()


def refuse_new_seat(user: User, rated: bool) -> Refused | None:
    site = configuration()
    if not site.new_matches:
        return _maintenance()
    return NeedsLogin() if user.is_guest and not site.admits_guests else None


def _why_no_signup(request: HttpRequest) -> str:
    signups, key = configuration().signups, request.session.get(ADMISSION_IN_SESSION, "")
    if signups == Signups.CLOSED:
        return _("This site takes no new accounts just now.")
    if signups == Signups.INVITED and not usable_admissions().filter(key=key).exists():
        return _("Signing up here takes an invitation. Ask whoever runs the site for a link.")
    return _barred() if is_barred(request) else ""


def _barred() -> str:
    return _("No newcomers can join from your network for a while. An account still logs in.")


def _maintenance() -> Conflict:
    return Conflict(_("No new matches can begin just now, because of maintenance."))
