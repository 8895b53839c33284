"""Laying a review's findings over one step of the replay."""

from collections.abc import Sequence

from msgspec.structs import replace

from games.bots.judgement import shares_of_the_win
from games.bots.review import Finding
from games.bots.verdicts import costliest, luck_of, play_of
from games.delivery.chart import Chart, Series, line_chart
from games.delivery.coaching import Coaching, LuckAndPlay, Mistake
from games.delivery.frame import Chair, Frame
from games.delivery.moment import Moment
from games.matches.moments import Replay


def coached(
    moment: Moment, replay: Replay, findings: Sequence[Finding], own_seat: int | None
) -> Moment:
    """The pupil is whoever lends their eyes, or with all hands open the viewer."""
    chairs = replay.scene.chairs
    seat = moment.eyes if isinstance(moment.eyes, int) else own_seat
    mistakes = () if seat is None else tuple(_mistake(replay, f) for f in costliest(findings, seat))
    shown = next((m for m in mistakes if m.move == moment.move and moment.eyes == seat), None)
    coaching = Coaching(
        chart=_chart(replay, findings, moment.move),
        accounts=tuple(_account(chair, findings) for chair in chairs),
        pupil=None if seat is None else chairs[seat],
        is_own=seat is not None and seat == own_seat,
        mistakes=mistakes,
        shown=shown,
    )
    frame = replace(moment.frame, advice=shown.better.advice) if shown else moment.frame
    return replace(moment, frame=frame, coaching=coaching)


def _mistake(replay: Replay, finding: Finding) -> Mistake:
    assert finding.cost is not None
    timeline, scene = replay.timeline, replay.scene
    step = timeline.index_nearest(finding.move)
    state = timeline.steps[step].state
    table = Frame(scene, scene.chairs[finding.seat], False, scene.game.view(state, finding.seat))
    better, played = (replace(table, advice=plan) for plan in (finding.better, finding.played))
    return Mistake(finding.move, step, round(100 * finding.cost.size), better, played)


def _chart(replay: Replay, findings: Sequence[Finding], move: int) -> Chart:
    assert replay.scene.standings is not None
    course = [(finding.move, finding.chances) for finding in findings]
    course.append((replay.timeline.moves[-1], tuple(shares_of_the_win(replay.scene.standings))))
    series = [
        Series(chair.name, [(at, 100 * chances[chair.position]) for at, chances in course])
        for chair in replay.scene.chairs
    ]
    return line_chart(series, mark=move)


def _account(chair: Chair, findings: Sequence[Finding]) -> LuckAndPlay:
    luck, play = luck_of(findings, chair.position), play_of(findings, chair.position)
    return LuckAndPlay(chair, round(100 * luck) if luck else None, 100 * play if play else None)
