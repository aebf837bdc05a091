"""The kinds of value that settings, records and the players file hold, and how to check them."""

import json
import re
from collections.abc import Callable, Iterable
from typing import Generic, NamedTuple, TypeVar

from game.engine.seats import Level
from game.formats.slips import as_word
from game.formats.textfile import GIVEN_TWICE
from game.words.i18n.notices import Notice, shortened

Value = TypeVar("Value")
Word = TypeVar("Word", bound=str)
_LONGEST_WORD = 100


class Validator(NamedTuple, Generic[Value]):
    convert: Callable[[object], Value | None]  # None for a value that is not allowed
    allowed: Notice

    def read(self, key: str, value: object) -> Value:
        """The checked value, or a Notice that names `key` and what is allowed."""
        if value is GIVEN_TWICE:
            raise Notice("given_twice", key=key)
        converted = self.convert(value)
        if converted is None:
            raise Notice("wrong_value", key=key, allowed=self.allowed, value=as_written(value))
        return converted


def as_written(value: object) -> str:
    if isinstance(value, dict | list):
        brackets = "{}" if isinstance(value, dict) else "[]"
        return "...".join(brackets) if value else brackets
    try:
        return shortened(json.dumps(value, ensure_ascii=False))
    except TypeError:  # a TOML date
        return shortened(str(value))
    except ValueError:  # too many digits to print
        return "..."


def _integer(value: object) -> int | None:
    # Some tools write 7 as 7.0. Beyond 2**53 such a number has lost digits.
    if isinstance(value, float) and value.is_integer() and abs(value) < 2**53:
        return int(value)
    if re.fullmatch(r"-?[0-9]+", digits := as_word(value)):
        return int(digits)
    return value if type(value) is int else None


def _switch(value: object) -> bool | None:
    return value if type(value) is bool else {"true": True, "false": False}.get(as_word(value))


def whole_number(least: int, most: int) -> Validator[int]:
    def convert(value: object) -> int | None:
        number = _integer(value)
        return number if number is not None and least <= number <= most else None

    return Validator(convert, Notice("allowed.range", least=least, most=most))


def one_of(words: Iterable[Word]) -> Validator[Word]:
    by_name = {str(word): word for word in words}

    def convert(value: object) -> Word | None:
        return by_name.get(re.sub("[ -]", "_", as_word(value)))

    return Validator(
        convert, Notice("allowed.one_of", words=", ".join(f'"{one}"' for one in by_name))
    )


def _of_type(wanted: type[Value], code: str) -> Validator[Value]:
    return Validator(
        lambda value: value if type(value) is wanted else None, Notice(f"allowed.{code}")
    )


SWITCH = Validator(_switch, Notice("allowed.switch"))
TEXT = _of_type(str, "text")
INTEGER = Validator(_integer, Notice("allowed.integer"))
LIST: Validator[list[object]] = _of_type(list, "list")
OBJECT: Validator[dict[str, object]] = _of_type(dict, "object")
LEVEL = one_of(Level)
