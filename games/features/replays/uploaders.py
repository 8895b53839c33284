"""Who owns an uploaded record, and who may remove it."""

from collections.abc import Iterator
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from accounts.conduct.staff_log import log_staff_action
from accounts.guests import current_user
from accounts.models import User
from games.engine.record import write_record
from games.features.replays.models import KEEP_UPLOADS, Upload
from games.matches.refusals import Forbidden
from games.matches.store.log import unpack

UPLOADS_IN_SESSION = "uploads"
MOST_IN_SESSION = 100


def remember_upload(request: HttpRequest, upload: Upload) -> None:
    """Uploading creates no guest, so a visitor's uploads are remembered in their session."""
    if upload.uploader_id is None:
        earlier = request.session.get(UPLOADS_IN_SESSION, [])
        request.session[UPLOADS_IN_SESSION] = [*earlier, upload.pk][-MOST_IN_SESSION:]


def claim_uploads(request: HttpRequest, user: User, **kwargs: Any) -> None:
    """Give a visitor's uploads to the account or guest that they log in as."""
    if remembered := request.session.pop(UPLOADS_IN_SESSION, None):
        Upload.objects.filter(pk__in=remembered).update(uploader=user)


def hand_over_uploads(guest: User, heir: User) -> None:
    guest.uploads.update(uploader=heir)


def own_uploads(request: HttpRequest) -> QuerySet[Upload]:
    kept = Upload.objects.filter(created_at__gte=timezone.now() - KEEP_UPLOADS)
    if user := current_user(request):
        return kept.filter(uploader=user)
    return kept.filter(pk__in=request.session.get(UPLOADS_IN_SESSION, []))


def may_remove(request: HttpRequest, upload: Upload) -> bool:
    return request.user.is_staff or _is_own(request, upload)


def require_remover(request: HttpRequest, upload: Upload) -> None:
    if not may_remove(request, upload):
        raise Forbidden(_("Only whoever uploaded a record, or a moderator, can remove it."))


@transaction.atomic
def remove_upload(request: HttpRequest, upload: Upload) -> None:
    require_remover(request, upload)
    if not _is_own(request, upload):
        action = gettext_noop("Removed an uploaded record")
        log_staff_action(request.user, action, subject_id=upload.uploader_id)
    upload.delete()


def export_uploads(user: User) -> Iterator[tuple[str, bytes]]:
    for upload in user.uploads.iterator():
        yield f"uploads/{upload.pk}.json", write_record(unpack(upload.record))


def _is_own(request: HttpRequest, upload: Upload) -> bool:
    return own_uploads(request).filter(pk=upload.pk).exists()
