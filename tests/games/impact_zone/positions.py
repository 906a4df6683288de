"""Positions with the scanner, in which seat 0 searches a side that the test has laid out."""

import saucer
from saucer.games.impact_zone.rules.board import touching
from saucer.games.impact_zone.solver import Clues


def searching(ufo, hazards=None, zones=42):
    """Unless they are given, the hazards lie in the last free zones. Seat 0 hides in 1 to 13."""
    free = [zone for zone in range(1, zones + 1) if zone not in ufo]
    match = saucer.new("impact-zone", zones=zones, scanner=True)
    for seat, layout in enumerate((range(1, 14), [*ufo, *(hazards or free[-6:])])):
        for zone in layout:
            match.play(seat, f"hide {zone}")
    return match


def call(match, *zones):
    """Seat 0 calls these, and gets the last call's events. Seat 1 calls from the far end."""
    for zone in zones:
        your_turn(match)
        events = match.play(0, f"call {zone}")
    return events


def your_turn(match):
    while match.to_act == (1,):
        match.play(1, match.legal(1)[-1])


def numbers(match):
    """Zone → the number that seat 0 sees there."""
    side = match.view(0)["seats"][0]
    return {zone: scan for (zone, _), scan in zip(side["called"], side["scans"], strict=True)}


def clues_for(zones, missing, called):
    """What a seat knows after these calls, if the pieces that it lacks lie in `missing`."""
    around = touching(zones)
    return Clues(zones, {zone: len({*missing} & {*around[zone]}) for zone in called}, len(missing))
