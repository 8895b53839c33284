"""A guest's personal link, and replacing one that somebody else has seen."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts.guests import known_user, replace_personal_link
from accounts.models import User
from games.http.links import personal_link
from games.matches.refusals import NotFound


@require_safe
@login_required
@never_cache
def own_link(request: HttpRequest) -> HttpResponse:
    link = personal_link(request, _guest(request), reverse("home"))
    return render(request, "account_data/own_link.html", {"link": link})


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def replace_link(request: HttpRequest) -> HttpResponse:
    guest = _guest(request)
    if request.method != "POST":
        return render(request, "account_data/replace_link.html")
    replace_personal_link(request, guest)
    messages.success(request, _("This is your new link. Every other browser is logged out."))
    return redirect("own-link")


def _guest(request: HttpRequest) -> User:
    if not (user := known_user(request)).is_guest:
        raise NotFound(_("Only a guest has a personal link. Your account logs in anywhere."))
    return user
