"""The guide's picture of three phones, from the real page in Chromium."""

from io import BytesIO

from PIL import Image, ImageDraw

from game.engine.squares import Square
from tests.phones.browser import TouchPhone, chromium
from tests.phones.threaded_tv import ThreadedTv

_SCREEN, _SCALE = (360, 680), 2
_BEZEL, _GAP = 24, 40


def _shot(phone: TouchPhone) -> Image.Image:
    return Image.open(BytesIO(phone.screenshot()))


def _side_by_side(shots: list[Image.Image]) -> Image.Image:
    width, height = shots[0].width + 2 * _BEZEL, shots[0].height + 2 * _BEZEL
    sheet = Image.new("RGBA", (len(shots) * (width + _GAP) - _GAP, height))
    for index, shot in enumerate(shots):
        left = index * (width + _GAP)
        ImageDraw.Draw(sheet).rounded_rectangle((left, 0, left + width, height), 48, "#101010")
        sheet.paste(shot, (left + _BEZEL, _BEZEL))
    return sheet


def three_phones(names: tuple[str, str, str]) -> Image.Image:
    """Joining, the giver's card, and a guess."""
    tv = ThreadedTv()
    try:
        with chromium() as browser:
            giver, guesser, last = (TouchPhone(browser, _SCREEN, scale=_SCALE) for _ in names)
            giver.join(tv.url, names[0])
            guesser.join(tv.url, names[1])
            last.fill_in(tv.url, names[2])
            shots = [_shot(last)]
            last.join(tv.url, names[2])
            tv.start()
            giver["#cover"].tap()
            giver["#card button"].first.tap()
            shots.append(_shot(giver))
            giver["#confirm"].tap()
            giver.wait_for("first_cue")
            giver.give_cue("mango")
            guesser.wait_for("first_guess", my_turn=True)
            guesser.point_at(Square(6, 7).name)
            shots.append(_shot(guesser))
    finally:
        tv.close()
    return _side_by_side(shots)
