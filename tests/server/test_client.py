import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import saucer
from saucer.client import Refused, _connection, create, join
from tests.support.nginx import Nginx
from tests.support.programs import need
from tests.support.relay import Relay
from tests.support.rooms import stored_room
from tests.support.server import PATIENCE, Server, reserve_port, running_first, until
from tests.support.wire import new_token


@pytest.fixture
def pair(server, keep):
    """Two seats in a new game. The first reaches the server at `url`."""

    def pair(game="impact-zone", url=server.url, **options):
        link = create(server.url, game, **options)
        first = keep(join(link.replace(server.url, url), "First"))
        second = keep(join(link, "Second"))
        first.wait(PATIENCE)
        return first, second

    return pair


def link_to(server, seat):
    return f"{server.url}#/room/{seat.room['room']}"


@pytest.mark.parametrize(("game", "players"), [("impact-zone", 2), ("hotshots", 3)])
def test_a_whole_game(server, game, players):
    link = create(server.url, game, **{"players": 3, "rounds": 20} if players == 3 else {})
    assert link.startswith(server.url)

    def play(name):
        bot = saucer.bot(game, "easy")
        with join(link, name) as seat:
            seat.wait(PATIENCE)
            while not seat.over:
                seat.play(bot.choose(seat.view, seat.legal))
                seat.wait(PATIENCE)
            return seat

    with ThreadPoolExecutor(players) as pool:
        seats = list(pool.map(play, "ABC"[:players]))
    match = saucer.load(server.ask("saved", {"room": seats[0].room["room"]}))
    assert sorted(seat.seat for seat in seats) == list(range(players))
    for seat in seats:
        assert (seat.view, seat.legal) == (match.view(seat.seat), [])
        assert seat.events == match.events(seat.seat)
        assert seat.room["winners"] == list(match.winners)


def test_in_the_lobby_there_is_nothing_to_see_or_do(server):
    with join(create(server.url, "hotshots"), "Early") as seat:
        assert (seat.seat, seat.view, seat.legal, seat.over) == (0, None, [], False)
        with pytest.raises(TimeoutError):
            seat.wait(0.01)
        with pytest.raises(Refused, match="last seat"):
            seat.play("throw")


def test_an_illegal_action_is_refused_with_its_reason_and_changes_nothing(pair):
    seat, _ = pair()
    seat.play("hide 7")
    view = seat.view
    for action, code in [("hide 7", "zone-taken"), (7, "not-legal"), (b"x", "bad-message")]:
        with pytest.raises(Refused) as refusal:
            seat.play(action)
        assert refusal.value.code == code
    assert seat.view == view
    seat.play("hide 8")


def test_a_seat_that_may_not_act_is_told_so(pair):
    first, second = pair()
    for _ in range(13):
        first.play(first.legal[0])
    with pytest.raises(Refused, match="may not act"):
        first.play("call 1")
    second.resign()
    assert second.over
    first.wait(PATIENCE)
    with pytest.raises(Refused, match="over"):
        first.play("call 1")


def test_a_token_gets_its_own_seat_back_and_no_other(server, pair):
    _, second = pair()
    second.play("hide 3")
    second.close()
    link = link_to(server, second)
    with join(link, "Whoever", second.token) as again:
        assert (again.seat, again.token, again.view) == (1, second.token, second.view)
    with pytest.raises(ConnectionError, match="closed"):
        second.play("hide 4")
    with pytest.raises(Refused, match="no seat"):
        join(link, "Guesser", new_token())
    with pytest.raises(Refused, match="taken"):
        join(link, "Latecomer")


def test_a_link_may_hold_a_code(server):
    code = server.ask("open", {"game": "hotshots"})["code"]
    with join(f"{server.url}#/join/{code.lower()}", "A") as seat:
        assert seat.room["code"] == code


def test_mistakes_are_named(server):
    for attempt, message in [
        (lambda: create(server.url, "chess"), "chess"),
        (lambda: create(server.url, "hotshots", players=9), "players"),
        (lambda: create(server.url, "hotshots", seed=1), "seed"),
        (lambda: join(f"{server.url}#/room/{'0' * 24}", "A"), "gone"),
        (lambda: join(server.url, "A"), "invite link"),
        (lambda: join(create(server.url, "hotshots"), "\x1b[2J"), "name"),
        (lambda: join(create(server.url, "hotshots"), "x" * 500_000), "64 KiB"),
    ]:
        with pytest.raises(Refused, match=message):
            attempt()
    with pytest.raises(ValueError, match="http://"):
        create("file:///etc", "hotshots")
    with pytest.raises(ConnectionError, match="something else answered"):
        create(f"{server.url}elsewhere/", "hotshots")
    with reserve_port() as closed, pytest.raises(ConnectionError, match="refused"):
        join(f"http://127.0.0.1:{closed.getsockname()[1]}/#/room/abc", "A")


def test_play_waits_out_the_rate_limit(tmp_path):
    slower = "from saucer.server import limits; limits.MESSAGES = limits.Rate('messages', 2, 20)"
    with Server(tmp_path, env=running_first(tmp_path, slower)) as server:
        link = create(server.url, "impact-zone")
        with join(link, "A"), join(link, "B") as seat:
            for zone in range(1, 14):
                seat.play(f"hide {zone}")
            assert stored_room(server.db, seat.room["room"]).played == [0, 13]


@pytest.mark.parametrize("fault", [Relay.stall, Relay.lose_answers])
def test_a_move_on_a_dead_socket_is_sent_again_and_plays_once(
    server, pair, keep, monkeypatch, fault
):
    monkeypatch.setattr(_connection, "_IDLE_SECONDS", 0.5)
    relay = keep(Relay(server))
    seat, _ = pair(url=relay.url)
    fault(relay)
    seat.play("hide 5")
    assert seat.view["seats"][0]["hidden"] == [[5, "piece-1"]]
    assert [event["zone"] for event in seat.events] == [5]
    assert stored_room(server.db, seat.room["room"]).played == [1, 0]


def test_listen_returns_when_a_rival_has_moved(pair):
    first, second = pair("hotshots")
    second.play("throw")
    while not first.events:
        first.listen(PATIENCE)
    assert first.events[0]["seat"] == 1


def test_closing_leaves_no_thread(server):
    before = set(threading.enumerate())
    with join(create(server.url, "hotshots"), "A"):
        assert set(threading.enumerate()) - before
    until(lambda: set(threading.enumerate()) <= before, "the client's threads to end")


def test_loopback_never_goes_through_a_proxy(server, monkeypatch):
    with reserve_port() as closed:
        for name in ("http", "https", "ws", "all"):
            monkeypatch.setenv(f"{name}_proxy", f"http://127.0.0.1:{closed.getsockname()[1]}")
        monkeypatch.setenv("no_proxy", "")
        for url in (server.url, server.url.replace("127.0.0.1", "localhost")):
            join(create(url, "hotshots"), "A").close()


@pytest.mark.posix
def test_https_under_a_sub_path(server, tmp_path, monkeypatch):
    certificate, key = tmp_path / "certificate.pem", tmp_path / "key.pem"
    request = "req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=test"
    where = ["-addext", "subjectAltName=IP:127.0.0.1", "-out", certificate, "-keyout", key]
    subprocess.run([need("openssl"), *request.split(), *where], check=True, capture_output=True)
    with Nginx(tmp_path, server, tls=(certificate, key)) as nginx:
        with pytest.raises(ConnectionError, match="certificate"):
            create(nginx.url, "hotshots")
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        link = create(nginx.url, "hotshots")
        assert link.startswith("https://")
        with join(link, "A"), join(link, "B") as seat:
            seat.play("throw")
