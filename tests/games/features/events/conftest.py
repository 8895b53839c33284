from datetime import timedelta

import pytest
from django.utils import timezone

from games.features.events.models import Event
from games.features.events.schedule import run_due_events
from games.matches.models import Match


@pytest.fixture
def later(wait):
    """Like `wait`, and events do what is due on the way."""

    def pass_time(seconds=0, **longer):
        end = timezone.now() + timedelta(seconds=seconds, **longer)
        while True:
            soonest = (
                model.objects.filter(due_at__lte=end).order_by("due_at").first()
                for model in (Event, Match)
            )
            moments = [row.due_at for row in soonest if row]
            wait(max((min(moments, default=end) - timezone.now()).total_seconds(), 0))
            run_due_events()
            if not moments:
                return

    return pass_time


@pytest.fixture
def group_chat(settings):
    """Announcements are written, and no test here sends them."""
    settings.ANNOUNCE_URLS = ["json://chat.invalid/"]
