"""Building the `PublicTable`: the part of a table that is the same for every viewer."""

from datetime import timedelta
from statistics import median

from accounts.models import User
from games.catalog import bots
from games.engine.chance import commitment
from games.matches.clocks.clock_display import expiry, recent_outage, shown_clocks
from games.matches.models import Seat, Status
from games.matches.play.votes import yet_to_agree
from games.matches.render.roster import NewRating, PublicSeat, Reactions, Roster
from games.matches.render.tables import (
    PAIRED_TV,
    Interruptions,
    Outcome,
    Outsider,
    PublicTable,
    Settings,
    WaitingRoom,
)
from games.matches.render.words import number_duplicates
from games.matches.setup.rated import is_rated, unrated_because
from games.matches.store.loaded_match import LoadedMatch

OVER_DAYS_IS_NEWS = timedelta(minutes=30)


def public_table_of(loaded: LoadedMatch) -> PublicTable:
    match, public_seats = loaded.match, _public_seats(loaded)
    return PublicTable(
        id=match.id,
        game=loaded.game,
        status=match.status,
        revision=match.revision,
        version=match.log_length,
        roster=Roster(
            public_seats,
            frozenset(entry for seat in loaded.seats for entry in seat.stand_in_entries),
            frozenset(entry for seat in loaded.seats for entry in seat.forced_entries),
            loaded.has_companions,
        ),
        settings=_settings(loaded),
        room=_waiting_room(loaded),
        interruptions=_interruptions(loaded, public_seats),
        outcome=_outcome(loaded),
        clocks=shown_clocks(loaded),
        racing=match.racing,
        countdown_ms=loaded.ms_until(match.resumes_at),
        has_tv=PAIRED_TV in [medium for _user_id, medium, _language in match.audience],
        secret_hash="" if match.is_tutorial else commitment(bytes.fromhex(match.secret)),
        secret=match.secret if match.is_over and not match.is_tutorial else None,
    )


def _settings(loaded: LoadedMatch) -> Settings:
    match = loaded.match
    return Settings(
        name=match.name,
        options=match.options,
        set_name=match.set_name,
        seat_count=match.seat_count,
        speed=match.speed,
        is_race=loaded.game.is_race(match.options),
        turn_seconds=match.turn_seconds,
        listed=match.listed,
        highlights_playable=match.highlights_playable,
        is_tutorial=match.is_tutorial,
        daily_on=match.daily_on,
        rated=is_rated(loaded),
    )


def _waiting_room(loaded: LoadedMatch) -> WaitingRoom:
    match = loaded.match
    return WaitingRoom(
        starts_when_full=match.starts_when_full,
        seats_arranged=match.seats_arranged,
        unrated_because=unrated_because(loaded) if match.started_at is None else "",
        expires_in=expiry(loaded),
        host_absence=match.host_absence,
        outsiders=_outsiders(loaded),
    )


def _interruptions(loaded: LoadedMatch, public_seats: tuple[PublicSeat, ...]) -> Interruptions:
    match, since = loaded.match, loaded.match.over_days_since
    proposal = min(filter(None, (seat.proposal for seat in loaded.seats)), default="")
    undecided = yet_to_agree(loaded, proposal) if proposal else []
    return Interruptions(
        paused=match.paused,
        deserted=loaded.is_deserted,
        adjourned=match.adjourned,
        held=match.held,
        can_abort=loaded.can_abort,
        outage=recent_outage(loaded),
        proposal=proposal,
        yet_to_agree=tuple(public_seats[seat.position] for seat in undecided),
        awaited=next((public_seats[seat.position] for seat in loaded.awaited_for_result), None),
        just_went_over_days=since is not None and loaded.now - since < OVER_DAYS_IS_NEWS,
    )


def _outcome(loaded: LoadedMatch) -> Outcome:
    match = loaded.match
    counts = match.status == Status.FINISHED and not match.is_tutorial
    return Outcome(
        ending=match.ending,
        ended_by=match.ended_by,
        standings=loaded.standings,
        annulled=match.annulled,
        reviewable=counts and bots.evaluator_of(loaded.game) is not None,
        rematch_id=match.rematch_id,
    )


def _outsiders(loaded: LoadedMatch) -> tuple[Outsider, ...]:
    match = loaded.match
    user_ids = {*match.removed_user_ids, *match.declined_user_ids} - loaded.member_ids
    if match.status != Status.OPEN or not user_ids:
        return ()
    people = User.objects.filter(pk__in=user_ids).order_by("pk")
    return tuple(Outsider(u.pk, u.name, u.pk not in match.removed_user_ids) for u in people)


def _public_seats(loaded: LoadedMatch) -> tuple[PublicSeat, ...]:
    # Equal names are numbered in order of arrival, so that shuffling the seats renames nobody.
    public_seats, seats = [], sorted(loaded.seats, key=lambda seat: seat.pk)
    is_over = loaded.match.is_over
    for seat, name in zip(seats, number_duplicates(seat.shown_name for seat in seats), strict=True):
        public_seat = PublicSeat(
            id=seat.pk,
            position=seat.position,
            name=name,
            bot=seat.bot,
            is_guest=seat.is_guest,
            is_program=seat.is_program,
            is_host=seat.user_id is not None and seat.user_id == loaded.match.host_id,
            connected=seat.connected,
            reserved=seat.reserved,
            away=seat.away or seat.banned,
            timed_out=seat.away and bool(seat.timed_out_on),
            can_be_handed_over=bool(seat.absence) and loaded.can_be_handed_over(seat),
            resigned=seat.resigned,
            resigned_by_missing=seat.resigned_by_missing,
            aborted=seat.aborted,
            out=loaded.is_out(seat),
            delegates=seat.delegates,
            round_trip_ms=seat.round_trip_ms,
            head_start_ms=seat.head_start_ms,
            reactions=_reactions(seat) if is_over else None,
            proposal=seat.proposal,
            invited=seat.invited,
            overdue=loaded.is_overdue(seat),
            missed_turns=seat.missed_turns,
            holiday_until=None if seat.resigned else loaded.holiday_of(seat),
            rank=seat.rank,
            score=seat.score,
            forfeited=seat.forfeited,
            stand_in_moves=len(seat.stand_in_entries) if is_over else 0,
            hints_used=seat.hints_used,
            new_rating=_new_rating(loaded, seat),
            account="" if seat.bot or seat.is_guest else seat.name,
            device_of=seat.device_owner_id and _seat_id_of(loaded, seat.device_owner_id),
            open_hand=seat.open_hand,
            army=seat.army,
            portrait=seat.portrait,
            highlights_playable=seat.highlights_playable,
            gets_hints=seat.gets_hints,
        )
        public_seats.append(public_seat)
    return tuple(sorted(public_seats, key=lambda seat: seat.position))


def _seat_id_of(loaded: LoadedMatch, user_id: int) -> int | None:
    return seat.pk if (seat := loaded.seat_of(user_id)) else None


def _new_rating(loaded: LoadedMatch, seat: Seat) -> NewRating | None:
    if not (loaded.match.rated and seat.rank):
        return None
    placing = next(placing for placing in loaded.placings if placing.seat_id == seat.pk)
    return NewRating(placing.points or 0, placing.change or 0, placing.provisional)


def _reactions(seat: Seat) -> Reactions | None:
    times = seat.reactions_ms
    return Reactions(round(median(times)), min(times)) if times else None
