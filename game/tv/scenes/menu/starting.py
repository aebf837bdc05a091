"""From the press of Play to the first round: the few questions that may lie between them."""

from functools import partial

from pygame import Rect

from game.engine.seats import Seat
from game.session.commands import AddSeat, ChooseGame, StartGame, StartPractice
from game.tv.parts import people
from game.tv.render.captions import draw_bubble
from game.tv.render.palette import PARTY
from game.tv.scene import SessionScene
from game.tv.scenes.menu.advice import why_it_does_not_fit
from game.tv.scenes.overlays.dialog import Choice, Dialog, confirm, go_back
from game.tv.scenes.overlays.overlay import BOTTOM_ROW, BUTTON_HEIGHT, draw_heading
from game.tv.ui.canvas import ButtonCanvas


def start_game(scene: SessionScene) -> None:
    household = scene.session.history.household
    if scene.session.lobby.seats_missing:
        _offer_remedies(scene)
    elif scene.session.unfinished:
        confirm(scene.ui, "new_game", "play", partial(_choose_first_giver, scene))
    elif household and not household.games and "practice" not in scene.ui.answered:
        _offer_practice(scene)
    else:
        _choose_first_giver(scene)


def start_practice(scene: SessionScene) -> None:
    """The director calls `start_game` when it is over."""
    scene.ui.answered.add("practice")
    scene.run(StartPractice())


def _offer_practice(scene: SessionScene) -> None:
    def skip() -> None:
        scene.ui.answered.add("practice")
        _choose_first_giver(scene)

    t = scene.t
    practise = Choice(
        "practice", t("practice.start"), "play", partial(start_practice, scene), "main"
    )
    choices = practise, Choice("skip", t("practice.skip"), "skip", skip)
    title, text = t("practice.offer_title"), t("practice.offer")
    scene.ui.stack.push(Dialog(scene.ui, "target", title, text, *choices))


def _offer_remedies(scene: SessionScene) -> None:
    t, lobby = scene.t, scene.session.lobby

    def fill_with_computers() -> None:
        for _ in range(lobby.seats_missing):
            scene.run(AddSeat(Seat(computer=scene.ui.settings.computer.level)))
        start_game(scene)

    def switch_to_coop() -> None:
        scene.run(ChooseGame("coop"))
        start_game(scene)

    choices = [go_back(scene.ui)]
    if lobby.seats:
        choices += [
            Choice("computers", t("misfit.fill"), "robot", fill_with_computers, "sky"),
            Choice("coop", t("misfit.coop"), "heart", switch_to_coop, "main"),
        ]
    text = why_it_does_not_fit(t, lobby)
    scene.ui.stack.push(Dialog(scene.ui, "people", t("misfit.title"), text, *choices))


def _choose_first_giver(scene: SessionScene) -> None:
    seats = scene.session.lobby.seats
    of_people = [number for number, seat in enumerate(seats) if not seat.computer]
    if len(of_people) <= 1:
        scene.run(StartGame(next(iter(of_people), None), replacing=True))
    elif "first_giver" in scene.ui.answered:
        scene.run(StartGame(replacing=True))
    else:
        scene.open(FirstGiverScene)


class FirstGiverScene(SessionScene):
    def build(self, canvas: ButtonCanvas) -> None:
        draw_heading(self, canvas, self.t("first.title"))
        for index, colour in enumerate(PARTY):
            canvas.icon("shirt", (960 + (index - 2) * 130, 210), 120, colour)
        draw_bubble(canvas, Rect(400, 290, 1120, 88), self.t("first.text"), 44, tail="bottom")
        seats = self.session.lobby.seats
        places = people.places(len(seats), Rect(120, 424, 1680, 480))
        for number, (seat, rect) in enumerate(zip(seats, places, strict=True)):
            start = partial(self._start, number)
            canvas.pawn(
                seat.pawn, *people.tile(canvas, rect, seat, start, self.phones.connected(seat))
            )
        rect, label = Rect(660, BOTTOM_ROW, 600, BUTTON_HEIGHT), self.t("first.random")
        at_random = partial(self._start, None)
        canvas.main_button("random", rect, at_random, label, "dice")

    def _start(self, first_giver: int | None) -> None:
        self.ui.answered.add("first_giver")
        self.close()
        self.run(StartGame(first_giver, replacing=True))
