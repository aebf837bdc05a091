"""What the scenes share: the party, the settings, the time, and ways to act on them."""

from game.engine.errors import RuleError
from game.engine.moves import Player
from game.engine.table import Table
from game.engine.views import View
from game.formats.settings import Settings
from game.session.party import Party, shown_name
from game.storage.user_files import UserFiles
from game.tv.background import Background
from game.tv.host import Host
from game.tv.phone_link import PhoneLink, import_server
from game.tv.scene import SceneStack
from game.tv.sound import Speaker
from game.words.i18n.locale import languages, translate

_TOAST_SECONDS = 3.5


class Room:
    def __init__(self, files: UserFiles, party: Party, now: float) -> None:
        self.files, self.party, self.now = files, party, now
        self.last_input = now
        self.changed = True  # the still picture must be built again
        self.quitting = self.saving_picture = False
        self.stack = SceneStack()
        self.speaker = Speaker()
        self.background = Background()
        self.phones = PhoneLink(party, lambda: self.settings)
        self.host = Host(
            party, files.saves, self.background, on_refusal=self.refuse, on_timeout=self._time_is_up
        )
        self._toast, self._toast_until = "", now
        self._remembered = party.lineup
        party.listeners.append(self._party_changed)

    @property
    def settings(self) -> Settings:
        return self.files.preferences.settings

    @property
    def reduced_motion(self) -> bool:
        return self.settings.display.reduced_motion

    @property
    def table(self) -> Table:
        assert self.party.table is not None
        return self.party.table

    @property
    def view(self) -> View:
        return self.table.view()

    @property
    def toast(self) -> str:
        return self._toast if self.now < self._toast_until else ""

    def t(self, key: str, /, **values: object) -> str:
        return translate(self.settings.language, key, **values)

    def name(self, player: Player) -> str:
        return shown_name(player, self.settings.language, self.party.lineup)

    def change(self, key: str, value: object) -> None:
        self.files.preferences.change(key, value)
        self.changed = True

    def next_language(self) -> None:
        codes = languages()
        self.change("language", codes[(codes.index(self.settings.language) + 1) % len(codes)])

    def say(self, text: str) -> None:
        self._toast, self._toast_until = text, self.now + _TOAST_SECONDS

    def refuse(self, error: RuleError) -> None:
        self.speaker.play("refuse")
        self.say(self.t(f"error.{error.code}", **error.details))

    def start_game(self, first_giver: int, *, replacing: bool) -> None:
        """Unless `replacing` it, an unfinished game stays to be continued another time."""
        free_pick, language = self.settings.rules.free_pick, self.settings.language
        self.party.start(first_giver, free_pick=free_pick, language=language)
        self.files.saves.follow(self.table, replacing=replacing)
        self.stack.pop_overlays()

    def continue_game(self, table: Table) -> None:
        from game.phones.lobby.room_file import was_in_use

        self.party.sit_down(table)
        self.files.saves.follow(table)
        if not self.phones.hub and was_in_use(table.setup.seed):
            self.start_phones()

    def leave_game(self) -> None:
        self.host.finish()
        self.stack.pop_overlays()
        self.party.get_up()

    def start_phones(self) -> None:
        def start(_: None) -> None:
            if not self.phones.hub:
                self.phones.start()

        self.background.run(import_server, start)

    def _time_is_up(self, seat: int) -> None:
        self.speaker.play("miss")
        self.say(self.t("timer.out", name=self.view.players[seat].name))

    def _party_changed(self) -> None:
        self.changed = True
        lineup = self.party.next_lineup()
        if lineup != self._remembered:
            self._remembered = lineup
            self.files.preferences.remember_lineup(lineup)
