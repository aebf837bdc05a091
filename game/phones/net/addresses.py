"""Finds the address that phones can reach, and a free port on it. Sends nothing."""

import errno
import socket
from ipaddress import IPv4Address, IPv4Network

import ifaddr

from game.session.refusal import Refusal

_PORTS_TO_TRY = 20
_HIGHEST_PORT = 65535
_HOME_NETWORKS = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
# Containers, virtual machines and VPNs have private addresses too, but no phones behind them.
_VIRTUAL_PREFIXES = ("br-", "bridge", "cni", "lxc", "lxd", "tap", "tun", "utun", "wg", "zt", "ppp")
_VIRTUAL_WORDS = ("docker", "podman", "veth", "virbr", "virtual", "vbox", "vmnet", "vmware",
                  "hyper-v", "tailscale", "wireguard", "zerotier", "vpn")  # fmt: skip


def home_addresses() -> tuple[str, ...]:
    """This computer's IPv4 addresses on local networks, the likeliest home network first."""
    try:
        adapters = list(ifaddr.get_adapters())
    except OSError:
        return ()
    ranked = []
    for adapter in adapters:
        name = adapter.nice_name.lower()
        virtual = name.startswith(_VIRTUAL_PREFIXES) or any(w in name for w in _VIRTUAL_WORDS)
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str)):
            if not (address.is_loopback or address.is_global or address.is_unspecified):
                elsewhere = [address not in network for network in _HOME_NETWORKS]
                ranked.append(((address.is_link_local, virtual, elsewhere), str(address)))
    return tuple(dict.fromkeys(address for _, address in sorted(ranked)))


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
    if not 0 <= port <= _HIGHEST_PORT:
        raise Refusal("phone_host.no_port", port=port)
    ports = list(range(port, min(port + _PORTS_TO_TRY, _HIGHEST_PORT + 1))) if port else [0]
    for candidate in [last_time, *ports] if last_time else ports:
        try:
            return socket.create_server((address, candidate), backlog=256)
        except OSError as error:
            if error.errno == errno.EADDRNOTAVAIL:
                raise Refusal("phone_host.bad_address", address=address) from None
    raise Refusal("phone_host.no_port", port=port)
