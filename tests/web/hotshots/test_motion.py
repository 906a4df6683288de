"""Cards in motion: they end where the engine says, and nobody has to wait for them."""

from playwright.sync_api import expect

import saucer
from tests.support.fingers import Hands, centre
from tests.support.pages import ANA, ARMED, BOT, press, throw
from tests.support.rooms import stored_room
from tests.web.hotshots.driver import END, deal, holdings

ASTRAY = """async (frames) => {
    const { Scene } = await import("./games/hotshots/web/table/scene.js");
    const cards = ({ seats, center, gone, used }) => JSON.stringify([seats, center, gone, used]);
    const scene = new Scene(frames[0].view);
    return frames.filter(({ events, view }) => {
        for (const event of events) scene.follow(event);
        return cards(scene.view) !== cards(view) || scene.loose < 0;
    }).length;
}"""


def freeze_animations(page):
    """With time stopped, a table that waits for an animation waits for ever."""
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})


def test_the_cards_that_events_move_end_where_the_next_view_has_them(page, server):
    match = saucer.new("hotshots", seed=3, players=4, rounds=120)
    bot = saucer.bot("hotshots", "easy")
    frames = [{"events": [], "view": match.view(None)}]
    while not match.over:
        seat = match.to_act[0]
        events = match.play(seat, bot.choose(match.view(seat), match.legal(seat)))
        frames.append({"events": events, "view": match.view(None)})
    happened = {event["type"] for event in match.events(None)}
    assert happened >= {"laid", "shuffled", "swallowed", "used", "sold"}
    page.goto(server.url)
    assert page.evaluate(ASTRAY, frames) == 0


def test_a_tap_skips_the_rest_of_a_round_and_throws_nothing(new_page, server):
    page = new_page(settings={"speed": "slow"})
    room = deal(page, server, [ANA, BOT], "7 5", "odd-eater 8")
    freeze_animations(page)
    throw(page)
    expect(page.get_by_role("img", name="Bleep shows Odd Eater")).to_be_attached()
    expect(page.locator(ARMED)).to_have_count(0)
    page.get_by_role("button", name="Throw! Ana").click(force=True)
    expect(page.locator(ARMED)).to_have_count(1)
    assert holdings(page) == [[1, 0], [1, 2]]
    assert stored_room(server.db, room).match.to_act == (0, 1)


def test_a_double_tap_on_throw_skips_nothing_but_more_taps_do(new_page, server):
    page = new_page(hasty=True, has_touch=True, settings={"speed": "slow"})
    hands = Hands(page)
    deal(page, server, [ANA, BOT], "7 5", "odd-eater 8")
    freeze_animations(page)
    spot = centre(page.locator(ARMED))
    hands.tap(spot)
    expect(page.get_by_role("img", name="Bleep shows Odd Eater")).to_be_attached()
    hands.tap_after(200, spot)
    page.evaluate("new Promise((done) => setTimeout(done, 300))")
    assert page.locator(ARMED).count() == 0
    hands.tap_after(200, spot)
    expect(page.locator(ARMED)).to_have_count(1)


def test_with_reduced_motion_nothing_moves(new_page, server):
    page = new_page(settings={"speed": "normal"}, reduced_motion="reduce")
    deal(page, server, [ANA, BOT], "+2 7 5", "odd-eater 8")
    freeze_animations(page)
    throw(page)
    throw(page)
    expect(page.locator(".hs-round")).to_have_text("Round 2")
    assert page.evaluate("document.getAnimations().filter((a) => a.playState === 'running')") == []


def test_automatic_throwing_plays_every_animation_and_leaves_nothing_behind(new_page, server):
    page = new_page(settings={"speed": "fast"})
    piles = "7 2 germ 8 5 5 black-hole 5 5 12", "odd-eater even-eater 11 8 5 5 -3 10 5 5"
    deal(page, server, [ANA, BOT], *piles, rounds=3)
    press(page, "Auto: throw for me")
    expect(page.locator(f"{END} h2")).to_have_text("Bleep wins!", timeout=120_000)
    expect(page.locator(".hs-overlay > *, .hs-aloft, .hs-slot .hs-card")).to_have_count(0)
