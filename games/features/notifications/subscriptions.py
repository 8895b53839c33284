"""The browsers that get a person's pushes."""

import re
from fnmatch import fnmatchcase

from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from accounts.models import User
from games.features.notifications.models import Subscription

# This is stricter than a URL, so that no two parsers can disagree about the host.
ENDPOINT = re.compile(r"(https?://[a-z0-9.-]+(?::[0-9]+)?)/[!-~]*")
MOST_BROWSERS = 10


def known_service(endpoint: str) -> str | None:
    """The endpoint's origin, if it is one that the site may post to."""
    found = ENDPOINT.fullmatch(endpoint)
    if found and any(fnmatchcase(found[1], service) for service in settings.PUSH_SERVICES):
        return found[1]
    return None


@transaction.atomic
def subscribe(user: User, session_key: str, *, endpoint: str, p256dh: str, auth: str) -> None:
    """A browser has one subscription, which belongs to whoever turned it on last."""
    Subscription.objects.filter(session_key=session_key).exclude(endpoint=endpoint).delete()
    fields = {"user": user, "session_key": session_key, "p256dh": p256dh, "auth": auth}
    Subscription.objects.update_or_create(
        endpoint=endpoint, defaults=fields | {"has_lapsed": False}
    )
    newest = logged_in(user).order_by("-pk").values_list("pk", flat=True)[:MOST_BROWSERS]
    user.subscriptions.exclude(pk__in=list(newest)).delete()


def unsubscribe(session_key: str) -> None:
    Subscription.objects.filter(session_key=session_key).delete()


def subscription_of(user: User, session_key: str) -> Subscription | None:
    return user.subscriptions.filter(session_key=session_key).first()


def logged_in(user: User) -> QuerySet[Subscription]:
    return user.subscriptions.filter(_has_login())


def forget_logged_out() -> None:
    Subscription.objects.filter(~_has_login()).delete()


def _has_login() -> Exists:
    login = Session.objects.filter(pk=OuterRef("session_key"), expire_date__gt=timezone.now())
    return Exists(login)
