"""What a front end needs to know about a seat's hand and orbit cards, so that it needs no rules."""

from collections.abc import Sequence
from functools import lru_cache

from saucer.engine.types import Json, View
from saucer.games.hotshots.outlooks import outlook
from saucer.games.hotshots.plans import faces, plans
from saucer.games.hotshots.rules.cards import ORBIT_CARDS
from saucer.games.hotshots.rules.events import showdown_event
from saucer.games.hotshots.rules.orbit import USES
from saucer.games.hotshots.rules.showdown import Numbers, Showing, by_the_book, changed, judge
from saucer.games.hotshots.rules.view import cards_of
from saucer.games.hotshots.sure_winners import Volley

# A server runs this search between moves. After this many plans it stops, and the player is asked.
_MOST_PLANS = 400


def aids(view: View, legal: Sequence[str]) -> Json | None:
    """In an orbit window: the showdown `now`, that after each use, and whether any of it matters.

    `idle` says that the seat cannot sell, and that none of its cards, alone or together, could
    change the result. For a throw from a hand: the outlook of each of its `cards`, oldest first.
    """
    if view["phase"] == "throw" and "leader" in view:
        volley = Volley.of(view)
        outlooks = {card: outlook(volley, card) for card in volley.choices(view["seat"])}
        return {"cards": [{**outlooks[card]} for card in volley.hands[view["seat"]]]}
    if view["phase"] != "orbit":
        return None
    showing, numbers, powers = faces(view)
    previews = {}
    for action in legal:
        if action in USES:
            card, on = USES[action]
            after = changed(numbers, on, ORBIT_CARDS[card])
            previews[action] = {"card": card, "on": on, "showdown": ruling(showing, after, powers)}
    orbit = tuple(view["seats"][view["seat"]]["orbit"])
    may_sell = len(previews) + 1 < len(legal)
    return {
        "now": ruling(showing, numbers, powers),
        "previews": previews,
        "idle": not may_sell and not _could_change(orbit, showing, numbers, powers),
    }


def ruling(showing: Showing, numbers: Numbers, powers: str) -> Json:
    """The showdown event that these cards would make, and whether the `book` decides it."""
    book = by_the_book(showing, numbers, powers)
    return {**showdown_event([*showing], [*numbers], powers), "book": book}


def sidelined(view: View, seat: int) -> bool:
    own = view["seats"][seat]
    return not (cards_of(own) or own["showing"])


@lru_cache(maxsize=4096)
def _could_change(orbit: tuple[str, ...], showing: Showing, numbers: Numbers, powers: str) -> bool:
    now = judge(showing, numbers, powers)
    return any(
        (verdict.result, verdict.seats) != (now.result, now.seats) or tried == _MOST_PLANS
        for tried, (_, verdict) in enumerate(plans(orbit, showing, numbers, powers))
    )
