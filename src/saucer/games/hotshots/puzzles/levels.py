"""Ten levels for each skill, and ten that go through them all. See docs/contribute/puzzles.md.

With aliens alone, the highest card is always best. So each level that is not about comparing has
an Eater or an orbit card that can make it the wrong choice. The first two levels of adding ask only
which way a Plustoid and a Minusaur move a number.
"""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from saucer.engine.types import Json
from saucer.games.hotshots.puzzles import sketches
from saucer.games.hotshots.puzzles.drawing import Drawn, draw

Kind = Json | Callable[[Random], Json]
"""A sketch, or a function that writes one."""

_TRIES = 25


class Level(NamedTuple):
    skill: str
    kinds: Sequence[Kind]
    outright: bool = True
    """Whether every wrong choice must lose. If not, it may end in a tie."""
    tries: int = _TRIES
    """Fewer where a try takes long, so that the time has a bound."""

    def search(self, rng: Random) -> Drawn | None:
        """Tries one kind. If that fails, it tries each kind once, the last one first."""
        for kinds in ([rng.choice(self.kinds)] * self.tries, reversed(self.kinds)):
            for kind in kinds:
                sketch = sketches.read(kind(rng) if callable(kind) else kind)
                if drawn := draw(sketch, rng, self.outright):
                    return drawn
        return None


def _throw(hand: str, *rivals: Json, orbit: str = "", **flags: bool) -> Json:
    return {"hand": hand, "orbit": orbit, "rivals": [*rivals], **flags}


def _use(shows: str, orbit: str, *rivals: Json) -> Json:
    return {"shows": shows, "orbit": orbit, "rivals": [*rivals]}


def _shows(card: str, orbit: str = "") -> Json:
    return {"shows": card, "orbit": orbit}


def _holds(hand: str, orbit: str = "") -> Json:
    return {"hand": hand, "orbit": orbit}


def _one_of(count: int, cards: str) -> str:
    """A hand of these cards, of which one wins."""
    return "*" + " ".join([cards] * count)


def _edible(top: int) -> str:
    return f"1|3..{top}"


def _mixed(count: int, top: int, winner: str = "") -> str:
    """A hand in which both an odd and an even alien lose, so that the winner does not stand out."""
    cards = [winner or _edible(top), f"odd:1..{top}", f"even:4..{top}", *[_edible(top)] * 2]
    return "*" + " ".join(cards[:count])


def _comparing(*kinds: Kind) -> Level:
    return Level("comparing", kinds)


def _parity(*kinds: Kind) -> Level:
    return Level("odd-even", kinds)


def _adding(*kinds: Kind, outright: bool = True, tries: int = _TRIES) -> Level:
    return Level("adding", kinds, outright, tries)


def _dodge(count: int, top: int) -> Json:
    """An Eater shows. Which alien can it not eat?"""
    return _throw(_one_of(count, _edible(top)), _EATER)


def _feed(top: int, least: int = 3) -> Json:
    """An alien shows. Which Eater can eat it?"""
    return _throw("*eater eater", _shows(f"{least}..{top}"))


def _dodge_and_beat(count: int, top: int, not_highest: bool = False) -> Json:
    return _throw(_mixed(count, top), _EATER, _shows(f"4..{top - 2}"), not_highest=not_highest)


def _eater_or_sum(rival: Json, top: int, orbit: str = "", extra: str = "") -> list[Json]:
    """Either an alien wins or an Eater does, and the orbit cards decide which."""
    aliens = _edible(top)
    return [
        _throw(f"*{aliens} eater {extra}", rival, orbit=orbit, close=True, needs_orbit=True),
        _throw(f"*eater {aliens} {extra}", rival, orbit=orbit, close=True, needs_orbit=True),
    ]


def _share_minusaurs(rng: Random) -> Json:
    """Three Minusaurs are just enough for two rivals, if they are shared out in the right way."""
    sizes = rng.sample(rng.choice([(2, 3, 4), (2, 4, 5), (3, 4, 5), (3, 4, 6), (2, 5, 6)]), 3)
    alone = rng.choice([max(sizes), *sizes])
    needs = rng.sample([alone, sum(sizes) - alone], 2)
    own = rng.randint(max(sizes), 21 - max(needs))
    rivals = [_shows(str(own + need - 1)) for need in needs]
    return _use(str(own), " ".join(f"-{size}" for size in sizes), *rivals)


_EATER = _shows("eater")
_ALIEN = "5..17"
_ONE_AND_EATER, _TWO_AND_EATER = "eater 7..13", "eater 6..12 6..12"
_ODD, _TWO, _EVEN = "+1|+3|-1|-3", "+2|-2", "+2|+4|-2|-4"
_THREE_MORE = "3..20 3..20 3..20"
_LARGE = "+2..+5|-2..-5"

_COMPARING = [
    _comparing(_throw(_one_of(2, "1..6"), _shows("2..5"))),
    _comparing(_throw(_one_of(2, "1..10"), _shows("3..9"))),
    _comparing(_throw(_one_of(3, "1..10"), _shows("3..9"))),
    _comparing(_throw(_one_of(3, "1..12"), _shows("3..11"), _shows("3..11"))),
    _comparing(_throw(_one_of(3, "5..20"), _shows("7..18"), _shows("7..18"))),
    _comparing(_throw(_one_of(4, "5..20"), _holds("7..18 7..18"))),
    _comparing(_throw(_one_of(4, "3..20"), _holds("7..18 7..18"))),
    _comparing(_throw(_one_of(4, "6..20"), _holds("7..19 7..19 7..19"), close=True)),
    _comparing(_throw(_one_of(5, "6..20"), _shows("9..19"), _holds("7..19 7..19"), close=True)),
    _comparing(_throw(_one_of(5, "9..20"), *[_holds("9..19 9..19")] * 3, close=True)),
]

_ODD_EVEN = [
    _parity(_dodge(2, 6)),
    _parity(_dodge(2, 10), _feed(10)),
    _parity(_dodge(3, 10), _throw("*eater eater 1|3..9", _shows("4..10"))),
    _parity(_dodge(3, 14), _throw("*eater eater 1|3..13", _shows("7..14"))),
    _parity(_dodge(4, 20), _throw("*eater eater 3..19 3..19", _shows("11..20"))),
    _parity(_dodge_and_beat(4, 14), _dodge_and_beat(4, 14, not_highest=True)),
    _parity(_dodge(4, 20), _dodge_and_beat(4, 16), _dodge_and_beat(4, 16, not_highest=True)),
    _parity(
        _throw(_mixed(4, 20), _holds("eater 5..16")),
        _throw(_mixed(4, 20), _holds("eater 5..16"), not_highest=True),
        _throw("*eater eater 3..19 3..19", _holds("9..20 9..20")),
    ),
    _parity(
        _throw(_mixed(5, 20), _holds("eater 7..18 7..18"), not_highest=True),
        _throw(_mixed(5, 20), _EATER, _holds("7..20 7..20 7..20")),
        _throw(_mixed(5, 20, "2"), _holds("odd-eater even-eater")),
        _throw("*eater eater 3..19 3..19 3..19", _shows("9..20"), _shows("9..20")),
    ),
    _parity(
        _throw(_mixed(5, 20), _EATER, _holds("9..20 9..20"), _holds("9..20 9..20")),
        _throw(_mixed(5, 20), _EATER, *[_holds("9..20 9..20")] * 2, not_highest=True),
        _throw(_mixed(5, 20), _shows("9..18"), _holds("eater 9..18 9..18"), not_highest=True),
    ),
]

_ADDING = [
    _adding(
        _use("1..4", "+2|+3", _shows("2..5")),
        _use("3..6", "-2|-3", _shows("4..7")),
    ),
    _adding(
        _use("2..6", "+3|+4", _shows("4..8")),
        _use("4..8", "-3|-4", _shows("5..10")),
    ),
    _adding(
        _use("2..6", "+2..+4", _shows("1..8"), _shows("1..8")),
        _use("4..8", "-2..-4", _shows("4..10"), _shows("4..10")),
        _use("3..6", "+1|+3", _EATER, _shows("5..9")),
    ),
    _adding(*_eater_or_sum(_shows("4..7"), 7, "+2|+3", "1|3..7"), outright=False),
    _adding(*_eater_or_sum(_shows("7..12"), 12, "+2..+4|-2..-4", "1|3..12"), outright=False),
    _adding(*_eater_or_sum(_shows("8..16", "+2..+5"), 20, extra="3..20"), outright=False),
    _adding(*_eater_or_sum(_shows("9..20"), 20, "+3..+7|-3..-7", "3..20 3..20"), outright=False),
    _adding(*_eater_or_sum(_shows(_ALIEN, _LARGE), 20, _LARGE, "3..20 3..20"), outright=False),
    _adding(_share_minusaurs, outright=False),
    _adding(
        _eater_or_sum(_holds("8..12 8..12", _LARGE), 20, "+2|+4 -2..-4", _THREE_MORE)[0],
        _eater_or_sum(_holds("11..15 11..15", _EVEN), 20, "+3|+5 -2..-4", _THREE_MORE)[1],
        outright=False,
        tries=10,
    ),
]

BY_SKILL = {"comparing": _COMPARING, "odd-even": _ODD_EVEN, "adding": _ADDING}


def _sum_wins(count: int, orbit: str, *rivals: Json, not_highest: bool = False) -> Json:
    hand = _mixed(count, 20)
    return _throw(hand, *rivals, orbit=orbit, needs_orbit=True, close=True, not_highest=not_highest)


def _eater_wins(count: int, orbit: str, *rivals: Json) -> Json:
    hand = " ".join(["*eater", *["3..20"] * (count - 1)])
    return _throw(hand, *rivals, orbit=orbit, close=True)


def _two_rivals(first_orbit: str, second_orbit: str) -> tuple[Json, Json]:
    return _holds("eater 6..10", first_orbit), _holds("6..11 6..11", second_orbit)


def _two_of(parity: str) -> str:
    return f"{parity}:9..16 {parity}:9..16"


OVERALL = [
    _comparing(_throw(_one_of(2, "1..10"), _shows("2..9"))),
    _comparing(_throw(_one_of(3, "1..12"), _shows("3..11"), _shows("3..11"))),
    _parity(
        _dodge(3, 12),
        _dodge(3, 12) | {"not_highest": True},
        _throw("*eater eater 1|3..11", _shows("4..12")),
        _throw("*3..12 eater 1|3..11", _shows("4..11")),
    ),
    _parity(
        _dodge_and_beat(4, 16),
        _dodge_and_beat(4, 16, not_highest=True),
        _throw("*eater eater 3..15 3..15", _shows("5..16"), _shows("5..16")),
    ),
    _parity(
        *[_throw(_mixed(4, 20), _holds("eater 5..16 5..16"))] * 2,
        *[_throw(_mixed(4, 20), _holds("eater 5..16 5..16"), not_highest=True)] * 2,
        _throw("*eater eater 3..19 3..19", _holds("7..20 7..20")),
        _throw(_mixed(4, 20, "2"), _holds("odd-eater even-eater")),
        _throw("*4 3..19 3..19 3..19", _holds("germ odd-eater 1..3")),
    ),
    _adding(
        _sum_wins(4, _EVEN, _holds(_ONE_AND_EATER), not_highest=True),
        _sum_wins(4, _ODD, _holds(_ONE_AND_EATER)),
        _eater_wins(4, _ODD, _holds("9..17 9..17")),
    ),
    _adding(
        *[_sum_wins(5, "", _holds(_TWO_AND_EATER, _EVEN), not_highest=True)] * 2,
        *[_sum_wins(5, "", _holds("7..13 7..13 7..13", _LARGE))] * 2,
        *(_eater_wins(5, "", _holds(_two_of(parity), _EVEN)) for parity in ("odd", "even")),
    ),
    _adding(
        _sum_wins(5, _EVEN, _holds(_TWO_AND_EATER, _EVEN), not_highest=True),
        _sum_wins(5, _ODD, _holds(_TWO_AND_EATER, _ODD), not_highest=True),
        _sum_wins(5, _ODD, _holds(_TWO_AND_EATER, _EVEN)),
        _eater_wins(5, _ODD, _holds("9..15 9..15 9..15", _EVEN)),
        tries=15,
    ),
    _adding(
        _sum_wins(5, f"{_ODD} {_TWO}", _holds(_TWO_AND_EATER, _ODD), not_highest=True),
        _sum_wins(5, "+1|+3", _holds(_TWO_AND_EATER, "-1|-3 +2|-2"), not_highest=True),
        _sum_wins(5, f"{_ODD} {_ODD}", _holds(_TWO_AND_EATER, _ODD)),
        _eater_wins(5, f"{_ODD} {_ODD}", _holds("11..15 11..15 11..15", _ODD)),
        tries=8,
    ),
    _adding(
        _sum_wins(5, "+1|+3", *_two_rivals("-1|-3", _TWO), not_highest=True),
        _sum_wins(5, "-2|-4", *_two_rivals("+2", _TWO), not_highest=True),
        _sum_wins(5, "+1|+3 -1|-3", *_two_rivals("", _ODD)),
        _eater_wins(5, "+1|+3 -1|-3", _holds(_two_of("odd"), _TWO), _holds("11..15 11..15")),
        tries=5,
    ),
]
