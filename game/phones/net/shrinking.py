"""Drops the comments, spaces and repeats that a phone need not load."""

import re
from collections import Counter

_FOR_READERS = {
    "html": re.compile(rb"(?m)^ +"),
    "js": re.compile(rb"(?m)^ *(//.*)?\r?\n|^ +"),
    "css": re.compile(rb"/\*.*\*/|(?<=[{};:,])\s+|\s+(?={)"),
    "svg": re.compile(rb"(?<=>)\s+"),
}
# Up to its first quote or slash, a line is surely code, as no string here spans lines.
_SURELY_CODE = re.compile(rb"(?m)^[^\"'`/\n]+")
_SPACED_PUNCTUATION = re.compile(rb" ?([=,(){}:?<>|&;*]) ?")
_OUTLINE = re.compile(rb'<path (d="[^"]{60,}")')


def shrunk(body: bytes, kind: str) -> bytes:
    if kind in _FOR_READERS:
        body = _FOR_READERS[kind].sub(b"", body)
    if kind == "js":
        body = _SURELY_CODE.sub(lambda code: _SPACED_PUNCTUATION.sub(rb"\1", code[0]), body)
    return _with_outlines_shared(body) if kind == "svg" else body


def _with_outlines_shared(svg: bytes) -> bytes:
    """A pawn repeats its outline for each edge, because pygame knows no `use`. Browsers do."""
    shared = b""
    for number, (outline, count) in enumerate(Counter(_OUTLINE.findall(svg)).items()):
        if count > 1:
            svg = svg.replace(b"<path %s" % outline, b'<use href="#o%d"' % number)
            shared += b'<path id="o%d" %s/>' % (number, outline)
    return svg.replace(b"</svg>", b"<defs>%s</defs></svg>" % shared) if shared else svg
