"""Draw the named games' pictures into assets/pictures/: `python -m tools.make.pictures`."""

from game.colour.board import CLASSIC
from game.colour.oklab import to_hex
from game.engine.squares import Square
from game.system.paths import ASSETS
from tools.make.mascots import PAWNS
from tools.make.pawns import draw_figure
from tools.make.svg import (
    GOLD,
    INK,
    WHITE,
    document,
    fill,
    inked,
    line,
    moved,
    oval,
    rounded,
    spiked,
    turned,
)

FOLDER = ASSETS / "pictures"


def _mascot(name: str, x: float, y: float, size: float, expression: str = "delighted") -> str:
    pawn = next(pawn for pawn in PAWNS if pawn.name == name)
    return moved(draw_figure(pawn, False, expression), x - size / 2, y - size / 2, size / 100)


def _box(x: float, y: float, width: float, height: float, cut: float) -> str:
    left, right, top, bottom = x - width / 2, x + width / 2, y - height / 2, y + height / 2
    return rounded([(left, top, cut), (right, top, cut), (right, bottom, cut), (left, bottom, cut)])


def _sticker(path: str, colour: str) -> str:
    return line(path, WHITE, 13, WHITE) + inked(path, colour, 3.5)


def _swatch(x: float, y: float, side: float, row: int, column: int) -> str:
    return fill(_box(x, y, side, side, side / 6), to_hex(CLASSIC.colours[Square(row, column)]))


def classic() -> str:
    """A card of four colours, and a mascot wondering which."""
    spots = ((-27, -27, 3, 9), (27, -27, 9, 3), (-27, 27, 13, 11), (27, 27, 8, 26))
    card = _sticker(_box(0, 0, 122, 122, 14), WHITE)
    card += "".join(_swatch(x, y, 48, row, column) for x, y, row, column in spots)
    behind = moved(turned(_sticker(_box(0, 0, 122, 122, 14), "#9239e5"), -24), 96, 100)
    return behind + moved(turned(card, -7), 118, 96) + _mascot("star", 224, 126, 132, "thinking")


def quick() -> str:
    """A stopwatch, and a mascot in a hurry."""
    watch = (
        _sticker(_box(0, -70, 34, 16, 5), GOLD)
        + _sticker(oval(0, 0, 60), "#f12630")
        + inked(oval(0, 0, 46), WHITE)
        + fill("M0 0V-42A42 42 0 0 1 42 0Z", GOLD)
        + line("M0 -34V0H28", INK, 7)
    )
    streaks = "M16 78H44M10 108H36M20 138H46"
    return (
        line(streaks, INK, 13)
        + line(streaks, WHITE, 7)
        + moved(turned(watch, 10), 120, 110)
        + _mascot("rocket", 226, 104, 136)
    )


def party() -> str:
    """Everybody at once."""
    confetti = ((24, 44, 4, 8), (62, 18, 9, 3), (238, 18, 13, 12), (278, 46, 8, 26))
    return (
        _sticker(spiked((150, 100), 12, 90, 66), GOLD)
        + "".join(
            moved(turned(inked(_box(0, 0, 16, 16, 3), INK) + _swatch(0, 0, 16, *square), x), x, y)
            for x, y, *square in confetti
        )
        + _mascot("flower", 104, 66, 92)
        + _mascot("bolt", 196, 64, 92)
        + _mascot("fish", 56, 134, 100)
        + _mascot("crown", 246, 132, 100)
        + _mascot("cat", 150, 134, 120)
    )


def coop() -> str:
    """Three friends under one rainbow."""
    bow = "M{} 150A{r} {r} 0 0 1 {} 150"
    arcs = [bow.format(150 - r, 150 + r, r=r) for r in (122, 106, 90, 74)]
    colours = ("#ff5a4d", GOLD, "#3cd98a", "#22a2f7")
    return (
        "".join(line(arc, WHITE, 30) for arc in arcs)
        + "".join(line(arc, INK, 24) for arc in arcs)
        + "".join(line(arc, colour, 17) for arc, colour in zip(arcs, colours, strict=True))
        + _mascot("moon", 58, 146, 100)
        + _mascot("tree", 242, 144, 104)
        + _mascot("heart", 150, 138, 118)
    )


def surprise() -> str:
    """A present, and a mascot who has jumped out of it."""
    box = _sticker(_box(0, 0, 124, 78, 8), "#9239e5") + inked(_box(0, 0, 24, 78, 1), GOLD)
    lid = _sticker(_box(0, 0, 104, 26, 7), "#ff9ad0") + inked(_box(0, 0, 22, 26, 1), GOLD)
    sparks = ((250, 52, 26), (256, 132, 17), (42, 146, 19))
    return (
        "".join(_sticker(spiked((x, y), 4, size, size * 0.42), GOLD) for x, y, size in sparks)
        + moved(turned(lid, -52), 54, 66)
        + _mascot("cat", 154, 70, 122)
        + moved(box, 152, 148)
    )


def daily() -> str:
    """A calendar's page with five colours on it."""
    spots = ((-40, -6, 3, 9), (0, -6, 9, 3), (40, -6, 13, 11), (-20, 36, 8, 26), (20, 36, 14, 22))
    page = (
        _sticker(_box(0, 0, 146, 146, 14), WHITE)
        + inked(_box(0, -54, 146, 38, 13), "#f12630")
        + line("M-36 -76V-58M36 -76V-58", INK, 9)
        + "".join(_swatch(x, y, 34, row, column) for x, y, row, column in spots)
    )
    return moved(turned(page, -6), 108, 104) + _mascot("moon", 230, 128, 122)


def files() -> dict[str, str]:
    drawings = (classic, quick, party, coop, surprise, daily)
    return {f"{draw.__name__}.svg": document(draw(), 300, 200) for draw in drawings}


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name, text in files().items():
        (FOLDER / name).write_text(text, encoding="utf-8", newline="\n")
