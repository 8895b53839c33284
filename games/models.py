"""Where Django looks for this app's models."""

from games.matches.models import Archive, Entry, Match, Seat
from games.matches.uptime import Heartbeat, Presence, WebProcess
from games.notifications.models import Notice, NoticeChoices, Pace, Sender, Subscription

__all__ = [
    "Archive",
    "Entry",
    "Heartbeat",
    "Match",
    "Notice",
    "NoticeChoices",
    "Pace",
    "Presence",
    "Seat",
    "Sender",
    "Subscription",
    "WebProcess",
]
