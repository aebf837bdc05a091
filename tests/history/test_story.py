"""News, records, and the figures on a person's page."""

from game.engine.moves import Cue, End, Pick, Skip
from game.engine.rules import Guessing, Rules
from game.engine.seats import id_from_name
from game.engine.squares import square_named
from game.history.figures import figures_of
from game.words.i18n.locale import Translator
from tests.drivers.seats import seat_for
from tests.engine.games import go_on, guess, play_round, turn

TRIO = ("Chi", "Ann", "Ben")
ENGLISH = Translator("en")


def news(home, table):
    """The same before the game is indexed, after it, and after later games."""
    home.read()
    lines = [one.text(ENGLISH) for one in home.history.news(table.view())]
    home.keep(table)
    home.read()
    assert [one.text(ENGLISH) for one in home.history.news(table.view())] == lines
    return lines


def record(home, names, **rules):
    home.read()
    found = home.history.record_to_beat(
        [seat_for(name, id=id_from_name(name)) for name in names], Rules(True, **rules)
    )
    return found and found.text(ENGLISH)


def test_first_wins_and_the_tally_between_rivals(home):
    assert [news(home, home.play(*TRIO, winner=winner)) for winner in (1, 1, 2, 2)] == [
        ["Ann wins for the first time!"],
        [],
        [
            "Ben wins for the first time!",
            "A personal best for Ben: 3 points",
            "Ann leads Ben by 2 wins to 1",
        ],
        ["Ben and Ann are level at 2 wins each"],
    ]


def test_the_score_to_beat_belongs_to_somebody_at_the_table(home):
    assert record(home, TRIO, laps=1) is None
    home.add(*TRIO, rounds=3, laps=1)
    assert record(home, TRIO, laps=1) == "Record to beat: 3 by Ann"
    assert record(home, ["Chi", "Ben", "Dan"], laps=1) == "Record to beat: 2 by Chi"


def test_a_record_is_only_for_the_same_rules_length_and_seats(home):
    home.add(*TRIO, rounds=6)
    assert record(home, TRIO) == record(home, TRIO, laps=2) == "Record to beat: 3 by Ann"
    for other in ({"laps": 1}, {"cues": 1}, {"board": "sea"}, {"guessing": Guessing.AT_ONCE}):
        assert record(home, TRIO, **other) is None
    assert record(home, [*TRIO, "Dan", "Eve", "Fay"], laps=1) is None


def test_a_personal_best_is_not_set_against_shorter_games(home):
    home.add(*TRIO)
    home.add(*TRIO)
    assert news(home, home.play(*TRIO, winner=2, rounds=2)) == [
        "Ben wins for the first time!",
        "Ann leads Ben by 2 wins to 1",
    ]


def test_a_coop_record_is_for_one_lineup_and_length(home):
    def game(*squares):
        table = home.table("Ann", "Ben", coop=True, laps=1)
        for square in squares:
            play_round(table, {0: square, 1: square})
        return table

    assert news(home, game("H16", "H17")) == ["This table's first record: 3"]
    assert news(home, game("H15", "H16")) == ["A new record for this table: 5, up from 3!"]
    assert news(home, game("H17", "H17")) == ["This table's record stands at 5"]
    assert record(home, ["Ben", "Ann"], coop=True, laps=1) == "Record to beat: 5 together"
    assert record(home, ["Ben", "Ann"], coop=True, laps=2) is None
    assert record(home, ["Ann", "Chi"], coop=True, laps=1) is None
    assert home.figures() == [("Ann", 3, 0), ("Ben", 3, 0)]


def test_figures_wait_for_enough_games_and_then_are_right(home):
    def add_game():
        table = home.table("Ann", "Ben", "Chi")
        for target, cue, first, second in (
            ("C3", "plum", ("C3", "A20"), ("A21", "C4")),  # Ben, Chi; Chi, Ben
            ("N25", "sea", ("A1", "N26"), ("N27", "A2")),  # Chi, Ann; Ann, Chi
        ):
            turn(table, Pick, target)
            turn(table, Cue, text=cue)
            guess(table, *first)
            turn(table, Cue, text=f"deep {cue}")
            guess(table, *second)
            go_on(table)
        turn(table, Pick, "C3")
        turn(table, Cue)
        guess(table, "P1", "P2")
        turn(table, Skip)
        table.play(End(0))
        home.keep(table)
        household = home.read()
        return figures_of(household, home.named("Ann"))

    add_game()
    early = add_game()
    assert [(cue.text, cue.target, cue.points) for cue in early.best_cues] == [
        ("plum", square_named("C3"), 3),
        ("deep plum", square_named("C3"), 2),
    ]
    assert (early.best_reader, early.best_read) == (None, None)
    figures = add_game()
    assert (figures.best_reader.person.name, figures.best_reader.points_per_pawn) == ("Ben", 2.5)
    assert (figures.best_read.person.name, figures.best_read.points_per_pawn) == ("Ben", 1.5)


def test_nothing_is_read_before_it_is_asked_for(home):
    home.add(*TRIO)
    history = home.history
    history.flush()
    assert history.household is None
    history.refresh()
    history.flush()
    assert len(history.household.games) == 1
