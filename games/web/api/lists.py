"""The calls that list things."""

from django.http import HttpResponse
from ninja import Query, Router

from games.catalog import current_games
from games.features.history.forms import SearchForm
from games.features.history.placings import as_played, history_of, search_placings
from games.features.lobby.public_lists import public_lobby
from games.matches.refusals import Invalid
from games.web.api.documents import (
    Games,
    History,
    LobbyDocument,
    game_document,
    listing_of,
    played_document,
)
from games.web.api.requests import ApiRequest, HistoryQuery
from games.web.api.responses import answers, as_json, page_of

router = Router(tags=["Lists"])


@router.get("/games", summary="The games", **answers(shape=Games))
def list_games(request: ApiRequest) -> HttpResponse:
    """Each with the seat counts, options and bots that a table can have."""
    return as_json(Games([game_document(game) for game in current_games().values()]))


@router.get("/lobby", summary="The lobby", **answers(shape=LobbyDocument))
def get_lobby(request: ApiRequest) -> HttpResponse:
    """The front page’s two lists, each of the 30 newest tables."""
    lobby = public_lobby()
    return as_json(
        LobbyDocument(
            open=[listing_of(table.public) for table in lobby.open],
            playing=[listing_of(table.public) for table in lobby.playing],
        )
    )


@router.get("/history", summary="Your history", **answers(422, shape=History))
def list_history(request: ApiRequest, query: Query[HistoryQuery]) -> HttpResponse:
    """Your finished matches: latest first, and 50 to a page."""
    user, form = request.auth, SearchForm(query.dict())
    for field, reasons in form.errors.items():
        raise Invalid(f"{field!a}: {reasons[0]}")
    found = search_placings(form.search(), user, history_of(user, user), user.zone)
    placings, count, next_page = page_of(found, query.page)
    played = [played_document(match) for match in as_played(placings)]
    return as_json(History(played, count, next_page))
