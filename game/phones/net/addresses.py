"""Finds the address that phones can reach, and a free port on it. Sends nothing."""

import errno
import platform
import re
import socket
from ipaddress import IPv4Address, IPv4Network
from typing import NamedTuple

import ifaddr

from game.engine.errors import Refusal

_PORTS_TO_TRY = 20
_HIGHEST_PORT = 65535
_HOME_NETWORKS = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
# Containers, virtual machines and VPNs have private addresses too, but no phones behind them.
_VIRTUAL = re.compile(
    r"^(br-|bridge|cni|lx[cd]|tap|u?tun|wg|zt|ppp)|docker|podman|veth|virbr|vbox|vmnet|vmware|wsl"
    r"|hyper-v|(?<!wi-fi direct )virtual|tunnel|wintun|vpn|tailscale|wireguard|zerotier|lynx"
)
# No list has every VPN's name, so an adapter that sounds like hardware beats an unknown one.
_HARDWARE = re.compile(r"^(en|eth|wl|usb)|wi-?fi|wireless|wlan|802\.11|ethernet|gbe|ndis")
_SMALLEST_NETWORK_PREFIX = 30  # beyond it, a network has no room for a phone
# A computer on a network with only IPv6 gives itself one of these (RFC 7335).
_STAND_INS_FOR_IPV6 = IPv4Network("192.0.0.0/29")
_WSL_NETWORK_PREFIX = 20


class HomeAddress(NamedTuple):
    address: str
    doubt: str | None  # why phones may not reach it: a key under `network.address.`


def home_addresses() -> tuple[HomeAddress, ...]:
    """This computer's IPv4 addresses on local networks, the likeliest home network first."""
    try:
        adapters = list(ifaddr.get_adapters())
    except OSError:
        return ()
    ranked = []
    for adapter in adapters:
        name = adapter.nice_name.lower()
        for ip in (ip for ip in adapter.ips if isinstance(ip.ip, str)):
            address = IPv4Address(ip.ip)
            if not (address.is_loopback or address.is_global or address.is_unspecified):
                doubt = _doubt(name, address, ip.network_prefix)
                hopeless = doubt not in (None, "virtual")
                elsewhere = [address not in network for network in _HOME_NETWORKS]
                rank = hopeless, bool(doubt), not _HARDWARE.search(name), elsewhere
                ranked.append((rank, HomeAddress(str(address), doubt)))
    return tuple(dict.fromkeys(found for _, found in sorted(ranked)))


def _doubt(adapter: str, address: IPv4Address, prefix: int) -> str | None:
    if address in _STAND_INS_FOR_IPV6:
        return "ipv6_only"
    if address.is_link_local:
        return "self_assigned"
    # Inside WSL the private network to Windows is called eth0, like real hardware.
    if prefix == _WSL_NETWORK_PREFIX and "microsoft" in platform.release().lower():
        return "inside_wsl"
    return "virtual" if _VIRTUAL.search(adapter) or prefix > _SMALLEST_NETWORK_PREFIX else None


def live_addresses() -> tuple[HomeAddress, ...]:
    """Windows goes on listing the address of an adapter that has been unplugged."""
    return tuple(found for found in home_addresses() if can_bind(found.address))


def can_bind(address: str) -> bool:
    try:
        with socket.socket() as probe:
            probe.bind((address, 0))
    except OSError:
        return False
    return True


def named_address(host: str) -> str | None:
    """The address that `host` stands for, or None if it leaves the choice to the game."""
    host = host.strip()
    if host in ("", "0.0.0.0"):
        return None
    try:
        return "127.0.0.1" if host.lower() == "localhost" else str(IPv4Address(host))
    except ValueError:
        raise Refusal("phone_host.bad_address", address=host) from None


def is_loopback(address: str) -> bool:
    return IPv4Address(address).is_loopback


def listen(address: str, port: int, last_time: int | None = None) -> socket.socket:
    """A socket on `last_time`'s port, or else `port`, or else one soon after. 0 is any port."""
    ports = list(range(port, min(port + _PORTS_TO_TRY, _HIGHEST_PORT + 1))) if port else [0]
    for candidate in [last_time, *ports] if last_time else ports:
        try:
            return socket.create_server((address, candidate), backlog=256)
        except OSError as error:
            if error.errno == errno.EADDRNOTAVAIL:
                raise Refusal("phone_host.bad_address", address=address) from None
    raise Refusal("phone_host.no_port", port=port)
