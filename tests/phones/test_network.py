import errno
import socket
import threading

import pytest

from game.phones.hub import PhoneHub, PhoneProblem
from game.phones.net import addresses
from game.session.party import Party
from game.words.i18n.locale import languages


@pytest.fixture
def hub():
    hub = PhoneHub(Party(), referee_on=lambda: True, language=lambda: "en", wake=lambda: None)
    yield hub
    hub.stop()


def test_the_home_network_comes_first(adapters):
    adapters(lo="127.0.0.1", docker0="172.17.0.1", eth1="169.254.3.4", vboxnet0="192.168.56.1",
             eth0="10.0.0.5", wlan0="192.168.1.20", six=("fe80::1", 0, 2))  # fmt: skip
    order = ("192.168.1.20", "10.0.0.5", "192.168.56.1", "172.17.0.1", "169.254.3.4")
    assert addresses.home_addresses() == order


def test_it_listens_on_one_address_and_remembers_the_hosts_choice(hub, adapters):
    asked = adapters(wlan0="192.168.1.20", eth0="10.0.0.5")
    hub.start("", 0)
    assert hub.addresses == ("192.168.1.20", "10.0.0.5")
    assert hub.join_url == f"http://{hub.short_address}/{hub.room_code}"
    assert hub.short_address.startswith("192.168.1.20:")
    assert "several networks" in hub.advice("en")
    hub.start("10.0.0.5", 0)
    hub.start("0.0.0.0", 0)
    assert asked == ["192.168.1.20", "10.0.0.5", "10.0.0.5"]
    adapters(wlan0="192.168.1.20")
    hub.start("", 0)
    assert (hub.address, hub.advice("en")) == ("192.168.1.20", None)


def test_without_a_home_network_it_says_what_to_try(hub, adapters):
    asked = adapters(lo="127.0.0.1", wan="11.1.1.1")
    with pytest.raises(PhoneProblem) as problem:
        hub.start("", 0)
    assert "Wi-Fi" in problem.value.sentence("en")
    assert len({problem.value.sentence(language) for language in languages()}) == len(languages())
    assert not hub.running and not asked


@pytest.mark.parametrize(
    ("host", "port", "error", "named"),
    [
        ("tv.example", 0, None, "tv.example"),
        ("127.0.0.1", 70000, None, "70000"),
        ("192.168.9.9", 8000, errno.EADDRNOTAVAIL, "192.168.9.9"),
        ("127.0.0.1", 65530, errno.EADDRINUSE, "65530"),
    ],
)
def test_it_says_why_it_cannot_listen(hub, monkeypatch, host, port, error, named):
    def refuse(*_, **__):
        raise OSError(error, "refused")

    monkeypatch.setattr(socket, "create_server", refuse)
    with pytest.raises(PhoneProblem) as problem:
        hub.start(host, port)
    assert all(named in problem.value.sentence(language) for language in languages())


def test_a_busy_port_falls_to_a_later_one(hub):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        hub.start("localhost", port)
    assert int(hub.short_address.split(":")[1]) > port
    assert f"Port {port} was busy" in hub.advice("en")
    assert "Only this computer" in hub.advice("en")


def test_stopping_frees_the_port_and_the_threads(hub):
    threads = set(threading.enumerate())
    hub.start("127.0.0.1", 0)
    port = int(hub.short_address.split(":")[1])
    hub.stop()
    assert set(threading.enumerate()) <= threads
    assert not hub.running and not hub.pump() and hub.guests == {}
    socket.create_server(("127.0.0.1", port)).close()
