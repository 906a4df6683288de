"""What the tests of samples share."""

import json
import math
import random
from collections import Counter

import saucer


def fits(drawn, weights):
    """Whether the outcomes are all possible, and pass a chi-squared test at about 1 in 3,000."""
    counts = Counter(drawn)
    scale = counts.total() / sum(weights.values())
    assert len(weights) > 1
    assert counts.keys() <= weights.keys()
    chi2 = sum((counts[key] - w * scale) ** 2 / (w * scale) for key, w in weights.items())
    ninth = 2 / (9 * (len(weights) - 1))  # Wilson and Hilferty's approximation.
    return (chi2 / (len(weights) - 1)) ** (1 / 3) < 1 - ninth + 3.4 * math.sqrt(ninth)


def step(match, chance):
    seat = chance.choice(match.to_act)
    return match.play(seat, chance.choice(match.legal(seat)))


def play_on(match, seed, most=5_000):
    chance = random.Random(seed)
    for _ in range(most):
        if not match.over:
            step(match, chance)
    return match


def check_every_position(match, seed, events_every):
    """Plays at random, sampling some viewer's view at each position. Returns the views."""
    chance, viewers, views = random.Random(seed), random.Random(seed), []
    while True:
        seat = viewers.choice([None, *range(match.players)])
        view = json.loads(json.dumps(match.view(seat), sort_keys=True))
        is_told = match.over or len(views) % events_every == 0
        for events in (None, match.events(seat)) if is_told else (None,):
            sample = saucer.sample(view, len(views), events)
            assert sample.view(seat) == view
            assert sample.view(None) == match.view(None)
            assert (sample.to_act, sample.over) == (match.to_act, match.over)
            assert seat is None or sample.legal(seat) == match.legal(seat)
            play_on(sample, seed, 8)
            saucer.sample(sample.view(seat), 0, None if events is None else sample.events(seat))
        views.append(view)
        if match.over:
            return views
        step(match, chance)
