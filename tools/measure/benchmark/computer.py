"""The computer players' decisions, with and without 2,000 games, and the memory that they take."""

import tempfile
from collections.abc import Iterable
from pathlib import Path
from random import Random
from time import thread_time

from game.bots.cue_reader import Learned, learn
from game.bots.deciding import load_words
from game.bots.repertoire import one_word_cues
from game.colour.board import CLASSIC
from game.engine.rules import Guessing, Rules
from game.engine.seats import Level, Seat
from game.engine.setup import Setup
from game.engine.table import Table
from game.history.live import History
from game.system.pauses import keep_pauses_short
from game.words.lexicon.entries import lexicon_languages
from tests.drivers.past_games import FAMILY, keep, played_game
from tests.drivers.seats import seat_for
from tools.measure.benchmark.figures import Figure
from tools.measure.benchmark.memory import megabytes
from tools.measure.computer import play_out, seat_levels

_GAMES, _PARTY_GAMES, _GAMES_ON_DISK, _MADE_UP_WORDS = 30, 2, 2000, 200
_PARTY_RULES = Rules(guessing=Guessing.AT_ONCE, coop=True)  # the most to think about
_PEOPLE = tuple(map(seat_for, FAMILY))


def _slowest_ms(tables: Iterable[Table], language: str, learned: Learned | None = None) -> float:
    turns = (turn for table in tables for turn in play_out(table, language, Random(0), learned))
    return 1000 * max(turn.seconds for turn in turns)


def _fill_home(home: Path) -> None:
    """The cues are the computers' own, so nearly every word that they weigh has lessons."""
    dice = Random(0)
    words = [cue.text for cue in one_word_cues(CLASSIC, "en")]
    words += ("".join(dice.choices("bdgkmzaiou", k=6)) for _ in range(_MADE_UP_WORDS))
    for number in range(_GAMES_ON_DISK):
        seated = dice.sample(_PEOPLE, dice.randint(3, 6))
        keep(home, played_game(seated, number, words=words), f"{number:05}")


def _family_table(seed: int, computers: int, rules: Rules) -> Table:
    """The computers move for the people too, so the running game teaches as much as any can."""
    players = (*_PEOPLE[:2], *[Seat(computer=Level.HARD)] * computers)
    return Table(Setup(players, rules=rules, seed=seed))


def _with_history() -> list[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        _fill_home(Path(folder))
        household = History(Path(folder)).wait_until_read()
    before, started = megabytes("VmRSS"), thread_time()
    learned = learn(household, "en")
    seconds, added = thread_time() - started, megabytes("VmRSS") - before
    usual = (_family_table(seed, 1, Rules()) for seed in range(_GAMES))
    party = (_family_table(seed, 8, _PARTY_RULES) for seed in range(_PARTY_GAMES))
    games = f"{_GAMES_ON_DISK} games"
    return [
        Figure(f"slowest decision with {games}", _slowest_ms(usual, "en", learned), "ms", 50),
        Figure("the same, ten seats at once in co-op", _slowest_ms(party, "en", learned), "ms", 50),
        Figure(f"learning from {games}, in the background", seconds, "s of the processor"),
        Figure(f"memory added by learning from {games}", added, "MB"),
    ]


def measure() -> list[Figure]:
    keep_pauses_short()
    before = megabytes("VmRSS")
    for language in lexicon_languages():
        load_words(CLASSIC, language)
    added = megabytes("VmRSS") - before
    slowest = max(
        _slowest_ms(map(seat_levels, range(_GAMES)), language) for language in lexicon_languages()
    )
    return [
        Figure("slowest decision", slowest, "ms", 50),
        Figure("memory added by every lexicon", added, "MB", 30),
        *_with_history(),
    ]
