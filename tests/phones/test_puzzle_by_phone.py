"""Today's five on phones."""

from datetime import date

from game.engine.moves import Cue, End, Pick
from game.engine.squares import square_named
from game.session.commands import StartPuzzle


async def test_phones_play_a_puzzle_as_any_game_and_end_on_their_own_score(tv, monkeypatch):
    # The test gives the cues. The puzzle's computer would race it, since it makes no pause.
    monkeypatch.setattr(tv.session.computers, "update", lambda *_: None)
    phones = await tv.join_three()
    lineup = tv.session.lobby.seats
    tv.session.run(StartPuzzle(date(2026, 3, 4), lineup))
    table = tv.session.game.table
    table.play(Pick(0, square_named("H15")))
    for cue, squares in (("pearl", ("H15", "H15", "A1")), ("oyster", ("H16", "A2", "A2"))):
        table.play(Cue(0, cue))
        await tv.settle()
        for phone, square in zip(phones, squares, strict=True):
            assert await phone.move("guess", square=square) is None
    table.play(End(0))
    await tv.settle()
    await phones[0].sees(phase="over")
    assert [one["score"] for one in phones[0].game["players"]] == [None, 5, 3, 0]
    assert not any(one.get("winner") for one in phones[0].game["players"])
    assert "rating.score" in repr(phones[0].state)
    tv.session.leave()
    assert tv.session.lobby.seats == lineup
