"""Notices by Web Push (RFC 8030), encrypted for one browser (8291) and signed (8292)."""

import logging
from datetime import datetime, timedelta
from http import HTTPStatus

import requests
from django.utils import timezone
from django.utils.http import parse_http_date_safe
from msgspec import Struct
from pywebpush import WebPusher

from accounts.models import User
from games.features.notifications.destination import TryLater, backing_off
from games.features.notifications.digest import Digest
from games.features.notifications.models import Subscription
from games.features.notifications.payload import payload_of, topic_of
from games.features.notifications.sender import push_contact, push_key
from games.features.notifications.subscriptions import known_service, logged_in

TIMEOUT_SECONDS = 5
TIME_TO_LIVE = timedelta(days=1)
SIGNATURE_LASTS = timedelta(hours=12)

logger = logging.getLogger(__name__)


class Browser(Struct, frozen=True):
    subscription: Subscription
    service: str

    @property
    def key(self) -> str:
        return f"browser:{self.subscription.pk}"

    def send(self, digest: Digest) -> None:
        if self.subscription.not_before > timezone.now():
            raise TryLater
        with backing_off(self.service):
            response = self._post(digest)
        status, stored = response.status_code, Subscription.objects.filter(pk=self.subscription.pk)
        if status in {HTTPStatus.NOT_FOUND, HTTPStatus.GONE}:
            stored.update(has_lapsed=True)
        elif status == HTTPStatus.TOO_MANY_REQUESTS or status >= 500:
            stored.update(not_before=_retry_time(response.headers.get("Retry-After", "")))
            raise TryLater
        elif status >= 300:
            logger.warning("%s refused a push with status %d.", self.service, status)

    def _post(self, digest: Digest) -> requests.Response:
        """pywebpush only encrypts, as its own request would follow redirects and read any body."""
        endpoint = self.subscription.endpoint
        keys = {"p256dh": self.subscription.p256dh, "auth": self.subscription.auth}
        body = WebPusher({"endpoint": endpoint, "keys": keys}).encode(payload_of(digest))["body"]
        claims = {
            "aud": self.service,
            "exp": int((timezone.now() + SIGNATURE_LASTS).timestamp()),
            "sub": push_contact(),
        }
        headers = {
            **push_key().sign(claims),
            "Content-Encoding": "aes128gcm",
            "TTL": f"{TIME_TO_LIVE.total_seconds():.0f}",
            **({"Topic": topic} if (topic := topic_of(digest)) else {}),
        }
        with requests.post(
            endpoint,
            data=body,
            headers=headers,
            timeout=TIMEOUT_SECONDS,
            allow_redirects=False,
            stream=True,
        ) as response:
            return response


def browsers(user: User) -> list[Browser]:
    working = logged_in(user).filter(has_lapsed=False)
    found = [(each, known_service(each.endpoint)) for each in working]
    return [Browser(subscription, service) for subscription, service in found if service]


def _retry_time(retry_after: str) -> datetime:
    """The header is a number of seconds, or a date."""
    now = timezone.now()
    if retry_after.isdecimal():
        seconds = float(retry_after)
    else:
        seconds = (parse_http_date_safe(retry_after) or 0) - now.timestamp()
    return now + timedelta(seconds=min(max(seconds, 0), TIME_TO_LIVE.total_seconds()))
