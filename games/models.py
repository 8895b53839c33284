"""Where Django looks for this app's models."""

from games.matches.holiday import Holiday
from games.matches.models import Archive, Entry, Match, Seat
from games.matches.placing import Placing
from games.matches.review import Review
from games.matches.rivalry import Rivalry
from games.matches.upload import Upload
from games.matches.uptime import Heartbeat, Presence, WebProcess
from games.notifications.models import Notice, NoticeChoices, Pace, Sender, Subscription
from games.ratings.models import Rating

__all__ = [
    "Archive",
    "Entry",
    "Heartbeat",
    "Holiday",
    "Match",
    "Notice",
    "NoticeChoices",
    "Pace",
    "Placing",
    "Presence",
    "Rating",
    "Review",
    "Rivalry",
    "Seat",
    "Sender",
    "Subscription",
    "Upload",
    "WebProcess",
]
