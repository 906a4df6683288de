"""Driving the edition that has no server."""

from tests.support.pages import button, room_of, throw_button

ASK = """async ([name, body]) => {
    const app = document.querySelector("script[type=module]").src;
    return (await import(new URL("net/transport.js", app))).post(name, body);
}"""

_SNAPSHOT = "await caches.open(`saucer-snapshot ${new URL('.', location.href)}`)"
SNAPSHOT_PARTS = f"async () => (await ({_SNAPSHOT}).keys()).length"
SPOIL_SNAPSHOT = f"""async () => {{
    const cache = {_SNAPSHOT};
    const memory = (await cache.keys()).find(({{ url }}) => url.includes("/memory"));
    await cache.put(memory, new Response(new Uint8Array(32 << 20)));
}}"""


def ask(page, name, **body):
    reply = page.evaluate(ASK, [name, body])
    assert reply["ok"], reply
    return reply["answer"]


def wait_until_kept(page):
    page.wait_for_function("() => navigator.serviceWorker.controller", polling=100)


def offline_status(page):
    return page.locator(".offline-strip").get_by_role("status")


def unpacked_python(page):
    """Once Python runs: whether it was unpacked, and so did not resume from a snapshot."""
    fetched = page.workers[-1].evaluate("performance.getEntries().map((entry) => entry.name)")
    return any(url.endswith("wasm.bin") for url in fetched)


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
