"""Colour arithmetic in OKLab times 100, where a distance of about 2 is just noticeable."""

from math import hypot

Rgb = tuple[int, int, int]
Lab = tuple[float, float, float]

_LINEAR = [
    c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4
    for c in (byte / 255 for byte in range(256))
]


def from_hex(text: str) -> Rgb:
    red, green, blue = bytes.fromhex(text.removeprefix("#"))
    return red, green, blue


def to_hex(rgb: Rgb) -> str:
    return "#" + bytes(rgb).hex()


def mix(one: Rgb, other: Rgb, share_of_other: float) -> Rgb:
    red, green, blue = (
        round(a + (b - a) * share_of_other) for a, b in zip(one, other, strict=True)
    )
    return red, green, blue


def oklab(rgb: Rgb) -> Lab:
    r, g, b = _LINEAR[rgb[0]], _LINEAR[rgb[1]], _LINEAR[rgb[2]]
    long = (0.4122214708 * r + 0.5363325363 * g + 0.0514459929 * b) ** (1 / 3)
    medium = (0.2119034982 * r + 0.6806995451 * g + 0.1073969566 * b) ** (1 / 3)
    short = (0.0883024619 * r + 0.2817188376 * g + 0.6299787005 * b) ** (1 / 3)
    return (
        100 * (0.2104542553 * long + 0.7936177850 * medium - 0.0040720468 * short),
        100 * (1.9779984951 * long - 2.4285922050 * medium + 0.4505937099 * short),
        100 * (0.0259040371 * long + 0.7827717662 * medium - 0.8086757660 * short),
    )


def luminance(rgb: Rgb) -> float:
    return 0.2126 * _LINEAR[rgb[0]] + 0.7152 * _LINEAR[rgb[1]] + 0.0722 * _LINEAR[rgb[2]]


def contrast(one: Rgb, other: Rgb) -> float:
    """The WCAG contrast ratio, from 1 to 21."""
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def chroma_of(lab: Lab) -> float:
    return hypot(lab[1], lab[2])
