"""Where Django looks for this app's models."""

from games.matches.holiday import Holiday
from games.matches.models import Archive, Entry, Match, Seat
from games.matches.placing import Placing
from games.matches.upload import Upload
from games.matches.uptime import Heartbeat, Presence, WebProcess
from games.ratings.models import Rating

__all__ = [
    "Archive",
    "Entry",
    "Heartbeat",
    "Holiday",
    "Match",
    "Placing",
    "Presence",
    "Rating",
    "Seat",
    "Upload",
    "WebProcess",
]
