"""What is stored of a race: the contest for the card on top, and the last few before it."""

from datetime import datetime

from msgspec import Struct


class Claim(Struct, frozen=True):
    """`judged_ms` is the reaction less any head start. `lot` breaks a tie."""

    seat: int
    move: str
    reaction_ms: int
    judged_ms: int
    lot: float

    def beats(self, other: "Claim | None") -> bool:
        return other is None or (self.judged_ms, self.lot) < (other.judged_ms, other.lot)


class Contest(Struct, frozen=True):
    """The race to follow the log's entry `since`. Each seat enters it once."""

    since: int
    opened_at: datetime
    best: Claim | None = None
    entered: tuple[int, ...] = ()
    # A decided contest keeps each seat's prompt, so that a late claim can be told who won.
    prompts: tuple[str | None, ...] = ()


class Race(Struct, frozen=True):
    contest: Contest | None = None
    decided: tuple[Contest, ...] = ()
