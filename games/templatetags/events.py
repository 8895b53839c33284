"""Tags that fetch events for the pages of other features."""

from django import template
from django.contrib.auth.models import AnonymousUser
from django.utils.formats import number_format

from accounts.models import User
from games.features.events import listing
from games.features.events.numbers import numbers_worth_telling

IN_BRIEF = 4

register = template.Library()
register.simple_tag(numbers_worth_telling)


@register.simple_tag
def coming_events(viewer: User | AnonymousUser) -> list[listing.Entry]:
    return listing.coming_events(_known(viewer), IN_BRIEF)


@register.simple_tag
def events_on_profile(person: User, viewer: User | AnonymousUser) -> list[listing.Entry]:
    return listing.events_on_profile(person, _known(viewer), IN_BRIEF)


@register.filter
def points(won: float) -> str:
    """As many decimals as it takes: 6, 4.5 or 0.75."""
    return number_format(f"{won:g}")


def _known(viewer: User | AnonymousUser) -> User | None:
    return viewer if isinstance(viewer, User) else None
