"""The evening's score. It is read from the seats, so it follows every change to an account."""

from collections import Counter, defaultdict
from datetime import timedelta
from fractions import Fraction
from itertools import groupby

from django.utils import timezone
from msgspec import Struct

from games.features.events.standings import points_for
from games.features.tv.models import Evening
from games.matches.models import Seat, Status

# A TV that stays paired begins a new score the next day.
LONGEST_EVENING = timedelta(hours=12)


class ScoreLine(Struct, frozen=True):
    place: int
    name: str
    wins: int
    points: float


def score_of(evening: Evening) -> list[ScoreLine]:
    """The best come first. A match gives the same points as in an event."""
    seats = Seat.objects.filter(
        match__in=evening.tables.values("match"),
        match__status=Status.FINISHED,
        match__annulled=False,
        match__ended_at__gt=timezone.now() - LONGEST_EVENING,
    ).order_by("match__ended_at", "match", "position")
    names: dict[object, str] = {}
    points, wins = defaultdict[object, Fraction](Fraction), Counter[object]()
    for _match_id, group in groupby(seats, lambda seat: seat.match_id):
        table = list(group)
        ranks = [seat.rank or len(table) for seat in table]
        for position, seat in enumerate(table):
            who = seat.user_id or (seat.name, seat.device_owner_id, bool(seat.bot))
            names[who] = seat.shown_name
            points[who] += points_for(position, ranks)
            wins[who] += seat.rank == 1 and not (seat.resigned or seat.forfeited)
    return [
        ScoreLine(
            1 + sum(more > won for more in points.values()), names[who], wins[who], float(won)
        )
        for who, won in sorted(points.items(), key=lambda line: (-line[1], names[line[0]]))
    ]
