"""On small screens the whole table shows, and no control covers another or the question."""

import pytest

from tests.support.browser import PHONE, SIDEWAYS
from tests.support.geometry import check_fit, misfits
from tests.support.pages import ANA, ARMED, BEN, BOT, CLEO, DEV
from tests.web.hotshots.driver import GOT_IT, PICK, QUESTION, deal, play_on, start_lesson, whichever

WHOLE = [
    ".hs-place-body",
    ".hs-slot",
    ".hs-spot",
    ".hs-prompt h2",
    ".hs-details p",
    ".hs-sum",
    ".hs-caption p",
    ".guide-words",
]
ON_THEIR_PLACE = [(".hs-crowd", ".hs-throw")]
LONG_NAME = {"kind": "person", "name": "Maximiliano Wolfgang"}


def fits(page):
    check_fit(page, ".hs", WHOLE, ON_THEIR_PLACE)


def throws(*seats):
    return [(seat, "throw") for seat in seats]


@pytest.fixture
def phone(new_page):
    """In Spanish, whose texts are the longer."""
    return lambda **settings: new_page(size=(360, 640), locale="es-MX", settings=settings)


def ask_for_a_hint(page):
    page.locator(f'{QUESTION} [data-key="hint"]').click()
    page.locator(".hs-hint").wait_for()


def test_questions_fit(phone, server):
    page = phone(youCallIt=True)
    piles = "+2", "7 5 5 5", "8 5 5 5", "odd-eater 5 5 5"
    deal(page, server, [LONG_NAME, BOT, BOT, BOT], *piles, played=throws(0, 1, 2, 3))
    page.locator(".hs-sums").wait_for()
    fits(page)
    page.locator(".hs-sums button", has_not_text="9").first.click()
    page.locator(".hs-effect p").wait_for()
    fits(page)

    played = [*throws(0, 1, 2, 3), (0, "sell +2")]
    deal(page, server, [BOT, LONG_NAME, BOT, BOT], *piles, played=played)
    page.locator(".hs-stepper").wait_for()
    ask_for_a_hint(page)
    fits(page)

    piles = "+1 -2 +3 7 5", "8 5", "5 5", "odd-eater 5"
    deal(page, server, [ANA, BOT, BOT, BOT], *piles, played=throws(0, 0, 0, 0, 1, 2, 3))
    page.locator(".hs-pickers").wait_for()
    ask_for_a_hint(page)
    fits(page)

    piles = "4 5", "12 5", "germ 5", "odd-eater 5"
    deal(page, server, [LONG_NAME, BOT, BOT, BOT], *piles)
    play_on(page, QUESTION)
    fits(page)
    page.locator('[data-call="1"]').click()
    page.locator(f"{QUESTION} .primary").wait_for()
    fits(page)


def test_long_captions_fit(phone, server):
    page = phone()
    for seats, piles, played in [
        ([ANA, BEN], ("8 5 5 5", "8 5 5 5"), throws(0, 1, 0)),
        ([ANA, BEN, LONG_NAME], ("5 5 5 5", "black-hole 5 5 5", "5 5"), throws(0, 1, 2)),
        (
            [LONG_NAME, BEN, CLEO, DEV],
            ("5", "8 2 2 12 5", "odd-eater 10", "8"),
            throws(0, 1, 2, 3),
        ),
        (
            [LONG_NAME, BEN, CLEO, DEV],
            ("-3 5 5", "even-eater 5", "7", "11 5"),
            [*throws(0, 0, 1, 2, 3), (0, "use -3 on 0")],
        ),
    ]:
        deal(page, server, seats, *piles, played=played)
        page.locator(".hs-recap").wait_for()
        fits(page)


def test_two_and_three_players_fit_with_their_orbits(phone, server):
    page = phone()
    deal(page, server, [ANA, BOT], "+1 +2 -1 7 5", "+3 8 5", played=throws(0, 0, 0, 0, 1, 1))
    page.locator(".hs-pickers").wait_for()
    fits(page)

    piles = "+2", "+1 -1 +3 -3 -2 7 5", "8 5 5"
    played = throws(0, 1, 1, 1, 1, 1, 1, 2)
    deal(page, server, [ANA, BEN, CLEO], *piles, played=played)
    page.get_by_role("button", name="Solo mirar").click()
    page.locator('.hs-prompt[data-seat="1"]').wait_for()
    fits(page)


def test_hands_fit_and_stay_large_enough_to_tap(phone, server):
    page = phone()
    piles = "+2 -1 11 5 odd-eater 7 8", "7 even-eater 10 2 4", "+3 germ 12 8 7 7", "4 8 2 10 8"
    first_round = [(0, "throw 5"), (1, "throw even-eater"), (2, "throw 12"), (3, "throw 2")]
    for seats, hand, least in [(4, 3, 40), (4, 5, 24), (2, 3, 48)]:
        people = [LONG_NAME, BEN, CLEO, DEV][:seats]
        long_piles = [f"{pile} 5 5" for pile in piles[:seats]]
        deal(page, server, people, *long_piles, hand=hand, played=first_round[:seats])
        page.locator(QUESTION).wait_for()
        check_fit(page, ".hs", WHOLE, sizes=[(375, 553), SIDEWAYS])
        play_on(page, PICK, lambda page: page.get_by_role("button", name="Guardarla").click())
        check_fit(page, ".hs", WHOLE, sizes=[(360, 560)])
        for size in (PHONE, SIDEWAYS):
            page.set_viewport_size({"width": size[0], "height": size[1]})
            assert misfits(page, ".hs", WHOLE) == []
            assert page.locator(PICK).first.bounding_box()["width"] >= least, (seats, hand, size)


def test_a_replay_fits_above_its_controls(new_page, server):
    page = new_page(size=(360, 640))
    piles = "2 5", "even-eater 5", "10 5", "odd-eater 5"
    room = deal(page, server, [ANA, BEN, CLEO, DEV], *piles, played=throws(0, 1, 2, 3), rounds=1)
    page.goto(f"{server.url}#/replay/{room}/1")
    page.get_by_role("button", name="Go to the end").click()
    page.get_by_text("wins the game!").first.wait_for()
    check_fit(page, "main", WHOLE)


def test_the_guide_fits(phone, server):
    page = phone()
    page.goto(server.url)
    start_lesson(page, server, "hand")
    fits(page)
    start_lesson(page, server, "powers")
    words = page.locator(".guide-words")
    fits(page)
    while (found := whichever(page, GOT_IT, ARMED)) == ARMED or "picos" not in words.inner_text():
        page.locator(found).click()
    fits(page)
