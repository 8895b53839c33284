"""The seats of a table, as everyone sees them."""

from datetime import datetime

from msgspec import Struct


class Reactions(Struct, frozen=True):
    """A seat's reaction times in the contests that it won."""

    median_ms: int
    best_ms: int


class NewRating(Struct, frozen=True):
    points: int
    change: int
    provisional: bool


class PublicSeat(Struct, frozen=True, cache_hash=True):
    """A seat as everyone sees it."""

    id: int
    position: int
    name: str
    bot: str = ""
    is_guest: bool = False
    is_program: bool = False
    is_host: bool = False
    connected: bool = False
    reserved: bool = False
    away: bool = False
    # It is `away` for missing its turns, and not because the others handed it over.
    timed_out: bool = False
    can_be_handed_over: bool = False
    resigned: bool = False
    resigned_by_missing: bool = False
    aborted: bool = False
    out: bool = False
    in_replay: bool = False
    delegates: bool = False
    proposal: str = ""
    invited: bool = False
    overdue: bool = False
    missed_turns: int = 0
    holiday_until: datetime | None = None
    round_trip_ms: int | None = None
    head_start_ms: int = 0
    reactions: Reactions | None = None
    rank: int | None = None
    score: int | None = None
    forfeited: bool = False
    # This is 0 until the match is over.
    stand_in_moves: int = 0
    hints_used: int = 0
    new_rating: NewRating | None = None
    # The name of the account, if the seat has one.
    account: str = ""
    # For a companion, the id of the seat whose person owns the device.
    device_of: int | None = None
    open_hand: bool = False
    army: str = ""
    portrait: str = ""
    highlights_playable: bool = False
    gets_hints: bool = True

    @property
    def head_start_seconds(self) -> float:
        return self.head_start_ms / 1000

    @property
    def signal_bars(self) -> int:
        """From 3 bars down to 1, which means a round trip longer than a race makes up for."""
        return 1 + sum((self.round_trip_ms or 0) <= limit for limit in (100, 250))


class Roster(Struct, frozen=True, cache_hash=True):
    """The seats, and the numbers of the log's entries that were forced or a stand-in's."""

    seats: tuple[PublicSeat, ...]
    stand_in_entries: frozenset[int]
    forced_entries: frozenset[int]
    has_companions: bool = False

    @property
    def yet_to_come(self) -> list[PublicSeat]:
        return [seat for seat in self.seats if seat.reserved]

    @property
    def invited_accounts(self) -> list[PublicSeat]:
        return [seat for seat in self.yet_to_come if seat.account]

    @property
    def has_accounts(self) -> bool:
        return any(seat.account for seat in self.seats)

    @property
    def device_owners(self) -> set[int]:
        """The ids of the seats whose people share their devices."""
        return {seat.device_of for seat in self.seats if seat.device_of}

    @property
    def absent(self) -> list[PublicSeat]:
        return [seat for seat in self.seats if seat.can_be_handed_over]

    @property
    def aborted_by(self) -> str:
        return next((seat.name for seat in self.seats if seat.aborted), "")

    @property
    def by_rank(self) -> list[PublicSeat]:
        return sorted(self.seats, key=lambda seat: seat.rank or 0)

    @property
    def winners(self) -> list[PublicSeat]:
        return [
            seat for seat in self.seats if seat.rank == 1 and not (seat.resigned or seat.forfeited)
        ]

    @property
    def not_back(self) -> list[PublicSeat]:
        return [s for s in self.seats if not (s.bot or s.resigned or s.out or s.away or s.proposal)]

    @property
    def on_holiday(self) -> list[PublicSeat]:
        return [seat for seat in self.seats if seat.holiday_until]
