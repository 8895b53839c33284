"""Read the facts out of the staff log's lines, and mend what it and the appeals got wrong."""

import re
from typing import Any

from django.db import migrations

MEASURE = "(?P<measure>warning|hiding|renaming|mute|no-rating|suspension|ban)"
ABOUT_A_REPORT = r"#(?P<report>\d+) ?(?P<detail>.*)"
FORMS = {
    "Imposed a sanction": rf"{MEASURE}(?P<address>, and the address)?, (?:(?P<days>\d+) d|for good): (?P<detail>.*)",
    "Lifted a sanction": rf"{MEASURE}: (?P<detail>.*)",
    "Upheld a report": ABOUT_A_REPORT,
    "Dismissed a report": ABOUT_A_REPORT,
    "Edited a page": "(?P<page>conduct|privacy|imprint)",
    "Made an invitation": r"#(?P<invitation>\d+) × (?P<uses>\d+)",
    "Revoked an invitation": r"#(?P<invitation>\d+)",
    "Changed an account": r"(?P<detail>.*) \((?P<role>admin|moderator|player|guest)\)",
    "Extended a clock": r"(?:(?P<d>\d+) days?, )?(?P<h>\d+):(?P<m>\d\d):00: (?P<detail>.*)",
    "Changed the site’s settings": (
        r"(?:signups: (?P<signups>\w+)\n?)?(?:guests: (?P<guests>\w+)\n?)?"
        r"(?:new_matches: (?P<new_matches>\w+)\n?)?(?:banner: (?P<banner>[^\n]*)\n?)?"
        r"(?:word_list: (?P<word_list>.*))?"
    ),
}
NUMBERS = {"report", "days", "invitation", "uses"}
OF_AN_APPEAL = {
    "Upheld a report": "Granted an appeal",
    "Dismissed a report": "Turned down an appeal",
}


def read_facts(apps: Any, schema_editor: Any) -> None:
    lines = apps.get_model("accounts", "StaffAction").objects
    for line in list(lines.filter(deed__in=FORMS)):
        if found := re.fullmatch(FORMS[line.deed], line.detail, re.DOTALL):
            parts = {name: part for name, part in found.groupdict().items() if part is not None}
            detail = parts.pop("detail", "")
            lines.filter(pk=line.pk).update(detail=detail, facts=_facts(line.deed, parts))


def _facts(deed: str, parts: dict[str, str]) -> dict[str, Any]:
    if deed == "Changed the site’s settings":
        switches = {
            name: parts[name] == "True" for name in parts.keys() & {"guests", "new_matches"}
        }
        return {"settings": {**parts, **switches}}
    if deed == "Extended a clock":
        return {"minutes": (int(parts.get("d", 0)) * 24 + int(parts["h"])) * 60 + int(parts["m"])}
    facts = {name: int(part) if name in NUMBERS else part for name, part in parts.items()}
    if deed == "Imposed a sanction":
        return {"days": 0, **facts, "address": "address" in facts}
    return facts


def name_appeals(apps: Any, schema_editor: Any) -> None:
    """Where the report has been forgotten, a granted appeal is known by the lifting after it."""
    lines = apps.get_model("accounts", "StaffAction").objects
    topics = dict(apps.get_model("games", "Report").objects.values_list("pk", "topic"))
    for line in list(lines.filter(deed__in=OF_AN_APPEAL)):
        later = lines.filter(pk__gt=line.pk, subject=line.subject_id).order_by("pk")
        lifted = later.values_list("deed", "detail").first() == ("Lifted a sanction", line.detail)
        guess = "appeal" if lifted and line.deed == "Upheld a report" else ""
        if topics.get(line.facts.get("report"), guess) == "appeal":
            lines.filter(pk=line.pk).update(deed=OF_AN_APPEAL[line.deed])


def follow_guests(apps: Any, schema_editor: Any) -> None:
    """A guest who signed up took their reports and sanctions along, which tells who they became."""
    lines = apps.get_model("accounts", "StaffAction").objects
    subjects = dict(apps.get_model("games", "Report").objects.values_list("pk", "subject"))
    about_reports = lines.filter(facts__has_key="report").values_list("subject", "facts")
    heirs = [(subject, subjects.get(facts["report"])) for subject, facts in about_reports]
    for sanction in apps.get_model("accounts", "Sanction").objects.all():
        written = lines.filter(deed="Imposed a sanction", at__gte=sanction.imposed_at)
        own = written.filter(facts__measure=sanction.measure, detail=sanction.reason)
        heirs += [(line.subject_id, sanction.user_id) for line in own.order_by("pk")[:1]]
    people = apps.get_model("accounts", "User").objects
    for guest, heir in set(heirs):
        if guest and heir and guest != heir and not people.filter(pk=guest).exists():
            lines.filter(subject=guest).update(subject=heir)


def settle_appeals_of_lifted_sanctions(apps: Any, schema_editor: Any) -> None:
    lines = apps.get_model("accounts", "StaffAction").objects.filter(deed="Lifted a sanction")
    reports = apps.get_model("games", "Report").objects
    for report in list(reports.filter(settled_at=None, sanction__lifted_at__isnull=False)):
        lifted_at = report.sanction.lifted_at
        line = lines.filter(subject=report.subject_id, at__gte=lifted_at).order_by("pk").first()
        report.settled_at, report.upheld = lifted_at, True
        report.settled_by = line.staff_name if line else ""
        report.save()


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0005_count_former_rivals"),
        ("accounts", "0003_log_facts_and_admins"),
    ]

    operations = [
        migrations.RunPython(step, migrations.RunPython.noop)
        for step in (read_facts, name_appeals, follow_guests, settle_appeals_of_lifted_sanctions)
    ]
