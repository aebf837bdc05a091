"""The download's licences folder, for the libraries that are installed here."""

import re
from importlib import metadata

import pytest

from tools.download import notices


@pytest.fixture
def pygames_binaries(monkeypatch):
    find = metadata.distribution  # only the build has PyInstaller
    monkeypatch.setattr(
        metadata, "distribution", lambda name: find("pytest" if name == "pyinstaller" else name)
    )
    files = (str(file.locate()) for file in find("pygame-ce").files)
    return [file for file in files if re.search(r"\.(pyd|dll|dylib|so(\.\d+)*)$", file)]


def test_every_library_in_pygames_wheel_has_its_notice(tmp_path, pygames_binaries):
    notices.write_licences(tmp_path / "licences", pygames_binaries)
    texts = {file.stem: file.read_text("utf-8") for file in (tmp_path / "licences").iterdir()}
    assert "Sam Lantinga" in texts["sdl"]
    assert "Xiph.org" in texts["ogg-vorbis"]
    assert "Behdad Esfahbod" in texts["harfbuzz"]
    assert "https://pypi.org/project/pygame-ce/" in texts["SOURCES"]
    if any("sndfile" in file for file in pygames_binaries):
        assert "libsndfile: https://" in texts["SOURCES"]


def test_the_build_stops_for_a_library_without_a_notice(tmp_path, pygames_binaries, monkeypatch):
    monkeypatch.delitem(notices._IN_PYGAME, "sdl2_mixer")
    with pytest.raises(SystemExit, match=r"SDL2_mixer.*stranger\.dll"):
        notices.write_licences(tmp_path, [*pygames_binaries, str(tmp_path / "stranger.dll")])
