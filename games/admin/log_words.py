"""The facts of a line of the log, in its reader's language."""

from collections.abc import Iterator
from typing import Any

from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.admin import FIELD_NAMES, ROLES
from accounts.conduct.sanctions import Measure
from games.admin.forms import EXTENSIONS, SPANS, ConfigurationForm
from games.moderation.site import Page

LONGEST_SETTING = 1200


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
    if "page" in facts:
        yield str(Page.Slug(facts["page"]).label)
    if "invitation" in facts:
        yield _("Link %d") % facts["invitation"]
    if uses := facts.get("uses"):
        yield ngettext("For %d person", "For %d people", uses) % uses
    if fields := facts.get("fields"):
        yield ", ".join(str(FIELD_NAMES[name]) for name in fields)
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
