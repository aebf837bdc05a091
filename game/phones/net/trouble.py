"""What to tell the host when phones cannot get in."""

import sys

from game.words.i18n.locale import translate

SECONDS_BEFORE_FIREWALL_STEPS = 60.0


def firewall_steps(language: str, port: int) -> str:
    """How to let phones through on this system, with the name that its firewall has for us."""
    system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
    download = "Hues and Cues" if system == "macos" else "hues"
    program = download if getattr(sys, "frozen", False) else "Python"
    return translate(language, f"network.firewall.{system}", program=program, port=port)
