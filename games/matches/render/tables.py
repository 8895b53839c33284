"""The types that hold all that may leave the server about a table, for pages and the API."""

from datetime import date, datetime, timedelta
from typing import Any, Literal

from django.urls import reverse
from msgspec import Struct

from games.engine.game import AnyGame, Result
from games.engine.options import Options
from games.engine.tutorial import TutorialProgress
from games.matches.numbers import STANDARD, Numbers, numbers_in
from games.matches.render.roster import PublicSeat, Roster

# The medium of a TV that a player has paired.
PAIRED_TV = "tv"


class Outsider(Struct, frozen=True):
    """Someone who was removed from an open table, or declined, and whom its host can let in."""

    user_id: int
    name: str
    declined: bool


class Clock(Struct, frozen=True):
    """In a pause there is no `ends_at`. On a holiday there is, but the clock is not `running`."""

    left: timedelta
    ends_at: datetime | None
    whole_seconds: float
    running: bool

    @property
    def milliseconds(self) -> int:
        return self.left // timedelta(milliseconds=1)


class Settings(Struct, frozen=True, kw_only=True):
    """How the table was set up."""

    name: str = ""
    options: Options
    set_name: str = ""
    seat_count: int
    speed: str
    is_race: bool
    turn_seconds: int | None = None
    listed: bool = False
    highlights_playable: bool = False
    is_tutorial: bool = False
    daily_on: date | None = None
    rated: bool = False


class WaitingRoom(Struct, frozen=True, kw_only=True):
    """What matters until the match begins."""

    starts_when_full: bool = False
    seats_arranged: bool = False
    unrated_because: str = ""
    expires_in: timedelta | None = None
    host_absence: str = ""
    outsiders: tuple[Outsider, ...] = ()

    @property
    def declined(self) -> list[str]:
        return [outsider.name for outsider in self.outsiders if outsider.declined]


class Interruptions(Struct, frozen=True, kw_only=True):
    """What has stopped the match, or may."""

    paused: bool = False
    deserted: bool = False
    adjourned: bool = False
    held: bool = False
    can_abort: bool = False
    # An outage that the table has yet to be told of.
    outage: timedelta | None = None
    # The open proposal, and who has yet to vote for it. Finishing later outweighs a pause.
    proposal: str = ""
    yet_to_agree: tuple[PublicSeat, ...] = ()
    # The result waits for the return of this player, the last who has not resigned.
    awaited: PublicSeat | None = None
    just_went_over_days: bool = False


class Outcome(Struct, frozen=True, kw_only=True):
    """How the match ended. Until then, all of this is empty."""

    ending: str = ""
    ended_by: str = ""
    standings: Result | None = None
    annulled: bool = False
    reviewable: bool = False
    rematch_id: str | None = None


class PublicTable(Struct, frozen=True, kw_only=True):
    """What is the same for every viewer."""

    id: str
    game: AnyGame
    status: str
    revision: int
    version: int
    roster: Roster
    settings: Settings
    room: WaitingRoom = WaitingRoom()
    interruptions: Interruptions = Interruptions()
    outcome: Outcome = Outcome()
    # The clocks by seat. The game's own timer has the key None.
    clocks: dict[int | None, Clock] = {}
    racing: bool = False
    countdown_ms: int = 0
    has_tv: bool = False
    # A tutorial's deal is arranged, so it has neither a secret nor its hash.
    secret_hash: str
    secret: str | None

    @property
    def seats(self) -> tuple[PublicSeat, ...]:
        return self.roster.seats

    @property
    def empty_seats(self) -> range:
        return range(len(self.seats), self.settings.seat_count)

    @property
    def seats_for_bots(self) -> int:
        """How many bots would take if the host started now."""
        return len(self.empty_seats) + len(self.roster.yet_to_come)

    @property
    def adjourns(self) -> bool:
        """Whether finishing later waits until all are back, and doesn't go on over days."""
        return self.settings.is_race or self.roster.has_companions

    @property
    def proposers(self) -> list[PublicSeat]:
        return [seat for seat in self.seats if seat.proposal == self.interruptions.proposal != ""]

    @property
    def holding_up(self) -> PublicSeat | None:
        """The person to move, if they are on holiday or their time is up."""
        to_move = (seat for seat in self.seats if seat.position in self.clocks)
        return next((seat for seat in to_move if seat.overdue or seat.holiday_until), None)

    @property
    def rules_url(self) -> str:
        """The rules page, with this table's house numbers."""
        numbers = self.game.checked_numbers(self.settings.options)
        return reverse("rules", args=[self.game.slug], query=numbers or {"numbers": STANDARD})

    @property
    def numbers(self) -> Numbers | None:
        """The house numbers, unless they are the standard ones."""
        numbers = numbers_in(self.game, self.settings.options, self.settings.set_name)
        return numbers if numbers.values else None

    @property
    def chosen_options(self) -> list[tuple[str, str]]:
        """The labels of each option that is not at its default, and of its value."""
        return [
            (option.label, choice.label)
            for option in self.game.options
            for choice in option.choices[1:]
            if choice.value == self.settings.options.get(option.name) and not option.goes_with
        ]


class SharedDevice(Struct, frozen=True):
    """What a table has in addition if several people play on the viewer's device."""

    # Those of them who are still playing.
    seats: tuple[PublicSeat, ...]
    # A spectator's table, to be drawn as the board whenever that is no single player's.
    board: "PlayerTable | None" = None
    # The curtain is down, and waits for the table's `you`.
    has_curtain: bool = False
    # In a race, each player's own table.
    sides: "tuple[PlayerTable, ...]" = ()


class Fragment(Struct, frozen=True):
    """A feature's own Django template, and its values. It is rendered in the viewer's language."""

    template: str
    values: dict[str, object] = {}


class PlayerTable(Struct, frozen=True):
    """A table for one viewer. There is no `view` until the match has begun."""

    public: PublicTable
    you: PublicSeat | None
    is_host: bool
    view: Any = None
    legal: list[str] = []
    prompt: str | None = None
    draft: tuple[str, ...] = ()
    must_confirm: bool = False
    locked_ms: int = 0
    was_removed: bool = False
    stands_in_for_host: bool = False
    # Nobody would be left to play on.
    resigning_ends_it: bool = False
    # What can be done about the rematch, if there is one that is not over.
    rematch: Literal["", "join", "watch"] = ""
    # The name of its game, if that is another one.
    next_game: str = ""
    # The page moves on to the rematch by itself.
    follows_rematch: bool = False
    # The event to go back to, once a match of it is over.
    event_id: str = ""
    # A result's one `button primary`, in place of "Rematch". An event, or a rematch that is on,
    # comes first. To post, the button has `form="rematch"` and a `formaction`.
    next_step: Fragment | None = None
    # What features add to a result, between the scores and the buttons.
    result_lines: tuple[Fragment, ...] = ()
    # The moves to point out: a hint, or in a replay the better move that a review found.
    advice: tuple[str, ...] = ()
    hint: Literal["", "offered", "coming"] = ""
    tutorial: TutorialProgress | None = None
    # The names of the rules that have come up, of those that the tutorial skips.
    tips: tuple[str, ...] = ()
    device: SharedDevice | None = None

    @property
    def your_turn(self) -> bool:
        """This is never true in a race, where it would point out that a card can be played."""
        if self.tutorial and self.tutorial.waits_for_learner and self.playing:
            return True
        if self.device and self.device.has_curtain:
            return True
        return self.must_confirm or (bool(self.legal) and not self.public.racing)

    @property
    def playing(self) -> bool:
        """Whether the viewer is still playing in a match that is under way."""
        you = self.you
        return self.public.status == "playing" and you is not None and not (you.resigned or you.out)

    @property
    def is_alone_with_bots(self) -> bool:
        """Whether the viewer's match has nobody else in it, not even a host who only watches."""
        only_bots = all(seat.bot or seat == self.you for seat in self.public.seats)
        return self.view is not None and self.you is not None and self.is_host and only_bots

    @property
    def can_start(self) -> bool:
        return self.is_host or self.stands_in_for_host

    @property
    def final_moves(self) -> str:
        """The legal moves that can't be undone, if there are others that can."""
        final = [move for move in self.legal if not self.public.game.is_draft(self.view, move)]
        return "" if len(final) == len(self.legal) else "|".join(["", *final, ""])

    @property
    def interrupted(self) -> bool:
        """Whether the platform has something to say in place of the game's own status line."""
        you, stops = self.you, self.public.interruptions
        sits_out = you is not None and (you.away or you.resigned or you.out)
        return sits_out or stops.paused or stops.deserted or self.must_confirm

    @property
    def clock(self) -> Clock | None:
        """The viewer's own clock if it runs, and otherwise the next to run out."""
        own = self.public.clocks.get(self.you.position) if self.you else None
        return own or min(self.public.clocks.values(), key=lambda clock: clock.left, default=None)


# By user, or None for the spectators, by medium ("html", "json" or a TV's) and by language.
PlayerTables = dict[tuple[int | None, str, str], PlayerTable]
