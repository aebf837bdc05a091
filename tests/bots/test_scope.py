"""Boards, themes, pictures, ideas and the daily puzzle."""

from datetime import date, timedelta
from itertools import pairwise
from random import Random
from statistics import mean

import pytest

from game.bots.daily_cues import daily_board, daily_rounds
from game.bots.deciding import decide, decide_daily
from game.bots.guessing import best_square
from game.bots.likeness import is_grey_or_black, looks_like
from game.bots.repertoire import one_word_cues
from game.bots.theme_dealing import theme_fits, with_themes
from game.colour.board import BOARDS, CLASSIC, DUSK, SEA
from game.engine.moves import Cue, Pick
from game.engine.rules import THEMES, Rules
from game.engine.seats import Level, Seat
from game.engine.setup import Setup
from game.engine.squares import SQUARES
from game.engine.table import Table
from game.session.cue_ideas import ideas_for
from game.words.lexicon.counterparts import counterpart, picture_of
from game.words.lexicon.entries import lookup_key
from game.words.lexicon.reading import read
from game.words.lexicon.themes import theme_keys
from game.words.referee.judging import judge
from tests.drivers.seats import seat_for
from tools.measure.computer import cue_coverage, play_out

BOT = Seat(computer=Level.NORMAL)
both_languages = pytest.mark.parametrize("language", ["en", "vi"])


def persons_view(board=CLASSIC, theme=""):
    rules = Rules(free_pick=True, board=board.name)
    return Table(Setup(tuple(map(seat_for, "ABC")), rules=rules)).view(0)._replace(theme=theme)


@both_languages
@pytest.mark.parametrize("board", [SEA, DUSK])
def test_its_first_cue_leads_near_on_the_other_boards(board, language):
    assert cue_coverage(board, language, SQUARES[::17]) >= 0.9


@pytest.mark.parametrize(("language", "other"), [("en", "vi"), ("vi", "en")])
def test_it_gives_cues_that_somebody_with_another_language_can_read(language, other):
    for seed in range(20):
        table = Table(Setup((BOT, seat_for("Bà", language=other), seat_for("An")), seed=seed))
        for _ in ("pick", "cue"):
            table.play(decide(table.view(0), language, Random(seed)).move)
        assert counterpart(table.view().cues[0], language, other)


def test_it_gives_greys_only_where_the_board_has_them():
    greys = {
        one: [c for c in one_word_cues(one, "en") if is_grey_or_black(c.lab)] for one in BOARDS
    }
    assert {"elephant", "coal"} <= {cue.text for cue in greys[SEA]}
    assert not greys[CLASSIC]


@both_languages
def test_each_card_is_dealt_a_theme_that_fits_it(language):
    setup = with_themes(Setup((BOT,) * 3, rules=Rules(board="sea"), language=language, seed=4))
    assert set(setup.themes[:24]) == set(THEMES)
    assert all(one != other for one, other in pairwise(setup.themes))
    for theme, card in zip(setup.themes, setup.deck, strict=True):
        assert theme_fits(theme, card, SEA, language, pictured=False)


def test_a_theme_does_not_fit_a_colour_that_it_has_no_words_for():
    card = (best_square("lavender", "en"),)
    assert not theme_fits("vehicles", card, CLASSIC, "en", pictured=False)
    assert theme_fits("plants", card, CLASSIC, "en", pictured=False)


@both_languages
def test_computers_keep_to_the_theme(language):
    table = Table(with_themes(Setup((BOT,) * 3, rules=Rules(themes=True), language=language)))
    list(play_out(table, language, Random(0)))
    for scored in table.view().history:
        for cue in scored.cues:
            things = set(map(lookup_key, (cue, *read(cue, language).words)))
            assert things & theme_keys(scored.theme, language), (scored.theme, cue)


@both_languages
def test_with_a_child_every_cue_of_a_computer_has_a_picture(language):
    for seed in range(6):
        seats = (BOT, seat_for("Bo", helping_hand=True), seat_for("Al"))
        table = Table(Setup(seats, seed=seed))
        for _ in ("pick", "cue"):
            table.play(decide(table.view(0), language, Random(seed)).move)
        assert picture_of(table.view().cues[0], language)


@pytest.mark.parametrize("board", BOARDS)
def test_ideas_look_like_the_colour(board):
    offered = {square: ideas_for(square, persons_view(board), "en") for square in SQUARES[29::45]}
    assert mean(map(bool, offered.values())) > 0.9
    for square, ideas in offered.items():
        assert all(looks_like(read(one, "en").shades[0].lab, board.labs[square]) for one in ideas)


def test_a_dark_teal_is_never_soil_however_many_ideas_are_asked_for():
    seen = ()
    while ideas := ideas_for(SQUARES[-1], persons_view(), "en", seen):
        seen += tuple(ideas)
    assert seen and {"soil", "mud", "dirt", "coffee"}.isdisjoint(seen)


def test_ideas_keep_to_the_theme():
    ideas = ideas_for(best_square("lemon", "en"), persons_view(theme="animals"), "en")
    assert ideas and set(map(lookup_key, ideas)) <= theme_keys("animals", "en")


@both_languages
def test_a_child_always_gets_a_picture(language):
    for square in SQUARES[::41]:
        ideas = ideas_for(square, persons_view(DUSK, "drinks"), language, pictures=True)
        assert ideas and all(picture_of(idea, language) for idea in ideas)


@both_languages
def test_daily_cues_are_legal_grow_harder_and_stay_away_for_a_month(language):
    days = [date(2027, 2, 1) + timedelta(day) for day in range(31)]
    cues, steps = [], []
    for day in days:
        rounds, board = daily_rounds(day, language), daily_board(day)
        cues += (cue for one in rounds for cue in (one.first_cue, one.second_cue))
        steps.append([best_square(r.first_cue, language, board).distance(r.target) for r in rounds])
        assert not any(judge(one.first_cue, language) for one in rounds)
    assert len(set(cues)) == len(cues) == 310
    assert all(one == sorted(one) and one[0] < one[-1] for one in steps)
    assert {daily_board(day) for day in days[:3]} == set(BOARDS)


def test_the_puzzles_giver_plays_the_days_round_even_for_a_child():
    day = date(2027, 2, 1)
    rules = Rules(free_pick=True, quiz=5, board=daily_board(day).name)
    table = Table(Setup((BOT, seat_for("Bo", helping_hand=True)), rules=rules))
    for _ in ("pick", "cue"):
        table.play(decide_daily(table.view(0), day, "en", Random()).move)
    target, first_cue, _ = daily_rounds(day, "en")[0]
    assert list(table.moves) == [Pick(0, target), Cue(0, first_cue)]
