"""“Tell me when someone comes”: a push or a mail for someone whose search has found company."""

from datetime import timedelta
from functools import partial

from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.conduct.blocks import blocks_among
from games.catalog import current_games
from games.features.matchmaking.models import Search, all_searches, present_searches
from games.features.notifications.delivery import send_at_once
from games.features.notifications.digest import Digest, Section
from games.features.notifications.models import Kind
from games.features.notifications.wording import Line

BETWEEN_NOTICES = timedelta(minutes=30)
# A mail server can be slow, and the task that calls this comes again within seconds.
MOST_AT_ONCE = 5


def tell_who_waits() -> None:
    now, told = timezone.now(), 0
    untold = Q(notified_at=None) | Q(notified_at__lte=now - BETWEEN_NOTICES)
    waiting = all_searches().filter(untold, notifies=True, is_ready=False)
    present = list(present_searches()) if waiting else []
    for search in waiting:
        game = _game_with_company(search, present)
        # The update lets only one worker send it.
        if game and Search.objects.filter(untold, pk=search.pk).update(notified_at=now):
            send_at_once(search.user, partial(_digest, current_games()[game].name))
            if (told := told + 1) == MOST_AT_ONCE:
                return


def _game_with_company(search: Search, present: list[Search]) -> str | None:
    for other in present:
        is_free = other.ready_check_id in {None, search.ready_check_id} and other.pk != search.pk
        shared = [game for game in current_games() if game in search.games and game in other.games]
        if is_free and shared and not blocks_among([search.user_id, other.user_id]):
            return shared[0]
    return None


def _digest(game: str) -> Digest:
    detail = _("Open the site now, and you are asked whether you are ready.")
    line = Line(game, _("with whoever is waiting"), detail, _("Play"), reverse("search"))
    section = Section(Kind.INVITATION, _("Play someone"), [line], left_out=0)
    return Digest(_("Someone wants to play %(game)s") % {"game": game}, [section], waiting_count=0)
