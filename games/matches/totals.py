"""A history, summed by game and by opponent."""

from collections.abc import Iterable
from typing import Any

from django.db.models import Avg, Count, F, Max, Q, QuerySet

from accounts.models import User
from games.delivery.results import GameTotals, HeadToHead
from games.matches.placing import Placing
from games.rules import find_game


def totals_by_game(placings: QuerySet[Placing]) -> list[GameTotals]:
    sums = placings.values_list("game").annotate(
        matches=Count("*"),
        wins=Count("rank", filter=Q(rank=1)),
        average_rank=Avg("rank"),
        best_score=Max("score"),
    )
    return [GameTotals(find_game(slug), *totals) for slug, *totals in sums.order_by("-matches")]


def opponents_in(placings: QuerySet[Placing]) -> QuerySet[Placing, Any]:
    """Rows for `head_to_head`, with the most frequent opponent first."""
    pairs = placings.annotate(
        opponent=F("match__placings__user"), their_rank=F("match__placings__rank")
    )
    others = pairs.filter(Q(opponent__lt=F("user")) | Q(opponent__gt=F("user")))
    return (
        others.values_list("opponent")
        .annotate(
            matches=Count("*"),
            ahead=Count("rank", filter=Q(rank__lt=F("their_rank"))),
            behind=Count("rank", filter=Q(rank__gt=F("their_rank"))),
        )
        .order_by("-matches", "opponent")
    )


def head_to_head(rows: Iterable[tuple[int, ...]]) -> list[HeadToHead]:
    sums = {opponent: counts for opponent, *counts in rows}
    people = User.objects.only("username", "nickname", "is_guest").in_bulk(sums)
    return [
        HeadToHead(people[pk].name, people[pk].is_guest, *counts)
        for pk, counts in sums.items()
        if pk in people
    ]
