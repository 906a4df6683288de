"""The guided games, and "You call it"."""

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
    start_lesson,
)

FIRST = ["Tap your cards.", "10 is bigger.", "You keep the cards", "11 is bigger. Bleep wins"]
WAR = ["That means war!", "Two cards hide"]
EATER = ["The Odd Eater eats odd numbers."]
POWERS = [
    "The Even Eater only eats even numbers, and 5 is odd.",
    "far too slimy to eat",
    "Achoo! A Space Germ",
    "Another Germ! But the 4 has its medicine",
    "A Black Hole swallows two cards from everyone,",
]
ORBIT = [
    "It waits in your orbit until you need it.",
    "A Plustoid adds to an alien's number.",
    "A Minusaur takes away.",
    "Whoever bids the most cards buys it.",
    "Now you know every card!",
]
SPIKY = ["Odd numbers are spiky"]
HAND = [
    "Tap one of yours that beats them all.",
    "You draw a new card",
    "Bleep had the flag, and threw a 7.",
    "Bleep holds an Even Eater.",
    "Nothing of yours beats that 12",
    "That is the secret",
]

LONG_FIRST = [
    "10 5 8 5 7 12 odd-eater even-eater 2 7 4 11 2 8 +2 10 12 7",
    "5 11 8 4 11 7 11 5 even-eater germ 8 black-hole 4 12 7 11 -3 10 odd-eater",
    "7 8 5 7 12 10 12 germ 5 2 10 4 5 +1",
]
"""The piles of the lesson "first" in the rooms that the first release stored."""


def follow_the_guide(page):
    page.locator(f"{QUESTION} .primary").click()


def explained(lines, among):
    return [rule for line in lines for rule in among if rule in line]


def test_the_first_lesson_is_short_and_explains_each_rule_as_it_comes_up(page, server):
    page.goto(server.url)
    heard = record_announcements(page)
    page.locator(".game-box", has_text="Alien Hotshots").locator(".learn").click()
    play_on(page, GOT_IT)
    expect(page.locator(".hs-face .hs-card")).to_have_count(2)
    check_axe(page)
    play_on(page)
    rules = [*FIRST, *WAR, *EATER, "Well done!"]
    assert explained(heard(), [*rules, *SPIKY, *ORBIT]) == rules
    expect(page.locator(f"{END} h2")).to_contain_text("wins!")


def test_the_later_lessons_and_a_stored_long_one_are_guided(page, server):
    page.goto(server.url)
    heard = record_announcements(page)
    long_first = {"piles": [*map(str.split, LONG_FIRST)], "rounds": 11}
    for lesson, options, rules in [
        ("orbit", None, ORBIT),
        ("hand", None, HAND),
        ("first", long_first, [*FIRST[:3], *SPIKY, *WAR, *EATER, *POWERS, *ORBIT]),
    ]:
        before = len(heard())
        start_lesson(page, server, lesson, options)
        play_on(page, answer=follow_the_guide)
        among = {*FIRST, *SPIKY, *WAR, *EATER, *ORBIT, *rules}
        assert explained(heard()[before:], among) == rules
        expect(page.locator(f"{END} h2")).to_have_text("Ana wins!")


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
