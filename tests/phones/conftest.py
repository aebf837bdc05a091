import asyncio
import inspect
import socket
from collections import defaultdict

import ifaddr
import pytest

from tests.phones.harness import running_tv
from tests.phones.threaded_tv import ThreadedTv


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees the user's files, screen or speakers, or this computer's real networks."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setenv("HUES_HOME", str(tmp_path))
    monkeypatch.setattr(ifaddr, "get_adapters", list)
    return tmp_path


@pytest.fixture
def adapters(monkeypatch):
    """Pretend adapters. Whatever address is asked for, the socket is on loopback."""
    real_server, asked = socket.create_server, []

    def on_loopback(address, **options):
        asked.append(address[0])
        return real_server(("127.0.0.1", address[1]), **options)

    def plug_in(unplugged=(), **addresses):
        """The addresses in `unplugged` are listed, but cannot be bound."""
        live = set(addresses.values()) - set(unplugged)
        monkeypatch.setattr("game.phones.net.addresses.can_bind", live.__contains__)
        found = [
            ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in addresses.items()
        ]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
        return asked

    monkeypatch.setattr(socket, "create_server", on_loopback)
    return plug_in


@pytest.fixture
def tv():
    """Stands for a running harness.Tv, which has to be made inside the test's event loop."""


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    test = pyfuncitem.obj
    if not inspect.iscoroutinefunction(test):
        return None
    arguments = {name: pyfuncitem.funcargs[name] for name in inspect.signature(test).parameters}

    async def run():
        if "tv" not in arguments:
            return await test(**arguments)
        async with running_tv() as arguments["tv"]:
            return await test(**arguments)

    asyncio.run(run())
    return True


@pytest.fixture(scope="module")
def browser():
    from tests.phones.browser import chromium  # Playwright is slow to import

    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def spare_phones():
    """By locale and scale."""
    return defaultdict(list)


@pytest.fixture
def new_phone(browser, spare_phones):
    from tests.phones.browser import UPRIGHT, TouchPhone

    lent = []

    def make(size=UPRIGHT, locale="en-GB", scale=1):
        spare = spare_phones[locale, scale]
        phone = spare.pop() if spare else TouchPhone(browser, size, locale, scale)
        phone.page.set_viewport_size({"width": size[0], "height": size[1]})
        lent.append((phone, spare))
        return phone

    yield make
    errors = [error for phone, _ in lent for error in phone.errors]
    for phone, spare in lent:
        phone.put_away()
        spare.append(phone)
    assert errors == []


@pytest.fixture
def new_tv():
    tvs = []

    def make(**options):
        tvs.append(ThreadedTv(**options))
        return tvs[-1]

    yield make
    for tv in tvs:
        tv.close()
