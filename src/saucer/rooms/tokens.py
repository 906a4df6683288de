"""The secrets of a room: its id, its short code, and the tokens and keys to its seats."""

import re
import secrets
from hashlib import sha256
from typing import TypeGuard

from saucer.engine.errors import Refusal

# No vowels, so that no code spells a word, and no characters that a child could confuse.
_CODE_ALPHABET = "BCDFGHJKMNPQRTVWX34679"
_CODE_LENGTH = 6

_ROOM_ID = re.compile(r"[0-9a-f]{24}")
_TOKEN = re.compile(r"[A-Za-z0-9_-]{22,128}")


def new_room_id() -> str:
    return secrets.token_hex(12)


def is_room_id(text: object) -> bool:
    return isinstance(text, str) and _ROOM_ID.fullmatch(text) is not None


def new_code() -> str:
    return "".join(secrets.choice(_CODE_ALPHABET) for _ in range(_CODE_LENGTH))


def as_code(typed: str) -> str:
    return re.sub(r"[^A-Z0-9]", "", typed.upper())


def new_key() -> str:
    return secrets.token_hex(16)


def is_token(text: object) -> TypeGuard[str]:
    return isinstance(text, str) and _TOKEN.fullmatch(text) is not None


def digest(token: object) -> str:
    """What is stored in place of a token or key. They are random, so a plain hash will do."""
    if not is_token(token):
        raise Refusal("bad-message", "A token or key is 22 to 128 letters, digits, '-' and '_'.")
    return sha256(token.encode()).hexdigest()
