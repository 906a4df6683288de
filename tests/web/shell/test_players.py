"""A device's children: their faces, switches, progress and files."""

import json

from playwright.sync_api import expect

from tests.support.browser import MADE_UP_HOST, PHONE, preset
from tests.support.pages import (
    button,
    choose_file,
    choose_from_menu,
    confirm,
    heading,
    link,
    open_tool,
    press,
    room_of,
    throw_button,
    toast,
)
from tests.support.rooms import stored_room
from tests.support.server import Server

ANA = {
    "format": "saucer-player",
    "version": 1,
    "id": "ana1",
    "name": "Ana",
    "face": "jelly",
    "wants": {"help": False},
    "progress": {"missions": {"one": 3}, "album": {"luna": True}},
}
OPEN = "Open a player's file"


def run(page, code, given=None):
    """Runs a function's body, with the players' modules as `P` and its argument as `given`."""
    return page.evaluate(
        f"""async (given) => {{
            const names = ["core/players", "players/file", "players/merge"];
            const modules = await Promise.all(names.map((name) => import(`./web/${{name}}.js`)));
            const P = Object.assign({{}}, ...modules);
            {code}
        }}""",
        given,
    )


def stored(page):
    return page.evaluate("Object.fromEntries(Object.entries(localStorage))")


def expect_face(page, place, face):
    drawn = page.evaluate(
        """async (face) => Object.assign(document.createElement("i"), {
            innerHTML: (await import("./web/art/aliens.js")).alien(face),
        }).innerHTML""",
        face,
    )
    expect(place.first).to_have_js_property("innerHTML", drawn)


def test_children_who_cannot_type_pick_aliens_and_meet_on_plain_http(new_page, tmp_path):
    host, guest = new_page(size=PHONE), new_page()
    with Server(tmp_path, "--allow-host", MADE_UP_HOST) as server:
        host.goto(f"http://{MADE_UP_HOST}:{server.port}/")
        press(host, "Pick your alien")
        expect(host.get_by_role("radio")).to_have_count(8)
        host.get_by_label("Jelly").check()
        press(host, "That's me!")
        expect(button(host, "Jelly")).to_have_attribute("aria-pressed", "true")
        link(host, "Play").last.click()
        host.get_by_role("group", name="Player 2").get_by_label("Invite a friend").check()
        press(host, "Start")
        invite = host.get_by_label("Link", exact=True).input_value()

        preset(guest.context, "names", ["Ana", "Ben"])
        guest.goto(invite)
        expect_face(guest, guest.locator(".lobby-seats .portrait"), "jelly")
        press(guest, "Sit down as Ben")
        expect_face(host, host.locator('.table-box .plate[data-seat="1"] .portrait'), "hopper")
        choose_from_menu(host, "Give up this game")
        confirm(host, "Give up")
        expect(heading(host, "Ben wins!")).to_be_visible()
        expect_face(host, host.locator(".end-faces .portrait"), "hopper")
        link(host, "Replay").click()
        expect(button(host, "Go to the end")).to_be_visible()
        expect_face(host, host.locator('.plate[data-seat="0"] .portrait'), "jelly")
        link(guest, "Home").click()
        expect(button(guest, "Ben")).to_have_attribute("aria-pressed", "true")


def test_siblings_have_their_own_switches_and_two_tabs_lose_nothing(page, server):
    preset(page.context, "names", ["Ana", "Ben"])
    page.goto(f"{server.url}#/new/hotshots")
    press(page, "Ben in seat 2")
    press(page, "Ben in seat 1")
    press(page, "Start")
    expect(throw_button(page)).to_be_visible()
    seats = stored_room(server.db, room_of(page)).seats
    assert [(seat.name, seat.face) for seat in seats] == [("Ben", "hopper"), ("Ana", "cadet")]

    tab = page.context.new_page()
    tab.goto(server.url)
    page.evaluate(
        """async () => {
            window.heard = [];
            (await import("./web/core/settings.js")).onChange((name) => heard.push(name));
        }"""
    )
    # Ben's dialog is open in one tab while the other changes him.
    press(tab, "Ben")
    tab.get_by_label("Your name").fill("Benito")
    tab.get_by_label("Read to me").check()
    press(page, "Settings")
    page.get_by_role("group", name="Ben").get_by_label("Help").uncheck()
    run(page, 'P.updateProgress(P.currentPlayer(), "missions", (old) => ({ ...old, one: 3 }));')
    tab.wait_for_function("Object.keys(localStorage).some((key) => key.endsWith('.missions'))")
    run(tab, 'P.updateProgress(P.currentPlayer(), "missions", (old) => ({ ...old, two: 1 }));')
    press(tab, "That's me!")

    page.wait_for_function("() => String(heard) === 'help,readToMe'")
    wanted = page.evaluate(
        """async ([room, seats]) => {
            const { seatWants } = await import("./web/room/seated.js");
            const ask = (seat) => (name) => seatWants({ room, seats, yours: [0, 1] }, seat, name);
            return [0, 1].map((seat) => ["help", "readToMe", "youCallIt"].filter(ask(seat)));
        }""",
        [room_of(page), [{"name": seat.name} for seat in seats]],
    )
    assert wanted == [["readToMe"], ["help"]]
    both = run(page, 'return P.allPlayers().map((p) => [p.name, P.readProgress(p, "missions")]);')
    assert both == [["Ana", {}], ["Benito", {"one": 3, "two": 1}]]


def test_a_player_goes_to_another_device_and_back_and_is_deleted(new_page, server):
    home, away = new_page(), new_page()
    home.goto(server.url)
    open_tool(home, "Players and their files")
    choose_file(home, OPEN, "ana.json", json.dumps(ANA).encode())
    expect(toast(home)).to_have_text("Ana is here!")
    press(home, "Change Ana")
    expect(home.get_by_label("Help")).not_to_be_checked()
    expect(home.get_by_role("radio")).to_have_count(9)
    home.get_by_label("Luna").check()
    press(home, "That's me!")
    with home.expect_download() as download:
        press(home, "Save Ana to a file")
    file = download.value.path().read_bytes()
    assert download.value.suggested_filename == "saucer-player-Ana.json"
    assert json.loads(file) == ANA | {"face": "luna"}

    away.goto(f"{server.url}#/new/hotshots")
    away.get_by_label("Name of player 1").fill("ana")
    press(away, "Start")
    expect(throw_button(away)).to_be_visible()
    run(away, 'P.updateProgress(P.currentPlayer(), "missions", () => ({ one: 1, two: 2 }));')
    away.goto(f"{server.url}#/players")
    choose_file(away, OPEN, "cut.json", file[:-9])
    expect(toast(away)).to_contain_text("damaged")
    choose_file(away, OPEN, "ana.json", file)
    confirm(away, "The same child")
    expect(toast(away)).to_contain_text("now has the progress")
    progress = run(away, 'return P.allPlayers().map((one) => P.readAll(one, "progress"));')
    assert progress == [{"missions": {"one": 3, "two": 2}, "album": {"luna": True}}]

    press(away, "Delete ana")
    confirm(away, "Delete")
    expect(away.get_by_text("Nobody has played here yet.")).to_be_visible()
    assert [key for key in stored(away) if ".player." in key] == []
    link(away, "Home").click()
    expect(button(away, "Pick your alien")).to_be_visible()
    expect(heading(away, "Keep playing")).to_be_hidden()


def changed(**fields):
    return json.dumps(ANA | fields)


REFUSED = {
    "not-a-player": [
        *("", "null", "[]", "\x00\x89PNG", '{"game": "hotshots", "version": 1}'),
        changed(progress={"missions": {"big": "x" * 500_000}}),
    ],
    "newer-player": [changed(version=2, progress=[]), changed(id="newer")],
    "damaged-player": [
        changed()[:-1],
        *(changed(version=version) for version in (0, "1", None, 1.5)),
        *(changed(id=bad) for bad in ("", "a.progress.album", 7, "a" * 33)),
        *(changed(name=bad) for bad in (7, "x" * 21, "a" + "\u200b" * 500)),
        *(changed(face=bad) for bad in ("<img src=x>", None)),
        *(changed(wants=bad) for bad in (None, {"help": 1}, {"a.b": True})),
        *(changed(progress=bad) for bad in ([], {"album": []}, {"../x": {}})),
        changed(progress={f"s{n}": {} for n in range(51)}),
        changed(progress={"missions": {"__proto__": {"polluted": True}}}),
        changed(progress={"missions": {"constructor": 1}}),
        changed().replace("3", "1e999"),
        changed().replace("3", "[" * 5000 + "]" * 5000),
    ],
}
MERGES = [
    ({"a": 1, "b": 3}, {"b": 2, "c": 1}, {"a": 1, "b": 3, "c": 1}),
    ({"a": {"won": False}}, {"a": {"won": True}}, {"a": {"won": True}}),
    ({"a": [1, 2]}, {"a": [2, 3]}, {"a": [1, 2, 3]}),
    ({"rating": 9, "count": 1}, {"rating": 4, "count": 5}, {"rating": 4, "count": 5}),
    ({"rating": 4, "count": 5}, {"rating": 9, "count": 1}, {"rating": 4, "count": 5}),
    (
        {"a": "here", "b": 2, "c": None},
        {"a": "far", "b": {}, "c": 1},
        {"a": "here", "b": 2, "c": 1},
    ),
    ({}, {"toString": 1}, {"toString": 1}),
]


def test_files_are_checked_before_anything_is_stored_and_merged_without_loss(page, server):
    preset(page.context, "player.newer", {"version": 2, "face": "cadet"})
    page.goto(f"{server.url}#/players")
    expect(page.get_by_text("Nobody has played here yet.")).to_be_visible()
    before = stored(page)
    attempt = """return Promise.all(given.map((text) => P.readPlayerFile(new Blob([text]))
        .then((file) => P.addFromFile(file).player.name, (error) => error.code ?? error.stack)));"""
    for code, texts in REFUSED.items():
        assert run(page, attempt, texts) == [code] * len(texts)
    assert stored(page) == before

    resaved = "\ufeff" + json.dumps(ANA | {"later": 1}, indent=2).replace("\n", "\r\n")
    odd = [
        changed(id="b", name="<b>\u202eBo</b>", face="unheard-of"),
        changed(id="c", name="\u3164"),
    ]
    assert run(page, attempt, [resaved, changed(), *odd]) == ["Ana", "Ana", "<b> Bo</b>", None]
    expect(page.locator(".player-list h2")).to_have_text(["Ana", "<b> Bo</b>", "Jelly"])

    twice = "return given.map(([here, far]) => P.merged(P.merged(here, far), far));"
    assert run(page, twice, MERGES) == [result for *_, result in MERGES]


def test_full_storage_keeps_the_old_names_and_says_that_a_file_will_not_last(page, server):
    preset(page.context, "names", ["Ben"])
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('Full'); };")
    page.goto(f"{server.url}#/players")
    choose_file(page, OPEN, "ana.json", changed().encode())
    expect(toast(page)).to_contain_text("cannot store Ana")
    expect(page.locator(".player-list h2")).to_have_text(["Ben", "Ana"])
    assert stored(page)["saucer.v1.names"] == '["Ben"]'
