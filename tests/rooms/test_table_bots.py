"""Bots that notice and speak, and a game with a hand, in a room."""

import pytest

from saucer.rooms.create import Plan
from saucer.rooms.replay import replay
from saucer.rooms.saved import Saved
from tests.support.guests import Guest, bot, person, sit, until
from tests.support.wire import new_token

pytestmark = pytest.mark.anyio

MORE = " 2 4 5 7 8 10 11 12" * 2


async def stacked(manager, level, *piles, **options):
    token, options = new_token(), {"piles": [pile.split() for pile in piles], **options}
    room = await manager.open(Plan("hotshots", options, [person(), bot(level)], token))
    return await Guest(manager, room.id, token).hello()


def heard(guest):
    return [event for message in guest.heard for event in message.get("events", ())]


async def test_gentle_says_that_it_helps_in_the_room_and_its_replay_but_not_in_the_match(manager):
    ana = await stacked(manager, "gentle", "5 2", "+3 7" + MORE, rounds=1)
    await ana.play_to_the_end()
    match = (await manager.load(ana.room_id)).match
    told = heard(ana)
    frames = replay(Saved(match, ["Ana", None], None, [None, "gentle"]))["frames"]
    assert [event for frame in frames for event in frame["events"]] == told
    helped = told.pop([event["type"] for event in told].index("used") - 1)
    assert helped == {"type": "helped", "seat": 1, "friend": 0, "card": "+3"}
    assert told == match.events(0)


@pytest.mark.parametrize(("first", "spends"), [("10", True), ("5", False)])
async def test_hard_notices_from_move_to_move_that_nobody_answers(manager, first, spends):
    ana = await stacked(manager, "hard", f"+3 {first} 12" + MORE, "+2 12 11" + MORE)
    while True:
        await until(lambda: ana.turns)
        if ana.view["round"] == 3:
            break
        await ana.move()
    assert any(event["type"] == "used" for event in heard(ana)) == spends
    assert (await manager.load(ana.room_id)).bot_notes[1].silent() == ({0} if spends else set())


async def test_a_person_plays_a_hand_against_each_level(manager):
    bots = map(bot, ("gentle", "easy", "hard"))
    options = {"players": 4, "hand": 3, "rounds": 4}
    ana = await sit(manager, "hotshots", person(), *bots, options=options)
    assert len(ana.turns[0]["aids"]["cards"]) == 3
    await ana.play_to_the_end()
    assert ana.view == (await manager.load(ana.room_id)).match.view(0)


async def test_a_match_that_its_first_filling_ends_has_a_result_and_a_rematch(manager):
    ana = await stacked(manager, "easy", "5", "+1", hand=2)
    assert (ana.room["status"], ana.room["winners"]) == ("over", [0])
    await ana.do("again")
    await until(lambda: ana.room["match"] == 2)
    assert (await manager.load(ana.room_id)).seats[0].wins == 2
