"""A preview's tags and picture, and the page from which a result is shared."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_safe

from accounts.guests import current_user
from accounts.models import User
from games.features.previews.picture import picture_of, site_picture
from games.features.previews.preview import Preview, preview_of
from games.features.site_settings.models import current_look
from games.http.links import shareable
from games.matches.store.finding import find_match
from games.matches.store.loaded_match import LoadedMatch


def show_preview(loaded: LoadedMatch, user: User | None) -> dict[str, object]:
    """The tags are the same for everyone, since a phone's share sheet sends on its owner's."""
    return {"preview": preview_of(loaded)}


@require_safe
@cache_control(private=True, max_age=300)
def picture(request: HttpRequest, match_id: str) -> HttpResponse:
    loaded = find_match(match_id)
    preview = _own_preview(request, loaded) if "own" in request.GET else preview_of(loaded)
    return HttpResponse(picture_of(preview, current_look()), content_type="image/jpeg")


@require_safe
@cache_control(private=True, max_age=300)
def site_preview(request: HttpRequest) -> HttpResponse:
    return HttpResponse(site_picture(current_look()), content_type="image/jpeg")


@require_safe
@never_cache
def share(request: HttpRequest, match_id: str) -> HttpResponse:
    loaded = find_match(match_id)
    match, preview = loaded.match, _own_preview(request, loaded)
    if not preview.places:
        return redirect(match)
    link = shareable(request, match.get_absolute_url())
    return render(request, "previews/share.html", {"match": match, "result": preview, "link": link})


def _own_preview(request: HttpRequest, loaded: LoadedMatch) -> Preview:
    user = current_user(request)
    return preview_of(loaded, for_player=user is not None and user.pk in loaded.member_ids)
