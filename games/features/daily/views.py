"""Today's deals, a day's table, and two attempts side by side."""

from datetime import date

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts.guests import current_user
from accounts.models import utc_today
from games.catalog import current_games
from games.features.daily import actions
from games.features.daily.access import may_see_deal
from games.features.daily.models import Deal
from games.features.daily.overview import entry_of, finishers_on, todays_entries, until_tomorrow
from games.features.daily.standings import DAY, streak_of, table_of
from games.features.daily.strong import is_awaited
from games.http.forms import game_or_404
from games.http.limits import TABLES_OF_A_USER, throttle
from games.http.visitors import acting_user
from games.matches.refusals import Conflict, NotFound
from games.matches.render.public_table import public_table_of
from games.matches.store.finding import find_match
from games.matches.store.log import read_log
from games.matches.store.records import views_since


@require_safe
@never_cache
def today(request: HttpRequest) -> HttpResponse:
    user, day = current_user(request), utc_today()
    finishers, entries = finishers_on(day), todays_entries(user)
    yesterdays = Deal.objects.filter(day=day - DAY, game__in=current_games()).order_by("game")
    context = {
        "day": day,
        "entries": [(entry, finishers.get(entry.game.slug, 0)) for entry in entries],
        "awaits_strong": any(entry.awaits_strong for entry in entries),
        "streak": streak_of(user.pk if user else None),
        "until_tomorrow": until_tomorrow(),
        "yesterday": [
            (deal, [row for row in table_of(deal, user) if row.place == 1]) for deal in yesterdays
        ],
    }
    return render(request, "daily/today.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def play(request: HttpRequest, slug: str) -> HttpResponse:
    """Only a POST begins the match, so opening a link never uses up the one try."""
    game = game_or_404(slug)
    if request.method != "POST":
        return redirect("daily-table", slug, utc_today())
    user = acting_user(request)
    throttle(TABLES_OF_A_USER, user.pk)
    return redirect("table", actions.play_today(user, game))


@require_safe
@never_cache
def day_table(request: HttpRequest, slug: str, day: date) -> HttpResponse:
    game, user, deals = game_or_404(slug), current_user(request), Deal.objects.filter(game=slug)
    deal, is_today = deals.filter(day=day).first(), day == utc_today()
    if not (deal or is_today):
        raise NotFound(_("Nobody has played a deal of this game on that day."))
    is_open = deal and may_see_deal(slug, day, user.pk if user else None)
    days = deals.values_list("day", flat=True)
    context = {
        "game": game,
        "games": current_games().values(),
        "day": day,
        "is_today": is_today,
        "deal": deal if is_open else None,
        "awaits_strong": deal and is_open and is_awaited(deal),
        "rows": table_of(deal, user) if deal and is_open else [],
        "finishers": finishers_on(day).get(slug, 0),
        "entry": entry_of(user, game, day),
        "streak": streak_of(user.pk if user else None),
        "next_entry": next((e for e in todays_entries(user) if not e.attempt), None),
        "earlier": days.filter(day__lt=day).order_by("-day").first(),
        "later": not is_today and (days.filter(day__gt=day).order_by("day").first() or utc_today()),
    }
    return render(request, "daily/table.html", context)


@require_safe
@never_cache
def compare(request: HttpRequest, match_id: str) -> HttpResponse:
    """The viewer's attempt beside another, from the first move in which they differ."""
    other = find_match(match_id)
    if not (day := other.match.daily_on):
        raise Http404
    attempt = entry_of(current_user(request), other.game, day).attempt
    if attempt is None or attempt.match_id == match_id:
        return redirect("replay", match_id)
    if not (attempt.match.is_over and other.match.is_over):
        raise Conflict(_("Both matches have to be over first."))
    both = [find_match(attempt.match_id), other]
    logs = [[(e.by, e.move) for e in read_log(each.match, each.seats)] for each in both]
    differing = (n for n, (one, two) in enumerate(zip(*logs, strict=False)) if one != two)
    since, position = next(differing, min(map(len, logs))), attempt.deal.position
    context = {
        "game": other.game,
        "deal": attempt.deal,
        "since": since,
        "is_same": logs[0] == logs[1],
        "shared_moves": sum(by == position for by, _move in logs[0][:since]),
        "sides": [(public_table_of(each), views_since(each, position, since)) for each in both],
    }
    return render(request, "daily/compare.html", context)
