"""Drops the comments and spaces that a phone need not load, so the page needs no build step."""

import re

_FOR_READERS = {
    "html": re.compile(rb"(?m)^ +"),
    "js": re.compile(rb"(?m)^ *(//.*)?\r?\n|^ +"),
    "css": re.compile(rb"/\*.*\*/|(?<=[{};:,])\s+|\s+(?={)"),
    "svg": re.compile(rb"(?<=>)\s+"),
}
# Up to its first quote or slash, a line is surely code, as no string here spans lines.
_SURELY_CODE = re.compile(rb"(?m)^[^\"'`/\n]+")
_SPACED_PUNCTUATION = re.compile(rb" ?([=,(){}:?<>|&;*]) ?")


def shrunk(body: bytes, kind: str) -> bytes:
    if kind in _FOR_READERS:
        body = _FOR_READERS[kind].sub(b"", body)
    if kind == "js":
        body = _SURELY_CODE.sub(lambda code: _SPACED_PUNCTUATION.sub(rb"\1", code[0]), body)
    return body
