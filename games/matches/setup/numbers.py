"""Which house numbers a new table gets, and which it can choose from."""

from accounts.models import User
from games.catalog import find_game
from games.engine.game import AnyGame
from games.matches import hooks
from games.matches.models import Match
from games.matches.numbers import SITE, STANDARD, Numbers, numbers_in


def site_numbers(game: AnyGame) -> Numbers:
    """What the site's own pages start from. The API and tutorials start from the standard."""
    return next(filter(None, (find(game) for find in hooks.site_numbers)), Numbers(game))


def numbers_on_offer(game: AnyGame, user: User | None, asked: str = "") -> dict[str, Numbers]:
    """The site's numbers come first. `asked` is the id of a set to which a link has led."""
    site = site_numbers(game)
    offer = {SITE: site, STANDARD: Numbers(game)} if site.values else {SITE: site}
    sets = (numbers for find in hooks.number_sets for numbers in find(game, user, asked))
    return offer | {str(one.set_id): one for one in sets if one.set_id != site.set_id}


def numbers_of(match: Match) -> Numbers:
    game = find_game(match.game, match.rules)
    return numbers_in(game, match.options, match.set_name, match.set_id)


def compare_with_site(match: Match) -> None:
    numbers = numbers_of(match)
    match.has_other_numbers = not numbers.plays_like(site_numbers(numbers.game))
