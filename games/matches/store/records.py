"""Making a match's record, and checking it by a replay before it is archived."""

from itertools import islice
from typing import Any

from msgspec.structs import replace

from games.engine.chance import commitment
from games.engine.record import FORMAT, Fairness, Player, Record
from games.engine.replay import check, states
from games.matches.models import Seat
from games.matches.store.loaded_match import LoadedMatch
from games.matches.store.log import archived_record, read_log


def views_since(loaded: LoadedMatch, position: int | None, version: int = 0) -> list[Any]:
    """What a seat, or a spectator, saw after each entry of the log from this one on."""
    match = loaded.match
    replayed = states(loaded.game, match.seat_count, match.options, read_log(match, loaded.seats))
    return [loaded.game.view(state, position) for state in islice(replayed, version, None)]


def record_of(loaded: LoadedMatch) -> Record:
    """This holds every secret of the match, so it is only for one that is over."""
    return with_names(archived_record(loaded.match.id) or nameless_record(loaded), loaded.seats)


def with_names(record: Record, seats: list[Seat]) -> Record:
    players = zip(record.players, seats, strict=True)
    return replace(record, players=[replace(p, name=seat.shown_name) for p, seat in players])


def nameless_record(loaded: LoadedMatch) -> Record:
    match = loaded.match
    fairness = Fairness(hash=commitment(bytes.fromhex(match.secret)), secret=match.secret)
    return Record(
        format=FORMAT,
        game=match.game,
        rules=match.rules,
        options=match.options,
        players=[Player("", seat.bot or None, seat.resigned) for seat in loaded.seats],
        log=read_log(match, loaded.seats),
        result=loaded.game.result(loaded.state),
        standings=loaded.standings,
        ending=match.ending,
        fairness=None if match.is_tutorial else fairness,
        started=match.started_at.isoformat(timespec="seconds") if match.started_at else None,
    )


def fault_in(record: Record, loaded: LoadedMatch) -> str:
    """Why a replay of this record doesn't give the stored match, or nothing if it does."""
    verdict = check(loaded.game, record)
    if verdict.status not in {"finished", "unfinished"}:
        return f"{verdict.status}: {verdict.reason}"
    if len(record.log) != loaded.match.log_length:
        return f"The log has {len(record.log)} entries, not {loaded.match.log_length}."
    last = loaded.game.start(loaded.match.seat_count, loaded.match.options)
    for entry in record.log:
        last = loaded.game.apply(last, entry.by, entry.move)
    if record.standings and record.standings != loaded.standings_in(last):
        return "The stored ranks and scores are not those of the last position."
    return ""
