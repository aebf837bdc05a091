"""Every change that a guest did not make gets a sentence."""

from game.engine import moves
from game.engine.seats import Level
from game.engine.squares import square_named
from game.session.commands import JoinTeam, RemovePerson
from game.session.holds import Hold
from game.words.i18n.locale import languages, strings
from tests.drivers.seats import seat_for
from tests.phones.harness import until


async def test_each_change_is_told_to_those_it_concerns(tv):
    phones = await tv.begin(free_pick=True)

    async def told(act):
        act()
        await tv.settle()
        keys = {one["key"] for phone in phones for one in phone.all("news")}
        assert all(keys <= strings(language).keys() for language in languages())
        news = [" ".join(phone.news) for phone in phones]
        for phone in phones:
            phone.messages[:] = phone.all("state")
        return news

    def move(one):
        return lambda: tv.table.play(one)

    assert await told(move(moves.Pick(0, square_named("A1")))) == ["tv_pick", "", ""]
    assert await told(move(moves.Cue(0, "sunset"))) == ["tv_cue", "", ""]
    assert await told(move(moves.Guess(1, square_named("B2")))) == ["", "tv_guess", ""]
    assert await told(tv.table.undo) == ["undo"] * 3
    assert await phones[1].move("guess", square="B2") is None
    assert await told(move(moves.Timeout(2))) == ["", "", "no_pawn_in_time"]
    assert await told(move(moves.Timeout(0))) == ["no_cue_in_time", "", ""]
    assert await told(move(moves.Rename(1, "Bob"))) == ["", "tv_rename", ""]
    assert await told(move(moves.Join(3, seat_for("Di")))) == ["join"] * 3
    assert await told(move(moves.LastLap(0))) == ["last_lap"] * 3
    computer = seat_for("Bot", computer=Level.EASY)
    assert await told(move(moves.Takeover(2, computer))) == ["", "", "seat_lost"]
    assert await told(move(moves.Leave(3))) == ["leave", "leave", ""]
    assert await told(tv.session.leave) == ["put_away", "put_away", ""]


async def test_news_waits_for_a_phone_that_is_asleep(tv):
    _, bo, _ = await tv.begin_guessing()
    await bo.close()
    await until(lambda: not tv.guests["heart"])
    tv.play("timeout")
    await tv.settle()
    again = await tv.visit(bo.token)
    await until(lambda: again.news == ["no_pawn_in_time"])


async def test_phones_hear_that_they_are_switched_off(tv):
    an = await tv.join("An")
    tv.switch.stop(switched_off=True)
    assert await an.refusal() == "switched_off"


async def test_the_timer_stands_still_while_the_giver_reads_the_referee(tv):
    an, bo, _ = await tv.begin_guessing()
    tv.files.preferences.change("rules.timer", 20)
    tv.play("timeout")
    tv.play("timeout")
    await an.sees(phase="second_cue")
    assert await an.move("cue", text="blue") == "referee.colour"
    tv.update(60)
    await tv.settle()
    assert (tv.session.game.countdown.seconds_left, an.state["hold"], bo.state["hold"]) == (
        20,
        None,
        None,
    )
    await an.move("release", hold="referee")
    tv.update(5)
    assert tv.session.game.countdown.seconds_left == 15
    await an.move("cue", text="blue")
    await an.close()
    await until(lambda: Hold.REFEREE not in tv.session.game.holds)


async def test_colour_descriptions_are_switched_on_the_podium_for_the_next_game(tv):
    an, _, _ = await tv.begin()
    tv.table.play(moves.End(0))
    assert await an.ask("colour_help", on=True) is None
    assert an.state["colour_help"]
    tv.session.leave()
    await until(lambda: tv.session.seats[0].colour_help)


async def test_a_seat_is_told_why_what_it_had_prepared_is_gone(tv):
    an, bo, cy = await tv.begin()
    di = tv.session.register.stranger("Di")
    assert await bo.prepare(cue="moss") is None
    for change in (JoinTeam("heart", di), RemovePerson(di.id), JoinTeam("moon", di)):
        tv.files.saves.flush()
        tv.session.run(change)
        await tv.settle()
    await until(lambda: "new_card" in bo.news)
    assert bo.state["secret"]["target"] is None and "new_card" not in an.news + cy.news
