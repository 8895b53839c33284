"""Showing and withdrawing alerts. Each is a row, so it outlasts a page load and a lost push."""

from collections.abc import Collection, Mapping
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts.hooks import hand_over_rows
from accounts.models import User
from games.features.alerts.models import Alert, Online, online_ids
from games.matches.clocks.uptime import WebProcess
from games.matches.push import send_to_group, user_group

USUALLY_LASTS = timedelta(minutes=5)


@transaction.atomic(savepoint=False)
def show_alert(
    user_ids: Collection[int],
    key: str,
    template: str,
    context: Mapping[str, object] | None = None,
    *,
    lasts: timedelta = USUALLY_LASTS,
    address: str = "",
    takes_there: bool = False,
    chimes: bool = True,
) -> None:
    """Show a template on every page that these people have open, or open while it `lasts`.

    It replaces their alert with the same `key`. The template is rendered in each page's language,
    with `context`, which must be fit for JSON. It holds a sentence, and links or forms to answer.
    A form with `data-stay` is sent without leaving the page.

    The page at `address` doesn't show the alert, and opening or leaving that page withdraws it.
    """
    if not user_ids:
        return
    Alert.objects.filter(key=key, user__in=user_ids).delete()
    alerts = (
        Alert(
            user_id=user_id,
            key=key,
            template=template,
            context=context or {},
            address=address,
            takes_there=takes_there,
            chimes=chimes,
            expires_at=timezone.now() + lasts,
        )
        for user_id in sorted(set(user_ids))
    )
    Alert.objects.bulk_create(alerts, ignore_conflicts=True)
    _push_soon(user_ids)


def take_to(user_ids: Collection[int], address: str, *, lasts: timedelta = USUALLY_LASTS) -> None:
    """Take these people's pages to a path on this site. A hidden tab goes once it is looked at."""
    template = "alerts/taking_you_there.html"
    show_alert(user_ids, address, template, lasts=lasts, address=address, takes_there=True)


def withdraw_alert(key: str, user_ids: Collection[int] | None = None) -> None:
    """Take an alert off these people's pages, or off everyone's."""
    alerts = Alert.objects.filter(key=key)
    withdraw(alerts if user_ids is None else alerts.filter(user__in=user_ids))


def withdraw(alerts: QuerySet[Alert]) -> None:
    if found := dict(alerts.values_list("pk", "user")):
        Alert.objects.filter(pk__in=found).delete()
        _push_soon(found.values())


def with_page_open(user_ids: Collection[int]) -> set[int]:
    """Those of these people who have a page open. Going from page to page is no interruption."""
    return set(online_ids().filter(user__in=user_ids))


def hand_over_alerts(guest: User, heir: User) -> None:
    hand_over_rows(Alert, guest, heir, "key")


def delete_leftovers() -> None:
    Alert.objects.filter(expires_at__lt=timezone.now()).delete()
    Online.objects.exclude(process__in=WebProcess.objects.all()).delete()


def _push_soon(user_ids: Collection[int]) -> None:
    transaction.on_commit(lambda: _push(user_ids), robust=True)


def _push(user_ids: Collection[int]) -> None:
    for user_id in set(user_ids):
        send_to_group(user_group(user_id), {"type": "alerts.changed"})
