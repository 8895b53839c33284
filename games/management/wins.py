"""The table of wins that `tafel simulate` prints."""

from collections.abc import Iterator, Sequence
from math import sqrt
from statistics import fmean

from django.utils.translation import gettext as _

from games.engine.result import Result

# A normal distribution holds 95% of its weight within this many standard deviations.
DEVIATIONS = 1.96


def table_of_wins(levels: Sequence[str], results: Sequence[Result]) -> Iterator[str]:
    rows = [
        (_("Seat"), _("Level"), _("Wins"), _("Shared"), _("Share"), _("Mean score")),
        *(_row(seat, level, results) for seat, level in enumerate(levels)),
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        yield "  ".join(cell.rjust(width) for cell, width in zip(row, widths, strict=True))
    # The margin is widest at a share of one half.
    margin = 100 * DEVIATIONS * sqrt(0.25 / len(results))
    yield _("Shares are within %(margin).1f points, at 95%% confidence.") % {"margin": margin}


def _row(seat: int, level: str, results: Sequence[Result]) -> tuple[str, ...]:
    """A first place that is shared counts as an equal part of a win."""
    winners = [result.ranks.count(1) for result in results if result.ranks[seat] == 1]
    alone = winners.count(1)
    share = sum(1 / count for count in winners) / len(results)
    score = fmean(result.scores[seat] for result in results)
    return str(seat), level, str(alone), str(len(winners) - alone), f"{share:.1%}", f"{score:.1f}"
