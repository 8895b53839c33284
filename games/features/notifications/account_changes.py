"""What merging, logging in or out and exporting an account do to its notices."""

from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.db.models import Q
from django.http import HttpRequest

from accounts.hooks import hand_over_rows
from accounts.models import User
from games.features.notifications.choices import choices_of
from games.features.notifications.models import Channel, Kind, NoticeChoices, Subscription
from games.features.notifications.subscriptions import logged_in


def hand_over_notices(guest: User, heir: User) -> None:
    guest.subscriptions.update(user=heir)
    guest.notices.update(user=heir)
    hand_over_rows(NoticeChoices, guest, heir)


def follow_login(request: HttpRequest, user: User, **kwargs: Any) -> None:
    """Keep this browser's pushes when the same person's session gets a new key."""
    old_key = request.COOKIES.get(settings.SESSION_COOKIE_NAME)
    own = Subscription.objects.filter(Q(user=user) | Q(user__is_guest=True), session_key=old_key)
    if old_key and own.exists():
        request.session.save()
        own.update(session_key=request.session.session_key)


def forget_ended_logins(user: User | None, **kwargs: Any) -> None:
    if user is not None:
        user.subscriptions.exclude(pk__in=logged_in(user)).delete()


def forget_other_browsers(request: HttpRequest, user: User, **kwargs: Any) -> None:
    """A new password logs other browsers out, but their sessions stay until they are next used."""
    follow_login(request, user)
    user.subscriptions.exclude(session_key=request.session.session_key).delete()


def export_notices(user: User) -> dict[str, object]:
    choices, endpoints = choices_of(user), user.subscriptions.values_list("endpoint", flat=True)
    notices = {
        **{by: {kind: choices.wants(kind, by) for kind in Kind.values} for by in Channel.values},
        "quiet_hours": {
            "on": choices.has_quiet_hours,
            "from": f"{choices.quiet_from:%H:%M}",
            "until": f"{choices.quiet_until:%H:%M}",
        },
        # The rest of an endpoint is a secret between the site and that browser.
        "push_services": [urlsplit(endpoint).hostname for endpoint in endpoints],
    }
    return {"notices": notices}
