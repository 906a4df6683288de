"""The guided games: stacked piles that bring up a few rules each, in the order of learning them.

The learner's choices change who wins a round, but never which cards come next: no choice can
bring about a war, and the auction, which is paid from a pile, comes last.
"""

from saucer.engine.game import Lesson


def _classic(*rounds: tuple[str, ...], spare: str = "") -> Lesson:
    """Each round is the cards that leave each seat's pile, the learner's first.

    The `spare` cards lie at the bottom of the learner's pile.
    """
    piles = [" ".join(cards).split() for cards in zip(*rounds, strict=True)]
    piles[0] += spare.split()
    return Lesson({"piles": piles, "rounds": len(rounds)}, script={})


LESSONS = {
    "first": _classic(
        ("10", "5"),  # The highest number wins,
        ("4", "11"),  # whoever throws it.
        ("8 5 7 12", "8 4 11 7"),  # A war.
        ("odd-eater", "7"),  # An Eater eats.
    ),
    "powers": _classic(
        ("8", "11"),  # Odd and even.
        ("odd-eater", "11"),  # An Eater eats,
        ("even-eater", "5"),  # and loses to what it cannot eat.
        ("2", "even-eater"),  # The inedible 2.
        ("7 4", "germ germ"),  # A Germ, and then the germ-proof 4.
        ("11 2 8", "black-hole 4 12 7"),  # A Black Hole.
    ),
    "orbit": _classic(
        ("+2 10", "11", "4"),  # The learner's Plustoid,
        ("12", "-3 10", "5"),  # and a rival's Minusaur.
        ("7", "odd-eater", "+1"),  # The last seat runs out, and sells what would save the 7.
        spare="2 4 5 5 7 7 8 8 10 10 11 11 12 12",
    ),
    # The learner leads and can be sure; answers cheaply; dodges an Eater; and cannot win.
    "hand": Lesson(
        {
            "piles": [
                ["5", "11", "8", "10", "11", "2", "7"],
                ["7", "10", "4", "even-eater", "2", "12"],
            ],
            "hand": 3,
            "rounds": 4,
        },
        script={1: ["throw 4", "throw 7", "throw even-eater", "throw 12"]},
    ),
}
