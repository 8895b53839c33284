"""Cutting a table down to what one viewer may see."""

from collections import Counter
from datetime import timedelta

from games.delivery.frame import Cast, Chair, Clock, Frame, Frames, Scene
from games.engine.chance import commitment
from games.matches.deadline import Kind
from games.matches.models import Status
from games.matches.table import Table


def frame_for(table: Table, user_id: int | None) -> Frame:
    return _frame(table, scene_of(table), user_id)


def wanted_frames(table: Table) -> Frames:
    scene = scene_of(table)
    return {(user, medium): _frame(table, scene, user) for user, medium in table.match.audience}


def scene_of(table: Table) -> Scene:
    match = table.match
    return Scene(
        id=match.id,
        game=table.game,
        options=match.options,
        seat_count=match.seat_count,
        speed=match.speed,
        turn_seconds=match.turn_seconds,
        listed=match.listed,
        status=match.status,
        ending=match.ending,
        revision=match.revision,
        version=match.log_length,
        cast=Cast(_chairs(table), frozenset(n for s in table.seats for n in s.stand_in_entries)),
        clocks=_clocks(table),
        starts_when_full=match.starts_when_full,
        seats_arranged=match.seats_arranged,
        paused=match.paused,
        deserted=table.is_deserted,
        can_abort=table.can_abort,
        standings=table.standings,
        rematch_id=match.rematch_id,
        secret_hash=commitment(bytes.fromhex(match.secret)),
        secret=match.secret if match.is_over else None,
    )


def _frame(table: Table, scene: Scene, user_id: int | None) -> Frame:
    seat, match = table.seat_of(user_id), table.match
    you = scene.chairs[seat.position] if seat else None
    is_host = user_id is not None and user_id == match.host_id
    if match.started_at is None:
        return Frame(scene, you, is_host)
    view = table.game.view(table.state, seat.position if seat else None)
    if seat is None or seat.resigned or match.paused or match.status != Status.PLAYING:
        return Frame(scene, you, is_host, view)
    return Frame(scene, you, is_host, view, table.game.legal(view), table.prompt(seat.position))


def _chairs(table: Table) -> tuple[Chair, ...]:
    chairs, namesakes = [], Counter[str]()
    # Namesakes are numbered as they came, so that drawing the seats renames nobody.
    for seat in sorted(table.seats, key=lambda seat: seat.pk):
        namesakes[seat.name.casefold()] += 1
        number = namesakes[seat.name.casefold()]
        chair = Chair(
            id=seat.pk,
            position=seat.position,
            name=seat.name if number == 1 else f"{seat.name} ({number})",
            bot=seat.bot,
            is_guest=seat.is_guest,
            is_host=seat.user_id is not None and seat.user_id == table.match.host_id,
            connected=seat.connected,
            reserved=seat.reserved,
            away=seat.away,
            resigned=seat.resigned,
            wants_pause=seat.wants_pause,
            rank=seat.rank,
            score=seat.score,
        )
        chairs.append(chair)
    return tuple(sorted(chairs, key=lambda chair: chair.position))


def _clocks(table: Table) -> dict[int, Clock]:
    """People's clocks only: when a bot or a timer is due may depend on hidden cards."""
    stopped_at = table.match.stopped_at
    return {
        deadline.cause.seat: Clock(
            left=max(deadline.at - (stopped_at or table.now), timedelta()),
            ends_at=None if stopped_at else deadline.at,
        )
        for deadline in table.deadlines
        if deadline.cause.kind == Kind.TURN and deadline.cause.seat is not None
    }
