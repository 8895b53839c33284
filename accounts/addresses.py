"""Network addresses, of which only a keyed hash is kept."""

from contextlib import suppress
from ipaddress import IPv6Address, IPv6Network

from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac

from accounts.models import AddressBar


def network_of(address: str) -> str:
    """An IPv6 address counts as its /64, since a household's devices move about in that."""
    with suppress(ValueError):
        long = IPv6Address(address)
        return str(long.ipv4_mapped or IPv6Network((int(long), 64), strict=False))
    return address


def address_hash(request: HttpRequest) -> str:
    address = network_of(str(request.META.get("REMOTE_ADDR", "")))
    return salted_hmac("accounts.address", address, algorithm="sha256").hexdigest()[:32]


def is_barred(request: HttpRequest) -> bool:
    bars = AddressBar.objects.filter(address=address_hash(request), ends_at__gt=timezone.now())
    return bars.exists()
