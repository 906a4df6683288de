import asyncio
import time

import pytest

from saucer import api
from saucer.rooms import limits
from tests.support.guests import Guest, bot, gather, person, sit, until

pytestmark = pytest.mark.anyio

OPEN = {"kind": "open"}


def column(guest, key):
    return [seat[key] for seat in guest.room["seats"]]


async def test_the_game_starts_when_the_last_seat_is_taken(manager):
    ana = await sit(manager, "hotshots", person(), OPEN, OPEN)
    await ana.do("bot", seat=1, level="easy")
    assert (ana.room["status"], ana.last("table")) == ("lobby", None)
    ben = await Guest(manager, ana.room_id).hello()
    assert (await ben.do("join", name="Ben"))["seat"] == 2
    assert ana.room["status"] == "playing"
    assert (ana.view["seat"], ben.view["seat"]) == (0, 2)


async def test_of_many_who_want_the_last_seat_one_gets_it(manager):
    ana = await sit(manager, "impact-zone", person(), OPEN)
    crowd = [await Guest(manager, ana.room_id).hello() for _ in range(20)]
    codes = await asyncio.gather(*(guest.refusal("join", name="Ben") for guest in crowd))
    assert (codes.count(None), codes.count("no-free-seat")) == (1, 19)


async def test_a_join_sent_twice_takes_one_seat(manager):
    ana = await sit(manager, "hotshots", person(), OPEN, OPEN)
    ben = await Guest(manager, ana.room_id).hello()
    assert [(await ben.do("join", name="Ben"))["seat"] for _ in range(2)] == [1, 1]
    assert column(ana, "kind") == ["person", "person", "open"]


@pytest.mark.parametrize("name", ["", "  ", "x" * 21, "a\x1b[31m", "\u202eana", "\ud800", 7, None])
async def test_a_bad_name_takes_no_seat(manager, name):
    ana = await sit(manager, "hotshots", person(), OPEN)
    guest = await Guest(manager, ana.room_id).hello()
    assert await guest.refusal("join", name=name) == "bad-name"
    assert column(ana, "kind") == ["person", "open"]


async def test_a_name_is_stored_as_it_was_typed(new_manager, db):
    manager = await new_manager(db)
    names = ["'); DROP TABLE", '<b>"\\u0000"</b>', "Iñaki 李 👩\u200d🚀"]
    guest = await sit(manager, "hotshots", *map(person, names))
    assert column(guest, "name") == names


async def test_when_one_of_two_resigns_the_rival_wins(manager):
    ana, ben = await gather([manager] * 2, "hotshots")
    await ana.do("resign", seat=0)
    assert (ben.room["status"], ben.room["winners"], ben.room["resigned"]) == ("over", [1], 0)
    assert ben.turns == []
    assert await ben.refusal("move", seat=1, number=0, actions=["throw"]) == "game-over"


async def test_when_one_of_three_resigns_a_bot_takes_the_seat(manager):
    ana, ben, cy = await gather([manager] * 3, "hotshots", rounds=2)
    await ana.do("resign", seat=0)
    assert (ana.room["yours"], ana.view["seat"]) == ([], None)
    assert column(ben, "kind") == ["bot", "person", "person"]
    await asyncio.gather(ben.play_to_the_end(), cy.play_to_the_end())
    assert ana.view["phase"] == "over"


async def test_a_rematch_needs_everybody_and_keeps_the_score(manager):
    ana, ben = await gather([manager] * 2, "hotshots")
    for match, loser in enumerate([ana, ana, ben], 1):
        await loser.do("resign", seat=loser.room["yours"][0])
        await ana.do("again")
        assert (ben.room["match"], column(ben, "again")) == (match, [True, False])
        await ben.do("again")
    assert (ana.room["status"], column(ana, "wins")) == ("playing", [1, 2])
    asked = [{"room": ana.room_id, "match": match} for match in (1, 2, 3)]
    assert len({(await api.answer(manager, "saved", body))["seed"] for body in asked}) == 3


async def test_leaving_resigns_and_opens_the_seat_to_somebody_new(manager):
    ana, ben = await gather([manager] * 2, "impact-zone")
    await ben.do("leave", seat=1)
    assert (ana.room["winners"], column(ana, "kind")) == ([0], ["person", "open"])
    await ana.do("again")
    await (await Guest(manager, ana.room_id).hello()).do("join", name="Cy")
    assert (ana.room["match"], column(ana, "wins"), ben.room["yours"]) == (2, [0, 0], [])


async def test_each_seat_shows_whether_its_player_is_connected(manager):
    ana, ben = await gather([manager] * 2, "hotshots")
    await Guest(manager, ana.room_id).hello()
    assert (column(ana, "connected"), ana.room["spectators"]) == ([True, True], 1)
    ben.go()
    assert column(ana, "connected") == [True, False]
    assert await ana.refusal("stand-in", seat=1) == "not-away"


async def test_a_bot_stands_in_for_somebody_who_is_away_until_they_return(new_manager, tmp_path):
    manager = await new_manager(tmp_path / "games.db", patience=0.01)
    ana, ben = await gather([manager] * 2, "impact-zone")
    ben.go()
    await until(lambda: column(ana, "away") == [False, True])
    await ana.do("stand-in", seat=1)
    await ana.move(*ana.turns[0]["legal"][:13])
    await until(lambda: ana.view["phase"] == "call")
    ben = await Guest(manager, ben.room_id, ben.token).hello()
    await until(lambda: column(ana, "stand_in") == [False, False])
    await ana.move("call 42")
    assert len(ben.view["seats"][1]["hidden"]) == 13
    assert not (await manager.load(ana.room_id)).seats[1].stand_in


async def test_a_key_moves_a_seat_to_another_device_once(manager):
    ana, _ = await gather([manager] * 2, "impact-zone")
    await ana.move("hide 5")
    key = (await ana.do("hand-over", seat=0))["key"]
    phone, thief = [await Guest(manager, ana.room_id).hello() for _ in range(2)]
    await phone.do("claim", key=key)
    assert phone.view["seats"][0]["hidden"] == [[5, "piece-1"]]
    assert (ana.room["yours"], ana.view["seats"][0]["hidden"]) == ([], None)
    assert await thief.refusal("claim", key=key) == "bad-key"


async def test_a_key_expires_and_is_revoked_when_its_player_leaves(manager, monkeypatch):
    ana = await sit(manager, "hotshots", person(), OPEN)
    key = (await ana.do("hand-over", seat=0))["key"]
    phone = await Guest(manager, ana.room_id).hello()
    with monkeypatch.context() as patch:
        later = time.time() + limits.KEY_SECONDS
        patch.setattr(time, "time", lambda: later)
        assert await phone.refusal("claim", key=key) == "bad-key"
    await ana.do("leave", seat=0)
    await (await Guest(manager, ana.room_id).hello()).do("join", name="Cy")
    assert await phone.refusal("claim", key=key) == "bad-key"


async def test_the_host_can_give_seats_back_while_the_room_is_in_use(new_manager, db):
    manager = await new_manager(db)
    lost = await sit(manager, "hotshots", person(), person("Ben"), bot())
    found = await Guest(manager, lost.room_id).hello()
    await found.do("claim", key=await manager.hand_over(lost.room_id, [0, 1]))
    assert found.room["yours"] == [0, 1]


async def test_only_preset_reactions_reach_the_others(manager):
    ana, ben = await gather([manager] * 2, "hotshots")
    assert await ana.refusal("react", seat=0, reaction="you smell") == "bad-message"
    await ana.do("react", seat=0, reaction="wow")
    assert ben.last("reaction") == {"type": "reaction", "seat": 0, "reaction": "wow"}


async def test_a_room_full_of_spectators_still_lets_its_players_in(manager):
    ana, _ = await gather([manager] * 2, "hotshots")
    for _ in range(limits.MOST_SPECTATORS):
        await Guest(manager, ana.room_id).hello()
    one_more = Guest(manager, ana.room_id)
    assert await one_more.refusal("hello", protocol=1, room=ana.room_id) == "too-many-spectators"
    assert (await Guest(manager, ana.room_id, ana.token).hello()).room["yours"] == [0]
