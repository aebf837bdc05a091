"""The menu: who is playing, and what."""

from functools import partial

from pygame import Rect

from game.phones.switch import PhoneSwitch
from game.session.named_games import GAMES, RULES_OF_A_GAME, game_of, is_plain
from game.session.session import Session
from game.tv.context import Ui
from game.tv.parts.continue_button import continue_button
from game.tv.parts.game_cards import CARD, game_card
from game.tv.parts.title import draw_title
from game.tv.parts.wallpaper import draw_wallpaper
from game.tv.render.display_list import DisplayList
from game.tv.render.layout import row
from game.tv.render.palette import GOLD, MUTED
from game.tv.scenes.history.opening import open_history
from game.tv.scenes.menu.advice import changed_rules, why_it_does_not_fit
from game.tv.scenes.menu.before_game import BeforeGameScene
from game.tv.scenes.menu.first_giver import FirstGiverScene
from game.tv.scenes.menu.house_rules import HouseRulesScene
from game.tv.scenes.menu.lineup_row import LineupRow
from game.tv.scenes.overlays.dialog import Choice, Dialog, confirm, confirm_quit
from game.tv.scenes.overlays.help import HelpScene
from game.tv.scenes.overlays.phones import PhonesScene
from game.tv.scenes.overlays.settings import SettingsScene
from game.tv.ui.form import Action, ButtonCanvas

_ADVICE = Rect(40, 166, 1840, 52)
_AND = "  ·  "
_GAMES_TOP = 660
_START = Rect(502, 900, 916, 156)
_NEW_GAME_WIDTH = 300
# A menu left on all evening should let the computer rest.
_LIVELY_SECONDS = 90
_ENTRANCE_SECONDS = 1.5


class MenuScene(BeforeGameScene):
    plays_tune = True
    toast_y = _ADVICE.centery

    def __init__(self, ui: Ui, session: Session, phones: PhoneSwitch) -> None:
        super().__init__(ui, session, phones)
        self._row = LineupRow(self)
        self._saved = session.unfinished

    def covered(self) -> None:
        """Ends the entrance, or a notice at the start would float over half a menu."""
        self.born = min(self.born, self.ui.now - _ENTRANCE_SECONDS)

    def build(self, form: ButtonCanvas) -> None:
        draw_wallpaper(form)
        self._draw_advice(form)
        self._row.draw_tiles(form)
        self._draw_games(form)
        self._draw_start(form)
        self._row.draw_buttons(form)
        self._draw_lesser_buttons(form)

    def animate(self, canvas: DisplayList) -> None:
        ui = self.ui
        lively = not ui.reduced_motion and ui.now - ui.last_input < _LIVELY_SECONDS
        title = self.t("title").upper()
        arrivals = [self.progress(0.45, delay=0.15 + 0.05 * index) for index in range(len(title))]
        draw_title(canvas, title, (960, 90), self.age if lively else None, arrivals)
        self._row.animate(canvas, lively=lively)

    def back(self) -> None:
        confirm_quit(self.ui, self.session)

    @property
    def _party_suits(self) -> bool:
        seats = [seat for seat in self.session.lobby.seats if not seat.computer]
        several = len(seats) >= GAMES["party"].fewest_players
        return several and not self.rules.at_once and all(map(self.has_phone, seats))

    def _draw_advice(self, form: ButtonCanvas) -> None:
        t, rules, lineup = self.t, self.rules, self.session.lobby
        seats = lineup.seats
        record = self.session.history.record_to_beat(seats, rules)
        changed = changed_rules(t, self.ui.settings.rules)
        lines = [
            self._party_suits and not rules.coop and t("menu.try_party"),
            record and record.text(t),
            changed and t("changed.all", rules=", ".join(changed)),
        ]
        said = [line for line in lines if isinstance(line, str)]
        if self.seats_missing:
            said = [why_it_does_not_fit(t, rules, seats)]
        while len(said) > 1 and form.measure(_AND.join(said), 32, True) > _ADVICE.width:
            said.pop()
        usual = {1: "menu.alone", 2: "menu.couple"}.get(len(seats), "menu.tagline")
        usual = usual if seats == lineup.people else "menu.tagline"
        form.text(_AND.join(said) or t(usual), _ADVICE, 36, GOLD if said else MUTED, bold=True)

    def _draw_games(self, form: ButtonCanvas) -> None:
        places = row(len(GAMES), _GAMES_TOP, CARD)
        for index, (game, plain) in enumerate(GAMES.items()):
            chosen, line = game == game_of(self.rules), f"game.{game}_line"
            if chosen and not is_plain(self.rules):
                line = "game.changed"
            elif game == "party" and self._party_suits:
                line = "game.party_suits"
            game_card(
                form,
                self.t,
                places[index],
                game,
                partial(self._choose_game, game),
                line=self.t(line),
                minutes=self.minutes_with(self.rules if chosen else plain),
                chosen=chosen,
            )

    def _draw_lesser_buttons(self, form: ButtonCanvas) -> None:
        language, name = Rect(32, 32, 270, 80), self.t("language.name")
        form.button(
            "language", language, self.ui.next_language, name, "globe", style="bare", size=36
        )
        settings, quit_ = row(2, 32, (104, 80), 16, x=1776)
        form.button("settings", settings, self._open_settings, icon="settings", style="bare")
        form.button("quit", quit_, self.back, icon="power", style="bare")
        phones = "menu.phones_on" if self.phones.hub else "menu.phones"
        buttons: list[tuple[str, str, str, Action]] = [
            ("help", "help.title", "help", self._open_help),
            ("phones", phones, "phone", self._open_phones),
            ("rules", "rules.title", "whistle", self._open_rules),
            ("history", "history.title", "album", self._open_history),
        ]
        for index, (key, text, icon, action) in enumerate(buttons):
            rect = Rect(32 + 1410 * (index // 2), _START.top + 82 * (index % 2), CARD[0], 74)
            form.button(key, rect, action, self.t(text), icon, style="bare", size=36)

    def _draw_start(self, form: ButtonCanvas) -> None:
        if self._saved is None:
            label = self.t("menu.play")
            form.button(
                "play", _START, self._play, label, "play", style="main", size=88, default=True
            )
            return
        new = Rect(_START.right - _NEW_GAME_WIDTH, _START.top, _NEW_GAME_WIDTH, _START.height)
        form.button("play", new, self._play, self.t("menu.new_game"), size=52)
        rect = Rect(_START.topleft, (new.left - _START.left - 16, _START.height))
        continue_button(form, self.t, rect, self._saved, self._resume)

    def _choose_game(self, game: str) -> None:
        self.choose_rules({rule: getattr(GAMES[game], rule) for rule in RULES_OF_A_GAME})

    def _resume(self) -> None:
        self.session.resume()
        self.phones.start_if_left_on()

    def _play(self) -> None:
        self._saved = self.session.unfinished
        if self.seats_missing:
            self._offer_remedies()
        elif self._saved:
            confirm(self.ui, "new_game", "play", self._choose_giver)
        else:
            self._choose_giver()

    def _offer_remedies(self) -> None:
        t, seats = self.t, self.session.lobby.seats
        choices = [Choice("no", t("go_back"), "left")]
        if seats:
            choices += [
                Choice("computers", t("misfit.fill"), "robot", self._fill_with_computers, "sky"),
                Choice("coop", t("misfit.coop"), "heart", self._switch_to_coop, "main"),
            ]
        text = why_it_does_not_fit(t, self.rules, seats)
        self.ui.stack.push(Dialog(self.ui, "people", t("misfit.title"), text, *choices))

    def _fill_with_computers(self) -> None:
        for _ in range(self.seats_missing):
            self._row.add_computer()
        self._play()

    def _switch_to_coop(self) -> None:
        self._choose_game("coop")
        self._play()

    def _choose_giver(self) -> None:

        replacing = bool(self._saved)
        if len(self.session.lobby.seats) == 1:
            self.session.start(0, replacing=replacing)
        else:
            self.ui.stack.push(
                FirstGiverScene(self.ui, self.session, self.phones, replacing=replacing)
            )

    def _open_rules(self) -> None:

        self.ui.stack.push(HouseRulesScene(self))

    def _open_history(self) -> None:

        open_history(self.ui, self.session)

    def _open_settings(self) -> None:

        self.ui.stack.push(SettingsScene(self.ui))

    def _open_phones(self) -> None:

        self.ui.stack.push(PhonesScene(self.ui, self.session, self.phones))

    def _open_help(self) -> None:

        self.ui.stack.push(HelpScene(self.ui, self.rules))
