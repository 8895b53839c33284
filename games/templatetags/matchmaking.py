"""The tag that puts "Play someone" on the front page."""

from django import template
from django.http import HttpRequest

from accounts.guests import current_user
from games.features.matchmaking.views import panel_of

register = template.Library()


@register.inclusion_tag("matchmaking/panel.html")
def play_someone(request: HttpRequest) -> dict[str, object]:
    return {"request": request, **panel_of(current_user(request))}
