"""The real App, scenes and hub on loopback. Game time passes only when the driver acts."""

import asyncio
import time
from concurrent.futures import Future
from contextlib import asynccontextmanager
from queue import Empty, SimpleQueue
from threading import Thread

import aiohttp
import pygame
import zxingcpp

from tests.drivers.tv import driving
from tests.phones.harness import PATIENCE, Guests

SETTINGS = {
    "language": "en",
    "display.size": "1280x720",
    "phones.host": "127.0.0.1",
    "phones.port": 0,
}


def scan(window):
    """What a camera would read from the TV's pixels."""
    pixels = memoryview(pygame.image.tobytes(window, "RGB"))
    image = pixels.cast("B", (window.height, window.width, 3))
    return [code.text for code in zxingcpp.read_barcodes(image, zxingcpp.BarcodeFormat.QRCode)]


class RealTv(Guests):
    """For phones that speak the protocol. Frames run whenever the test awaits something."""

    def __init__(self, driver, client):
        super().__init__(client)
        self.driver = driver

    @property
    def hub(self):
        return self.driver.phones.hub

    def says(self, key, **values):
        return self.driver.ui.t(key, **values) in self.driver.text

    async def run_frames(self):
        while True:
            self.driver.frame(0)
            await asyncio.sleep(0.002)

    async def settle(self):
        """Wait until the TV and the phones have heard all that the other side has sent."""
        await self.drain()
        self.driver.wait()
        await self.drain()

    async def tap(self, *keys):
        await self.drain()
        self.driver.tap(*keys)
        await self.settle()

    async def begin(self):
        """A game of An, Bo and Cy, each with a phone. An gives."""
        phones = await self.join_three()
        await self.tap("done")
        self.driver.start_game("star")
        await self.settle()
        return phones

    async def begin_guessing(self):
        an, *others = await self.begin()
        assert await an.move("pick", square=an.state["secret"]["card"][0]) is None
        assert await an.move("cue", text="sunset") is None
        await self.settle()
        return an, *others


@asynccontextmanager
async def real_tv(folder, settings=None, *, taps=("add", "phones")):
    with driving(folder, (), SETTINGS | (settings or {})) as driver:
        driver.tap(*taps)
        async with aiohttp.ClientSession() as client:
            tv = RealTv(driver, client)
            frames = asyncio.create_task(tv.run_frames())
            try:
                yield tv
            finally:
                if not frames.cancel():
                    frames.result()


class RealTvOnAThread:
    """For tests that block on a browser. Only the TV's thread touches the driver."""

    def __init__(self, folder, settings=None):
        self._jobs = SimpleQueue()
        self._thread = Thread(target=self._run, args=(folder, settings or {}), daemon=True)
        self._thread.start()

    def _run(self, folder, settings):
        with driving(folder, (), SETTINGS | settings) as driver:
            while not driver.ui.quitting:
                try:
                    act, outcome = self._jobs.get(timeout=0.01)
                except Empty:
                    driver.frame(0)
                    continue
                try:
                    outcome.set_result(act(driver))
                except Exception as error:
                    outcome.set_exception(error)

    def do(self, act):
        """`act` is given the driver."""
        outcome = Future()
        self._jobs.put((act, outcome))
        return outcome.result(PATIENCE)

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not self.do(condition):
            assert time.monotonic() < deadline, "the TV never saw it"
            time.sleep(0.01)

    def tap(self, *keys):
        self.do(lambda driver: driver.tap(*keys))

    def close(self):
        if self._thread.is_alive():
            self.do(lambda driver: driver.post(pygame.QUIT))
            self._thread.join(PATIENCE)
