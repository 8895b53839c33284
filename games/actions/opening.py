"""Opening a table, for the first time or for a rematch."""

from collections.abc import Mapping, Sequence

from django.db import transaction
from django.utils.translation import gettext as _
from msgspec import Struct

from accounts.models import User
from games.actions.admission import obstacle, require_welcome
from games.actions.change import changing, store
from games.actions.guards import require_unguided
from games.actions.refusals import Conflict, Forbidden, Invalid
from games.actions.seating import require_table_allowance, seat_bot, take_seat
from games.catalog import find_game
from games.delivery.words import fault_in_words
from games.engine.options import InvalidSetup
from games.matches.models import Match, Speed
from games.matches.table import Table


class Setup(Struct, frozen=True, kw_only=True):
    game: str
    seats: int
    options: Mapping[str, object] = {}
    speed: str = Speed.LIVE
    turn_seconds: int | None = None
    hints: bool = False
    listed: bool = False
    rated: bool = False
    starts_when_full: bool = False


@transaction.atomic
def open_table(
    host: User, setup: Setup, *, sits: bool = True, bots: Sequence[str] = (), program: bool = False
) -> Table:
    table = new_table(host, setup)
    if sits:
        table.add_seat(is_program=program).give_to(host)
    for level in bots:
        seat_bot(table, level)
    store(table)
    return table


def rematch(match_id: str, user: User) -> str:
    """The id of the next match. It holds a seat for everyone, and starts when they have come."""
    with changing(match_id) as last:
        match = last.match
        if not (last.seat_of(user.pk) or match.host_id == user.pk):
            raise Forbidden(_("Only those who were at the table can ask for a rematch."))
        require_unguided(last)
        if not (match.is_over and match.started_at):
            raise Conflict(_("A rematch has to wait until this match is over."))
        if match.rematch is None or match.rematch.is_over:
            match.rematch = _open_rematch(last, user).match
        elif last.seat_of(user.pk) and match.rematch.started_at is None:
            take_seat(match.rematch.id, user)
        return match.rematch.id


def _open_rematch(last: Table, host: User) -> Table:
    match = last.match
    setup = Setup(
        game=match.game,
        seats=match.seat_count,
        options=match.options,
        speed=match.speed,
        turn_seconds=match.turn_seconds,
        hints=match.hints,
        listed=match.listed,
        rated=match.wants_rating,
        starts_when_full=True,
    )
    table = new_table(host, setup)
    table.match.removed_user_ids = [pk for pk in match.removed_user_ids if pk != host.pk]
    # Each is checked against the host alone. Storing the table parts any others who are blocked.
    welcome = [s for s in last.seats if s.user and not (s.resigned or obstacle(table, s.user))]
    for seat in last.seats:
        if seat.bot:
            table.add_seat(bot=seat.bot, name=seat.name)
        elif seat.user and (seat.user == host or seat in welcome):
            held = table.add_seat(reserved=seat.user != host, head_start_ms=seat.head_start_ms)
            held.give_to(seat.user)
            held.invited = held.reserved and match.speed == Speed.ASYNC
    store(table)
    return table


def new_table(host: User, setup: Setup) -> Table:
    try:
        game = find_game(setup.game)
        defaults = game.slow_options if setup.speed == Speed.ASYNC else {}
        options = game.checked_options(setup.seats, {**defaults, **setup.options})
    except InvalidSetup as error:
        raise Invalid(fault_in_words(error)) from None
    race = game.is_race(options)
    if race and setup.speed == Speed.ASYNC:
        raise Invalid(_("A race can’t be played over days."))
    match = Match(
        game=game.slug,
        rules=game.version,
        options=options,
        seat_count=setup.seats,
        speed=setup.speed,
        turn_seconds=None if race else setup.turn_seconds,
        hints=race and setup.hints,
        listed=setup.listed,
        wants_rating=setup.rated,
        starts_when_full=setup.starts_when_full,
        host=host,
    )
    table = Table(match, [])
    require_welcome(table, host)
    require_table_allowance(host)
    return table
