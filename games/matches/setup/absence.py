"""How long a table waits for people who are not there."""

from collections.abc import Iterator
from datetime import timedelta

from games.matches.clocks.deadline import Cause, Kind
from games.matches.models import Absence, Seat, Speed, Status
from games.matches.store.loaded_match import LoadedMatch

# A host who switches apps to send the link loses the socket, and must not lose the table.
UNTIL_UNLISTED = timedelta(seconds=15)
UNTIL_CLOSED = timedelta(minutes=30)
UNTIL_EXPIRED = timedelta(days=14)
WHEN_DESERTED = timedelta(minutes=5)
WHEN_UNATTENDED = timedelta(days=1)
WHEN_TUTORIAL_IS_LEFT = timedelta(days=14)
WHEN_FORGOTTEN = timedelta(days=180)
# After these, the others can start without the host, or hand a seat to the stand-in.
UNTIL_ABSENT = timedelta(minutes=1)
UNTIL_IDLE = timedelta(minutes=10)
UNTIL_ABSENT_WHEN_ADJOURNED = timedelta(days=3)
UNTIL_ABSENT_OVER_DAYS = timedelta(days=14)
# A page without a socket asks every few seconds, and each renewal is a write. So a person's time
# starts again only once no more than this part of it is left.
RENEWED_BELOW = 0.8


def absence_deadlines(loaded: LoadedMatch) -> list[tuple[Cause, float]]:
    match = loaded.match
    if match.held:
        return []
    waits = _over_days(loaded) if match.speed == Speed.ASYNC or match.adjourned else _live(loaded)
    return [(cause, wait.total_seconds()) for cause, wait in [*waits, *_until_absent(loaded)]]


def lacks_sign_of_life(loaded: LoadedMatch, user_id: int) -> bool:
    """Whether a request should reset this person's absence. Not every client has a socket."""
    if user_id not in loaded.member_ids or loaded.match.is_over:
        return False
    return bool(loaded.absence_of(user_id)) or any(
        (deadline.at - loaded.now).total_seconds() < RENEWED_BELOW * deadline.whole_seconds
        for deadline in loaded.deadlines
        if deadline.cause.user_id == user_id
    )


def note_sign_of_life(loaded: LoadedMatch, user_id: int) -> None:
    if not lacks_sign_of_life(loaded, user_id):
        return
    loaded.set_absence(user_id, "")
    loaded.deadlines = [d for d in loaded.deadlines if d.cause.user_id != user_id]
    if user_id == loaded.match.host_id and loaded.match.speed == Speed.LIVE:
        loaded.deadlines = [d for d in loaded.deadlines if d.cause.kind != Kind.CLOSE]


def start_absences_again(loaded: LoadedMatch) -> None:
    """When a match begins or is adjourned, whoever is away has their whole time to come back."""
    for seat in loaded.seats:
        seat.absence = seat.absence and Absence.BRIEF


def _until_absent(loaded: LoadedMatch) -> Iterator[tuple[Cause, timedelta]]:
    """The waits for people who could hold others up. Each stage of a match starts them anew."""
    match = loaded.match
    if match.status == Status.OPEN and match.speed == Speed.LIVE:
        if match.host_id and not (match.host_connected or match.host_absence == Absence.LONG):
            yield Cause(Kind.ABSENT, since="open", user_id=match.host_id), UNTIL_ABSENT
    elif match.status == Status.PLAYING and not loaded.has_one_device:
        for user_id, seat in {seat.controller_id: seat for seat in loaded.people}.items():
            if seat.absence != Absence.LONG and (allowed := _allowed_absence(loaded, seat)):
                yield Cause(Kind.ABSENT, since=allowed[0], user_id=user_id), allowed[1]


def _allowed_absence(loaded: LoadedMatch, seat: Seat) -> tuple[str, timedelta] | None:
    match = loaded.match
    if match.adjourned:
        return None if seat.connected else ("adjourned", UNTIL_ABSENT_WHEN_ADJOURNED)
    if match.paused and not loaded.is_conceded:
        return None
    movers = [loaded.seats[position].controller_id for position in loaded.turn.seats]
    to_move = seat.controller_id in movers and not loaded.game.is_race(match.options)
    if match.speed == Speed.ASYNC:
        if match.turn_seconds or seat.connected or not to_move:
            return None
        holiday = (loaded.holiday_of(seat) or loaded.now) - loaded.now
        return f"turn {seat.holiday_until}", holiday + UNTIL_ABSENT_OVER_DAYS
    if seat.connected:
        is_endless = to_move and not match.turn_seconds
        return (f"move {match.log_length}", UNTIL_IDLE) if is_endless else None
    # A page without scripts makes no request while its player thinks, and the clock limits that.
    may_be_thinking = to_move and match.turn_seconds and not seat.absence
    return None if may_be_thinking else ("playing", UNTIL_ABSENT)


def _live(loaded: LoadedMatch) -> Iterator[tuple[Cause, timedelta]]:
    match = loaded.match
    if match.status == Status.OPEN and not match.host_connected:
        yield Cause(Kind.CLOSE), UNTIL_CLOSED
        if match.listed and not match.host_gone:
            yield Cause(Kind.UNLIST), UNTIL_UNLISTED
    elif match.status == Status.PLAYING and loaded.is_deserted:
        yield Cause(Kind.ABANDON, since="deserted"), WHEN_DESERTED
    elif match.status == Status.PLAYING and not any(seat.connected for seat in loaded.people):
        # A move is a sign of life too: it may come by form or through the API.
        wait = WHEN_TUTORIAL_IS_LEFT if match.is_tutorial else WHEN_UNATTENDED
        yield Cause(Kind.ABANDON, since=str(match.log_length)), wait


def _over_days(loaded: LoadedMatch) -> Iterator[tuple[Cause, timedelta]]:
    match = loaded.match
    if match.status == Status.OPEN:
        yield Cause(Kind.CLOSE), UNTIL_EXPIRED
    elif match.status == Status.PLAYING and (match.paused or not match.turn_seconds):
        yield Cause(Kind.ABANDON, since=f"forgotten {match.log_length}"), WHEN_FORGOTTEN
