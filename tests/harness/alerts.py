"""What a person's pages would show, and who is online, in the tests' own process."""

import re

from django.utils import timezone
from django.utils.html import strip_tags

from games.features.alerts import open_pages
from games.features.alerts.socket import alerts_on_page
from games.matches.clocks.uptime import WebProcess
from tests.harness.presence import PROCESS


def alerts_of(user, page="/help/"):
    """Each alert's first sentence."""
    shown = alerts_on_page(user.pk, page, arriving=True).shown
    sentences = (re.search(r"<p>(.*?)(<small|</p)", alert["html"], re.DOTALL) for alert in shown)
    return [strip_tags(sentence[1]).strip() for sentence in sentences]


def come_online(*people):
    WebProcess.objects.get_or_create(pk=PROCESS, defaults={"seen_at": timezone.now()})
    open_pages.store(PROCESS, came={user.pk for user in people}, went=set())


def go_offline(*people):
    open_pages.store(PROCESS, came=set(), went={user.pk for user in people})
