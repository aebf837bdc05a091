"""Works out which colours a typed cue means."""

from collections.abc import Iterable
from functools import lru_cache, reduce
from math import exp, hypot, inf, prod
from typing import NamedTuple

from game.words.lexicon.entries import Entry, Shade, lexicon_languages, pool_shades
from game.words.lexicon.grammar import Modifier, grammar
from game.words.lexicon.phrases import Piece, cut, tokens_of

_FOREIGN_COST = 0.15  # a word: more than leaving out marks, less than any typo
_HEAD_WEIGHT = 1.5
_HUE_CLASH = 12.0  # colours whose hues are further apart than this are a choice, not a blend
_DOUBT = 1.3  # widens the spread when part of the cue is unknown
_MOST_SHADES = 6


class Reading(NamedTuple):
    shades: tuple[Shade, ...]  # none for a cue such as "darker"
    words: frozenset[str] = frozenset()  # the lexicon's words behind the shades
    # Of a cue that can be read as nothing but modifiers: each one, with its strength.
    steering: tuple[tuple[Modifier, float], ...] = ()


@lru_cache(maxsize=64)
def read(cue: str, language: str) -> Reading | None:
    """What `cue` means at a table that plays in `language`, or None if it is unreadable."""
    tokens = tokens_of(cue)
    return _cheapest(tokens, language, mending=False) or _cheapest(tokens, language, mending=True)


def _cheapest(tokens: list[str], language: str, *, mending: bool) -> Reading | None:
    best, best_cost = None, inf
    for tongue in sorted(lexicon_languages(), key=lambda tongue: tongue != language):
        if best_cost <= 1 + _FOREIGN_COST:
            break  # nothing can beat it, so the other lexicons need not be loaded
        foreign = tongue != language
        way = cut(tokens, tongue, foreign=foreign, mending=mending)
        # Half a cue is the last resort, and in another language more likely a coincidence.
        if way.has_unknown and (foreign or not mending):
            continue
        cost = way.cost + foreign * _FOREIGN_COST * len(way.pieces)
        reading = _compose(way.pieces if grammar(tongue).head_first else way.pieces[::-1])
        if reading and cost < best_cost:
            best, best_cost = reading, cost
    return best


def modified(
    shades: Iterable[Shade], modifiers: Iterable[tuple[Modifier, float]]
) -> tuple[Shade, ...]:
    for modifier, strength in modifiers:
        shades = [modifier.apply(shade, strength) for shade in shades]
    return tuple(shades)


def _compose(pieces: tuple[Piece, ...]) -> Reading | None:
    """The meaning of these words, the main one first."""
    in_doubt = any(piece.unknown for piece in pieces)
    strength = prod(piece.degree or 1 for piece in pieces)
    things = [piece for piece in pieces if piece.entries and not (piece.modifier or piece.degree)]
    qualifiers = [piece for piece in pieces if piece.modifier]
    if in_doubt and all(piece.guessed for piece in things):
        return None  # not one word is surely there
    things = [piece for piece in things if not piece.general] or things
    steering: tuple[tuple[Modifier, float], ...] = ()
    if not things:
        steering = _modifiers(qualifiers, strength)
        things = [piece for piece in pieces if piece.entries][:1]
        qualifiers = [piece for piece in qualifiers if not things or piece is not things[0]]
    if not things:
        return Reading((), steering=steering) if steering else None

    shades = reduce(_joined, (_meanings(piece.entries) for piece in things))
    shades = modified(shades, _modifiers(qualifiers, strength))
    if in_doubt:
        shades = tuple(shade._replace(spread=shade.spread * _DOUBT) for shade in shades)
    words = frozenset(entry.word for piece in things for entry in piece.entries)
    return Reading(shades, words, steering)


def _modifiers(pieces: list[Piece], strength: float) -> tuple[tuple[Modifier, float], ...]:
    return tuple((piece.modifier, strength) for piece in pieces if piece.modifier)


def _meanings(entries: tuple[Entry, ...]) -> tuple[Shade, ...]:
    """Of words that are typed alike, people more often mean the familiar one."""
    return pool_shades((entry.shades, 3**entry.familiarity) for entry in entries)


def _joined(heads: tuple[Shade, ...], others: tuple[Shade, ...]) -> tuple[Shade, ...]:
    """Two things in one cue: "strawberry yoghurt" is a blend, "banana leaf" mostly a leaf."""
    parts: list[tuple[list[Shade], float]] = []
    for head in heads:
        for other in others:
            agreement = exp(-((_hue_gap(head, other) / _HUE_CLASH) ** 2))
            parts.append(([_blend(head, other)], 2 * agreement))
            parts.append(([head], other.share * (1 - agreement) * _HEAD_WEIGHT / head.spread))
            parts.append(([other], head.share * (1 - agreement) / other.spread))
    return pool_shades([(pool_shades(parts)[:_MOST_SHADES], 1)])


def _hue_gap(one: Shade, other: Shade) -> float:
    (_, a, b), (_, other_a, other_b) = one.lab, other.lab
    chroma_gap = hypot(a, b) - hypot(other_a, other_b)
    return float(max(0.0, hypot(a - other_a, b - other_b) ** 2 - chroma_gap**2) ** 0.5)


def _blend(head: Shade, other: Shade) -> Shade:
    """The more exact of the two has more say."""
    head_say, other_say = _HEAD_WEIGHT / head.spread**2, 1 / other.spread**2
    pull = other_say / (head_say + other_say)
    light, a, b = (own + (its - own) * pull for own, its in zip(head.lab, other.lab, strict=True))
    spread = head.spread + (other.spread - head.spread) * pull
    return Shade((light, a, b), spread, head.share * other.share)
