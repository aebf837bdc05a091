"""The computer players' decisions, and the memory that their lexicon takes."""

from random import Random

from game.bots.deciding import warm_up
from game.words.lexicon.entries import lexicon_languages
from tools.measure.benchmark.figures import Figure
from tools.measure.benchmark.memory import megabytes
from tools.measure.computer import play_out, seat_levels

_GAMES = 30


def measure() -> list[Figure]:
    before = megabytes("VmRSS")
    for language in lexicon_languages():
        warm_up(language)
    added = megabytes("VmRSS") - before
    slowest = max(
        turn.seconds
        for language in lexicon_languages()
        for seed in range(_GAMES)
        for turn in play_out(seat_levels(seed), language, Random(seed))
    )
    return [
        Figure("slowest decision", slowest * 1000, "ms", 50),
        Figure("memory added by every lexicon", added, "MB", 30),
    ]
