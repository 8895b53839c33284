"""What the whole table knows about a round. Views show all of it, so it holds no secret."""

from typing import Literal

from msgspec import Struct

from games.catalog.manga_manga.rules.cards import Card, Colour
from games.engine.game import Seat

Ending = Literal["empty_hand", "time"]


class Top(Struct, frozen=True):
    """The battle pile's top card, laid `by` a seat or by a flip, and who has drawn since."""

    card: Card
    wanted: Colour
    by: Seat | None
    entry: int
    draws: tuple[Seat, ...] = ()


class Round(Struct, frozen=True):
    """Rounds count from 1. `dealt_at`, `go_at` and `opened_at` are entries of the log."""

    number: int
    dealer: Seat
    fighters: tuple[Seat, ...]
    play_off: bool = False
    two_player_rules: bool = False
    dealt_at: int = 0
    # Whose go at the discs it is, and where that go began or the last one ended.
    go: Seat | None = None
    go_at: int = 0
    opened_at: int | None = None
    top: Top | None = None
    # Each seat that has laid a card, in the order of their latest cards.
    played: tuple[Seat, ...] = ()

    @property
    def barred(self) -> Seat | None:
        return self.played[-1] if self.played and not self.two_player_rules else None

    @property
    def follows_result(self) -> bool:
        """Whether this go at the discs, or this look, is the first thing since the last round."""
        return self.number > 1 and self.go_at == self.dealt_at

    def clockwise_from(self, first: Seat) -> list[Seat]:
        """The fighters, beginning with this seat or the next one that fights."""
        return sorted(self.fighters, key=lambda seat: seat < first)

    def in_line(self) -> list[Seat]:
        """The seats that may lay the next card, in the order in which the turns pace asks them."""
        last = self.played[-1] if self.played else self.dealer
        return [seat for seat in self.clockwise_from(last + 1) if seat != self.barred]


class Outcome(Struct, frozen=True):
    """How a round ended. `cards_left` is by seat, and `top` is the card that lay on top."""

    round: int
    winner: Seat
    by: Ending
    consoled: tuple[Seat, ...]
    cards_left: tuple[int, ...]
    top: Top | None
    entry: int
