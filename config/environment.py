"""The environment's variables, read and checked for the settings."""

import os
import re
import warnings
from contextlib import suppress
from email.utils import formataddr, parseaddr
from ipaddress import ip_network
from operator import methodcaller
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured

from config import sqlite
from config.addresses import is_loopback
from config.data_folder import DATABASE_FILE

SQLITE = "django.db.backends.sqlite3"
# Giving up soon and starting afresh keeps a pool's pauses from growing during an outage.
RETRY_EVERY_SECOND = {"reconnect_timeout": 1, "reconnect_failed": methodcaller("check")}
MAIL_PORTS = {"smtp+tls": 587, "smtps": 465, "smtp+ssl": 465, "smtp": 25}


class OpenId(NamedTuple):
    url: str
    client_id: str
    secret: str
    name: str


def variable(name: str) -> str:
    return os.environ.get(name, "").strip()


def database(folder: Path) -> dict[str, Any]:
    url = _url("DATABASE_URL", "postgres", "postgresql", "sqlite")
    config: dict[str, Any] = {"ENGINE": SQLITE, "NAME": str(folder / DATABASE_FILE)}
    if url:
        with warnings.catch_warnings(action="ignore"):
            config = environ.Env.db_url_config(url)
    if config["ENGINE"] == SQLITE:
        config["CONN_MAX_AGE"] = None
        defaults = {
            "transaction_mode": "IMMEDIATE",
            "timeout": sqlite.BUSY_SECONDS,
            "init_command": ";".join(sqlite.PRAGMAS),
        }
    else:
        config["CONN_HEALTH_CHECKS"] = True
        # Behind PgBouncer, the next statement may reach a session that lacks the cursor.
        config["DISABLE_SERVER_SIDE_CURSORS"] = True
        defaults = {
            "pool": {"min_size": 1, "max_size": 16, "timeout": 5, **RETRY_EVERY_SECOND},
            "connect_timeout": 5,
            "tcp_user_timeout": 10_000,
        }
    config["OPTIONS"] = defaults | config.get("OPTIONS", {})
    return config


def redis_url() -> str:
    return _url("REDIS_URL", "redis", "rediss")


def site_url() -> str:
    url = _url("TAFEL_URL", "https", "http").rstrip("/")
    parts = urlsplit(url)
    if url and (not parts.hostname or parts.path or parts.query):
        raise ImproperlyConfigured("TAFEL_URL needs a host and no path: https://games.example.org")
    return f"{parts.scheme}://{parts.netloc.lower()}" if url else ""


def mail() -> dict[str, Any]:
    """Django's EMAIL_ settings, or none if there is no mail server."""
    if not (url := _url("EMAIL_URL", *MAIL_PORTS)):
        return {}
    parts, config = urlsplit(url), environ.Env.email_url_config(url)
    if not parts.hostname or "@" in parts.path + parts.query + parts.fragment:
        raise ImproperlyConfigured(
            "EMAIL_URL needs a host, and %2F, %3F and %23 for /, ? and # in a password."
        )
    port = parts.port or MAIL_PORTS[parts.scheme]
    asks_for_ssl = parts.scheme == "smtps" or bool(config.get("EMAIL_USE_SSL"))
    has_secret = bool(parts.password) and not is_loopback(parts.hostname)
    # Hosts and providers use "SSL" and "TLS" for either way, so a well-known port decides.
    from_start = port == 465 or (asks_for_ssl and port not in {25, 587})
    starttls = not from_start and (asks_for_ssl or has_secret or bool(config.get("EMAIL_USE_TLS")))
    return {**config, "EMAIL_PORT": port, "EMAIL_USE_SSL": from_start, "EMAIL_USE_TLS": starttls}


def mail_sender(site: str) -> str:
    own = f"tafel@{urlsplit(site).hostname or 'localhost'}"
    name, address = parseaddr(variable("TAFEL_MAIL_FROM"))
    if variable("TAFEL_MAIL_FROM") and not re.fullmatch(r"[!-?A-~]+@[!-?A-~]+", address):
        raise ImproperlyConfigured("TAFEL_MAIL_FROM is an address: Tafel <games@example.org>")
    return formataddr((name or "Tafel", address)) if address else f"Tafel <{own}>"


def open_id() -> OpenId | None:
    url = _url("TAFEL_OIDC_URL", "https", "http")
    url = url.removesuffix("/.well-known/openid-configuration").rstrip("/")
    client, secret, name = (variable(f"TAFEL_OIDC_{n}") for n in ("CLIENT_ID", "SECRET", "NAME"))
    if not (url or client or secret):
        return None
    if not ((host := urlsplit(url).hostname) and client):
        raise ImproperlyConfigured("Set both TAFEL_OIDC_URL and TAFEL_OIDC_CLIENT_ID, or neither.")
    if not (url.startswith("https:") or is_loopback(host)):
        raise ImproperlyConfigured("TAFEL_OIDC_URL needs https, unless it is on this machine.")
    return OpenId(url, client, secret, name or host)


def push_services() -> list[str]:
    origins = variable("TAFEL_PUSH_SERVICES").lower().replace(",", " ").split()
    if not all(re.fullmatch(r"https?://(\*\.)?[a-z0-9.-]+(:[0-9]+)?/?", each) for each in origins):
        raise ImproperlyConfigured("TAFEL_PUSH_SERVICES lists origins: https://push.example.org")
    return [origin.rstrip("/") for origin in origins]


def proxies() -> list[str]:
    listed = variable("TAFEL_PROXIES").replace(",", " ").split()
    try:
        return [str(ip_network(each, strict=False)) for each in listed]
    except ValueError as error:
        raise ImproperlyConfigured(f"TAFEL_PROXIES lists addresses or networks: {error}.") from None


def log_format() -> str:
    chosen = variable("TAFEL_LOG").lower() or "plain"
    if chosen not in {"plain", "json"}:
        raise ImproperlyConfigured("TAFEL_LOG is plain or json.")
    return chosen


def time_scale() -> float:
    with suppress(ValueError):
        if 0.01 <= (scale := float(variable("TAFEL_TIME_SCALE") or 1)) <= 10:
            return scale
    raise ImproperlyConfigured("TAFEL_TIME_SCALE is a number from 0.01 to 10, such as 0.5.")


def _url(name: str, *schemes: str) -> str:
    url = variable(name)
    try:
        parts = urlsplit(url)
        parts.port  # noqa: B018
    except ValueError as error:
        # The error's own text may quote a password.
        raise ImproperlyConfigured(f"{name} has a malformed host or port.") from error
    if url and parts.scheme not in schemes:
        raise ImproperlyConfigured(f"{name} must start with {schemes[0]}:// or {schemes[1]}://")
    return url
