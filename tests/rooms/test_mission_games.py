import pytest

from saucer import api
from saucer.engine.errors import Refusal
from saucer.learning.missions import files
from saucer.rooms.entries import entry
from tests.support.guests import person
from tests.support.missions import opening_request, play_game

pytestmark = pytest.mark.anyio

_, CHAIN = files.find("impact-zone/chain")
STEP = len(CHAIN.steps) - 1
PLACE = {"mission": CHAIN.id, "step": STEP}


async def result_after(manager, entries, **more):
    room = (await api.answer(manager, "open", opening_request(CHAIN, STEP)))["room"]
    loaded = await manager.load(room)
    assert not entries or await manager.store.append(room, loaded.length, entries(loaded))
    return await api.answer(manager, "mission-game", {**PLACE, "room": room, **more})


async def test_the_score_comes_from_the_stored_game(manager):
    def win(room):
        actions = [action for _, action in play_game(CHAIN, STEP, "hard").record()["actions"][-4:]]
        return [entry("move", seat=0, number=room.next_move(0), actions=actions)]

    assert await result_after(manager, None) == {"score": None, "won": None}
    assert await result_after(manager, win) == {"score": 1, "won": True}
    assert await result_after(manager, win, again=True) == {"score": 0.5, "won": True}
    resigned = await result_after(manager, lambda room: [entry("resign", seat=0)])
    assert resigned == {"score": 0, "won": False}


def test_a_win_in_more_than_par_scores_half():
    play, match = CHAIN.steps[STEP], play_game(CHAIN, STEP, "hard")
    assert [play._replace(par=par).score(match, True) for par in (4, 3)] == [1, 0.5]


async def test_another_rooms_game_does_not_count(manager):
    opened = await api.answer(manager, "open", {"game": "impact-zone"})
    with pytest.raises(Refusal, match="not opened for impact-zone/chain"):
        await api.answer(manager, "mission-game", PLACE | opened)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"step": 0}, "no game at step 0"),
        ({"mission": "chess/mate"}, "no mission called"),
        ({"seats": [person(), person()]}, "takes one seat"),
        ({"options": {"zones": 20}}, "no options"),
    ],
)
async def test_a_bad_request_for_a_missions_room_is_refused(manager, change, cause):
    with pytest.raises(Refusal, match=cause):
        await api.answer(manager, "open", opening_request(CHAIN, STEP) | change)
