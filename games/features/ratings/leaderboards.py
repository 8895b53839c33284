"""Leaderboards, and one person's ratings over time."""

from django.db.models import QuerySet
from django.utils import timezone
from msgspec import Struct

from accounts.models import User
from games.features.ratings.models import FIRST_POINTS, Rating
from games.matches.models import Placing

LONGEST_BOARD = 50


class Board(Struct):
    """The best ratings with their places, and the viewer's own if that comes further down."""

    rows: list[tuple[int, Rating]]
    own: Rating | None


def leaderboard(game: str, speed: str, viewer: User | None) -> Board:
    """Equal ratings share a place."""
    rated = Rating.objects.filter(game=game, speed=speed, user__is_active=True, matches__gt=0)
    rated = rated.exclude(user__banned_until__gt=timezone.now())
    shown = ["mu", "matches", "user__username", "user__history_visible_to"]
    in_order = rated.select_related("user").only(*shown).order_by("-mu", "matches", "pk")
    leaders = list(in_order[:LONGEST_BOARD])
    rows = [(1 + sum(other.mu > rating.mu for other in leaders), rating) for rating in leaders]
    own = rated.filter(user=viewer).first() if viewer else None
    if own and own not in leaders:
        rows.append((1 + rated.filter(mu__gt=own.mu).count(), own))
    return Board(rows, own)


def ratings_of(user: User) -> list[Rating]:
    """A person's ratings, with the most played first."""
    return list(user.ratings.filter(matches__gt=0).order_by("-matches", "pk"))


def points_over_time(rating: Rating, history: QuerySet[Placing]) -> list[int]:
    """The starting rating, followed by the rating after each rated match in this history."""
    placings = history.filter(game=rating.game, speed=rating.speed, points__isnull=False)
    after_each = placings.order_by("pk").values_list("points", flat=True)
    return [FIRST_POINTS, *(points or 0 for points in after_each)]
