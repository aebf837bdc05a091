"""Which installed language the computer asks for."""

import ctypes
import locale
import os
import plistlib
import re
import sys
from pathlib import Path

from game.words.i18n.locale import FALLBACK_LANGUAGE, languages


def installed_language(tag: str) -> str | None:
    """The installed language that a tag such as "VI", "vi-VN" or "vi_VN.UTF-8" stands for."""
    wanted = re.split("[.@]", tag.strip().lower().replace("_", "-"))[0]
    by_tag = {code.lower().replace("_", "-"): code for code in languages()}
    return by_tag.get(wanted) or by_tag.get(wanted.partition("-")[0])


def system_language() -> str:
    tags = _environment_tags() or _desktop_tags()
    return next(filter(None, map(installed_language, tags)), FALLBACK_LANGUAGE)


def _environment_tags() -> list[str]:
    locales = filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG")))
    tags = [*os.environ.get("LANGUAGE", "").split(":"), next(locales, "")]
    return [tag for tag in tags if tag]


def _desktop_tags() -> list[str]:
    ask = {"win32": _windows_tags, "darwin": _mac_tags}.get(sys.platform)
    try:
        return ask() if ask else []
    except Exception:  # whatever the system answers, English is better than no game
        return []


def _windows_tags() -> list[str]:
    identifier = vars(ctypes)["windll"].kernel32.GetUserDefaultUILanguage()
    return [locale.windows_locale[identifier]]


def _mac_tags() -> list[str]:
    file = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
    return [str(tag) for tag in plistlib.loads(file.read_bytes())["AppleLanguages"]]
