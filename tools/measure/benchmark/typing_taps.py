"""Taps to type a likely cue on the screen's keys, as a share of what version 1.0.0 took."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from game.engine.state import Phase
from game.tv.scenes.overlays.keyboard import KeyboardScene
from game.words.lexicon.entries import entry_lines
from game.words.spelling import fold, unmarked
from game.words.typing.tones import tone_of, with_tone
from tests.drivers.tv import Driver, driving
from tools.measure.benchmark.figures import Figure

_LIKELY_CUES = Path(__file__).parents[1] / "likely_cues"
_SHARE = 0.7
_BETWEEN_TAPS = 0.5


def keys_of(word: str) -> Iterator[str]:
    """Version 1.0.0's only way to write a word: each letter, then the tone."""
    for letter in with_tone(word, ""):
        yield f"key:{letter if letter in 'ăâđêôơư' else unmarked(letter)}"
    if tone := tone_of(word):
        yield f"tone:{with_tone('a', tone)}"


class Typist:
    """Presses the old keys, and takes a suggestion that shows the text or its next words.

    It does not know beforehand what will be offered, so it leaves out no mark.
    """

    def __init__(self, tv: Driver) -> None:
        assert isinstance(tv.scene, KeyboardScene)
        self.taps = 0
        self._tv, self._keyboard = tv, tv.scene

    def write(self, text: str) -> None:
        words = text.lower().split()
        self._write(words)
        if _words(self._keyboard.draft.text) != _words(text) and "telex" in self._tv.buttons:
            # Telex took a foreign word for a Vietnamese one, and mending that counts too.
            self.tap("clear")
            self.tap("telex")
            self._write(words)
            self.tap("telex")
        if _words(self._keyboard.draft.text) != _words(text):
            raise ValueError(f"{text!r} came out as {self._keyboard.draft.text!r}")

    def tap(self, key: str) -> None:
        self.taps += 1
        self._tv.now += _BETWEEN_TAPS
        self._tv.tap_at(self._tv.centre_of(key), then_wait=0)

    def _write(self, words: list[str]) -> None:
        done = 0
        while done < len(words):
            if self._keyboard.draft.shown[-1:].strip() and not self._keyboard.draft.selected:
                self.tap("key: ")
            for key in keys_of(words[done]):
                if reached := self._take_suggestion(words, done):
                    break
                if key not in self._tv.buttons:
                    self.tap("marks")  # at an English table, the Vietnamese keys are folded away
                self.tap(key)
            else:
                wrong = _words(self._keyboard.draft.text) != _words(" ".join(words[: done + 1]))
                reached = self._take_suggestion(words, done if wrong else done + 1) or done + 1
            done = reached

    def _take_suggestion(self, words: list[str], done: int) -> int:
        """Returns how many words then stand, or 0 if none helps."""
        wanted, count, best = _words(" ".join(words)), done, ""
        for index, suggestion in enumerate(self._keyboard.suggestions):
            offered, key = _words(suggestion.text), f"suggestion:{index}"
            helps = len(offered) > count and offered == wanted[: len(offered)]
            if helps and key in self._tv.buttons:
                count, best = len(offered), key
        if not best:
            return 0
        self.tap(best)
        return count


def _words(text: str) -> list[str]:
    return [fold(word) for word in text.split()]


def _taps(language: str) -> tuple[float, float]:
    """The mean now and in version 1.0.0, both with the tap on Done."""
    cues = list(entry_lines(_LIKELY_CUES / f"{language}.txt"))
    settings = {"display.size": "640x480", "language": language}
    with tempfile.TemporaryDirectory() as scratch, driving(Path(scratch), "ABC", settings) as tv:
        tv.play_to(Phase.FIRST_CUE)
        tv.tap("type")
        tv.wait()
        typist = Typist(tv)
        for cue in cues:
            typist.write(cue)
            typist.tap("clear")  # in place of Done, so that every cue meets the same game
    released = sum(len([*keys_of(word)]) + 1 for cue in cues for word in cue.lower().split())
    return typist.taps / len(cues), released / len(cues)


def measure() -> list[Figure]:
    figures = []
    for language in sorted(file.stem for file in _LIKELY_CUES.glob("*.txt")):
        taps, released = _taps(language)
        what = f"typing a likely cue ({language})"
        figures.append(Figure(what, taps, "taps"))
        figures.append(Figure(what, taps / released, f"of 1.0.0's {released:.2f} taps", _SHARE))
    return figures
