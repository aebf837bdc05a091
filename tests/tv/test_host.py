"""The spoken host and the music, through whole rounds."""

import json

import pygame
import pytest

from game.engine.seats import Person, Seat
from game.engine.squares import SQUARES
from game.engine.state import Phase
from game.tv.display.sound import EYES_SHUT_MUSIC, MENU_MUSIC, TIMER_MUSIC, Speaker
from game.words.host import VOICES, every_line
from game.words.i18n.locale import languages

SMALL = {"display.size": "640x480"}
VOICED = sorted(folder.name for folder in VOICES.iterdir() if folder.is_dir())


@pytest.fixture
def heard(monkeypatch):
    """The names of the recordings that were played, and the music that is playing."""

    class Heard(list):
        music = None

    heard = Heard()
    monkeypatch.setattr(Speaker, "speak", lambda _, file: file and heard.append(file.stem))
    monkeypatch.setattr(Speaker, "update", lambda *given: setattr(heard, "music", given[-1]))
    return heard


def test_a_round_is_hosted_and_music_plays_while_eyes_are_shut(open_tv, heard):
    tv = open_tv("ABC", SMALL)
    tv.wait(1)
    assert (heard, heard.music) == (["close_eyes-1-star"], EYES_SHUT_MUSIC)
    assert "Everyone but Star, close your eyes!" in tv.text
    tv.choose_colour()
    assert heard.music == EYES_SHUT_MUSIC
    tv.play_to(Phase.FIRST_GUESS)
    assert heard.music is None
    tv.wait(4)
    assert heard[1:] == ["open_eyes-1", "turn-1-heart"]
    assert "Heart, it's your turn!" in tv.text
    tv.wait(4)
    assert "it's your turn" not in tv.text
    tv.guess(tv.target)
    tv.wait(1)
    assert heard[-1] == "turn-2-moon"


def test_results_are_told_only_once_they_are_on_show(open_tv, heard):
    tv = open_tv("ABC", {**SMALL, "rules.cues": 1})
    tv.play_to(Phase.FIRST_GUESS)
    tv.guess(tv.target)
    tv.guess(next(one for one in SQUARES if one.distance(tv.target) > 3))
    heard.clear()
    while tv.scene.revealing:
        assert heard == []
        tv.wait(0.3)
    tv.wait(5)
    assert heard == ["bullseye-1", "leader-1-heart"]
    heard.clear()
    tv.tap("pause", "end", "yes")
    assert heard == []
    tv.wait(20)
    assert heard == ["winner-1-heart"]


def test_the_theme_is_said_and_a_grandparent_is_called_in_her_language(open_tv, heard):
    grandma = Seat.of(Person("Bà", language="vi"))
    tv = open_tv(["A", grandma, "C"], {**SMALL, "rules.themes": True})
    tv.wait(6)
    assert heard == [f"theme-1-{tv.view.theme}", "close_eyes-1-star"]
    tv.play_to(Phase.FIRST_GUESS)
    tv.wait(4)
    assert "Tim ơi, đến lượt bạn!  ·  Heart, it's your turn!" in tv.text


def test_a_language_without_a_voice_gets_the_text_and_the_music(open_tv, heard):
    tv = open_tv("ABC", {**SMALL, "language": "vi"})
    tv.wait(1)
    assert "nhắm mắt lại, trừ Sao" in tv.text
    assert (heard, heard.music) == ([], EYES_SHUT_MUSIC)


def test_the_voice_can_be_turned_off_and_a_timer_has_its_music(open_tv, heard):
    open_tv(settings=SMALL)
    assert heard.music == MENU_MUSIC
    tv = open_tv("ABC", {**SMALL, "sound.voice": False, "rules.timer": 30})
    tv.play_to(Phase.FIRST_GUESS)
    tv.wait(4)
    assert (heard, heard.music, tv.app.announcer.caption) == ([], TIMER_MUSIC, "")
    tv.tap("pause")
    assert heard.music is None


def test_speech_and_music_reach_the_mixer_and_obey_mute(open_tv):
    tv = open_tv("ABC", SMALL)
    tv.ui.speaker.start()
    try:
        tv.choose_colour()
        tv.play_until(lambda: tv.view.phase is Phase.FIRST_GUESS)
        tv.wait(1)
        voice = pygame.Channel(1)
        assert voice.get_volume() == pytest.approx(0.7, abs=0.01)
        tv.ui.change("sound.mute", True)
        tv.frame()
        assert voice.get_volume() == 0
    finally:
        pygame.mixer.quit()


@pytest.mark.parametrize("language", VOICED)
def test_every_line_is_recorded_as_it_is_written_and_fits_its_time(language):
    recorded = json.loads((VOICES / language / "lines.json").read_bytes())
    lines = {line.recording(language): line for line in every_line()}
    assert recorded == {file.name: line.text(language) for file, line in lines.items()}
    pygame.mixer.init(frequency=22050, channels=1, allowedchanges=0)
    try:
        for file, line in lines.items():
            assert 0.5 < pygame.Sound(file).get_length() < line.seconds(language), file.name
    finally:
        pygame.mixer.quit()


def test_the_recordings_are_small_and_every_language_has_the_texts():
    assert sum(file.stat().st_size for file in VOICES.rglob("*.ogg")) < 3_000_000
    for language in languages():
        texts = [line.text(language) for line in every_line()]
        assert len(set(texts)) == len(texts)
