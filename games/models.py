"""Where Django looks for this app's models."""

from games.matches.models import Archive, Entry, Match, Seat
from games.matches.upload import Upload
from games.matches.uptime import Heartbeat, Presence, WebProcess

__all__ = ["Archive", "Entry", "Heartbeat", "Match", "Presence", "Seat", "Upload", "WebProcess"]
