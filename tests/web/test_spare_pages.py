"""A page that is handed from test to test must bring nothing along."""

from tests.support.browser import PHONE, TABLET
from tests.support.spare_pages import SparePages

LEAVE_TRACES = """async () => {
    localStorage.left = sessionStorage.left = name = "behind";
    document.cookie = "left=behind";
    await new Promise((done) => { indexedDB.open("left").onsuccess = done; });
    history.pushState("behind", "");
}"""
ALL_THAT_IT_HOLDS = """async () => [
    { ...localStorage }, { ...sessionStorage }, name, document.cookie, await indexedDB.databases(),
    history.length, history.state, innerWidth,
]"""


def test_a_page_comes_back_as_new_or_not_at_all(browser, server):
    def holdings(spare):
        spare.page.goto(f"{server.url}healthz?again")
        return spare.page.evaluate(ALL_THAT_IT_HOLDS)

    spares = SparePages(browser)
    used = spares.take(server.url, size=PHONE, settings={"youCallIt": True})
    holdings(used)
    used.page.evaluate(LEAVE_TRACES)
    spares.give_back(used)

    again, new = (spares.take(server.url, size=TABLET) for _ in range(2))
    assert again is used
    assert holdings(again) == holdings(new)

    again.page.add_init_script("window.left = 'behind'")
    new.page.goto("about:blank")
    for spare in (again, new):
        spares.give_back(spare)
        assert spare.page.is_closed()
