"""A short cut through the classic game, from one choice to the next, for PettingZoo.

About six throws come to each choice, and an environment reads none of their events. So this plays a
whole volley at a time, and makes no event for a throw or a showdown. It must leave the very state
that `rounds.play` would, which the tests check after every choice of many games.
"""

from saucer.games.hotshots.rules import orbit, rounds
from saucer.games.hotshots.rules.cards import BLACK_HOLE, NUMBERS, ORBIT_CARDS
from saucer.games.hotshots.rules.events import Event
from saucer.games.hotshots.rules.options import MOST_PLAYERS
from saucer.games.hotshots.rules.outcomes import able, end_round, fire_black_holes
from saucer.games.hotshots.rules.showdown import explain
from saucer.games.hotshots.rules.state import HotshotsState

_THROWS = [(seat, "throw") for seat in range(MOST_PLAYERS)]


def fast_forward(
    state: HotshotsState, choice: str | None, most: int, played: list[tuple[int, str]]
) -> None:
    """See `Encoding.fast_forward`."""
    unread: list[Event] = []
    if choice is not None:
        if orbit.act(state, state.to_act[0], choice, unread):
            return
        _showdown(state, unread)

    piles, centre, orbits, limit = state.piles, state.centre, state.orbits, len(played) + most
    while state.phase == "throw" and len(played) < limit:
        showing, numbers = state.showing, state.numbers
        for seat in state.to_act:
            played.append(_THROWS[seat])
            if seat in state.face_down and not rounds.lay_face_down(state, seat, unread):
                continue
            card = piles[seat].pop() if piles[seat] else state.draw(seat, unread)
            while card in ORBIT_CARDS:
                orbits[seat] += (card,)
                if not (piles[seat] or state.won[seat]):
                    break
                played.append(_THROWS[seat])
                card = state.draw(seat, unread)
            else:
                centre.append(card)
                showing[seat], numbers[seat] = card, NUMBERS[card]
        if BLACK_HOLE in showing:
            state.to_act = able(state, fire_black_holes(state, unread), unread)
            if state.to_act:
                continue
        if any(orbits) and orbit.open_window(state):
            return
        _showdown(state, unread)


def _showdown(state: HotshotsState, unread: list[Event]) -> None:
    result, seats, _, _, _ = explain(state.options.powers, *state.showing, *state.numbers)
    state.showing, state.numbers = [*state.nothing], [*state.nothing]
    if result != "win":
        rounds.throw_again(state, result, seats, unread)
    elif all(state.piles) and state.round != state.options.rounds:
        # The usual end of a round: nobody can be out of cards, and another follows.
        state.won[seats[0]] += state.centre
        state.centre.clear()
        state.wars, state.to_act = 0, state.holders
        state.round += 1
    else:
        end_round(state, seats, "showdown", unread)
