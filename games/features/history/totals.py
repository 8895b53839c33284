"""A history, summed by game and by opponent."""

from collections.abc import Iterable
from typing import Any

from django.db.models import Avg, Count, Max, Q, QuerySet, Sum
from msgspec import Struct

from accounts.models import User
from accounts.names import folded
from games.catalog import find_game
from games.engine.game import AnyGame
from games.features.history.models import Rivalry
from games.features.history.opponents import FORMER_PLAYERS
from games.features.history.placings import hidden_rivals
from games.matches.models import FORMER_PLAYER, Placing


class GameTotals(Struct, frozen=True):
    game: AnyGame
    matches: int
    wins: int
    average_rank: float
    best_score: int


class HeadToHead(Struct, frozen=True):
    """How often a person finished ahead of one opponent, and how often behind."""

    # The id is 0 for all deleted accounts together.
    user_id: int
    name: str
    is_guest: bool
    matches: int
    ahead: int
    behind: int

    @property
    def level(self) -> int:
        return self.matches - self.ahead - self.behind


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
        shown = Q(listed=True) | Q(opponent=viewer) if viewer else Q(listed=True)
        rivalries = rivalries.filter(shown).exclude(opponent__in=hidden_rivals(person, viewer))
    sums = rivalries.values_list("opponent").annotate(Sum("met"), Sum("ahead"), Sum("behind"))
    return sums.order_by("-met__sum", "opponent")


def head_to_head(rows: Iterable[tuple[int, ...]]) -> list[HeadToHead]:
    sums = {opponent or FORMER_PLAYERS: counts for opponent, *counts in rows}
    people = User.objects.filter(pk__in=sums).values_list("pk", "username", "nickname", "is_guest")
    names = {pk: (nickname if guest else name, guest) for pk, name, nickname, guest in people}
    names[FORMER_PLAYERS] = str(FORMER_PLAYER), False
    return [HeadToHead(pk, *names[pk], *counts) for pk, counts in sums.items() if pk in names]


def opponent_with_id(person: User, viewer: User | None, pk: int) -> HeadToHead | None:
    rows = opponents_of(person, viewer).filter(opponent=None if pk == FORMER_PLAYERS else pk)
    return next(iter(head_to_head(rows)), None)


def opponents_named(person: User, viewer: User | None, typed: str) -> list[HeadToHead]:
    """The opponents whose names contain the typed text."""
    wanted, everyone = folded(typed), head_to_head(opponents_of(person, viewer))
    return [opponent for opponent in everyone if wanted in folded(opponent.name)]
