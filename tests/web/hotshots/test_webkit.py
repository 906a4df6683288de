import json
import secrets

from tests.support.rooms import stacked_room
from tests.support.webkit import webkit
from tests.web.hotshots.driver import ANA, ARMED, BOT, END, FIRST_FOUND, QUESTION

PILES = ["8 5 5 12 germ 10 2 2 +2 7 11", "8 4 4 7 5 black-hole 2 2 5 odd-eater", "5 7 7 2 2 +1"]
YES = f"{QUESTION} .primary"


def test_a_whole_game_in_webkit(server):
    token = secrets.token_hex(16)
    options = {"piles": [*map(str.split, PILES)], "rounds": 3}
    room = stacked_room(server.db, "hotshots", options, [ANA, BOT, BOT], token)
    with webkit() as browser:
        browser.open(server.url)
        browser.run(
            """localStorage["saucer.v1.rooms"] = JSON.stringify([arguments[0]]);
            localStorage["saucer.v1.settings"] = JSON.stringify({ speed: "fast" });""",
            {"room": room, "token": token, "seated": True},
        )
        browser.open(f"{server.url}#/room/{room}")
        browser.wait(f"!!document.querySelector('{ARMED}')")
        assert browser.run("return document.querySelector('.hs-landing').offsetWidth") > 100

        whichever = f"({FIRST_FOUND})({json.dumps([END, YES, ARMED])})"
        clicked = set()
        while (found := browser.wait(whichever)) != END:
            browser.click(found)
            clicked.add(found)

        assert clicked == {YES, ARMED}
        assert browser.run("return document.querySelector('.end h2').textContent") == "Ana wins!"
        browser.wait("!!document.querySelector('.hs-chart svg')")
        assert browser.faults() == []
