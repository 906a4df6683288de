"""Where skills meet the Alien Hotshots table."""

from playwright.sync_api import expect

from tests.support.pages import ANA, BEN, BOT, heading, press, throw
from tests.web.hotshots.driver import deal
from tests.web.learning.asking import STAGE_TWO, add_player, right_at, stored

ORANGE = '.table-box [data-card="7"] [fill="#ffab4d"]'


def throw_a_seven(page):
    """Whether it is orange."""
    throw(page, 0)
    page.locator('.table-box [data-card="7"]').first.wait_for()
    return page.locator(ORANGE).count() > 0


def test_the_colour_fades_once_everyone_here_has_outgrown_it(new_page, server):
    page = new_page(settings={"youCallIt": True})
    add_player(page, "Ana", skills={"odd-even": right_at(STAGE_TWO)})
    add_player(page, "Ben")

    def sit_with(rival):
        deal(page, server, [ANA, rival], "7 5 5", "odd-eater 4 4")

    def last_answer():
        """Calls the Eater's win, and gives the level and the score that were kept."""
        count = len(stored(page, "skills")["odd-even"])
        with page.expect_response("**/api/standings"):
            page.locator('[data-call="1"]').click()
        [(_, level, score, _)] = stored(page, "skills")["odd-even"][count:]
        return level, score

    sit_with(BOT)
    assert throw_a_seven(page)
    assert last_answer() == (3, 1)
    page.wait_for_function("() => localStorage['saucer.v1.player.ana.progress.cues']")

    sit_with(BEN)
    assert throw_a_seven(page)

    page.add_locator_handler(
        heading(page, "You know odd and even!"), lambda: press(page, "Got it!"), times=1
    )
    sit_with(BOT)
    assert not throw_a_seven(page)
    assert last_answer() == (4, 1)
    assert stored(page, "cues")["told"] == {"colour": True}
    sit_with(BOT)
    assert not throw_a_seven(page)

    page.goto(f"{server.url}#/progress")
    keep = page.get_by_label("Always keep the odd and even colours for Ana")
    keep.check()
    expect(keep).to_be_checked()
    sit_with(BOT)
    assert throw_a_seven(page)
