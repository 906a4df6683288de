"""The guided game: three stacked piles that bring up each rule in turn.

The learner's choices change who wins a round, but never which cards come next: no orbit card can
bring about a war, and the auction, which is paid from a pile, comes last.
"""

from saucer.engine.game import Lesson

# One line a round: the cards that leave each seat's pile, the learner's first.
_ROUNDS = (
    ("10", "5", "7"),  # The highest number wins,
    ("5", "11", "8"),  # whoever throws it.
    ("8 5 7 12", "8 4 11 7", "5"),  # A war.
    ("odd-eater", "11", "7"),  # An Eater eats,
    ("even-eater", "5", "12"),  # and loses to what it cannot eat.
    ("2", "even-eater", "10"),  # The inedible 2.
    ("7 4", "germ 8", "12 germ"),  # A Germ, and then the germ-proof 4.
    ("11 2 8", "black-hole 4 12 7", "5 2 10"),  # A Black Hole.
    ("+2 10", "11", "4"),  # The learner's Plustoid,
    ("12", "-3 10", "5"),  # and a rival's Minusaur.
    ("7", "odd-eater", "+1"),  # The last seat runs out, and sells what would save the 7.
)

_PILES = [" ".join(cards).split() for cards in zip(*_ROUNDS, strict=True)]

LESSONS = {"first": Lesson({"piles": _PILES, "rounds": len(_ROUNDS)}, script={})}
