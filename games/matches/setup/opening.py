"""Opening a new table."""

from collections.abc import Mapping, Sequence

from django.db import transaction
from django.utils.translation import gettext as _
from msgspec import Struct

from accounts.models import User
from games.catalog import find_game
from games.engine.options import InvalidSetup
from games.matches.models import Match, Speed
from games.matches.numbers import Numbers
from games.matches.refusals import Invalid
from games.matches.render.words import fault_in_words
from games.matches.setup.admission import require_may_sit
from games.matches.setup.numbers import compare_with_site
from games.matches.setup.seating import require_table_allowance, seat_bot
from games.matches.store.editing import store
from games.matches.store.loaded_match import LoadedMatch


class Setup(Struct, frozen=True, kw_only=True):
    game: str
    seats: int
    options: Mapping[str, object] = {}
    numbers: Numbers | None = None
    speed: str = Speed.LIVE
    turn_seconds: int | None = None
    highlights_playable: bool = False
    listed: bool = False
    rated: bool = False
    starts_when_full: bool = False


@transaction.atomic
def open_table(
    host: User, setup: Setup, *, sits: bool = True, bots: Sequence[str] = (), program: bool = False
) -> LoadedMatch:
    loaded = new_table(host, setup)
    if sits:
        loaded.add_seat(is_program=program).give_to(host)
    for level in bots:
        seat_bot(loaded, level)
    store(loaded)
    return loaded


def new_table(host: User, setup: Setup) -> LoadedMatch:
    match = Match(host=host, starts_when_full=setup.starts_when_full)
    apply_setup(match, setup)
    loaded = LoadedMatch(match, [])
    require_may_sit(loaded, host)
    require_table_allowance(host)
    return loaded


def apply_setup(match: Match, setup: Setup) -> None:
    try:
        game = find_game(setup.game)
        defaults = game.usual_options(over_days=setup.speed == Speed.ASYNC, contest=setup.rated)
        numbers = setup.numbers or Numbers(game)
        chosen = {**defaults, **dict(numbers.values), **setup.options}
        options = game.checked_options(setup.seats, chosen)
    except InvalidSetup as error:
        raise Invalid(fault_in_words(error)) from None
    race = game.is_race(options)
    if race and setup.speed == Speed.ASYNC:
        raise Invalid(_("A race can’t be played over days."))
    match.game, match.rules, match.options = game.slug, game.version, options
    match.set_id, match.set_name = numbers.set_id, numbers.name
    compare_with_site(match)
    match.seat_count, match.speed = setup.seats, setup.speed
    match.turn_seconds = None if race else setup.turn_seconds
    match.highlights_playable = race and setup.highlights_playable
    match.listed, match.wants_rating = setup.listed, setup.rated
