"""The queue between the socket and a table, which here only records what it is given."""

import pytest

RIG = """async (script) => {
    const { StateQueue } = await import("./web/room/state-queue.js");
    const { pause, skip } = await import("./web/core/motion.js");
    const seen = [];
    let queue;
    const rested = new Promise((resolve) => { queue = new StateQueue(resolve, false); });
    queue.start({
        show: ({ view }) => seen.push(`show ${view}`),
        async play({ view }) {
            seen.push(`play ${view}`);
            if (view === 0) { await pause(1e8); await pause(1e8); }
        },
    });
    for (const step of script) {
        if (step === "tap") skip();
        else queue.push({ turns: [], events: [{ type: "moved" }], ...step });
    }
    await rested;
    return seen;
}"""


def views(count):
    return [{"view": view} for view in range(count)]


@pytest.mark.parametrize(
    ("script", "seen"),
    [
        ([*views(3), "tap"], ["play 0", "play 1", "play 2"]),
        (views(40), ["play 0", "show 39"]),
        ([*views(3), {"view": 9, "fresh": True}], ["play 0", "show 9"]),
        ([*views(2), {"view": 1, "fresh": True}, "tap"], ["play 0", "play 1"]),
    ],
    ids=[
        "a tap skips the rest of one step, and the others play in order",
        "a page far behind catches up at once",
        "a fresh table replaces all that waits",
        "a fresh table that says nothing new changes nothing",
    ],
)
def test_the_queue_gives_a_table_its_states(new_page, server, script, seen):
    page = new_page(settings={"speed": "normal"})
    page.goto(f"{server.url}#/join")
    assert page.evaluate(RIG, script) == seen
