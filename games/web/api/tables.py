"""The calls that find, open, join and leave a table."""

from django.http import HttpResponse
from django.utils.translation import gettext as _
from ninja import Query, Router

from games.features.invitations import actions
from games.features.lobby.public_lists import describe_matches
from games.http.limits import INVITATIONS_OF_A_USER, throttle
from games.matches.refusals import Invalid
from games.matches.setup import seating
from games.matches.setup.opening import Setup, open_table
from games.matches.store.finding import find_match, under_way_for
from games.web.api.documents import OwnMatches, own_listing_of
from games.web.api.requests import ApiRequest, Invitation, NewMatch, Paging
from games.web.api.responses import answers, as_json, as_match, page_of

router = Router(tags=["Tables"])


# django-ninja needs all the methods of a path in one router.
@router.get("/matches", summary="Your matches", tags=["Lists"], **answers(422, shape=OwnMatches))
def list_own_matches(request: ApiRequest, paging: Query[Paging]) -> HttpResponse:
    """Your open tables, invitations and matches in play: oldest first, and 50 to a page."""
    user = request.auth
    matches, count, next_page = page_of(
        under_way_for(user).order_by("created_at", "pk"), paging.page
    )
    own = describe_matches(lambda loaded: own_listing_of(loaded, user.pk), matches)
    return as_json(OwnMatches(own, count, next_page))


@router.post("/matches", summary="Open a table", **answers(422, status=201))
def create_match(request: ApiRequest, new: NewMatch) -> HttpResponse:
    """You are seated. The table is not listed in the lobby, and starts when it is full."""
    if new.bots >= new.seats:
        raise Invalid(_("One seat is yours, so there must be fewer bots than seats."))
    setup = Setup(**new.dict(exclude={"bots", "bot_level"}), starts_when_full=True)
    loaded = open_table(request.auth, setup, bots=[new.bot_level] * new.bots, program=True)
    return as_match(request, loaded, status=201)


@router.post("/matches/{match_id}/join", summary="Take a seat", **answers(404, 409))
def join_match(request: ApiRequest, match_id: str) -> HttpResponse:
    """This also accepts an invitation or a rematch, and asking twice takes one seat.

    A rated table in the lobby refuses a program. A private one becomes unrated, and says why.
    """
    return as_match(request, seating.take_seat(match_id, request.auth, program=True))


@router.post("/matches/{match_id}/invite", summary="Invite by name", **answers(404, 409, 422))
def invite(request: ApiRequest, match_id: str, invitation: Invitation) -> HttpResponse:
    """As the host, hold a seat for an account until it joins or declines."""
    throttle(INVITATIONS_OF_A_USER, request.auth.pk)
    actions.invite(match_id, request.auth, invitation.name)
    return as_match(request, find_match(match_id))


@router.post("/matches/{match_id}/decline", summary="Decline an invitation", **answers(404, 409))
def decline(request: ApiRequest, match_id: str) -> HttpResponse:
    """The host is told. You can still join while a seat is free."""
    actions.decline(match_id, request.auth)
    return as_match(request, find_match(match_id))


@router.post("/matches/{match_id}/leave", summary="Give up your seat", **answers(404, 409))
def leave(request: ApiRequest, match_id: str) -> HttpResponse:
    """Only before the match begins. A host who leaves still hosts the table."""
    seating.leave_seat(match_id, request.auth)
    return as_match(request, find_match(match_id))


@router.post("/matches/{match_id}/close", summary="Close your table", **answers(404, 409))
def close(request: ApiRequest, match_id: str) -> HttpResponse:
    """Only as the host, before the match begins. Its status becomes `aborted`."""
    seating.close_table(match_id, request.auth)
    return as_match(request, find_match(match_id))
