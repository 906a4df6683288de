"""Setting up and playing matches in the games' own words, through the public library."""

import random
from collections import Counter

import saucer

_CARDS = "1 2 3 4 4 5 7 8 12 odd-eater even-eater germ black-hole +1 +2 +3 -1 -2 -9"


def deal(*piles, seed=0, **options):
    """A game of Hotshots. Each pile is its cards' names, top card first."""
    return saucer.new("hotshots", seed, piles=[pile.split() for pile in piles], **options)


def throw_all(match):
    """Throws until a showdown, or until a seat has a choice to make. Returns what happened."""
    events = []
    while phase(match) == "throw" and not told(events, "showdown"):
        events += match.play(match.to_act[0], "throw")
    return events


def pass_all(match):
    """Lets the rest of an orbit window go by. Returns the seats that were asked."""
    asked = []
    while phase(match) in ("orbit", "auction"):
        asked.append(match.to_act[0])
        match.play(asked[-1], "pass")
    return asked


def volley(match):
    """A whole volley, in which nobody uses an orbit card."""
    throw_all(match)
    pass_all(match)


def told(events, kind):
    return [event for event in events if event["type"] == kind]


def last(match, kind):
    return told(match.events(None), kind)[-1]


def phase(match):
    return match.view(None)["phase"]


def by_seat(match, key):
    return [seat[key] for seat in match.view(None)["seats"]]


def won(match):
    return by_seat(match, "won")


def piles(match):
    return by_seat(match, "pile")


def centre(match):
    return match.view(None)["center"]


def hidden(**options):
    """A game of Impact Zone, about to begin. On both sides the UFO is in zones 1 to 7, coyotes in
    8 and 9, mines in 10 and 11, and rattlesnakes in 12 and 13."""
    match = saucer.new("impact-zone", 0, **options)
    for seat in (0, 1):
        for zone in range(1, 14):
            match.play(seat, f"hide {zone}")
    return match


def odd_options(seed):
    """Options of Hotshots with a small, lopsided deck, which soon reaches the rare rules."""
    rng = random.Random(seed)
    players = rng.randint(2, 4)
    kinds = rng.sample(_CARDS.split(), rng.randint(1, 12))
    return {
        "players": players,
        "deck": dict(Counter(rng.choices(kinds, k=rng.randint(players, 30)))),
        "powers": rng.choice(["printed", "number"]),
        "rounds": rng.choice([None, None, rng.randint(1, 9)]),
    }


def random_moves(match, seed):
    """Yields a legal (seat, action) for the caller to play, until the game is over.

    It often passes and likes to sell, so that orbit cards last long enough for auctions.
    """
    rng = random.Random(seed)
    for _ in range(100_000):
        if match.over:
            return
        seat = rng.choice(match.to_act)
        legal = match.legal(seat)
        liked = [action for action in legal if action.startswith(("pass", "sell"))]
        yield seat, rng.choice(liked if liked and rng.random() < 0.6 else legal)
    raise AssertionError(f"{match} does not end")


def play_out(match, seed=0):
    for seat, action in random_moves(match, seed):
        match.play(seat, action)
    return match


def play_bots(match, bots):
    while not match.over:
        seat = match.to_act[0]
        match.play(seat, bots[seat].choose(match.view(seat), match.legal(seat)))
    return match


def all_seen(match):
    """Everything that anybody can learn from a match, but for its record."""
    viewers = (None, *range(match.players))
    return (
        [match.view(seat) for seat in viewers],
        [match.events(seat) for seat in viewers],
        [match.legal(seat) for seat in range(match.players)],
        (match.to_act, match.over, match.winners),
    )
