"""A history, summed by game and by opponent."""

from collections.abc import Iterable
from typing import Any

from django.db.models import Avg, Count, Max, Q, QuerySet, Sum

from accounts.models import User
from games.delivery.results import GameTotals, HeadToHead
from games.matches.placing import Placing
from games.matches.rivalry import Rivalry
from games.rules import find_game


def totals_by_game(placings: QuerySet[Placing]) -> list[GameTotals]:
    sums = placings.values_list("game").annotate(
        matches=Count("*"),
        wins=Count("rank", filter=Q(rank=1)),
        average_rank=Avg("rank"),
        best_score=Max("score"),
    )
    return [GameTotals(find_game(slug), *totals) for slug, *totals in sums.order_by("-matches")]


def opponents_of(person: User, viewer: User | None) -> QuerySet[Rivalry, Any]:
    """Rows for `head_to_head`, with the most frequent opponent first."""
    rivalries = person.rivalries.filter(met__gt=0)
    if viewer != person:
        rivalries = rivalries.filter(Q(listed=True) | Q(opponent=viewer))
    sums = rivalries.values_list("opponent").annotate(Sum("met"), Sum("ahead"), Sum("behind"))
    return sums.order_by("-met__sum", "opponent")


def head_to_head(rows: Iterable[tuple[int, ...]]) -> list[HeadToHead]:
    sums = {opponent: counts for opponent, *counts in rows}
    people = User.objects.only("username", "nickname", "is_guest").in_bulk(sums)
    return [
        HeadToHead(people[pk].name, people[pk].is_guest, *counts)
        for pk, counts in sums.items()
        if pk in people
    ]
