"""Matches and uploaded records, as replays. The latest are remembered, so that seeking is quick."""

from django.utils.translation import gettext as _

from games.catalog import find_game
from games.delivery.frame import Cast, Chair, Scene
from games.delivery.words import told_apart
from games.engine.result import Result
from games.engine.timeline import Timeline
from games.matches.archive import archived_record, unpack
from games.matches.log import log_key
from games.matches.models import FORMER_PLAYER, Ending, Speed, Status
from games.matches.moments import Replay
from games.matches.records import nameless_record
from games.matches.scene import scene_of
from games.matches.table import Table
from games.matches.timelines import Timelines
from games.matches.upload import Upload

_of_matches, _of_uploads = Timelines(), Timelines()


def replay_of_match(table: Table) -> Replay:
    """Names come from the seats each time, since deleting an account changes them."""
    timeline = _of_matches.get(log_key(table.match), lambda: _timeline_of_match(table))
    return Replay(timeline, scene_of(table), in_play=not table.match.is_over)


def replay_of_upload(upload: Upload) -> Replay:
    """The result is the one that the rules give, whatever the file said."""
    packed = bytes(upload.record)
    timeline = _of_uploads.get(packed, lambda: _timeline_of_upload(packed))
    game, record = timeline.game, timeline.record
    result = game.result(timeline.steps[-1].state)
    scene = Scene(
        id=upload.id,
        game=game,
        options=timeline.options,
        seat_count=len(record.players),
        speed=Speed.LIVE,
        turn_seconds=None,
        listed=False,
        status=Status.FINISHED if result else Status.PLAYING,
        ending=Ending.PLAYED_OUT if result else "",
        revision=0,
        version=len(record.log),
        cast=Cast(
            _chairs(timeline, result, upload.former_players()),
            frozenset(number for number, entry in enumerate(record.log) if entry.stand_in),
            frozenset(number for number, entry in enumerate(record.log) if entry.forced),
        ),
        clocks={},
        is_race=game.is_race(timeline.options),
        racing=False,
        countdown_ms=0,
        hints=False,
        starts_when_full=False,
        seats_arranged=False,
        paused=False,
        deserted=False,
        can_abort=False,
        standings=result,
        rematch_id=None,
        secret_hash=record.fairness.hash if record.fairness else "",
        secret=record.fairness.secret if record.fairness else None,
    )
    return Replay(timeline, scene)


def _timeline_of_match(table: Table) -> Timeline:
    return Timeline(table.game, archived_record(table.match.id) or nameless_record(table))


def _timeline_of_upload(packed: bytes) -> Timeline:
    record = unpack(packed)
    return Timeline(find_game(record.game, record.rules), record)


def _chairs(timeline: Timeline, result: Result | None, former: set[int]) -> tuple[Chair, ...]:
    chairs, players = [], timeline.record.players
    names = told_apart(
        str(FORMER_PLAYER) if seat in former else player.name or _("Player %d") % (seat + 1)
        for seat, player in enumerate(players)
    )
    for seat, (player, name) in enumerate(zip(players, names, strict=True)):
        chair = Chair(
            id=seat,
            position=seat,
            name=name,
            bot=player.bot or "",
            rank=result.ranks[seat] if result else None,
            score=result.scores[seat] if result else None,
        )
        chairs.append(chair)
    return tuple(chairs)
