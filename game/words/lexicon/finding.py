"""The ways to take some letters for a word, with what each costs and how sure it is."""

from game.words.lexicon import lookup
from game.words.lexicon.dictionary import is_real_word
from game.words.lexicon.entries import languages_from, lexicon, lookup_key
from game.words.lexicon.grammar import Carrier, grammar
from game.words.lexicon.parts import part_table
from game.words.lexicon.pieces import Cut, Piece
from game.words.lexicon.typos import corrected, spelt_by_ear

# A cue is cut up in the way that costs least, so a whole name beats its parts.
EXACT, UNMARKED = 1.0, 1.1
_CLASSIFIED, _BORROWED, _MISTYPED, _COMPOUND = 1.3, 1.5, 2.3, 2.6
FILLER = Cut(0.9, (Piece(),))
UNKNOWN_WORD = Cut(3.0, (Piece(unknown=True, sureness=0.4),))

_SURE_OF_BORROWED = 0.9
_SURE_OF_SEVERAL = 0.85  # "dua" may be "dừa" or "dứa"
_SURE_OF_LOOKALIKE = 0.6  # "tim" may be "tím"
_SURE_OF_STEM = 0.6  # a "boxer" has little to do with a box
_SURE_OF_CLASSIFIED, _SURE_OF_TYPO, _SURE_OF_COMPOUND = 0.6, 0.5, 0.4

_SHORTEST_PART, _SHORTEST_COMPOUND, _SHORTEST_BORROWED = 3, 7, 4


def known(key: str, language: str) -> Cut | None:
    """The word as it is typed, inflected or without its marks."""
    rules = grammar(language)
    modifier, degree = rules.modifiers.get(key), rules.degrees.get(key)
    exact = lookup.exact(key, language)
    keys = exact or lookup.without_marks(key, language)
    if not (keys or modifier or degree):
        return None
    if modifier or degree:
        return _word(EXACT, keys, language, Piece(modifier=modifier, degree=degree))
    if not exact:
        sureness = _SURE_OF_SEVERAL if len(keys) > 1 else 1
    elif exact[0] not in lookup.singulars(key, language):
        if _is_misspelt_rather_than_bent(key, exact[0], language):
            return None
        sureness = _SURE_OF_STEM
    else:
        sureness = 1 if _colours_spelt_like(key, language) in ([], exact) else _SURE_OF_LOOKALIKE
    return _word(EXACT if exact else UNMARKED, keys, language, Piece(sureness=sureness))


def colour_name(key: str, language: str) -> Cut | None:
    """The colour's name that is typed like this without its marks."""
    keys = _colours_spelt_like(key, language)
    return _word(EXACT, keys, language, Piece()) if keys else None


def as_carrier(found: Cut | None, carrier: Carrier) -> Cut:
    cost, (piece,) = found or Cut(EXACT, (Piece(),))
    return Cut(cost, (piece._replace(carrier=carrier, sureness=1),))


def owner(key: str, language: str) -> Cut | None:
    """A thing that has no entry and is known only by its parts."""
    words, modifiers = lexicon(language), grammar(language).modifiers
    for singular in lookup.singulars(key, language):
        if singular in words or singular in modifiers:
            return None
        if (thing := part_table(language).thing(singular)) and thing.word not in words:
            return Cut(EXACT, (Piece((thing,), guessed=True),))
    return None


def classified(key: str, language: str) -> Cut | None:
    keys = lookup.with_classifier(key, language)
    guess = Piece(guessed=True, sureness=_SURE_OF_CLASSIFIED)
    return _word(_CLASSIFIED, keys, language, guess) if keys else None


def borrowed(key: str, language: str, *, may_own: bool) -> Cut | None:
    """A word of another language inside a phrase: "áo Everton"."""
    for other in languages_from(language)[1:]:
        has_parts = may_own and key in part_table(other)
        if has_parts or (len(key) >= _SHORTEST_BORROWED and key in lexicon(other)):
            found = owner(key, other) or known(key, other)
            return found and Cut(_BORROWED, (found.pieces[0]._replace(sureness=_SURE_OF_BORROWED),))
    return None


def mended(key: str, language: str, *, may_split: bool) -> Cut | None:
    """What was meant by a word that no dictionary has."""
    rules = grammar(language)
    if key in rules.base_words or is_real_word(key):
        return None
    if keys := spelt_by_ear(key, language) or corrected(key, language):
        modifier, carrier = rules.modifiers.get(keys[0]), rules.carriers.get(keys[0])
        guess = Piece(modifier=modifier, carrier=carrier, guessed=True, sureness=_SURE_OF_TYPO)
        return _word(_MISTYPED, keys, language, guess)
    return _compound(key, language) if may_split else None


def _is_misspelt_rather_than_bent(key: str, stem: str, language: str) -> bool:
    """The cue "barnie" is a child's "Barney", and not a little barn."""
    return not is_real_word(key) and spelt_by_ear(key, language) not in ([], [stem])


def _compound(key: str, language: str) -> Cut | None:
    """Two words written solid, such as "palemint". The evenest split is tried first."""
    if len(key) < _SHORTEST_COMPOUND:
        return None
    places = range(_SHORTEST_PART, len(key) - _SHORTEST_PART + 1)
    for place in sorted(places, key=lambda place: abs(2 * place - len(key))):
        start, end = key[:place], key[place:]
        # Only the end may be inflected, or nearly any long word would fall into two.
        is_word = start in lexicon(language) or start in grammar(language).modifiers
        if is_word and (first := known(start, language)) and (second := known(end, language)):
            unsure = second.pieces[0]._replace(sureness=_SURE_OF_COMPOUND)
            return Cut(_COMPOUND, (*first.pieces, unsure))
    return None


def _colours_spelt_like(key: str, language: str) -> list[str]:
    colour_words = grammar(language).colour_words
    return [other for other in lexicon(language).spelt_like(key) if other in colour_words]


def _word(cost: float, keys: list[str], language: str, piece: Piece) -> Cut:
    """`piece` with the entries of these keys."""
    words, rules = lexicon(language), grammar(language)
    # The lexicon calls a colour's name unfamiliar only so that it is never given as a cue.
    entries = tuple(
        words[key]._replace(familiarity=2) if key in rules.colour_words else words[key]
        for key in keys
    )
    heads = {lookup_key(entry.word.split()[0 if rules.head_first else -1]) for entry in entries}
    names_colour = bool(heads) and heads <= rules.colour_words
    return Cut(cost, (piece._replace(entries=entries, names_colour=names_colour),))
