"""Rendering a table's whole page: the viewer's table, and the parts that need the request."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from accounts.guests import current_user
from games.http.forms import NameForm
from games.http.links import is_localhost_link, personal_link, shareable
from games.http.visitors import from_script
from games.http.without_scripts import reloading_context
from games.matches import hooks
from games.matches.render.html import menu_html, refusal_html, table_html
from games.matches.render.player_table import table_for
from games.matches.render.presence import note_visit
from games.matches.store.finding import find_match


def table_page(
    request: HttpRequest, match_id: str, refusal: str = "", **extra: object
) -> HttpResponse:
    user = current_user(request)
    loaded = note_visit(find_match(match_id), user.pk if user else None)
    if user and not from_script(request):
        for opens in hooks.page_opens:
            loaded = opens(loaded, user)
    table, path = table_for(loaded, user.pk if user else None), loaded.match.get_absolute_url()
    pick = (request.POST if "unconfirmed" in extra else request.GET).get("pick", "")[:40]
    pieces = {
        "table_html": table_html(table, pick),
        "menu": menu_html(table),
        "refusal": refusal_html(refusal),
    }
    if from_script(request):
        return HttpResponse("".join(pieces.values()))
    context: dict[str, object] = {
        **pieces,
        "table": table,
        "public": table.public,
        "game": table.public.game,
        "pick": pick,
        **reloading_context(request, loaded, table),
        "name_form": NameForm(user),
        "has_account": user is not None and not user.is_guest,
        "log_in": f"{reverse('account_login')}?next={path}",
        "invitation": shareable(request, path),
        "only_here": is_localhost_link(shareable(request, path)),
        "personal_link": user and user.is_guest and personal_link(request, user, path),
    }
    for hook in hooks.page_extras:
        context |= hook(loaded, user)
    return render(request, "table/page.html", context | extra)
