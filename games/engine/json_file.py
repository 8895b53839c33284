"""Parses a record file as JSON, and says what is wrong with a file that is not JSON."""

import json

import charset_normalizer

from games.engine.errors import WordedError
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
