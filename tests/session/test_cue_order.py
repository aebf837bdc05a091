"""Which of a cue's two languages comes first."""

import pytest

from game.engine.moves import Cue, Pick
from game.engine.setup import Setup
from game.engine.table import Table
from game.session.shown_cues import shown_cues
from tests.drivers.seats import seat_for


@pytest.mark.parametrize("cue", ["moss", "rêu"])
@pytest.mark.parametrize(("reader", "lines"), [("en", ("moss", "rêu")), ("vi", ("rêu", "moss"))])
def test_the_readers_language_comes_first_whichever_the_giver_used(cue, reader, lines):
    table = Table(Setup((seat_for("Bà", language="vi"), seat_for("An"), seat_for("Cy"))))
    table.play(Pick(0, table.view(0).card[0]))
    table.play(Cue(0, cue))
    (shown,) = shown_cues(table.view(), "en", reader)
    assert (shown.text, shown.beneath) == lines
