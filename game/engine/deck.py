"""Dealing the deck from a seed."""

from collections.abc import Iterator

from game.engine.squares import SQUARES, Square

Card = tuple[Square, ...]
Deck = tuple[Card, ...]

CARDS, CARD_SIZE, LEAST_APART = 100, 4, 5
_MASK = 2**64 - 1


def _splitmix(seed: int) -> Iterator[int]:
    # Python's own shuffle may change between versions; a seed's deck must not.
    state = seed & _MASK
    while True:
        state = (state + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((state ^ (state >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _MASK
        yield mixed ^ (mixed >> 31)


def _take_card(pile: list[Square]) -> Card | None:
    card: list[Square] = []
    for square in pile:
        if all(square.distance(other) >= LEAST_APART for other in card):
            card.append(square)
            if len(card) == CARD_SIZE:
                for taken in card:
                    pile.remove(taken)
                return tuple(card)
    return None


def deal(seed: int) -> Deck:
    numbers = _splitmix(seed)
    while True:
        pile = sorted(SQUARES, key=lambda _: next(numbers))
        cards: list[Card] = []
        while len(cards) < CARDS and (card := _take_card(pile)):
            cards.append(card)
        if len(cards) == CARDS:
            return tuple(cards)
