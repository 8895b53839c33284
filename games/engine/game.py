"""The interface that every game's rules implement."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, Final, Generic, Literal, TypeVar

from msgspec import Struct

from games.engine.chance import Chance
from games.engine.errors import Reason
from games.engine.options import InvalidSetup, ListOption, Option, Options, OptionValue
from games.engine.text import gettext_noop

Seat = int
Actor = Seat | Literal["chance", "clock"]
CHANCE: Final = "chance"
CLOCK: Final = "clock"

StateT = TypeVar("StateT", bound=Struct)
ViewT = TypeVar("ViewT", bound=Struct)


class Result(Struct, frozen=True):
    """Ranks and scores, by seat."""

    ranks: tuple[int, ...]
    scores: tuple[int, ...]


def ranks_by(merits: Sequence[Any]) -> tuple[int, ...]:
    """A rank is one more than the number of seats whose merit is strictly greater."""
    return tuple(1 + sum(other > merit for other in merits) for merit in merits)


class Timer(Struct, frozen=True):
    """A move that is made automatically, `seconds` after the log's entry number `since`.

    Set `shown` to give players a countdown, but only if the duration reveals no hidden card.
    """

    move: str
    seconds: float
    since: int
    shown: bool = False


class Turn(Struct, frozen=True):
    """Who acts next: either chance, or any of these seats and timers. It is empty at the end.

    `seats` are those with a legal move, and the clock makes the moves of `timers`.
    In a `race` the quickest seat acts, and reactions count from the log's entry `since`.
    If the seat to act takes too long, the site makes the move in `limit` on its behalf.
    """

    seats: tuple[Seat, ...] = ()
    timers: tuple[Timer, ...] = ()
    chance: bool = False
    race: bool = False
    since: int = 0
    limit: Timer | None = None

    @property
    def over(self) -> bool:
        return not (self.seats or self.timers or self.chance)


class Game(ABC, Generic[StateT, ViewT]):
    """One version of one game's rules, as pure functions over frozen states."""

    slug: str
    name: str
    version: int
    seat_counts: tuple[int, ...]
    options: tuple[Option, ...]
    # The numbers that the rule text leaves open. They are options too, but not a choice of few.
    house_numbers: tuple[ListOption, ...] = ()
    state_type: type[StateT]
    view_type: type[ViewT]
    # For a match over days: the options with another default, and the options that don't apply.
    over_days_options: Options = {}
    live_only_options: tuple[str, ...] = ()
    # The options with another default at a rated table and in an event.
    contest_options: Options = {}
    # The minutes that a match takes, against bots and among people (`make bench ONLY=durations`).
    minutes: tuple[int, int] | None = None
    # The options that make a match short, for someone's first against bots.
    short_options: Options = {}
    # How long a live table waits before a forced move, so that people can follow.
    forced_seconds: float = 0
    # The label of the switch that lets a player have routine decisions made automatically.
    chore_label = ""

    @property
    def package(self) -> str:
        """The name of this game's package, and of its folders of templates and static files."""
        return self.slug.replace("-", "_")

    @property
    def has_races(self) -> bool:
        """Whether the game is a race unless its options say otherwise."""
        return self.is_race(self.checked_options(self.seat_counts[0], {}))

    @property
    def usual_seats(self) -> int:
        """For a match against bots that nobody sets up: three, or the nearest count to that."""
        return min(self.seat_counts, key=lambda count: abs(count - 3))

    def usual_options(self, *, over_days: bool, contest: bool) -> Options:
        """The options that such a table has in place of their defaults, unless its host chooses."""
        return {
            **(self.over_days_options if over_days else {}),
            **(self.contest_options if contest else {}),
        }

    @property
    def option_names(self) -> list[str]:
        return [option.name for option in self.options] + [o.name for o in self.house_numbers]

    def checked_options(self, seats: int, chosen: Mapping[str, object]) -> dict[str, OptionValue]:
        """Return a match's options as they are stored, or raise `InvalidSetup`.

        Every choice is there, with defaults filled in, but only the house numbers that differ.
        """
        if seats not in self.seat_counts:
            raise InvalidSetup(
                gettext_noop("%(game)s is for %(fewest)d to %(most)d players, not %(seats)d."),
                game=self.name,
                fewest=min(self.seat_counts),
                most=max(self.seat_counts),
                seats=seats,
            )
        if unknown := sorted(chosen.keys() - self.option_names):
            raise InvalidSetup(
                gettext_noop("%(game)s has no option %(name).40a. It has: %(names)s."),
                game=self.name,
                name=unknown[0],
                names=", ".join(self.option_names),
            )
        values: dict[str, Any] = {o.name: chosen.get(o.name, o.default) for o in self.options}
        for option in self.options:
            if not option.allows(values[option.name]):
                raise InvalidSetup(
                    gettext_noop("The option %(name)s is one of %(choices)s, not %(value).40a."),
                    name=option.name,
                    choices=", ".join(choice.spelling for choice in option.choices),
                    value=values[option.name],
                )
        return values | self.checked_numbers(chosen)

    def checked_numbers(self, chosen: Mapping[str, object]) -> dict[str, str]:
        """Pick out the house numbers that differ from the default, in their tidy form."""
        numbers = {}
        for option in self.house_numbers:
            if option.name not in chosen:
                continue
            try:
                tidy = option.tidy(chosen[option.name])
            except InvalidSetup as reason:
                raise InvalidSetup(
                    gettext_noop("The option %(name)s can’t be used. %(reason)s"),
                    name=option.name,
                    reason=reason,
                ) from None
            if tidy != option.default:
                numbers[option.name] = tidy
        return numbers

    @abstractmethod
    def start(self, seats: int, options: Options) -> StateT:
        """The state before the log's first entry."""

    @abstractmethod
    def turn(self, state: StateT) -> Turn:
        """Who is to act. This may depend on secrets, so it never leaves the server."""

    @abstractmethod
    def draw(self, state: StateT, chance: Chance) -> str:
        """The move that chance makes, when it is chance's turn."""

    @abstractmethod
    def apply(self, state: StateT, actor: Actor, move: str) -> StateT:
        """Return the state after a move, or raise `IllegalMove` or `MalformedMove`."""

    @abstractmethod
    def view(self, state: StateT, seat: Seat | None) -> ViewT:
        """All that a seat, or a spectator, may see."""

    @abstractmethod
    def legal(self, view: ViewT) -> list[str]:
        """The moves that the viewer may make now."""

    @abstractmethod
    def prompt(self, state: StateT, seat: Seat) -> str | None:
        """Identify the decision that this seat faces by its place in the log, or return None.

        In a race every racer gets a prompt. Otherwise prompts would reveal who has a legal move.
        """

    @abstractmethod
    def imagine(self, view: ViewT, random: Random) -> StateT:
        """Make up a state that fits this view, by dealing everything hidden at random."""

    @abstractmethod
    def standings(self, state: StateT) -> Result:
        """Ranks and scores if the game stopped here, as it does when everyone else has left."""

    def result(self, state: StateT) -> Result | None:
        """Return the ranks and scores if the game is over by its rules, and otherwise None."""
        return self.standings(state) if self.turn(state).over else None

    def progress(self, view: ViewT) -> float | None:
        """Roughly how much of the match has been played, from 0 to 1, if that can be told."""
        return None

    def forced(self, view: ViewT) -> str | None:
        """The move that the site makes for a person, where there is nothing to decide."""
        return None

    def is_chore(self, view: ViewT) -> bool:
        """Whether this is a routine decision, which a player may have made automatically."""
        return False

    def is_draft(self, view: ViewT, move: str) -> bool:
        """Whether a move reveals nothing and keeps the turn, so that it can be taken back."""
        return False

    def question(self, state: StateT, seat: Seat) -> tuple[str, bool]:
        """Return a key for the seat's decision, and whether it comes up in another seat's turn.

        The seat's clock keeps running for as long as the key stays the same.
        """
        return self.prompt(state, seat) or "", False

    def is_out(self, state: StateT, seat: Seat) -> bool:
        """Whether a seat has been eliminated while the others play on."""
        return False

    def is_race(self, options: Options) -> bool:
        """Whether a match with these options has races, and so must be played live."""
        return False

    def contested(self, move: str) -> bool:
        """Whether seats race each other for this move. Any other is applied as it arrives."""
        return False

    def penalty(self, reason: Reason) -> float:
        """The seconds for which a seat is locked out of a race after this refusal."""
        return 0


AnyGame = Game[Any, Any]
