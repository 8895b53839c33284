"""Suspicious patterns in finished matches. Each function returns its figures, or else {}."""

from statistics import median

from django.db.models import Count, Q

from games.matches.models import MISSES_UNTIL_AWAY, Ending, Placing, Seat

Figures = dict[str, object]

LATEST_MATCHES, MOST_QUITS = 10, 3
FEWEST_REACTIONS, SLOWEST_MACHINE_MS = 10, 250
LATEST_RATED, FEW_ACCOUNTS, MOST_CONCEDED, MOST_WON = 20, 3, 5, 17


def inhuman_reactions(seat: Seat) -> Figures:
    """People need about twice the limit to see a colour, find its card and press it."""
    times = seat.reactions_ms
    if seat.is_program or len(times) < FEWEST_REACTIONS or median(times) > SLOWEST_MACHINE_MS:
        return {}
    return {"cards": len(times), "median_ms": round(median(times))}


def frequent_quitting(seat: Seat) -> Figures:
    """Aborting counts as quitting. Resigning to one opponent or to bots spoils no match."""
    placed = Placing.objects.filter(user=seat.user_id).order_by("-ended_at")[:LATEST_MATCHES]
    seats = Seat.objects.filter(placing__in=list(placed)).annotate(people=Count("match__placings"))
    vanished = Q(forfeited=True) | Q(misses_in_a_row__gte=MISSES_UNTIL_AWAY)
    timed_out = Q(resigned=True, missed_turns__gt=0)
    quit_on_people = (vanished | timed_out) & Q(people__gt=1) | Q(resigned=True, people__gt=2)
    aborted = Seat.objects.filter(user=seat.user_id, rank=None, abort_counts=True)
    aborts = {
        match_id: at for match_id, at in aborted.values_list("match", "match__ended_at") if at
    }
    ends = {placing.match_id: placing.ended_at for placing in placed} | aborts
    latest = sorted(ends, key=ends.__getitem__, reverse=True)[:LATEST_MATCHES]
    quits = {*seats.filter(quit_on_people).values_list("match", flat=True), *aborts}
    left = [match_id for match_id in latest if match_id in quits]
    alarming = len(left) > MOST_QUITS and seat.match_id in left
    return {"matches": left, "of": len(latest)} if alarming else {}


def fed_wins(seat: Seat) -> Figures:
    """Find a player whose rated wins nearly all come from the same few accounts."""
    if not (seat.rating_id and seat.rank == 1):
        return {}
    rated = Placing.objects.filter(user=seat.user_id, points__isnull=False).order_by("-ended_at")
    latest = list(rated.values_list("match", "rank", "match__ending")[:LATEST_RATED])
    won = [match for match, rank, _ in latest if rank == 1]
    conceded = [match for match, rank, ending in latest if rank == 1 and ending == Ending.RESIGNED]
    for wins, most in [(conceded, MOST_CONCEDED), (won, MOST_WON)]:
        losers = Seat.objects.filter(match__in=wins).exclude(user=seat.user_id)
        if (
            len(wins) > most
            and len(names := set(losers.values_list("name", flat=True))) <= FEW_ACCOUNTS
        ):
            return {"matches": wins, "of": len(latest), "accounts": sorted(names)}
    return {}
