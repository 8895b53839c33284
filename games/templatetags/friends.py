"""Tags for the pages of other features, on which a person can be starred or challenged."""

from django import template
from django.http import HttpRequest

from accounts.guests import current_user
from accounts.models import User
from games.features.friends.picker import Player, as_players
from games.features.site_settings.models import configuration

register = template.Library()


@register.simple_tag
def as_player(request: HttpRequest, person: User) -> Player | None:
    """Another account as the viewer sees it, unless the two can't play each other."""
    viewer = current_user(request)
    if person == viewer or not (viewer or configuration().admits_guests):
        return None
    account = User.objects.filter(pk=person.pk, is_guest=False, is_active=True)
    return next(iter(as_players(viewer, account, 1)), None)
