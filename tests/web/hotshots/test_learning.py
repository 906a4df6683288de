"""The guided game, and "You call it"."""

from playwright.sync_api import expect

from tests.support.browser import check_axe
from tests.support.pages import ANA, ARMED, BOT, press, throw
from tests.web.hotshots.driver import (
    END,
    GOT_IT,
    QUESTION,
    deal,
    holdings,
    play_on,
    record_announcements,
)

RULES = [
    "Tap it to throw your top card.",
    "10 is the highest number here.",
    "The cards you win go on this heap.",
    "Odd numbers are spiky",
    "A tie for the highest number means war!",
    "Two cards go face down",
    "The Odd Eater gobbles up odd numbers",
    "The Even Eater only eats even numbers, and 5 is odd.",
    "far too slimy to eat",
    "Achoo! A Space Germ",
    "Another Germ! But the 4 has its medicine",
    "A Black Hole swallows two cards from everyone.",
    "It waits in your orbit until you need it.",
    "A Plustoid adds to an alien's number.",
    "A Minusaur takes away.",
    "Whoever bids the most cards buys it.",
    "Now you know every card!",
]


def follow_the_guide(page):
    page.locator(f"{QUESTION} .primary").click()


def test_the_guided_game_explains_each_rule_once_as_it_comes_up(page, server):
    page.goto(server.url)
    heard = record_announcements(page)
    page.locator(".game-box", has_text="Alien Hotshots").locator(".learn").click()
    play_on(page, GOT_IT)
    expect(page.locator(".hs-face .hs-card")).to_have_count(3)
    check_axe(page)
    play_on(page, answer=follow_the_guide)

    assert [rule for line in heard() for rule in RULES if rule in line] == RULES
    assert any("7 + 1 = 8. Even! The Odd Eater can't eat it." in line for line in heard())
    expect(page.locator(f"{END} h2")).to_have_text("Cadet wins!")


def test_you_call_it_asks_first_explains_kindly_and_shows_what_was_mastered(new_page, server):
    page = new_page(settings={"youCallIt": True})
    deal(page, server, [ANA, BOT], "12 11 10 8 +1 7 7", "5 5 5 odd-eater odd-eater -3 5", rounds=6)
    question, heard = page.locator(QUESTION), record_announcements(page)

    throw(page)
    expect(question).to_contain_text("Who wins?")
    assert not any("Ana wins" in line for line in heard())
    assert holdings(page) == [[6, 0], [6, 0]]
    expect(page.locator(".hs-caption")).to_be_hidden()
    expect(page.locator(f"{ARMED}, .hs-stamp:visible")).to_have_count(0)
    check_axe(page)
    page.get_by_role("img", name="Ana shows 12").click()
    for call in ("11 Ana", "10 Ana", "Odd Eater Bleep"):
        throw(page)
        press(page, call)
    expect(question).to_contain_text("Good try!8 is even. No Eater here can eat the 8")
    press(page, "Show me")

    play_on(page, QUESTION)
    expect(question).to_contain_text("7 + 1 = ?")
    expect(question).not_to_contain_text("win")
    press(page, "8")
    expect(question).to_contain_text("That's right! 7 + 1 = 8. Even!")
    press(page, "Use it!")

    throw(page)
    expect(question).to_contain_text("7 − 3 = ?")
    expect(page.get_by_role("img", name="Ana shows 7", exact=True)).to_be_visible()
    question.get_by_role("button").filter(has_not_text="4").first.click()
    expect(question).to_contain_text("Start at 7 and count down 3: 6, 5, 4. 7 − 3 = 4.")
    press(page, "Show me")
    press(page, "War!")
    press(page, "Show me")

    page.reload()
    expect(page.locator(".hs-mastery li")).to_have_text(
        [
            "The highest number Mastered! 3 of 4 right.",
            "Odd and even One to practise: 0 of 1 right.",
            "Adding A great start! 1 of 1 right.",
            "Taking away One to practise: 0 of 1 right.",
        ]
    )
    check_axe(page)
