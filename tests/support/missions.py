"""A child who understands the missions, and sees only what the page is sent."""

import operator
from itertools import combinations

import saucer
from saucer.rooms import auto_actions
from saucer.rooms.create import first_entries, plan_from_request
from saucer.rooms.entries import entry
from saucer.rooms.room import Room
from tests.support.guests import person
from tests.support.wire import new_token


def solve(task):
    solver = {None: _question, "hotshots": _round, "impact-zone": _board}[task["game"]]
    return solver(task["shown"], task["choices"])


def _question(shown, choices):
    match shown["kind"]:
        case "biggest" | "smallest":
            return (max if shown["kind"] == "biggest" else min)(choices, key=int)
        case "odd-or-even":
            return "odd" if shown["number"] % 2 else "even"
        case "sum":
            change = operator.add if shown["adds"] else operator.sub
            return str(change(shown["start"], shown["change"]))
    raise AssertionError(f"No mission was expected to ask {shown}")


def _round(shown, choices):
    """Lays out the cards that it sees, and tries each choice against every reply."""
    seats, me = shown["seats"], shown["seat"]
    piles = [[*seat["orbit"], *(seat["hand"] or [seat["showing"]])] for seat in seats]
    match = saucer.new("hotshots", piles=piles, hand=max(2, *(len(s["hand"]) for s in seats)))
    for number, seat in enumerate(seats):
        if seat["showing"]:
            match.play(number, f"throw {seat['showing']}")

    def wins(before, seat, action):
        after = before.copy()
        for event in after.play(seat, action):
            if event["type"] in ("showdown", "swallowed"):
                return (event.get("result"), event.get("seats")) == ("win", [me])
        seat = after.to_act[0]
        return (any if seat == me else all)(wins(after, seat, reply) for reply in after.legal(seat))

    return next(choice for choice in choices if wins(match, me, choice))


def _board(shown, choices):
    """Calls a zone that has a piece in every layout that fits the numbers."""
    numbers = [({*number["area"]}, number["count"]) for number in shown["numbers"]]
    zones = {int(choice.split()[1]) for choice in choices}
    zones -= {zone for area, count in numbers if count == 0 for zone in area}
    layouts = map(set, combinations(zones, shown["missing"]))
    fitting = [it for it in layouts if all(len(it & area) == count for area, count in numbers)]
    return f"call {min(set.intersection(*fitting))}"


def opening_request(mission, step):
    request = {"game": mission.game, "mission": mission.id, "step": step}
    return request | {"seats": [person("Ana")], "token": new_token()}


def play_game(mission, step, level, seed=0):
    """The finished match, in a room with no store. A bot of this level plays for the child."""
    plan = plan_from_request(opening_request(mission, step))
    room = Room.from_log("room", first_entries("room", plan))
    child = saucer.bot(mission.game, level, seed)
    while room.status == "playing":
        if (seat := auto_actions.bot_to_act(room)) is not None:
            room.apply(auto_actions.bot_move(room, seat)())
        else:
            action = child.choose(room.match.view(0), room.match.legal(0))
            room.apply(entry("move", seat=0, actions=[action]))
    return room.match
