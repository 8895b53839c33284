"""A running tally of who finished ahead of whom, since summing a long history is too slow."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from itertools import permutations

from django.conf import settings
from django.db import models, transaction
from django.db.models import Exists, F, OuterRef, Q, Subquery

from accounts.models import User
from games.matches.models import Placing
from games.matches.store.loaded_match import LoadedMatch

Key = tuple[int, int | None, bool]
COUNTS = ["met", "ahead", "behind"]


class Rivalry(models.Model):
    """One person's record against another, in listed matches or in private ones."""

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="rivalries", db_index=False
    )
    # None stands for all deleted accounts together.
    opponent = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="+"
    )
    listed = models.BooleanField()
    met = models.PositiveIntegerField(default=0)
    ahead = models.PositiveIntegerField(default=0)
    behind = models.PositiveIntegerField(default=0)

    class Meta:
        verbose_name_plural = "rivalries"
        constraints = [
            models.UniqueConstraint(name="one_rivalry_each", fields=["user", "opponent", "listed"]),
            models.UniqueConstraint(
                name="one_former_rival_each", fields=["user", "listed"], condition=Q(opponent=None)
            ),
        ]

    def __str__(self) -> str:
        return f"{self.user_id} against {self.opponent_id}"


@transaction.atomic(savepoint=False)
def tally(placings: Iterable[Placing], *, times: int = 1, only: User | None = None) -> None:
    """Add matches to the tally, or subtract them with `times=-1`. `only` limits it to one user."""
    meetings = _meetings(placings, only)
    rows = _locked_rows(meetings)
    for key, row in rows.items():
        for lead in meetings[key]:
            row.met += times
            row.ahead += times * (lead > 0)
            row.behind += times * (lead < 0)
    # Every row exists. `bulk_update` would add a third to the time of a match's last move.
    Rivalry.objects.bulk_create(
        rows.values(), update_conflicts=True, unique_fields=["pk"], update_fields=COUNTS
    )


@transaction.atomic(savepoint=False)
def count_as_former_player(user: User) -> None:
    """Add a user's tallies to those for deleted accounts. The user's matches must be locked."""
    against = Rivalry.objects.filter(opponent=user, met__gt=0)
    _locked_rows({(user, None, listed) for user, listed in against.values_list("user", "listed")})
    # This is one statement because `bulk_update` takes seconds for hundreds of opponents.
    lost = against.filter(user=OuterRef("user"), listed=OuterRef("listed"))
    former = Rivalry.objects.filter(Exists(lost), user__in=against.values("user"), opponent=None)
    former.update(**{count: F(count) + Subquery(lost.values(count)) for count in COUNTS})


def tally_match(loaded: LoadedMatch) -> None:
    tally(loaded.placings)


def _locked_rows(keys: Collection[Key]) -> dict[Key, Rivalry]:
    # Rows are always locked in the same order, so that two matches can't deadlock.
    in_order = sorted(keys, key=lambda key: (key[0], key[1] or 0, key[2]))
    new = [Rivalry(user_id=u, opponent_id=o, listed=listed) for u, o, listed in in_order]
    Rivalry.objects.bulk_create(new, ignore_conflicts=True)
    opponents = {opponent for _, opponent, _ in keys}
    against = Q(opponent__in=opponents) | (Q(opponent=None) if None in opponents else Q())
    among = Rivalry.objects.filter(against, user__in={user for user, _, _ in keys})
    rows = among.select_for_update(no_key=True).order_by("pk")
    return {key: row for row in rows if (key := (row.user_id, row.opponent_id, row.listed)) in keys}


def _meetings(placings: Iterable[Placing], only: User | None) -> dict[Key, list[int]]:
    by_match, leads = defaultdict(list), defaultdict(list)
    for placing in placings:
        by_match[placing.match_id].append(placing)
    for one, other in (pair for match in by_match.values() for pair in permutations(match, 2)):
        wanted = only is None or only.pk in {one.user_id, other.user_id}
        if wanted and one.user_id:
            leads[one.user_id, other.user_id, one.listed].append(other.rank - one.rank)
    return leads
