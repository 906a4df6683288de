"""Encodes and decodes JSON. What comes in is checked for size and depth."""

from typing import Any

import msgspec

from saucer.engine.errors import Refusal
from saucer.engine.types import Json
from saucer.server.limits import NESTING

encode = msgspec.json.Encoder().encode
_decode = msgspec.json.Decoder().decode


def decode(data: bytes | bytearray, max_bytes: int) -> Json:
    if len(data) > max_bytes:
        raise too_big(max_bytes)
    try:
        value = _decode(data)
    except RecursionError:
        raise _too_deep() from None
    except (msgspec.DecodeError, UnicodeError):
        raise Refusal("bad-message", "A message must be valid JSON, in UTF-8.") from None
    if not isinstance(value, dict):
        raise Refusal("bad-message", "A message must be a JSON object.")
    if data.count(b"[") + data.count(b"{") > NESTING and _is_too_deep(value):
        raise _too_deep()
    return value


def refusal(error: Refusal) -> Json:
    return {"code": error.code, "message": str(error), "facts": error.facts}


def too_big(max_bytes: int) -> Refusal:
    return Refusal("too-big", f"That is more than the limit of {max_bytes // 1024} KiB.")


def server_fault() -> Refusal:
    return Refusal("server-fault", "The server made a mistake. Its log says where.")


def _too_deep() -> Refusal:
    return Refusal("bad-message", f"A message may nest {NESTING} levels deep at most.")


def _is_too_deep(value: Json) -> bool:
    level: list[Any] = [value]
    for _ in range(NESTING):
        level = [
            inner
            for outer in level
            for inner in (outer.values() if type(outer) is dict else outer)
            if type(inner) in (dict, list)
        ]
    return bool(level)
