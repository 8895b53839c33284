"""What follows from a change by itself: the start, chance, a pause that all agree to, the end."""

from games.engine.chance import Chance, lots
from games.engine.game import CHANCE
from games.matches import hooks
from games.matches.models import Ending, Speed, Status
from games.matches.play import judging
from games.matches.play.results import (
    enter_results,
    has_winner,
    note_forfeits,
    rank_seats,
)
from games.matches.play.votes import drop_proposals, follow_consent, settle_in_for_days
from games.matches.setup.absence import start_absences_again
from games.matches.setup.admission import admit, clear_for_start
from games.matches.setup.rated import unrated_because
from games.matches.store.loaded_match import Table


def advance(table: Table) -> None:
    match = table.match
    if match.status == Status.OPEN:
        admit(table)
        if match.starts_when_full and table.is_full and not any(s.reserved for s in table.seats):
            begin(table)
    if match.status == Status.PLAYING:
        _play_on(table)
    judging.open_contest(table)


def _play_on(table: Table) -> None:
    # A draw can empty the pile while a claim waits, and no card is played before the shuffle.
    while _draw_chance(table):
        pass
    if (moment := judging.settles_at(table)) and moment <= table.now:
        judging.settle(table)
    while _draw_chance(table) or _make_forced_move(table):
        pass
    if table.turn.over:
        finish(table, Ending.PLAYED_OUT)
    elif table.is_conceded and not (table.match.held or table.awaited_for_result):
        finish(table, Ending.RESIGNED)
    else:
        follow_consent(table)


def _draw_chance(table: Table) -> bool:
    if not table.turn.chance:
        return False
    chance = Chance(bytes.fromhex(table.match.secret), table.match.chance_entries)
    fixed = next(filter(None, (hook(table) for hook in hooks.fixed_chance)), None)
    table.apply(CHANCE, fixed or table.game.draw(table.state, chance))
    return True


def _make_forced_move(table: Table) -> bool:
    """One that people are to see coming gets a deadline instead."""
    if table.game.forced_seconds * table.pace:
        return False
    for seat in (table.seats[position] for position in table.turn.seats):
        if not seat.bot and (
            move := table.game.forced(table.game.view(table.state, seat.position))
        ):
            table.apply_for(seat, move)
            return True
    return False


def begin(table: Table) -> None:
    if not clear_for_start(table):
        return
    if not table.match.seats_arranged:
        table.arrange(lots.sample(table.seats, len(table.seats)))
    table.match.rated = not unrated_because(table)
    start_absences_again(table)
    if table.match.speed == Speed.ASYNC:
        settle_in_for_days(table)
    table.match.status, table.match.started_at = Status.PLAYING, table.now
    for hook in hooks.match_begins:
        hook(table)


def finish(table: Table, ending: Ending) -> None:
    note_forfeits(table)
    if not has_winner(table, ending):
        call_off(table, Ending.ABANDONED)
        return
    rank_seats(table)
    if not table.match.guided:
        enter_results(table)
    _end(table, Status.FINISHED, ending)


def call_off(table: Table, ending: Ending, by: str = "") -> None:
    """End without a result. This asks nothing of the rules, which may be what is broken."""
    table.match.ended_by = by
    _end(table, Status.ABORTED, ending)


def _end(table: Table, status: Status, ending: Ending) -> None:
    match = table.match
    match.status, match.ending, match.ended_at = status, ending, table.now
    match.paused = match.adjourned = match.held = False
    match.awaits_archive = match.started_at is not None
    table.deadlines = []
    drop_proposals(table)
