"""The guessers' screen stays legible when every feature asks for room at the same time."""

import pytest

from game.engine.moves import Cue, Double, Guess, Pick
from game.engine.seats import Person, Seat
from game.engine.squares import Square
from game.words.i18n.locale import languages
from tests.drivers.tv import LONG_NAMES
from tests.tv.test_layout import Screen, arrow_faults

TARGET = Square(8, 8)
SURPRISE = {"rules.themes": True, "rules.doubles": True, "rules.timer": 60, "rules.free_pick": True}
NEEDS = {1: {"language": "vi"}, 2: {"helping_hand": True}, 3: {"language": "en"}}


@pytest.mark.usefixtures("unpainted")
@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize(
    ("guessing", "cues"),
    [
        ("turns", ("watermelon", "ripe strawberry")),
        ("turns", ("sunflower", None)),
        ("at_once", ("hoa hướng dương", "a very old and rather rusty bicycle bell")),
    ],
)
def test_two_cues_a_theme_stakes_a_double_and_a_timer_fit(open_tv, language, guessing, cues):
    seats = [Seat.of(Person(name, **NEEDS.get(at, {}))) for at, name in enumerate(LONG_NAMES[:6])]
    tv = open_tv(seats, {**SURPRISE, "rules.guessing": guessing, "language": language})
    table, screen, faults = tv.game.table, Screen((1280, 720), 0), set()
    table.play(Pick(0, TARGET))
    for cue in cues:
        table.play(Cue(0, cue))
        for _ in seats[1:]:
            tv.wait()
            tv.wait()
            faults |= {*screen.faults(tv), *arrow_faults(tv.app.controls.canvas)}
            seat = min(tv.view.acting)
            if seat > 3 and seat in tv.view.doubles_left:
                table.play(Double(seat))
            table.play(Guess(seat, tv.near(tv.view, TARGET)))
    assert not faults
