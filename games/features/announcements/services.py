"""Talking to chat services through Apprise.

Apprise is imported only when it is needed, since loading it takes half a second and 25 MB.
"""

import re
from typing import TYPE_CHECKING
from urllib.parse import unquote, urlsplit

from games.features.announcements.models import Fault

if TYPE_CHECKING:
    from apprise import NotifyBase

SECONDS_FOR_AN_ANSWER = 10
# Discord's test versions and its API's versions give addresses that Apprise doesn't know.
DISCORD = re.compile(r"^https://(?:\w+\.)?discord(?:app)?\.com/api(?:/v\d+)?/", re.IGNORECASE)
# A link to a channel or an invitation is not a webhook, and these hosts take no plain JSON.
CHAT_HOSTS = re.compile(r"(^|\.)(discord\.(com|gg)|slack\.com|t\.me|telegram\.org|matrix\.to)$")
# Apprise reports only success or failure. The status is in what it logs.
STATUS = re.compile(r"(?<=error=)\d{3}|throttle back|[Cc]onnection error")
FAULTS = {
    **dict.fromkeys(["401", "403", "404", "410"], Fault.GONE),
    **dict.fromkeys(["400", "405", "413", "422"], Fault.REJECTED),
    **dict.fromkeys(["429", "throttle back"], Fault.TOO_FAST),
}


def find_service(address: str) -> "NotifyBase | None":
    """The service for an Apprise URL, or for a webhook's address as its service shows it."""
    # With this option, Apprise would send a file from the server's disk.
    if re.search(r"[?&;]template=", unquote(address), re.IGNORECASE):
        return None
    if DISCORD.match(address):
        address = DISCORD.sub("https://discord.com/api/", address).replace("thread_id=", "thread=")
    try:
        return _load(address) or _load(_as_plain_json(address))
    except ValueError:
        return None


def send(address: str, text: str, title: str, *, within: float = 0) -> Fault | None:
    """Send plain text. Without a limit in seconds, this waits out a 429 from Discord or Matrix."""
    from apprise import Apprise, NotifyFormat

    if (service := find_service(address)) is None:
        return Fault.INVALID
    service.socket_read_timeout = SECONDS_FOR_AN_ANSWER
    sender = Apprise(service, asset=service.asset)
    with sender.notify(text, title, body_format=NotifyFormat.TEXT, timeout=within) as result:
        if result:
            return None
        statuses = STATUS.findall("\n".join(entry.message for entry in result.logs()))
    return FAULTS.get(statuses[-1], Fault.DOWN) if statuses else Fault.DOWN


def _load(address: str) -> "NotifyBase | None":
    from apprise import Apprise, AppriseAsset

    asset = AppriseAsset(
        app_id="Tafel",
        image_url_mask="",
        image_url_logo="",
        async_mode=False,
        http_redirects=False,
        service_timeout=0,
    )
    return Apprise.instantiate(address, asset=asset)


def _as_plain_json(address: str) -> str:
    parts = urlsplit(address)
    if parts.scheme not in {"http", "https"} or CHAT_HOSTS.search(parts.hostname or ""):
        return ""
    # Apprise passes on the parameters that begin with a minus, and reads the others itself.
    query = "&".join(f"-{pair}" for pair in parts.query.split("&") if pair)
    return parts._replace(scheme=parts.scheme.replace("http", "json"), query=query).geturl()
