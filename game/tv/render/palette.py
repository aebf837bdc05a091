"""Colours of everything but buttons, whose theme is assets/theme.json.

Only greys may stand beside the board while somebody is choosing.
"""

from game.colour.oklab import Rgb

BACKGROUND: Rgb = (28, 28, 28)
PANEL: Rgb = (46, 46, 46)
RAISED: Rgb = (69, 69, 69)
RAIL: Rgb = (120, 120, 120)
MUTED: Rgb = (196, 196, 196)
WHITE: Rgb = (255, 255, 255)
BLACK: Rgb = (0, 0, 0)
INK: Rgb = (16, 16, 16)

GOLD: Rgb = (255, 201, 60)
SILVER: Rgb = (205, 214, 226)
BRONZE: Rgb = (226, 150, 96)
MINT: Rgb = (79, 220, 139)
SKY: Rgb = (98, 196, 255)
CORAL: Rgb = (255, 134, 124)
LILAC: Rgb = (196, 150, 255)
PARTY = (CORAL, GOLD, MINT, SKY, LILAC)
