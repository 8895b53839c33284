"""A View, laid out as the things on the table. Each is hashable, so its HTML can be cached."""

from functools import lru_cache
from itertools import takewhile

from msgspec import Struct

from games.catalog.manga_manga.rules import state
from games.catalog.manga_manga.rules.deeds import Deed
from games.catalog.manga_manga.rules.round import Top
from games.catalog.manga_manga.rules.view import SeatView, View
from games.catalog.manga_manga.ui.traces import Trace, traces
from games.catalog.manga_manga.ui.words import Told, tell
from games.matches.render.roster import PublicSeat, Roster
from games.matches.render.tables import PlayerTable

LINES_OF_STORY = 10


class Fighter(Struct, frozen=True):
    public_seat: PublicSeat
    held: SeatView
    is_you: bool
    in_race: bool
    barred: bool
    to_act: bool
    sits_out: bool
    trace: Trace = ()

    @property
    def cards(self) -> range:
        return range(self.held.hand_size)

    @property
    def discs(self) -> list[tuple[str, object]]:
        return _discs(self.held)


class Fighters(Struct):
    others: list[Fighter]
    own: Fighter | None


class Status(Struct, frozen=True, kw_only=True):
    """What the status line depends on. The last four are about the viewer."""

    phase: str
    round: int
    rounds: int
    is_race: bool
    to_act: str
    seated: bool
    own_turn: bool
    barred: bool
    sits_out: bool


class Result(Struct, frozen=True):
    winner: PublicSeat
    on_time: bool
    in_turns: bool
    consoled: tuple[PublicSeat, ...]


class Arena(Struct, frozen=True):
    top: Top | None
    laid_by: str
    result: Result | None
    play_off: bool
    has_pile: bool
    can_draw: bool
    result_ms: int = int(state.RESULT_ON_SCREEN * 1000)


def fighters(table: PlayerTable) -> Fighters:
    view: View = table.view
    everyone, seat = _everyone(table), view.seat
    return Fighters(
        others=everyone if seat is None else everyone[seat + 1 :] + everyone[:seat],
        own=None if seat is None else everyone[seat],
    )


def status_of(table: PlayerTable) -> Status:
    view: View = table.view
    seated = view.seat is not None
    return Status(
        phase=view.phase,
        round=view.round.number,
        rounds=view.setup.rounds,
        is_race=table.public.settings.is_race,
        to_act="" if view.to_act is None else table.public.seats[view.to_act].name,
        seated=seated,
        own_turn=seated and view.seat == view.to_act,
        barred=seated and view.seat == view.barred,
        sits_out=seated and view.seat not in view.round.fighters,
    )


def reckoning(table: PlayerTable) -> list[Fighter]:
    return sorted(_everyone(table), key=lambda fighter: fighter.public_seat.rank or 0)


def arena_of(table: PlayerTable) -> Arena:
    view: View = table.view
    public_seats, top, outcome = table.public.seats, view.round.top, view.outcome
    result = None
    if outcome and view.phase != "fight":
        consoled = tuple(public_seats[seat] for seat in outcome.consoled)
        in_turns = view.setup.pace == "turns"
        result = Result(public_seats[outcome.winner], outcome.by == "time", in_turns, consoled)
    return Arena(
        top=top if view.phase == "fight" else None,
        laid_by=public_seats[top.by].name if top and top.by is not None else "",
        result=result,
        play_off=view.round.play_off,
        has_pile=view.round.two_player_rules and view.seat in view.round.fighters,
        can_draw="draw" in table.legal,
    )


def story(table: PlayerTable) -> tuple[Told, ...]:
    return _story(table.view.recent[-LINES_OF_STORY:], table.public.roster)


@lru_cache(16)
def _story(recent: tuple[Deed, ...], roster: Roster) -> tuple[Told, ...]:
    """It is the same for every viewer of one push."""
    return tuple(tell(deed, roster) for deed in reversed(recent))


def told_since(table: PlayerTable, position: int) -> list[Told]:
    """What has happened since this seat last did anything, the oldest first."""
    return list(takewhile(lambda told: told.deed.seat != position, story(table)))[::-1]


def hands_in_picture(view: View) -> list[tuple[int, int]]:
    """Where each held card lies in a table's small picture, which is 240 by 180."""
    step = min(44, 130 // (len(view.seats) - 1))
    top = (180 - 35 - step * (len(view.seats) - 1)) // 2
    return [
        (134 + min(14, 75 // seat.hand_size) * number, top + step * position)
        for position, seat in enumerate(view.seats)
        for number in range(seat.hand_size)
    ]


def own_discs(view: View) -> list[tuple[str, object]]:
    return _discs(view.seats[view.seat or 0])


def _discs(held: SeatView) -> list[tuple[str, object]]:
    """Each disc's sort, and its face if this viewer may see it."""
    victories = held.victories or [None] * held.victory_count
    consolations = held.consolations or [None] * held.consolation_count
    return [
        *(("victory", face) for face in victories),
        *(("consolation", face) for face in consolations),
    ]


def _everyone(table: PlayerTable) -> list[Fighter]:
    view: View = table.view
    done = traces(view, table.public.settings.is_race, table.public.roster.forced_entries)
    return [
        Fighter(
            public_seat,
            held,
            is_you=seat == view.seat,
            in_race=table.public.settings.is_race,
            barred=seat == view.barred,
            to_act=seat == view.to_act,
            sits_out=seat not in view.round.fighters,
            trace=done.get(seat, ()),
        )
        for seat, (public_seat, held) in enumerate(zip(table.public.seats, view.seats, strict=True))
    ]
