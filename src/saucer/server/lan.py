"""Finds the addresses at which other devices in the house can reach this machine."""

import ipaddress
import re
from collections.abc import Iterable

import ifaddr

from saucer.server.network import ALL_INTERFACES, url

# Adapters of containers, virtual machines and VPNs, which a tablet in the house cannot reach.
_VIRTUAL = re.compile(
    # Linux and macOS name the device.
    r"^(docker|br-|bridge|veth|virbr|vmnet|vbox|lxc|lxd|cni|podman|u?tun|tap|wg|zt|ppp|ipsec"
    r"|awdl|llw)"
    # Windows names the driver, and beside it the connection, with a star if that is hidden.
    r"|virtual|vpn|tunnel|hyper-v|vmware|wsl|wintun|wireguard|tailscale|zerotier|hamachi|radmin"
    r"|nordlynx|anyconnect|pangp|fortinet|juniper|zscaler|warp|\btap-|loopback|bluetooth|\* ?\d+$",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^wl|wi-?fi|wireless|wlan|802\.11", re.IGNORECASE)
_HOME_NETWORKS = [
    ipaddress.ip_network(n) for n in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")
]


def lan_urls(listening: str, port: int) -> list[str]:
    """The URLs at which other devices may reach a server on this address, the likeliest first."""
    if listening in ALL_INTERFACES:
        return [url(address, port) for address in lan_addresses(ifaddr.get_adapters())]
    return [] if ipaddress.ip_address(listening).is_loopback else [url(listening, port)]


def lan_addresses(adapters: Iterable[ifaddr.Adapter]) -> list[str]:
    found = []
    for adapter in adapters:
        for ip in adapter.ips:
            if isinstance(ip.ip, str):
                address = ipaddress.IPv4Address(ip.ip)
                if not (address.is_loopback or address.is_link_local):
                    names = (adapter.nice_name, ip.nice_name)
                    found.append((_doubts(address, ip.network_prefix, names), ip.ip))
    return [text for _, text in sorted(found)]


def _doubts(address: ipaddress.IPv4Address, prefix: int, names: Iterable[str]) -> list[bool]:
    """Signs that this is not the network of the house, the strongest first."""
    return [
        any(map(_VIRTUAL.search, names)),
        prefix >= 30,  # A link with no room for other devices, as a VPN has.
        not any(address in network for network in _HOME_NETWORKS),
        address.packed[-1] == 1,  # The router has that, unless this machine made the network.
        not any(map(_WIRELESS.search, names)),
        *(address not in network for network in _HOME_NETWORKS),
    ]
