"""What admins do for the whole site."""

from typing import Any

from django.db import transaction
from django.db.models import F
from django.http import HttpRequest
from django.utils.translation import gettext_noop

from accounts.conduct.staff_log import log_deed
from accounts.models import User
from games.moderation.site import Admission, Configuration, Page, usable_admissions

ADMISSION_IN_SESSION = "admission"


@transaction.atomic
def configure(admin: User, changes: dict[str, Any]) -> None:
    if changes:
        Configuration.objects.update_or_create(pk=1, defaults=changes)
        detail = "\n".join(f"{name}: {value}" for name, value in changes.items())
        log_deed(admin, gettext_noop("Changed the site’s settings"), detail=detail)


@transaction.atomic
def write_page(admin: User, slug: str, text: str) -> None:
    """Without text, the page goes back to its default."""
    Page.objects.filter(slug=slug).delete()
    if text:
        Page.objects.create(slug=slug, text=text)
    log_deed(admin, gettext_noop("Edited a page"), detail=slug)


@transaction.atomic
def issue_admission(admin: User, uses: int) -> None:
    admission = Admission.objects.create(uses_left=uses)
    log_deed(admin, gettext_noop("Made an invitation"), detail=f"#{admission.pk} × {uses}")


@transaction.atomic
def revoke_admission(admin: User, pk: int) -> None:
    if Admission.objects.filter(pk=pk).update(uses_left=0):
        log_deed(admin, gettext_noop("Revoked an invitation"), detail=f"#{pk}")


def use_admission(request: HttpRequest, **kwargs: Any) -> None:
    key = request.session.pop(ADMISSION_IN_SESSION, "")
    usable_admissions().filter(key=key).update(uses_left=F("uses_left") - 1)
