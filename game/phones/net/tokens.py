"""Room codes and tokens."""

import hashlib
import secrets

# No vowels, so no words; nothing that looks like a digit; no D or W, which Vietnamese keyboards
# turn into other letters.
_CODE_LETTERS = "BCFGHJKMNPQRTVX"
CODE_LENGTH = 5
CODE_PATTERN = f"^[{_CODE_LETTERS}]{{{CODE_LENGTH}}}$"


def new_room_code() -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(CODE_LENGTH))


def is_same_code(typed: str, code: str) -> bool:
    return secrets.compare_digest(typed.strip().upper().encode(errors="replace"), code.encode())


def new_token() -> str:
    return secrets.token_urlsafe(24)


def phone_id_of(token: str) -> str:
    """A phone's id is the hash of its token, so that the game need not keep the token."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def new_epoch() -> str:
    return secrets.token_hex(6)
