"""A reload loses nothing, gives nothing away, and counts nothing twice."""

from playwright.sync_api import expect

from tests.support.browser import LAPTOP, MADE_UP_HOST, sit_down
from tests.support.pages import ANA, ARMED, BEN, BOT, press, throw
from tests.web.hotshots.driver import END, GOT_IT, QUESTION, deal, holdings, play_on, whichever

STARS = "(rows) => rows.map((row) => row.querySelectorAll('.earned').length)"


def under(page, seat):
    """The cards that a war has stacked in a seat's slot; None for one that lies face down."""
    cards = page.locator(f'.hs-slot[data-seat="{seat}"] .hs-under .hs-card')
    return cards.evaluate_all("(cards) => cards.map((card) => card.dataset.card ?? null)")


def test_an_open_question_is_asked_again_and_an_answered_one_is_not(new_page, server):
    page = new_page(settings={"youCallIt": True})
    deal(page, server, [ANA, BOT], "12 +1 7 8", "5 odd-eater 5", rounds=3)
    question = page.locator(QUESTION)

    throw(page)
    expect(question).to_contain_text("Who wins?")
    page.reload()
    expect(question).to_contain_text("Who wins?")
    expect(page.get_by_role("img", name="Bleep shows 5")).to_be_visible()
    expect(page.locator(".hs-caption")).not_to_contain_text("wins")
    assert holdings(page) == [[3, 0], [2, 0]]
    press(page, "5 Bleep")
    expect(question).to_contain_text("Good try!12 beats 5.")
    page.reload()
    expect(page.locator(".hs-headline")).to_have_text("Ana wins the round!")

    play_on(page, QUESTION)
    press(page, "8")
    expect(question).to_contain_text("That's right!")
    page.reload()
    expect(question).to_contain_text("7 + 1 = 8. Even!")
    press(page, "Use it!")

    # The last round: the room knows the winner, but the child has not said it yet.
    play_on(page, '.hs-prompt[data-kind="who"]:not([hidden])')
    page.reload()
    expect(question).to_contain_text("Who wins?")
    expect(page.locator(f"{END}, .hs-trophy:visible")).to_have_count(0)
    press(page, "8 Ana")
    rows = page.locator(".hs-mastery li")
    expect(rows).to_have_text(
        ["The highest number Getting there: 1 of 2 right.", "Adding A great start! 1 of 1 right."]
    )
    assert rows.evaluate_all(STARS) == [2, 3]


def test_a_rivals_sum_counts_once_and_the_showdown_is_still_asked(new_page, server):
    page = new_page(size=LAPTOP, settings={"youCallIt": True})
    deal(page, server, [ANA, {**BOT, "level": "hard"}], "12 5 5 5", "-3 10 5 5 5", rounds=1)
    question = page.locator(QUESTION)
    throw(page)
    expect(question).to_contain_text("12 − 3 = ?")
    page.reload()
    press(page, "9")
    expect(question).to_contain_text("Who wins?")
    page.reload()
    press(page, "10 Bleep")
    expect(page.locator(".hs-mastery li").last).to_contain_text("1 of 1 right.")
    expect(page.locator(".hs-caption")).to_contain_text("12 − 3 = 9. 10 is the highest number.")
    expect(page.locator('.hs-recap [data-number="9"] [data-card="12"]')).to_be_visible()


def test_a_war_keeps_its_cards_however_long_it_is(page, new_page, server):
    piles = ["8 2 2 7 2 2 5 2 2 4 2 2 12 2 2 11 2 2 10 5"] * 2
    deal(page, server, [ANA, BEN], *piles)
    throw(page, 0)
    throw(page, 1)
    expect(page.locator(".hs-centre.war")).to_be_visible()
    spectator = new_page()
    spectator.goto(page.url)
    expect(spectator.locator(".hs-centre.war")).to_be_visible()
    assert under(spectator, 1) == ["8"]
    spectator.close()

    for _ in range(5):
        expect(page.locator(ARMED)).to_have_count(2)
        throw(page, 0)
        throw(page, 1)
    expect(page.get_by_role("img", name="In the centre: 32 cards")).to_be_attached()
    expect(page.locator(ARMED)).to_have_count(2)
    before = under(page, 0)
    page.reload()
    expect(page.locator(".hs-headline")).to_have_text("War between Ana and Ben!")
    assert under(page, 0) == before
    assert before[-4:] == ["12", None, None, "11"]
    expect(page.locator(".hs-pot")).to_have_attribute("data-count", "0")


def test_a_jump_in_a_replay_keeps_the_tied_cards(page, server):
    played = [(0, "throw"), (1, "throw")] * 2
    options = {"piles": [["8", "2", "2", "12"], ["8", "2", "2", "5"]]}
    sit_down(page, server, "hotshots", [ANA, BEN], options, played=played)
    page.get_by_role("link", name="Replay").click()
    page.get_by_role("slider").fill("3")
    expect(page.locator(".hs-headline")).to_have_text("War between Ana and Ben!")
    assert [under(page, 0), under(page, 1)] == [["8", None, None], ["8"]]


def test_the_guide_goes_on_where_it_was(page, server):
    page.goto(server.url.replace("127.0.0.1", MADE_UP_HOST))
    page.locator(".game-box", has_text="Alien Hotshots").locator(".learn").click()
    words, explained = page.locator(".guide-words"), []
    while not explained or "war" not in explained[-1]:
        if whichever(page, GOT_IT, ARMED) == ARMED:
            throw(page)
            continue
        explained.append(words.inner_text())
        page.reload()
        expect(words).to_have_text(explained[-1])
        page.locator(GOT_IT).click()
    page.locator(ARMED).wait_for()
    page.reload()
    expect(words).to_contain_text("Two cards hide")
    play_on(page, GOT_IT)
    expect(words).to_contain_text("The Odd Eater eats odd")
    assert len(explained) == len(set(explained)) == 4
