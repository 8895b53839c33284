"""What has happened at a table: in sentences for people, and as a record for programs."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.guests import current_user
from games.actions.change import find_table
from games.actions.refusals import Conflict
from games.engine.record import write_record
from games.matches.frames import frame_for
from games.matches.recap import views_since
from games.matches.records import record_of


@require_safe
@never_cache
def log(request: HttpRequest, match_id: str) -> HttpResponse:
    """The story is told from Views, so it holds nothing that the table didn't show."""
    user, table = current_user(request), find_table(match_id)
    frame = frame_for(table, user.pk if user else None)
    views = views_since(table, frame.you.position if frame.you else None)
    return render(request, "table/log.html", {"frame": frame, "scene": frame.scene, "views": views})


@require_safe
def record(request: HttpRequest, match_id: str) -> HttpResponse:
    table = find_table(match_id)
    if not table.match.is_over:
        raise Conflict(_("The record shows every card, so it has to wait until the match is over."))
    if table.match.started_at is None:
        raise Conflict(_("Nothing was played at this table."))
    disposition = content_disposition_header(True, f"{table.game.slug}-{match_id}.json")
    return HttpResponse(
        write_record(record_of(table)),
        content_type="application/json",
        headers={"Content-Disposition": disposition},
    )
