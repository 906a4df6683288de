"""A saved game as frames, for a screen to step through without knowing the rules."""

from saucer import registry
from saucer.engine.errors import Refusal
from saucer.engine.table_bot import remarks, table_bot
from saucer.engine.types import Json, seen_by
from saucer.rooms.limits import MOST_ACTIONS_IN_A_MATCH, MOST_ACTIONS_IN_A_MOVE
from saucer.rooms.saved import Saved


def replay(saved: Saved) -> Json:
    record = saved.match.record()
    if len(record["actions"]) > MOST_ACTIONS_IN_A_MATCH + MOST_ACTIONS_IN_A_MOVE:
        raise Refusal(
            "too-long-to-replay",
            f"A page replays {MOST_ACTIONS_IN_A_MATCH} actions at most. Try `saucer replay`.",
        )
    match = registry.start(record["game"], record["seed"], record["options"])
    frames: list[Json] = [{"events": [], "view": match.view(None)}]
    options = frames[0]["view"]["options"]
    bots = [table_bot(registry.get(match.game).levels, level) for level in saved.bots]
    for seat, action in record["actions"]:
        said = remarks(bots[seat], match, seat, action)
        if events := seen_by(None, said + match.play(seat, action)):
            # All frames share one options object, since it can be the largest part of a view.
            frames.append({"events": events, "view": {**match.view(None), "options": options}})
    return {
        "game": match.game,
        "names": saved.names,
        "bots": saved.bots,
        "over": saved.over,
        "winners": [*saved.winners],
        "resigned": saved.resigned,
        "frames": frames,
        "final": [match.view(seat) for seat in range(match.players)],
    }
