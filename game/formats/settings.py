"""TOML in, frozen settings out. config.toml says what each setting means."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from game.engine.rules import Guessing, Rules
from game.engine.setup import Level
from game.formats.rules import CHOOSABLE
from game.formats.slips import as_word, with_plain_dashes
from game.formats.textfile import parse_toml, with_plain_keys
from game.formats.validators import (
    LEVEL,
    OBJECT,
    SWITCH,
    Validator,
    one_of,
    whole_number,
)
from game.words.i18n.locale import languages
from game.words.i18n.notices import Notice, Warnings
from game.words.i18n.system_language import installed_language, system_language

AUTO = "auto"
_SMALLEST_WINDOW, _LONGEST_SIDE = (640, 480), 8192
_TIMER_SECONDS = range(5, 601)


# The defaults are repeated here so that the game starts even if config.toml was edited badly.
class Display(NamedTuple):
    fullscreen: bool = True
    size: tuple[int, int] = (1280, 720)
    monitor: int = 1
    margin: int = 0
    reduced_motion: bool = False


class Sound(NamedTuple):
    volume: int = 70
    mute: bool = False
    music: bool = True


class RuleSettings(NamedTuple):
    free_pick: bool = False
    laps: int = 0
    cues: int = 2
    guessing: Guessing = Guessing.TURNS
    coop: bool = False
    long_cues: bool = False
    timer: int = 0
    referee: bool = True

    @property
    def of_a_new_game(self) -> Rules:
        return Rules(**{key: getattr(self, key) for key in CHOOSABLE})


class Help(NamedTuple):
    hints: bool = True


class Computer(NamedTuple):
    level: Level = Level.NORMAL
    learn: bool = True


class Phones(NamedTuple):
    host: str = ""
    port: int = 8480


class Typing(NamedTuple):
    telex: bool = True


class Settings(NamedTuple):
    language: str  # always an installed one, never "auto"
    display: Display = Display()
    sound: Sound = Sound()
    rules: RuleSettings = RuleSettings()
    help: Help = Help()
    computer: Computer = Computer()
    phones: Phones = Phones()
    typing: Typing = Typing()


def _language(value: object) -> str | None:
    word = as_word(value)
    return AUTO if word == AUTO else installed_language(word)


def _size(value: object) -> tuple[int, int] | None:
    found = re.fullmatch(r"(\d{1,5}) *[x×] *(\d{1,5})", as_word(to_toml(value)))
    if not found:
        return None
    size = int(found[1]), int(found[2])
    sides = zip(_SMALLEST_WINDOW, size, strict=True)
    return size if all(least <= side <= _LONGEST_SIDE for least, side in sides) else None


def _timer(value: object) -> int | None:
    seconds = whole_number(0, _TIMER_SECONDS[-1]).convert(value)
    return seconds if seconds == 0 or seconds in _TIMER_SECONDS else None


def _host(value: object) -> str | None:
    if not isinstance(value, str):
        return None
    host = with_plain_dashes(value).strip()
    if host.count(":") > 1:
        found = re.fullmatch(r"\[?([0-9A-Fa-f:.]{2,45}(?:%\w{1,16})?)\]?", host)
        return found[1] if found else None
    return host if re.fullmatch(r"([\w-]{1,63}(\.|$)){0,8}", host, re.ASCII) else None


VALIDATORS: dict[str, Validator[Any]] = {
    "language": Validator(_language, one_of((*languages(), AUTO)).allowed),
    "display.fullscreen": SWITCH,
    "display.size": Validator(_size, Notice("allowed.size")),
    "display.monitor": whole_number(1, 99),
    "display.margin": whole_number(0, 5),
    "display.reduced_motion": SWITCH,
    "sound.volume": whole_number(0, 100),
    "sound.mute": SWITCH,
    "sound.music": SWITCH,
    **{f"rules.{key}": validator for key, validator in CHOOSABLE.items()},
    "rules.timer": Validator(_timer, Notice("allowed.timer")),
    "rules.referee": SWITCH,
    "help.hints": SWITCH,
    "computer.level": LEVEL,
    "computer.learn": SWITCH,
    "phones.host": Validator(_host, Notice("allowed.host")),
    "phones.port": whole_number(0, 65535),
    "typing.telex": SWITCH,
}
_SECTIONS = tuple(dict.fromkeys(key.partition(".")[0] for key in VALIDATORS if "." in key))


def default_settings() -> Settings:
    return Settings(system_language())


def changed(settings: Settings, values: Mapping[str, object]) -> Settings:
    """`settings` with `values` by dotted key. Raises a Notice for a value that is not allowed."""
    for key, given in values.items():
        value = VALIDATORS[key].read(key, given)
        if key == "language":
            settings = settings._replace(language=system_language() if value == AUTO else value)
        else:
            section, name = key.split(".")
            part = getattr(settings, section)._replace(**{name: value})
            settings = settings._replace(**{section: part})
    return settings


def to_toml(value: object) -> object:
    """A setting's value as config.toml spells it."""
    if isinstance(value, tuple):
        return "x".join(map(str, value))
    return value.value if isinstance(value, Level | Guessing) else value


def as_tables(settings: Settings) -> dict[str, Any]:
    return {"language": settings.language} | {
        section: {key: to_toml(one) for key, one in getattr(settings, section)._asdict().items()}
        for section in _SECTIONS
    }


def _entries(document: dict[str, Any]) -> Iterator[tuple[str, object]]:
    for name, value in with_plain_keys(document).items():
        if name in _SECTIONS and OBJECT.convert(value) is None:
            raise Notice("not_a_section", key=name)
        if isinstance(value, dict) and name not in VALIDATORS:
            yield from ((f"{name}.{key}", inner) for key, inner in with_plain_keys(value).items())
        else:
            yield name, value


def parse_settings(text: str, warnings: Warnings) -> dict[str, object]:
    """The checked values of a settings file, by dotted key. Raises a Notice if it is broken."""
    values: dict[str, object] = {}
    for key, value in _entries(parse_toml(text)):
        if key in VALIDATORS:
            values[key] = VALIDATORS[key].read(key, value)
        else:
            warnings.add(warnings.unknown_key(key, VALIDATORS))
    return values
