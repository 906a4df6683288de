"""Who is host, and how a seat is freed."""

import random

import pytest

from saucer import api
from saucer.rooms.create import Plan
from tests.support.guests import Guest, bot, gather, person, sit, until
from tests.support.wire import new_token

pytestmark = pytest.mark.anyio

OPEN = {"kind": "open"}


def column(guest, key):
    return [seat[key] for seat in guest.room["seats"]]


async def join(manager, room_id, name):
    guest = await Guest(manager, room_id).hello()
    await guest.do("join", name=name)
    return guest


@pytest.fixture
async def impatient(new_manager, tmp_path):
    return await new_manager(tmp_path / "games.db", patience=0.01)


async def test_with_no_opener_the_person_seated_longest_is_host(manager):
    room = (await api.answer(manager, "open", {"game": "hotshots", "options": {"players": 3}}))[
        "room"
    ]
    ana = await Guest(manager, room).hello()
    await ana.do("join", name="Ana", seat=2)
    ben = await join(manager, room, "Ben")
    assert (ana.room["host"], ben.room["host"]) == (True, False)
    assert await ben.refusal("remove", seat=2) == await ben.refusal("reset") == "not-host"
    await ana.do("leave", seat=2)
    assert (ana.room["host"], ben.room["host"]) == (False, True)


async def test_a_teacher_is_host_without_a_seat_and_can_empty_a_table(manager):
    token = new_token()
    opened = await api.answer(manager, "class", {"game": "hotshots", "tables": 1, "token": token})
    teacher = await Guest(manager, opened["rooms"][0]["room"], token).hello()
    ana, ben = [await join(manager, teacher.room_id, name) for name in ("Ana", "Ben")]
    assert [guest.room["host"] for guest in (teacher, ana, ben)] == [True, True, False]
    await teacher.do("reset")
    assert (column(ana, "kind"), ana.room["removed"]) == (["open", "open"], "reset")


@pytest.mark.parametrize(("moved", "hosts"), [(0, [False, True]), (1, [True, False])])
async def test_the_role_moves_with_the_openers_seat(manager, moved, hosts):
    tablet = await sit(manager, "hotshots", person(), person("Ben"))
    phone = await Guest(manager, tablet.room_id).hello()
    await phone.do("claim", key=(await tablet.do("hand-over", seat=moved))["key"])
    assert [tablet.room["host"], phone.room["host"]] == hosts


async def test_removing_a_stranger_calls_the_game_off_and_the_friend_starts_another(manager):
    ana = await sit(manager, "impact-zone", person(), OPEN)
    stranger = await join(manager, ana.room_id, "Stranger")
    key = (await stranger.do("hand-over", seat=1))["key"]
    request = {"seat": 1, "seating": ana.room["seating"]}
    for _ in range(2):
        await ana.do("remove", **request)
    assert (ana.room["status"], ana.turns, column(ana, "wins")) == ("lobby", [], [0, 0])
    assert (stranger.room["yours"], stranger.room["removed"]) == ([], "remove")
    assert await stranger.refusal("claim", key=key) == "bad-key"

    ben = await join(manager, ana.room_id, "Ben")
    assert (ben.room["status"], ben.room["match"], ben.room["removed"]) == ("playing", 2, None)
    assert await ana.refusal("remove", **request) == "seats-changed"
    assert await ana.refusal("reset", seating=request["seating"]) == "seats-changed"
    mine = await api.answer(manager, "mine", {"rooms": [{"room": ana.room_id, "token": ana.token}]})
    assert mine["rooms"][0]["results"] == []


async def test_a_game_of_three_can_go_on_without_the_removed_player(manager):
    ana, ben, _ = await gather([manager] * 3, "hotshots")
    await ana.do("remove", seat=1, bot=True)
    assert (ana.room["status"], ana.room["match"]) == ("playing", 1)
    assert (column(ana, "level"), ben.room["removed"]) == ([None, "easy", None], "remove")


async def test_the_others_keep_their_score_until_the_table_is_reset(manager):
    piles = {"piles": [["12"], ["5"], ["4"]]}
    token = new_token()
    room = await manager.open(Plan("hotshots", piles, [person(), person("Ben"), bot()], token))
    tablet = await Guest(manager, room.id, token).hello()
    await tablet.play_to_the_end()
    await tablet.do("remove", seat=2)
    assert column(tablet, "wins") == [1, 0, 0]
    await tablet.do("reset")
    assert (tablet.room["status"], column(tablet, "wins")) == ("lobby", [0, 0, 0])
    assert column(tablet, "name") == ["Ana", "Ben", None]


@pytest.mark.parametrize("disconnects", [True, False])
async def test_even_a_host_who_walks_away_cannot_block_the_rematch(impatient, disconnects):
    ana, ben = await gather([impatient] * 2, "hotshots")
    await ben.do("resign", seat=1)
    assert await ben.refusal("remove", seat=0) == "not-host"
    if disconnects:
        ana.go()
    await ben.do("again")
    await until(lambda: column(ben, "idle") == [True, False])
    assert (
        await (await Guest(impatient, ben.room_id).hello()).refusal("remove", seat=0) == "not-host"
    )
    await ben.do("remove", seat=0)
    await ben.do("bot", seat=0, level="easy")
    assert (ben.room["match"], ben.room["host"]) == (2, True)


async def test_a_host_who_takes_a_break_in_mid_game_cannot_be_removed(impatient):
    ana, ben = await gather([impatient] * 2, "hotshots")
    ana.go()
    await until(lambda: column(ben, "away") == [True, False])
    assert await ben.refusal("remove", seat=0) == "not-host"


async def test_a_reload_does_not_restart_the_wait_for_a_stand_in(impatient):
    ana, ben = await gather([impatient] * 2, "hotshots")
    ben.go()
    await until(lambda: column(ana, "away") == [False, True])
    ana.go()
    reloaded = await Guest(impatient, ana.room_id, ana.token).hello()
    assert [seat["away"] for seat in reloaded.heard[0]["seats"]] == [False, True]


@pytest.mark.parametrize("players", [2, 3])
async def test_whatever_happens_to_the_seats_every_match_replays_to_its_result(manager, players):
    rng = random.Random(players)
    guests = await gather([manager] * players, "hotshots", rounds=1)
    kinds = ["join", "join", "again", "again", "bot", "forfeit", "leave", "remove", "reset"]
    for _ in range(300):
        guest = rng.choice(guests)
        fields = {"seat": rng.randrange(players), "match": guest.room["match"], "name": "Ana"}
        await guest.ask(rng.choice(kinds), **fields, level="easy", bot=rng.random() < 0.3)
        if guest.turns:
            await guest.ask("move", **guest.next_move())
    for guest in guests:
        guest.go()
    stored = await manager.load(guests[0].room_id)
    assert len(stored.results) > 2
    for match, result in enumerate(stored.results, 1):
        replay = await api.answer(manager, "replay", {"room": stored.id, "match": match})
        assert (replay["winners"], replay["over"]) == ([*result.winners], not result.called_off)
