"""The players' manual, `docs/playing.md`, as the site's help page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import get_language
from django.views.decorators.http import require_safe

from games.features.help.manual import manual_in


@require_safe
def help_page(request: HttpRequest) -> HttpResponse:
    return render(request, "help/page.html", {"manual": manual_in(get_language())})
