"""Things that happen twice, or at once."""

from collections import Counter

from tests.support.rooms import stored_room
from tests.support.wire import Wire, new_token, seated


def test_a_double_tap_plays_once(server, duel):
    room, client, _ = duel(server, "impact-zone")
    move = client.next_move()
    refs = [client.send("move", **move) for _ in range(2)]
    assert [len(client.answer(ref)["events"]) for ref in refs] == [1, 0]
    assert [seat.current for seat in stored_room(server.db, room).moves] == [[["hide 1"]], []]


def test_a_move_resent_after_reconnecting_plays_once(server, duel):
    room, first, second = duel(server, "hotshots")
    move = first.next_move()
    first.send("move", **move)
    first.socket.close()
    second.ask("move", **second.next_move())
    with Wire(server.url, room, first.token) as again:
        assert again.ask("move", **move)["type"] == "table"
    assert [seat.current for seat in stored_room(server.db, room).moves] == [
        [["throw"]],
        [["throw"]],
    ]


def test_two_seats_that_move_at_the_same_moment_both_count(server, duel):
    room, *clients = duel(server, "impact-zone")
    for _ in range(13):
        refs = [client.send("move", **client.next_move()) for client in clients]
        assert [w.answer(ref)["type"] for w, ref in zip(clients, refs, strict=True)] == [
            "table"
        ] * 2
    assert stored_room(server.db, room).played == [13, 13]


def test_two_tabs_on_one_seat_both_work_and_do_not_fight(server, duel, keep):
    room, one, rival = duel(server, "impact-zone")
    other = keep(Wire(server.url, room, one.token))
    for tab in (one, other, one, other):
        tab.catch_up()
        assert tab.ask("move", **tab.next_move())["events"]

    move = other.next_move()
    refs = one.send("move", **move | {"actions": ["hide 40"]}), other.send("move", **move)
    answers = one.answer(refs[0]), other.answer(refs[1])
    assert {answer.get("code") for answer in answers} == {None, "stale-move"}
    one.catch_up()
    other.catch_up()
    assert one.table["view"] == other.table["view"]
    assert stored_room(server.db, room).played == [5, 0]

    one.socket.close()
    assert other.ask("move", **other.next_move())["events"]
    rival.catch_up()
    assert rival.room["seats"][0]["connected"]


def test_of_many_who_ask_for_the_last_seat_exactly_one_gets_it(server, keep):
    room = server.ask("open", {"game": "hotshots"})["room"]
    keep(seated(server.url, room))
    clients = [keep(Wire(server.url, room, new_token())) for _ in range(30)]
    refs = [client.send("join", name=f"Child {n}") for n, client in enumerate(clients)]
    answers = [
        client.answer(ref).get("code", "seated") for client, ref in zip(clients, refs, strict=True)
    ]
    assert Counter(answers) == {"seated": 1, "no-free-seat": 29}
    stored = stored_room(server.db, room)
    assert (stored.number, stored.seats[1].name) == (1, f"Child {answers.index('seated')}")
