"""A match's record as a download, for people and programs alike."""

from django.http import HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games.actions.finding import find_table
from games.actions.refusals import Conflict
from games.engine.record import write_record
from games.matches.records import record_of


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
