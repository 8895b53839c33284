"""What one result does to the ratings of those who played."""

from collections.abc import Sequence

from openskill.models import PlackettLuce

from accounts.models import User
from games.features.ratings.models import FIRST_MU, FIRST_SIGMA, Rating
from games.matches.models import Placing
from games.matches.store.loaded_match import LoadedMatch

MODEL = PlackettLuce(mu=FIRST_MU, sigma=FIRST_SIGMA)
ESTIMATE = ["mu", "sigma", "matches"]
OUTCOME = ["points", "change", "provisional"]


def count_result(ratings: Sequence[Rating], placings: Sequence[Placing]) -> None:
    """Change the ratings' `ESTIMATE` and the placings' `OUTCOME`, both by seat, in memory."""
    teams = [[MODEL.rating(rating.mu, rating.sigma)] for rating in ratings]
    rated = MODEL.rate(teams, ranks=[placing.rank for placing in placings])
    for rating, placing, (estimate,) in zip(ratings, placings, rated, strict=True):
        before = rating.points
        rating.mu, rating.sigma, rating.matches = estimate.mu, estimate.sigma, rating.matches + 1
        placing.points, placing.change = rating.points, rating.points - before
        placing.provisional = rating.provisional


def find_ratings(loaded: LoadedMatch) -> None:
    if not loaded.match.rated:
        return
    ratings, pool = Rating.objects, {"game": loaded.match.game, "speed": loaded.match.speed}
    # Rows are always locked in the same order, so that two matches can't deadlock.
    for seat in sorted(loaded.seats, key=lambda seat: seat.user_id or 0):
        if seat.user_id is None:
            seat.rating = ratings.create(**pool)
        else:
            seat.rating = ratings.get_or_create(defaults={}, user_id=seat.user_id, **pool)[0]


def count_match(loaded: LoadedMatch) -> None:
    if loaded.match.rated:
        locked = Rating.objects.select_for_update(no_key=True).order_by("pk")
        ratings = locked.in_bulk([seat.rating_id for seat in loaded.seats])
        count_result([ratings[seat.rating_id] for seat in loaded.seats], loaded.placings)
        Rating.objects.bulk_update(ratings.values(), ESTIMATE)


def export_ratings(user: User) -> dict[str, object]:
    return {
        "ratings": [
            {"game": r.game, "speed": r.speed, "points": r.points, "matches": r.matches}
            for r in user.ratings.filter(matches__gt=0)
        ]
    }
