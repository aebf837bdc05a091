"""Everything the server hands out over HTTP: a fixed list, held in memory."""

import gzip
import hashlib
import html
import json
import re
from dataclasses import dataclass
from functools import cache

from aiohttp import web

from game.colour.board import BOARDS, Board
from game.colour.oklab import to_hex
from game.engine.cleaning import CUE_LIMIT, NAME_LIMIT
from game.engine.seats import PAWNS
from game.engine.squares import SQUARES
from game.phones.messages.to_phone import BoardFile, BoardWords, Facts, Limits
from game.phones.net.tokens import CODE_LENGTH
from game.system.paths import ASSETS
from game.words.descriptions import describe, region_label_squares
from game.words.i18n.locale import FALLBACK_LANGUAGE, languages, strings, translate

_FONTS = ("Baloo2-SemiBold.ttf", "Baloo2-ExtraBold.ttf", "NotoEmoji-SemiBold.ttf")
_FACES = ("-thinking", "-delighted", "-dismayed")  # a phone shows these of its own pawn only
_TEXT_GROUPS = ("phone.", "error.", "referee.", "pawn.", "rating.", "theme.", "game.", "board.")
_NO_SCRIPTS = b"<!-- The server puts phone.no_scripts here, in every language. -->"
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
# A code with stray slashes before it, or with anything after it.
_CODE_AMID_SLIPS = re.compile(rf"/+([A-Za-z0-9]{{{CODE_LENGTH}}})([/.].*)?")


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
        return _redirect_or_not_found(request.path)
    # Or WebKit shows a gap while it asks about a pawn again, each time that the scores change.
    caching = "max-age=3600" if file.content_type == _TYPES["svg"] else "no-cache"
    headers = {"ETag": file.tag, "Cache-Control": caching, "Vary": "Accept-Encoding"}
    if request.headers.get("If-None-Match") == file.tag:
        return web.Response(status=304, headers=headers)
    headers["Content-Type"] = file.content_type
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        return web.Response(body=file.zipped, headers={**headers, "Content-Encoding": "gzip"})
    return web.Response(body=file.plain, headers=headers)


def _redirect_or_not_found(path: str) -> web.Response:
    found = _CODE_AMID_SLIPS.fullmatch(path)
    if found and not any(own.startswith(f"/{found[1]}/") for own in files()):
        return web.Response(status=302, headers={"Location": f"/{found[1]}"})
    return web.Response(status=404, text="Not found")


@cache
def files() -> dict[str, _File]:
    own = (file for file in (ASSETS / "phone").iterdir() if file.suffix[1:] in _TYPES)
    bodies = {f"/{file.name}": file.read_bytes() for file in own}
    icons = re.findall(r"icons/[a-z-]+\.svg", bodies["/icons.css"].decode())
    pawns = [f"pawns/{pawn}{face}.svg" for pawn in PAWNS for face in ("", *_FACES)]
    for name in (*icons, *pawns, *(f"fonts/{font}" for font in _FONTS)):
        bodies[f"/{name}"] = (ASSETS / name).read_bytes()
    bodies["/index.html"] = bodies["/index.html"].replace(_NO_SCRIPTS, _help_without_scripts())
    bodies["/facts.json"] = _facts().model_dump_json().encode()
    for board in BOARDS:
        bodies[f"/boards/{board.name}.json"] = _board_file(board).model_dump_json().encode()
    for language in languages():
        bodies[f"/languages/{language}.json"] = json.dumps(_texts(language)).encode()
    return {path: _file(path, body) for path, body in bodies.items()}


def bytes_to_play() -> int:
    """What a phone is sent if it loads every file but the fonts."""
    return sum(len(file.zipped) for path, file in files().items() if "/fonts/" not in path)


def _file(path: str, body: bytes) -> _File:
    tag = f'W/"{hashlib.sha256(body).hexdigest()[:16]}"'
    return _File(_TYPES[path.rpartition(".")[2]], body, gzip.compress(body, 6), tag)


def _help_without_scripts() -> bytes:
    return "".join(
        f'<p lang="{language}">{html.escape(translate(language, "phone.no_scripts"))}</p>'
        for language in languages()
    ).encode()


def _facts() -> Facts:
    return Facts(
        pawns=list(PAWNS),
        languages={language: translate(language, "language.name") for language in languages()},
        limits=Limits(name=NAME_LIMIT, cue=CUE_LIMIT, code=CODE_LENGTH),
    )


def _board_file(board: Board) -> BoardFile:
    return BoardFile(
        colours=[to_hex(board.colours[square]) for square in SQUARES],
        words={language: _board_words(board, language) for language in languages()},
    )


def _board_words(board: Board, language: str) -> BoardWords:
    return BoardWords(
        descriptions=[describe(board, square, language) for square in SQUARES],
        regions={
            square.name: translate(language, f"region.{region}")
            for region, square in region_label_squares(board).items()
        },
    )


def _texts(language: str) -> dict[str, str]:
    # A singular is not borrowed from another language, whose plural would not match it.
    fallback = strings(FALLBACK_LANGUAGE).items()
    texts = {key: text for key, text in fallback if not key.endswith("_one")} | strings(language)
    return {key: text for key, text in texts.items() if key.startswith(_TEXT_GROUPS)}
