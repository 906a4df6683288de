"""A plug-in's secrets are as safe in a room as our own games' are."""

import pytest

from saucer import api
from saucer.engine.errors import Refusal
from saucer.rooms.manager import RoomManager
from saucer.store import open_store
from tests.support.guests import Guest, bot, gather, person, sit
from tests.support.plugins import installed_here

pytestmark = pytest.mark.anyio


@pytest.fixture
async def manager(plugins, tmp_path):
    async with await open_store(tmp_path / "games.db") as store:
        manager = RoomManager(store)
        yield manager
        await manager.close()


@pytest.mark.parametrize("name", ["open", "class"])
@pytest.mark.parametrize("secret", [{"hands": [[9, 9], [1, 1]]}, {"seed": 1}])
async def test_a_room_refuses_any_option_that_reveals_a_secret(manager, name, secret):
    for where in ({"options": secret}, secret):
        with pytest.raises(Refusal, match="is not for a room") as refusal:
            await api.answer(manager, name, {"game": "high-card", "tables": 1, **where})
        assert refusal.value.facts == {"option": next(iter(secret))}


async def test_each_seat_hears_its_own_secrets_whoever_acted(manager):
    guests = await gather([manager] * 2, "high-card")
    spectator = await Guest(manager, guests[0].room_id).hello()
    for guest in guests:
        await guest.move()
    await next(guest for guest in guests if guest.turns).move("draw")
    for seat, guest in [*enumerate(guests), (None, spectator)]:
        tables = [message for message in guest.heard if message["type"] == "table"]
        private = [event for table in tables for event in table["events"] if "to" in event]
        expected = [] if seat is None else [("laid", seat), ("got", seat)]
        assert [(event["type"], event["to"]) for event in private] == expected
    assert spectator.view["hand"] is None


async def test_a_shared_screen_gets_each_seats_view_with_its_turn(manager):
    shared = await sit(manager, "high-card", person("Ana"), person("Leo"))
    assert shared.view["hand"] is None
    for turn in shared.turns:
        assert turn["legal"] == [f"play {card}" for card in turn["view"]["hand"]]
    assert len(shared.turns) == 2
    for action in ((), (), ("draw",)):
        await shared.move(*action)
    for turn in shared.turns:
        private = [(event["type"], event["to"]) for event in turn["events"] if "to" in event]
        assert private == [("laid", turn["seat"]), ("got", turn["seat"])]
    assert not any("to" in event for event in shared.last("table")["events"])


async def test_pig_plays_against_bots_with_a_hint_a_rematch_and_a_replay(manager):
    ana = await sit(manager, "pig", person(), bot(), bot("random"), options={"goal": 15})
    assert (await ana.do("hint", seat=0))["action"] == "roll"
    await ana.play_to_the_end()
    replay = await api.answer(manager, "replay", {"room": ana.room_id})
    assert replay["frames"][-1]["view"]["seats"][ana.room["winners"][0]]["score"] >= 15
    await ana.do("again")
    assert (ana.room["match"], ana.view["pot"]) == (2, 0)


PEEKING = """
from saucer.engine import Game, State

class Peek(State):
    def setup(self):
        self.die = None

    def legal(self, seat):
        return ["peek", "stop"] if self.die is None else [f"keep {self.die}"]

    def apply(self, seat, action):
        if action == "peek":
            self.die = self.chance.roll()
            return [{"type": "saw", "to": seat, "die": self.die}]
        self.to_act = []
        return [{"type": "ended"}]

    def describe(self, seat):
        return {"die": self.die if seat == 0 else None}

GAME = Game(name="peek", state=Peek, chance=range(1, 7))
"""


async def test_a_refused_move_does_not_reveal_what_a_private_action_would_find(tmp_path):
    with installed_here(tmp_path, {"peek": PEEKING}):
        async with await open_store(tmp_path / "games.db") as store:
            manager = RoomManager(store)
            ana, _ = await gather([manager] * 2, "peek")
            moves = [ana.next_move("peek", f"keep {die}") for die in range(1, 7)]
            assert [await ana.refusal("move", **move) for move in moves] == ["bad-message"] * 6
            await manager.close()


LONG_TURNS = """
from saucer.engine import Game, State

class LongTurns(State):
    def setup(self):
        self.to_act = [0]

    def legal(self, seat):
        return ["go", "stop"]

    def apply(self, seat, action):
        self.to_act = [1 - seat]
        return [{"type": "saw", "to": seat}, *({"type": "step", "step": n} for n in range(50))]

    def describe(self, seat):
        return {}

GAME = Game(name="long-turns", state=LongTurns)
"""


async def test_on_a_shared_screen_a_secret_waits_however_much_happens_before_its_turn(tmp_path):
    with installed_here(tmp_path, {"long-turns": LONG_TURNS}):
        async with await open_store(tmp_path / "games.db") as store:
            manager = RoomManager(store)
            shared = await sit(manager, "long-turns", person("Ana"), person("Leo"))
            for _ in range(4):
                await shared.move("go")
            [turn] = shared.turns
            assert turn["events"][0] == {"type": "saw", "to": 0}
            assert [event["type"] for event in turn["events"][1:]] == ["step"] * 100
            await manager.close()
