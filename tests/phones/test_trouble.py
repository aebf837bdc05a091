"""What the TV tells a host whose phones cannot get in."""

import platform
import sys
from http.client import HTTPConnection

import ifaddr
import pytest

from game.phones import switch
from tests.drivers.tv import driving


@pytest.fixture
def invite(tmp_path):
    settings = {"language": "en", "phones.port": 0, "display.size": "640x480"}
    with driving(tmp_path, settings=settings) as tv:

        def invite():
            tv.open_phones()
            tv.wait()
            return tv

        yield invite


def test_the_firewall_steps_come_after_a_minute_and_go_with_a_phone(adapters, invite, monkeypatch):
    adapters(wlan0="192.168.1.20")
    tv = invite()
    assert "No phone has got through" not in tv.text
    monkeypatch.setattr(switch, "SECONDS_BEFORE_FIREWALL_STEPS", 0)
    tv.wait()
    assert "No phone has got through" in tv.text
    assert "irewall" in tv.text
    phone = HTTPConnection("127.0.0.1", tv.phones.hub.room.port)
    phone.request("GET", "/")
    assert phone.getresponse().status == 200
    phone.close()
    tv.wait()
    assert "irewall" not in tv.text


@pytest.mark.parametrize(
    ("system", "frozen", "said"),
    [
        ("win32", True, ["choose Private", "Allow an app", "“hues”"]),
        ("win32", False, ["“Python”"]),
        ("darwin", True, ["Local Network", "“Hues and Cues”"]),
        ("linux", True, ["ufw allow 8481/tcp"]),
    ],
)
def test_the_steps_are_for_this_system_and_this_program(monkeypatch, system, frozen, said):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        patch.setattr(sys, "frozen", frozen, raising=False)
        steps = switch.firewall_steps("en", 8481)
    assert all(words in steps for words in said)


@pytest.mark.parametrize(
    ("adapter", "address", "kernel", "said"),
    [
        ("en0", "192.0.0.2", "24.1.0", "This hotspot"),
        ("vEthernet (WSL)", "172.28.0.1", "11", "virtual machine"),
        ("eth0", "172.28.5.9", "5.15.167.4-microsoft-standard-WSL2", "inside WSL"),
    ],
)
def test_a_code_that_cannot_work_says_so_at_once(
    adapters, invite, monkeypatch, adapter, address, kernel, said
):
    adapters(**{adapter: address})
    ifaddr.get_adapters()[0].ips[0].network_prefix = 20
    monkeypatch.setattr(platform, "release", lambda: kernel)
    tv = invite()
    assert "This code may not work" in tv.text
    assert said in tv.text
    tv.tap("done")
    assert "No luck? Click here" in tv.text
