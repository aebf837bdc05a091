"""The TV's end of phone play. The server is not imported until somebody asks for it."""

from __future__ import annotations

import threading
from collections.abc import Callable
from typing import TYPE_CHECKING

from game.engine.moves import Player
from game.formats.settings import Settings
from game.session.party import Party

if TYPE_CHECKING:
    from game.phones.hub import PhoneHub


def import_server() -> None:
    """Load all that phone play needs. It takes many frames, so do it off the main thread."""
    import segno  # noqa: F401

    from game.phones.hub import warm_up

    warm_up()


class PhoneLink:
    def __init__(self, party: Party, settings: Callable[[], Settings]) -> None:
        self.wake = threading.Event()
        self.problem: Callable[[str], str] | None = None  # a sentence, given the language
        self._party, self._settings = party, settings
        self._hub: PhoneHub | None = None

    @property
    def hub(self) -> PhoneHub | None:
        """None while phones are off."""
        return self._hub if self._hub and self._hub.running else None

    def start(self, host: str | None = None) -> None:
        from game.phones.hub import PhoneHub, PhoneProblem

        self.stop()
        self._hub = self._hub or PhoneHub(
            self._party,
            referee_on=lambda: self._settings().rules.referee,
            language=lambda: self._settings().language,
            wake=self.wake.set,
        )
        chosen = self._settings().phones
        try:
            self._hub.start(host or chosen.host, chosen.port)
        except PhoneProblem as problem:
            self.problem = problem.sentence

    def stop(self, *, switched_off: bool = False) -> None:
        self.problem = None
        if self.hub:
            self.hub.stop(switched_off=switched_off)

    def connected(self, player: Player) -> bool | None:
        """None for somebody who has no phone in the game."""
        return self.hub.guests.get(player.pawn) if self.hub else None
