import asyncio
import inspect

import ifaddr
import pytest

from tests.phones.harness import running_tv


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees the user's files or this computer's real networks."""
    monkeypatch.setenv("HUES_HOME", str(tmp_path))
    monkeypatch.setattr(ifaddr, "get_adapters", list)
    return tmp_path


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
