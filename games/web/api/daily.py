"""The call that begins today's deal."""

from django.http import HttpResponse
from ninja import Router

from games.catalog import find_game
from games.engine.options import InvalidSetup
from games.features.daily.actions import play_today
from games.matches.refusals import NotFound
from games.matches.render.words import fault_in_words
from games.matches.store.finding import find_match
from games.web.api.requests import ApiRequest
from games.web.api.responses import answers, as_match

router = Router(tags=["Tables"])


@router.post("/daily/{game}", summary="Play today’s deal", **answers(404, 409))
def play_daily(request: ApiRequest, game: str) -> HttpResponse:
    """Your match of this game’s deal for the day in UTC, begun if need be. You have one try.

    The bots answer at once, so the answer to each move has your next prompt, or the result.
    """
    try:
        found = find_game(game)
    except InvalidSetup as error:
        raise NotFound(fault_in_words(error)) from None
    return as_match(request, find_match(play_today(request.auth, found, program=True)))
