"""What each board should look like, and the targets that it must meet.

Distances are in OKLab times 100, where about 2 is just noticeable.
"""

from dataclasses import dataclass

LARGEST_STEP = 7.0


@dataclass(frozen=True)
class Recipe:
    sketch: str  # the board in miniature, corner to corner
    smallest_step: float  # between side-by-side squares
    closest_far_pair: float  # three or more squares apart
    landmarks: tuple[str, ...]  # named colours that must have a square near them
    landmark_gap: float
    sights: tuple[str, ...] = ("typical",)  # the steps must be fair to each of these
    step_margin: float = 0.3  # rounding to 8 bits moves every colour, and dark ones most
    # Preferences, weighed against each other by looking at the picture.
    ideal_step: float = 3.5
    smoothness: float = 1.0
    named_pull: float = 0.5
    hold_all: float = 0.003
    hold_edge: float = 0.07
    hold_corner: float = 1.0
    hold_pale: float = 0.4
    keep_chroma: float = 1.0


# In order of making: each board is drawn towards the named colours that those before it lack.
RECIPES = {
    # The corners are dark because vivid colours alone are too few to give 88 edge squares a
    # visible step each.
    "classic": Recipe(
        """
        583010 8c2c10 c81414 c80c40 a80c68 841484 541884 201058
        a06820 e06c14 fc5838 fc5880 f454bc c454e4 8040e4 2424c0
        dcac20 fcbc30 fcbc90 fcc0cc f4bcf0 bca4f8 7884f8 1450e0
        c4c020 f0f430 e8fca8 e4fcec b8f4fc 80d0fc 44a4f4 1470c4
        748c18 78c818 60e858 70f0a4 48e8d0 24ccd4 2098b8 106088
        244c10 1c7414 149c20 10ac58 109c74 0c8078 0c6068 0c3848
        """,
        smallest_step=2.0,
        closest_far_pair=4.5,
        landmarks=("red", "orange", "yellow", "green", "blue", "purple", "pink", "brown"),
        landmark_gap=5.0,
    ),
    # Lightness and blue against gold are the two things that every sight here tells apart.
    "sea": Recipe(
        """
        04087c 0824ac 1044dc 1c68f8 3888ff 58a4ff 74bcff 94dcff
        040c48 102870 2848a0 4068c4 608cdc 84acec a0d0fc c4f0ff
        080c14 1c2840 3c4c6c 587090 8098b4 a4bcd0 ccdcec fcfeff
        201c08 343428 54544c 787870 a0a098 c4c4b4 e8e4cc ffffc4
        3c3004 544820 706438 948448 b8a45c d8c46c f0e07c fff880
        584400 705804 8c6c04 ac8408 cca00c e8b810 fcd014 ffe818
        """,
        smallest_step=1.5,
        closest_far_pair=3.4,
        landmarks=("white", "grey", "charcoal", "cream", "beige", "almost black"),
        landmark_gap=4.0,
        sights=("typical", "protan", "deutan"),
        step_margin=0.38,
        ideal_step=2.6,
        smoothness=6.0,
        named_pull=0.05,
        hold_all=0.06,
        hold_edge=0.06,
        hold_corner=0.6,
        hold_pale=0.0,
        keep_chroma=0.1,
    ),
    "dusk": Recipe(
        """
        d4d0f8 b4acdc 9488c0 786ca4 5c5088 44386c 2c2050 180c34
        f8dcec e0b8d4 c494b4 a87498 8c5478 6c385c 502040 300824
        ffe4d8 f4bcb0 dc988c c47468 a85048 883430 681c1c 400808
        fff4d0 f0d4a0 d4b07c b48c5c 946c40 745028 543818 38200c
        e0f0c8 c4d8a4 acb87c 8c985c 6c7840 505828 343c14 202408
        98ccd8 80b8c0 68a0a4 508888 3c6c6c 245854 0c3c3c 042428
        """,
        smallest_step=1.8,
        closest_far_pair=3.8,
        landmarks=("plum", "wine", "brick", "mauve", "tan", "moss", "taupe", "cream"),
        landmark_gap=5.0,
        ideal_step=2.4,
        smoothness=6.0,
        named_pull=0.5,
        hold_all=0.03,
        hold_edge=0.2,
        hold_corner=1.0,
        hold_pale=0.0,
        keep_chroma=0.1,
    ),
}
