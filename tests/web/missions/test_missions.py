import re

import pytest
from playwright.sync_api import expect

from saucer.learning.missions import files
from tests.support.browser import PHONE, SIZES, check_axe, no_sideways_scroll, preset
from tests.support.pages import button, link, press, tab_to
from tests.support.server import Server
from tests.web.hotshots.driver import PICK
from tests.web.missions.driver import Child, stop, track

MEADOW, MOONS, *_ = ([mission.id for mission in world.missions] for world in files.worlds())

KEEP_STARS = """async (mission) => {
    const { currentPlayer } = await import("./web/core/players.js");
    (await import("./web/missions/progress.js")).keepStars(currentPlayer(), mission, 1);
}"""


@pytest.fixture
def page(new_page):
    return new_page(reduced_motion="reduce")


def add_player(page, name, face, added, stars=None):
    record = {"version": 1, "name": name, "face": face, "added": added}
    preset(page.context, f"player.{name}", record)
    preset(page.context, f"player.{name}.progress.missions", stars or {})


def expect_next(page, mission):
    expect(page.locator(".stop:has(.map-pilot)")).to_have_attribute("data-key", mission)


def test_a_whole_world_with_a_restart_rescues_an_alien(page, tmp_path, keep):
    server = keep(Server(tmp_path))
    page.goto(f"{server.url}#/missions")
    child = Child(page)

    # A mistake outlasts a reload, and costs a star.
    child.open(stop(page, MEADOW[0]).click)
    child.play(until=4)
    child.choose(4, right=False)
    page.locator(".task-again").wait_for()
    child.open(page.reload)
    assert child.place == 4
    child.play()
    expect(page.locator(".result .star-row")).to_have_accessible_name("2 of 3 stars")
    press(page, "Next")

    for mission in MEADOW[1:-1]:
        expect_next(page, mission)
        expect(page.locator(".listen.inviting")).to_have_count(int(mission in MEADOW[:3]))
        child.open(button(page, "Play").click)
        child.play()
        press(page, "Next")

    # The server dies and the tab is closed, in the middle of the last mission's game.
    expect_next(page, MEADOW[-1])
    child.open(stop(page, MEADOW[-1]).click)
    child.play(until=len(child.steps) - 1)
    press(page, "Play")
    page.locator(f'.hs-spot:has([data-card="11"]) {PICK}').click()
    expect(page.locator('.hs-place[data-seat="0"] .hs-heap')).to_contain_text("2")
    room, context = page.url, page.context
    page.close()
    server.kill()
    server.start()
    page = context.new_page()
    child = Child(page)
    page.goto(server.url)
    expect(page.locator(".mission-tally")).to_have_text("11")
    expect(page.locator(".my-games:visible")).to_have_count(0)
    page.locator('a[href="#/missions"]').click()
    child.open(button(page, "Play").click)
    press(page, "Keep playing")
    expect(page).to_have_url(room)
    child.finish_game()
    expect(page.locator(".result .star-row")).to_have_accessible_name("3 of 3 stars")

    press(page, "Next")
    page.locator(".rescue-alien.caught").click()
    press(page, "Be Comet")
    press(page, "Next")
    expect_next(page, MOONS[0])
    expect(button(page, "Comet is playing. Change player")).to_be_visible()
    expect(stop(page, MEADOW[0])).to_have_accessible_name("Bigger wins: 2 of 3 stars")

    # No mission and no room is left in the history.
    page.go_back()
    expect(page.locator(".mission-tally")).to_have_accessible_name("14 stars. Friends rescued: 1")


def test_siblings_and_tabs_keep_their_own_places(page, server):
    add_player(page, "Ana", "fuzz", 1, dict.fromkeys(MEADOW, 3))
    add_player(page, "Ben", "trio", 2)
    page.goto(f"{server.url}#/missions")
    child = Child(page)
    child.open(stop(page, MOONS[0]).click)
    child.play(until=2)

    other = page.context.new_page()
    other.goto(f"{server.url}#/missions")
    press(other, "Ana is playing. Change player")
    press(other, "Ben")
    expect_next(other, MEADOW[0])
    other.goto(f"{server.url}#/missions/{MOONS[0]}")  # It is locked for him.
    expect(other).to_have_url(re.compile("#/missions$"))
    stop(other, MEADOW[1]).click(force=True)
    expect(other.locator(".map-dock")).to_contain_text("Not yet!")

    child.open(page.reload)
    assert child.place == 2
    press(other, "Ben is playing. Change player")
    press(other, "Ana")
    twin = Child(other)
    twin.open(stop(other, MOONS[0]).click)
    twin.play(until=4)  # It overtakes the first tab, which then catches up.
    press(page, "Next")
    expect(track(page)).to_have_attribute("aria-valuenow", "4")

    other.go_back()
    expect_next(other, MOONS[0])
    page.evaluate(KEEP_STARS, MOONS[0])
    expect_next(other, MOONS[1])

    # Opened by its address, a mission leads to the map, though the map opened it earlier.
    link(page, "Home").click()
    page.locator(".mission-tally").wait_for()
    page.goto(f"{server.url}#/missions/{MOONS[0]}")
    page.locator('[data-key="back"]').click()
    expect(page).to_have_url(re.compile("#/missions$"))


def test_a_lost_game_can_be_tried_again_or_left_and_one_star_skips_nothing(page, server):
    add_player(page, "Ana", "fuzz", 1)
    run = {"version": 1, "seed": "a", "scores": [0, 1, 1, 1, 1], "notes": {}}
    preset(page.context, f"player.Ana.run.{MEADOW[-1]}", run)
    page.goto(f"{server.url}#/missions/{MEADOW[-1]}")
    rooms = set()
    for start in ("Play", "Try again"):
        press(page, start)
        press(page, "Table menu")
        rooms.add(page.url)
        press(page, "Give up this game")
        page.get_by_role("dialog").locator(".primary").click()
        press(page, "Back to the mission")
    assert len(rooms) == 2
    press(page, "Go on")
    expect(page.locator(".task-prompt")).to_contain_text("Two stars here will free Comet.")
    page.reload()
    expect_next(page, MEADOW[0])


def broken_pictures(page):
    named = {
        (mission.game, re.sub(" (wins|loses|eaten)$", "", name))
        for world in files.worlds()
        for mission in world.missions
        for step in mission.steps
        for name in [mission.picture, *getattr(step, "pictures", ())]
    }
    return page.evaluate(
        """async (named) => {
            const { loadPictures } = await import("./web/missions/pictures.js");
            const broken = [];
            for (const [game, name] of named) {
                const markup = (await loadPictures(game, { face: "fuzz" }))(name);
                if (/NaN|undefined|star-art/.test(markup)) broken.push(name);
            }
            return broken;
        }""",
        [*map(list, named)],
    )


OVERLAPS = """() => {
    const boxes = [...document.querySelectorAll(".stop-disc, .stop-title, .world > h2")]
        .map((part) => [part.closest(".stop") ?? part, part.getBoundingClientRect()]);
    return boxes.flatMap(([one, a]) => boxes.filter(([other, b]) =>
        a.left < 0 || a.right > innerWidth || (one !== other &&
        a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)
    ).slice(0, 1).map(() => one.textContent));
}"""


def test_the_map_fits_every_size_in_spanish_and_works_by_keyboard(new_page, server):
    page = new_page(size=PHONE, locale="es-MX", reduced_motion="reduce")
    add_player(page, "Ana", "fuzz", 1, {MEADOW[-1]: 2, MOONS[0]: 3})
    page.goto(f"{server.url}#/missions")
    expect(page.locator(".map-pilot")).to_be_in_viewport()
    assert broken_pictures(page) == []
    check_axe(page)
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        no_sideways_scroll(page)
        assert page.evaluate(OVERLAPS) == []

    page.locator(".map-album").press("Enter")
    check_axe(page)
    tab_to(page, button(page, "Cometa"))
    page.keyboard.press("Enter")
    expect(button(page, "Cometa")).to_have_attribute("aria-pressed", "true")
    page.keyboard.press("Escape")
    tab_to(page, button(page, "Jugar"))
    page.keyboard.press("Enter")
    expect(button(page, "Seguir")).to_be_focused()
    expect(page.locator("#announcements")).to_contain_text("El Comeimpares se come los impares.")
    check_axe(page)
    page.keyboard.press("Enter")
    expect(track(page)).to_have_attribute("aria-valuenow", "1")
