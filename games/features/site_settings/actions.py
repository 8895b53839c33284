"""What admins can change for the whole site."""

from hashlib import sha256
from typing import Any

from django.db import transaction
from django.db.models import F
from django.http import HttpRequest
from django.utils.translation import gettext_noop

from accounts.conduct.staff_log import log_staff_action
from accounts.models import User
from games.features.site_settings.models import (
    Admission,
    Configuration,
    Logo,
    Page,
    usable_admissions,
)
from games.matches.clocks.run_deadlines import wake_waiting_tables

ADMISSION_IN_SESSION = "admission"


@transaction.atomic
def configure(admin: User, changes: dict[str, Any]) -> None:
    if changes:
        Configuration.objects.update_or_create(pk=1, defaults=changes)
        if changes.get("new_matches"):
            wake_waiting_tables()
        log_staff_action(admin, gettext_noop("Changed the site’s settings"), settings=changes)


@transaction.atomic
def change_look(admin: User, texts: dict[str, str], logo: bytes | None) -> None:
    """An empty logo removes the present one, and None keeps it."""
    site, _is_new = Configuration.objects.select_for_update().get_or_create(pk=1)
    wanted = dict(texts)
    if logo is not None:
        wanted["logo"] = sha256(logo).hexdigest()[:16] if logo else ""
        Logo.objects.all().delete()
        if logo:
            Logo.objects.create(digest=wanted["logo"], png=logo)
    if changes := {name: new for name, new in wanted.items() if new != getattr(site, name)}:
        Configuration.objects.filter(pk=1).update(**changes)
        log_staff_action(admin, gettext_noop("Changed the site’s name or look"), look=list(changes))


@transaction.atomic
def write_page(admin: User, slug: str, text: str) -> None:
    """Without text, the page goes back to its default."""
    own = Page.objects.filter(slug=slug)
    if text == (own.values_list("text", flat=True).first() or ""):
        return
    if text:
        Page.objects.update_or_create(slug=slug, defaults={"text": text})
    else:
        own.delete()
    log_staff_action(admin, gettext_noop("Edited a page"), page=slug)


@transaction.atomic
def issue_admission(admin: User, uses: int) -> None:
    admission = Admission.objects.create(uses_left=uses)
    log_staff_action(admin, gettext_noop("Made an invitation"), invitation=admission.pk, uses=uses)


@transaction.atomic
def revoke_admission(admin: User, pk: int) -> None:
    if Admission.objects.filter(pk=pk, uses_left__gt=0).update(uses_left=0):
        log_staff_action(admin, gettext_noop("Revoked an invitation"), invitation=pk)


def use_admission(request: HttpRequest, **kwargs: Any) -> None:
    key = request.session.pop(ADMISSION_IN_SESSION, "")
    usable_admissions().filter(key=key).update(uses_left=F("uses_left") - 1)
