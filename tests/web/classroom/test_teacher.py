"""The teacher's page, on plain HTTP. The pupils' devices are raw sockets."""

import csv
import re
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.support.browser import MADE_UP_HOST, SIZES, TABLET, check_axe, no_sideways_scroll
from tests.support.pages import banner, button, confirm, heading, link, press
from tests.support.server import Server
from tests.web.classroom.teaching import Pupil, begin, card, start_class

FORMULA = "=1+1"
NAMES = [
    "Ana",
    "Zoë",
    FORMULA,
    *(f"Maximiliana Gonzal{letter}" for letter in "abcdefghijklmnopqrstuvwxy"),
]


@pytest.fixture
def sockets():
    with ExitStack() as stack:
        yield stack.enter_context


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})


def fits_every_size(page):
    for size in SIZES:
        resize(page, size)
        no_sideways_scroll(page)
    resize(page, TABLET)


def test_a_check_from_the_list_of_names_to_the_report(page, server, sockets):
    url = f"http://{MADE_UP_HOST}:{server.port}/"
    class_id = start_class(page, url)
    code = page.locator("[data-class-code]").get_attribute("data-class-code")
    expect(page.get_by_text(f"{url}#/join/{code}")).to_be_visible()
    sockets(Pupil(server, class_id))
    expect(page.get_by_text("The network works: 1 device")).to_be_visible()

    press(page, "Paste a list")
    rows = (f"{name}, Family {number}" for number, name in enumerate([*NAMES, "Teacher"]))
    page.get_by_label("Names", exact=True).fill("\n".join(rows))
    page.get_by_role("radio", name="Ana · Zoë").check()
    page.get_by_role("checkbox", name="Teacher").uncheck()
    press(page, "Add the names")
    ana, zoe, formula = (sockets(Pupil(server, class_id, name)) for name in NAMES[:3])
    expect(page.get_by_text("3 of 28 here")).to_be_visible()

    begin(page, "The check")
    button(page, "Ana").click()
    page.get_by_label("Name", exact=True).fill("Anit")
    number, choice = zoe.answer_check([False] * 3)
    stuck = page.locator('[data-status="stuck"].overview-card')
    expect(stuck).to_contain_text("Zoë")
    expect(stuck).to_contain_text(f"Step 4 of 12 · 0/3 rightSaid {number} is {choice}")
    page.keyboard.type("a")  # The news has taken neither the focus nor what was typed.
    page.keyboard.press("Enter")
    ana.answer_check([True] * 12)
    formula.socket.close()
    expect(card(page, "Anita")).to_contain_text("Done")
    expect(card(page, FORMULA)).to_contain_text("Away")
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    other = sockets(Pupil(server, class_id, FORMULA, same=True))
    button(page, "Allow").wait_for()
    check_axe(page)
    fits_every_size(page)
    press(page, "Allow")
    other.read_until(lambda: other.state["pupils"])

    link(page, "Project").click()
    expect(heading(page, "3 pupils are in")).to_be_visible()
    expect(page.locator("main")).not_to_contain_text(re.compile("Said|wrong|right|Done|settings"))
    fits_every_size(page)

    link(page, "Report").click()
    expect(page.locator("tbody tr").last).to_contain_text("Secure")
    zoe.answer_check([True] * 8 + [False])
    expect(page.locator("tbody tr").first).to_contain_text("ZoëNeeds help check: 8 of 12")
    press(page, "Needs help")
    expect(page.locator('[data-mark="wrong"]')).to_have_count(4)
    page.keyboard.press("Escape")

    press(page, "Meet again")
    confirm(page, "Meet again")
    expect(page.get_by_text("0 of 28 here")).to_be_visible()
    zoe.do("join", name="Zoë")
    begin(page, "The check")
    zoe.catch_up()
    zoe.answer_check([True] * 12)
    link(page, "Report").click()
    last = page.locator("tbody tr").last
    expect(last).to_contain_text("ZoëSecure check: 12 of 12Before: Needs help (check: 8 of 12)")
    check_axe(page)
    fits_every_size(page)

    with page.expect_download() as download:
        press(page, "Save as CSV")
    text = download.value.path().read_bytes().decode()
    assert text.startswith('\ufeff"Pupil",')
    saved = [*csv.DictReader(text[1:].splitlines())]
    assert (len(saved), saved[0]["Pupil"]) == (2 * 28, f"'{FORMULA}")
    assert [
        (row["Verdict"], row["Right"], row["Verdict before"])
        for row in saved
        if row["Pupil"] == "Zoë"
    ] == [("Needs help", "8", ""), ("Secure", "12", "Needs help")]


def test_a_game_through_a_kill_and_then_the_key_and_the_end(page, tmp_path, sockets):
    with Server(tmp_path) as server:
        page.goto(f"{server.url}#/class")
        button(page, "Start a class").dblclick()
        expect(page.get_by_text("To let other devices at home join")).to_be_visible()
        class_id = page.url.rpartition("/")[2]
        pupils = [sockets(Pupil(server, class_id, name)) for name in ("Ana", "Ben", "Cleo")]
        press(page, "Choose an activity")
        page.get_by_label("Alien Hotshots").check()
        page.get_by_label("Simple game").check()
        page.get_by_label("Easy robot").check()
        press(page, "Start for everyone")
        pupils[0].await_activity("game")
        activity = pupils[0].state["activity"]
        assert (activity["options"]["simple"], activity["robot"]) == (True, "easy")

        button(page, "Ben").click()
        page.get_by_label("Change places with").select_option(label="Table 2: Robot")
        press(page, "Move")
        link(card(page, "Ben"), "Watch table 2").click()
        expect(page.locator(".table-box")).to_contain_text("Cleo")
        page.reload()
        link(page, "Back to the class").click()
        expect(link(page, "Back to the class")).to_have_count(0)

        button(page, "Pause all").wait_for()
        server.kill()
        expect(banner(page)).to_be_visible()
        press(page, "Pause all")
        server.start()
        expect(button(page, "Resume")).to_be_focused()
        expect(banner(page)).to_be_hidden()
        ana = sockets(Pupil(server, class_id, token=pupils[0].token))
        assert ana.state["paused"]

        press(page, "Class settings")
        page.get_by_label("Title of the class").fill("Room <b>2")
        page.get_by_label("Sound effects").check()
        ana.read_until(lambda: ana.state["settings"]["sound"])
        press(page, "Teach from another device")
        with_key = page.get_by_label("Link", exact=True).input_value()

        page.goto(f"{server.url}#/teach/{class_id}/{'0' * 32}")  # It must not replace the key.
        expect(page).to_have_url(f"{server.url}#/teach/{class_id}")
        page.goto(f"{server.url}#/class")
        expect(page.locator(".my-classes li")).to_have_text([re.compile("Room <b>23 pupils")])
        page.evaluate("localStorage.clear()")
        page.goto(f"{server.url}#/teach/{class_id}")
        expect(page.get_by_text("does not have the teacher's key")).to_be_visible()
        page.goto(with_key)
        expect(heading(page, "Room <b>2")).to_be_visible()
        assert page.url == f"{server.url}#/teach/{class_id}"

        press(page, "Class settings")
        press(page, "Delete this class")
        press(page, "Delete")
        expect(button(page, "Start a class")).to_be_visible()
        assert page.evaluate("Object.keys(localStorage).join()").count("class-key") == 0
        ana.read_until(lambda: ana.heard[-1].get("code") == "no-such-class")


def showdown(*showing):
    numbers = [int(card) if card and card.isdigit() else None for card in showing]
    return {"game": "hotshots", "kind": "showdown", "showing": showing, "numbers": numbers}


SUM = {"start": 12, "adds": False}
CLAIMS = [
    ({"kind": "odd-or-even", "number": 13}, "even", "13 is even"),
    ({"kind": "find-parity", "parity": "odd"}, "12", "12 is odd"),
    ({"kind": "biggest", "numbers": [7, 9]}, "7", "7 is the bigger of 7 and 9"),
    ({"kind": "smallest", "numbers": [7, 9, 3]}, "9", "9 is the smallest of 7, 9 and 3"),
    ({"game": "hotshots", "kind": "sum", **SUM, "change": 3}, "8", "12 − 3 = 8"),
    ({"kind": "missing", **SUM, "result": 7}, "4", "12 − 4 = 7"),
    ({"game": "hotshots", "kind": "puzzle"}, "throw germ", "Space Germ wins the puzzle"),
    ({"game": "impact-zone", "kind": "puzzle"}, "call 16", "zone 16 must hold a piece"),
    ({"game": "gone", "kind": "puzzle"}, "roll", "the answer is “roll”"),
    (showdown("odd-eater", "7"), "1", "7 beats Odd Eater"),
    (showdown("5", "7"), "war", "5 against 7 is a war"),
    (showdown("5", None, "7"), "0", "5 wins in 5 / no card / 7"),
    (showdown("4", "germ"), "germ", "the Germ takes 4 against Space Germ"),
]
RISKY_CELLS = ["=1+1", " =1+1", "\t=1", "+1", "-A1", "@SUM(A1)", "＝1", "007", "May 2", "Julio 2"]
PLAIN_CELLS = ["Ana", "Ana 2", "May", "Mary-Jo", "Maya 2"]
# Who has the turn, who sits in the other seat, the seconds that have passed, and a pause.
WAITS = [
    ([0], 1, 59, False, ""),
    ([0], 1, 60, False, "Table waits 1 min"),
    ([0], 1, 600, True, ""),
    ([1], 1, 600, False, ""),
    ([0, 1], 1, 149, False, ""),
    ([0], None, 150, False, "Idle for 2 min"),
]

WORDS = """async ([claims, cells, waits]) => {
    const { whatWasSaid } = await import("./web/teacher/answers.js");
    const { asText } = await import("./web/teacher/csv.js");
    const { statusOf } = await import("./web/teacher/pupil-status.js");
    const { loadLanguage } = await import("./web/core/i18n.js");
    const said = () => claims.map(([asked, choice]) => whatWasSaid({ asked, choice }));
    const pupil = { device: 0, connected: true, table: 1, seat: 0, active: 0, wrong_in_a_row: 2 };
    const stuck = waits.map(([to_act, other, now, paused]) => {
        const tables = [{ table: 1, pupils: [0, other], status: "playing", to_act, updated: 0 }];
        return statusOf(pupil, { activity: { kind: "game" }, tables, paused }, now).why;
    });
    const english = said();
    await loadLanguage("es");
    return { english, spanish: said(), cells: cells.map(asText), stuck };
}"""


def test_answers_in_words_names_in_cells_who_is_stuck_and_classes_that_are_off(page, server):
    page.route("**/api/about", lambda route: route.fulfill(json={"classes": False}))
    page.goto(f"{server.url}#/class")
    expect(page.get_by_text("Live classes are off")).to_be_visible()
    expect(button(page, "Start a class")).to_have_count(0)
    expect(button(page, "Open the tables")).to_be_visible()

    found = page.evaluate(WORDS, [CLAIMS, RISKY_CELLS + PLAIN_CELLS, WAITS])
    assert found["english"] == [f"Said {claim}" for *_, claim in CLAIMS]
    assert found["spanish"][0] == "Dijo que 13 es par"
    assert not re.search("null|undefined", " ".join(found["spanish"]))
    assert found["cells"] == [f"'{cell}" for cell in RISKY_CELLS] + PLAIN_CELLS
    assert found["stuck"] == [why for *_, why in WAITS]
