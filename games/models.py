"""Where Django looks for this app's models."""

from games.matches.holiday import Holiday
from games.matches.models import Archive, Entry, Match, Seat
from games.matches.placing import Placing
from games.matches.review import Review
from games.matches.rivalry import Rivalry
from games.matches.upload import Upload
from games.matches.uptime import Heartbeat, Presence, Sweep, WebProcess
from games.moderation.census import Census
from games.moderation.chat import Message, ReadMark
from games.moderation.reports import Complaint, Report
from games.moderation.site import Admission, Configuration, Page
from games.notifications.models import Notice, NoticeChoices, Pace, Sender, Subscription
from games.ratings.models import Rating

__all__ = [
    "Admission",
    "Archive",
    "Census",
    "Complaint",
    "Configuration",
    "Entry",
    "Heartbeat",
    "Holiday",
    "Match",
    "Message",
    "Notice",
    "NoticeChoices",
    "Pace",
    "Page",
    "Placing",
    "Presence",
    "Rating",
    "ReadMark",
    "Report",
    "Review",
    "Rivalry",
    "Seat",
    "Sender",
    "Subscription",
    "Sweep",
    "Upload",
    "WebProcess",
]
