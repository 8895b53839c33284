"""The tables of wins that `tafel simulate` prints."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.catalog.simulation import margin
from games.engine.game import Result, Seat

SeatResult = tuple[Seat, Result]


def table_of_wins(levels: Sequence[str], results: Sequence[Result]) -> Iterator[str]:
    rows = {
        (str(seat), level): [(seat, result) for result in results]
        for seat, level in enumerate(levels)
    }
    return _table((_("Seat"), pgettext("of a bot", "Level")), rows)


def table_of_wins_by(
    heading: str, deals: Sequence[Sequence[str]], results: Sequence[Result]
) -> Iterator[str]:
    """Group the seats by what each had in each match, such as a talent or a bot's level."""
    holders: defaultdict[str, list[SeatResult]] = defaultdict(list)
    for deal, result in zip(deals, results, strict=True):
        for seat, dealt in enumerate(deal):
            holders[dealt].append((seat, result))
    rows = {
        (dealt, str(len(seat_results))): seat_results
        for dealt, seat_results in sorted(holders.items())
    }
    return _table((heading, _("Times")), rows)


def _table(
    headings: tuple[str, str], rows: Mapping[tuple[str, str], Sequence[SeatResult]]
) -> Iterator[str]:
    lines = [
        (
            *headings,
            _("Wins"),
            _("Shared"),
            pgettext("of the wins", "Share"),
            _("Margin"),
            _("Mean score"),
        ),
        *((*labels, *_figures(seat_results)) for labels, seat_results in rows.items()),
    ]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        yield "  ".join(cell.rjust(width) for cell, width in zip(line, widths, strict=True))
    yield _("Margins are in points, at 95% confidence.")


def _figures(seat_results: Sequence[SeatResult]) -> tuple[str, ...]:
    """A first place that is shared counts as an equal part of a win."""
    winners = [result.ranks.count(1) for seat, result in seat_results if result.ranks[seat] == 1]
    alone = winners.count(1)
    share = sum(1 / count for count in winners) / len(seat_results)
    score = fmean(result.scores[seat] for seat, result in seat_results)
    within = f"±{100 * margin(share, len(seat_results)):.1f}"
    return str(alone), str(len(winners) - alone), f"{share:.1%}", within, f"{score:.1f}"
