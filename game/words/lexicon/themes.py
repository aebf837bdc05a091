"""The picture of each theme, and the words that fit it. Its name is the text `theme.NAME`."""

from functools import cache

from game.words.lexicon.entries import LEXICONS, entries_in, lookup_key
from game.words.lexicon.grammar import grammar

_PICTURES = {
    "food": "🍕",
    "animals": "🐾",
    "plants": "🌷",
    "places": "🗺",
    "characters": "🎭",
    "home": "🏠",
    "nature": "🏞",
    "clothes": "👕",
    "vehicles": "🚗",
    "drinks": "🥤",
    "celebrations": "🎉",
    "materials": "💎",
}


def theme_picture(theme: str) -> str:
    return _PICTURES[theme]


@cache
def theme_keys(theme: str, language: str) -> frozenset[str]:
    """The keys of the words that fit a theme, in one of `lexicon_languages()`."""
    listed = grammar(language).themes.get(theme)
    if listed is None:
        return frozenset()
    entries = (entry for name in listed.files for entry in entries_in(LEXICONS / language / name))
    return (listed.also | {lookup_key(entry.word) for entry in entries}) - listed.but_not
