from game.bots.theme_dealing import theme_fits
from game.colour.board import DUSK
from game.engine.moves import Cue, Double, Guess, Next, Pick
from game.engine.rules import Rules
from game.engine.seats import Level, Seat
from game.engine.state import Phase
from game.session.commands import StartGame
from tests.drivers.seats import seat_for

BOT = Seat(computer=Level.EASY)


def start(open_session, seats, **rules):
    session = open_session(seats)
    session.run(StartGame(first_giver=0, rules=Rules(**rules)))
    return session


def wait_for(session, phase):
    for _ in range(40):
        if session.game.view.phase is phase:
            return
        session.files.saves.flush()
        session.computers.worker.flush()
        session.update(1)
    raise AssertionError(f"the game never reached {phase}")


def test_a_waiting_pick_and_cue_change_nothing_that_a_computer_does(open_session):
    def computers_moves(prepares):
        session = start(open_session, [BOT, BOT, "Ann"], cues_ahead=True)
        if prepares:
            session.game.table.play(Pick(2, session.game.view_of(2).ahead.card[0]))
            session.game.table.play(Cue(2, "lemon"))
        wait_for(session, Phase.FIRST_GUESS)
        while session.game.view.computers_turn:
            session.files.saves.flush()
            session.computers.worker.flush()
            session.update(1)
        moves = [move for move in session.game.table.moves if move.seat != 2]
        session.leave()
        return moves

    assert computers_moves(True) == computers_moves(False)


def test_a_computer_stakes_its_last_chance_and_then_places_its_pawn(open_session):
    session = start(open_session, [BOT, BOT, BOT], doubles=True, laps=1, cues=1)
    while session.game.view.round_number < 3 or session.game.view.phase is not Phase.SCORED:
        wait_for(session, Phase.SCORED)
        if session.game.view.round_number < 3:
            session.game.holds.clear()
            session.game.table.play(Next(0))
    moves = session.game.table.moves
    stakes = [at for at, move in enumerate(moves) if isinstance(move, Double)]
    assert sorted(moves[at].seat for at in stakes) == [0, 1, 2]
    assert all(isinstance(moves[at + 1], Guess) for at in stakes)


def test_a_game_with_themes_is_dealt_themes_that_fit(open_session):
    table = start(open_session, "ABC", themes=True, board="dusk").game.table
    for theme, card in zip(table.setup.themes, table.setup.deck, strict=True):
        assert theme_fits(theme, card, DUSK, "en", pictured=False)


def test_a_cue_is_refereed_in_its_givers_language(open_session):
    game = start(open_session, [seat_for("Bà", language="vi"), "Al", "Bo"]).game
    assert game.objection_to("cam", 0).key == "referee.colour"
    assert game.objection_to("cam", 1) is None
