import errno
import socket
import threading

import pytest

from game.formats.settings import changed
from game.phones import switch
from game.phones.net import addresses
from game.words.i18n.locale import languages, translate
from tests.phones.harness import WithoutATv


@pytest.fixture
def game():
    game = WithoutATv()
    yield game
    game.close()


def start(game, host, port):
    game.files.preferences.settings = changed(
        game.session.settings, {"phones.host": host, "phones.port": port}
    )
    game.switch.start()
    return game.hub


def advice(game):
    return game.switch.advice(game.hub.room, "en")


def problem_in_each_language(game):
    problem = game.switch.problem
    return [translate(language, problem.key, **problem.values) for language in languages()]


def test_the_home_network_comes_first(adapters):
    adapters(lo="127.0.0.1", docker0="172.17.0.1", eth1="169.254.3.4", vboxnet0="192.168.56.1",
             eth0="10.0.0.5", wlan0="192.168.1.20", six=("fe80::1", 0, 2))  # fmt: skip
    order = ("192.168.1.20", "10.0.0.5", "192.168.56.1", "172.17.0.1", "169.254.3.4")
    assert tuple(found.address for found in addresses.home_addresses()) == order


def test_it_listens_on_one_address_and_remembers_the_hosts_choice(game, adapters):
    asked = adapters(wlan0="192.168.1.20", eth0="10.0.0.5")
    hub = start(game, "", 0)
    assert game.switch.addresses == ("192.168.1.20", "10.0.0.5")
    assert hub.join_url == f"http://{hub.short_address}/{hub.room.code}"
    assert hub.short_address.startswith("192.168.1.20:")
    assert "several networks" in advice(game)
    start(game, "10.0.0.5", 0)
    start(game, "0.0.0.0", 0)
    assert asked == ["192.168.1.20", "10.0.0.5", "10.0.0.5"]
    adapters(wlan0="192.168.1.20")
    hub = start(game, "", 0)
    assert (hub.room.address, advice(game)) == ("192.168.1.20", "")


def test_without_a_home_network_it_says_what_to_try(game, adapters):
    asked = adapters(lo="127.0.0.1", wan="11.1.1.1")
    start(game, "", 0)
    assert "Wi-Fi" in problem_in_each_language(game)[0]
    assert len(set(problem_in_each_language(game))) == len(languages())
    assert not game.hub and not asked


@pytest.mark.parametrize(
    ("host", "port", "error", "named"),
    [
        ("tv.example", 0, None, "tv.example"),
        ("192.168.9.9", 8000, errno.EADDRNOTAVAIL, "192.168.9.9"),
        ("127.0.0.1", 65530, errno.EADDRINUSE, "65530"),
    ],
)
def test_it_says_why_it_cannot_listen(game, monkeypatch, host, port, error, named):
    def refuse(*_, **__):
        raise OSError(error, "refused")

    monkeypatch.setattr(socket, "create_server", refuse)
    start(game, host, port)
    assert all(named in sentence for sentence in problem_in_each_language(game))


def test_a_busy_port_falls_to_a_later_one(game):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        hub = start(game, "localhost", port)
    assert int(hub.short_address.split(":")[1]) > port
    assert f"Port {port} was busy" in advice(game)
    assert "Only this computer" in advice(game)


def test_stopping_frees_the_port_and_the_threads(game):
    threads = set(threading.enumerate())
    hub = start(game, "127.0.0.1", 0)
    port = int(hub.short_address.split(":")[1])
    game.switch.stop()
    for thread in set(threading.enumerate()) - threads:
        thread.join(5)  # the last thing that a worker does is to say that it has finished
    assert set(threading.enumerate()) <= threads
    assert not game.hub and not game.update() and game.guests == {}
    socket.create_server(("127.0.0.1", port)).close()


def check_network(game, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(switch, "NETWORK_CHECK_SECONDS", 0)
        game.update()
    game.switch.worker.flush()
    game.update()
    return game.hub.room.address


def test_an_unplugged_adapters_address_is_passed_over(game, adapters):
    adapters(Ethernet="192.168.0.7", WiFi="192.168.1.20", unplugged=["192.168.0.7"])
    assert (start(game, "", 0).room.address, advice(game)) == ("192.168.1.20", "")


@pytest.mark.parametrize("vpn", ["NordLynx Tunnel", "Some Maker's Adapter", "vEthernet (WSL)"])
def test_a_hotspot_beats_a_vpn(game, adapters, vpn):
    adapters(**{vpn: "10.5.0.2", "Intel(R) Wi-Fi 6 AX201": "172.20.10.2"})
    assert start(game, "", 0).room.address == "172.20.10.2"


def test_a_guessed_address_is_given_up_for_a_better_one(game, adapters, monkeypatch):
    wsl = {"vEthernet (WSL)": "172.28.0.1"}
    for restarted in (False, True):
        adapters(**wsl)
        assert start(game, "", 0).room.address == "172.28.0.1"
        adapters(**wsl, WiFi="192.168.1.20")
        if restarted:
            start(game, "", 0)
        assert check_network(game, monkeypatch) == "192.168.1.20"


def test_the_hosts_choice_is_not_given_up(game, adapters, monkeypatch):
    adapters(tun0="10.8.0.2", wlan0="192.168.1.20")
    start(game, "", 0)
    game.switch.start("10.8.0.2")
    assert check_network(game, monkeypatch) == "10.8.0.2"


def test_a_gap_in_the_wifi_keeps_the_room_and_another_wifi_moves_it(game, adapters, monkeypatch):
    adapters(docker0="172.17.0.1", wlan0="192.168.1.20")
    hub = start(game, "", 0)
    for wifi, lost in (({}, True), ({"wlan0": "192.168.1.20"}, False)):
        adapters(docker0="172.17.0.1", **wifi)
        check_network(game, monkeypatch)
        assert (game.hub, game.switch.network_lost) == (hub, lost)
    adapters(docker0="172.17.0.1", wlan0="10.0.0.5")
    assert check_network(game, monkeypatch) == "10.0.0.5"
    assert "The network has changed" in advice(game)
