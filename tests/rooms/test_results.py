"""A result belongs to those who played, and a room keeps little else of an old match."""

import gc
import time

import pytest

from saucer import api, registry
from saucer.engine.match import Match
from saucer.rooms import limits
from saucer.rooms.create import Plan
from saucer.rooms.entries import entry
from tests.support.guests import Guest, bot, gather, person, sit, until
from tests.support.wire import new_token

pytestmark = pytest.mark.anyio


async def stacked(manager, piles, *seats):
    token = new_token()
    room = await manager.open(Plan("hotshots", {"piles": piles}, [*seats], token))
    return await Guest(manager, room.id, token).hello()


def players(guest, *keys):
    return [tuple(player[key] for key in keys) for player in guest.room["players"]]


async def results_of(manager, guest):
    asked = {"rooms": [{"room": guest.room_id, "token": guest.token}]}
    return (await api.answer(manager, "mine", asked))["rooms"][0]["results"]


async def test_a_newcomer_gets_neither_the_win_nor_the_game_of_the_one_who_left(manager):
    ana, ben = await gather([manager] * 2, "hotshots")
    await ben.do("resign", seat=1)
    await ana.do("leave", seat=0)
    cy = await Guest(manager, ana.room_id).hello()
    await cy.do("join", name="Cy")
    assert players(cy, "name", "wins", "seated") == [("Player 1", 1, False), ("Player 2", 0, True)]
    assert [len(await results_of(manager, guest)) for guest in (ana, ben, cy)] == [1, 1, 0]


async def test_a_free_seat_keeps_the_code_alive(manager, monkeypatch):
    ana, ben = await gather([manager] * 2, "hotshots")
    await ben.do("leave", seat=1)
    for guest in (ana, ben):
        guest.go()
    later = time.time() + limits.CODE_SECONDS
    monkeypatch.setattr(time, "time", lambda: later)
    assert await manager.find(ana.room["code"]) == ana.room_id


async def test_one_of_three_who_gives_up_loses_only_that_game(manager):
    tablet = await stacked(manager, [["12"], ["5"], ["4"]], person(), person("Ben"), bot())
    await tablet.play_to_the_end()
    await tablet.do("again")
    await tablet.do("forfeit", seat=1, match=1)
    for _ in range(2):
        await tablet.do("forfeit", seat=0, match=2)
    assert [turn["seat"] for turn in tablet.turns] == [1]
    assert tablet.view["seat"] == 1
    assert await tablet.refusal("move", seat=0, number=1, actions=["throw"]) == "not-your-turn"
    await tablet.play_to_the_end()

    # The bot has won with Ana's cards.
    assert tablet.room["winners"] == [0]
    assert players(tablet, "name", "wins", "gave_up")[:2] == [("Ana", 1, True), ("Ben", 0, False)]
    saved = await api.answer(manager, "saved", {"room": tablet.room_id})
    assert (saved["names"], saved["bots"]) == ([None, "Ben", None], ["easy", None, "easy"])
    await tablet.do("again")
    assert [turn["seat"] for turn in tablet.turns] == [0, 1]


async def test_bots_finish_without_pauses_when_every_person_has_given_up(manager):
    ana = await sit(manager, "hotshots", person(), bot(), bot(), options={"rounds": 10})
    await ana.do("pace", seconds=limits.SLOWEST_PACE)
    await ana.do("forfeit", seat=0, match=1)
    await until(lambda: ana.room["status"] == "over")
    assert ana.room["yours"] == [0]


async def test_old_matches_leave_memory_and_are_read_back_from_the_log(manager):
    def matches_in_memory():
        gc.collect()
        return sum(type(thing) is Match for thing in gc.get_objects())

    ana = await sit(manager, "hotshots", person(), bot(), options={"rounds": 1})
    first_move, files, before = ana.next_move(), [], matches_in_memory()
    for _ in range(6):
        await ana.play_to_the_end()
        files.append(await api.answer(manager, "saved", {"room": ana.room_id}))
        await ana.do("again")
    assert matches_in_memory() <= before + 2  # A thread may still hold a bot's copy.
    assert [seat.current for seat in (await manager.load(ana.room_id)).moves] == [[], []]
    for match, file in enumerate(files, 1):
        asked = {"room": ana.room_id, "match": match}
        assert await api.answer(manager, "saved", asked) == file
        assert (await api.answer(manager, "replay", asked))["over"]
    assert (await ana.do("move", **first_move))["events"] == []
    assert await ana.refusal("move", **first_move | {"actions": ["pass"]}) == "stale-move"


def test_the_longest_match_fits_after_the_last_start():
    assert (
        limits.MOST_ENTRIES_TO_START + limits.MOST_ACTIONS_IN_A_MATCH < limits.MOST_ENTRIES - 1000
    )


async def test_a_full_log_refuses_extras_and_the_rematch_but_the_game_ends(manager, monkeypatch):
    monkeypatch.setattr(limits, "MOST_ENTRIES", 50)
    monkeypatch.setattr(limits, "MOST_ENTRIES_TO_START", 30)
    ana = await sit(manager, "hotshots", person(), bot(), options={"rounds": 2})
    ana.go()
    chatter = [entry("react", seat=0, reaction="wow")] * 50
    assert await manager.store.append(
        ana.room_id, (await manager.load(ana.room_id)).length, chatter
    )

    ana = await Guest(manager, ana.room_id, ana.token).hello()
    assert await ana.refusal("react", seat=0, reaction="wow") == "log-full"
    assert await ana.refusal("hand-over", seat=0) == "log-full"
    await ana.play_to_the_end()
    assert ana.view["phase"] == "over"
    assert ana.room["worn_out"]
    assert await ana.refusal("again") == await ana.refusal("reset") == "too-long"
    await ana.do("leave", seat=0)
    assert await ana.refusal("join", name="Ana") == "too-long"


async def test_a_finished_match_is_added_to_the_memory_that_a_device_brings(manager):
    blank = registry.bot("impact-zone", "hard").memory()
    ana = await sit(manager, "impact-zone", person(), bot("hard"), options={"zones": 13})
    asked = {"room": ana.room_id, "match": 1, "seat": 1}
    await ana.play_to_the_end()
    once = (await api.answer(manager, "learn", asked))["memory"]
    twice = (await api.answer(manager, "learn", asked | {"memory": once}))["memory"]
    assert (len(once["games"]), twice["games"]) == (1, once["games"] * 2)

    await ana.do("memory", seat=1, memory=None)
    assert ana.room["seats"][1]["memory"] == blank
    await ana.do("again")
    assert await ana.refusal("memory", seat=1, memory=once) == "not-over"
    await ana.do("resign", seat=0)
    assert await api.answer(manager, "learn", asked | {"match": 2}) == {"memory": None}
