"""The cards. A card is its name: "7", "odd-eater", "+2"."""

from sys import intern

ODD_EATER = "odd-eater"
EVEN_EATER = "even-eater"
GERM = "germ"
BLACK_HOLE = "black-hole"
EATERS = (ODD_EATER, EVEN_EATER)

ALIENS = {intern(str(number)): number for number in range(1, 100)}
"""Name → printed number."""

ORBIT_CARDS = {f"{sign * size:+}": sign * size for sign in (1, -1) for size in range(1, 10)}
"""Plustoids and Minusaurs: name → what it adds."""

CARDS = (*ALIENS, *EATERS, GERM, BLACK_HOLE, *ORBIT_CARDS)
"""Every card that a deck may hold, in the order that decks are listed."""

NUMBERS = {card: ALIENS.get(card) for card in CARDS}
"""Name → printed number, or None for a power card."""

INEDIBLE = 2
GERM_PROOF = 4

MOST_CARDS = 500

# The book gives the totals (38 aliens, 16 power cards). The count of each is our assumption.
DECK = {
    **dict.fromkeys(("2", "4"), 4),
    **dict.fromkeys(("5", "7", "8", "10", "11", "12"), 5),
    **dict.fromkeys(EATERS, 3),
    **dict.fromkeys((GERM, BLACK_HOLE), 2),
    **dict.fromkeys(("+1", "+2", "+3", "-1", "-2", "-3"), 1),
}
