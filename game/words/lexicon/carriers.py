"""Gives a carrier, such as "skin" or "áo", its colour from the thing that it belongs to."""

from collections.abc import Iterator
from itertools import permutations

from game.words.lexicon.entries import Entry, Shade, languages_from, lookup_key
from game.words.lexicon.grammar import Carrier, grammar
from game.words.lexicon.lookup import singulars
from game.words.lexicon.parts import PartTable, part_table
from game.words.lexicon.pieces import Piece

# The part may have a colour that nobody has listed. And if the owner has no parts at all, the two
# may be a word of their own: a "cột điện" is a pole, not the colour of electricity.
_SURE_OF_UNLISTED_PART, _SURE_OF_UNLISTED_OWNER = 0.85, 0.65


def with_carriers_resolved(pieces: tuple[Piece, ...], language: str) -> tuple[Piece, ...]:
    """The same words, the main one first, with each carrier and its owner made one thing."""
    words = list(pieces)
    for at, owner_at in permutations(range(len(words)), 2):
        carrier, owner = words[at].carrier, words[owner_at]
        if carrier and (entries := _listed(owner, carrier, language)):
            sureness = owner.sureness * words[at].sureness
            words[owner_at] = Piece(entries, guessed=owner.guessed, sureness=sureness)
            words[at] = Piece(modifier=carrier.modifier)
    # From the end, so that in "lá cây xoài" the leaf belongs to what "cây xoài" has become.
    for at in reversed(range(len(words))):
        owners = (later for later in range(at + 1, len(words)) if words[later].is_thing)
        if (carrier := words[at].carrier) and (owner_at := next(owners, 0)):
            words[at], words[owner_at] = _unlisted(words[at], carrier, words[owner_at], language)
    return tuple(words)


def _unlisted(word: Piece, carrier: Carrier, owner: Piece, language: str) -> tuple[Piece, Piece]:
    """What a carrier and its owner become when the owner has no such part."""
    if carrier.otherwise == "neither":
        return word, owner
    if owner.names_colour:
        return Piece(), owner
    has_parts = any(any(_rows(entry.word, language)) for entry in owner.entries)
    sureness = word.sureness * (_SURE_OF_UNLISTED_PART if has_parts else _SURE_OF_UNLISTED_OWNER)
    if carrier.otherwise == "own" and word.entries:
        # Under the owner's name, so that "cherry leaf" is seen to build on the cue "cherry".
        own = word.entries[0]
        owner = owner._replace(entries=(own._replace(word=owner.entries[0].word),))
    return Piece(modifier=carrier.modifier, sureness=sureness), owner


def _listed(owner: Piece, carrier: Carrier, language: str) -> tuple[Entry, ...]:
    """The owner's meanings that have this part, in the part's colour."""
    return tuple(
        entry._replace(shades=shades)
        for entry in owner.entries
        if (shades := _part_colour(entry.word, carrier.parts, language))
    )


def _part_colour(word: str, parts: tuple[str, ...], language: str) -> tuple[Shade, ...]:
    colours = (table.colour(key, parts) for table, key in _rows(word, language))
    return next(filter(None, colours), ())


def _rows(word: str, language: str) -> Iterator[tuple[PartTable, str]]:
    # Names are the same in most languages, so "tóc Joker" may use the English row.
    for tongue in languages_from(language):
        table = part_table(tongue)
        yield from ((table, key) for key in _names(word, tongue) if key in table)


def _names(word: str, language: str) -> Iterator[str]:
    """The keys that a thing may be listed under: "quả xoài" is "xoài"."""
    yield from singulars(lookup_key(word), language)
    first, _, rest = word.partition(" ")
    if lookup_key(first) in grammar(language).classifiers:
        yield lookup_key(rest)
