from django.utils.translation import gettext as _

from accounts.models import User
from games.engine.game import AnyGame
from games.features.ladder.progress import ladder_up_to, ladders_of
from games.matches.models import Match
from games.matches.refusals import Invalid
from games.matches.setup.numbers import site_numbers
from games.matches.setup.opening import Setup, open_table


def play_bots(user: User, game: AnyGame, level: str = "", *, without_race: bool = False) -> Match:
    """Begin a match against bots of one level, by default the person's next.

    Someone's first match of a game is a short one.
    """
    (own,) = ladders_of(user, [game])
    if level and level not in own.levels:
        raise Invalid(_("A bot’s level is one of: %(levels)s.") % {"levels": ", ".join(own.levels)})
    options = dict(game.over_days_options if without_race else {})
    numbers = site_numbers(game)
    if not user.placings.filter(game=game.slug).exists():
        # A site's own house numbers stay as its admin has set them.
        kept = {option.name for option in game.house_numbers if numbers.values}
        options |= {name: value for name, value in game.short_options.items() if name not in kept}
    # With these options the game may have fewer levels.
    level = ladder_up_to(game, options, level or own.next_level).reached
    setup = Setup(
        game=game.slug,
        seats=game.usual_seats,
        options=options,
        numbers=numbers,
        starts_when_full=True,
    )
    return open_table(user, setup, bots=[level] * (setup.seats - 1)).match
