"""What the page says, beside what has happened at the table, in Chromium."""

from playwright.sync_api import expect

from game.colour.board import CLASSIC
from game.engine.moves import Guess
from game.engine.seats import Level
from game.engine.squares import square_named
from game.engine.table import Table
from game.session import commands
from game.session.holds import Hold
from game.session.running_game import TvState
from game.words.descriptions import describe
from game.words.i18n.locale import translate
from game.words.lexicon.counterparts import counterpart
from tests.drivers.seats import seat_for

LARGE = (390, 750)


def team_of_two(tv, bo, di):
    """Bo and Di share the last seat."""
    bo.join(tv.url, "Bo")
    di.fill_in(tv.url, "Di")
    tv.do(
        lambda: tv.session.run(
            commands.JoinTeam(tv.session.seats[-1].pawn, tv.session.register.stranger())
        )
    )
    di["#join-team"].tap()
    di["#seat-list button"].filter(has_text="Bo").tap()
    expect(di["#lobby"]).to_be_visible()


def test_team_mates_learn_who_moved_and_where(new_tv, new_phone):
    tv = new_tv(players=[seat_for("An"), seat_for("Cy")])
    bo, di = new_phone(LARGE), new_phone(LARGE)
    team_of_two(tv, bo, di)
    expect(di["#lobby-hint"]).to_contain_text("You play with Bo, Player")
    tv.start(free_pick=True, cues=1, cues_ahead=False)
    tv.play("pick", "H15")
    tv.play("cue", text="sunset")
    bo.point_at("B2")
    expect(di["#mates button"]).to_have_text("BoB2")
    bo.page.reload()
    expect(di["#mates button"]).to_have_count(0)
    tv.play("guess", "A1")
    tv.do(tv.session.game.undo)
    expect(bo["#toast"]).to_have_text("Cy's last move was taken back")
    tv.play("guess", "A1")
    bo.point_at("C3")
    di.point_at("D4")
    with tv.frozen():
        bo["#confirm"].tap()
        di["#confirm"].tap()
    expect(di["#interlude-title"]).to_have_text("Look at the TV!")
    expect(di["#toast"]).to_have_text("Bo put your pawn on C3")
    tv.do(lambda: tv.session.game.release(Hold.REVEAL))
    di.next_round()
    di.wait_for("pick")
    expect(di["#toast"]).to_be_hidden(timeout=4000)  # sooner than a message goes by itself


def test_a_guesser_is_told_of_their_own_pawns(new_tv, new_phone):
    tv = new_tv(players=[seat_for("An"), seat_for("Cy"), seat_for("Ed")])
    phone = new_phone(LARGE)
    phone.join(tv.url, "Bo")
    phone["#lobby .colour-help"].tap()
    expect(phone["#lobby .colour-help"]).to_be_checked()
    tv.start(free_pick=True, cues_ahead=False, doubles=True, themes=True)
    tv.play("pick", "H15")
    tv.play("cue", text="sunset")
    expect(phone["#cues .theme"]).to_contain_text(tv.view().theme, ignore_case=True)
    tv.play("guess", "A1")
    phone.page.touchscreen.tap(*phone.where_is("A1"))
    expect(phone["#toast"]).to_contain_text(describe(CLASSIC, square_named("A1"), "en"))
    expect(phone["#double"]).to_be_hidden()
    tv.play("guess", "A2")
    phone["#double"].tap()
    expect(phone["#strip .me"]).to_contain_text("×2")
    expect(phone["#double"]).to_be_hidden()
    phone.guess("H15")
    tv.play("cue", text="ripe plum")
    phone.wait_for("second_guess", my_turn=True)
    phone.guess("H16")
    expect(phone["#confirm"]).to_have_text("Your pawns are down")
    expect(phone["#choice"]).to_be_hidden()
    for do in ("timeout", "timeout"):
        tv.play(do)
    phone["#release"].tap()
    expect(phone["#headline"]).to_have_text("You get 10 points!")
    phone.next_round()
    phone.wait_for("pick")
    tv.play("pick", "H15")
    tv.play("cue", text="moss")
    tv.play("timeout")
    phone.point_at("B2")
    with phone.off_the_network():
        phone["#confirm"].tap()
        for do in ("timeout", "timeout", "skip", "next"):
            tv.play(do)
    expect(phone["#toast"]).to_have_text("Time ran out, so your pawn was not placed")


def test_co_op_shows_what_the_tv_shows_in_the_tvs_words(new_tv, new_phone):
    tv = new_tv(players=[seat_for("An"), seat_for(pawn="moon", computer=Level.EASY)])
    phone = new_phone(locale="vi-VN")
    phone.join(tv.url, "Bo")
    expect(phone["#lineup bdi"]).to_have_text(tv.do(lambda: [one.name for one in tv.session.seats]))
    tv.until(lambda: tv.session.seats[2].language == "vi")
    phone["#outside .open-settings"].tap()
    phone["#settings [lang=en]"].tap()
    tv.until(lambda: tv.session.seats[2].language == "en")
    tv.start(coop=True)
    tv.play("end")
    phone.wait_for("over")
    phone.page.reload()
    expect(phone["#headline"]).to_have_text("The game is over")
    expect(phone["#podium li"]).to_have_count(3)
    expect(phone["#podium .place, #podium li > b, .stars"]).to_have_count(0)


def test_a_half_written_cue_is_shared_and_outlasts_a_guess_a_reload_and_a_restart(
    new_tv, new_phone
):
    tv = new_tv(players=[seat_for("An"), seat_for("Cy")])
    bo, di = new_phone(), new_phone()
    team_of_two(tv, bo, di)
    tv.start()
    target = bo.pick_ahead(1)
    bo["#cue"].fill("marma")
    di["#cover"].tap()
    expect(di["#cue"]).to_have_value("marma")
    assert di.layout_faults() == []
    tv.play("pick", tv.view(0).card[0].name)
    tv.play("cue", text="sunset")
    tv.play("guess", "A1")
    bo.wait_for("first_guess", my_turn=True)
    assert target not in bo.page.content()
    expect(bo["#cue"]).to_be_hidden()
    bo.guess("A2")
    di.page.reload()
    di["#peek"].tap()
    expect(di["#cue"]).to_have_value("marma")
    di["#cue"].fill("marmal")
    bo["#peek"].tap()
    expect(bo["#cue"]).to_have_value("marmal")
    tv.close()
    table = Table(tv.game.table.setup)
    for move in tv.game.table.moves:
        table.play(move)
    tv = new_tv(table=table)
    bo.page.reload()
    bo["#peek"].tap()
    expect(bo["#cue"]).to_have_value("marmal")
    bo.give_cue("blue")
    expect(bo["#question-text"]).to_contain_text("blue")
    tv.play("cue", text="ripe plum")  # the table does not wait for the objection
    bo.guess("A3")
    bo["#peek"].tap()
    bo.give_cue("marmalade")
    expect(bo["#peek"]).to_have_text("My cue is ready")
    assert (tv.view(2).ahead.target.name, tv.view(2).ahead.cue) == (target, "marmalade")
    bo["#peek"].tap()
    bo["#repick"].tap()
    bo["#card button"].first.tap()
    bo["#confirm"].tap()
    tv.until(lambda: table.view(2).ahead.cue is None)


def test_a_phone_says_when_to_look_away_and_keeps_its_own_secret_covered(new_tv, new_phone):
    tv, phone = new_tv(players=[seat_for("An"), seat_for("Cy")]), new_phone(LARGE)
    phone.join(tv.url, "Bo")
    tv.start(free_pick=True)

    def look_away(away):
        tv.do(lambda: tv.session.game.follow_tv(TvState(room_looks_away=away)))

    look_away(True)
    expect(phone["#headline"]).to_have_text("Look away from the TV!")
    phone["#cover"].tap()
    expect(phone["#warning"]).to_have_text("Look away from the TV!")
    assert "true colours" not in phone["#play"].inner_text()
    look_away(False)
    expect(phone["#toast"]).to_have_text("You can look at the TV again")
    for cue in ("sunset", "ocean"):
        tv.play("pick", "H15")
        tv.play("cue", text=cue)
        if cue == "ocean":
            look_away(True)
            expect(phone["#interlude-title"]).to_have_text("Look away from the TV!")
            look_away(False)
        for do in ("timeout", "timeout", "skip", "next"):
            tv.play(do)
    phone.wait_for("pick", my_turn=True)
    phone.pick_from_board("P30")
    phone["#cue"].fill("moss")
    phone["#cue-aloud"].tap()  # it asks before it drops what was typed
    phone["#question-no"].tap()
    phone.wait_for("first_guess")
    assert tv.view().cues == ("moss",)

    def board():
        phone.wait_for_drawing()
        return phone["#board"].evaluate("canvas => canvas.toDataURL()")

    covered = board()
    phone["#peek"].tap()
    assert board() != covered
    phone["#peek"].tap()
    assert board() == covered
    phone["#peek"].tap()
    tv.do(lambda: tv.session.run(commands.Pause()))
    phone["#release"].tap()
    expect(phone["#peek-text"]).to_be_visible()
    assert board() == covered and "P30" not in phone.page.content()


def test_one_phone_is_passed_round_as_the_card(new_tv, new_phone):
    tv = new_tv(players=[seat_for("An"), seat_for("Bình", language="vi"), seat_for("Cy")])
    phone = new_phone()
    phone.page.goto(tv.url)
    phone["#be-the-card"].tap()
    (request,) = tv.until(lambda: tv.hub.requests)
    tv.do(lambda: tv.game.allow(request.id))
    expect(phone["#notice-title"]).to_have_text("This phone is the table's card")
    tv.start()
    expect(phone["#cover-title"]).to_contain_text("Hand this phone to An")
    target = phone.pick_from_card()
    phone.give_cue(None)
    phone.wait_for("first_guess")
    assert tv.view(0).target.name == target and target not in phone.page.content()
    tv.play("timeout")
    tv.play("timeout")
    phone.wait_for("second_cue")
    expect(phone["#cover"]).to_contain_text("Hand this phone to An")
    phone["#cover"].tap()
    expect(phone["#board"]).to_be_visible()
    phone.skip()
    expect(phone["#notice-title"]).to_be_visible()
    tv.play("next")
    expect(phone["#cover-title"]).to_contain_text("Đưa máy này cho Bình")


def test_the_count_to_the_next_round_shows_and_can_be_held(new_tv, new_phone):
    tv = new_tv(
        players=[seat_for("Bo"), seat_for("Bot", computer=Level.EASY)], **{"rules.coop": True}
    )
    phone = new_phone()
    phone.join(tv.url, "Bo")
    tv.start(free_pick=True, cues=1)
    tv.play("pick", "H15")
    tv.play("cue", text="sunset")
    tv.do(lambda: tv.game.table.play(Guess(1, square_named("H15"))))
    phone["#release"].tap()
    expect(phone["#count"]).to_have_text("8")
    assert phone.layout_faults() == []
    phone["#hold-count"].tap()
    expect(phone["#count"]).to_be_hidden()
    phone.next_round()
    tv.until(lambda: tv.session.game.view.round_number == 2)


def test_a_child_gives_a_picture_and_cues_come_in_both_languages(new_tv, new_phone):
    child = seat_for("An", helping_hand=True)
    tv = new_tv(players=[child, seat_for("Bà", language="vi"), seat_for("Cy")])
    an, ba = new_phone(), new_phone()
    an.join(tv.url, "An")
    ba.join(tv.url, "Bà")
    tv.start(free_pick=True)
    an.pick_from_board("H15")
    expect(an["#ideas .picture"].first).to_be_visible()
    assert an.layout_faults() == []
    ideas = an["#ideas .picture"].all_inner_texts()
    an["#peek"].tap()
    assert not any(one in page.page.content() for one in ideas for page in (an, ba))
    an["#cover"].tap()
    an["#ideas button"].first.tap()
    expect(ba["#cues .picture"]).to_have_text(ideas[0])
    (cue,) = tv.view().cues
    expect(ba["#cues q > :last-child"]).to_have_text(f"{counterpart(cue, 'en', 'vi')}{cue}")
    expect(an["#cues q small"]).to_have_text(counterpart(cue, "en", "vi"))


def test_a_phone_is_told_what_became_of_it_while_it_was_out_of_reach(new_tv, new_phone):
    tv, phone = new_tv(players=[seat_for("An"), seat_for("Cy")]), new_phone()
    phone.join(tv.url, "Bo")
    tv.start()
    with phone.off_the_network():
        tv.until(lambda: not tv.game.guests["moon"])
        tv.do(lambda: tv.hub.remove(tv.game.person("moon")))
    expect(phone["#toast"]).to_contain_text("This phone was removed")

    def ask_for_a_team():
        phone["#name"].fill("Di")
        phone["#join-team"].tap()
        phone["#seat-list button"].filter(has_text="An").tap()
        return tv.until(lambda: tv.game.hub.requests)[0].id

    tv.do(lambda: tv.session.run(commands.JoinTeam("star", tv.session.register.stranger("Ed"))))
    request = ask_for_a_team()
    with phone.off_the_network():
        tv.do(lambda: tv.hub.deny(request))
    expect(phone["#toast"]).to_have_text("The host said not now")
    ask_for_a_team()
    tv.do(tv.game.switch.start)
    expect(phone["#toast"]).to_have_text("Your request was lost. Please ask again.")
    request = ask_for_a_team()
    tv.do(lambda: tv.game.allow(request))
    expect(phone["#toast"]).to_have_text("Your team is now An, Ed, Di")
    tv.play("end")
    phone.page.evaluate("localStorage.clear()")
    phone.page.goto(tv.url)
    expect(phone["#join-note"]).to_have_text(translate("en", "phone.join.wait_for_next"))
