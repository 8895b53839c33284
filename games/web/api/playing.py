"""The calls that read a match, play it, end it and fetch its record."""

from django.http import HttpResponse
from ninja import Router

from games.engine.record import Record
from games.features.replays.views import record
from games.matches.hooks import require_may_see
from games.matches.play import interruptions
from games.matches.play.claims import await_verdict
from games.matches.play.moves import play_move
from games.matches.render.presence import note_visit
from games.matches.store.finding import find_match
from games.web.api.requests import ApiRequest, Move
from games.web.api.responses import answers, as_match

router = Router(tags=["Playing"])


@router.get("/matches/{match_id}", summary="Look at a match", **answers(404))
def get_match(request: ApiRequest, match_id: str) -> HttpResponse:
    """Without a seat, and in a rated match that is in play, you get the spectators’ view."""
    return as_match(request, note_visit(find_match(match_id), request.auth.pk, "json"))


@router.post("/matches/{match_id}/moves", summary="Make a move", **answers(404, 409, 422))
def make_move(request: ApiRequest, match_id: str, move: Move) -> HttpResponse:
    """The move is final, and stored before the answer comes. In a race, it has won by then."""
    loaded = play_move(match_id, request.auth, move.move, move.prompt, program=True)
    return as_match(request, await_verdict(loaded))


@router.post("/matches/{match_id}/come-back", summary="Take your seat back", **answers(404, 409))
def come_back(request: ApiRequest, match_id: str) -> HttpResponse:
    """While you are `away`, a stand-in makes your moves. This ends that."""
    interruptions.come_back(match_id, request.auth, program=True)
    return as_match(request, find_match(match_id))


@router.post("/matches/{match_id}/resign", summary="Resign", **answers(404, 409))
def resign(request: ApiRequest, match_id: str) -> HttpResponse:
    """You rank last. A stand-in takes the seat if the others can play on."""
    interruptions.resign(match_id, request.auth, program=True)
    return as_match(request, find_match(match_id))


@router.post("/matches/{match_id}/abort", summary="Abort", **answers(404, 409))
def abort(request: ApiRequest, match_id: str) -> HttpResponse:
    """End the match with no result. That is possible until everyone has moved."""
    interruptions.abort(match_id, request.auth, program=True)
    return as_match(request, find_match(match_id))


@router.get(
    "/matches/{match_id}/record", summary="Fetch the record", **answers(404, 409, shape=Record)
)
def get_record(request: ApiRequest, match_id: str) -> HttpResponse:
    """The whole log, with every card. It has to wait until the match is over."""
    require_may_see(find_match(match_id).match, request.auth.pk)
    return record(request, match_id)
