"""Hints. Without the scanner they can only tell the odds; with it, they give the reasoning.

A hint about the numbers has two facts for the page to outline: `numbers`, the zones of the numbers
that it uses, and `area`, the zones where those numbers put a piece.
"""

from collections.abc import Sequence

from saucer.engine.game import Hint
from saucer.engine.types import View
from saucer.games.impact_zone.bots import scanning
from saucer.games.impact_zone.bots.hard import Hard, has_scanner, next_piece, zone_of
from saucer.games.impact_zone.rules.board import touching
from saucer.games.impact_zone.rules.pieces import UFO
from saucer.games.impact_zone.solver import Clues


def hint(view: View, legal: Sequence[str]) -> Hint:
    if view["phase"] == "launch":
        return Hint(legal[0], "launch", {})
    if view["phase"] == "hide":
        return _hide(view, legal)
    own = view["seats"][view["seat"]]
    missing = len(UFO) - sum(found in UFO for _, found in own["called"])
    if has_scanner(view) and missing < len(legal):
        clues = Clues.from_view(view, view["seat"])
        return _from_one_number(clues) or _from_the_odds(clues)
    # Asking twice gives the same answer.
    action = Hard(str(own)).choose(view, legal)
    facts = {"zone": zone_of(action), "missing": missing, "left": len(legal)}
    return Hint(action, "sure" if missing == len(legal) else "call", facts)


def _hide(view: View, legal: Sequence[str]) -> Hint:
    # No seed: an opponent could work out a layout that followed from the view.
    bot, ufo = Hard(), next_piece(view) in UFO
    if has_scanner(view):
        hidden = view["seats"][view["seat"]]["hidden"]
        around = touching(view["zones"])
        beside = {near for zone, thing in hidden if thing in UFO for near in around[zone]}
        # A piece goes away from the others, and a hazard beside one, if there is room.
        if suitable := [action for action in legal if (zone_of(action) in beside) != ufo]:
            action = bot.choose(view, suitable)
            return Hint(action, "spread" if ufo else "guard", {"zone": zone_of(action)})
    action = bot.choose(view, legal)
    return Hint(action, "hide", {"zone": zone_of(action), "ufo": ufo})


def _from_one_number(clues: Clues) -> Hint | None:
    """A piece that a child can be sure of by looking at one number, and perhaps at the 0s."""
    for why, ruled_out in (("only", set()), ("zeros", clues.beside_a_zero())):
        for zone, number in reversed([*clues.numbers.items()]):
            around = clues.free_around(zone)
            area = [near for near in around if near not in ruled_out]
            if number and number == len(area):
                zeros = [z for z in _numbers_around(clues, around) if clues.numbers[z] == 0]
                return _call(area[0], why, [zone, *zeros], area, source=zone, count=number)
    return None


def _from_the_odds(clues: Clues) -> Hint:
    layouts = scanning.estimate(clues)
    odds = {zone: layouts.odds(zone) for zone in layouts.holding}
    best = max(odds, key=lambda zone: (layouts.holding[zone], scanning.news(clues, odds, zone)))
    ruled_out = clues.beside_a_zero()
    if layouts.is_certain(best):
        # The 0s are left out where there are others: they would clutter the board.
        numbers = [zone for zone, number in clues.numbers.items() if number] or [*clues.numbers]
        return _call(best, "certain", numbers, [best], missing=clues.missing)
    areas = {
        zone: [near for near in clues.free_around(zone) if near not in ruled_out]
        for zone in _numbers_around(clues, [best])
    }
    if not areas:
        return _call(best, "explore", [], clues.free_around(best), calls=len(clues.numbers))
    source = max(areas, key=lambda zone: clues.numbers[zone] / len(areas[zone]))
    return _call(
        best, "likely", [source], areas[source], source=source, count=clues.numbers[source]
    )


def _numbers_around(clues: Clues, zones: list[int]) -> list[int]:
    """The called zones that touch any of these."""
    around = touching(clues.zones)
    return sorted({near for zone in zones for near in around[zone] if near in clues.numbers})


def _call(zone: int, why: str, numbers: list[int], area: list[int], **facts: int) -> Hint:
    facts |= {"zone": zone, "size": len(area)}
    return Hint(f"call {zone}", why, {**facts, "numbers": numbers, "area": area})
