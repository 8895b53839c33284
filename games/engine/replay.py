"""Replays a record's log, and checks its moves, its result and its fairness secret."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import count
from typing import Any, Literal

from msgspec import Struct

from games.engine.chance import Chance, commitment
from games.engine.errors import RefusedMove
from games.engine.game import CHANCE, AnyGame, Game, Result, StateT
from games.engine.options import InvalidSetup, Options
from games.engine.record import Entry, Fairness, Record
from games.engine.text import gettext_noop

Status = Literal["finished", "unfinished", "illegal", "tampered", "unreadable"]
NOT_HEX = gettext_noop("The fairness secret is not hexadecimal.")
WRONG_HASH = gettext_noop("The fairness secret does not match its hash.")
WRONG_DRAW = gettext_noop("Entry %(entry)d is not what the fairness secret gives.")
NO_END = gettext_noop("The record has a result, but its log stops before the end.")
WRONG_SEATS = gettext_noop("The result must have a rank and a score for each of %(seats)d seats.")
WRONG_SCORE = gettext_noop("The log gives seat %(seat)d a score of %(actual)d, not %(claimed)d.")
WRONG_RANK = gettext_noop("The log gives seat %(seat)d rank %(actual)d, not %(claimed)d.")


class Verdict(Struct, frozen=True):
    """What replaying a record showed.

    The reason is kept as a template and its values, so that it can be translated.
    """

    status: Status
    ranks: tuple[int, ...] | None = None
    scores: tuple[int, ...] | None = None
    entry: int | None = None
    template: str | None = None
    values: Mapping[str, object] = {}
    secret_checked: bool = False

    @property
    def sound(self) -> bool:
        return self.status in ("finished", "unfinished")

    @property
    def reason(self) -> str | None:
        return None if self.template is None else self.template % self.values


class _Rejected(Exception):
    def __init__(self, verdict: Verdict) -> None:
        self.verdict = verdict


def states(
    game: Game[StateT, Any], seats: int, options: Options, log: Iterable[Entry]
) -> Iterator[StateT]:
    """The state after each entry. An entry that the rules refuse raises `RefusedMove`."""
    state = game.start(seats, game.checked_options(seats, options))
    for entry in log:
        state = game.apply(state, entry.by, entry.move)
        yield state


def check(game: AnyGame, record: Record) -> Verdict:
    """Replay a record. The first fault found decides the verdict."""
    try:
        result = game.result(_last_state(game, record))
        if record.result is not None:
            _compare(record.result, result)
    except InvalidSetup as error:
        return Verdict("unreadable", template=error.template, values=error.values)
    except _Rejected as rejected:
        return rejected.verdict
    secret_checked = record.fairness is not None
    if result is None:
        return Verdict("unfinished", secret_checked=secret_checked)
    return Verdict("finished", result.ranks, result.scores, secret_checked=secret_checked)


def options_of(game: AnyGame, record: Record) -> Options:
    """Ignore an option that the game doesn't have, but refuse a wrong value of one it has."""
    known = game.option_names
    chosen = {name: value for name, value in record.options.items() if name in known}
    return game.checked_options(len(record.players), chosen)


def _last_state(game: Game[StateT, Any], record: Record) -> StateT:
    state = game.start(len(record.players), options_of(game, record))
    secret = None if record.fairness is None else _secret(record.fairness)
    draws = count()
    for index, entry in enumerate(record.log):
        try:
            before, state = state, game.apply(state, entry.by, entry.move)
        except RefusedMove as refusal:
            verdict = Verdict("illegal", entry=index, template=refusal.reason.value)
            raise _Rejected(verdict) from refusal
        if secret is None or entry.by != CHANCE:
            continue
        if entry.move != game.draw(before, Chance(secret, next(draws))):
            raise _tampered(WRONG_DRAW, entry=index)
    return state


def _secret(fairness: Fairness) -> bytes:
    try:
        secret = bytes.fromhex(fairness.secret)
    except ValueError:
        raise _tampered(NOT_HEX) from None
    if fairness.hash and commitment(secret) != fairness.hash.strip().lower():
        raise _tampered(WRONG_HASH)
    return secret


def _compare(claim: Result, result: Result | None) -> None:
    if result is None:
        raise _tampered(NO_END)
    if not len(claim.ranks) == len(claim.scores) == len(result.ranks):
        raise _tampered(WRONG_SEATS, seats=len(result.ranks))
    for complaint, pairs in (
        (WRONG_SCORE, zip(result.scores, claim.scores, strict=True)),
        (WRONG_RANK, zip(result.ranks, claim.ranks, strict=True)),
    ):
        for seat, (actual, claimed) in enumerate(pairs):
            if actual != claimed:
                raise _tampered(complaint, seat=seat, actual=actual, claimed=claimed)


def _tampered(template: str, **values: object) -> _Rejected:
    return _Rejected(Verdict("tampered", template=template, values=values))
