"""What one result does to the ratings of those who played."""

from collections.abc import Sequence

from openskill.models import PlackettLuce

from games.matches.placing import Placing
from games.ratings.models import FIRST_MU, FIRST_SIGMA, Rating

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
