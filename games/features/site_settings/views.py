"""The site's own pages, and the page that a sign-up link opens."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.functional import SimpleLazyObject
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games.features.site_settings.actions import ADMISSION_IN_SESSION
from games.features.site_settings.models import Page, configuration, usable_admissions
from games.features.site_settings.pages import blocks_in, text_of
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


def site(request: HttpRequest) -> dict[str, object]:
    return {"configuration": SimpleLazyObject(configuration)}
