"""A session and its phones on a thread of their own, for tests that block on a browser."""

import time
from concurrent.futures import Future
from contextlib import contextmanager
from queue import SimpleQueue
from threading import Event, Thread
from types import SimpleNamespace

from game.engine.squares import square_named
from tests.phones.harness import WithoutATv

PATIENCE = 15


class ThreadedTv:
    """Only that thread touches `game`: reach it through `do` and `until`."""

    def __init__(self, **options):
        self.game = WithoutATv(**options)
        self._jobs = SimpleQueue()
        self.game.switch.wake = SimpleNamespace(set=lambda: self._jobs.put(lambda: None))
        self._thread = Thread(target=self._run, daemon=True)
        self._thread.start()
        self.do(self.game.switch.start)
        self.session, self.hub = self.game.session, self.game.hub
        self.url = self.hub.join_url

    def _run(self):
        while job := self._jobs.get():
            job()
            self.game.update()

    def do(self, act):
        outcome = Future()

        def job():
            try:
                outcome.set_result(act())
            except Exception as error:
                outcome.set_exception(error)

        self._jobs.put(job)
        return outcome.result(PATIENCE)

    @contextmanager
    def frozen(self):
        """Whatever phones send meanwhile arrives together."""
        thawed = Event()
        self._jobs.put(lambda: thawed.wait(PATIENCE))
        yield
        thawed.set()

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not (found := self.do(condition)):
            assert time.monotonic() < deadline, "the TV never saw it"
            time.sleep(0.01)
        return found

    def start(self, free_pick=False, **rules):
        self.do(lambda: self.game.start(free_pick, **rules))

    def view(self, seat=None):
        return self.do(lambda: self.game.table.view(seat))

    def play(self, do, square=None, **fields):
        fields |= {"square": square_named(square)} if square else {}
        self.do(lambda: self.game.play(do, **fields))

    def close(self):
        if self._thread.is_alive():
            self.do(self.game.close)
            self._jobs.put(None)
            self._thread.join()
