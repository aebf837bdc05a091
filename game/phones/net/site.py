"""Everything the server hands out over HTTP: a fixed list, held in memory."""

import gzip
import hashlib
import json
import re
from dataclasses import dataclass
from functools import cache

from aiohttp import web

from game.colour.board import CLASSIC, board_colours
from game.colour.oklab import to_hex
from game.engine.cleaning import CUE_LIMIT, NAME_LIMIT
from game.engine.setup import PAWNS
from game.engine.squares import SQUARES
from game.phones.net.shrinking import shrunk
from game.phones.net.tokens import CODE_LENGTH
from game.system.paths import ASSETS
from game.words.descriptions import describe, region_label_squares
from game.words.i18n.locale import FALLBACK_LANGUAGE, languages, strings, translate

_FONTS = ("Baloo2-SemiBold.ttf", "Baloo2-ExtraBold.ttf")
_FACES = ("-thinking", "-delighted", "-dismayed")  # a phone shows these of its own pawn only
_TEXT_GROUPS = ("phone.", "error.", "referee.", "pawn.", "rating.")
_TYPES = {
    "html": "text/html; charset=utf-8",
    "css": "text/css; charset=utf-8",
    "js": "text/javascript; charset=utf-8",
    "json": "application/json",
    "svg": "image/svg+xml",
    "ttf": "font/ttf",
}
# Anything that may be meant as a code gets the page, which says what is wrong with it.
_PAGE_PATH = re.compile(r"/([^/.]{1,40}[/.]?)?")


@dataclass(frozen=True, slots=True)
class _File:
    content_type: str
    plain: bytes
    zipped: bytes
    tag: str


def safety_headers(host: str) -> dict[str, str]:
    policy = (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        f"font-src 'self'; connect-src 'self' ws://{host}; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'; require-trusted-types-for 'script'"
    )
    return {
        "Content-Security-Policy": policy,
        "Cross-Origin-Resource-Policy": "same-origin",
        "Referrer-Policy": "no-referrer",
        "X-Content-Type-Options": "nosniff",
        "Server": "hues",
    }


def respond(request: web.BaseRequest) -> web.Response:
    file = files().get("/index.html" if _PAGE_PATH.fullmatch(request.path) else request.path)
    if file is None:
        return web.Response(status=404, text="Not found")
    # Or WebKit shows a gap while it asks about a pawn again, each time that the scores change.
    caching = "max-age=3600" if file.content_type == _TYPES["svg"] else "no-cache"
    headers = {"ETag": file.tag, "Cache-Control": caching, "Vary": "Accept-Encoding"}
    if request.headers.get("If-None-Match") == file.tag:
        return web.Response(status=304, headers=headers)
    headers["Content-Type"] = file.content_type
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        return web.Response(body=file.zipped, headers={**headers, "Content-Encoding": "gzip"})
    return web.Response(body=file.plain, headers=headers)


@cache
def files() -> dict[str, _File]:
    own = (file for file in (ASSETS / "phone").iterdir() if file.suffix[1:] in _TYPES)
    bodies = {f"/{file.name}": file.read_bytes() for file in own}
    icons = re.findall(r"icons/[a-z-]+\.svg", bodies["/icons.css"].decode())
    pawns = [f"pawns/{pawn}{face}.svg" for pawn in PAWNS for face in ("", *_FACES)]
    for name in (*icons, *pawns, *(f"fonts/{font}" for font in _FONTS)):
        bodies[f"/{name}"] = (ASSETS / name).read_bytes()
    bodies["/game.json"] = _json(_game())
    for language in languages():
        bodies[f"/languages/{language}.json"] = _json(_words(language))
    return {path: _file(path, body) for path, body in bodies.items()}


def bytes_to_play() -> int:
    """The most that one phone loads, uncompressed and without the font."""
    sizes = {path: len(file.plain) for path, file in files().items() if "/fonts/" not in path}
    texts = [sizes.pop(f"/languages/{language}.json") for language in languages()]
    faces = [sum(sizes.pop(f"/pawns/{pawn}{face}.svg") for face in _FACES) for pawn in PAWNS]
    return sum(sizes.values()) + max(texts) + max(faces)


def _file(path: str, body: bytes) -> _File:
    kind = path.rpartition(".")[2]
    body = shrunk(body, kind)
    tag = f'W/"{hashlib.sha256(body).hexdigest()[:16]}"'
    return _File(_TYPES[kind], body, gzip.compress(body, 6), tag)


def _json(data: object) -> bytes:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()


def _game() -> dict[str, object]:
    return {
        "colours": "".join(to_hex(board_colours()[square])[1:] for square in SQUARES),
        "pawns": PAWNS,
        "languages": {language: translate(language, "language.name") for language in languages()},
        "limits": {"name": NAME_LIMIT, "cue": CUE_LIMIT, "code": CODE_LENGTH},
    }


def _words(language: str) -> dict[str, object]:
    own = strings(language)
    # A singular is not borrowed from another language, whose plural would not match it.
    borrowed = {k: text for k, text in strings(FALLBACK_LANGUAGE).items() if not k.endswith("_one")}
    by_square = [describe(CLASSIC, square, language) for square in SQUARES]
    descriptions = sorted(set(by_square))
    return {
        "texts": {k: text for k, text in (borrowed | own).items() if k.startswith(_TEXT_GROUPS)},
        "descriptions": descriptions,
        "described": [descriptions.index(description) for description in by_square],
        "regions": {
            square.name: translate(language, f"region.{region}")
            for region, square in region_label_squares(CLASSIC).items()
        },
    }
