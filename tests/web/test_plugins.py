"""Plug-ins in the page: the defaults for what a game leaves out, and parts of its own."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.support import plugins
from tests.support.browser import PHONE, Device, check_axe, no_sideways_scroll
from tests.support.pages import button, heading, link, open_tool, room_of, take_seat, unfold_tools
from tests.support.server import Server

# It has no text, no folder, and a hundred actions.
PICK = """
from saucer.engine import Game, State

class Pick(State):
    def legal(self, seat):
        return [f"pick {number}" for number in range(1, 101)]

    def apply(self, seat, action):
        self.to_act, self.winners = (), (seat,)
        return [{"type": "picked", "seat": seat}]

    def describe(self, seat):
        return {"top_secret": False, "range": {"from": 1, "to": 100}}

GAME = Game(name="pick", state=Pick, open_table=True)
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("plugins")
    env = plugins.installed(folder, {**plugins.PACKAGES, "pick": PICK})
    with Server(folder, env=env) as running:
        yield running


def start_on_one_screen(page, server, game):
    page.goto(f"{server.url}#/new/{game}")
    page.get_by_label("Name of player 1").fill("Ana")
    page.get_by_role("group", name="Player 2").get_by_label("On this screen").check()
    page.get_by_label("Name of player 2").fill("Ben")
    button(page, "Start").click()


def actions(page):
    return page.locator(".plain-actions button:not([aria-disabled])")


def roll_to_the_end(page):
    end = page.locator(".end")
    while True:
        expect(actions(page).first.or_(end)).to_be_visible()
        if end.count():
            return
        actions(page).first.press("Enter")


def test_pig_is_set_up_played_replayed_and_played_again(new_page, server):
    page = new_page(size=PHONE)
    page.goto(server.url)
    box = page.get_by_role("region", name="Pig")
    expect(box.locator(".cover svg")).to_be_visible()
    expect(button(box, "Show me how")).to_have_count(0)
    link(box, "Play").click()

    expect(page.get_by_label("Points to win")).to_have_value("100")
    expect(page.get_by_label("Hard robot")).to_have_count(0)
    page.get_by_label("Points to win").fill("7")
    page.get_by_label("Name of player 1").fill("Ana")
    button(page, "Add a player").click()
    check_axe(page)
    button(page, "Start").click()

    expect(heading(page, "Ana, your turn!")).to_be_visible()
    expect(page.get_by_role("list", name="Players").get_by_text("0 points")).to_have_count(3)
    expect(page.get_by_text("In the pot: 0")).to_be_visible()
    expect(actions(page)).to_have_text(["Roll", "Hold"])
    button(page, "Hint").click()
    expect(page.get_by_role("status")).to_have_text("The robot would choose: Roll")
    expect(button(page, "Roll")).to_be_focused()
    check_axe(page)
    no_sideways_scroll(page)

    roll_to_the_end(page)
    expect(page.locator(".end h2")).to_contain_text("wins!")
    last = page.get_by_role("list", name="What has happened").locator("li").last.inner_text()
    assert " keeps " in last
    expect(page.locator("#announcements")).to_contain_text(last)

    link(page, "Replay").click()
    button(page, "Go to the end").click()
    expect(page.locator(".plain-story")).to_contain_text(last)
    expect(page.get_by_role("img", name="Winner")).to_be_visible()
    page.go_back()
    button(page, "Play again").click()
    expect(page.locator(".end")).to_have_count(0)
    expect(actions(page)).to_have_text(["Roll", "Hold"])


def test_a_guest_sees_the_options_and_a_spectator_gets_no_buttons(new_page, server):
    host, guest, spectator = new_page(), new_page(), new_page(locale="es")
    host.goto(f"{server.url}#/new/pig")
    host.get_by_role("group", name="Player 2").get_by_label("Invite a friend").check()
    host.get_by_label("Name of player 1").fill("Ana")
    button(host, "Start").click()
    url = f"{server.url}#/room/{room_of(host)}"
    expect(host.get_by_text("Points to win: 100")).to_be_visible()
    ways_to_fill = host.locator(".lobby-seats .row button")
    expect(ways_to_fill).to_have_text(["Gentle robot", "Easy robot", "Someone here"])

    take_seat(guest, url, "Ben")
    expect(heading(guest, "Waiting for Ana…")).to_be_visible()
    button(host, "Hold").click()
    expect(heading(guest, "Ben, your turn!")).to_be_visible()
    spectator.goto(url)
    expect(heading(spectator, "Esperando a Ben…")).to_be_visible()
    expect(spectator.locator(".plain-story")).to_contain_text("Ana se queda con 0")
    expect(spectator.locator(".plain-table").get_by_role("button")).to_have_count(0)


def test_a_shared_screen_shows_a_hand_only_behind_the_curtain(page, server):
    start_on_one_screen(page, server, "high-card")
    hand, laid = page.locator(".plain-status dd"), {}
    for name, other in (("Ana", "Ben"), ("Ben", "Ana")):
        expect(page.get_by_text(f"{other}, look away")).to_be_visible()
        expect(heading(page, f"{name}, your turn!")).to_be_visible()
        expect(hand).to_have_text("–")
        expect(page.locator(".plain-actions button")).to_have_count(0)
        button(page, "Only I can see").press("Enter")

        expect(heading(page, f"{name}, your turn!")).to_be_focused()
        cards = hand.inner_text().split(", ")
        expect(actions(page)).to_have_text([f"play {card}" for card in cards])
        button(page, "Hint").click()
        expect(page.get_by_role("status")).to_contain_text("would choose")
        laid[name] = cards[0]
        actions(page).first.click()

    expect(page.locator(".plain-story")).to_contain_text("wins, out of")
    # If Ben has won, his turn goes on, and so does his look at his own secrets.
    secrets = "You laid" if laid["Ana"] > laid["Ben"] else f"You laid the {laid['Ana']}"
    for secret in (secrets, "would choose"):
        expect(page.locator("body")).not_to_contain_text(secret)
    check_axe(page)


def test_the_class_page_makes_a_form_of_the_declared_options(page, server):
    page.goto(f"{server.url}#/class")
    page.get_by_label("High Card").check()
    page.get_by_role("group", name="Players at each table").get_by_label("3").check()
    page.get_by_role("group", name="which card wins").get_by_label("low").check()
    page.get_by_label("no new cards").check()
    expect(page.get_by_text("these hands")).to_have_count(0)
    page.get_by_label("How many tables?").fill("1")
    button(page, "Open the tables").click()
    link(page, "Table 1").click()
    expect(heading(page, "Waiting for 3 more players")).to_be_visible()
    expect(page.locator(".lobby-tags li")).to_have_text(["which card wins: low", "no new cards"])


def test_many_actions_wrap_and_scroll_and_a_view_is_listed_plainly(new_page, server):
    page = new_page(size=PHONE)
    start_on_one_screen(page, server, "pick")
    expect(actions(page)).to_have_count(100)
    expect(page.locator(".plain-status dt")).to_have_text(["top secret", "range"])
    expect(page.locator(".plain-status dd")).to_have_text(["no", "from: 1, to: 100"])
    no_sideways_scroll(page)
    expect(button(page, "pick 100")).not_to_be_in_viewport()
    button(page, "pick 100").click()
    expect(heading(page, "Ana wins!")).to_be_visible()


def test_a_tap_that_skips_the_pause_plays_nothing(new_page, server):
    page = new_page(settings={"speed": "slow"})
    page.clock.install()
    start_on_one_screen(page, server, "pig")
    hold = button(page, "Hold")
    hold.hover()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 3600)
    hold.click()
    expect(page.locator(".plain-story li")).to_have_count(2)

    page.mouse.down()
    page.clock.run_for(1)
    expect(heading(page, "Ben, your turn!")).to_be_visible()
    page.mouse.up()
    expect(actions(page)).to_have_text(["Roll", "Hold"])
    expect(page.locator(".plain-story li")).to_have_count(2)


def test_the_rules_are_its_own_paragraphs_on_the_page_and_on_paper(page, server):
    page.goto(server.url)
    open_tool(page, "Pig rules")
    expect(page.locator(".plain-rules p")).to_have_count(3)
    check_axe(page)
    page.goto(f"{server.url}#/print/pig")
    expect(button(page, "Print 1 page")).to_be_visible()
    expect(page.locator(".leaf")).to_contain_text("How to play Pig")
    expect(page.locator(".leaf p")).to_have_count(3)


def test_a_room_whose_game_is_gone_says_why(page, tmp_path):
    with Server(tmp_path, env=plugins.installed(tmp_path)) as first:
        room = first.ask("open", {"game": "pig"})["room"]
    with Server(tmp_path) as second:
        page.goto(f"{second.url}#/room/{room}")
        expect(page.locator("main")).to_contain_text("“pig”, which is not installed")


# What the console says, and the `game.js` that causes it.
BROKEN = {
    "no default export": "",
    "SyntaxError": "export default {",
    "lacks pig.no": 'export default { shortcuts: [{ label: "pig.no", icon: "eye" }] };',
    "gone.js": """
        const gone = () => import("./gone.js");
        export default { cover: gone, setup: gone, rules: gone, print: gone };""",
}
OWN_PARTS = """export default {
    cover: async () => ({ cover: () => '<svg class="pig-cover"></svg>' }),
    pages: { sty: async () => ({ default: async (main) => main.append("Oink") }) },
    shortcuts: [{ href: "#/sty", icon: "star", label: "pig.blurb", order: 1 }],
};"""


@pytest.fixture(scope="module")
def pig_with_a_page(tmp_path_factory):
    """A server, and the `game.js` of its Pig, for a test to write."""
    folder = tmp_path_factory.mktemp("pig")
    pig = shutil.copytree(plugins.PIG, folder / "source" / plugins.PIG.name)
    (pig / "web").mkdir()
    (pig / "web" / "game.js").touch()
    with Server(folder, env=plugins.installed(folder, {"pig": pig})) as running:
        yield running, folder / "plugins" / pig.name / "web" / "game.js"


def test_a_plug_in_brings_some_parts_and_gets_defaults_for_the_rest(page, pig_with_a_page):
    server, script = pig_with_a_page
    script.write_text(OWN_PARTS)
    page.goto(server.url)
    expect(page.locator(".pig-cover")).to_be_attached()
    unfold_tools(page)
    page.locator(".shortcuts").get_by_text("Roll as often").click()
    expect(page.locator("main")).to_have_text("Oink")
    start_on_one_screen(page, server, "pig")
    expect(actions(page)).to_have_text(["Roll", "Hold"])


@pytest.mark.parametrize("fault", BROKEN)
def test_a_broken_game_js_falls_back_and_breaks_nothing_else(browser, pig_with_a_page, fault):
    server, script = pig_with_a_page
    script.write_text(BROKEN[fault])
    device = Device(browser)
    with device.context as context:
        page = context.new_page()
        page.goto(server.url)
        expect(page.locator(".game-box .cover svg")).to_have_count(3)
        open_tool(page, "Print and play")
        expect(page.get_by_role("radio", name="Alien Hotshots")).to_be_checked()
        start_on_one_screen(page, server, "pig")
        expect(actions(page)).to_have_text(["Roll", "Hold"])
    assert device.faults
    assert [said for said in device.faults if fault not in said] == []
