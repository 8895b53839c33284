"""The tables that searches lead to."""

from collections.abc import Sequence
from contextlib import suppress

from accounts.models import User
from games.catalog import find_game
from games.features.matchmaking.models import ReadyCheck, Search
from games.matches.models import Match, Seat, Speed, Status
from games.matches.refusals import Refused
from games.matches.setup.admission import obstacle_to_playing
from games.matches.setup.numbers import site_numbers
from games.matches.setup.opening import Setup, new_table, open_table
from games.matches.setup.seating import DEFAULT_BOT, seat_bot, take_seat
from games.matches.store.editing import store
from games.matches.store.finding import find_match

LIVE_TURN_SECONDS, TURN_SECONDS_OVER_DAYS = 120, 3 * 24 * 3600
MOST_TABLES_TRIED = 10


def live_match_of(user: User) -> Match | None:
    """The live match, if any, in which other people are counting on this person now."""
    live = {"match__status": Status.PLAYING, "match__speed": Speed.LIVE, "match__paused": False}
    own = user.seats.filter(rank=None, resigned=False, **live).values_list("match", flat=True)
    shared = Seat.objects.filter(match__in=list(own), bot="").exclude(user=user)
    for match_id in sorted(set(shared.values_list("match", flat=True))):
        loaded = find_match(match_id)
        playing = [seat.user_id for seat in loaded.people if not seat.away]
        if user.pk in playing and len(playing) > 1:
            return loaded.match
    return None


def may_play_rated(user: User) -> bool:
    return not (user.is_guest or obstacle_to_playing(user, rated=True))


def begin_match(check: ReadyCheck, searches: Sequence[Search]) -> Match:
    game = find_game(check.game)
    setup = Setup(
        game=game.slug,
        seats=len(searches) + check.bots,
        options=game.over_days_options if any(s.unhurried for s in searches) else {},
        numbers=site_numbers(game),
        turn_seconds=LIVE_TURN_SECONDS,
        # It is a match among strangers, so the chat's limits for those apply.
        listed=True,
        rated=check.rated,
        starts_when_full=True,
    )
    loaded = new_table(searches[0].user, setup)
    for search in searches:
        loaded.add_seat().give_to(search.user)
    while not loaded.is_full:
        seat_bot(loaded, DEFAULT_BOT)
    store(loaded)
    return loaded.match


def table_over_days(user: User, games: Sequence[str]) -> Match:
    """A seat at the listed table that has waited longest, or else at a new one."""
    waiting = Match.objects.filter(
        listed=True, status=Status.OPEN, speed=Speed.ASYNC, game__in=games, has_other_numbers=False
    ).order_by("created_at", "pk")
    for match_id in waiting.values_list("pk", flat=True)[:MOST_TABLES_TRIED]:
        with suppress(Refused):
            return take_seat(match_id, user).match
    game = min(map(find_game, games), key=lambda game: min(game.seat_counts))
    setup = Setup(
        game=game.slug,
        seats=min(game.seat_counts),
        numbers=site_numbers(game),
        speed=Speed.ASYNC,
        turn_seconds=TURN_SECONDS_OVER_DAYS,
        listed=True,
        rated=may_play_rated(user),
        starts_when_full=True,
    )
    return open_table(user, setup).match
