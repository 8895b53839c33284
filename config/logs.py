"""Log formatters, plain and JSON. Both hide secrets."""

import json
import logging
import re
from datetime import UTC, datetime

from django.conf import settings

HIDDEN = "[hidden]"
SECRETS = [
    r"(?<=://)[^/\s]+(?=@)",  # The password in a URL.
    r"(?<=password=)\S+",
    r"tafel_[\w-]{40,}",  # A token.
    r"(?<=DETAIL:  ).*",  # PostgreSQL quotes the row that it refused.
    r"\b[a-z2-7]{16}\b",  # A table's id is its invitation.
]
# A service that is away fails every request and task in the same way, which one line can say.
OUTAGES = {"InterfaceError", "OperationalError", "ConnectionError", "SchedulingError"}


class PlainFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = f"{self.formatTime(record)} {record.levelname} {record.name}: {_message(record)}"
        return "\n".join(filter(None, [line, self.failure(record)]))

    def failure(self, record: logging.LogRecord) -> str:
        if not (record.exc_info and record.exc_info[0]):
            return ""
        kind, error, _traceback = record.exc_info
        if kind.__name__ in OUTAGES:
            return _scrubbed(f"{kind.__name__}: {error}")
        return _scrubbed(self.formatException(record.exc_info))


class JsonFormatter(PlainFormatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat("T", "milliseconds"),
            "level": record.levelname,
            "logger": record.name,
            "process": record.process,
            "message": _message(record),
            **getattr(record, "fields", {}),
        }
        if failure := self.failure(record):
            line["error"] = failure
        return json.dumps(line)


def is_news(record: logging.LogRecord) -> bool:
    """Django reports each 503 as an error, although the outage has been logged already.

    An unknown host gets a line of the site's own, which names TAFEL_URL and not ALLOWED_HOSTS.
    """
    if record.name == "django.security.DisallowedHost":
        return False
    return getattr(record, "status_code", None) != 503 or bool(record.exc_info)


def _message(record: logging.LogRecord) -> str:
    if record.name == "django.request" and (request := getattr(record, "request", None)):
        # Django names the path, which may hold the key of a link.
        route = getattr(request.resolver_match, "view_name", "no view")
        return f"{getattr(record, 'status_code', 500)} from {route}"
    return _scrubbed(record.getMessage())


def _scrubbed(text: str) -> str:
    return re.sub("|".join(SECRETS), HIDDEN, text.replace(settings.SECRET_KEY, HIDDEN))
