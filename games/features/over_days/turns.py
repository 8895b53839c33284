"""Whom a match over days is waiting for."""

from django.db.models import F, QuerySet

from accounts.models import User
from games.matches.clocks.deadline import Kind
from games.matches.models import Seat, Speed
from games.matches.store.loaded_match import LoadedMatch
from games.matches.store.statements import Prepared

MOVED_FOR = {Kind.BOT, Kind.FORCED, Kind.CHORE}
MOST_URGENT_FIRST = [F(name).asc(nulls_last=True) for name in ("turn_ends_at", "turn_since", "pk")]
# Every page counts these.
TURNS = Prepared(lambda user_id: _waiting_for(int(user_id)).only("pk").order_by())


def mark_turns(loaded: LoadedMatch) -> None:
    if loaded.match.speed != Speed.ASYNC:
        return
    moved_for = {d.cause.seat for d in loaded.deadlines if d.cause.kind in MOVED_FOR}
    awaited = set() if loaded.match.paused else set(loaded.turn.seats) - moved_for
    for seat in loaded.seats:
        if seat.position in awaited:
            seat.turn_since = seat.turn_since or loaded.now
            clock = loaded.clock_of(seat)
            if loaded.is_overdue(seat):
                # A pause clears the end time, without which this match would sort last.
                seat.turn_ends_at = seat.turn_ends_at or loaded.now
            else:
                seat.turn_ends_at = clock.at if clock else None
        else:
            seat.end_turn()


def turns_of(user: User) -> QuerySet[Seat]:
    """The seats at which a match over days waits for this person."""
    return _waiting_for(user.pk).order_by(*MOST_URGENT_FIRST)


def _waiting_for(user_id: int) -> QuerySet[Seat]:
    return Seat.objects.filter(user=user_id, turn_since__isnull=False)


def next_turn(user: User, after: str) -> str | None:
    """The match to visit after the one with the id `after`, in a cycle through all that wait.

    Bots answer at once, so matches against only bots come after those in which a person waits.
    """
    waiting = list(turns_of(user).values_list("match", "turn_since"))
    if not after:
        return waiting[0][0] if waiting else None
    people = Seat.objects.filter(match__in=dict(waiting), bot="", resigned=False).exclude(user=user)
    with_people = set(people.values_list("match", flat=True))
    alone = sorted((since, pk) for pk, since in waiting if pk not in with_people)
    order = [pk for pk, _since in waiting if pk in with_people] + [pk for _since, pk in alone]
    if after in order:
        order = order[order.index(after) + 1 :] + order[: order.index(after)]
    return order[0] if order else None
