"""Prometheus metrics, for staff: this process's own, and the whole site's from the database."""

from collections.abc import Iterator

from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, REGISTRY, generate_latest
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from accounts.guests import current_user
from accounts.tokens import bearer_token, user_with_token
from games.features.dashboard.health import count_overdue
from games.features.notifications.models import Notice
from games.http.socket import SiteSocket
from games.matches.clocks.uptime import last_sweep
from games.matches.models import Match, Status


@require_safe
@never_cache
def metrics(request: HttpRequest) -> HttpResponse:
    token = bearer_token(request.headers.get("Authorization", ""))
    user = user_with_token(token) if token else current_user(request)
    if user is None or not user.is_staff:
        reason = "Metrics are for staff. Log in, or send a staff account's token.\n"
        return HttpResponse(reason, "text/plain", status=403)
    text = generate_latest(REGISTRY) + generate_latest(SiteCollector())
    return HttpResponse(text, CONTENT_TYPE_PLAIN_0_0_4)


class SiteCollector(Collector):
    def collect(self) -> Iterator[GaugeMetricFamily]:
        now, swept_at = timezone.now(), last_sweep()
        under_way = Match.objects.filter(ended_at__isnull=True)
        waiting = under_way.filter(status=Status.OPEN).count()
        playing = under_way.filter(status=Status.PLAYING).count()
        unarchived = Match.objects.filter(awaits_archive=True).count()
        notices = Notice.objects.filter(due_at__lte=now).count()
        gauges = {
            "sockets": ("Sockets open to this process.", len(SiteSocket.open_here)),
            "tables_open": ("Tables that wait to begin.", waiting),
            "matches_playing": ("Matches under way.", playing),
            "deadlines_overdue": ("Matches whose deadline is 15 seconds late.", count_overdue()),
            "archive_backlog": ("Ended matches that are not archived yet.", unarchived),
            "notices_due": ("Notices that are due.", notices),
            "last_sweep_timestamp_seconds": (
                "When a worker last looked for deadlines, to 5 seconds.",
                swept_at.timestamp() if swept_at else 0,
            ),
        }
        for name, (meaning, value) in gauges.items():
            yield GaugeMetricFamily(f"tafel_{name}", meaning, value)
