"""The rules of Alien Hotshots.

Each round, every seat with cards throws one, and the highest alien takes the centre; equals go to
war. Eaters eat odd or even numbers, a Germ makes all throw again, a Black Hole swallows cards for
good, and orbit cards wait until their owner adds them to an alien. The last seat with cards wins.

`rounds` has the throws, and `hands` those of our variant, in which a seat chooses its card. `orbit`
has the window and its auction, `showdown` who wins, and `outcomes` what then becomes of the cards.
"""

from saucer.engine.errors import IllegalAction, quote
from saucer.games.hotshots.rules import hands, orbit, rounds
from saucer.games.hotshots.rules.state import HotshotsState
from saucer.games.hotshots.rules.view import view


class Hotshots(HotshotsState):
    __slots__ = ()

    actor_sees_all_events = True

    play = rounds.play
    view = view

    def setup(self) -> None:
        super().setup()
        if self.hand_size:
            hands.begin(self)

    def refuse(self, seat: int, action: str) -> IllegalAction:
        message = f"{quote(action)} is not legal now: {self._objection(seat, action)}."
        return IllegalAction("not-legal", message)

    def _objection(self, seat: int, action: str) -> str:
        if self.phase == "auction":
            least, most = self.choices[seat][1], self.choices[seat][-1]
            bids = repr(least) if least == most else f"from {least!r} to {most!r}"
            return f"in this auction seat {seat} may 'pass', or say {bids}"
        if self.phase == "throw" and self.hand_size:
            throws = " or ".join(map(repr, self.choices[seat]))
            return f"seat {seat} must throw a card from its hand: {throws}"
        if self.phase == "throw":
            return f"seat {seat} may only 'throw'"
        if action in orbit.USES:
            card, on = orbit.USES[action]
            if card not in self.orbits[seat]:
                return f"seat {seat} has no {card} in orbit"
            return f"seat {on} shows no alien"
        if action in orbit.SELL.values() and (self.count(seat) or self.showing[seat]):
            return "only a seat that has run out of cards, and shows none, may sell"
        return f"seat {seat} may say {', '.join(map(repr, self.choices[seat]))}"
