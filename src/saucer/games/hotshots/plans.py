"""What a seat could do to a showdown with its own orbit cards, worked out from a view."""

from collections import Counter
from collections.abc import Iterator, Sequence

from saucer.engine.types import View
from saucer.games.hotshots.rules.cards import ORBIT_CARDS
from saucer.games.hotshots.rules.showdown import Numbers, Showing, Verdict, changed, judge

Plan = tuple[tuple[str, int], ...]
"""Orbit cards, each with the seat whose alien it goes on."""


def faces(view: View) -> tuple[Showing, Numbers, str]:
    """The arguments of `judge` for the cards that show in this view."""
    seats = view["seats"]
    showing = tuple(seat["showing"] for seat in seats)
    return showing, tuple(seat["number"] for seat in seats), view["options"]["powers"]


def plans(
    orbit: Sequence[str],
    showing: Showing,
    numbers: Numbers,
    powers: str,
    favoured: int | None = None,
) -> Iterator[tuple[Plan, Verdict]]:
    """Yields the shortest plan for each set of numbers that these cards can make, shortest first.

    With a large orbit there are far too many to finish, so the caller must stop early. If a seat
    is `favoured`, Plustoids go only on its alien, and Minusaurs only on the others.
    """
    aliens = [seat for seat, number in enumerate(numbers) if number is not None]
    held = Counter(orbit)
    kinds = sorted(held, key=lambda card: abs(ORBIT_CARDS[card]))
    yield (), judge(showing, numbers, powers)
    targets = {
        card: [
            on for on in aliens if favoured is None or (on == favoured) == (ORBIT_CARDS[card] > 0)
        ]
        for card in kinds
    }

    # Order makes no difference, so a plan takes its cards in the order of `kinds`. A plan is not
    # extended if an earlier one made the same numbers and had more cards left to add.
    reached = {numbers: (0, 0)}
    queue: list[tuple[Plan, Numbers, int, int]] = [((), numbers, 0, 0)]
    for plan, before, last, copies in queue:
        for kind in range(last, len(kinds)):
            card, copy = kinds[kind], copies + 1 if kind == last else 1
            for seat in targets[card] if copy <= held[card] else ():
                after = changed(before, seat, ORBIT_CARDS[card])
                earlier = reached.get(after)
                if earlier is not None and earlier <= (kind, copy):
                    continue
                reached[after] = kind, copy
                longer = (*plan, (card, seat))
                queue.append((longer, after, kind, copy))
                if earlier is None:
                    yield longer, judge(showing, after, powers)


def outcome(view: View, plan: Sequence[tuple[str, int]]) -> Verdict:
    showing, numbers, powers = faces(view)
    for card, seat in plan:
        numbers = changed(numbers, seat, ORBIT_CARDS[card])
    return judge(showing, numbers, powers)
