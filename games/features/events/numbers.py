"""The house numbers that an event's matches are played with."""

from accounts.models import User
from games.engine.game import AnyGame
from games.features.events.models import Event
from games.features.house_numbers.finding import numbers_by_key
from games.matches.numbers import SITE, Numbers
from games.matches.setup.numbers import numbers_on_offer, site_numbers


def numbers_for(event: Event, game: AnyGame) -> Numbers:
    return numbers_by_key(game, event.numbers.get(game.slug, SITE))


def numbers_to_offer(event: Event, game: AnyGame, organiser: User) -> dict[str, Numbers]:
    """The event's own numbers stay on offer, whatever has become of their set."""
    offer, key = numbers_on_offer(game, organiser), event.numbers.get(game.slug, SITE)
    if key in offer:
        return offer
    own = numbers_for(event, game)
    return {key: own} | {other: one for other, one in offer.items() if one != own}


def can_be_rated(numbers: Numbers) -> bool:
    return numbers.plays_like(site_numbers(numbers.game))


def numbers_worth_telling(event: Event) -> list[tuple[Numbers, bool]]:
    """Each game's numbers if they are special, and whether they keep its matches unrated."""
    each = [numbers_for(event, game) for game in event.distinct_games]
    told = [(numbers, event.rated and not can_be_rated(numbers)) for numbers in each]
    return [(numbers, unrated) for numbers, unrated in told if numbers.values or unrated]
