"""Building what one viewer may see at one step of a replay."""

from typing import Any, Literal

from django.utils.safestring import SafeString
from msgspec import Struct
from msgspec.structs import replace

from games.engine.timeline import Step, Timeline
from games.http.chart import Chart, Series, line_chart
from games.matches.render.regions import as_swap, macros, render, whole_html
from games.matches.render.roster import PublicSeat
from games.matches.render.tables import PlayerTable, PublicTable

ALL_HANDS: Literal["all"] = "all"
# Whose view a replay shows: one seat's, all hands open, or the spectators' (None).
Perspective = int | Literal["all"] | None
EVEN_WAIT_MS = 1200
# A longer gap was a pause, an outage or a long think, and is not worth replaying.
LONGEST_WAIT_MS = 8000


class OpenHand(Struct, frozen=True):
    public_seat: PublicSeat
    view: Any


class ReplayStep(Struct, frozen=True, kw_only=True):
    """`moves` has the move number of every step, and `waits_ms` how long playback shows each."""

    table: PlayerTable
    perspective: Perspective
    index: int
    moves: tuple[int, ...]
    waits_ms: tuple[int, ...]
    real_time: bool
    in_play: bool
    hands: tuple[OpenHand, ...] = ()
    chart: Chart | None = None
    # What the match's review has found, if it has one.
    coaching: Any = None

    @property
    def move(self) -> int:
        return self.moves[self.index]

    @property
    def last_index(self) -> int:
        return len(self.moves) - 1

    @property
    def is_last(self) -> bool:
        return self.index == self.last_index

    @property
    def previous_move(self) -> int:
        return self.moves[max(self.index - 1, 0)]

    @property
    def next_move(self) -> int:
        return self.moves[min(self.index + 1, self.last_index)]

    @property
    def wait_seconds(self) -> int:
        """The wait for a page without scripts, which can refresh only after whole seconds."""
        return max(round(self.waits_ms[self.index] / 1000), 1)

    @property
    def perspective_query(self) -> str:
        """What a link to another step adds to keep this perspective."""
        return "" if self.in_play else f"&eyes={self.perspective}"


class Replay(Struct, frozen=True):
    """`public` is the table as it is now. While the match is `in_play`, hands stay hidden."""

    timeline: Timeline
    public: PublicTable
    in_play: bool = False


def step_of(
    replay: Replay, move: int, own_seat: int | None, requested: Perspective = None
) -> ReplayStep:
    timeline, game = replay.timeline, replay.timeline.game
    index = timeline.index_nearest(move)
    step, perspective = timeline.steps[index], _perspective(replay, own_seat, requested)
    public = _public_table_at(replay, step)
    seat = perspective if isinstance(perspective, int) else None
    you = None if seat is None else public.seats[seat]
    open_seats = public.seats if perspective == ALL_HANDS else ()
    real_time = public.settings.is_race and not replay.in_play
    gaps = timeline.gaps_ms if real_time else (None,) * (len(timeline.steps) - 1)
    return ReplayStep(
        table=PlayerTable(public, you, is_host=False, view=game.view(step.state, seat)),
        perspective=perspective,
        index=index,
        moves=timeline.moves,
        waits_ms=tuple(EVEN_WAIT_MS if ms is None else min(ms, LONGEST_WAIT_MS) for ms in gaps),
        real_time=real_time,
        in_play=replay.in_play,
        hands=tuple(OpenHand(s, game.view(step.state, s.position)) for s in open_seats),
        chart=None if replay.in_play else _chart(replay, step),
    )


def replayed_table_html(step: ReplayStep) -> SafeString:
    """Render the game's own table inside the replay's page, in place of the live one."""
    package = step.table.public.game.package
    game, replay = macros(f"{package}/table.jinja"), macros(f"{package}/replay.jinja")
    table = render(macros("replays/match.jinja").match, game, replay, step)
    return SafeString(as_swap(whole_html(table)))


def _perspective(replay: Replay, own_seat: int | None, requested: Perspective) -> Perspective:
    if replay.in_play:
        return own_seat
    if requested == ALL_HANDS or requested in range(replay.public.settings.seat_count):
        return requested
    return ALL_HANDS if own_seat is None else own_seat


def _public_table_at(replay: Replay, step: Step) -> PublicTable:
    public = replay.public
    at_the_end = step.move == replay.timeline.moves[-1] and public.status != "playing"
    seats = tuple(_public_seat(seat, at_the_end) for seat in public.seats)
    public = replace(
        public,
        roster=replace(public.roster, seats=seats),
        # A page drops a fragment whose revision is lower than its own.
        revision=0,
        version=step.move,
        clocks={},
        countdown_ms=0,
        interruptions=replace(public.interruptions, paused=False, deserted=False),
    )
    outcome = replace(public.outcome, ending="", standings=None)
    return public if at_the_end else replace(public, status="playing", outcome=outcome)


def _public_seat(seat: PublicSeat, at_the_end: bool) -> PublicSeat:
    """Remove from a seat what is true only now, and was not at the replayed step."""
    seat = replace(seat, in_replay=True, connected=False, away=False, round_trip_ms=None)
    return seat if at_the_end else replace(seat, resigned=False, out=False, rank=None, score=None)


def _chart(replay: Replay, step: Step) -> Chart:
    by_seat = zip(replay.public.seats, replay.timeline.scores, strict=True)
    return line_chart([Series(seat.name, scores) for seat, scores in by_seat], mark=step.move)
