"""Where one person stands with the daily deals, for the pages and for a match's result."""

from datetime import UTC, date, datetime, time, timedelta

from django.db.models import Count, Q, QuerySet
from django.utils import timezone
from msgspec import Struct
from msgspec.structs import replace

from accounts.models import User, utc_today
from games.catalog import current_games, find_game
from games.engine.game import AnyGame
from games.features.daily.models import Attempt
from games.features.daily.standings import DAY, Place, place_of, ranked_attempts, streak_of
from games.features.daily.strong import is_awaited
from games.matches.models import Seat
from games.matches.render.tables import Fragment, PlayerTable
from games.matches.store.loaded_match import LoadedMatch


class Entry(Struct, frozen=True):
    """One game's deal of one day, and what the viewer has made of it."""

    game: AnyGame
    day: date
    attempt: Attempt | None = None
    place: Place | None = None

    @property
    def in_play(self) -> bool:
        return self.attempt is not None and not self.attempt.match.is_over

    @property
    def awaits_strong(self) -> bool:
        return self.attempt is not None and not self.in_play and is_awaited(self.attempt.deal)

    @property
    def against_strong(self) -> str:
        """Whether the viewer came out `ahead` of the strong bot, `level` or `behind`, if known."""
        own = self.attempt
        if not (own and own.rank and own.deal.strong_rank):
            return ""
        result, bots = (-own.rank, own.score), (-own.deal.strong_rank, own.deal.strong_score)
        return "level" if result == bots else "ahead" if result > bots else "behind"


def todays_entries(user: User | None) -> list[Entry]:
    """A match from an earlier day that is still in play comes first, and then each game."""
    today = utc_today()
    own = Attempt.objects.filter(Q(deal__day=today) | Q(match__ended_at=None), user=user)
    found = _with_results(own.filter(counts=True)) if user else []
    entries = {entry.game.slug: entry for entry in found if entry.day == today}
    earlier = [entry for entry in found if entry.day != today]
    return earlier + [entries.get(s) or Entry(game, today) for s, game in current_games().items()]


def entry_of(user: User | None, game: AnyGame, day: date) -> Entry:
    own = Attempt.objects.filter(user=user, deal__game=game.slug, deal__day=day, counts=True)
    return next(iter(_with_results(own) if user else ()), Entry(game, day))


def finishers_on(day: date) -> dict[str, int]:
    by_game = ranked_attempts().filter(deal__day=day).values_list("deal__game")
    return dict(by_game.annotate(Count("pk")).order_by())


def until_tomorrow() -> timedelta:
    return datetime.combine(utc_today() + DAY, time.min, UTC) - timezone.now()


def show_result(
    loaded: LoadedMatch, seat: Seat | None, medium: str, table: PlayerTable
) -> PlayerTable:
    match = loaded.match
    if not (match.daily_on and match.is_over and seat and medium == "html"):
        return table
    for entry in _with_results(Attempt.objects.filter(match=match)):
        values: dict[str, object] = {"entry": entry, "streak": streak_of(seat.user_id)}
        return replace(
            table,
            next_step=Fragment("daily/next_step.html", values),
            result_lines=(*table.result_lines, Fragment("daily/result.html", values)),
        )
    return table


def _with_results(attempts: QuerySet[Attempt]) -> list[Entry]:
    found = attempts.select_related("deal", "match").defer("match__snapshot")
    return [
        Entry(find_game(attempt.deal.game), attempt.deal.day, attempt, place_of(attempt))
        for attempt in found.order_by("deal__day", "deal__game")
    ]
