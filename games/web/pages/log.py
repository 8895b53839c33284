"""What has happened at a table, in sentences."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.guests import current_user
from games.matches.render.player_table import table_for
from games.matches.store.finding import find_table
from games.matches.store.records import views_since


@require_safe
@never_cache
def log(request: HttpRequest, match_id: str) -> HttpResponse:
    """The story is told from Views, so it holds nothing that the table didn't show."""
    user, loaded = current_user(request), find_table(match_id)
    table = table_for(loaded, user.pk if user else None)
    views = views_since(loaded, table.you.position if table.you else None)
    return render(
        request, "table/log.html", {"table": table, "public": table.public, "views": views}
    )
