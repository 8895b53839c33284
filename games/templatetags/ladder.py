"""Tags for the pages of other features, which show how far a person is on the ladder of bots."""

from django import template

from accounts.models import User
from games.catalog import current_games
from games.features.ladder.progress import Ladder, ladders_of

register = template.Library()


@register.simple_tag
def ladders_on_profile(person: User, viewer: User) -> list[Ladder]:
    """Others see them once there is something to see."""
    ladders = ladders_of(person, current_games().values())
    return ladders if person == viewer or any(ladder.height for ladder in ladders) else []
