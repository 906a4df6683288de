"""A puzzle's hints, from a nudge to the answer: the facts of `hotshots.puzzle.hint`.

For the page, a hint may name cards to `look` at, `cues` to show, and an `action` that it rules out
or gives away.
"""

from collections.abc import Iterator

from saucer.engine.puzzles import Puzzle
from saucer.engine.types import Json
from saucer.games.hotshots.puzzles.play_out import play_out
from saucer.games.hotshots.puzzles.solving import action_parts, actions, highest
from saucer.games.hotshots.rules.cards import (
    ALIENS,
    BLACK_HOLE,
    EATERS,
    EVEN_EATER,
    GERM,
    INEDIBLE,
    ORBIT_CARDS,
)
from saucer.games.hotshots.sure_winners import Volley


def hints(puzzle: Puzzle) -> Iterator[Json]:
    volley = Volley.of(puzzle.match.view(puzzle.seat))
    by_seat = [
        [*filter(None, [shows]), *hand, *orbit]
        for shows, hand, orbit in zip(volley.showing, volley.hands, volley.orbits, strict=True)
    ]
    cards = [card for held in by_seat for card in held]
    rivals = [card for seat, held in enumerate(by_seat) if seat != puzzle.seat for card in held]
    powers = [*_powers(cards)]
    if powers:
        yield from powers
    else:
        best = max(rivals, key=int)
        yield {"hint": "bigger", "card": best, "look": [best]}
    if GERM not in rivals and any(card in ALIENS for card in cards):
        has_eater = any(card in EATERS for card in cards)
        yield {"hint": "pair" if has_eater else "count", "cues": ["dots"]}

    answer = puzzle.answers[0]
    events = play_out(puzzle.match, puzzle.seat, answer)
    if used := next((event for event in events if event["type"] == "used"), None):
        change = ORBIT_CARDS[used["card"]]
        sums = {"before": used["before"], "size": abs(change), "number": used["number"]}
        yield {"hint": "sum", "adds": change > 0, **sums, "look": [used["card"]]}

    wrong = [action for action in actions(volley) if action not in puzzle.answers]
    if len(wrong) > 1:
        tempting = highest(volley)
        yield _about("not", tempting if tempting in wrong else wrong[0], volley)
    yield _about("answer", answer, volley)


def _powers(cards: list[str]) -> Iterator[Json]:
    """Recalls what each power on the table does."""
    for card in (GERM, BLACK_HOLE):
        if card in cards:
            yield {"hint": card, "look": [card]}
    if eaters := [eater for eater in EATERS if eater in cards]:
        yield {"hint": eaters[0] if len(eaters) == 1 else "eaters", "look": eaters}
    if EVEN_EATER in cards and str(INEDIBLE) in cards:
        yield {"hint": "inedible", "look": [str(INEDIBLE)]}
    if orbit := [card for card in cards if card in ORBIT_CARDS]:
        signs = {card[0] for card in orbit}
        yield {"hint": "orbit", "sign": signs.pop() if len(signs) == 1 else "both", "look": orbit}


def _about(hint: str, action: str, volley: Volley) -> Json:
    facts = action_parts(action)
    alien = None if facts["on"] is None else volley.showing[facts["on"]]
    return {"hint": hint, **facts, "alien": alien}
