"""The site's own pages, its colour and logo, and the page that a sign-up link opens."""

from functools import lru_cache
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.functional import SimpleLazyObject
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games.features.site_settings.actions import ADMISSION_IN_SESSION
from games.features.site_settings.colours import stylesheet
from games.features.site_settings.logo import icon_from
from games.features.site_settings.look import ICONS
from games.features.site_settings.models import (
    Logo,
    Page,
    configuration,
    current_look,
    usable_admissions,
)
from games.features.site_settings.pages import blocks_in, text_of
from games.http.bundles import CACHE_FOR_EVER
from games.matches.refusals import NotFound


@require_safe
def page(request: HttpRequest, slug: str) -> HttpResponse:
    if slug not in Page.Slug.values:
        raise Http404
    context = {"title": Page.Slug(slug).label, "blocks": blocks_in(text_of(slug))}
    return render(request, "site_settings/page.html", context)


@require_safe
def welcome(request: HttpRequest, key: str) -> HttpResponse:
    """The link is used up only by signing up, so a chat app's preview of it costs nothing."""
    if not usable_admissions().filter(key=key).exists():
        raise NotFound(_("This invitation is used up, or too old."))
    request.session[ADMISSION_IN_SESSION] = key
    return redirect("account_signup")


@require_safe
def accent(request: HttpRequest, colour: str) -> HttpResponse:
    return HttpResponse(stylesheet(colour), "text/css", headers={"Cache-Control": CACHE_FOR_EVER})


@require_safe
def logo(request: HttpRequest, digest: str, kind: str) -> HttpResponse:
    """An old mail or an installed app may ask for an earlier logo, and gets the present one."""
    if kind not in ICONS:
        raise Http404
    if (look := current_look()).logo != digest:
        return redirect(look.icons[kind])
    return HttpResponse(icon(digest, kind), "image/png", headers={"Cache-Control": CACHE_FOR_EVER})


@lru_cache(len(ICONS))
def icon(digest: str, kind: str) -> bytes:
    return icon_from(bytes(get_object_or_404(Logo, pk=digest).png), kind)


def site(request: HttpRequest) -> dict[str, object]:
    """A context processor. Both names together cost one query, once a template uses either."""
    read: Any = SimpleLazyObject(configuration)
    return {"configuration": read, "look": SimpleLazyObject(lambda: read.look)}
