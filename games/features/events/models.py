"""An event, the people in it, and the tables of its rounds."""

from datetime import datetime, timedelta

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from accounts.preferences import zone_named
from games.catalog import find_game
from games.engine.game import AnyGame
from games.matches.models import FORMER_PLAYER, Match, Speed, new_match_id

LONGEST_NAME, LONGEST_REASON = 60, 200
MOST_ROUNDS, MOST_PLAYERS, MOST_EVENTS_UNDER_WAY = 20, 300, 100
FEWEST_PLAYERS = 2


class Stage(models.TextChoices):
    OPEN = "open"
    PLAYING = "playing"
    FINISHED = "finished"


class Seating(models.TextChoices):
    MIXED = "mixed", _("Mixed")
    SWISS = "swiss", _("Swiss")


class Event(models.Model):
    """A club night, or over days a league. `editing.py` changes one."""

    # --- What the organiser chose ---
    id = models.CharField(primary_key=True, max_length=16, default=new_match_id, editable=False)
    name = models.CharField(max_length=LONGEST_NAME)
    organiser = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="organised_events"
    )
    deputy = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    # The games' slugs. Round n plays the n-th, and the list repeats.
    games = models.JSONField()
    # By game, a set of house numbers' id, "standard" or "site". A missing game follows the site.
    numbers = models.JSONField(default=dict, db_default={})
    rounds = models.PositiveSmallIntegerField()
    speed = models.CharField(max_length=8, choices=Speed, default=Speed.LIVE)
    table_size = models.PositiveSmallIntegerField(default=4)
    seating = models.CharField(max_length=8, choices=Seating, default=Seating.MIXED)
    has_final = models.BooleanField(default=False)
    allows_bots = models.BooleanField(default=True)
    rated = models.BooleanField(default=False)
    listed = models.BooleanField(default=False)
    # The group's chat is told of it, although it is not listed.
    announced = models.BooleanField(default=False)
    turn_seconds = models.PositiveIntegerField(null=True)
    round_minutes = models.PositiveIntegerField(null=True)
    starts_at = models.DateTimeField(null=True)
    # Weeks and days are counted on this zone's clocks.
    time_zone = models.CharField(max_length=64, blank=True)
    # Without this, a league's next round opens when the last table ends.
    days_between_rounds = models.PositiveSmallIntegerField(null=True)
    weekly = models.BooleanField(default=False)

    # --- What staff decided ---
    hidden = models.BooleanField(default=False)
    name_is_fixed = models.BooleanField(default=False)

    # --- How far it is ---
    status = models.CharField(max_length=8, choices=Stage, default=Stage.OPEN)
    round = models.PositiveSmallIntegerField(default=0)
    # This is set only while a round is in play.
    round_began_at = models.DateTimeField(null=True)
    # The next round's seating, if the organiser has looked at it beforehand.
    draft = models.JSONField(null=True)
    created_at = models.DateTimeField(default=timezone.now)
    # When it was made, its settings were changed, or a round last began or ended.
    active_at = models.DateTimeField(default=timezone.now)
    ended_at = models.DateTimeField(null=True)
    # Every write raises the revision, and an open page asks whether it has risen.
    revision = models.PositiveIntegerField(default=0)

    # --- What `schedule.py` has to do ---
    due_at = models.DateTimeField(null=True, db_index=True)
    reminded = models.BooleanField(default=False)
    places_are_stale = models.BooleanField(default=False)
    # The latest round whose standings people were told.
    told_round = models.PositiveSmallIntegerField(default=0)

    # --- Next week, or next season ---
    successor = models.OneToOneField("self", models.SET_NULL, null=True, related_name="+")
    # The nights of a weekly event that add up to one table share this key.
    season = models.CharField(max_length=16, default=new_match_id, db_index=True)

    class Meta:
        ordering = ["-created_at", "id"]
        indexes = [
            models.Index(
                name="event_listed",
                fields=["created_at"],
                condition=models.Q(listed=True, ended_at=None),
            )
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("event", args=[self.id])

    @property
    def is_league(self) -> bool:
        return self.speed == Speed.ASYNC

    @property
    def is_over(self) -> bool:
        return self.status == Stage.FINISHED

    @property
    def is_public(self) -> bool:
        return self.listed and not self.hidden

    @property
    def awaits_round(self) -> bool:
        return not (self.is_over or self.round_began_at)

    @property
    def next_round(self) -> int:
        return self.round + 1

    @property
    def distinct_games(self) -> list[AnyGame]:
        return [find_game(slug) for slug in dict.fromkeys(self.games[: self.rounds])]

    def game_of(self, round_number: int) -> AnyGame:
        return find_game(self.games[(round_number - 1) % len(self.games)])

    def is_final(self, round_number: int) -> bool:
        return self.has_final and round_number == self.rounds

    def is_run_by(self, user: User | None) -> bool:
        return user is not None and user.pk in {self.organiser_id, self.deputy_id}

    def days_after_start(self, days: int) -> datetime:
        """The same time of day, also across a change of the clocks."""
        assert self.starts_at is not None
        return self.starts_at.astimezone(zone_named(self.time_zone)) + timedelta(days=days)


class Participant(models.Model):
    """Someone who has joined. The row outlives their account, for the others' tie-breaks."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="participants", db_index=False)
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="participations"
    )
    is_program = models.BooleanField(default=False)
    withdrawn = models.BooleanField(default=False)
    # The organiser took them out, and only the organiser can bring them back.
    removed = models.BooleanField(default=False)
    # A copy of the standings for profiles and seasons. Someone who has not played has no place.
    place = models.PositiveSmallIntegerField(null=True)
    points = models.FloatField(default=0)

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(name="joined_once", fields=["event", "user"])]

    def __str__(self) -> str:
        return self.user.name if self.user else str(FORMER_PLAYER)


class Fixture(models.Model):
    """A table of a round or, without a match, a bye."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="fixtures", db_index=False)
    round = models.PositiveSmallIntegerField()
    number = models.PositiveSmallIntegerField()
    match = models.OneToOneField(Match, models.CASCADE, null=True, related_name="fixture")
    # The participants' ids, by seat. Bots have the seats after theirs.
    people = models.JSONField()
    is_final = models.BooleanField(default=False)
    # The organiser's ranks, which count in place of the match's own, and the reason for them.
    corrected_ranks = models.JSONField(default=list)
    correction = models.CharField(max_length=LONGEST_REASON, blank=True)

    class Meta:
        ordering = ["event_id", "round", "number"]
        constraints = [
            models.UniqueConstraint(name="one_fixture_each", fields=["event", "round", "number"])
        ]

    def __str__(self) -> str:
        return f"Table {self.number} of round {self.round}"
