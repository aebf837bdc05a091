"""Works out which colours a typed cue means."""

from collections.abc import Iterable
from functools import lru_cache
from math import dist, exp, hypot, inf, prod
from typing import NamedTuple

from game.words.lexicon.carriers import with_carriers_resolved
from game.words.lexicon.cutting import clauses_of, cut, tokens_of
from game.words.lexicon.entries import Entry, Shade, languages_from, lexicon, pool_shades
from game.words.lexicon.grammar import Modifier, grammar
from game.words.lexicon.lookup import singulars
from game.words.lexicon.pieces import Piece

_FOREIGN_COST = 0.15  # a word: more than leaving out marks, less than any typo
_HEAD_WEIGHT = 1.5
_HUE_CLASH = 12.0  # colours whose hues are further apart than this are a choice, not a blend
_DOUBT = 1.3  # widens the spread when part of the cue is unknown
_MOST_SHADES = 6
_SURE = 0.7
_SURE_OF_TWO_THINGS = 0.75  # they may be a name that the lexicon lacks
_SURE_OF_UNKNOWN_NAME = 0.5
_SAME_COLOUR = 22.0  # in OKLab times 100


class Reading(NamedTuple):
    shades: tuple[Shade, ...]  # none for a cue such as "darker"
    words: frozenset[str] = frozenset()  # the lexicon's words behind the shades
    # Of a cue that can be read as nothing but modifiers: each one, with its strength.
    steering: tuple[tuple[Modifier, float], ...] = ()
    # From 0 to 1: that the words were taken as they were meant, and mean the commonest shade.
    sureness: float = 1
    joins_things: bool = False  # several things, of which none is a colour's name

    @property
    def is_sure(self) -> bool:
        return self.sureness >= _SURE


@lru_cache(maxsize=64)
def read(cue: str, language: str) -> Reading | None:
    """What `cue` means at a table that plays in `language`, or None if it is unreadable."""
    clauses = clauses_of(tokens_of(cue), language)
    readings = [reading for clause in clauses if (reading := _read_clause(clause, language))]
    # A sentence is about the first thing that it names. The rest says where, when, or how pale.
    things = [one for one in readings if one.shades and not one.steering]
    if not things:
        return next(iter(readings), None)
    main = things[0]
    later = readings[readings.index(main) + 1 :]
    steering = (modifier for one in later for modifier in one.steering)
    main = main._replace(shades=modified(main.shades, steering))
    if main.joins_things and _looks_like_a_name(cue, language):
        return main._replace(sureness=min(main.sureness, _SURE_OF_UNKNOWN_NAME))
    return main


def _looks_like_a_name(cue: str, language: str) -> bool:
    """A name has capitals, as "Boston Lobsters", or a plural, as "boston lobsters"."""
    words, last = cue.split(), tokens_of(cue)[-1]
    tongue = languages_from(language)[0]
    is_plural = any(form != last and form in lexicon(tongue) for form in singulars(last, tongue))
    return is_plural or (len(words) > 1 and all(word.istitle() for word in words))


def _read_clause(tokens: list[str], language: str) -> Reading | None:
    return _cheapest(tokens, language, mending=False) or _cheapest(tokens, language, mending=True)


def _cheapest(tokens: list[str], language: str, *, mending: bool) -> Reading | None:
    best, best_cost = None, inf
    for tongue in languages_from(language):
        if best_cost <= 1 + _FOREIGN_COST:
            break  # a whole word of the table's language beats any reading in another
        foreign = tongue != language
        way = cut(tokens, tongue, foreign=foreign, mending=mending)
        # Half a cue is the last resort, and in another language more likely a coincidence.
        if way.has_unknown and (foreign or not mending):
            continue
        cost = way.cost + foreign * _FOREIGN_COST * len(way.pieces)
        if cost >= best_cost:
            continue
        pieces = way.pieces if grammar(tongue).head_first else way.pieces[::-1]
        if reading := _compose(with_carriers_resolved(pieces, tongue)):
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
    things = [piece for piece in pieces if piece.is_thing]
    qualifiers = [piece for piece in pieces if piece.modifier]
    if in_doubt and all(piece.guessed for piece in things):
        return None  # not one word is surely there
    steering: tuple[tuple[Modifier, float], ...] = ()
    if not things:
        steering = _modifiers(qualifiers, strength)
        things = [piece for piece in pieces if piece.entries][:1]
        qualifiers = [piece for piece in qualifiers if not things or piece is not things[0]]
    sureness = prod(piece.sureness for piece in pieces)
    if not things:
        return Reading((), steering=steering, sureness=sureness) if steering else None

    things.sort(key=lambda piece: not piece.names_colour)
    shades, *others = (_meanings(piece.entries) for piece in things)
    for other in others:
        shades = _joined(shades, other, head_decides=things[0].names_colour)
    sureness *= _agreement(shades)
    joins_things = bool(others) and not things[0].names_colour
    if joins_things:
        sureness *= _SURE_OF_TWO_THINGS
    shades = modified(shades, _modifiers(qualifiers, strength))
    if in_doubt:
        shades = tuple(shade._replace(spread=shade.spread * _DOUBT) for shade in shades)
    words = frozenset(entry.word for piece in things for entry in piece.entries)
    return Reading(shades, words, steering, sureness, joins_things)


def _modifiers(pieces: list[Piece], strength: float) -> tuple[tuple[Modifier, float], ...]:
    return tuple((piece.modifier, strength) for piece in pieces if piece.modifier)


def _meanings(entries: tuple[Entry, ...]) -> tuple[Shade, ...]:
    """Of words that are typed alike, people more often mean the familiar one."""
    return pool_shades((entry.shades, 3**entry.familiarity) for entry in entries)


def _agreement(shades: tuple[Shade, ...]) -> float:
    """The share of people who think of the commonest colour, or of one like it."""
    return min(1, sum(one.share for one in shades if dist(one.lab, shades[0].lab) < _SAME_COLOUR))


def _joined(
    heads: tuple[Shade, ...], others: tuple[Shade, ...], *, head_decides: bool
) -> tuple[Shade, ...]:
    """Two things in one cue: "peach sunset" is a blend, "cherry sky" one or the other."""
    parts: list[tuple[list[Shade], float]] = []
    for head in heads:
        for other in others:
            agreement = exp(-((_hue_gap(head, other) / _HUE_CLASH) ** 2))
            if head_decides:  # the thing only tells which of the name's colours is meant
                parts.append(([head], other.share * (1 + 2 * agreement)))
                continue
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
