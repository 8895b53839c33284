"""Summing a review's findings for one seat. A figure within the noise is left out."""

from collections.abc import Iterable, Sequence
from math import hypot

from games.engine.game import Seat
from games.engine.search import Lead
from games.features.reviews.analysis import SMALLEST_MISTAKE, Finding, is_mistake

MISTAKES_SHOWN = 3
# A sum is shown only if it reaches this many standard errors, and this share of a win.
SUM_ERRORS, SMALLEST_SUM = 2, 0.05


def costliest(findings: Iterable[Finding], seat: Seat) -> list[Finding]:
    """The worst moves that were mistakes given what the seat knew, and really cost something."""
    mistakes = [f for f in findings if f.seat == seat and is_mistake(f.cost)]
    costly = [finding for finding in mistakes if gain_of(finding) >= SMALLEST_MISTAKE]
    return sorted(costly, key=gain_of, reverse=True)[:MISTAKES_SHOWN]


def gain_of(mistake: Finding) -> float:
    """A review that was stored without gains has only the cost to go by."""
    lead = mistake.gain or mistake.cost
    assert lead is not None
    return lead.size


def play_of(findings: Iterable[Finding], seat: Seat) -> float | None:
    """The chance to win that a seat's average decision lost, compared with the search's choice."""
    costs = [finding.cost for finding in findings if finding.seat == seat and finding.cost]
    total = _sum(costs)
    return total / len(costs) if total and total > 0 else None


def luck_of(findings: Iterable[Finding], seat: Seat) -> float | None:
    return _sum([finding.luck[seat] for finding in findings])


def _sum(leads: Sequence[Lead]) -> float | None:
    size, error = sum(lead.size for lead in leads), hypot(*(lead.error for lead in leads))
    return size if abs(size) >= max(SUM_ERRORS * error, SMALLEST_SUM) else None
