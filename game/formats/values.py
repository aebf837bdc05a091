"""The kinds of value that schemas are made of. Each knows how to say what it allows."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Annotated, Any

from pydantic import AfterValidator, ValidatorFunctionWrapHandler, WrapValidator
from pydantic_core import PydanticCustomError

from game.engine.cleaning import NAME_LIMIT
from game.formats.hand_edits import as_keyword, as_word
from game.formats.schema import ShortenedTo
from game.words.i18n.notices import Notice
from game.words.i18n.system_language import installed_language

_MOST_EXACT_FLOAT = 2**53


def _unchanged(value: object) -> object:
    return value


def expecting(
    allowed: Notice,
    test: Callable[[Any], object] = lambda _: True,
    *,
    plain: Callable[[Any], object] = _unchanged,
) -> WrapValidator:
    """A value is made `plain`, read as its type, and put to the `test`.

    If any of the three fails, the message says what is `allowed`.
    """

    def validate(value: object, read_as_its_type: ValidatorFunctionWrapHandler) -> object:
        with suppress(ValueError):
            if test(checked := read_as_its_type(plain(value))):
                return checked
        raise PydanticCustomError("not_allowed", "not allowed", {"allowed": allowed})

    return WrapValidator(validate)


def refusal(fault: Notice) -> PydanticCustomError:
    """The error for a validator to raise. `fault` is told with the value's path as its `key`."""
    return PydanticCustomError("refused", "refused", {"fault": fault})


def between(least: int, most: int, *, plain: Callable[[Any], object] = _unchanged) -> WrapValidator:
    allowed = Notice("allowed.range", least=least, most=most)
    return expecting(allowed, lambda number: least <= number <= most, plain=plain)


def choices(words: Iterable[str]) -> Notice:
    return Notice("allowed.one_of", words=", ".join(f'"{word}"' for word in words))


def one_of(words: Iterable[str]) -> WrapValidator:
    known = tuple(words)
    return expecting(choices(known), known.__contains__, plain=as_keyword)


def _plain_number(value: object) -> object:
    # Some tools write 7 as 7.0, but a very large number has then lost digits.
    if isinstance(value, bool) or (isinstance(value, float) and abs(value) >= _MOST_EXACT_FLOAT):
        return None
    return as_word(value) or value


Switch = Annotated[bool, expecting(Notice("allowed.switch"), plain=lambda v: as_keyword(v) or v)]
Integer = Annotated[int, expecting(Notice("allowed.integer"), plain=_plain_number)]
Name = Annotated[str, ShortenedTo(NAME_LIMIT)]
# A language that is not installed here is kept as it is written.
Language = Annotated[str, AfterValidator(lambda tag: installed_language(tag) or tag)]
