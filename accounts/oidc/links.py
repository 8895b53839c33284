"""Which account belongs to whom at the provider, and whether they have just proved it."""

import time

from allauth.account import app_settings
from allauth.socialaccount.models import SocialAccount
from django.conf import settings
from django.http import HttpRequest

from accounts.changes import Change, tell_owner
from accounts.logins import end_other_logins
from accounts.models import User

CONFIRMED_IN_SESSION = "oidc_confirmed_at"


def link_of(user: User) -> SocialAccount | None:
    """A link names its issuer, since another provider may give the same ids to other people."""
    if not settings.OIDC or user.is_guest:
        return None
    return (
        SocialAccount.objects.filter(user=user, provider=settings.OIDC.url).order_by("pk").first()
    )


def remove_link(request: HttpRequest, link: SocialAccount) -> None:
    link.delete()
    end_other_logins(link.user, request)
    tell_owner(link.user, Change.UNLINKED)


def note_confirmation(request: HttpRequest) -> None:
    request.session[CONFIRMED_IN_SESSION] = time.time()


def has_just_confirmed(request: HttpRequest) -> bool:
    return is_recent(request.session.get(CONFIRMED_IN_SESSION, 0))


def is_recent(moment: float) -> bool:
    return bool(time.time() - moment < app_settings.REAUTHENTICATION_TIMEOUT)
