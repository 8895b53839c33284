"""Choosing notices, turning pushes on and off, and stopping mail."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.guests import current_user
from games.features.notifications import subscriptions
from games.features.notifications.choices import choices_of, save_choices, stop_mail, user_with_key
from games.features.notifications.forms import NoticeChoicesForm, SubscriptionForm
from games.features.notifications.mail import verified_address
from games.features.notifications.sender import public_push_key
from games.http.visitors import acting_user


@login_required
@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def choices(request: HttpRequest) -> HttpResponse:
    user = acting_user(request)
    form = NoticeChoicesForm(request.POST or None, instance=choices_of(user))
    if form.is_valid():
        save_choices(form.instance)
        messages.success(request, _("Your settings are saved."))
        return redirect("notices")
    context = {
        "form": form,
        "address": verified_address(user),
        "push_key": public_push_key(),
        "subscription": subscriptions.subscription_of(user, _session_key(request)),
    }
    return render(request, "notifications/choices.html", context)


@never_cache
@require_safe
def own_pushes(request: HttpRequest) -> HttpResponse:
    """What the service worker needs to renew this login's subscription, if it has one."""
    user = current_user(request)
    own = subscriptions.subscription_of(user, _session_key(request)) if user else None
    if own is None:
        return HttpResponse(status=204)
    known = {"endpoint": own.endpoint, "hasLapsed": own.has_lapsed}
    return JsonResponse({**known, "key": public_push_key(), "csrfToken": get_token(request)})


@login_required
@require_POST
def start_pushes(request: HttpRequest) -> HttpResponse:
    user, form = acting_user(request), SubscriptionForm(request.POST)
    if not form.is_valid():
        reason = next(iter(form.errors.values()))[0]
        return HttpResponse(reason, status=422, content_type="text/plain; charset=utf-8")
    subscriptions.subscribe(user, _session_key(request), **form.cleaned_data)
    return HttpResponse(status=204)


@login_required
@require_POST
def stop_pushes(request: HttpRequest) -> HttpResponse:
    subscriptions.unsubscribe(_session_key(request))
    return HttpResponse(status=204)


@csrf_exempt
@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def unsubscribe(request: HttpRequest, key: str) -> HttpResponse:
    """Mail programs POST here with no cookie (RFC 8058). GET only asks, as scanners send it."""
    reader = user_with_key(key)
    if reader is None:
        raise Http404
    if stopped := request.method == "POST":
        stop_mail(reader)
    return render(request, "notifications/unsubscribe.html", {"reader": reader, "stopped": stopped})


def _session_key(request: HttpRequest) -> str:
    return request.session.session_key or ""
