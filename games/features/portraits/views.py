"""The buttons that choose a portrait: in Preferences, and on a page that leads back to a table."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.guests import known_user
from games.features.portraits.actions import PORTRAITS, choose_portrait
from games.http.limits import PORTRAITS_OF_A_USER, throttle
from games.http.visitors import back


@login_required
@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def portrait(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        onward = request.GET.get("next") or reverse("portrait")
        return render(request, "portraits/page.html", {"portraits": PORTRAITS, "next": onward})
    user = known_user(request)
    # A change writes to every seat that the person has had.
    throttle(PORTRAITS_OF_A_USER, user.pk)
    choose_portrait(user, request.POST.get("portrait", ""))
    return back(request)


def portrait_section(request: HttpRequest) -> str:
    context = {"portraits": PORTRAITS, "next": f"{reverse('settings')}#portrait"}
    return render_to_string("portraits/section.html", context, request)
