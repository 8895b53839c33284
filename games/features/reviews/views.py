"""Asking for a review, and waiting for it. The finished one is part of the replay."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods
from django.views.decorators.vary import vary_on_headers
from django_htmx.http import HttpResponseClientRedirect

from accounts.guests import current_user
from games.features.reviews.actions import ask_for_review
from games.features.reviews.models import Review
from games.http.limits import REVIEWS_OF_A_USER, throttle
from games.http.visitors import from_script
from games.matches.refusals import Forbidden
from games.matches.store.finding import find_match


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@vary_on_headers("HX-Request")
def review(request: HttpRequest, match_id: str) -> HttpResponse:
    loaded, begun = find_match(match_id), Review.objects.defer("found").filter(pk=match_id).first()
    if request.method == "POST" and begun is None:
        if (user := current_user(request)) is None:
            raise Forbidden(_("Only those who played can ask for a review."))
        throttle(REVIEWS_OF_A_USER, user.pk)
        ask_for_review(match_id, user)
    if request.method == "POST":
        return redirect("review", match_id)
    polling = from_script(request)
    if begun is None or begun.is_complete:
        address = f"{reverse('replay', args=[match_id])}#review"
        return HttpResponseClientRedirect(address) if polling else redirect(address)
    template = "reviews/progress.html" if polling else "reviews/page.html"
    return render(request, template, {"review": begun, "game": loaded.game})
