"""The pages for uploading a record and removing it."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.addresses import address_hash
from accounts.guests import current_user
from games.engine.reader import MAX_BYTES, MAX_MEGABYTES, TOO_LARGE
from games.features.replays.models import KEEP_UPLOADS
from games.features.replays.uploaders import (
    own_uploads,
    remember_upload,
    remove_upload,
    require_remover,
)
from games.features.replays.uploads import MOST_ENTRIES, find_upload, store_upload
from games.http.body_limit import BODY_DROPPED
from games.http.limits import UPLOADS_OF_AN_ADDRESS, throttle
from games.http.refusals import as_refusal
from games.matches.refusals import Invalid, Refused, TooLarge

MOST_LISTED = 50


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def upload(request: HttpRequest) -> HttpResponse:
    try:
        if BODY_DROPPED in request.GET:
            raise _too_large()
        if request.method != "POST":
            return _form(request)
        file = _chosen_file(request)
        throttle(UPLOADS_OF_AN_ADDRESS, address_hash(request))
        kept = store_upload(file, current_user(request))
        remember_upload(request, kept)
        return redirect(kept)
    except Refused as refusal:
        return as_refusal(_form(request, reason=str(refusal)), refusal)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def remove(request: HttpRequest, upload_id: str) -> HttpResponse:
    kept = find_upload(upload_id)
    if request.method != "POST":
        require_remover(request, kept)
        return render(request, "replays/remove.html", {"upload": kept})
    remove_upload(request, kept)
    messages.success(request, _("The record is removed."))
    return redirect("upload")


def _chosen_file(request: HttpRequest) -> bytes:
    if not (files := request.FILES.getlist("record")):
        raise Invalid(_("Choose a file first."))
    content: bytes = files[0].read(MAX_BYTES + 1)
    if len(content) > MAX_BYTES:
        raise _too_large()
    return content


def _too_large() -> TooLarge:
    return TooLarge(_(TOO_LARGE) % {"limit": MAX_MEGABYTES})


def _form(request: HttpRequest, reason: str = "") -> HttpResponse:
    limits = {"megabytes": MAX_MEGABYTES, "entries": MOST_ENTRIES, "days": KEEP_UPLOADS.days}
    own = own_uploads(request).defer("record").order_by("-created_at")[:MOST_LISTED]
    return render(request, "replays/upload.html", {"reason": reason, "uploads": own, **limits})
