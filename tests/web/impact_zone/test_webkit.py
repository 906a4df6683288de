import secrets

from saucer.games.impact_zone.rules.pieces import UFO
from tests.support.rooms import stacked_room, stored_room
from tests.support.webkit import webkit
from tests.web.impact_zone.desert import ANA, BOT, OPEN_ZONE


def test_a_whole_game_in_webkit(server):
    token = secrets.token_hex(16)
    room = stacked_room(server.db, "impact-zone", {}, [ANA, BOT], token, seed=1)
    with webkit() as browser:
        browser.open(server.url)
        browser.run(
            """localStorage["saucer.v1.rooms"] = JSON.stringify([arguments[0]]);
            localStorage["saucer.v1.settings"] = JSON.stringify({ speed: "instant" });""",
            {"room": room, "token": token, "seated": True},
        )
        browser.open(f"{server.url}#/room/{room}")
        for zone in range(30, 43):
            browser.click(f".hiding .zone[data-zone='{zone}']")
        browser.click(".kit-actions .primary")

        browser.wait(f"!!document.querySelector('{OPEN_ZONE}')")
        assert browser.run(f"return document.querySelector('{OPEN_ZONE}').offsetWidth") >= 44
        hidden = dict(stored_room(server.db, room).match.view(1)["seats"][1]["hidden"])
        sand = next(zone for zone in range(1, 43) if zone not in hidden)
        # The bot hides in the engine's order, so this is one of each hazard, and then the UFO.
        for zone in [sand, *list(hidden)[7::2], *list(hidden)[:7]]:
            browser.click(f"{OPEN_ZONE}[data-zone='{zone}']")
        for piece in UFO:
            browser.click(f".loose[data-piece={piece}]")
        browser.click(".module-button")

        assert browser.wait("document.querySelector('.end h2')?.textContent") == "Ana wins!"
        assert browser.faults() == []
