"""The names from which each board's colours are described. They are model-labelled."""

from typing import NamedTuple

from game.colour.board import CLASSIC, DUSK, SEA


class ColourName(NamedTuple):
    """A colour name, and the OKLCh colour that needs no other word."""

    name: str
    region: str
    lightness: float
    chroma: float
    hue: float


# Lightness is part of a name: a dark orange is brown, a dark yellow olive, a light red pink.
_CLASSIC = (
    ColourName("red", "red", 54, 20, 27),
    ColourName("orange_red", "red", 62, 19, 34),
    ColourName("pink_red", "red", 61, 21, 14),
    ColourName("red_brown", "brown", 44, 12, 37),
    ColourName("orange_brown", "brown", 51, 13, 53),
    ColourName("brown", "brown", 43, 10, 57),
    ColourName("golden_brown", "brown", 61, 13, 77),
    ColourName("red_orange", "orange", 61, 17, 45),
    ColourName("orange", "orange", 69, 15, 58),
    ColourName("yellow_orange", "orange", 80, 15, 75),
    ColourName("peach", "orange", 87, 10, 50),
    ColourName("mustard", "yellow", 75, 16, 98),
    ColourName("golden_yellow", "yellow", 86, 15, 90),
    ColourName("yellow", "yellow", 91, 16, 106),
    ColourName("yellow_green", "green", 86, 18, 121),
    ColourName("olive", "green", 60, 15, 120),
    ColourName("lime", "green", 85, 19, 134),
    ColourName("green", "green", 66, 18, 141),
    ColourName("emerald", "green", 77, 19, 153),
    ColourName("mint", "green", 90, 15, 157),
    ColourName("jade", "green", 72, 16, 164),
    ColourName("turquoise", "teal", 80, 13, 186),
    ColourName("blue_green", "teal", 60, 11, 190),
    ColourName("aqua", "teal", 80, 12, 208),
    ColourName("green_blue", "teal", 58, 11, 217),
    ColourName("sky_blue", "blue", 75, 12, 237),
    ColourName("sea_blue", "blue", 52, 10, 240),
    ColourName("blue", "blue", 58, 17, 260),
    ColourName("violet_blue", "blue", 55, 20, 277),
    ColourName("violet", "purple", 52, 21, 293),
    ColourName("lilac", "purple", 78, 14, 301),
    ColourName("purple", "purple", 52, 21, 312),
    ColourName("pink_purple", "purple", 56, 21, 328),
    ColourName("purple_pink", "pink", 75, 18, 330),
    ColourName("magenta", "pink", 58, 21, 346),
    ColourName("pink", "pink", 73, 18, 357),
    ColourName("salmon", "pink", 77, 15, 26),
)
_SEA = (
    ColourName("midnight", "navy", 20, 9, 265),
    ColourName("navy", "navy", 32, 15, 264),
    ColourName("royal_blue", "blue", 42, 17, 263),
    ColourName("blue", "blue", 55, 17, 262),
    ColourName("cornflower", "blue", 66, 13, 258),
    ColourName("sky_blue", "blue", 77, 10, 250),
    ColourName("olive_brown", "brown", 36, 6, 90),
    ColourName("bronze", "brown", 48, 8, 90),
    ColourName("ochre", "yellow", 60, 10, 90),
    ColourName("mustard", "yellow", 72, 12, 91),
    ColourName("golden_yellow", "yellow", 83, 13, 96),
    ColourName("yellow", "yellow", 93, 15, 105),
)
_DUSK = (
    ColourName("lavender", "purple", 76, 7, 296),
    ColourName("violet", "purple", 46, 10, 300),
    ColourName("indigo", "purple", 25, 9, 298),
    ColourName("lilac", "purple", 72, 8, 318),
    ColourName("purple", "purple", 46, 10, 318),
    ColourName("mauve", "pink", 64, 8, 338),
    ColourName("plum", "purple", 33, 10, 333),
    ColourName("dusty_pink", "pink", 74, 7, 2),
    ColourName("berry", "red", 52, 10, 2),
    ColourName("cherry", "red", 42, 10, 6),
    ColourName("wine", "red", 32, 10, 4),
    ColourName("salmon", "pink", 74, 7, 27),
    ColourName("brick", "red", 50, 10, 28),
    ColourName("red_brown", "brown", 33, 8, 36),
    ColourName("peach", "tan", 80, 7, 52),
    ColourName("terracotta", "brown", 58, 8, 48),
    ColourName("brown", "brown", 44, 7, 62),
    ColourName("chocolate", "brown", 32, 7, 60),
    ColourName("tan", "tan", 66, 7, 72),
    ColourName("beige", "tan", 80, 7, 90),
    ColourName("cream", "tan", 94, 6, 102),
    ColourName("khaki", "tan", 63, 7, 98),
    ColourName("olive_brown", "brown", 37, 5, 90),
    ColourName("olive", "green", 48, 6, 116),
    ColourName("moss", "green", 64, 6, 128),
    ColourName("sage", "green", 78, 6, 136),
    ColourName("forest", "green", 36, 4, 145),
    ColourName("mint", "green", 84, 7, 160),
    ColourName("jade", "green", 60, 6, 160),
    ColourName("blue_green", "green", 42, 5, 178),
    ColourName("turquoise", "green", 74, 7, 186),
)
NAMES_ON = {CLASSIC: _CLASSIC, SEA: _SEA, DUSK: _DUSK}
# A colour this much lighter or darker than its name gets a word for that. Sea and Dusk have fewer
# hues, so they need finer steps to tell their squares apart.
LIGHTNESS_STEP_ON = {CLASSIC: 5, SEA: 3, DUSK: 3}

# For colours that are too weak to be named by their hue, on any board.
GREYS = (
    ColourName("black", "black", 19, 0, 0),
    ColourName("charcoal", "black", 32, 0, 0),
    ColourName("grey", "grey", 54, 0, 0),
    ColourName("blue_grey", "grey", 56, 2.6, 250),
    ColourName("warm_grey", "grey", 56, 2.6, 100),
    ColourName("silver", "grey", 80, 0, 0),
)
