"""Imports the models of every package, since Django looks for them only here."""

# ruff: noqa: F401
from games.features.alerts.models import Alert, Online
from games.features.announcements.models import Announcement, GroupChat
from games.features.armies.models import FavouriteArmy
from games.features.challenges.models import LastChallenge
from games.features.chat.models import Message, ReadMark
from games.features.daily.models import Attempt, Deal
from games.features.dashboard.models import Census
from games.features.events.models import Event, Fixture, Participant
from games.features.friends.models import FriendWatch, Star
from games.features.history.models import Rivalry
from games.features.holidays.models import Holiday
from games.features.house_numbers.models import KeptSet, NumberSet
from games.features.ladder.models import Rung
from games.features.matchmaking.models import ReadyCheck, Search, SearchRound
from games.features.moderation.models import Complaint, Report
from games.features.notifications.models import Notice, NoticeChoices, Pace, Sender, Subscription
from games.features.presence.models import Hidden
from games.features.ratings.models import Rating
from games.features.replays.models import Upload
from games.features.reviews.models import Review
from games.features.site_settings.models import Admission, Configuration, Logo, Page
from games.features.tutorials.models import Lesson
from games.features.tv.models import Evening, EveningTable
from games.matches.clocks.uptime import Heartbeat, Presence, Sweep, WebProcess
from games.matches.models import Archive, Entry, Match, Placing, Seat
