from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.deprecation import MiddlewareMixin

from accounts.guests import current_user

NEEDS_AN_ACCOUNT = {
    "account_change_password",
    "account_email",
    "account_reauthenticate",
    "account_set_password",
}


class AccountPagesMiddleware(MiddlewareMixin):
    """allauth takes anyone who is logged in for an account, but a guest has to sign up first."""

    def process_view(self, request: HttpRequest, *args: Any) -> HttpResponse | None:
        if request.resolver_match and request.resolver_match.url_name in NEEDS_AN_ACCOUNT:
            user = current_user(request)
            if user and user.is_guest:
                return redirect("account_signup")
        return None
