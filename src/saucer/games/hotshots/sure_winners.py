"""Which cards are sure to win the next showdown, worked out from a view.

"Sure" means whatever the other seats throw, and whatever they then do with their orbit cards, even
as allies. A Black Hole brings an unseen card, so nothing is sure while one may yet fire.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import product
from math import inf
from typing import NamedTuple, Self, TypeVar

from saucer.engine.types import View
from saucer.games.hotshots.rules.cards import ALIENS, BLACK_HOLE, ORBIT_CARDS
from saucer.games.hotshots.rules.showdown import Numbers, Showing, Verdict, changed, judge
from saucer.games.hotshots.rules.state import Hand

T = TypeVar("T")
Orbit = tuple[str, ...]

Goal = Callable[[int, Verdict], bool]
"""Whether a seat is content with a verdict."""


class Volley(NamedTuple):
    """The throws of a game with a hand, part-way through."""

    showing: Showing
    due: tuple[int, ...]
    """The seats that are yet to throw, in turn."""
    hands: tuple[Hand, ...]
    orbits: tuple[Orbit, ...]
    leader: int
    powers: str

    @classmethod
    def of(cls, view: View) -> Self:
        seats = view["seats"]
        return cls(
            tuple(seat["showing"] for seat in seats),
            tuple(view["due"]),
            tuple(tuple(seat["hand"]) for seat in seats),
            tuple(tuple(seat["orbit"]) for seat in seats),
            view["leader"],
            view["options"]["powers"],
        )

    def choices(self, seat: int) -> Hand:
        """The different cards in this seat's hand."""
        return tuple(dict.fromkeys(self.hands[seat]))

    def after(self, card: str) -> "Volley":
        """The volley once the first seat that is due has thrown this card."""
        showing = replaced(self.showing, self.due[0], card)
        return Volley(showing, self.due[1:], self.hands, self.orbits, self.leader, self.powers)

    def endings(self) -> Iterator[Showing]:
        """What may show once all have thrown."""
        choices = [(card,) for card in self.showing]
        return product(
            *(self.choices(seat) if seat in self.due else own for seat, own in enumerate(choices))
        )

    def black_holes(self) -> list[int]:
        """The seats that show a Black Hole, or may yet throw one."""
        return [
            seat
            for seat, card in enumerate(self.showing)
            if card == BLACK_HOLE or (seat in self.due and BLACK_HOLE in self.hands[seat])
        ]


def replaced(by_seat: Sequence[T], seat: int, value: T) -> tuple[T, ...]:
    return (*by_seat[:seat], value, *by_seat[seat + 1 :])


def printed(showing: Showing) -> Numbers:
    return tuple([ALIENS.get(card or "") for card in showing])


def as_thrown(showing: Showing, powers: str) -> Verdict:
    """The verdict before any orbit card. A Black Hole counts as no card."""
    if BLACK_HOLE in showing:
        showing = tuple(None if card == BLACK_HOLE else card for card in showing)
    return judge(showing, printed(showing), powers)


def wins(seat: int, verdict: Verdict) -> bool:
    return verdict.result == "win" and verdict.seats[0] == seat


def beats_every_throw(volley: Volley, card: str) -> bool:
    """Whether the seat to throw wins with this card, as long as nobody uses an orbit card."""
    seat, thrown = volley.due[0], volley.after(card)
    return not thrown.black_holes() and all(
        wins(seat, as_thrown(showing, volley.powers)) for showing in thrown.endings()
    )


def is_sure(volley: Volley, card: str, most_steps: float = inf) -> bool | None:
    """Whether the seat to throw can make sure of the showdown with this card and its orbit cards.

    None if `most_steps` are too few to tell.
    """
    thrown = volley.after(card)
    if thrown.black_holes():
        return False
    endings = ((showing, printed(showing)) for showing in thrown.endings())
    return can_win_window(volley.due[0], endings, volley.orbits, volley.powers, most_steps)


def can_win_window(
    seat: int,
    windows: Iterable[tuple[Showing, Numbers]],
    orbits: Sequence[Sequence[str]],
    powers: str,
    most_steps: float = inf,
    goal: Goal = wins,
) -> bool | None:
    """Whether the seat can make sure of each of these windows, provided that it is asked again.

    It is asked after every use by a rival. None if `most_steps` are too few to tell.
    """
    own = tuple(sorted(orbits[seat]))
    rivals = (card for other, orbit in enumerate(orbits) if other != seat for card in orbit)
    theirs, search = tuple(sorted(rivals)), _WindowSearch(seat, powers, most_steps, goal)
    try:
        return all(search.holds(showing, numbers, own, theirs) for showing, numbers in windows)
    except _OutOfSteps:
        return None


class _OutOfSteps(Exception):
    pass


class _WindowSearch:
    """One seat against all the others, who pool their orbit cards.

    Whoever is losing must use a card, or the window closes. Whoever is winning gains nothing by
    using one early, since it will be asked again. So the losing side always moves.
    """

    def __init__(self, seat: int, powers: str, most_steps: float, goal: Goal) -> None:
        self._seat, self._powers, self._steps_left, self._goal = seat, powers, most_steps, goal
        self._known: dict[tuple[Showing, Numbers, Orbit, Orbit], bool] = {}

    def holds(self, showing: Showing, numbers: Numbers, own: Orbit, theirs: Orbit) -> bool:
        key = (showing, numbers, own, theirs)
        if key in self._known:
            return self._known[key]
        result = winning = self._goal(self._seat, judge(showing, numbers, self._powers))
        for after, rest in self._uses(showing, numbers, theirs if winning else own):
            orbits = (own, rest) if winning else (rest, theirs)
            if self.holds(showing, after, *orbits) != winning:
                result = not winning
                break
        self._known[key] = result
        return result

    def _uses(
        self, showing: Showing, numbers: Numbers, orbit: Orbit
    ) -> Iterator[tuple[Numbers, Orbit]]:
        """The numbers after each use of one card, and the cards that are left."""
        if len(showing) - showing.count(None) < 2:
            return
        for card in dict.fromkeys(orbit):
            place = orbit.index(card)
            rest = orbit[:place] + orbit[place + 1 :]
            for on in (seat for seat, number in enumerate(numbers) if number is not None):
                self._steps_left -= 1
                if self._steps_left < 0:
                    raise _OutOfSteps
                yield changed(numbers, on, ORBIT_CARDS[card]), rest
