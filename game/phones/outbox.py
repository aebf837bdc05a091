"""What is to be sent to the phones at the end of a pump."""

from collections.abc import Mapping

from game.phones.net import protocol
from game.phones.net.link import Link
from game.session.refusal import Refusal


class Outbox:
    def __init__(self) -> None:
        self._shown: dict[Link, dict[str, protocol.Json]] = {}  # the latest of each type
        self._changes: list[tuple[Link, str]] = []
        self._answers: list[tuple[Link, str]] = []
        self._news: dict[str, str] = {}  # by key; it waits for a phone that is asleep

    def show(self, link: Link, kind: str, fields: protocol.Json, *, usual: bool = False) -> None:
        """Unless the phone has it already. A new phone needs no telling of what is `usual`."""
        shown = self._shown.setdefault(link, {})
        if shown.get(kind, fields if usual else None) != fields:
            self._changes.append((link, protocol.encode(kind, **fields)))
        shown[kind] = fields

    def answer(self, link: Link, message_id: int, refusal: Refusal | None) -> None:
        self._answers.append((link, protocol.answer(message_id, refusal)))

    def tell(self, key: str, text_key: str, values: Mapping[str, object]) -> None:
        self._news[key] = protocol.encode("news", key=text_key, values=values)

    def drop_news(self) -> None:
        self._news.clear()

    def take(self, links: Mapping[str, Link]) -> list[tuple[Link, str]]:
        """States go first, so that a phone never offers a move that it has just made."""
        news = [(links[key], self._news.pop(key)) for key in self._news.keys() & links.keys()]
        letters = self._changes + self._answers + news
        self._changes, self._answers = [], []
        if len(self._shown) > len(links):
            self._shown = {link: self._shown.get(link, {}) for link in links.values()}
        return letters
