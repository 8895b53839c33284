"""A match as a file. docs/records.md describes the format."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct, json, to_builtins

from games.engine.game import Actor, Result

FORMAT = 1


class Entry(Struct, frozen=True, omit_defaults=True):
    """One move in the log. `ms` counts from the start of the match."""

    by: Actor
    move: str
    stand_in: bool = False
    forced: bool = False
    ms: int | None = None


class Player(Struct, frozen=True, omit_defaults=True):
    """`bot` is the level at which a bot played this seat."""

    name: str
    bot: str | None = None
    resigned: bool = False


class Fairness(Struct, frozen=True):
    """The hash that was shown from the start and the secret behind it, both in hex."""

    hash: str
    secret: str


class Record(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A whole match. `result` follows the rules alone, and `standings` ranks leavers last."""

    format: int
    game: str
    rules: int
    options: Mapping[str, Any]
    players: list[Player]
    log: list[Entry]
    result: Result | None = None
    standings: Result | None = None
    ending: str | None = None
    fairness: Fairness | None = None
    started: str | None = None


def write_record(record: Record) -> bytes:
    """JSON with one key a line and one log entry a line, so that it reads and diffs well."""
    values = {key: _on_one_line(value) for key, value in to_builtins(record).items()}
    if record.log:
        entries = ",\n".join(f"    {_on_one_line(entry)}" for entry in record.log)
        values["log"] = f"[\n{entries}\n  ]"
    keys = ",\n".join(f'  "{key}": {value}' for key, value in values.items())
    return f"{{\n{keys}\n}}\n".encode()


def _on_one_line(value: object) -> str:
    return json.format(json.encode(value), indent=0).decode()
