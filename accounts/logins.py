"""Asking for the password again, ending logins, and deleting what is stored about them."""

from collections.abc import Callable
from typing import Any

from allauth.account.adapter import get_adapter as get_account_adapter
from allauth.account.decorators import reauthentication_required
from allauth.usersessions.adapter import DefaultUserSessionsAdapter, get_adapter
from allauth.usersessions.models import UserSession
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.sessions.models import Session
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts import hooks
from accounts.models import User

View = Callable[[HttpRequest], HttpResponse]


class LoginsAdapter(DefaultUserSessionsAdapter):
    def end_sessions(self, sessions: list[UserSession]) -> None:
        super().end_sessions(sessions)
        for user in {session.user for session in sessions}:
            hooks.run(hooks.logins_ended, user)


def requires_password(view: View) -> View:
    """Asks for the password or the provider's login again. allauth would turn away a guest."""
    guarded: View = reauthentication_required(
        view,
        enabled=lambda request: get_account_adapter().get_reauthentication_methods(request.user),
    )
    return guarded


def end_other_logins(user: User, request: HttpRequest | None) -> None:
    this_one = request.session.session_key if request else None
    for login in UserSession.objects.filter(user=user).exclude(session_key=this_one):
        login.end()
    hooks.run(hooks.logins_ended, user)


def forget_browser(instance: Session, **kwargs: Any) -> None:
    """Delete a session's address and browser with it. allauth would keep them until next asked."""
    UserSession.objects.filter(session_key=instance.session_key).delete()


@login_required
@require_POST
def end_login(request: HttpRequest, pk: int) -> HttpResponse:
    if login := UserSession.objects.filter(pk=pk, user=request.user).first():
        get_adapter().end_sessions([login])
        messages.success(request, _("That browser is logged out."))
    return redirect("usersessions_list")
