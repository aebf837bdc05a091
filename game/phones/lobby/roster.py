"""Which phone is which person, through line-up changes, new games and restarts."""

from game.engine.setup import Player
from game.phones.lobby.room_file import PhoneRoom
from game.session.game_session import TrustedSession


class Roster:
    """Binds keys (the hashes of tokens) to people's ids. Call `follow` after every change."""

    def __init__(self, session: TrustedSession, room: PhoneRoom) -> None:
        self.room = room
        self.seen: set[str] = set()  # guests who have been here since phones were switched on
        self._session = session
        self.follow()

    @property
    def people(self) -> list[Player]:
        """Those whom a phone can stand for."""
        return [player for player in self._session.players if not player.computer]

    def player(self, key: str) -> Player | None:
        return next((one for one in self.people if one.id == self.room.guests.get(key)), None)

    def key_of(self, person: str) -> str | None:
        return next((key for key, own in self.room.guests.items() if own == person), None)

    def bind(self, key: str, person: str) -> None:
        others = {other: own for other, own in self.room.guests.items() if own != person}
        self.room = self.room._replace(guests=others | {key: person})
        self.seen.add(key)

    def forget(self, key: str) -> None:
        others = {other: own for other, own in self.room.guests.items() if other != key}
        self.room = self.room._replace(guests=others)

    def follow(self) -> None:
        room, present = self.room, tuple(player.id for player in self.people)
        if self._session.playing:
            room = room._replace(seed=self._session.table.setup.seed, awaited=present)
        kept = {key: one for key, one in room.guests.items() if one in present + room.awaited}
        self.room = room._replace(guests=kept)
