import ifaddr
import pytest

from config.addresses import network_addresses


@pytest.mark.parametrize(
    ("name", "description"),
    [
        ("docker0", "docker0"),
        ("{4F1C0A52}", "Hyper-V Virtual Ethernet Adapter"),
        ("{4F1C0A52}", "VirtualBox Host-Only Ethernet Adapter"),
        ("{4F1C0A52}", "VMware Virtual Ethernet Adapter for VMnet8"),
        ("{4F1C0A52}", "TAP-Windows Adapter V9"),
        ("{4F1C0A52}", "WireGuard Tunnel"),
    ],
)
def test_a_real_adapter_goes_before_a_virtual_one(monkeypatch, name, description):
    adapters = [
        ifaddr.Adapter(name, description, [ifaddr.IP("172.20.0.1", 20, description)]),
        ifaddr.Adapter("{9B2E}", "Intel(R) Wi-Fi 6 AX201", [ifaddr.IP("192.168.1.7", 24, "Wi-Fi")]),
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert network_addresses() == ["192.168.1.7", "172.20.0.1"]
