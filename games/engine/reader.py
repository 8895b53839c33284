"""Reads a record. A wrong required key is an error, and any other wrong key is ignored."""

import json
from typing import Any

import charset_normalizer
import msgspec

from games.engine.errors import WordedError
from games.engine.game import Actor, Result
from games.engine.record import FORMAT, Entry, Fairness, Player, Record
from games.engine.text import gettext_noop

MAX_MEGABYTES = 2
MAX_BYTES = MAX_MEGABYTES * 1_000_000
MAX_DEPTH = 64
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]

TOO_LARGE = gettext_noop("A record is at most %(limit)d MB.")
TOO_DEEP = gettext_noop("A record is nested at most %(limit)d levels deep.")
EMPTY = gettext_noop("The file is empty.")
CUT_SHORT = gettext_noop("Line %(line)d: the record is cut short.")
NOT_JSON = gettext_noop("Line %(line)d: this is not JSON.")
LONG_NUMBER = gettext_noop("A number in this file has too many digits.")
NOT_A_RECORD = gettext_noop("This is not a match record: it names no “format”.")
UNKNOWN_FORMAT = gettext_noop("The record has format %(found)d; Tafel reads format %(known)d.")
NOT_A_NUMBER = gettext_noop("“%(key)s” must be a whole number.")
NOT_TEXT = gettext_noop("“%(key)s” must be text.")
NOT_A_LIST = gettext_noop("“%(key)s” must be a list.")
BAD_OPTIONS = gettext_noop("“options” must be an object.")
BAD_RESULT = gettext_noop("“result” must hold “ranks” and “scores”, as lists of whole numbers.")
BAD_NAME = gettext_noop("Seat %(seat)d: a player must be an object with a “name”.")
BAD_ACTOR = gettext_noop("Entry %(entry)d: “by” must be a seat’s number, “chance” or “clock”.")
BAD_MOVE = gettext_noop("Entry %(entry)d: an entry must be an object whose “move” is text.")


class UnreadableRecord(WordedError):
    """The file is not a record, or has a format that this version of Tafel does not know."""


def read_document(data: bytes) -> object:
    if len(data) > MAX_BYTES:
        raise UnreadableRecord(TOO_LARGE, limit=MAX_MEGABYTES)
    # The library picks the encoding in which a sample looks most like text. The sample is only the
    # start of the file, so that a player's unusual name further down can't mislead it.
    decoded = charset_normalizer.from_bytes(
        data, cp_isolation=ENCODINGS, steps=1, chunk_size=16, preemptive_behaviour=False
    ).best()
    if decoded is None:
        raise UnreadableRecord(NOT_JSON, line=1)
    text = str(decoded).replace("\r\n", "\n").replace("\r", "\n").rstrip()
    if not text:
        raise UnreadableRecord(EMPTY)
    try:
        # Unlike msgspec, `json` reports an error's line. `strict=False` allows a tab in a move.
        document = json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        raise UnreadableRecord(_fault(error), line=error.lineno) from None
    except ValueError:
        raise UnreadableRecord(LONG_NUMBER) from None
    except RecursionError:
        raise UnreadableRecord(TOO_DEEP, limit=MAX_DEPTH) from None
    if _deeper_than(MAX_DEPTH, document):
        raise UnreadableRecord(TOO_DEEP, limit=MAX_DEPTH)
    return document


def _fault(error: json.JSONDecodeError) -> str:
    opened = error.doc.lstrip().startswith("{") and error.msg != "Extra data"
    return CUT_SHORT if opened and "}" not in error.doc[error.pos :] else NOT_JSON


def _deeper_than(limit: int, value: object) -> bool:
    if not isinstance(value, dict | list):
        return False
    children = value.values() if isinstance(value, dict) else value
    return limit == 0 or any(_deeper_than(limit - 1, child) for child in children)


def read_record(data: bytes) -> Record:
    """Parse a file, or raise `UnreadableRecord`. `replay.check` tests whether it is legal."""
    document = read_document(data)
    if not isinstance(document, dict) or "format" not in document:
        raise UnreadableRecord(NOT_A_RECORD)
    # Check the format first, because a later format may change all the other keys.
    if (found := _required(document, "format", int, NOT_A_NUMBER)) != FORMAT:
        raise UnreadableRecord(UNKNOWN_FORMAT, found=found, known=FORMAT)
    players = _required(document, "players", list, NOT_A_LIST)
    log = _required(document, "log", list, NOT_A_LIST)
    return Record(
        format=FORMAT,
        game=_required(document, "game", str, NOT_TEXT),
        rules=_required(document, "rules", int, NOT_A_NUMBER),
        options=_required(document, "options", dict | None, BAD_OPTIONS) or {},
        players=[_player(player, seat) for seat, player in enumerate(players)],
        log=[_entry(entry, index) for index, entry in enumerate(log)],
        result=_required(document, "result", Result | None, BAD_RESULT),
        standings=_optional(document, "standings", Result),
        ending=_optional(document, "ending", str),
        fairness=_fairness(document.get("fairness")),
        started=_optional(document, "started", str),
    )


def _player(player: object, seat: int) -> Player:
    return Player(
        name=_required(player, "name", str, BAD_NAME, seat=seat),
        bot=_optional(player, "bot", str),
        resigned=_optional(player, "resigned", bool) or False,
    )


def _entry(entry: object, index: int) -> Entry:
    move = _required(entry, "move", str, BAD_MOVE, entry=index)
    return Entry(
        by=_required(entry, "by", Actor, BAD_ACTOR, entry=index),
        move=" ".join(move.lower().split()),
        stand_in=_optional(entry, "stand_in", bool) or False,
        forced=_optional(entry, "forced", bool) or False,
        ms=_optional(entry, "ms", int),
    )


def _fairness(fairness: object) -> Fairness | None:
    """Keep a secret even if its hash is missing, so that the shuffles are still checked."""
    if (secret := _optional(fairness, "secret", str)) is None:
        return None
    return Fairness(hash=_optional(fairness, "hash", str) or "", secret=secret)


def _required(parent: object, key: str, shape: Any, complaint: str, **place: int) -> Any:
    try:
        return msgspec.convert(parent.get(key) if isinstance(parent, dict) else None, shape)
    # JSON can spell half of a surrogate pair, which msgspec cannot compare with anything.
    except (msgspec.ValidationError, UnicodeEncodeError):
        raise UnreadableRecord(complaint, key=key, **place) from None


def _optional(parent: object, key: str, shape: Any) -> Any:
    """Read an optional key. Ignore a wrong type, since another program may use the same name."""
    if not isinstance(parent, dict) or key not in parent:
        return None
    try:
        return _required(parent, key, shape, complaint="")
    except UnreadableRecord:
        return None
