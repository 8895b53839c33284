"""What a replay shows of a review. Figures are percentage points of the chance to win."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from games.engine.bots import Chances, shares_of_the_win
from games.features.replays.steps import Replay, ReplayStep
from games.features.reviews.analysis import Finding
from games.features.reviews.models import Review
from games.features.reviews.summary import costliest, gain_of, luck_of, play_of
from games.http.chart import Chart, Series, line_chart
from games.matches.models import Match
from games.matches.render.roster import PublicSeat
from games.matches.render.tables import PlayerTable

# Each seat's chance to win by move number, in the order of the moves.
ChancesByMove = dict[int, Chances]


class Mistake(Struct, frozen=True):
    """`better` and `played` are the same table, each with its own moves as the advice.

    `gain` is what the better move adds to the chart, and `chance` is where the chart stands with
    the played one. Either is None if the review can't tell.
    """

    move: int
    step: int
    chance: int | None
    gain: int | None
    better: PlayerTable
    played: PlayerTable


class LuckAndPlay(Struct, frozen=True):
    """A figure that is within the review's own noise is None."""

    public_seat: PublicSeat
    luck: int | None
    play: float | None


class Coaching(Struct, frozen=True):
    """`mistakes` are those of the reviewed seat, the `pupil`. `shown` is the one on the table."""

    chart: Chart
    accounts: tuple[LuckAndPlay, ...]
    pupil: PublicSeat | None
    is_own: bool
    mistakes: tuple[Mistake, ...]
    shown: Mistake | None


def with_findings(
    step: ReplayStep, replay: Replay, findings: Sequence[Finding], own_seat: int | None
) -> ReplayStep:
    """The review is about the seat whose perspective is shown, or else about the viewer's own."""
    public_seats, by_move = replay.public.seats, _chances_by_move(replay, findings)
    seat = step.perspective if isinstance(step.perspective, int) else own_seat
    worst = [] if seat is None else costliest(findings, seat)
    mistakes = tuple(_mistake(replay, finding, by_move) for finding in worst)
    shown = next((m for m in mistakes if m.move == step.move and step.perspective == seat), None)
    coaching = Coaching(
        chart=_chart(replay, by_move, step.move),
        accounts=tuple(_luck_and_play(public_seat, findings) for public_seat in public_seats),
        pupil=None if seat is None else public_seats[seat],
        is_own=seat is not None and seat == own_seat,
        mistakes=mistakes,
        shown=shown,
    )
    table = replace(step.table, advice=shown.better.advice) if shown else step.table
    return replace(step, table=table, coaching=coaching)


def show_review(
    match: Match, replay: Replay, step: ReplayStep, own_seat: int | None
) -> tuple[ReplayStep, dict[str, object]]:
    review = Review.objects.filter(pk=match.id).first() if match.review_asked else None
    if review and review.is_complete:
        step = with_findings(step, replay, review.findings, own_seat)
    offered = replay.public.outcome.reviewable and (review or own_seat is not None)
    return step, {"review": review, "offers_review": offered}


def _mistake(replay: Replay, finding: Finding, by_move: ChancesByMove) -> Mistake:
    timeline, public = replay.timeline, replay.public
    step = timeline.index_nearest(finding.move)
    state = timeline.steps[step].state
    table = PlayerTable(
        public, public.seats[finding.seat], False, public.game.view(state, finding.seat)
    )
    better, played = (replace(table, advice=plan) for plan in (finding.better, finding.played))
    return Mistake(finding.move, step, *_figures(finding, by_move), better, played)


def _figures(finding: Finding, by_move: ChancesByMove) -> tuple[int | None, int | None]:
    """The played move's chance and the better one's gain, which together never pass 100."""
    chance, gain = finding.chances[finding.seat], gain_of(finding)
    if finding.gain:
        return round(100 * chance), round(100 * (chance + gain)) - round(100 * chance)
    # Without a gain, the cost comes from other playouts than the chart's. Show it only if it fits.
    following = next((chances for at, chances in by_move.items() if at > finding.move), None)
    highest = max(chance, following[finding.seat] if following else 0)
    return None, round(100 * gain) if round(100 * highest) + round(100 * gain) <= 100 else None


def _chances_by_move(replay: Replay, findings: Sequence[Finding]) -> ChancesByMove:
    assert replay.public.outcome.standings is not None
    by_move: ChancesByMove = {finding.move: finding.chances for finding in findings}
    return by_move | {replay.timeline.moves[-1]: shares_of_the_win(replay.public.outcome.standings)}


def _chart(replay: Replay, by_move: ChancesByMove, move: int) -> Chart:
    series = [
        Series(seat.name, [(at, 100 * chances[seat.position]) for at, chances in by_move.items()])
        for seat in replay.public.seats
    ]
    return line_chart(series, mark=move)


def _luck_and_play(seat: PublicSeat, findings: Sequence[Finding]) -> LuckAndPlay:
    luck, play = luck_of(findings, seat.position), play_of(findings, seat.position)
    return LuckAndPlay(seat, round(100 * luck) if luck else None, 100 * play if play else None)
