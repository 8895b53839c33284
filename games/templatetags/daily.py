"""The tag that shows today's deals on the front page."""

from django import template
from django.http import HttpRequest

from accounts.guests import current_user
from games.features.daily.overview import todays_entries
from games.features.daily.standings import streak_of

register = template.Library()


@register.inclusion_tag("daily/on_front_page.html")
def todays_deals(request: HttpRequest) -> dict[str, object]:
    user = current_user(request)
    return {"entries": todays_entries(user), "streak": streak_of(user.pk if user else None)}
