"""A party and its hub on a thread of their own, for tests that block on a browser."""

import time
from concurrent.futures import Future
from queue import SimpleQueue
from threading import Thread

from game.engine.moves import Do, Move
from game.engine.squares import square_named
from game.phones.hub import PhoneHub

PATIENCE = 15


class ThreadedTv:
    """Only that thread touches `party` and `hub`: reach them through `do` and `until`."""

    def __init__(self, party, port=0, language="en"):
        self.party = party
        self._jobs = SimpleQueue()
        self.hub = PhoneHub(
            party,
            referee_on=lambda: True,
            language=lambda: language,
            wake=lambda: self._jobs.put(lambda: None),
        )
        self._thread = Thread(target=self._run, daemon=True)
        self._thread.start()
        self.do(lambda: self.hub.start("127.0.0.1", port))
        self.url = self.hub.join_url

    def _run(self):
        while job := self._jobs.get():
            job()
            self.hub.pump()

    def do(self, act):
        outcome = Future()

        def job():
            try:
                outcome.set_result(act())
            except Exception as error:
                outcome.set_exception(error)

        self._jobs.put(job)
        return outcome.result(PATIENCE)

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not (found := self.do(condition)):
            assert time.monotonic() < deadline, "the TV never saw it"
            time.sleep(0.01)
        return found

    def set(self, **values):
        self.do(lambda: [setattr(self.hub, name, value) for name, value in values.items()])

    def start(self, free_pick=False):
        self.do(lambda: self.party.start(0, free_pick=free_pick, language="en"))

    def view(self, seat=None):
        return self.do(lambda: self.party.table.view(seat))

    def play(self, do, square=None, **fields):
        """Move at the TV for whoever's turn it is."""
        move = Move(self.view().turn or 0, Do(do), square and square_named(square), **fields)
        self.do(lambda: self.party.table.play(move))

    def close(self):
        if self._thread.is_alive():
            self.do(self.hub.stop)
            self._jobs.put(None)
            self._thread.join()
