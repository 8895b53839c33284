"""The staff log, whose stored facts are put into the reader's language."""

from collections.abc import Iterable, Iterator
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_safe

from accounts.admin import FIELD_NAMES, ROLES
from accounts.conduct.sanctions import Measure
from accounts.conduct.staff_log import StaffAction
from accounts.guests import known_user
from games.features.moderation.admin.forms import EXTENSIONS, SPANS
from games.features.moderation.admin.visibility import log_for
from games.features.site_settings.admin import ConfigurationForm
from games.features.site_settings.look_form import LookForm
from games.features.site_settings.models import Page
from games.http.admin import page_of, screen

LONGEST_SETTING = 1200


@require_safe
def staff_log(request: HttpRequest) -> HttpResponse:
    page = page_of(request, log_for(known_user(request)))
    return screen(request, "moderation/admin/log.html", "log", page=page, lines=with_words(page))


def with_words(actions: Iterable[StaffAction]) -> list[tuple[StaffAction, list[str]]]:
    return [(action, list(in_words(action.facts))) for action in actions]


def in_words(facts: dict[str, Any]) -> Iterator[str]:
    if "report" in facts:
        yield _("Report %d") % facts["report"]
    if "measure" in facts:
        yield str(Measure(facts["measure"]).label)
    if "days" in facts:
        days = facts["days"]
        yield str(dict(SPANS).get(days) or ngettext("%d day", "%d days", days) % days)
    if facts.get("address"):
        yield _("Their address is barred too")
    if minutes := facts.get("minutes"):
        counted = ngettext("%d minute", "%d minutes", minutes) % minutes
        yield str(dict(EXTENSIONS).get(minutes, counted))
    if "event_name" in facts:
        yield facts["event_name"]
    if facts.get("set_name"):
        yield facts["set_name"]
    if "page" in facts:
        yield str(Page.Slug(facts["page"]).label)
    if "invitation" in facts:
        yield _("Link %d") % facts["invitation"]
    if uses := facts.get("uses"):
        yield ngettext("For %d person", "For %d people", uses) % uses
    if fields := facts.get("fields"):
        yield ", ".join(str(FIELD_NAMES[name]) for name in fields)
    if "look" in facts:
        yield ", ".join(str(LookForm.base_fields[name].label) for name in facts["look"])
    if "role" in facts:
        yield _("Role: %s") % ROLES[facts["role"]][0]
    yield from _settings(facts.get("settings", {}))


def _settings(changes: dict[str, Any]) -> Iterator[str]:
    for name, field in ConfigurationForm.base_fields.items():
        if name in changes:
            value = str(changes[name])
            typed = Truncator(", ".join(value.splitlines())).chars(LONGEST_SETTING)
            chosen = dict(getattr(field, "choices", [])).get(value)
            yield f"{field.label}: {chosen or (f'“{typed}”' if typed else _('empty'))}"
