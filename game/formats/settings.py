"""config.toml: its schema, reading it, and changing one setting with its comments kept."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Annotated, Any

import tomlkit
from pydantic import PlainSerializer, TypeAdapter

from game.engine.rules import Rules
from game.engine.seats import Level
from game.formats.conversion import to_rules
from game.formats.hand_edits import (
    as_keyword,
    as_seconds,
    as_word,
    with_plain_dashes,
    without_percent,
)
from game.formats.record_schema import ChosenRules
from game.formats.schema import Schema, paths_in, read_value
from game.formats.textfile import parse_toml, plain_toml, with_plain_keys
from game.formats.values import Integer, Switch, between, choices, expecting, one_of
from game.words.i18n.locale import languages
from game.words.i18n.notices import Notice, Warnings
from game.words.i18n.system_language import installed_language, system_language

AUTO = "auto"
_SMALLEST_WINDOW, _LONGEST_SIDE = (640, 480), 8192
_TIMER_SECONDS = range(5, 601)


def _language(value: object) -> str | None:
    word = as_keyword(value)
    return AUTO if word == AUTO else installed_language(word)


def _sides(value: object) -> object:
    return re.split(r" *(?:[x×*,]|by) *", as_word(value)) if isinstance(value, str) else value


def _fits_a_screen(size: tuple[int, int]) -> bool:
    sides = zip(_SMALLEST_WINDOW, size, strict=True)
    return all(least <= side <= _LONGEST_SIDE for least, side in sides)


def _host(value: object) -> str | None:
    if not isinstance(value, str):
        return None
    host = with_plain_dashes(value).strip()
    if host.count(":") > 1:
        found = re.fullmatch(r"\[?([0-9A-Fa-f:.]{2,45}(?:%\w{1,16})?)\]?", host)
        return found[1] if found else None
    return host if re.fullmatch(r"([\w-]{1,63}(\.|$)){0,8}", host, re.ASCII) else None


Size = Annotated[
    tuple[Integer, Integer],
    expecting(Notice("allowed.size"), _fits_a_screen, plain=_sides),
    PlainSerializer(lambda size: f"{size[0]}x{size[1]}"),
]
TimerSeconds = Annotated[
    Integer,
    expecting(
        Notice("allowed.timer"), lambda one: not one or one in _TIMER_SECONDS, plain=as_seconds
    ),
]


# The defaults are repeated here so that the game starts even if config.toml was edited badly.
class Display(Schema):
    fullscreen: Switch = True
    size: Size = (1280, 720)
    monitor: Annotated[Integer, between(1, 99)] = 1
    margin: Annotated[Integer, between(0, 5, plain=without_percent)] = 0
    reduced_motion: Switch = False


class Sound(Schema):
    volume: Annotated[Integer, between(0, 100, plain=without_percent)] = 70
    mute: Switch = False
    music: Switch = True
    voice: Switch = True


class RuleSettings(ChosenRules):
    cues_ahead: Switch = True
    timer: TimerSeconds = 0
    referee: Switch = True

    @property
    def of_a_new_game(self) -> Rules:
        chosen = {key: getattr(self, key) for key in ChosenRules.model_fields}
        return to_rules(ChosenRules.model_construct(**chosen))


class Help(Schema):
    hints: Switch = True


class Computer(Schema):
    level: Annotated[Level, one_of(Level)] = Level.NORMAL
    learn: Switch = True


class Phones(Schema):
    host: Annotated[str, expecting(Notice("allowed.host"), plain=_host)] = ""
    port: Annotated[Integer, between(0, 65535)] = 8480


class Typing(Schema):
    telex: Switch = True


class Settings(Schema):
    # A file may say "auto", which `changed` replaces with an installed language.
    language: Annotated[str, expecting(choices((*languages(), AUTO)), plain=_language)]
    display: Display = Display()
    sound: Sound = Sound()
    rules: RuleSettings = RuleSettings()
    help: Help = Help()
    computer: Computer = Computer()
    phones: Phones = Phones()
    typing: Typing = Typing()


KEYS = tuple(paths_in(Settings))
_SECTIONS = {key.partition(".")[0] for key in KEYS if "." in key}


@cache
def kind_of(key: str) -> TypeAdapter[Any]:
    """What checks the values of one setting, given by its dotted key."""
    schema: Any = Settings
    *sections, name = key.split(".")
    for section in sections:
        schema = schema.model_fields[section].annotation
    return TypeAdapter(schema.model_fields[name].rebuild_annotation())


def checked(key: str, value: object) -> object:
    """Raises a Notice for a value that is not allowed."""
    return read_value(kind_of(key), value, key)


def default_settings() -> Settings:
    return Settings(language=system_language())


def changed(settings: Settings, values: Mapping[str, object]) -> Settings:
    """`settings` with `values` by dotted key. Raises a Notice for a value that is not allowed."""
    for key, given in values.items():
        value = checked(key, given)
        section, _, name = key.rpartition(".")
        if section:
            value = getattr(settings, section).model_copy(update={name: value})
        elif value == AUTO:
            value = system_language()
        settings = settings.model_copy(update={section or name: value})
    return settings


def parse_settings(text: str, warnings: Warnings) -> dict[str, object]:
    """The checked values of a settings file, by dotted key. Raises a Notice if it is broken."""
    values: dict[str, object] = {}
    for key, value in _entries(with_plain_keys(parse_toml(text))):
        if key in KEYS:
            values[key] = checked(key, value)
        else:
            warnings.add(warnings.unknown_key(key, KEYS))
    return values


def _entries(document: dict[str, Any]) -> Iterator[tuple[str, object]]:
    for name, value in document.items():
        if isinstance(value, dict) and name not in KEYS:
            yield from ((f"{name}.{key}", inner) for key, inner in value.items())
        elif name in _SECTIONS:
            raise Notice("not_a_section", key=name)
        else:
            yield name, value


def with_setting(text: str, key: str, value: object) -> str:
    """Raises a Notice if the text is broken, or if the change would touch anything else."""
    before = parse_settings(text, Warnings())
    if key in before and before[key] == value:
        return text
    document = tomlkit.parse(plain_toml(text))
    written = kind_of(key).dump_python(value, mode="json")
    section, _, name = key.rpartition(".")
    if not section:
        document[_as_spelt(name, document)] = written
    elif (section := _as_spelt(section, document)) in document:
        document[section][_as_spelt(name, document[section])] = written
    else:
        document[section] = {name: written}
    text = tomlkit.dumps(document)
    if parse_settings(text, Warnings()) != before | {key: value}:
        raise Notice("cannot_edit", key=key)
    return text


def _as_spelt(name: str, table: Mapping[str, object]) -> str:
    return name if name in table else next((key for key in table if as_keyword(key) == name), name)
