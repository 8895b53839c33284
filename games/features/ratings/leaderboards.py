"""Leaderboards, and one person's ratings over time."""

from django.db.models import QuerySet
from django.utils import timezone
from msgspec import Struct

from accounts.models import User
from games.features.ratings.models import FIRST_POINTS, MATCHES_UNTIL_ESTABLISHED, Rating
from games.matches.models import Placing

LONGEST_BOARD = 50


class Board(Struct):
    """Provisional ratings are not ranked, and appear only to fill up a short board."""

    established: list[Rating]
    provisional: list[Rating]
    own: Rating | None
    own_place: int | None


def leaderboard(game: str, speed: str, viewer: User | None) -> Board:
    rated = Rating.objects.filter(game=game, speed=speed, user__is_active=True, matches__gt=0)
    rated = rated.exclude(user__banned_until__gt=timezone.now())
    established = rated.filter(matches__gte=MATCHES_UNTIL_ESTABLISHED)
    leaders = _best(established, LONGEST_BOARD)
    newcomers = rated.filter(matches__lt=MATCHES_UNTIL_ESTABLISHED)
    own = rated.filter(user=viewer).first() if viewer else None
    placed = own and not own.provisional
    place = established.filter(mu__gt=own.mu).count() + 1 if own and placed else None
    return Board(leaders, _best(newcomers, LONGEST_BOARD - len(leaders)), own, place)


def ratings_of(user: User) -> list[Rating]:
    """A person's ratings, with the most played first."""
    return list(user.ratings.filter(matches__gt=0).order_by("-matches", "pk"))


def points_over_time(rating: Rating, history: QuerySet[Placing]) -> list[int]:
    """The starting rating, followed by the rating after each rated match in this history."""
    placings = history.filter(game=rating.game, speed=rating.speed, points__isnull=False)
    after_each = placings.order_by("pk").values_list("points", flat=True)
    return [FIRST_POINTS, *(points or 0 for points in after_each)]


def _best(ratings: QuerySet[Rating], count: int) -> list[Rating]:
    shown = ["mu", "matches", "user__username", "user__history_visible_to"]
    return list(ratings.select_related("user").only(*shown).order_by("-mu", "matches")[:count])
