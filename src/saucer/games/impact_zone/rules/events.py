"""What can happen in Impact Zone."""

from typing import Literal, TypedDict


class Hid(TypedDict):
    type: Literal["hid"]
    to: int
    seat: int
    piece: str
    zone: int


class Ready(TypedDict):
    """The seat has hidden all thirteen."""

    type: Literal["ready"]
    seat: int


class Began(TypedDict):
    """Both have hidden, and `seat` calls first."""

    type: Literal["began"]
    seat: int


class Called(TypedDict):
    """`found` is "empty" or a piece. Seat `next` acts now, with `guesses`; 0 means its launch."""

    type: Literal["called"]
    seat: int
    zone: int
    found: str
    next: int
    guesses: int


class Scanned(TypedDict):
    """With the scanner, it follows each call. The numbers in `dropped` have each fallen by one."""

    type: Literal["scanned"]
    seat: int
    zone: int
    count: int
    dropped: list[int]


class Launched(TypedDict):
    type: Literal["launched"]
    seat: int


Event = Hid | Ready | Began | Called | Scanned | Launched
