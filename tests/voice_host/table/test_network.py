"""Which addresses and port the server listens on."""

import errno
import socket

import pytest
from ifaddr import IP, Adapter

from tests.voice_host.table.wire import OTHER_DEVICE
from voice_host.errors import BadInputError
from voice_host.table import network
from voice_host.table.network import choose_addresses, home_addresses


def test_a_disconnected_adapters_old_address_is_passed_over(monkeypatch):
    def bind(_, address):
        if address[0] != "10.0.0.4":
            raise OSError(errno.EADDRNOTAVAIL, "The requested address is not valid in its context")

    listed = {"Ethernet": "192.168.1.20", "Wi-Fi": "10.0.0.4"}
    adapters = [Adapter(name, name, [IP(address, 24, name)]) for name, address in listed.items()]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    monkeypatch.setattr(socket.socket, "bind", bind)
    assert home_addresses() == ["10.0.0.4"]


def test_a_macs_virtual_machine_bridge_is_passed_over():
    assert choose_addresses([("bridge100", "192.168.64.1"), ("en0", "192.168.86.7")]) == ["192.168.86.7"]


def test_a_named_port_in_use_is_bad_input(serve):
    taken = serve().port
    with pytest.raises(BadInputError, match=f"Port {taken} is already in use"):
        serve(port=taken)


def test_the_default_port_gives_way(serve, monkeypatch):
    first = serve()
    monkeypatch.setattr(network, "DEFAULT_PORT", first.port)
    assert serve(port=None).port != first.port
    first.close()
    assert serve(port=None).port == first.port


def test_the_home_address_is_opened_only_when_asked_for(connect, monkeypatch):
    home = "127.0.0.3"
    monkeypatch.setattr(network, "home_addresses", lambda: [home])
    with socket.socket() as probe:
        assert probe.connect_ex((home, connect().server.port)) != 0
    wire = connect(lan=True)
    assert wire.server.join_url == f"http://{home}:{wire.server.port}"
    assert "Your seat" in wire.get("/", OTHER_DEVICE)[2]
    assert "The table" in wire.get("/", home)[2]


def test_with_no_network_it_still_serves_this_machine(connect, monkeypatch):
    monkeypatch.setattr(network.ifaddr, "get_adapters", list)
    wire = connect(lan=True)
    assert not wire.server.on_network
    assert wire.get("/table")[0] == 200


def test_the_home_network_beats_tunnels_and_bridges():
    others = [("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("eth1", "203.0.113.9")]
    home = [("eth0", "10.0.0.4"), ("VirtualBox Host-Only", "192.168.56.1"), ("wlan0", "192.168.1.20")]
    assert choose_addresses(others + home) == ["192.168.1.20", "10.0.0.4"]
    assert choose_addresses(others) == ["172.17.0.1"]
    assert choose_addresses(others[:1]) == []
