import pytest

from saucer import registry
from tests.support.guests import Guest, bot, person, sit, until

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize(("game", "options"), [("impact-zone", {}), ("hotshots", {"rounds": 15})])
async def test_a_person_plays_a_bot_to_the_end(manager, game, options):
    ana = await sit(manager, game, person(), bot("hard"), options=options)
    await ana.play_to_the_end()
    stored = await manager.load(ana.room_id)
    assert stored.match.over
    assert ana.view == stored.match.view(0)
    told = [event for message in ana.heard for event in message.get("events", ())]
    assert told == stored.match.events(0)


async def test_bots_wait_for_a_person_who_may_act(manager):
    ana = await sit(manager, "hotshots", person(), bot(), options={"deck": {"5": 1, "7": 1}})
    await ana.do("ping")
    assert (await manager.load(ana.room_id)).played == [0, 0]
    await ana.move("throw")
    await until(lambda: ana.room["status"] == "over")


async def test_bots_alone_play_one_match_for_whoever_watches(manager):
    watcher = await sit(manager, "hotshots", bot(), bot("random"), options={"rounds": 3})
    await watcher.do("pace", seconds=0)
    await until(lambda: watcher.room["status"] == "over")
    watcher.go()
    assert (await Guest(manager, watcher.room_id).hello()).room["match"] == 1


async def test_a_bot_carries_on_when_its_room_is_entered_again(manager):
    ana = await sit(manager, "impact-zone", person(), bot())
    await ana.move(*ana.turns[0]["legal"][:13])
    ana.go()
    back = await Guest(manager, ana.room_id, ana.token).hello()
    await until(lambda: back.view["phase"] == "call")


async def test_what_a_hard_bot_learned_goes_to_the_player_and_into_the_next_room(new_manager, db):
    manager = await new_manager(db)
    ana = await sit(manager, "impact-zone", person(), bot("hard"))
    await ana.play_to_the_end()
    memory = ana.room["seats"][1]["memory"]
    assert memory != registry.bot("impact-zone", "hard").memory()
    assert (await Guest(manager, ana.room_id).hello()).room["seats"][1]["memory"] is None
    again = await sit(manager, "impact-zone", person(), bot("hard", memory=memory))
    assert (await manager.load(again.room_id)).seats[1].memory == memory


@pytest.mark.parametrize("game", [game.name for game in registry.BUILT_IN])
async def test_a_lesson_is_asked_for_by_name_and_its_bots_follow_the_script(manager, game):
    ana = await sit(manager, game, person(), lesson="first")
    await ana.do("pace", seconds=0)
    assert "piles" not in ana.room["options"]
    await ana.play_to_the_end()
    actions = (await manager.load(ana.room_id)).match.record()["actions"]
    for seat, script in registry.get(game).lessons["first"].script.items():
        assert [action for actor, action in actions if actor == seat][:1] == [*script[:1]]
    assert ana.view["phase"] == "over"
