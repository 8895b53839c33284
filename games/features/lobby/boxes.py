"""The games' boxes on the front page: how long a match takes, and which button comes first."""

from datetime import datetime, timedelta
from functools import lru_cache
from statistics import quantiles

from django.db.models import Exists, OuterRef
from django.utils import timezone
from msgspec import Struct

from accounts.models import User
from games.catalog import current_games
from games.engine.game import AnyGame
from games.engine.options import Options
from games.features.ladder.progress import Ladder, ladders_of
from games.features.tutorials.models import finished_tutorials
from games.matches.models import Ending, Match, Placing, Seat, Speed

FEWEST_MATCHES, MOST_MATCHES = 30, 200
RECENT = timedelta(days=90)


class Box(Struct, frozen=True):
    game: AnyGame
    ladder: Ladder
    minutes: tuple[int, int] | None
    # The viewer has finished neither a match of this game nor its tutorial.
    is_new: bool


def boxes_for(user: User | None) -> list[Box]:
    games = current_games()
    played = set(user.placings.values_list("game", flat=True).distinct()) if user else set()
    if user and not played >= games.keys():
        played |= finished_tutorials(user)
    hour = timezone.now().replace(minute=0, second=0, microsecond=0)
    return [
        Box(game, ladder, minutes_here(game, hour) or game.minutes, slug not in played)
        for (slug, game), ladder in zip(
            games.items(), ladders_of(user, games.values()), strict=True
        )
    ]


@lru_cache(maxsize=16)
def minutes_here(game: AnyGame, hour: datetime) -> tuple[int, int] | None:
    """How long the middle half of the latest matches before this hour took, if there are enough."""
    short = game.checked_options(game.seat_counts[0], game.short_options)

    def is_short(options: Options) -> bool:
        return any(options.get(name) == short[name] for name in game.short_options)

    matches = Match.objects.filter(
        # This leaves out tutorials, and tables of bots alone.
        Exists(Placing.objects.filter(match=OuterRef("pk"))),
        ~Exists(Seat.objects.filter(match=OuterRef("pk"), is_program=True)),
        game=game.slug,
        speed=Speed.LIVE,
        ending=Ending.PLAYED_OUT,
        started_at__range=(hour - RECENT, hour),
    ).order_by("-started_at", "pk")[:MOST_MATCHES]
    minutes = [
        (end - start) / timedelta(minutes=1)
        for start, end, options in matches.values_list("started_at", "ended_at", "options")
        if start and end and not is_short(options)
    ]
    if len(minutes) < FEWEST_MATCHES:
        return None
    low, _median, high = (max(round(each), 1) for each in quantiles(minutes))
    return low, high
