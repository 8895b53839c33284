"""What a review's findings allow one to say about a seat. Within their noise, that is nothing."""

from collections.abc import Iterable, Sequence
from math import hypot

from games.bots.review import Finding
from games.bots.search import Lead
from games.engine.game import Seat

MISTAKES_SHOWN = 3
# In standard errors. A mistake is picked from dozens of decisions, so it has the higher bar.
SURE_OF_A_MISTAKE, SURE_OF_A_SUM = 3, 2
# Playouts are only a model of play, and more of them don't make the model finer than this.
SMALLEST_MISTAKE, SMALLEST_SUM = 0.03, 0.05


def costliest(findings: Iterable[Finding], seat: Seat) -> list[Finding]:
    costs = [(f.cost, f) for f in findings if f.seat == seat and f.cost]
    sure = [
        (c.size, f)
        for c, f in costs
        if c.size >= max(SURE_OF_A_MISTAKE * c.error, SMALLEST_MISTAKE)
    ]
    return [finding for _, finding in sorted(sure, key=lambda pair: -pair[0])[:MISTAKES_SHOWN]]


def play_of(findings: Iterable[Finding], seat: Seat) -> float | None:
    """The chance that a seat's average decision gave away, against the search's own."""
    costs = [finding.cost for finding in findings if finding.seat == seat and finding.cost]
    total = _sum(costs)
    return total / len(costs) if total and total > 0 else None


def luck_of(findings: Iterable[Finding], seat: Seat) -> float | None:
    return _sum([finding.luck[seat] for finding in findings])


def _sum(leads: Sequence[Lead]) -> float | None:
    size, error = sum(lead.size for lead in leads), hypot(*(lead.error for lead in leads))
    return size if abs(size) >= max(SURE_OF_A_SUM * error, SMALLEST_SUM) else None
