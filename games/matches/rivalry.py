"""A running tally of who finished ahead of whom. Summing a long history for it is too slow."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import permutations

from django.conf import settings
from django.db import models, transaction

from accounts.models import User
from games.matches.placing import Placing

Key = tuple[int, int, bool]


class Rivalry(models.Model):
    """One person's record against another, in listed matches or in private ones."""

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="rivalries", db_index=False
    )
    opponent = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    listed = models.BooleanField()
    met = models.PositiveIntegerField(default=0)
    ahead = models.PositiveIntegerField(default=0)
    behind = models.PositiveIntegerField(default=0)

    class Meta:
        verbose_name_plural = "rivalries"
        constraints = [
            models.UniqueConstraint(name="one_rivalry_each", fields=["user", "opponent", "listed"])
        ]

    def __str__(self) -> str:
        return f"{self.user_id} against {self.opponent_id}"


@transaction.atomic(savepoint=False)
def tally(placings: Iterable[Placing], *, times: int = 1, only: User | None = None) -> None:
    """Count these matches in, or with -1 out again. `only` leaves all other pairs alone."""
    meetings = _meetings(placings, only)
    if not meetings:
        return
    # Always in one order, so that two matches never wait for each other's rows.
    new = [Rivalry(user_id=u, opponent_id=o, listed=listed) for u, o, listed in sorted(meetings)]
    Rivalry.objects.bulk_create(new, ignore_conflicts=True)
    people = {user for user, _, _ in meetings}
    among = Rivalry.objects.filter(user__in=people, opponent__in=people)
    rows = list(among.select_for_update(no_key=True).order_by("pk"))
    for row in rows:
        for lead in meetings.get((row.user_id, row.opponent_id, row.listed), []):
            row.met += times
            row.ahead += times * (lead > 0)
            row.behind += times * (lead < 0)
    Rivalry.objects.bulk_update(rows, ["met", "ahead", "behind"], 100)


def _meetings(placings: Iterable[Placing], only: User | None) -> dict[Key, list[int]]:
    by_match, leads = defaultdict(list), defaultdict(list)
    for placing in placings:
        by_match[placing.match_id].append(placing)
    for one, other in (pair for table in by_match.values() for pair in permutations(table, 2)):
        wanted = only is None or only.pk in {one.user_id, other.user_id}
        if wanted and one.user_id and other.user_id:
            leads[one.user_id, other.user_id, one.listed].append(other.rank - one.rank)
    return leads
