"""The addresses at which a server can be reached."""

import socket
from ipaddress import IPv4Address, ip_address

import ifaddr

EVERYWHERE = ("0.0.0.0", "::")
VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vbox", "vmnet", "tun", "utun", "wg")
# Windows names an adapter by a GUID, and describes it in words.
VIRTUAL_WORDS = ("virtual", "vethernet", "vpn", "tap-", "tunnel", "wintun", "tailscale", "zerotier")


def network_addresses() -> list[str]:
    """This machine's addresses, starting with the one that a phone is likeliest to reach."""
    found = [
        (_is_virtual(adapter), IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4
    ]
    found.sort(key=lambda pair: (pair[0], pair[1].is_link_local, not pair[1].is_private))
    return [str(address) for _, address in found if not address.is_loopback]


def _is_virtual(adapter: ifaddr.Adapter) -> bool:
    words = adapter.nice_name.lower()
    return words.startswith(VIRTUAL_ADAPTERS) or any(word in words for word in VIRTUAL_WORDS)


def hosts_for(host: str) -> list[str]:
    """The names by which a server bound to `host` is reached, the best one first."""
    if host not in EVERYWHERE:
        return [f"[{host}]" if ":" in host else host]
    name = socket.gethostname().lower()
    return [*network_addresses(), "127.0.0.1", name, f"{name.removesuffix('.local')}.local"]


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host == "localhost"
