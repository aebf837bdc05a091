"""What is to be sent to the phones at the end of a pump."""

from collections.abc import Mapping

from game.phones.messages.base import Text
from game.phones.messages.to_phone import Answer, Clock, Mates, News, State
from game.phones.net.link import Link
from game.session.refusal import Refusal

# A page starts out as if it had been sent these.
_ASSUMED = (Clock(seconds=None), Mates(choices=[]))


class Outbox:
    def __init__(self) -> None:
        self._shown: dict[Link, dict[str, str]] = {}  # the latest message of each type
        self._changes: list[tuple[Link, str]] = []
        self._answers: list[tuple[Link, str]] = []
        self._news: dict[str, News] = {}  # by phone id; it waits for a phone that is asleep

    def show(self, link: Link, message: State | Clock | Mates) -> None:
        """Sends the message unless the phone has it already."""
        if link not in self._shown:
            self._shown[link] = {one.type: one.model_dump_json() for one in _ASSUMED}
        shown, text = self._shown[link], message.model_dump_json()
        if shown.get(message.type) != text:
            shown[message.type] = text
            self._changes.append((link, text))

    def answer(self, link: Link, message_id: int, refusal: Refusal | None) -> None:
        problem = Text.of_refusal(refusal) if refusal else None
        self._answers.append((link, Answer(id=message_id, problem=problem).model_dump_json()))

    def tell(self, phone_id: str, news: News) -> None:
        self._news[phone_id] = news

    def drop_news(self) -> None:
        self._news.clear()

    def take(self, links: Mapping[str, Link]) -> list[tuple[Link, str]]:
        """States go first, so that a phone never offers a move that it has just made."""
        news = [
            (links[phone_id], self._news.pop(phone_id).model_dump_json())
            for phone_id in self._news.keys() & links.keys()
        ]
        letters = self._changes + self._answers + news
        self._changes, self._answers = [], []
        self._shown = {link: self._shown[link] for link in links.values() if link in self._shown}
        return letters
