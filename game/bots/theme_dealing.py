"""Deals each card a theme in which one of its colours can be described."""

from math import dist
from random import Random

from game.bots.likeness import looks_like
from game.bots.repertoire import Scope, one_word_cues, spoken_language
from game.colour.board import Board, board_named
from game.engine.deck import Card, deal
from game.engine.rules import THEMES
from game.engine.setup import Setup

_CLOSE = 7.0  # in OKLab times 100: between two and three steps
_FEWEST_WORDS = 2  # one for each cue


def theme_fits(theme: str, card: Card, board: Board, language: str, *, pictured: bool) -> bool:
    """With `pictured`, only things that have a picture count, as when a child plays."""
    cues = one_word_cues(board, spoken_language(language), Scope(theme, pictured))
    colours = [cue.lab for cue in cues]
    return any(
        sum(dist(one, lab) <= _CLOSE and looks_like(one, lab) for one in colours) >= _FEWEST_WORDS
        for lab in (board.labs[square] for square in card)
    )


def with_themes(setup: Setup) -> Setup:
    """Each card gets the theme that fits it and has waited longest. None comes twice running."""
    deck, board = setup.deck or deal(setup.seed), board_named(setup.rules.board)
    language, pictured = setup.language, any(seat.helping_hand for seat in setup.seats)
    waiting = Random(setup.seed).sample(THEMES, len(THEMES))
    dealt = []
    for card in deck:
        fitting = (
            theme
            for needs_picture in dict.fromkeys((pictured, False))
            for theme in waiting[:-1]
            if theme_fits(theme, card, board, language, pictured=needs_picture)
        )
        theme = next(fitting, waiting[0])
        waiting.remove(theme)
        waiting.append(theme)
        dealt.append(theme)
    return setup._replace(deck=deck, themes=tuple(dealt))
