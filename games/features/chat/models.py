"""Chat messages, and who may see them."""

from collections.abc import Iterable

from django.conf import settings
from django.db import models
from django.db.models import Exists, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import Sanction, User
from games.matches.models import Match
from games.matches.store.loaded_match import LoadedMatch

LONGEST_MESSAGE = 300


class Room(models.TextChoices):
    PLAYERS = "players", _("Players")
    SPECTATORS = "spectators", _("Spectators")


class Phrase(models.TextChoices):
    HELLO = "hello", _("Hello!")
    GOOD_LUCK = "good-luck", _("Good luck!")
    NICE_MOVE = "nice-move", _("Nice move!")
    OOPS = "oops", _("Oops!")
    MOMENT = "moment", _("One moment, please.")
    THANKS = "thanks", _("Thank you!")
    WELL_PLAYED = "well-played", _("Well played!")
    AGAIN = "again", _("One more?")
    BYE = "bye", _("I have to go. Bye!")


class Message(models.Model):
    """A message has either `text` or a `phrase`, which each reader sees in their own language."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="messages")
    room = models.CharField(max_length=16, choices=Room)
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="messages")
    text = models.TextField(blank=True)
    phrase = models.CharField(max_length=16, choices=Phrase, blank=True)
    at = models.DateTimeField(default=timezone.now)
    hidden_by = models.ForeignKey(Sanction, models.SET_NULL, null=True, related_name="+")

    def __str__(self) -> str:
        return words_of(self.text, self.phrase)


class ReadMark(models.Model):
    """The last message that a person has read at a table."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="+", db_index=False)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    last_read = models.BigIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(name="one_mark_each", fields=["match", "user"])]

    def __str__(self) -> str:
        return f"{self.user_id} read {self.last_read}"


def words_of(text: str, phrase: str) -> str:
    return text or str(Phrase(phrase).label)


def player_room_ids(loaded: LoadedMatch) -> set[int]:
    """The ids of the people in the players' room. Invited people enter it only when they accept."""
    return loaded.member_ids - {seat.user_id for seat in loaded.seats if seat.invited}


def room_of(loaded: LoadedMatch, user: User | None) -> Room:
    return Room.PLAYERS if user and user.pk in player_room_ids(loaded) else Room.SPECTATORS


def seen_by(user: User | None) -> QuerySet[Message]:
    hidden = Exists(Sanction.objects.in_force().filter(pk=OuterRef("hidden_by")))
    messages = Message.objects.filter(~hidden)
    return messages.exclude(author__in=user.blocks.values("target")) if user else messages


def unread_by(user: User) -> QuerySet[Message]:
    marks = ReadMark.objects.filter(match=OuterRef("match"), user=user).values("last_read")
    return seen_by(user).filter(~Q(author=user), pk__gt=Coalesce(Subquery(marks), 0))


def with_unread(user: User, match_ids: Iterable[str]) -> set[str]:
    unread = unread_by(user).filter(match__in=match_ids, room=Room.PLAYERS)
    return set(unread.values_list("match", flat=True))
