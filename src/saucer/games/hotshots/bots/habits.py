"""What the hard bot notices in a match: which rivals let wins go by, and so will not answer it."""

from itertools import islice
from typing import NamedTuple

from saucer.engine.types import View
from saucer.games.hotshots.plans import faces, outcome, plans
from saucer.games.hotshots.sure_winners import wins

# Enough for each kind of orbit card on each alien.
_MOST_PLANS = 80
# One card that a rival spends outweighs this many wins that it let go by.
_MISSES_FOR_A_CARD = 3


class Habit(NamedTuple):
    orbit: int = 0
    """How many orbit cards the seat had at the last look."""
    could_win: bool = False
    """Whether, at the last look, it had the chance to win the showdown with them."""
    missed: int = 0
    spent: int = 0


class Habits(NamedTuple):
    round: int
    seats: tuple[Habit, ...]

    def silent(self) -> frozenset[int]:
        """The seats from which no answer is to be expected."""
        return frozenset(
            seat
            for seat, habit in enumerate(self.seats)
            if habit.missed > _MISSES_FOR_A_CARD * habit.spent
        )


def notice(notes: Habits | None, view: View) -> Habits:
    seats, before = view["seats"], notes
    if before is None or before.round > view["round"] or len(before.seats) != len(seats):
        before = Habits(view["round"], (Habit(),) * len(seats))
    habits = []
    for seat, (orbit, could_win, missed, spent) in enumerate(before.seats):
        now = len(seats[seat]["orbit"])
        if seat != view["seat"]:
            spent += max(0, orbit - now)
            missed += could_win and view["round"] > before.round
            could_win = _gets_its_chance(view, seat) and _could_win(view, seat)
        habits.append(Habit(now, could_win, missed, spent))
    return Habits(view["round"], tuple(habits))


def _gets_its_chance(view: View, seat: int) -> bool:
    """Whether the seat has passed on these numbers, or will be asked, since the viewer leads."""
    if view["phase"] != "orbit":
        return False
    quiet: int = view["window"]["quiet"]
    turns_ago: int = (view["seat"] - seat) % len(view["seats"])
    return turns_ago <= quiet or wins(view["seat"], outcome(view, ()))


def _could_win(view: View, seat: int) -> bool:
    tried = islice(plans(view["seats"][seat]["orbit"], *faces(view)), _MOST_PLANS)
    return bool(next((plan for plan, verdict in tried if wins(seat, verdict)), ()))
