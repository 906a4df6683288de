"""Which of a puzzle's actions are sure to win the next showdown.

A puzzle's position is a `Volley`. The solver is the first seat that is due to throw. If all have
thrown, it is seat 0, which is the first to be asked about orbit cards.
"""

from collections.abc import Sequence

from saucer.engine.types import Json
from saucer.games.hotshots.rules.cards import ALIENS, ORBIT_CARDS
from saucer.games.hotshots.rules.hands import THROW_CARD, THROWN
from saucer.games.hotshots.rules.orbit import PASS, USE, USES
from saucer.games.hotshots.rules.showdown import Verdict, changed
from saucer.games.hotshots.sure_winners import (
    Goal,
    Orbit,
    Volley,
    as_thrown,
    can_win_window,
    printed,
    replaced,
    wins,
)


def solver_of(volley: Volley) -> int:
    return volley.due[0] if volley.due else 0


def stays_in(seat: int, verdict: Verdict) -> bool:
    """Whether the seat wins, or throws again after a tie or a Germ."""
    return seat in verdict.seats


def actions(volley: Volley) -> list[str]:
    seat = solver_of(volley)
    if volley.due:
        return [THROW_CARD[card] for card in volley.choices(seat)]
    aliens = [owner for owner, card in enumerate(volley.showing) if card in ALIENS]
    return [PASS, *(USE[card][on] for card in dict.fromkeys(volley.orbits[seat]) for on in aliens)]


def answers(volley: Volley) -> list[str]:
    return [action for action in actions(volley) if secures(volley, action)]


def secures(volley: Volley, action: str, goal: Goal = wins) -> bool:
    """Whether after this action the solver can reach the goal, whatever the others do."""
    seat, showing, orbits = solver_of(volley), volley.showing, volley.orbits
    if action in THROWN:
        thrown = volley.after(THROWN[action])
        endings = ((ending, printed(ending)) for ending in thrown.endings())
        return not thrown.black_holes() and bool(
            can_win_window(seat, endings, orbits, volley.powers, goal=goal)
        )
    numbers = printed(showing)
    if action in USES:
        card, on = USES[action]
        numbers, orbits = changed(numbers, on, ORBIT_CARDS[card]), spent(orbits, seat, card)
    elif not goal(seat, as_thrown(showing, volley.powers)):
        return False  # The rivals pass too, and the window closes.
    return bool(can_win_window(seat, [(showing, numbers)], orbits, volley.powers, goal=goal))


def highest(volley: Volley) -> str | None:
    """What "more is better" advises, if anything.

    That is the highest alien of the hand. In an orbit window, it is the largest orbit card: a
    Plustoid on the solver's own alien, or a Minusaur on the highest rival.
    """
    seat = solver_of(volley)
    if volley.due:
        aliens = [card for card in volley.hands[seat] if card in ALIENS]
        return THROW_CARD[max(aliens, key=int)] if aliens else None
    card = max(volley.orbits[seat], key=lambda card: abs(ORBIT_CARDS[card]))
    targets = [
        (number, on)
        for on, number in enumerate(printed(volley.showing))
        if number is not None and (on == seat) == (ORBIT_CARDS[card] > 0)
    ]
    return USE[card][max(targets)[1]] if targets else None


def without_orbits(volley: Volley) -> Volley:
    return volley._replace(orbits=((),) * len(volley.orbits))


def spent(orbits: Sequence[Orbit], seat: int, card: str) -> tuple[Orbit, ...]:
    """The orbits after this seat has used this card."""
    left = [*orbits[seat]]
    left.remove(card)
    return replaced(orbits, seat, tuple(left))


def action_parts(action: str) -> Json:
    """An action in parts: its `verb`, its `card`, and the seat that an orbit card goes `on`."""
    card, on = USES.get(action, (THROWN.get(action), None))
    return {"action": action, "verb": action.split()[0], "card": card, "on": on}
