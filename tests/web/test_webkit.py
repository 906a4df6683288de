"""A whole game of each kind in WebKit."""

import json

from saucer.games.impact_zone.rules.pieces import UFO
from tests.support.pages import ANA, ARMED, BOT
from tests.support.rooms import stacked_room, stored_room
from tests.support.wire import new_token
from tests.web.hotshots.driver import END, FIRST_FOUND, QUESTION
from tests.web.impact_zone.desert import OPEN_ZONE

PILES = ["8 5 5 12 germ 10 2 2 +2 7 11", "8 4 4 7 5 black-hole 2 2 5 odd-eater", "5 7 7 2 2 +1"]
YES = f"{QUESTION} .primary"


def sit_down(webkit, server, game, seats, options):
    token = new_token()
    room = stacked_room(server.db, game, options, seats, token, seed=1)
    webkit.open(f"{server.url}healthz")
    webkit.run(
        """localStorage["saucer.v1.rooms"] = JSON.stringify([arguments[0]]);""",
        {"room": room, "token": token, "seated": True},
    )
    return room


def show(webkit, server, room, speed):
    webkit.run(
        """localStorage["saucer.v1.settings"] = JSON.stringify(arguments[0]);""", {"speed": speed}
    )
    webkit.open(f"{server.url}#/room/{room}")


def test_alien_hotshots(webkit, server):
    options = {"piles": [*map(str.split, PILES)], "rounds": 3}
    room = sit_down(webkit, server, "hotshots", [ANA, BOT, BOT], options)

    # WebKit draws slowly without a graphics card, so only the first volley is animated.
    show(webkit, server, room, "fast")
    webkit.wait(f"!!document.querySelector('{ARMED}')")
    assert webkit.run("return document.querySelector('.hs-landing').offsetWidth") > 100
    webkit.click(ARMED)
    webkit.wait(f"!!document.querySelector('.hs:has(.hs-centre.war) {ARMED}')")
    assert webkit.faults() == []

    show(webkit, server, room, "instant")
    whichever = f"({FIRST_FOUND})({json.dumps([END, YES, ARMED])})"
    clicked = set()
    while (found := webkit.wait(whichever)) != END:
        if webkit.try_click(found):
            clicked.add(found)
    assert clicked == {YES, ARMED}
    assert webkit.run("return document.querySelector('.end h2').textContent") == "Ana wins!"
    webkit.wait("!!document.querySelector('.hs-chart svg')")
    assert webkit.faults() == []


def test_impact_zone(webkit, server):
    room = sit_down(webkit, server, "impact-zone", [ANA, BOT], {})
    show(webkit, server, room, "instant")
    for zone in range(30, 43):
        webkit.click(f".hiding .zone[data-zone='{zone}']")
    webkit.click(".kit-actions .primary")

    webkit.wait(f"!!document.querySelector('{OPEN_ZONE}')")
    assert webkit.run(f"return document.querySelector('{OPEN_ZONE}').offsetWidth") >= 44
    hidden = dict(stored_room(server.db, room).match.view(1)["seats"][1]["hidden"])
    sand = next(zone for zone in range(1, 43) if zone not in hidden)
    # The bot hides in the engine's order, so this is one of each hazard, and then the UFO.
    for zone in [sand, *list(hidden)[7::2], *list(hidden)[:7]]:
        webkit.click(f"{OPEN_ZONE}[data-zone='{zone}']")
    for piece in UFO:
        webkit.click(f".loose[data-piece={piece}]")
    webkit.click(".module-button")

    assert webkit.wait("document.querySelector('.end h2')?.textContent") == "Ana wins!"
    assert webkit.faults() == []
