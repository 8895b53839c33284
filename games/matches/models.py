"""A match, its seats and its log, and the archive and placings that it leaves behind."""

import base64
import secrets
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import User, is_in_future
from games.engine.chance import new_secret
from games.matches.clocks.deadline import EARLY, MOST_MISSED_TURNS
from games.matches.numbers import LONGEST_SET_NAME
from games.matches.store.revisions import Matches, Seats
from games.matches.store.tracked import Tracked

MATCH_ID_PATTERN = "[a-z2-7]{16}"
MISSES_UNTIL_AWAY = 2
LONGEST_TABLE_NAME = 40
FORMER_PLAYER = _("Former player")


def new_match_id() -> str:
    """An id has 80 random bits, so nobody can guess the link to a private table."""
    return base64.b32encode(secrets.token_bytes(10)).decode().lower()


def new_match_secret() -> str:
    return new_secret().hex()


class Status(models.TextChoices):
    OPEN = "open", _("open")
    PLAYING = "playing", _("playing")
    FINISHED = "finished", _("finished")
    ABORTED = "aborted", _("aborted")


class Ending(models.TextChoices):
    PLAYED_OUT = "played-out", _("played to the end")
    RESIGNED = "resigned", _("ended by resignation")
    STOPPED = "stopped", _("ended as it stood")
    ABORTED = "aborted", _("aborted")
    ABANDONED = "abandoned", _("abandoned")
    CLOSED = "closed", _("closed before it began")


class EndedBy(models.TextChoices):
    """Why a table was closed, or a match aborted."""

    HOST = "host"
    # The host's account was deleted or suspended, and the others are not told which.
    HOST_LEAVING = "leaving"
    PLAYER = "player"
    STAFF = "staff"
    EXPIRY = "expiry"


class Absence(models.TextChoices):
    """An absence is brief once a person's last page closes. When it is long, others may act."""

    BRIEF = "brief"
    LONG = "long"


class Speed(models.TextChoices):
    LIVE = "live", _("live")
    ASYNC = "async", _("over days")


class Proposal(models.TextChoices):
    """What happens once everyone has asked for it."""

    PAUSE = "pause"
    LATER = "later"
    RESUME = "resume"


class Curtain(models.TextChoices):
    """What keeps a hand from the others who play on the same device."""

    # It is down, and the clock waits for the device to be passed on.
    PASSING = "passing"
    DOWN = "down"
    UP = "up"


class Match(Tracked):
    """A table, from the invitation to the result. `store/editing.py` changes one."""

    # --- The game and its settings ---
    id = models.CharField(primary_key=True, max_length=16, default=new_match_id, editable=False)
    game = models.CharField(max_length=32)
    rules = models.PositiveSmallIntegerField()
    options = models.JSONField(default=dict)
    # The set that the house numbers among the options came from, and its name at that time.
    set_id = models.CharField(max_length=16, null=True, editable=False)  # noqa: DJ001
    set_name = models.CharField(max_length=LONGEST_SET_NAME, blank=True, default="", db_default="")
    # They are not the site's default. This follows the default only until the match begins.
    has_other_numbers = models.BooleanField(default=False, db_default=False)
    seat_count = models.PositiveSmallIntegerField()
    speed = models.CharField(max_length=8, choices=Speed, default=Speed.LIVE)
    turn_seconds = models.PositiveIntegerField(null=True, blank=True)
    highlights_playable = models.BooleanField(default=False, db_column="hints")
    wants_rating = models.BooleanField(default=False)
    # Whether the match really is rated is decided when it begins.
    rated = models.BooleanField(default=False)
    secret = models.CharField(
        max_length=64, default=new_match_secret, editable=False, db_index=True
    )
    created_at = models.DateTimeField(default=timezone.now)

    # --- The host and the waiting room ---
    host = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="hosted", db_index=False
    )
    name = models.CharField(max_length=LONGEST_TABLE_NAME, blank=True)
    host_connected = models.BooleanField(default=False)
    host_absence = models.CharField(max_length=8, choices=Absence, blank=True)
    # The host has been away for so long that the lobby no longer lists the table.
    host_gone = models.BooleanField(default=False)
    listed = models.BooleanField(default=False)
    starts_when_full = models.BooleanField(default=False)
    seats_arranged = models.BooleanField(default=False)
    removed_user_ids = models.JSONField(default=list)
    declined_user_ids = models.JSONField(default=list)

    # --- Play ---
    status = models.CharField(max_length=8, choices=Status, default=Status.OPEN)
    started_at = models.DateTimeField(null=True, blank=True, db_index=True)
    # Every write raises the revision, and it orders the pushes.
    revision = models.PositiveIntegerField(default=0)
    # Every write to the match or a seat draws a new stamp, which shows that a copy is out of date.
    stamp = models.BigIntegerField(default=0, db_default=0, editable=False)
    log_length = models.PositiveIntegerField(default=0)
    chance_entries = models.PositiveIntegerField(default=0)
    # A cache of the state that the log leads to.
    snapshot = models.TextField(blank=True, editable=False)
    # The `Viewer`s who have a socket open, so that the table is rendered for nobody else.
    audience = models.JSONField(default=list, editable=False)
    racing = models.BooleanField(default=False)
    race = models.JSONField(default=dict, editable=False)

    # --- Pauses ---
    paused = models.BooleanField(default=False)
    # Staff have paused the match, and only they can resume it.
    held = models.BooleanField(default=False)
    # A race that is paused until all are back.
    adjourned = models.BooleanField(default=False)
    resumes_at = models.DateTimeField(null=True, blank=True)
    # When the players of a live match agreed to finish it later.
    over_days_since = models.DateTimeField(null=True, blank=True)

    # --- Deadlines ---
    # Deadlines are stored minus `downtime`, so one UPDATE gives an outage back to every match.
    deadlines = models.JSONField(default=list, editable=False)
    due_at = models.DateTimeField(null=True, blank=True)
    stopped_at = models.DateTimeField(null=True, blank=True)
    # A `BankedClock`, or nothing.
    banked_clock = models.JSONField(default=list, editable=False)
    downtime = models.DurationField(default=timedelta)
    # The latest outage that was given back, when it ended, and the log's length then.
    outage = models.DurationField(null=True, blank=True)
    outage_ended_at = models.DateTimeField(null=True, blank=True)
    outage_version = models.PositiveIntegerField(default=0)

    # --- The end ---
    ending = models.CharField(max_length=16, choices=Ending, blank=True)
    ended_by = models.CharField(max_length=8, choices=EndedBy, blank=True)
    ended_at = models.DateTimeField(null=True, blank=True)
    annulled = models.BooleanField(default=False)
    awaits_archive = models.BooleanField(default=False)
    archive_fault = models.TextField(blank=True)

    # --- Features: tutorials, rematch, reviews, events and daily deals ---
    # A tutorial match follows its game's script, and counts for nothing.
    is_tutorial = models.BooleanField(default=False, editable=False, db_column="guided")
    # The number of the latest tutorial step that waited for the learner and is done.
    gates_passed = models.PositiveSmallIntegerField(default=0, editable=False)
    rematch = models.OneToOneField(
        "self", null=True, blank=True, on_delete=models.SET_NULL, related_name="+"
    )
    # A replay looks for a review only if this is set.
    review_asked = models.BooleanField(default=False, editable=False)
    # The match is a table of an event, which needs a result from it.
    in_event = models.BooleanField(default=False, editable=False)
    # The match is someone's one try at that day's deal, and shares its secret with the others.
    daily_on = models.DateField(null=True, blank=True, editable=False)

    objects = Matches.as_manager()

    class Meta:
        base_manager_name = "objects"
        verbose_name_plural = "matches"
        indexes = [
            models.Index(
                name="match_due", fields=["due_at"], condition=models.Q(due_at__isnull=False)
            ),
            models.Index(
                name="match_in_lobby",
                fields=["status", "-created_at"],
                condition=models.Q(listed=True),
            ),
            models.Index(
                name="match_to_archive",
                fields=["ended_at"],
                condition=models.Q(awaits_archive=True),
            ),
            models.Index(name="match_of_host", fields=["host", "id"]),
            models.Index(
                name="match_hosted_now", fields=["host"], condition=models.Q(ended_at__isnull=True)
            ),
            models.Index(
                name="match_faulty", fields=["ended_at"], condition=~models.Q(archive_fault="")
            ),
            models.Index(
                name="match_closed", fields=["ended_at"], condition=models.Q(ending="closed")
            ),
            models.Index(
                name="match_of_set", fields=["set_id"], condition=models.Q(set_id__isnull=False)
            ),
            models.Index(
                name="match_guided", fields=["ended_at"], condition=models.Q(is_tutorial=True)
            ),
        ]

    def __str__(self) -> str:
        return self.id

    def get_absolute_url(self) -> str:
        return reverse("table", args=[self.id])

    def own_match(self) -> Matches["Match"]:
        return Match.objects.filter(pk=self.pk)

    @property
    def is_over(self) -> bool:
        return self.status in {Status.FINISHED, Status.ABORTED}


class Seat(Tracked):
    """A person or a bot at a table. An empty seat has no row."""

    # --- Who sits here ---
    # The unique constraint's index serves the foreign key too.
    match = models.ForeignKey(Match, models.CASCADE, related_name="seats", db_index=False)
    position = models.PositiveSmallIntegerField()
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, null=True, on_delete=models.SET_NULL, related_name="seats"
    )
    bot = models.CharField(max_length=8, blank=True)
    # These are copied from the user, so that a move reads no account and a result keeps its names.
    # The name is blank once the account is deleted.
    name = models.CharField(max_length=150, blank=True)
    portrait = models.CharField(max_length=16, blank=True, default="", db_default="")
    is_guest = models.BooleanField(default=False)
    is_program = models.BooleanField(default=False)
    # A reserved seat is taken by opening the page. If it is `invited` too, its person must accept.
    reserved = models.BooleanField(default=False)
    invited = models.BooleanField(default=False)
    # How this seat's pieces look, in a game that has a choice. If blank, its position decides.
    army = models.CharField(max_length=8, blank=True, db_default="")

    # --- A shared device ---
    # A companion has no `user`. They play on the device of this person, who has a seat too.
    device_owner = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="companions",
        db_index=False,
    )
    open_hand = models.BooleanField(default=False, db_default=False)
    curtain = models.CharField(max_length=8, choices=Curtain, blank=True, db_default="")

    # --- Presence ---
    connected = models.BooleanField(default=False)
    absence = models.CharField(max_length=8, choices=Absence, blank=True)

    # --- Play ---
    has_moved = models.BooleanField(default=False)
    # The steps that can still be undone. Each is a list: a move, and the moves that it forced.
    draft = models.JSONField(default=list, editable=False)
    draft_edits = models.PositiveIntegerField(default=0)
    forced_entries = models.JSONField(default=list)
    delegates = models.BooleanField(default=False)
    proposal = models.CharField(max_length=8, choices=Proposal, blank=True)

    # --- The stand-in ---
    misses_in_a_row = models.PositiveSmallIntegerField(default=0)
    stand_in_entries = models.JSONField(default=list)
    # Time ran out on this question, so the stand-in makes all the moves that answer it.
    timed_out_on = models.CharField(max_length=40, blank=True)
    banned_until = models.DateTimeField(null=True, blank=True)

    # --- Races ---
    round_trip_ms = models.PositiveIntegerField(null=True, blank=True)
    head_start_ms = models.PositiveSmallIntegerField(default=0)
    highlights_playable = models.BooleanField(default=False, db_default=False)
    locked_until = models.DateTimeField(null=True, blank=True)
    reactions_ms = models.JSONField(default=list)

    # --- Over days ---
    # Set while a match over days waits for this person, so that lists and notices find it by index.
    turn_since = models.DateTimeField(null=True, blank=True)
    turn_ends_at = models.DateTimeField(null=True, blank=True)
    reminded = models.BooleanField(default=False)
    # The question on which time has run out, while the others decide whether to wait.
    overdue_on = models.CharField(max_length=40, blank=True)
    # This is not `misses_in_a_row`, which would let the stand-in play the match out at once.
    missed_turns = models.PositiveSmallIntegerField(default=0)
    holiday_until = models.DateTimeField(null=True, blank=True)
    note = models.TextField(blank=True)
    # The length of the log when this person last looked at a match over days.
    seen_version = models.PositiveIntegerField(default=0)

    # --- The result ---
    resigned = models.BooleanField(default=False)
    aborted = models.BooleanField(default=False)
    # The abort was of a rated match, and nobody else was holding that up.
    abort_counts = models.BooleanField(default=False)
    # Ranked last, for a ban or for leaving too many moves to the stand-in.
    forfeited = models.BooleanField(default=False)
    rank = models.PositiveSmallIntegerField(null=True, blank=True)
    score = models.IntegerField(null=True, blank=True)
    # This outlives the account, so that the others' ratings can be worked out again.
    rating = models.ForeignKey(
        "games.Rating", models.PROTECT, null=True, blank=True, related_name="+", db_index=False
    )

    # --- Hints ---
    gets_hints = models.BooleanField(default=True, db_default=True)
    hints_used = models.PositiveIntegerField(default=0)
    # The prompt that awaits a hint, the hint's moves, and the log's length when it was found.
    hint_asked_on = models.CharField(max_length=40, blank=True, editable=False)
    hint = models.JSONField(default=list, editable=False)
    hint_version = models.PositiveIntegerField(default=0, editable=False)

    objects = Seats.as_manager()

    class Meta:
        base_manager_name = "objects"
        constraints = [models.UniqueConstraint(name="one_seat_each", fields=["match", "user"])]
        indexes = [
            models.Index(
                name="seat_on_turn", fields=["user"], condition=models.Q(turn_since__isnull=False)
            ),
            models.Index(
                name="seat_on_device",
                fields=["device_owner"],
                condition=models.Q(device_owner__isnull=False),
            ),
            models.Index(name="seat_by_name", fields=["match", "name", "id"]),
            models.Index(
                name="seat_unranked",
                fields=["user", "match"],
                condition=models.Q(rank__isnull=True),
            ),
        ]

    def __str__(self) -> str:
        return self.shown_name

    def own_match(self) -> Matches[Match]:
        return Match.objects.filter(pk=self.match_id)

    @property
    def shown_name(self) -> str:
        return self.name or str(FORMER_PLAYER)

    @property
    def controller_id(self) -> int | None:
        """The one user who may act for this seat, and see its cards."""
        return self.user_id or self.device_owner_id

    def give_to(self, user: User) -> None:
        self.user, self.name, self.is_guest = user, user.name, user.is_guest
        self.portrait = user.portrait

    def end_turn(self) -> None:
        self.turn_since, self.turn_ends_at, self.reminded = None, None, False

    def resign(self) -> None:
        self.resigned, self.proposal, self.draft = True, "", []

    @property
    def away(self) -> bool:
        return self.misses_in_a_row >= MISSES_UNTIL_AWAY and not self.resigned

    @property
    def is_absent(self) -> bool:
        return self.absence == Absence.LONG or self.away or self.banned

    @property
    def is_late(self) -> bool:
        """Whether the others may let the stand-in move for this seat, in a match over days."""
        overdue = self.turn_ends_at is not None and not is_in_future(self.turn_ends_at - EARLY)
        absent = self.turn_since is not None and self.absence == Absence.LONG
        return (overdue or absent) and not is_in_future(self.holiday_until)

    @property
    def resigned_by_missing(self) -> bool:
        return self.resigned and self.missed_turns >= MOST_MISSED_TURNS

    @property
    def played_by_person(self) -> bool:
        return not (self.bot or self.resigned or self.away or self.banned)

    @property
    def banned(self) -> bool:
        return is_in_future(self.banned_until)


def seats_in_order() -> "models.Prefetch[Any]":
    return models.Prefetch("seats", Seat.objects.order_by("position"))


class Entry(models.Model):
    """One line of a match's log, until the match is archived."""

    # The unique constraint's index serves the foreign key too.
    match = models.ForeignKey(Match, models.CASCADE, related_name="entries", db_index=False)
    number = models.PositiveIntegerField()
    actor = models.CharField(max_length=6)
    move = models.TextField()
    at = models.DateTimeField()

    class Meta:
        verbose_name_plural = "entries"
        constraints = [models.UniqueConstraint(name="one_entry_each", fields=["match", "number"])]

    def __str__(self) -> str:
        return f"{self.match_id} #{self.number}"


class Archive(models.Model):
    """An ended match's record, compressed. It holds no names: those are the seats'."""

    match = models.OneToOneField(Match, primary_key=True, on_delete=models.CASCADE)
    record = models.BinaryField()

    def __str__(self) -> str:
        return self.match_id


class Placing(models.Model):
    """How one person did in one finished match.

    It repeats what histories are filtered and summed by, so that those read one index alone.
    Rated matches count in the order of these rows' ids.
    """

    seat = models.OneToOneField(Seat, models.CASCADE, related_name="placing")
    match = models.ForeignKey(Match, models.CASCADE, related_name="placings", db_index=False)
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        related_name="placings",
        db_index=False,
    )
    game = models.CharField(max_length=32)
    speed = models.CharField(max_length=8, choices=Speed)
    listed = models.BooleanField()
    ended_at = models.DateTimeField()
    rank = models.PositiveSmallIntegerField()
    score = models.IntegerField()

    # The rating after a rated match.
    points = models.IntegerField(null=True)
    change = models.IntegerField(null=True)
    provisional = models.BooleanField(default=False)

    class Meta:
        indexes = [
            models.Index(
                name="placing_of_user",
                fields=["user", "ended_at", "match", "game", "speed", "listed", "rank", "score"],
            ),
            models.Index(name="placing_in_match", fields=["match", "user", "rank"]),
            models.Index(
                name="placing_rated",
                fields=["user", "game", "speed", "id", "points"],
                condition=models.Q(points__isnull=False),
            ),
        ]

    def __str__(self) -> str:
        return f"{self.rank} in {self.match_id}"
