"""All that may leave the server about one step of a replay."""

from typing import Any, Literal

from django.utils.safestring import SafeString
from msgspec import Struct
from msgspec.structs import replace

from games.engine.timeline import Step, Timeline
from games.http.chart import Chart, Series, line_chart
from games.matches.render.html import fragment_html
from games.matches.render.tables import Chair, Frame, Scene

ALL_HANDS: Literal["all"] = "all"
# A seat, every hand open, or what the spectators saw.
Eyes = int | Literal["all"] | None
EVEN_WAIT_MS = 1200
# Anything longer was a pause or an outage, or somebody pondering.
LONGEST_WAIT_MS = 8000


class OpenHand(Struct, frozen=True):
    chair: Chair
    view: Any


class Moment(Struct, frozen=True, kw_only=True):
    """`moves` names every step, and `waits_ms` says how long each one stays while playing."""

    frame: Frame
    eyes: Eyes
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
        """For a page without scripts, which can only count whole ones."""
        return max(round(self.waits_ms[self.index] / 1000), 1)

    @property
    def eyes_query(self) -> str:
        """What a link to another step adds to keep these eyes."""
        return "" if self.in_play else f"&eyes={self.eyes}"


class Replay(Struct, frozen=True):
    """`scene` is the table as it stands now. While that is `in_play`, its secrets are kept."""

    timeline: Timeline
    scene: Scene
    in_play: bool = False


def moment_of(replay: Replay, move: int, own_seat: int | None, wish: Eyes = None) -> Moment:
    timeline, game = replay.timeline, replay.timeline.game
    index = timeline.index_nearest(move)
    step, eyes = timeline.steps[index], _eyes(replay, own_seat, wish)
    scene, seat = _scene_at(replay, step), eyes if isinstance(eyes, int) else None
    you = None if seat is None else scene.chairs[seat]
    open_chairs = scene.chairs if eyes == ALL_HANDS else ()
    real_time = scene.settings.is_race and not replay.in_play
    gaps = timeline.gaps_ms if real_time else (None,) * (len(timeline.steps) - 1)
    return Moment(
        frame=Frame(scene, you, is_host=False, view=game.view(step.state, seat)),
        eyes=eyes,
        index=index,
        moves=timeline.moves,
        waits_ms=tuple(EVEN_WAIT_MS if ms is None else min(ms, LONGEST_WAIT_MS) for ms in gaps),
        real_time=real_time,
        in_play=replay.in_play,
        hands=tuple(OpenHand(c, game.view(step.state, c.position)) for c in open_chairs),
        chart=None if replay.in_play else _chart(replay, step),
    )


def _eyes(replay: Replay, own_seat: int | None, wish: Eyes) -> Eyes:
    if replay.in_play:
        return own_seat
    if wish == ALL_HANDS or wish in range(replay.scene.settings.seat_count):
        return wish
    return ALL_HANDS if own_seat is None else own_seat


def _scene_at(replay: Replay, step: Step) -> Scene:
    scene = replay.scene
    at_the_end = step.move == replay.timeline.moves[-1] and scene.status != "playing"
    chairs = tuple(_chair(chair, at_the_end) for chair in scene.chairs)
    scene = replace(
        scene,
        cast=replace(scene.cast, chairs=chairs),
        # A page drops a fragment whose revision is lower than its own.
        revision=0,
        version=step.move,
        clocks={},
        countdown_ms=0,
        interruptions=replace(scene.interruptions, paused=False, deserted=False),
    )
    outcome = replace(scene.outcome, ending="", standings=None)
    return scene if at_the_end else replace(scene, status="playing", outcome=outcome)


def _chair(chair: Chair, at_the_end: bool) -> Chair:
    """Without what is only true of it now."""
    chair = replace(chair, in_replay=True, connected=False, away=False, round_trip_ms=None)
    return chair if at_the_end else replace(chair, resigned=False, out=False, rank=None, score=None)


def _chart(replay: Replay, step: Step) -> Chart:
    by_seat = zip(replay.scene.chairs, replay.timeline.scores, strict=True)
    return line_chart([Series(chair.name, scores) for chair, scores in by_seat], mark=step.move)


def replayed_table_html(moment: Moment) -> SafeString:
    """The game's own table, with a replay's surround in place of the live one."""
    frame, scene = moment.frame, moment.frame.scene
    values = {"frame": frame, "scene": scene, "you": frame.you, "pick": "", "moment": moment}
    return fragment_html(
        f"{scene.game.package}/replay.html", surround="replays/match.html", **values
    )
