"""Driving the edition that has no server."""

from tests.support.pages import button, room_of, throw_button

ASK = """async ([name, body]) => {
    const app = document.querySelector("script[type=module]").src;
    return (await import(new URL("net/transport.js", app))).post(name, body);
}"""


def ask(page, name, **body):
    reply = page.evaluate(ASK, [name, body])
    assert reply["ok"], reply
    return reply["answer"]


def wait_until_kept(page):
    page.wait_for_function("() => navigator.serviceWorker.controller", polling=100)


def start_hotshots(page, site):
    """A quick game against the gentle robot, with no orbit cards to be asked about."""
    page.goto(f"{site}#/new/hotshots")
    page.get_by_label("10 rounds").check()
    page.get_by_label("Simple game").check()
    button(page, "Start").click()
    throw_button(page).wait_for()
    return room_of(page)


def stored_entries(page):
    """How many entries IndexedDB holds, asked without our code."""
    return page.evaluate(
        """() => new Promise((resolve) => {
            indexedDB.open("saucer").onsuccess = ({ target: { result } }) => {
                const count = result.transaction("entries").objectStore("entries").count();
                count.onsuccess = () => { result.close(); resolve(count.result); };
            };
        })"""
    )
