"""Cutting a table down to what one viewer may see."""

from collections import Counter
from datetime import datetime, timedelta
from statistics import median
from typing import Literal

from django.utils import translation

from games import bots
from games.delivery.frame import Cast, Chair, Frame, Frames, NewRating, Reactions, Scene
from games.engine.chance import commitment
from games.matches.advice import advice_for, awaits_hint, gives_hints
from games.matches.clocks import expiry, shown_clocks, untold_outage
from games.matches.draft import Draft, draft_of
from games.matches.guidance import lesson_at
from games.matches.models import Seat, Status
from games.matches.stakes import is_rated, only_watches, unrated_because
from games.matches.table import Table


def frame_for(table: Table, user_id: int | None, medium: str = "html") -> Frame:
    return _frame(table, scene_of(table), user_id, medium)


def wanted_frames(table: Table) -> Frames:
    scenes: dict[str, Scene] = {}
    frames: Frames = {}
    for user_id, medium, language in table.match.audience:
        if language not in scenes:
            # It has words of its own for someone whose account is gone.
            with translation.override(language):
                scenes[language] = scene_of(table)
        frames[user_id, medium, language] = _frame(table, scenes[language], user_id, medium)
    return frames


def scene_of(table: Table) -> Scene:
    match = table.match
    obstacle = unrated_because(table) if match.started_at is None else ""
    lesson = lesson_at(table)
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
        cast=Cast(
            _chairs(table),
            frozenset(entry for seat in table.seats for entry in seat.stand_in_entries),
            frozenset(entry for seat in table.seats for entry in seat.forced_entries),
        ),
        is_race=table.game.is_race(match.options),
        racing=match.racing,
        countdown_ms=_ms_until(match.resumes_at, table),
        hints=match.hints or (lesson is not None and lesson.wanted == "play"),
        clocks=shown_clocks(table),
        starts_when_full=match.starts_when_full,
        seats_arranged=match.seats_arranged,
        paused=match.paused,
        deserted=table.is_deserted,
        can_abort=table.can_abort,
        standings=table.standings,
        rematch_id=match.rematch_id,
        secret_hash="" if match.guided else commitment(bytes.fromhex(match.secret)),
        secret=match.secret if match.is_over and not match.guided else None,
        guided=match.guided,
        rated=is_rated(table),
        unrated_because=obstacle,
        adjourned=match.adjourned,
        reviewable=_is_reviewable(table),
        held=match.held,
        annulled=match.annulled,
        expires_in=expiry(table),
        outage=untold_outage(table),
    )


def _frame(table: Table, scene: Scene, user_id: int | None, medium: str) -> Frame:
    seat, match, game = table.seat_of(user_id), table.match, table.game
    you = scene.chairs[seat.position] if seat else None
    is_host = user_id is not None and user_id == match.host_id
    if match.started_at is None:
        return Frame(scene, you, is_host)
    if not match.is_over and only_watches(table, medium):
        seat = you = None
    lesson = lesson_at(table) if seat else None
    if seat is None or seat.resigned or match.paused or match.status != Status.PLAYING:
        view = game.view(table.state, seat.position if seat else None)
        follows = _follows_rematch(table, seat)
        return Frame(scene, you, is_host, view, follows_rematch=follows, lesson=lesson)
    # Drafts belong to the web page.
    plain = Draft(table.state, (), table.prompt(seat.position))
    draft = draft_of(table, seat) if medium == "html" else plain
    view = game.view(draft.state, seat.position)
    if lesson and lesson.waits_for_button:
        return Frame(scene, you, is_host, view, prompt=f"step {lesson.number}", lesson=lesson)
    legal = [] if draft.grave else game.legal(view)
    advice = lesson.moves if lesson and medium == "html" else advice_for(table, seat, draft)
    return Frame(
        scene,
        you,
        is_host,
        view,
        legal=legal,
        prompt=draft.prompt,
        draft=draft.moves,
        must_confirm=draft.grave,
        locked_ms=_ms_until(seat.locked_until, table),
        advice=advice if legal else (),
        hint=_hint(table, seat) if len(legal) > 1 and gives_hints(table) else "",
        lesson=lesson,
    )


def _is_reviewable(table: Table) -> bool:
    counts = table.match.status == Status.FINISHED and not table.match.guided
    return counts and bots.judgement_of(table.game) is not None


def _follows_rematch(table: Table, seat: Seat | None) -> bool:
    """Following takes a seat, so it must not answer an invitation or pass over a block."""
    rematch_id = table.match.rematch_id
    if rematch_id is None or seat is None:
        return rematch_id is not None
    held = Seat.objects.filter(match=rematch_id, user=seat.user_id, invited=False)
    return not seat.resigned and held.exists()


def _hint(table: Table, seat: Seat) -> Literal["offered", "coming"]:
    return "coming" if awaits_hint(table, seat) else "offered"


def _chairs(table: Table) -> tuple[Chair, ...]:
    chairs, namesakes = [], Counter[str]()
    # Namesakes are numbered as they came, so that drawing the seats renames nobody.
    for seat in sorted(table.seats, key=lambda seat: seat.pk):
        name = seat.shown_name
        namesakes[name.casefold()] += 1
        number = namesakes[name.casefold()]
        chair = Chair(
            id=seat.pk,
            position=seat.position,
            name=name if number == 1 else f"{name} ({number})",
            bot=seat.bot,
            is_guest=seat.is_guest,
            is_program=seat.is_program,
            is_host=seat.user_id is not None and seat.user_id == table.match.host_id,
            connected=seat.connected,
            reserved=seat.reserved,
            away=seat.away or seat.banned,
            resigned=seat.resigned,
            out=table.is_out(seat),
            delegates=seat.delegates,
            round_trip_ms=seat.round_trip_ms,
            head_start_ms=seat.head_start_ms,
            reactions=_reactions(seat) if table.match.is_over else None,
            proposal=seat.proposal,
            invited=seat.invited,
            overdue=table.is_overdue(seat),
            missed_turns=seat.missed_turns,
            holiday_until=None if seat.resigned else table.holiday_of(seat),
            rank=seat.rank,
            score=seat.score,
            forfeited=seat.forfeited,
            hints_used=seat.hints_used,
            new_rating=_new_rating(table, seat),
            account="" if seat.bot or seat.is_guest else seat.name,
        )
        chairs.append(chair)
    return tuple(sorted(chairs, key=lambda chair: chair.position))


def _new_rating(table: Table, seat: Seat) -> NewRating | None:
    if not (table.match.rated and seat.rank):
        return None
    placing = next(placing for placing in table.placings if placing.seat_id == seat.pk)
    return NewRating(placing.points or 0, placing.change or 0, placing.provisional)


def _reactions(seat: Seat) -> Reactions | None:
    times = seat.reactions_ms
    return Reactions(round(median(times)), min(times)) if times else None


def _ms_until(moment: datetime | None, table: Table) -> int:
    return max((moment - table.now) // timedelta(milliseconds=1), 0) if moment else 0
