"""Judging a race by reaction times, so that the quickest player wins and not the best network."""

from datetime import datetime, timedelta

from msgspec.structs import replace

from games.engine.chance import system_random
from games.matches.models import Seat
from games.matches.play.race import Claim, Contest
from games.matches.store.loaded_match import LoadedMatch

MILLISECOND = timedelta(milliseconds=1)
# A client can make its round trip look longer than it is, so this is also the most it can gain.
MOST_CREDITED_MS = 250
QUICKEST_HUMAN_MS = 150
CONTESTS_REMEMBERED = 4


def credit_ms(seat: Seat) -> int:
    return min(seat.round_trip_ms or 0, MOST_CREDITED_MS)


def claim_in(
    loaded: LoadedMatch, contest: Contest, seat: Seat, move: str, arrived_at: datetime
) -> Claim:
    """A stand-in's claim gets neither the person's round-trip credit nor their head start."""
    own = seat.played_by_person
    elapsed = (arrived_at - _start_of(loaded, contest)) // MILLISECOND
    reaction = max(elapsed - (credit_ms(seat) if own else 0), QUICKEST_HUMAN_MS)
    judged = reaction - (seat.head_start_ms if own else 0)
    best, lot = contest.best, system_random.random()
    if own and best and loaded.seats[best.seat].controller_id == seat.controller_id:
        # One device sends its touches in order, so a tie goes to the earlier one.
        lot = best.lot
    return Claim(seat.position, move, reaction, judged, lot)


def enter(loaded: LoadedMatch, contest: Contest, claim: Claim) -> None:
    best = claim if claim.beats(contest.best) else contest.best
    contest = replace(contest, best=best, entered=(*contest.entered, claim.seat))
    loaded.set_race(replace(loaded.race, contest=contest))


def resolves_at(loaded: LoadedMatch) -> datetime | None:
    """When nobody could beat the best claim any more. It ignores hands, so as to reveal none."""
    contest = loaded.race.contest
    if contest is None or contest.best is None or loaded.match.paused:
        return None
    start, best = _start_of(loaded, contest), contest.best
    last_chances = [
        start + (best.judged_ms + credit_ms(seat) + seat.head_start_ms) * MILLISECOND
        for seat in loaded.people
        if seat.connected and seat.position not in contest.entered and loaded.prompt(seat.position)
    ]
    return max(last_chances, default=start)


def resolve_race(loaded: LoadedMatch) -> None:
    contest = loaded.race.contest
    if contest is None or contest.best is None:
        return
    decided = replace(contest, prompts=tuple(map(loaded.prompt, range(len(loaded.seats)))))
    remembered = (*loaded.race.decided, decided)[-CONTESTS_REMEMBERED:]
    loaded.set_race(replace(loaded.race, contest=None, decided=remembered))
    seat = loaded.seats[contest.best.seat]
    if seat.bot or seat.played_by_person:
        seat.reactions_ms = [*seat.reactions_ms, contest.best.reaction_ms]
    else:
        seat.stand_in_entries = [*seat.stand_in_entries, loaded.match.log_length]
    loaded.apply(seat.position, contest.best.move)


def open_contest(loaded: LoadedMatch) -> None:
    """Start timing reactions to a new top card, which is pushed as soon as this is committed."""
    turn, contest = loaded.turn, loaded.race.contest
    loaded.match.racing = turn.race
    if turn.race and (contest is None or contest.since != turn.since):
        loaded.set_race(replace(loaded.race, contest=Contest(turn.since, loaded.now)))
    elif contest and not turn.race:
        loaded.set_race(replace(loaded.race, contest=None))


def _start_of(loaded: LoadedMatch, contest: Contest) -> datetime:
    return max(contest.opened_at, loaded.match.resumes_at or contest.opened_at)
