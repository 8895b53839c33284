"""Judging a race by reactions, so that the quickest player wins and not the nearest."""

from datetime import datetime, timedelta

from msgspec.structs import replace

from games.engine.chance import lots
from games.matches.models import Seat
from games.matches.play.race import Claim, Contest
from games.matches.store.loaded_match import Table

MILLISECOND = timedelta(milliseconds=1)
# A client can make its round trip look longer than it is, so this is also the most it can gain.
MOST_CREDITED_MS = 250
QUICKEST_HUMAN_MS = 150
CONTESTS_REMEMBERED = 4


def credit_ms(seat: Seat) -> int:
    return min(seat.round_trip_ms or 0, MOST_CREDITED_MS)


def claim_in(table: Table, contest: Contest, seat: Seat, move: str, arrived_at: datetime) -> Claim:
    """A stand-in has no distance to be credited, and no use for the person's head start."""
    own = seat.played_by_person
    elapsed = (arrived_at - _start_of(table, contest)) // MILLISECOND
    reaction = max(elapsed - (credit_ms(seat) if own else 0), QUICKEST_HUMAN_MS)
    judged = reaction - (seat.head_start_ms if own else 0)
    return Claim(seat.position, move, reaction, judged, lots.random())


def enter(table: Table, contest: Contest, claim: Claim) -> None:
    best = claim if claim.beats(contest.best) else contest.best
    contest = replace(contest, best=best, entered=(*contest.entered, claim.seat))
    table.set_race(replace(table.race, contest=contest))


def settles_at(table: Table) -> datetime | None:
    """When nobody could beat the best claim any more. Who holds a playable card plays no part."""
    contest = table.race.contest
    if contest is None or contest.best is None or table.match.paused:
        return None
    start, best = _start_of(table, contest), contest.best
    last_chances = [
        start + (best.judged_ms + credit_ms(seat) + seat.head_start_ms) * MILLISECOND
        for seat in table.people
        if seat.connected and seat.position not in contest.entered and table.prompt(seat.position)
    ]
    return max(last_chances, default=start)


def settle(table: Table) -> None:
    contest = table.race.contest
    if contest is None or contest.best is None:
        return
    decided = replace(contest, prompts=tuple(map(table.prompt, range(len(table.seats)))))
    table.set_race(
        replace(
            table.race, contest=None, decided=(*table.race.decided, decided)[-CONTESTS_REMEMBERED:]
        )
    )
    seat = table.seats[contest.best.seat]
    if seat.bot or seat.played_by_person:
        seat.reactions_ms = [*seat.reactions_ms, contest.best.reaction_ms]
    else:
        seat.stand_in_entries = [*seat.stand_in_entries, table.match.log_length]
    table.apply(seat.position, contest.best.move)


def open_contest(table: Table) -> None:
    """Start the stopwatch for a new top card. It is pushed as soon as this change is committed."""
    turn, contest = table.turn, table.race.contest
    table.match.racing = turn.race
    if turn.race and (contest is None or contest.since != turn.since):
        table.set_race(replace(table.race, contest=Contest(turn.since, table.now)))
    elif contest and not turn.race:
        table.set_race(replace(table.race, contest=None))


def _start_of(table: Table, contest: Contest) -> datetime:
    return max(contest.opened_at, table.match.resumes_at or contest.opened_at)
