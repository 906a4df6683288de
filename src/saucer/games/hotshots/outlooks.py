"""What a card in hand can expect if it is thrown now: the facts of `hotshots.outlook`."""

from saucer.engine.types import Json
from saucer.games.hotshots.rules.cards import BLACK_HOLE, EATERS, GERM
from saucer.games.hotshots.rules.hands import THROW_CARD, in_turn
from saucer.games.hotshots.sure_winners import (
    Volley,
    as_thrown,
    beats_every_throw,
    is_sure,
    replaced,
    wins,
)

# A server runs this between moves. A card that needs a longer search is not called sure. With more
# orbit cards than our deck has, a search seldom ends, so it gets fewer steps.
_MOST_STEPS, _FEW_STEPS = 600, 60
_FEW_ORBIT_CARDS = 6


def outlook(volley: Volley, card: str) -> Json:
    """For the seat that is to throw. `light` says how help should point the card out, if at all.

    A card that no throw can beat is lit "sure", or "likely" if orbit cards can beat it. Any other
    is lit "with-orbit" if the seat's own orbit cards make it sure to win.
    """
    facts = _good_news(volley, card) or _bad_news(volley, card)
    return {"card": card, "action": THROW_CARD[card], "light": None, **facts}


def explained(volley: Volley, card: str) -> Json:
    """The outlook of a card that a hint advises. If it is not lit, `aim` says why to throw it."""
    facts = outlook(volley, card)
    seat, others = volley.due[0], [*volley.choices(volley.due[0])]
    others.remove(card)
    if facts["light"] or not others:
        return facts
    if facts["outlook"] in ("war", "germ") and not volley.due[1:] and not volley.black_holes():
        again = as_thrown(volley.after(card).showing, volley.powers).seats
        if in_turn(again, volley.leader)[-1] == seat:
            return {**facts, "aim": "throw-last"}
    if card == BLACK_HOLE:
        return {**facts, "aim": "see-first" if volley.due[1:] else "new-card"}
    kept = next((other for other in others if beats_every_throw(volley, other)), None)
    return {**facts, "aim": "keep", "kept": kept} if kept else {**facts, "aim": "no-winner"}


def _good_news(volley: Volley, card: str) -> Json | None:
    seat = volley.due[0]
    unbeaten = beats_every_throw(volley, card)
    unaided = volley._replace(orbits=replaced(volley.orbits, seat, ()))
    steps = _MOST_STEPS if sum(map(len, volley.orbits)) <= _FEW_ORBIT_CARDS else _FEW_STEPS
    if unbeaten and is_sure(unaided, card, steps):
        return {"outlook": "sure", "light": "sure", **_why_unbeaten(volley, card)}
    if volley.orbits[seat] and is_sure(volley, card, steps):
        return {"outlook": "with-orbit", "light": "likely" if unbeaten else "with-orbit"}
    if unbeaten:
        return {"outlook": "ahead", "light": "likely", **_why_unbeaten(volley, card)}
    return None


def _why_unbeaten(volley: Volley, card: str) -> Json:
    """Names the `rival` whose card, the `other`, a child would fear most."""
    seat = volley.due[0]
    met = [(rival, other) for rival, other in enumerate(volley.showing) if other is not None]
    met += [(rival, other) for rival in volley.due[1:] for other in volley.hands[rival]]
    facts: Json = {"rivals": sorted({rival for rival, _ in met})}
    if not met or card in EATERS:
        return {**facts, "because": "eats" if met else "alone"}
    reasons: dict[str, Json] = {}
    for rival, other in met:
        if other == GERM or other in EATERS:
            duel = replaced(replaced((None,) * len(volley.hands), seat, card), rival, other)
            why = as_thrown(duel, volley.powers).why
            reasons.setdefault(why, {"because": why, "rival": rival, "other": other})
    feared = (reasons[why] for why in ("germ-proof", "inedible", "uneaten") if why in reasons)
    return {**facts, **next(feared, {"because": "highest"})}


def _bad_news(volley: Volley, card: str) -> Json:
    if card == BLACK_HOLE:
        return {"outlook": "black-hole"}
    seat, thrown = volley.due[0], volley.after(card)
    now = as_thrown(thrown.showing, volley.powers)
    if wins(seat, now):
        return _threat(seat, thrown)
    if now.result == "germ":
        return {"outlook": "germ"}
    rivals = [other for other in now.seats if other != seat]
    if now.result == "war":
        return {"outlook": "war" if seat in now.seats else "left-out", "rivals": rivals}
    return {"outlook": "loses", "rival": rivals[0], "other": thrown.showing[rivals[0]]}


def _threat(seat: int, thrown: Volley) -> Json:
    """The worst that one rival can do to a card that is winning so far."""
    threats: dict[str, Json] = {}
    for rival in thrown.due:
        for other in thrown.choices(rival):
            verdict = as_thrown(replaced(thrown.showing, rival, other), thrown.powers)
            facts = {"rival": rival, "other": other}
            if wins(rival, verdict):
                threats.setdefault("beatable", facts)
            elif verdict.result == "war" and seat in verdict.seats:
                threats.setdefault("tieable", facts)
            elif verdict.result == "germ":
                threats.setdefault("germ" if thrown.showing[seat] == GERM else "catchable", facts)
    if holes := thrown.black_holes():
        threats["unknown"] = {"rival": holes[0], "other": BLACK_HOLE}
    for name in ("beatable", "tieable", "catchable", "unknown", "germ"):
        if name in threats:
            return {"outlook": name, **threats[name]}
    return {"outlook": "open"}
