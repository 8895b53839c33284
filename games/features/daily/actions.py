"""Beginning today's deal, entering its result, and following an account."""

from functools import partial
from random import Random

from django.db import transaction

from accounts.models import User, utc_today
from games.catalog import bots
from games.engine.chance import system_random
from games.engine.game import CLOCK, AnyGame
from games.features.daily.models import Attempt, Deal
from games.features.daily.playing import RIVALS_LEVEL
from games.features.daily.strong import try_soon
from games.matches.setup.opening import Setup, new_table
from games.matches.setup.seating import BOT_NAMES
from games.matches.store.editing import store
from games.matches.store.loaded_match import LoadedMatch


@transaction.atomic
def play_today(user: User, game: AnyGame, *, program: bool = False) -> str:
    """Return the id of the person's match of today's deal, and begin it if they have none."""
    # The lock makes the second request of a double tap find the first one's match.
    User.objects.lock(user.pk)
    deal = todays_deal(game)
    attempt = deal.attempts.filter(user=user, counts=True).first()
    return attempt.match_id if attempt else _begin(user, deal, program)


def todays_deal(game: AnyGame) -> Deal:
    """It is drawn when the first person asks for it."""
    seats = game.usual_seats
    drawn = {
        "rules": game.version,
        "options": game.checked_options(seats, game.usual_options(over_days=True, contest=True)),
        "seat_count": seats,
        "position": system_random.randrange(seats),
    }
    deal, is_new = Deal.objects.get_or_create(day=utc_today(), game=game.slug, defaults=drawn)
    if is_new:
        transaction.on_commit(partial(try_soon, deal.pk), robust=True)
    return deal


def reply_at_once(loaded: LoadedMatch) -> bool:
    """A program needs no time to follow the play, so its rivals answer within its own move."""
    if not loaded.is_daily_of_program or loaded.match.paused or loaded.is_conceded:
        return False
    game, turn = loaded.game, loaded.turn
    if turn.seats:
        if not (seat := loaded.seats[turn.seats[0]]).bot:
            return False
        view = game.view(loaded.state, seat.position)
        loaded.apply(seat.position, bots.choose(game, seat.bot, view, loaded.bots_random()))
    elif turn.timers:
        loaded.apply(CLOCK, turn.timers[0].move)
    return not turn.over


def enter_result(loaded: LoadedMatch) -> None:
    if loaded.match.daily_on:
        seat = next(seat for seat in loaded.seats if not seat.bot)
        if loaded.turn.over and not (seat.resigned or seat.forfeited):
            Attempt.objects.filter(match=loaded.match).update(rank=seat.rank, score=seat.score)


def hand_over_attempts(guest: User, heir: User) -> None:
    """Where both have played a deal, the later attempt knew the cards, so it stops counting."""
    counted = Attempt.objects.filter(counts=True)
    both = counted.filter(user=guest, deal__in=counted.filter(user=heir).values("deal"))
    for deal_id in list(both.values_list("deal", flat=True)):
        later = counted.filter(deal=deal_id, user__in=[guest, heir]).latest("match__created_at")
        counted.filter(pk=later.pk).update(counts=False)
    guest.attempts.update(user=heir)


def export_attempts(user: User) -> dict[str, object]:
    attempts = user.attempts.select_related("deal").order_by("deal__day", "deal__game", "pk")
    return {
        "daily_deals": [
            {
                "day": attempt.deal.day.isoformat(),
                "game": attempt.deal.game,
                "match": attempt.match_id,
                "counts": attempt.counts,
                "rank": attempt.rank,
                "score": attempt.score,
            }
            for attempt in attempts
        ]
    }


def _begin(user: User, deal: Deal, program: bool) -> str:
    setup = Setup(game=deal.game, seats=deal.seat_count, starts_when_full=True)
    loaded = new_table(user, setup)
    match = loaded.match
    match.rules, match.options, match.secret = deal.rules, deal.options, deal.secret
    match.daily_on, match.seats_arranged = deal.day, True
    for position, name in enumerate(Random(str(deal)).sample(BOT_NAMES, deal.seat_count)):
        if position == deal.position:
            loaded.add_seat(is_program=program).give_to(user)
        else:
            loaded.add_seat(bot=RIVALS_LEVEL, name=name)
    store(loaded)
    Attempt.objects.create(match=match, deal=deal, user=user)
    return match.id
