"""The table with a hand, and help for one seat but not another."""

from playwright.sync_api import expect

from tests.support.browser import check_axe, sit_down
from tests.support.guests import bot
from tests.support.pages import ANA, BEN, BOT, CLEO, button, press, throw
from tests.support.rooms import stored_room
from tests.web.hotshots.driver import (
    END,
    PICK,
    QUESTION,
    deal,
    hands,
    holdings,
    play_on,
    record_announcements,
)


def pick(page, card):
    page.locator(f'.hs-spot:has([data-card="{card}"]) {PICK}').first.click()


def agrees_with_the_engine(page, server, room):
    seats = stored_room(server.db, room).match.view(None)["seats"]
    assert hands(page) == [sorted(seat["hand"]) for seat in seats]
    assert holdings(page) == [[seat["pile"], seat["won"]] for seat in seats]


def test_a_whole_game_against_a_bot_is_watched_and_replayed(new_page, page, server):
    room = sit_down(page, server, "hotshots", [ANA, BOT], {"hand": 3, "rounds": 10}, seed=5)
    spectator = new_page()
    spectator.goto(page.url)
    expect(spectator.locator(".hs-turn:visible")).to_have_text("Choosing…")
    expect(spectator.locator(".hs button:visible")).to_have_text(["Powers"])
    agrees_with_the_engine(spectator, server, room)
    spectator.close()
    dealt = hands(page)
    play_on(page)
    expect(page.locator(".hs-round")).to_have_text("Round 10 of 10")
    agrees_with_the_engine(page, server, room)
    seats = stored_room(server.db, room).match.view(None)["seats"]
    held = [seat["pile"] + seat["won"] + len(seat["hand"]) + len(seat["orbit"]) for seat in seats]
    counts = page.get_by_role("list", name="Cards at the end")
    expect(counts.locator("b")).to_have_text([*map(str, held)])
    expect(counts).to_contain_text("in orbit")
    expect(counts).to_be_in_viewport(ratio=1)

    page.get_by_text("See the numbers").click()
    expect(page.locator(".hs-chart tbody tr").first.locator("td")).to_have_text(["27", "27"])
    page.get_by_role("link", name="Replay").click()
    expect(page.locator(".hs-round")).to_have_text("Round 1 of 10")
    assert hands(page) == dealt
    press(page, "Go to the end")
    expect(page.locator(".hs-caption")).to_contain_text("That was the last round.")
    agrees_with_the_engine(page, server, room)


def test_three_on_one_device_reach_a_war_a_black_hole_and_an_auction(page, server):
    piles = "8 11 5 5 12 10 2 2 7 7 7", "8 black-hole 4 4 7 2 2 5 4 4", "5 7 4 +1"
    room = deal(page, server, [ANA, BEN, CLEO], *piles, hand=2, rounds=3)
    expect(page.locator(".hs-lead:visible")).to_have_accessible_name("Ana throws first this round")
    expect(page.get_by_role("group", name="The hand of Ben: 8 and Black Hole")).to_be_visible()
    check_axe(page)
    for card in ("8", "8", "5"):
        pick(page, card)
    expect(page.locator(".hs-headline")).to_have_text("War between Ana and Ben!")
    page.reload()
    heard = record_announcements(page)
    laid = page.locator('.hs-slot[data-seat="0"] .hs-card')
    expect(laid).to_have_count(3)
    assert laid.evaluate_all("(cards) => cards.map((card) => card.offsetTop)") == [0, 0, 0]
    expect(page.locator(".hs-place.due")).to_have_attribute("data-seat", "0")
    pick(page, "12")
    pick(page, "black-hole")
    expect(page.locator(".hs-caption")).to_contain_text("Ben throws again.Pick a card, Ben.")
    agrees_with_the_engine(page, server, room)
    play_on(page)
    agrees_with_the_engine(page, server, room)
    assert "Ben throws first this round." in heard()

    piles = "12 11 5 5 5", "8 7 5 5", "+1 4"
    played = [(0, "throw 12"), (1, "throw 8"), (2, "throw 4"), (2, "pass"), (1, "throw 7")]
    room = deal(page, server, [ANA, BEN, CLEO], *piles, hand=3, rounds=2, played=played)
    pick(page, "11")
    press(page, "Sell it")
    press(page, "No thanks")
    press(page, "Bid 1 card")
    expect(page.locator('.hs-place[data-seat="1"] .hs-satellite')).to_be_visible()
    play_on(page)
    agrees_with_the_engine(page, server, room)
    assert "Ben has no other cards, and gives up 5 from the hand." in heard()


def test_help_lights_a_sure_winner_the_hint_says_why_and_keys_throw(page, server):
    deal(page, server, [ANA, BOT], "5 11 8 2 2", "7 even-eater 10 4 4", hand=3)
    expect(page.locator(".hs-light:visible")).to_have_count(1)
    press(page, "Hint")
    expect(page.locator(".hs-caption")).to_contain_text("Throw your")
    expect(page.locator(".hs-spot.hs-suggested")).to_have_count(1)

    button(page, "Throw 5").focus()
    page.keyboard.press("ArrowRight")
    expect(button(page, "Throw 11: a sure winner")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".hs-caption")).to_contain_text("Ana won the last round.11 is")
    expect(page.locator(".hs-waiting")).to_have_text("Pick a card, Ana.")
    expect(page.locator('.hs-place[data-seat="1"] .hs-lead')).to_be_visible()
    expect(page.locator(f"{PICK}:focus")).to_have_count(1)
    spots = page.locator('.hs-place[data-seat="0"] .hs-held > .hs-card')
    assert spots.evaluate_all("(all) => all.map((each) => each.dataset.card)") == ["5", "2", "8"]

    # The Odd Eater beats a 10 only with the +1, so it must not look like the 11.
    deal(page, server, [ANA, BOT], "+1 odd-eater 11 2", "10 10 10", hand=2)
    expect(button(page, "Throw 11: a sure winner")).to_be_visible()
    expect(page.get_by_label("Throw Odd Eater: it needs your orbit cards")).to_be_visible()
    marks = page.locator(".hs-light:visible").evaluate_all("(all) => all.map((m) => m.innerHTML)")
    assert len(set(marks)) == 2


def test_without_help_nothing_gives_the_good_choice_away(new_page, server):
    page = new_page(settings={"help": False, "autoThrow": True})
    deal(page, server, [ANA, BOT], "5 11 11 7", "2 4 8 8", hand=2)
    expect(page.locator(PICK)).to_have_count(2)
    expect(page.locator(".hs-light:visible")).to_have_count(0)
    expect(button(page, "Throw 11")).to_be_visible()
    pick(page, "5")
    # Two 11s leave no choice, so one throws itself.
    expect(page.locator(".hs-round")).to_have_text("Round 3")

    deal(page, server, [ANA, BOT], "-1 +2 7 2 12", "8 12 2")
    question = page.locator(QUESTION)
    for told in ("7 − 1 = 6.", "2 − 1 = 1."):
        expect(question.locator(".hs-effect")).to_have_text(told)
        expect(question.locator("h2")).to_have_text("Use an orbit card, Ana?")
        expect(question.locator(".primary")).to_have_count(0)
        press(page, "Keep it")
    page.locator(END).or_(page.locator(".hs-round", has_text="Round 4")).wait_for()


def test_each_child_at_one_device_has_their_own_help_and_questions(page, server):
    deal(page, server, [ANA, BEN], "5 11 2 2", "7 10 4 4", hand=2)
    page.evaluate(
        """async () => {
            const { addPlayer, setWants } = await import("./web/core/players.js");
            const ben = addPlayer({ name: "Ben" });
            setWants(ben, "help", false);
            setWants(ben, "youCallIt", true);
        }"""
    )
    expect(button(page, "Throw 11: a sure winner")).to_be_visible()
    pick(page, "5")
    expect(page.locator(f'.hs-place[data-seat="1"] {PICK}')).to_have_count(2)
    expect(page.locator(".hs-light:visible")).to_have_count(0)
    pick(page, "7")
    expect(page.locator(QUESTION)).to_contain_text("You call it, Ben! Who wins?")


def test_a_double_tap_throws_one_card_and_you_call_it_asks(new_page, server):
    page = new_page(hasty=True, settings={"youCallIt": True})
    room = deal(page, server, [ANA, BOT], "12 11 5 5", "2 4 8 8", hand=2)
    expect(page.locator(PICK)).to_have_count(2)
    expect(page.locator(".hs-light:visible")).to_have_count(0)
    page.locator(PICK).first.dblclick()
    expect(page.locator(QUESTION)).to_contain_text("You call it! Who wins?")
    assert stored_room(server.db, room).moves[0].current == [["throw 12"]]
    assert hands(page)[0] == ["11"]


def test_the_gentle_robot_says_when_it_helps(page, server):
    deal(page, server, [ANA, bot("gentle")], "5 7", "+3 7 8 8 8 8")
    heard = record_announcements(page)
    throw(page)
    expect(page.locator(".hs-caption")).to_contain_text("Ana wins the round!Bleep helped Ana.")
    assert any("Let my Plustoid +3 help you!" in line for line in heard())
