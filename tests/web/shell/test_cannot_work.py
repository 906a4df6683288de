"""When the browser or the network is in the way, the page says so."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import MADE_UP_HOST, preset
from tests.support.pages import link, press
from tests.support.rooms import stacked_room
from tests.support.server import until

BLOCKED = "Something on this network is blocking the game"

# How a filter treats a socket, for as long as `window.filtered` is set.
FILTERS = {
    "refuses it": "setTimeout(() => socket.onclose?.())",
    "lets it hang": "",
    "drops what is sent": "socket.readyState = 1; setTimeout(() => socket.onopen?.())",
}


def filtered(page, how):
    page.add_init_script(f"""
        window.filtered = true;
        window.WebSocket = new Proxy(WebSocket, {{
            construct(Real, given) {{
                if (!window.filtered) return new Real(...given);
                const socket = {{ send() {{}}, close() {{}} }};
                {how};
                return socket;
            }},
        }});""")


def run_probes(page, seconds):
    """Moves the page's clock on, and lets each request to the server finish as it falls due."""
    for _ in range(2 * seconds):
        page.clock.run_for(500)
        until(lambda: page.evaluate("window.pending === 0"))


@pytest.fixture
def room(page, server):
    page.clock.install()
    page.add_init_script("""
        window.pending = 0;
        const realFetch = fetch;
        window.fetch = async (...given) => {
            window.pending++;
            try {
                const response = await realFetch(...given);
                await response.clone().arrayBuffer();
                return response;
            } finally {
                window.pending--;
            }
        };""")
    url = server.url.replace("127.0.0.1", MADE_UP_HOST)
    return f"{url}#/room/{stacked_room(server.db, 'hotshots')}"


@pytest.mark.parametrize("how", FILTERS)
def test_blocked_sockets_are_named_within_15_seconds_and_it_recovers(page, room, how):
    filtered(page, FILTERS[how])
    page.goto(room)
    banner = page.locator(".reconnecting")
    expect(banner).to_be_attached()
    run_probes(page, 13)
    expect(banner).to_contain_text(BLOCKED, timeout=2000)
    expect(banner).to_be_visible()
    page.evaluate("window.filtered = false")
    page.clock.run_for(10_000)
    expect(page.locator(".lobby")).to_be_visible()
    expect(banner).to_be_hidden()


def test_a_pupil_goes_on_being_told_of_a_blocked_socket_between_tries(page, room):
    filtered(page, FILTERS["refuses it"])
    page.goto(f"{room.partition('#')[0]}#/pupil/class-{'0' * 24}")
    banner = page.locator(".reconnecting")
    expect(banner).to_be_attached()
    run_probes(page, 14)
    assert BLOCKED in banner.inner_text()


def test_a_server_that_is_down_is_not_blamed_on_the_network(page, room):
    filtered(page, FILTERS["refuses it"])
    page.route("**/api/about", lambda route: route.abort())
    page.goto(room)
    expect(page.locator(".reconnecting")).to_be_attached()
    run_probes(page, 20)
    expect(page.locator(".reconnecting")).to_have_text("Reconnecting…")


@pytest.mark.parametrize("lack", ["delete AbortSignal.timeout", "CSS.supports = () => false"])
def test_a_browser_that_is_too_old_is_told_so(page, server, lack):
    page.add_init_script(lack)
    page.goto(server.url)
    expect(page.get_by_role("alert")).to_contain_text("Safari 16 (iOS or iPadOS 16), Chrome 108")
    page.wait_for_load_state("networkidle")
    expect(page.locator("main")).to_have_count(0)


def test_only_the_sound_board_plays_in_silent_mode_and_the_settings_say_why(page, server):
    page.add_init_script("navigator.audioSession = { type: 'auto' }")
    page.goto(f"{server.url}#/soundboard")
    page.wait_for_function("() => navigator.audioSession.type === 'playback'")
    link(page, "Home").click()
    page.wait_for_function("() => navigator.audioSession.type === 'auto'")
    press(page, "Settings")
    expect(page.get_by_role("dialog")).to_contain_text("in silent mode keeps the games quiet")


def test_a_player_asks_the_browser_to_keep_their_seat(page, server):
    page.add_init_script("navigator.storage.persist = async () => { window.asked = true; }")
    page.goto(f"{server.url}#/room/{stacked_room(server.db, 'hotshots')}")
    expect(page.locator(".lobby")).to_be_visible()
    assert page.evaluate("window.asked")


def test_a_deck_that_is_too_small_is_explained_in_the_players_language(new_page, server):
    page = new_page(locale="es")
    preset(page.context, "deck", {"7": 1})
    page.goto(f"{server.url}#/new/hotshots")
    page.locator(".setup-start button").click()
    expect(page.locator(".toast")).to_have_text(
        "Tu baraja tiene 1 carta, y 2 jugadores necesitan una cada uno. "
        "Añade cartas o usa nuestra baraja."
    )
