"""From a file's bytes to its JSON, however an editor saved it."""

import json

from games.engine.errors import WordedError
from games.engine.text import gettext_noop

MAX_MEGABYTES = 2
MAX_BYTES = MAX_MEGABYTES * 1_000_000
MAX_DEPTH = 64

TOO_LARGE = gettext_noop("A record is at most %(limit)d MB.")
TOO_DEEP = gettext_noop("A record is nested at most %(limit)d levels deep.")
EMPTY = gettext_noop("The file is empty.")
CUT_SHORT = gettext_noop("Line %(line)d: the record is cut short.")
NOT_JSON = gettext_noop("Line %(line)d: this is not JSON.")
LONG_NUMBER = gettext_noop("A number in this file has too many digits.")


class UnreadableRecord(WordedError):
    """A file that is no record of a format that is known here."""


def read_document(data: bytes) -> object:
    if len(data) > MAX_BYTES:
        raise UnreadableRecord(TOO_LARGE, limit=MAX_MEGABYTES)
    text = _decoded(data).replace("\r\n", "\n").replace("\r", "\n").rstrip()
    if not text:
        raise UnreadableRecord(EMPTY)
    try:
        # Unlike msgspec, the standard library names the line. Not strict: a move may hold a tab.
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


def _decoded(data: bytes) -> str:
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        # Without a byte-order mark, whatever isn't UTF-8 is most likely Windows' own "ANSI".
        return data.decode("cp1252" if encoding == "utf-8" else encoding, errors="replace")


def _fault(error: json.JSONDecodeError) -> str:
    opened = error.doc.lstrip().startswith("{") and error.msg != "Extra data"
    return CUT_SHORT if opened and "}" not in error.doc[error.pos :] else NOT_JSON


def _deeper_than(limit: int, value: object) -> bool:
    if not isinstance(value, dict | list):
        return False
    children = value.values() if isinstance(value, dict) else value
    return limit == 0 or any(_deeper_than(limit - 1, child) for child in children)
