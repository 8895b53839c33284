"""The site's address and push key, kept in the database so that all processes share them."""

import re
from email.utils import parseaddr

from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.conf import settings
from py_vapid import Vapid
from py_vapid.utils import b64urlencode

from games.features.notifications.models import Sender

ADDRESS = re.compile(r"[^@\s]+@(?:[a-z0-9-]+\.)+([a-z][a-z0-9-]+)")
PRIVATE_ENDINGS = {
    *("arpa", "corp", "example", "home", "internal", "intranet", "invalid", "lan", "local"),
    *("localdomain", "localhost", "private", "test"),
}
# This domain is public, and reserved so that nobody owns it.
NO_CONTACT = "tafel@example.com"


def note_address_served(address: str) -> None:
    """Store the site's address. The first call also creates the push key."""
    Sender.objects.filter(pk=_sender().pk).update(served_at=address)


def site_address() -> str:
    return settings.TAFEL_URL or _sender().served_at


def push_contact() -> str:
    """Apple refuses every push whose contact is not at a public domain."""
    address = parseaddr(settings.DEFAULT_FROM_EMAIL)[1].lower()
    found = ADDRESS.fullmatch(address)
    return f"mailto:{address if found and found[1] not in PRIVATE_ENDINGS else NO_CONTACT}"


def push_key() -> Vapid:
    return Vapid.from_pem(_sender().push_key.encode())


def public_push_key() -> str:
    """The key in the form that a browser needs for `applicationServerKey`."""
    point = push_key().public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return str(b64urlencode(point))


def _sender() -> Sender:
    return Sender.objects.get_or_create(pk=1, defaults={"push_key": _new_push_key})[0]


def _new_push_key() -> str:
    key = Vapid()
    key.generate_keys()
    return str(key.private_pem().decode())
