"""An ended match as a record, and the proof that comes before archiving it."""

from games.engine.chance import commitment
from games.engine.record import FORMAT, Fairness, Player, Record
from games.engine.replay import check
from games.matches.log import read_log
from games.matches.table import Table


def record_of(table: Table, *, with_names: bool = True) -> Record:
    """This holds every secret of the match, so it is only for one that is over."""
    match = table.match
    return Record(
        format=FORMAT,
        game=match.game,
        rules=match.rules,
        options=match.options,
        players=[
            Player(name=s.name if with_names else "", bot=s.bot or None, resigned=s.resigned)
            for s in table.seats
        ],
        log=read_log(match, table.seats),
        result=table.game.result(table.state),
        standings=table.standings,
        ending=match.ending,
        fairness=Fairness(hash=commitment(bytes.fromhex(match.secret)), secret=match.secret),
        started=match.started_at.isoformat(timespec="seconds") if match.started_at else None,
    )


def fault_in(record: Record, table: Table) -> str:
    """Why a replay of this record doesn't give the stored match, or nothing if it does."""
    verdict = check(table.game, record)
    if verdict.status not in {"finished", "unfinished"}:
        return f"{verdict.status}: {verdict.reason}"
    if len(record.log) != table.match.log_length:
        return f"The log has {len(record.log)} entries, not {table.match.log_length}."
    if record.standings and record.standings.scores != table.game.standings(table.state).scores:
        return "The stored scores are not those of the last position."
    return ""
