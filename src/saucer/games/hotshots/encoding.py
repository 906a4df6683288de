"""Alien Hotshots for the learning environments. Seats are absolute, as in `use +2 on 1`."""

from collections.abc import Mapping
from typing import Any

from saucer.engine.encoding import Encoding, Field, Values
from saucer.engine.errors import Refusal
from saucer.engine.types import Json
from saucer.engine.values import bad_option
from saucer.games.hotshots.rules.cards import ALIENS, ORBIT_CARDS
from saucer.games.hotshots.rules.hands import THROW_CARD
from saucer.games.hotshots.rules.orbit import BID, PASS, SELL, USE
from saucer.games.hotshots.rules.state import Auction, HotshotsState

_PHASES = {"throw": 0, "orbit": 1, "auction": 2, "over": 3}


class HotshotsEncoding(Encoding):
    implied_events = ("showdown",)

    def __init__(self, options: Json) -> None:
        players, deck = options["players"], options["deck"]
        size = sum(deck.values())
        self._orbit_cards = _numbered([card for card in deck if card in ORBIT_CARDS])
        self._faces = _numbered([card for card in deck if card not in ORBIT_CARDS])
        swing = sum(abs(ORBIT_CARDS[card]) * deck[card] for card in self._orbit_cards)
        highest = max(ALIENS.get(card, 1) for card in deck)

        actions = [PASS, *(use for card in self._orbit_cards for use in USE[card][:players])]
        seats = (players,)
        fields = {
            "seat": Field(seats),
            "phase": Field((len(_PHASES),)),
            "to_act": Field(seats),
            "opener": Field(seats),
            "pile": Field(seats, size),
            "won": Field(seats, size),
            "showing": Field((players, len(self._faces))),
            "number": Field(seats, highest + swing, -swing),
            "odd": Field(seats),
            "orbit": Field((players, len(self._orbit_cards)), size),
            "center": Field(high=size),
            "gone": Field(high=size),
            "wars": Field(high=size),
            "quiet": Field(high=players),
            "rounds_left": Field(high=options["rounds"] or 1),
        }
        if players > 2 and self._orbit_cards:  # With two, both show a card, so neither may sell.
            actions += [*(SELL[card] for card in self._orbit_cards), *BID[1 : size - 1]]
            fields |= {
                "auctioned": Field(seats),
                "seller": Field(seats),
                "for_sale": Field((len(self._orbit_cards),)),
                "bidder": Field(seats),
                "bid": Field(high=size),
                "waiting": Field(seats),
            }
        self._hand_size: int = options.get("hand", 0)
        if self._hand_size:
            actions += [THROW_CARD[card] for card in self._faces]
            fields |= {
                "leader": Field(seats),
                "due": Field(seats),
                "hand": Field((players, self._hand_size, len(self._faces))),
            }
        super().__init__(actions, fields)

        # Every step needs an observation, so each seat's offsets in it are worked out once.
        at, faces, orbit_cards = self.starts, self._faces, self._orbit_cards
        self._offsets = [
            (
                seat,
                at["pile"] + seat,
                at["won"] + seat,
                {card: at["showing"] + seat * len(faces) + place for card, place in faces.items()},
                at["number"] + seat,
                at["odd"] + seat,
                {
                    card: at["orbit"] + seat * len(orbit_cards) + place
                    for card, place in orbit_cards.items()
                },
            )
            for seat in range(players)
        ]

    def no_choice(self) -> Refusal:
        reason = "it has no orbit cards"
        if self._hand_size:
            reason = "in many deals, the game was over before anybody could throw"
        elif self._orbit_cards:
            reason = "in many deals, nobody could ever use or sell an orbit card"
        return bad_option("deck", f"leaves an agent no choice to make: {reason}")

    def fill(self, values: Values, state: HotshotsState, viewer: int, /) -> None:
        """Reads the state, which is quicker than making a view, but only what a view holds."""
        at, phase = self.starts, state.phase
        values[at["seat"] + viewer] = 1.0
        values[at["phase"] + _PHASES[phase]] = 1.0
        for seat in state.to_act:
            values[at["to_act"] + seat] = 1.0
        values[at["opener"] + (state.round - 1) % len(state.seats)] = 1.0
        for seat, pile, won, showing, number, odd, orbit in self._offsets:
            values[pile] = len(state.piles[seat])
            values[won] = len(state.won[seat])
            if card := state.showing[seat]:
                values[showing[card]] = 1.0
            if worth := state.numbers[seat]:
                values[number] = worth
                if worth % 2:
                    values[odd] = 1.0
            for card in state.orbits[seat]:
                values[orbit[card]] += 1.0
        values[at["center"]] = len(state.centre)
        values[at["gone"]] = state.gone
        if state.wars:
            values[at["wars"]] = state.wars
        if state.options.rounds:
            values[at["rounds_left"]] = state.options.rounds - state.round + 1
        if phase in ("orbit", "auction"):
            if state.quiet:
                values[at["quiet"]] = state.quiet
            for seat in state.auctioned:
                values[at["auctioned"] + seat] = 1.0
            if state.auction:
                self._fill_auction(values, state.auction)
        if self._hand_size:
            self._fill_hands(values, state)

    def _fill_hands(self, values: Values, state: HotshotsState) -> None:
        at = self.starts
        values[at["leader"] + state.leader] = 1.0
        for seat in state.due:
            values[at["due"] + seat] = 1.0
        for seat, hand in enumerate(state.hands):
            for place, card in enumerate(hand, seat * self._hand_size):
                values[at["hand"] + place * len(self._faces) + self._faces[card]] = 1.0

    def _fill_auction(self, values: Values, auction: Auction) -> None:
        at = self.starts
        values[at["seller"] + auction.seller] = 1.0
        values[at["for_sale"] + self._orbit_cards[auction.card]] = 1.0
        if auction.bidder is not None:
            values[at["bidder"] + auction.bidder] = 1.0
        values[at["bid"]] = auction.bid
        for seat in auction.waiting:
            values[at["waiting"] + seat] = 1.0

    def render(self, view: Mapping[str, Any]) -> str:
        lines = [
            f"Round {view['round']}, phase {view['phase']}, centre {view['center']}, "
            f"gone {view['gone']}, to act {view['to_act']}"
        ]
        if "leader" in view:
            lines[0] += f", leader {view['leader']}"
        for seat, place in enumerate(view["seats"]):
            line = f"Seat {seat}: pile {place['pile']}, won {place['won']}"
            if place.get("hand"):
                line += f", hand {' '.join(place['hand'])}"
            if place["orbit"]:
                line += f", orbit {' '.join(place['orbit'])}"
            if place["showing"]:
                line += f", shows {place['showing']}"
                if place["number"] != ALIENS.get(place["showing"]):
                    line += f" as {place['number']}"
            lines.append(line)
        if auction := view["auction"]:
            lines.append(f"Seat {auction['seller']} sells {auction['card']}, bid {auction['bid']}")
        return "\n".join(lines)


def _numbered(cards: list[str]) -> dict[str, int]:
    return {card: place for place, card in enumerate(cards)}
