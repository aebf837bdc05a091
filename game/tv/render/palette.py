"""Colours of everything but buttons, which use assets/buttons.json. See assets/README.md."""

from enum import Enum

from game.colour.oklab import Rgb


class Mood(Enum):
    NEUTRAL = "neutral"  # only greys may stand beside the board while somebody is choosing
    STAGE = "stage"


WHITE: Rgb = (255, 255, 255)
BLACK: Rgb = (0, 0, 0)

# Roles. These greys are the neutral mood's, and `in_mood` gives the stage's.
BACKGROUND: Rgb = (28, 28, 28)
INK: Rgb = (16, 16, 16)
PANEL: Rgb = (46, 46, 46)
RAISED: Rgb = (69, 69, 69)
RAIL: Rgb = (120, 120, 120)
MUTED: Rgb = (196, 196, 196)
PAPER: Rgb = (244, 244, 244)
FOCUS: Rgb = (254, 254, 254)

GOLD: Rgb = (255, 210, 60)
SILVER: Rgb = (205, 214, 226)
BRONZE: Rgb = (226, 150, 96)
MINT: Rgb = (79, 226, 150)
SKY: Rgb = (98, 204, 255)
CORAL: Rgb = (255, 134, 124)
LILAC: Rgb = (196, 150, 255)
PARTY = (CORAL, GOLD, MINT, SKY, LILAC)
BERRY: Rgb = (214, 28, 96)  # the one accent that takes white text
NIGHT: Rgb = (26, 12, 66)

_ON_STAGE: dict[Rgb, Rgb] = {
    INK: NIGHT,
    PANEL: (42, 22, 110),
    RAISED: (74, 48, 168),
    RAIL: (160, 138, 240),
    MUTED: (232, 224, 255),
    PAPER: (255, 250, 238),
    FOCUS: (255, 232, 40),
}
# Coral itself is too dark to read on the wallpaper.
_TEXT_ON_STAGE = _ON_STAGE | {CORAL: (255, 210, 200)}


def in_mood(colour: Rgb, mood: Mood, *, text: bool = False) -> Rgb:
    """A role's colour in that mood. Any other colour stays as it is."""
    if mood is Mood.NEUTRAL:
        return colour
    return (_TEXT_ON_STAGE if text else _ON_STAGE).get(colour, colour)
