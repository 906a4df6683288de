"""A tap does what its child meant, once: with real touches, as fast as children make them."""

import pytest
from playwright.sync_api import expect

from tests.support.fingers import Hands, centre
from tests.support.pages import ANA, ARMED, BEN, BOT, CLEO, button, tab_to
from tests.support.rooms import stored_room
from tests.web.hotshots.driver import QUESTION, deal

BOTH_ASKED = "+2 8 5 5 5", "+3 7 5 5 5"
THROWN = [(0, "throw"), (0, "throw"), (1, "throw"), (1, "throw")]


@pytest.fixture
def tablet(new_page):
    def open_page(**settings):
        page = new_page(hasty=True, has_touch=True, settings=settings)
        return page, Hands(page)

    return open_page


def actions(server, room):
    match = stored_room(server.db, room).match
    return [action for _, action in match.record()["actions"] if action != "throw"]


def tap_twice(hands, control, until):
    """The second tap comes 200 ms after the first, when the screen has changed already."""
    spot = centre(control)
    hands.tap(spot)
    until.wait_for()
    hands.tap_after(200, spot)


def test_a_second_tap_on_keep_it_does_not_answer_for_the_next_child(tablet, server):
    page, hands = tablet(alwaysAsk=True)
    room = deal(page, server, [ANA, BEN], *BOTH_ASKED, played=THROWN)
    tap_twice(hands, button(page, "Keep it"), page.get_by_text("orbit card, Ben?").first)
    hands.tap(button(page, "Use it!"))
    expect(page.get_by_role("img", name="Ben shows 7, changed to 10")).to_be_visible()
    assert actions(server, room) == ["pass", "use +3 on 1"]


def test_nor_does_a_second_or_a_held_enter(tablet, server):
    page, hands = tablet(alwaysAsk=True)
    room = deal(page, server, [ANA, BEN], *BOTH_ASKED, played=THROWN)
    tab_to(page, button(page, "Keep it"))
    hands.look()
    hands.key_after(0, repeats=3)
    expect(page.locator(QUESTION)).to_contain_text("Ben?")
    hands.key_after(200)
    hands.tap(button(page, "Use it!"))
    expect(page.get_by_role("img", name="Ben shows 7, changed to 10")).to_be_visible()
    assert actions(server, room) == ["pass", "use +3 on 1"]


def test_in_an_auction_only_the_stepper_takes_every_tap(tablet, server):
    page, hands = tablet()
    played = [(0, "throw"), (1, "throw"), (2, "throw"), (2, "sell +1")]
    room = deal(page, server, [ANA, BEN, CLEO], "7" + " 5" * 9, "8" + " 5" * 9, "+1", played=played)
    hands.tap(button(page, "One card more"), times=3)
    tap_twice(hands, button(page, "Bid 4 cards"), button(page, "Bid 5 cards"))
    hands.tap(button(page, "One card more"))
    hands.tap(button(page, "Bid 6 cards"))
    expect(page.locator(QUESTION)).to_contain_text("Ben has bid 6 cards.")
    assert actions(server, room) == ["sell +1", "bid 4", "bid 6"]


def test_a_double_tap_does_not_skip_the_explanation_of_a_wrong_call(tablet, server):
    page, hands = tablet(youCallIt=True)
    deal(page, server, [ANA, BOT], "12 5 5", "5 5 5")
    question = page.locator(QUESTION)
    hands.tap(page.locator(ARMED))
    expect(question).to_contain_text("Who wins?")
    hands.tap(button(page, "5 Bleep"))
    # Wherever the button under the finger has come to lie.
    hands.tap_after(200, button(page, "Show me"))
    expect(question).to_contain_text("12 beats 5.")
    hands.tap(button(page, "Show me"))
    expect(page.locator(".hs-headline")).to_have_text("Ana wins the round!")


def test_a_double_tap_throws_one_card_and_a_resting_hand_stops_nothing(tablet, server):
    page, hands = tablet()
    room = deal(page, server, [ANA, BOT], "12 11 10 8", "5 5 5 5")
    hands.down(page.locator(".hs-round"), finger=1)
    tap_twice(hands, page.locator(ARMED), page.get_by_text("Round 2"))
    hands.tap(button(page, "Powers"))
    expect(page.get_by_role("dialog")).to_be_visible()
    assert stored_room(server.db, room).match.view(None)["round"] == 2
    expect(page.locator(".hs-caption")).to_contain_text("12 is the highest number.")
