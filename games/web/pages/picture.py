from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.cache import patch_cache_control
from django.views.decorators.http import require_safe

from games.actions.finding import find_table

A_YEAR = 365 * 24 * 3600


@require_safe
def picture(request: HttpRequest, match_id: str) -> HttpResponse:
    """A table as a spectator sees it. With the log's length in its address, it never changes."""
    table = find_table(match_id)
    context = {"game": table.game, "view": table.game.view(table.state, None)}
    svg = render_to_string(f"{table.game.package}/picture.svg", context)
    response = HttpResponse(svg, "image/svg+xml")
    is_current = request.GET.get("version") == str(table.match.log_length)
    patch_cache_control(response, private=True, max_age=A_YEAR if is_current else 0)
    return response
