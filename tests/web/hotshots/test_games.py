"""Whole games, by clicks."""

from playwright.sync_api import expect

from tests.support.browser import check_axe, sit_down
from tests.support.pages import (
    ANA,
    ARMED,
    BEN,
    BOT,
    CLEO,
    DEV,
    choose_from_menu,
    confirm,
    press,
    throw,
)
from tests.support.rooms import stored_room
from tests.web.hotshots.driver import END, QUESTION, deal, holdings, play_on, record_announcements

SHORT_GAME = 192
"""A seed of the whole deck: 16 rounds, with a war, a Black Hole, a shuffle and orbit cards."""


def test_a_whole_game_against_a_bot_ends_with_a_chart_and_can_be_replayed(page, server):
    room = sit_down(page, server, "hotshots", [ANA, BOT], seed=SHORT_GAME)
    assert holdings(page) == [[27, 0], [27, 0]]
    play_on(page)

    expect(page.locator(f"{END} h2")).to_have_text("Bleep wins!")
    view = stored_room(server.db, room).match.view(None)
    last = [[seat["pile"], seat["won"]] for seat in view["seats"]]
    assert holdings(page) == last

    expect(page.locator(".hs-chart .hs-legend li")).to_have_text(["Ana", "Bleep"])
    dashes = page.locator(".hs-legend .line").evaluate_all(
        "(lines) => lines.map((line) => getComputedStyle(line).strokeDasharray)"
    )
    assert len(set(dashes)) == 2
    page.get_by_text("See the numbers").click()
    rows = page.locator(".hs-chart tbody tr")
    expect(rows).to_have_count(view["round"] + 1)
    expect(rows.first.locator("td")).to_have_text(["27", "27"])
    held = [str(seat["pile"] + seat["won"] + len(seat["orbit"])) for seat in view["seats"]]
    expect(rows.last.locator("td")).to_have_text(held)
    check_axe(page)

    page.get_by_role("link", name="Replay").click()
    expect(page.locator(".hs-round")).to_have_text("Round 1")
    expect(page.locator(".hs-throw:visible")).to_have_count(0)
    press(page, "Go to the end")
    expect(page.locator(".hs-caption")).to_contain_text("Only Bleep has cards left")
    assert holdings(page) == last


def test_a_whole_game_on_one_shared_device(page, server):
    deal(page, server, [ANA, BEN], "7 2 germ 4 8 12", "odd-eater even-eater 11 germ 5", rounds=4)
    caption = page.locator(".hs-caption")
    for number, told in enumerate(
        [
            "Ben wins the round!7 is odd, so the Odd Eater gobbles it up. Ben takes 2 cards.",
            "Ana wins the round!Yuck! The 2 is too disgusting to eat",
            "Achoo! Throw again!The Space Germ makes every card sick",
            "Ana wins the round!The 4 has its medicine, so it beats the Space Germ. "
            "Ana takes 4 cards.",
        ]
    ):
        throw(page, number % 2)
        throw(page, 1 - number % 2)
        expect(caption).to_contain_text(told)
    expect(page.locator(".hs-round")).to_have_text("Round 4 of 4")
    play_on(page)
    expect(page.locator(f"{END} h2")).to_have_text("Ana wins!")
    expect(caption).to_contain_text("That was the last round. Ana holds the most cards")
    expect(page.locator(".hs-headline")).to_have_text("Ana wins the game!")
    expect(caption).not_to_contain_text("Ben wins")


def test_three_players_reach_a_war_a_black_hole_and_an_auction(page, server):
    piles = "8 5 5 12 10 2 2 7 11 11 11", "8 4 4 7 black-hole 2 2 5 odd-eater 4 4 4", "5 7 2 2 +1"
    deal(page, server, [ANA, BEN, BOT], *piles, rounds=4)
    heard = record_announcements(page)

    play_on(page, ".hs-centre.war")
    expect(page.locator(".hs-headline")).to_have_text("War between Ana and Ben!")
    throw(page, 0)
    expect(page.locator('.hs-slot[data-seat="0"] .hs-card')).to_have_count(4)
    check_axe(page)

    play_on(page, QUESTION)
    expect(page.get_by_role("img", name="Box top: 6 cards gone for good")).to_be_visible()
    expect(page.get_by_role("img", name="Gizmo is selling Plustoid +1")).to_be_visible()
    check_axe(page)
    press(page, "Bid 1 card")
    expect(page.locator(QUESTION)).to_contain_text("Ben, what will you pay")
    press(page, "Bid 2 cards")
    expect(page.locator(QUESTION)).to_contain_text("Ben has bid 2 cards.")
    press(page, "One card more")
    press(page, "Bid 4 cards")

    press(page, "Use it!")
    expect(page.locator(".hs-round")).to_have_text("Round 4 of 4")
    assert holdings(page) == [[12, 3], [3, 0], [0, 4]]
    play_on(page)
    for sentence in (
        "Ana lays 2 cards face down.",
        "A Black Hole! It swallows everyone's next two cards, for good. Ben must throw again.",
        "Gizmo throws Plustoid +1. In orbit!",
        "Sold! Ana pays Gizmo 4 cards for Plustoid +1.",
    ):
        assert sentence in heard()


def test_four_fingers_at_once_all_count(new_page, server):
    page = new_page(has_touch=True, settings={"speed": "normal"})
    deal(page, server, [ANA, BEN, CLEO, DEV], "5 2", "7 2", "12 2", "8 2")
    expect(page.locator(ARMED)).to_have_count(4)
    boxes = [pile.bounding_box() for pile in page.locator(".hs-pile").all()]
    fingers = [{"id": n, "x": box["x"] + 9, "y": box["y"] + 9} for n, box in enumerate(boxes)]
    screen = page.context.new_cdp_session(page)
    screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": fingers})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    expect(page.locator(".hs-round")).to_have_text("Round 2")
    expect(page.locator(ARMED)).to_have_count(4)
    assert holdings(page) == [[1, 0], [1, 0], [1, 4], [1, 0]]


def test_a_bystanders_win_is_explained(page, server):
    deal(page, server, [BOT, BOT, ANA], "8 2", "8 2", "5 7")
    play_on(page)
    expect(page.locator(".hs-caption")).to_contain_text("Ana sat it out, still has cards, and wins")


def test_after_giving_up_the_last_rounds_winner_is_not_announced(page, server):
    deal(page, server, [ANA, BOT], "12 5", "5 5")
    throw(page)
    expect(page.locator(".hs-headline")).to_have_text("Ana wins the round!")
    choose_from_menu(page, "Give up this game")
    confirm(page, "Give up")
    expect(page.locator(f"{END} h2")).to_have_text("Bleep wins!")
    expect(page.locator(".hs-caption")).to_have_text("This game ended early.")
    page.get_by_role("link", name="Replay").click()
    expect(page.locator(".hs-round")).to_have_text("Round 1")
    press(page, "Go to the end")
    expect(page.locator(".hs-caption")).to_have_text("This game ended early.")


def test_a_spectator_follows_the_game_and_is_offered_nothing(new_page, page, server):
    deal(page, server, [ANA, BOT], "+1 7 5", "odd-eater 5")
    spectator = new_page(settings={"youCallIt": True, "autoThrow": True})
    spectator.goto(page.url)
    play_on(page, QUESTION)
    expect(spectator.get_by_role("img", name="Bleep shows Odd Eater")).to_be_visible()
    expect(spectator.locator(".hs button:visible")).to_have_text(["Powers"])
    expect(spectator.locator(".hs-waiting")).to_have_text("Ana is thinking about orbit cards…")
    press(page, "Use it!")
    expect(spectator.locator(".hs-caption")).to_contain_text("8 is even. No Eater here can eat")
