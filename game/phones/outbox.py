"""What is to be sent to the phones at the end of a pump."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple
from weakref import WeakKeyDictionary

from game.engine.errors import Refusal
from game.phones.messages.base import Text
from game.phones.messages.to_phone import (
    NO_PANEL,
    Answer,
    Clock,
    Count,
    HostPanel,
    Mates,
    News,
    State,
)
from game.phones.net import tokens
from game.phones.net.link import Link

# A page starts out as if it had been sent these.
_ASSUMED = (Clock(seconds=None), Count(seconds=None), Mates(choices=[], draft=None), NO_PANEL)
_MOST_NEWS = 3  # kept for each phone


class _KeptNews(NamedTuple):
    news: News
    lasting: bool  # whether it outlives its round
    sent_on: set[Link]


class Outbox:
    def __init__(self) -> None:
        self._shown = WeakKeyDictionary[Link, dict[str, str]]()  # the latest message of each type
        self._changes: list[tuple[Link, str]] = []
        self._answers: list[tuple[Link, str]] = []
        self._news: dict[str, list[_KeptNews]] = {}  # by phone id
        self._news_counts: Counter[str] = Counter()
        self._epoch = tokens.new_epoch()  # keeps the ids of news from repeating after a restart

    def show(
        self, message: State | Clock | Count | Mates | HostPanel, links: Iterable[Link]
    ) -> None:
        """Sends the message to each phone that does not have it already."""
        text = message.model_dump_json()
        for link in links:
            if link not in self._shown:
                self._shown[link] = {one.type: one.model_dump_json() for one in _ASSUMED}
            if self._shown[link].get(message.type) != text:
                self._shown[link][message.type] = text
                self._changes.append((link, text))

    def answer(self, link: Link, message_id: int, refusal: Refusal | None) -> None:
        problem = Text.of_refusal(refusal) if refusal else None
        self._answers.append((link, Answer(id=message_id, problem=problem).model_dump_json()))

    def tell(self, phone_id: str, text: Text, *, lasting: bool) -> None:
        """A connection can be dead long before that shows, so each new one gets the news again."""
        self._news_counts[phone_id] += 1
        news_id = f"{self._epoch}-{self._news_counts[phone_id]}"
        kept = _KeptNews(News(id=news_id, key=text.key, values=text.values), lasting, set())
        others = [one for one in self._news.get(phone_id, ()) if one.news.key != text.key]
        self._news[phone_id] = [*others, kept][-_MOST_NEWS:]

    def end_round(self) -> None:
        self._news = {
            phone_id: [one for one in kept if one.lasting] for phone_id, kept in self._news.items()
        }

    def take(self, links: Mapping[str, Link]) -> list[tuple[Link, str]]:
        """States go first, so that a phone never offers a move that it has just made."""
        news = []
        for phone_id, link in links.items():
            for kept in self._news.get(phone_id, ()):
                if link not in kept.sent_on:
                    kept.sent_on.add(link)
                    news.append((link, kept.news.model_dump_json()))
        letters = self._changes + self._answers + news
        self._changes, self._answers = [], []
        return letters
