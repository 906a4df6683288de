"""The options of Alien Hotshots."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from saucer.engine.errors import quote
from saucer.engine.options import Boolean, Choice, Custom, Integer
from saucer.engine.types import Json
from saucer.engine.values import as_whole, bad_option, exact_str
from saucer.games.hotshots.rules.cards import CARDS, DECK, EATERS, MOST_CARDS, ORBIT_CARDS

FEWEST_PLAYERS, MOST_PLAYERS = 2, 4
SMALLEST_HAND, LARGEST_HAND = 2, 5

_ORDER = {card: place for place, card in enumerate(CARDS)}

Piles = tuple[tuple[str, ...], ...]


class Options(NamedTuple):
    players: int = 2
    simple: bool = False
    deck: dict[str, int] = DECK
    """The cards in play, after `simple` is applied. Their order is fixed, so it reveals nothing."""
    powers: str = "printed"
    rounds: int | None = None
    piles: Piles | None = None
    hand: int = 0
    """Views and records name it only if it is on, so that those of a classic game never change."""

    def public(self) -> Json:
        shown: Json = {
            "players": self.players,
            "simple": self.simple,
            "deck": self.deck.copy(),
            "powers": self.powers,
            "rounds": self.rounds,
        }
        if self.hand:
            shown["hand"] = self.hand
        return shown

    def record(self) -> Json:
        if self.piles is None:
            return self.public()
        piles = [list(pile) for pile in self.piles]
        hand = {"hand": self.hand} if self.hand else {}
        return {"piles": piles, "powers": self.powers, "rounds": self.rounds, **hand}


def combine(given: Json) -> Options:
    """Applies the rules that tie one option to another. Each value has been checked by itself."""
    options = Options(**{name: value for name, value in given.items() if value is not None})
    if 0 < options.hand < SMALLEST_HAND:
        sizes = f"{SMALLEST_HAND} to {LARGEST_HAND} cards, or 0 for the classic game"
        raise bad_option("hand", f"must be {sizes}: a hand of {options.hand} leaves no choice")
    if options.piles is not None:
        return _with_piles(options, options.piles, given)
    deck = options.deck
    if options.simple:
        deck = {card: n for card, n in deck.items() if card not in (*EATERS, *ORBIT_CARDS)}
    if (size := sum(deck.values())) < options.players:
        game = f"a simple game of {options.players}" if options.simple else options.players
        facts = {"size": size, "players": options.players, "simple": options.simple}
        problem = f"needs a card for each player, and has {size} for {game}"
        raise bad_option("deck", problem, reason="too-few-cards", **facts)
    return options._replace(deck=deck)


def _with_piles(options: Options, piles: Piles, given: Json) -> Options:
    if options.simple or given.get("deck") is not None:
        raise bad_option("piles", f"cannot go with {'simple' if options.simple else 'deck'!r}")
    if given.get("players", len(piles)) != len(piles):
        raise bad_option("players", f"is {options.players}, but 'piles' holds {len(piles)} piles")
    deck = _counts("piles", Counter(card for pile in piles for card in pile))
    return options._replace(players=len(piles), deck=deck)


def check_deck(deck: object) -> dict[str, int]:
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
    return {card: counts[card] for card in sorted(counts, key=_ORDER.__getitem__) if counts[card]}


def _card(option: str, card: object) -> str:
    if not isinstance(card, str) or card not in _ORDER:
        raise bad_option(
            option,
            f"holds {quote(card)}, which is no card. Cards are the texts '1' to '99', 'odd-eater', "
            "'even-eater', 'germ', 'black-hole', '+1' to '+9' and '-1' to '-9'",
        )
    return exact_str(card)


def _check_piles(piles: object) -> Piles:
    if not isinstance(piles, list | tuple) or not FEWEST_PLAYERS <= len(piles) <= MOST_PLAYERS:
        raise bad_option("piles", f"must be a list of {FEWEST_PLAYERS} to {MOST_PLAYERS} piles")
    for seat, pile in enumerate(piles):
        if not isinstance(pile, list | tuple) or not pile:
            raise bad_option("piles", f"needs a list of one or more cards for seat {seat}")
    return tuple(tuple(_card("piles", card) for card in pile) for pile in piles)


def _parse_piles(text: str) -> list[list[str]]:
    return [pile.split() for pile in text.split("/")]


def _parse_deck(text: str) -> dict[str, int]:
    """Reads `7:5;+2:1`. Commas and equals signs would break an OpenSpiel game string."""
    deck: dict[str, int] = {}
    for entry in text.split(";"):
        card, _, count = entry.strip().partition(":")
        if not count.isdecimal():
            raise bad_option("deck", f"must be written like '7:5;+2:1', not {quote(text)}")
        deck[card] = deck.get(card, 0) + int(count)
    return deck


POWERS = Choice(
    "powers",
    "printed",
    choices=("printed", "number"),
    help="whether the printed 2 and 4 have their powers (as usual), or any card whose number is "
    "2 or 4 after orbit cards",
)

OPTIONS = (
    Boolean("simple", False, help="no Plustoids, Minusaurs or Eaters"),
    Custom(
        "deck",
        None,
        check=check_deck,
        parse=_parse_deck,
        file_reader="tools.decks:read_flag",
        help="your own deck, as CSV, TSV or xlsx",
    ),
    POWERS,
    Integer("rounds", None, least=1, help="most cards after N rounds wins"),
    Integer(
        "hand",
        0,
        most=LARGEST_HAND,
        help=f"choose each throw from a face-up hand of {SMALLEST_HAND} to {LARGEST_HAND} cards",
    ),
    Custom(
        "piles",
        None,
        check=_check_piles,
        parse=_parse_piles,
        secret=True,
        help='these piles in place of a deal, top card first, such as "7 germ / 4 +2 5"',
    ),
)
