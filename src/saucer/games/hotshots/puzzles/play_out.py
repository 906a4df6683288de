"""Plays a puzzle on from one action to the showdown, with both sides doing their best."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from saucer.engine.match import Match
from saucer.engine.types import Event, View
from saucer.games.hotshots.plans import faces
from saucer.games.hotshots.puzzles.solving import spent, stays_in
from saucer.games.hotshots.rules.cards import BLACK_HOLE, ORBIT_CARDS
from saucer.games.hotshots.rules.hands import THROW_CARD
from saucer.games.hotshots.rules.orbit import PASS, USES
from saucer.games.hotshots.rules.showdown import Numbers, Showing, changed, judge
from saucer.games.hotshots.sure_winners import Orbit, Volley, can_win_window, printed, wins

_GOALS = (stays_in, wins)
_EATEN = -1000


def play_out(position: Match, seat: int, action: str) -> list[Event]:
    """The engine's events, up to the showdown or the firing of a Black Hole."""
    match = position.copy()
    events = match.play(seat, action)
    while not any(map(_is_last, events)):
        [actor] = match.to_act
        view = match.view(actor)
        if view["phase"] == "throw":
            events += match.play(actor, _best_reply(Volley.of(view), seat))
        else:
            events += match.play(actor, _best_use(view, match.legal(actor), seat))
    last = next(place for place, event in enumerate(events) if _is_last(event))
    return [event for event in events[: last + 1] if event["type"] != "passed"]


def _is_last(event: Event) -> bool:
    return event["type"] in ("showdown", "swallowed")


class _Window(NamedTuple):
    """An orbit window, as the solver fares in it: 2 is a win, 1 another throw, and 0 a loss."""

    solver: int
    showing: Showing
    numbers: Numbers
    powers: str
    orbits: Sequence[Orbit]

    def in_the_end(self) -> int:
        windows = [(self.showing, self.numbers)]
        return sum(
            bool(can_win_window(self.solver, windows, self.orbits, self.powers, goal=goal))
            for goal in _GOALS
        )

    def for_now(self) -> tuple[int, int]:
        """How it fares if no more cards are used, and its lead over the best uneaten rival."""
        verdict = judge(self.showing, self.numbers, self.powers)
        alive = {
            seat: number
            for seat, number in enumerate(self.numbers)
            if number is not None and seat not in verdict.eaten
        }
        own = alive.pop(self.solver, None)
        lead = _EATEN - len(alive) if own is None else own - max(alive.values(), default=own)
        return sum(goal(self.solver, verdict) for goal in _GOALS), lead

    def after(self, seat: int, action: str) -> Self:
        card, on = USES[action]
        numbers = changed(self.numbers, on, ORBIT_CARDS[card])
        return self._replace(numbers=numbers, orbits=spent(self.orbits, seat, card))

    def without(self, seats: Sequence[int]) -> Self:
        """The window if these seats had no orbit cards."""
        orbits = [() if seat in seats else orbit for seat, orbit in enumerate(self.orbits)]
        return self._replace(orbits=orbits)


def _best_reply(volley: Volley, solver: int) -> str:
    """The throw that beats the solver most plainly, or else comes nearest to it."""
    rival = volley.due[0]
    if BLACK_HOLE in volley.showing:
        return THROW_CARD[volley.hands[rival][0]]
    windows = (
        _Window(solver, e, printed(e), volley.powers, volley.orbits) for e in volley.endings()
    )
    worst = min(windows, key=lambda window: (window.in_the_end(), window.for_now()))
    return THROW_CARD[worst.showing[rival] or ""]


def _best_use(view: View, legal: Sequence[str], solver: int) -> str:
    """Uses a card if that is needed or comes closer, and never if it gives anything away."""
    actor, orbits = view["seat"], [tuple(seat["orbit"]) for seat in view["seats"]]
    window = _Window(solver, *faces(view), orbits)
    sign = 1 if actor == solver else -1
    end = window.in_the_end()

    def gain(option: _Window) -> tuple[int, int]:
        fares, lead = option.for_now()
        return sign * fares, sign * lead

    fares, _ = window.for_now()
    is_content = fares == len(_GOALS) if actor == solver else fares <= end and fares < len(_GOALS)
    options = {action: window.after(actor, action) for action in legal if action in USES}
    sound = [action for action, option in options.items() if option.in_the_end() == end]
    if is_content or not sound:
        return PASS
    best = max(sound, key=lambda action: gain(options[action]))
    # Seats that have just passed are not asked again if this one passes too.
    passed = [(actor - back) % len(orbits) for back in range(view["window"]["quiet"] + 1)]
    allies = [seat for seat in passed if (seat == solver) == (actor == solver)]
    is_needed = sign * fares < sign * end and window.without(allies).in_the_end() != end
    return best if is_needed or gain(options[best]) > gain(window) else PASS
