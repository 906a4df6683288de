"""What a room does by itself: start and stop matches, and move for bots.

If several servers try the same thing, only the first append succeeds.
"""

from collections.abc import Callable

from saucer import registry
from saucer.engine.bot import ask
from saucer.engine.chance import Seed, check_seed
from saucer.engine.table_bot import TableBot
from saucer.engine.types import seen_by
from saucer.rooms import limits
from saucer.rooms.entries import Entry, entry
from saucer.rooms.room import Room
from saucer.rooms.seat import STAND_IN


def start(room: Room, seed: Seed | None = None) -> list[Entry]:
    """Starts a match if every seat is taken and every person is ready. Bots alone play only one."""
    if room.status == "playing" or room.worn_out or any(s.kind == "open" for s in room.seats):
        return []
    if room.arrangement.ending or (room.arrangement.paused and room.number):
        return []
    votes = [seat.again for seat in room.seats if seat.in_person]
    if not all(votes) or (room.number and not votes):
        return []
    if lesson := room.game.lessons.get(room.lesson or ""):
        seed = lesson.seed
    return [entry("start", seed=check_seed(seed))]


def due_entries(room: Room, connected: frozenset[int]) -> list[Entry]:
    """Any entries that are due, except bots' moves. `connected` is the seats with a player here."""
    if returned := [seat for seat in connected if room.seats[seat].stand_in]:
        return [entry("back", seat=seat) for seat in returned]
    is_too_long = sum(room.played) >= limits.MOST_ACTIONS_IN_A_MATCH
    if room.status == "playing" and (is_too_long or room.is_past_last_round):
        return [entry("stop")]
    return start(room)


def bot_to_act(room: Room) -> int | None:
    """Bots wait while any person may act, so that a person's tap sets the pace."""
    if room.status != "playing" or room.arrangement.paused or room.is_past_last_round:
        return None
    for seat in room.match.to_act:
        if room.seats[seat].in_person:
            return None
    return room.match.to_act[0]


def only_bots_play(room: Room) -> bool:
    """Whether to slow the bots down for those who watch. Nobody watches a game they gave up."""
    people = [number for number, seat in enumerate(room.seats) if seat.in_person]
    if not people and any(seat.gave_up for seat in room.seats):
        return False
    view = room.match.view(None)
    return all(room.game.sidelined(view, seat) for seat in people)


def bot_move(room: Room, seat: int) -> Callable[[], Entry]:
    """A function that finds this seat's next move. It uses a copy, so a thread can run it."""
    match, number, played = room.match.copy(), room.next_move(seat), room.played[seat]
    level, memory = room.seats[seat].level or STAND_IN, room.seats[seat].memory
    lesson = room.game.lessons.get(room.lesson or "")
    script = iter(lesson.script.get(seat, ())[played:] if lesson else ())
    seed = f"{room.seed}/{seat}/{played}"
    notes = room.bot_notes.get(seat)

    def find_move() -> Entry:
        bot = registry.bot(match.game, level, seed, memory)
        if isinstance(bot, TableBot):
            bot.notes = notes
        actions: list[str] = []
        while True:
            legal, scripted = match.legal(seat), next(script, "")
            actions.append(scripted if scripted in legal else ask(bot, match, seat, legal))
            # Consecutive private actions, such as hiding pieces, go into one move.
            seen = seen_by(None, match.play(seat, actions[-1]))
            if seen or seat not in match.to_act or len(actions) == limits.MOST_ACTIONS_IN_A_MOVE:
                return entry("move", seat=seat, number=number, actions=actions)

    return find_move
