"""What can happen in Alien Hotshots. Every seat sees every event: none names a hidden card."""

from typing import Literal, NotRequired, TypedDict

from saucer.games.hotshots.rules.showdown import Result, Surprise, Why, explain


class SeatEvent(TypedDict):
    """A seat `dropped` out of the round, is `out` of cards, `passed`, or `left` the auction.

    With a hand, it may also have `led`: it throws first in the round that now begins.
    """

    type: Literal["dropped", "out", "passed", "left", "led"]
    seat: int


class CardEvent(TypedDict):
    """A seat `threw` a card, which may have `orbited`; or `offered` one, which went `unsold`."""

    type: Literal["threw", "orbited", "offered", "unsold"]
    seat: int
    card: str


class CountEvent(TypedDict):
    """A seat `shuffled` its won heap, or `bid`."""

    type: Literal["shuffled", "bid"]
    seat: int
    count: int


class Laid(TypedDict):
    """A seat laid cards face down for a war. With a hand, `kept` is how many it still has."""

    type: Literal["laid"]
    seat: int
    count: int
    kept: NotRequired[int]


class Drew(TypedDict):
    """A seat that fills its hand drew a card: into the hand, or else into its `orbit`."""

    type: Literal["drew"]
    seat: int
    card: str
    orbit: bool


class Gave(TypedDict):
    """Of the cards that the next `laid`, `swallowed` or `sold` counts, these left a hand."""

    type: Literal["gave"]
    seat: int
    cards: list[str]


class Swallowed(TypedDict):
    """The Black Hole of `seat` fired. `lost` is how many cards it took, by seat."""

    type: Literal["swallowed"]
    seat: int
    lost: list[int]


class Used(TypedDict):
    """An orbit card took the alien of seat `on` from `before` to `number`."""

    type: Literal["used"]
    seat: int
    card: str
    on: int
    before: int
    number: int


class Sold(TypedDict):
    type: Literal["sold"]
    seat: int
    buyer: int
    card: str
    count: int


class Showdown(TypedDict):
    """`showing` and `numbers` go by seat; `seats` and `eaten` are lists of seats."""

    type: Literal["showdown"]
    result: Result
    seats: list[int]
    why: Why
    showing: list[str | None]
    numbers: list[int | None]
    eaten: list[int]
    surprise: Surprise | None


class Took(TypedDict):
    """The round ended, and the seat took the centre: `unopposed`, if no rival could throw again."""

    type: Literal["took"]
    round: int
    seat: int
    count: int
    why: Literal["showdown", "unopposed"]


class Stayed(TypedDict):
    """The round ended with no winner."""

    type: Literal["stayed"]
    round: int
    count: int


class Ended(TypedDict):
    """A `bystander` is left with cards when all who contended for the last round ran out."""

    type: Literal["ended"]
    winners: list[int]
    why: Literal["last", "bystander", "most", "draw"]


Event = (
    SeatEvent
    | CardEvent
    | CountEvent
    | Laid
    | Drew
    | Gave
    | Swallowed
    | Used
    | Sold
    | Showdown
    | Took
    | Stayed
    | Ended
)


def showdown_event(showing: list[str | None], numbers: list[int | None], powers: str) -> Showdown:
    """A new event for these cards. It takes over both lists, and shares none with other events."""
    result, seats, why, eaten, surprise = explain(powers, *showing, *numbers)
    return {
        "type": "showdown",
        "result": result,
        "seats": [*seats],
        "why": why,
        "showing": showing,
        "numbers": numbers,
        "eaten": [*eaten],
        "surprise": surprise,
    }
