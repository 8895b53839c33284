"""What every viewer of a table sees alike."""

from datetime import timedelta
from statistics import median

from accounts.models import User
from games.catalog import bots
from games.engine.chance import commitment
from games.matches.clocks.clock_display import expiry, shown_clocks, untold_outage
from games.matches.models import Seat, Status
from games.matches.play.votes import yet_to_agree
from games.matches.render.tables import (
    Cast,
    Chair,
    Interruptions,
    NewRating,
    Outcome,
    Outsider,
    Reactions,
    Scene,
    Settings,
    WaitingRoom,
)
from games.matches.render.words import told_apart
from games.matches.setup.rated import is_rated, unrated_because
from games.matches.store.loaded_match import Table

OVER_DAYS_IS_NEWS = timedelta(minutes=30)


def scene_of(table: Table) -> Scene:
    match, chairs = table.match, _chairs(table)
    return Scene(
        id=match.id,
        game=table.game,
        status=match.status,
        revision=match.revision,
        version=match.log_length,
        cast=Cast(
            chairs,
            frozenset(entry for seat in table.seats for entry in seat.stand_in_entries),
            frozenset(entry for seat in table.seats for entry in seat.forced_entries),
        ),
        settings=_settings(table),
        room=_waiting_room(table),
        interruptions=_interruptions(table, chairs),
        outcome=_outcome(table),
        clocks=shown_clocks(table),
        racing=match.racing,
        countdown_ms=table.ms_until(match.resumes_at),
        secret_hash="" if match.guided else commitment(bytes.fromhex(match.secret)),
        secret=match.secret if match.is_over and not match.guided else None,
    )


def _settings(table: Table) -> Settings:
    match = table.match
    return Settings(
        options=match.options,
        seat_count=match.seat_count,
        speed=match.speed,
        is_race=table.game.is_race(match.options),
        turn_seconds=match.turn_seconds,
        listed=match.listed,
        hints=match.hints,
        guided=match.guided,
        rated=is_rated(table),
    )


def _waiting_room(table: Table) -> WaitingRoom:
    match = table.match
    return WaitingRoom(
        starts_when_full=match.starts_when_full,
        seats_arranged=match.seats_arranged,
        unrated_because=unrated_because(table) if match.started_at is None else "",
        expires_in=expiry(table),
        host_absence=match.host_absence,
        outsiders=_outsiders(table),
    )


def _interruptions(table: Table, chairs: tuple[Chair, ...]) -> Interruptions:
    match, since = table.match, table.match.over_days_since
    proposal = min(filter(None, (seat.proposal for seat in table.seats)), default="")
    undecided = yet_to_agree(table, proposal) if proposal else []
    return Interruptions(
        paused=match.paused,
        deserted=table.is_deserted,
        adjourned=match.adjourned,
        held=match.held,
        can_abort=table.can_abort,
        outage=untold_outage(table),
        proposal=proposal,
        yet_to_agree=tuple(chairs[seat.position] for seat in undecided),
        awaited=next((chairs[seat.position] for seat in table.awaited_for_result), None),
        just_went_over_days=since is not None and table.now - since < OVER_DAYS_IS_NEWS,
    )


def _outcome(table: Table) -> Outcome:
    match = table.match
    counts = match.status == Status.FINISHED and not match.guided
    return Outcome(
        ending=match.ending,
        ended_by=match.ended_by,
        standings=table.standings,
        annulled=match.annulled,
        reviewable=counts and bots.judgement_of(table.game) is not None,
        rematch_id=match.rematch_id,
    )


def _outsiders(table: Table) -> tuple[Outsider, ...]:
    match = table.match
    user_ids = {*match.removed_user_ids, *match.declined_user_ids} - table.member_ids
    if match.status != Status.OPEN or not user_ids:
        return ()
    people = User.objects.filter(pk__in=user_ids).order_by("pk")
    return tuple(Outsider(u.pk, u.name, u.pk not in match.removed_user_ids) for u in people)


def _chairs(table: Table) -> tuple[Chair, ...]:
    # Namesakes are numbered as they came, so that drawing the seats renames nobody.
    chairs, seats = [], sorted(table.seats, key=lambda seat: seat.pk)
    for seat, name in zip(seats, told_apart(seat.shown_name for seat in seats), strict=True):
        chair = Chair(
            id=seat.pk,
            position=seat.position,
            name=name,
            bot=seat.bot,
            is_guest=seat.is_guest,
            is_program=seat.is_program,
            is_host=seat.user_id is not None and seat.user_id == table.match.host_id,
            connected=seat.connected,
            reserved=seat.reserved,
            away=seat.away or seat.banned,
            timed_out=seat.away and bool(seat.timed_out_on),
            can_be_handed_over=bool(seat.absence) and table.can_be_handed_over(seat),
            resigned=seat.resigned,
            resigned_by_missing=seat.resigned_by_missing,
            aborted=seat.aborted,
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
            stand_in_moves=len(seat.stand_in_entries) if table.match.is_over else 0,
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
