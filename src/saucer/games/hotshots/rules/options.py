"""The options of Alien Hotshots."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from saucer.engine.errors import quote
from saucer.engine.options import as_whole, bad_option, only, plain, whole
from saucer.engine.state import Json
from saucer.games.hotshots.rules.cards import CARDS, DECK, EATERS, MOST_CARDS, ORBIT_CARDS

POWERS = ("printed", "number")
FEWEST_PLAYERS, MOST_PLAYERS = 2, 4
MOST_ROUNDS = 2**53 - 1  # Only so that JSON holds it exactly.

_PLACE = {card: place for place, card in enumerate(CARDS)}

Piles = tuple[tuple[str, ...], ...]


class Options(NamedTuple):
    players: int = 2
    simple: bool = False
    deck: dict[str, int] = DECK
    """The cards in play, so after `simple`. Listed in a fixed order, which tells nothing."""
    powers: str = "printed"
    rounds: int | None = None
    piles: Piles | None = None

    def public(self) -> Json:
        return {
            "players": self.players,
            "simple": self.simple,
            "deck": self.deck.copy(),
            "powers": self.powers,
            "rounds": self.rounds,
        }

    def record(self) -> Json:
        if self.piles is None:
            return self.public()
        piles = [list(pile) for pile in self.piles]
        return {"piles": piles, "powers": self.powers, "rounds": self.rounds}


_USUAL = Options()


def settle(options: Mapping[str, object]) -> Options:
    if not options:
        return _USUAL
    only(options, Options._fields)
    players = whole("players", options.get("players", _USUAL.players), FEWEST_PLAYERS, MOST_PLAYERS)
    simple = options.get("simple", False)
    if not isinstance(simple, bool):
        raise bad_option("simple", f"must be true or false, not {quote(simple)}")
    powers = options.get("powers", _USUAL.powers)
    if not isinstance(powers, str) or powers not in POWERS:
        raise bad_option("powers", f"must be 'printed' or 'number', not {quote(powers)}")
    powers = plain(powers)
    rounds = _rounds(options.get("rounds"))
    given = options.get("deck")

    if options.get("piles") is not None:
        piles = _piles(options["piles"])
        if simple or given is not None:
            raise bad_option("piles", f"cannot go with {'simple' if simple else 'deck'!r}")
        if "players" in options and players != len(piles):
            raise bad_option("players", f"is {players}, but 'piles' holds {len(piles)} piles")
        deck = _counts("piles", Counter(card for pile in piles for card in pile))
        return Options(len(piles), False, deck, powers, rounds, piles)

    deck = DECK if given is None else settle_deck(given)
    if simple:
        deck = {card: n for card, n in deck.items() if card not in (*EATERS, *ORBIT_CARDS)}
    if (size := sum(deck.values())) < players:
        game = "a simple game of " if simple else ""
        raise bad_option(
            "deck", f"needs a card for each player, and has {size} for {game}{players}"
        )
    return Options(players, simple, deck, powers, rounds)


def settle_deck(deck: object) -> dict[str, int]:
    """The deck in its fixed order, without the cards that it has none of."""
    if not isinstance(deck, Mapping):
        raise bad_option("deck", f"must map card names to counts, not {quote(deck)}")
    counts = {}
    for card, given in deck.items():
        count = as_whole(given)
        if count is None or count < 0:
            problem = f"needs a whole number of {quote(card)}, 0 or more, not {quote(given)}"
            raise bad_option("deck", problem)
        counts[_card("deck", card)] = count
    return _counts("deck", counts)


def _counts(option: str, counts: Mapping[str, int]) -> dict[str, int]:
    if (size := sum(counts.values())) > MOST_CARDS:
        raise bad_option(option, f"may hold {MOST_CARDS} cards at most, not {quote(size)}")
    return {card: counts[card] for card in sorted(counts, key=_PLACE.__getitem__) if counts[card]}


def _card(option: str, card: object) -> str:
    if not isinstance(card, str) or card not in _PLACE:
        raise bad_option(
            option,
            f"holds {quote(card)}, which is no card. Cards are the texts '1' to '99', 'odd-eater', "
            "'even-eater', 'germ', 'black-hole', '+1' to '+9' and '-1' to '-9'",
        )
    return plain(card)


def _piles(piles: object) -> Piles:
    if not isinstance(piles, list | tuple) or not FEWEST_PLAYERS <= len(piles) <= MOST_PLAYERS:
        raise bad_option("piles", f"must be a list of {FEWEST_PLAYERS} to {MOST_PLAYERS} piles")
    for seat, pile in enumerate(piles):
        if not isinstance(pile, list | tuple) or not pile:
            raise bad_option("piles", f"needs a list of one or more cards for seat {seat}")
    return tuple(tuple(_card("piles", card) for card in pile) for pile in piles)


def _rounds(rounds: object) -> int | None:
    if rounds is None:
        return None
    number = as_whole(rounds)
    if number is None or not 1 <= number <= MOST_ROUNDS:
        raise bad_option("rounds", f"must be a whole number, 1 or more, not {quote(rounds)}")
    return number
