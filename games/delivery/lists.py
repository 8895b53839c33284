"""What the front page shows of one's own tables."""

from datetime import timedelta

from django.utils import timezone
from msgspec import Struct

from games.delivery.frame import Frame
from games.delivery.results import Played
from games.engine.game import AnyGame

SOON = timedelta(hours=6)
STILL_NEWS = timedelta(days=2)


class Ongoing(Struct, frozen=True):
    """A match over days. `left` is the time on the viewer's own clock."""

    match_id: str
    game: AnyGame
    version: int
    your_turn: bool
    left: timedelta | None
    rivals: list[str]
    waiting_for: str
    paused: bool
    # Another player, for whom the viewer can call the stand-in.
    late: str
    is_last_chance: bool
    # For missing too many turns. Whoever resigns by choice has left the match behind.
    resigned: bool

    @property
    def overdue(self) -> bool:
        return self.left is not None and self.left <= timedelta()

    @property
    def pressing(self) -> bool:
        return self.left is not None and self.left <= SOON


class OwnTables(Struct, frozen=True):
    """`tables` are the open and the live ones."""

    invitations: list[Frame]
    your_turn: list[Ongoing]
    their_turn: list[Ongoing]
    not_shown: int
    tables: list[Frame]
    called_off: list[Frame]
    finished: list[Played]

    @property
    def just_finished(self) -> list[Played]:
        """A match over days ends while most of its players are away."""
        since = timezone.now() - STILL_NEWS
        return [m for m in self.finished if m.speed == "async" and m.ended_at > since]

    @property
    def finished_before(self) -> list[Played]:
        news = self.just_finished
        return [match for match in self.finished if match not in news]
