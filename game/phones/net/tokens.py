"""Room codes and tokens."""

import hashlib
import secrets

# No vowels, so no words; nothing that looks like a digit; no D or W, which Vietnamese keyboards
# turn into other letters.
_CODE_LETTERS = "BCFGHJKMNPQRTVX"
CODE_LENGTH = 5


def new_room_code() -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(CODE_LENGTH))


def is_room_code(text: str) -> bool:
    return len(text) == CODE_LENGTH and all(letter in _CODE_LETTERS for letter in text)


def is_same_code(typed: str, code: str) -> bool:
    return secrets.compare_digest(typed.strip().upper().encode(errors="replace"), code.encode())


def new_token() -> str:
    return secrets.token_urlsafe(24)


def token_key(token: str) -> str:
    """What stands for a token everywhere but on its phone."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def new_epoch() -> str:
    return secrets.token_hex(6)
