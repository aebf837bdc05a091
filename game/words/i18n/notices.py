"""Messages about files and flags. Each code has its words under `files.` in the locales."""

import errno
import re
import unicodedata
from collections.abc import Iterable
from difflib import SequenceMatcher

from game.engine.errors import RuleError
from game.words.i18n.locale import translate

_LONGEST_QUOTE = 40
_MOST_WARNINGS = 10
_ABOUT_A_KEY = ("unknown_key", "misspelt_key", "needs_format")
_UNPRINTABLE = ("Cc", "Cf", "Cs", "Zl", "Zp")
_OS_CAUSES = {
    errno.ENOENT: "missing",
    errno.ENOTDIR: "not_a_folder",
    errno.EEXIST: "not_a_folder",
    errno.EISDIR: "is_a_folder",
    errno.EACCES: "forbidden",
    errno.EPERM: "forbidden",
    errno.EROFS: "read_only",
    errno.ENOSPC: "disk_full",
}


class Notice(Exception):
    """Something to tell the players, raised or collected. A detail may be a Notice itself."""

    def __init__(self, code: str, **details: object) -> None:
        super().__init__(code, details)
        self.code = code
        self.details = details

    def phrase(self, language: str) -> str:
        words = {name: _worded(detail, language) for name, detail in self.details.items()}
        return translate(language, f"files.{self.code}", **words)

    def sentence(self, language: str) -> str:
        """One line, in the reader's language."""
        return translate(language, "files.sentence", text=self.phrase(language))


def _worded(detail: object, language: str) -> object:
    if isinstance(detail, Notice):
        return detail.phrase(language)
    if isinstance(detail, RuleError):
        return translate(language, detail.key, **detail.values)
    return detail if isinstance(detail, int) else one_line(str(detail))


def one_line(text: str) -> str:
    """`text` without anything that could break a line or steer a terminal."""
    return "".join("?" if unicodedata.category(one) in _UNPRINTABLE else one for one in text)


def shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "..."


def os_cause(error: OSError) -> Notice:
    if code := _OS_CAUSES.get(error.errno or 0):
        return Notice(code)
    return Notice("system_error", reason=error.strerror or error)


class Warnings:
    """Keeps the first few warnings about one file, and only counts the rest.

    The same slip in every entry of a list is told once, so that it crowds out no other.
    """

    def __init__(self) -> None:
        self._kept: list[Notice] = []
        self._keys_told: set[str] = set()
        self._more = 0

    def add(self, warning: Notice) -> None:
        key = str(warning.details["key"]) if warning.code in _ABOUT_A_KEY else None
        if self._would_show(key):
            self._kept.append(warning)
            self._keys_told.update([_in_any_entry(key)] if key else [])
        else:
            self._more += 1

    def unknown_key(self, key: str, known: Iterable[str]) -> Notice:
        """The warning for `key`, naming the nearest known key unless it would not be shown."""
        key = shortened(key)
        nearest = _nearest(key, known) if self._would_show(key) else None
        if nearest is None:
            return Notice("unknown_key", key=key)
        return Notice("misspelt_key", key=key, nearest=nearest)

    def about(self, file: object) -> list[Notice]:
        rest = [Notice("more_warnings", count=self._more)] if self._more else []
        return [Notice("in_file", file=file, cause=warning) for warning in self._kept + rest]

    def _would_show(self, key: str | None) -> bool:
        repeated = key is not None and _in_any_entry(key) in self._keys_told
        return len(self._kept) < _MOST_WARNINGS and not repeated


def _in_any_entry(key: str) -> str:
    return re.sub(r"\[\d+\]", "[]", key)


def _nearest(key: str, known: Iterable[str]) -> str | None:
    def likeness(one: str, other: str) -> float:
        return SequenceMatcher(None, one, other).ratio()

    def score(candidate: str) -> tuple[float, float]:
        # By the last part first, so that a key in the wrong section finds its own.
        ends = (name.rpartition(".")[2] for name in (key.lower(), candidate))
        return likeness(*ends), likeness(key.lower(), candidate)

    best = max(known, key=score, default=None)
    return best if best is not None and score(best)[0] >= 0.6 else None
