"""Which addresses to listen on. Nothing here sends a packet or looks up a name."""

import contextlib
import errno
import os
import re
import socket
from collections.abc import Iterable, Sequence
from ipaddress import IPv4Address, IPv4Network

import ifaddr

from voice_host.errors import BadInputError, HostError

LOOPBACK = "127.0.0.1"
DEFAULT_PORT = 8765
LOCAL_NAME = "voice-host.local"
_TRIES_FOR_A_FREE_PORT = 5
# In the order in which a home router is likely to hand them out.
_HOME_NETWORKS = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
_VIRTUAL = re.compile(
    r"^(docker|br-|bridge1\d\d|veth|lxc|lxd|tun|tap|utun|wg|zt|tailscale|vmnet|vbox|virbr)|virtual|vpn"
)


def home_addresses() -> list[str]:
    """This machine's addresses on a home network, likeliest first. Empty with no network."""
    try:
        adapters = ifaddr.get_adapters()
    except OSError:
        return []
    listed = [(each.nice_name, ip.ip) for each in adapters for ip in each.ips if isinstance(ip.ip, str)]
    return choose_addresses((name, address) for name, address in listed if _is_held(address))


def _is_held(address: str) -> bool:
    """Windows goes on listing the address that a disconnected adapter once had."""
    with socket.socket() as probe, contextlib.suppress(OSError):
        probe.bind((address, 0))
        return True
    return False


def choose_addresses(interfaces: Iterable[tuple[str, str]]) -> list[str]:
    """Never a public address, and one of a tunnel or container bridge only if there is no other."""
    found = sorted(
        (bool(_VIRTUAL.search(name.lower())), rank, address)
        for name, address in interfaces
        for rank, network in enumerate(_HOME_NETWORKS)
        if IPv4Address(address) in network
    )
    return list(dict.fromkeys(address for virtual, _, address in found if virtual == found[0][0]))


def own_names(addresses: Iterable[str]) -> frozenset[str]:
    """What a browser may call this server. Any other name is a stranger's, pointed at us."""
    machine = socket.gethostname().lower().partition(".")[0]
    return frozenset({"localhost", machine, f"{machine}.local", LOCAL_NAME, *addresses})


def listen(addresses: Sequence[str], port: int | None, usual: int = 0) -> list[socket.socket]:
    """A listening socket for each address, all on one port. `usual` is tried in place of the default."""
    if port:
        try:
            return _listen_on(addresses, port)
        except OSError as error:
            why = "is already in use" if error.errno == errno.EADDRINUSE else "can't be opened"
            raise BadInputError(f"Port {port} {why}: choose another with --port.") from error
    for candidate in [usual or DEFAULT_PORT] * (port is None) + [0] * _TRIES_FOR_A_FREE_PORT:
        try:
            return _listen_on(addresses, candidate)
        except OSError as error:
            reason = os.strerror(error.errno or errno.EIO)
    raise HostError(f"The table screen can't open a port ({reason}).")


def _listen_on(addresses: Sequence[str], port: int) -> list[socket.socket]:
    sockets: list[socket.socket] = []
    with contextlib.ExitStack() as unless_all_open:
        for address in addresses:
            sockets.append(unless_all_open.enter_context(socket.create_server((address, port))))
            port = sockets[0].getsockname()[1]
        unless_all_open.pop_all()
    return sockets
