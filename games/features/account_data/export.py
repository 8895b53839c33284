"""Everything that the site keeps about one person, as a ZIP file."""

import io
import json
from urllib.parse import urlsplit
from zipfile import ZIP_DEFLATED, ZipFile

from accounts.export import moment, portrait_of
from accounts.models import User
from games.features.account_data.match_export import match_files
from games.features.moderation.models import Ground
from games.features.notifications.choices import choices_of
from games.features.notifications.models import Channel, Kind
from games.matches.store.finding import matches_of


def export_of(user: User) -> bytes:
    packed = io.BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as files:
        files.writestr("profile.json", json.dumps(_profile(user), indent=2, ensure_ascii=False))
        for name, content in match_files(user):
            files.writestr(name, content)
    return packed.getvalue()


def _profile(user: User) -> dict[str, object]:
    ratings = [
        {"game": r.game, "speed": r.speed, "points": r.points, "matches": r.matches}
        for r in user.ratings.filter(matches__gt=0)
    ]
    holidays = [[h.starts_at.isoformat(), h.ends_at.isoformat()] for h in user.holidays.all()]
    said = user.messages.order_by("pk")
    messages = [{"match": m.match_id, "at": m.at.isoformat(), "text": str(m)} for m in said]
    unbegun = matches_of(user).filter(started_at=None).order_by("created_at")
    return {
        **portrait_of(user),
        "ratings": ratings,
        "holidays": holidays,
        "messages": messages,
        "tables": [{"match": m.id, "game": m.game, "status": m.status} for m in unbegun],
        "notices": _notices(user),
        "reports": _reports(user),
    }


def _notices(user: User) -> dict[str, object]:
    choices, endpoints = choices_of(user), user.subscriptions.values_list("endpoint", flat=True)
    return {
        **{by: {kind: choices.wants(kind, by) for kind in Kind.values} for by in Channel.values},
        "quiet_hours": {
            "on": choices.has_quiet_hours,
            "from": f"{choices.quiet_from:%H:%M}",
            "until": f"{choices.quiet_until:%H:%M}",
        },
        # The rest of an endpoint is a secret between the site and that browser.
        "push_services": [urlsplit(endpoint).hostname for endpoint in endpoints],
    }


def _reports(user: User) -> list[dict[str, object]]:
    """Those that this person made. One about them would give away who made it."""
    complaints = user.complaints.exclude(ground=Ground.APPEAL).select_related("report")
    return [
        {
            "about": complaint.evidence.get("name"),
            "at": moment(complaint.at),
            "ground": complaint.ground,
            "remark": complaint.remark,
            "upheld": complaint.report.upheld if complaint.report.settled_at else None,
        }
        for complaint in complaints.order_by("pk")
    ]
