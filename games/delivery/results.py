"""What histories and profiles show of finished matches."""

from datetime import datetime

from msgspec import Struct

from games.engine.game import AnyGame


class Rival(Struct, frozen=True):
    name: str
    rank: int


class Played(Struct, frozen=True):
    """A match, from the side of the person whose history it is in."""

    match_id: str
    game: AnyGame
    speed: str
    listed: bool
    ended_at: datetime
    rank: int
    score: int
    change: int | None
    rivals: list[Rival]

    @property
    def seat_count(self) -> int:
        return len(self.rivals) + 1


class GameTotals(Struct, frozen=True):
    game: AnyGame
    matches: int
    wins: int
    average_rank: float
    best_score: int


class HeadToHead(Struct, frozen=True):
    """How often a person finished ahead of one opponent, and how often behind."""

    # 0 for all whose accounts are deleted.
    user_id: int
    name: str
    is_guest: bool
    matches: int
    ahead: int
    behind: int

    @property
    def level(self) -> int:
        return self.matches - self.ahead - self.behind
