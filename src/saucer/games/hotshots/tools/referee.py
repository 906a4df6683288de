"""The referee: rules on the cards that lie on a real table."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from saucer.engine.errors import Refusal
from saucer.engine.types import Json
from saucer.games.hotshots.aids import ruling
from saucer.games.hotshots.rules.cards import ALIENS, BLACK_HOLE, ORBIT_CARDS
from saucer.games.hotshots.rules.options import MOST_PLAYERS, POWERS
from saucer.games.hotshots.tools.card_names import find, resembles, shown
from saucer.games.hotshots.tools.reasons import explain, sum_of
from saucer.games.hotshots.tools.text import say
from saucer.i18n import fold

OUT = "out"
_OUT_WORDS = (OUT, "fuera")

_CARRYING = re.compile(r"(.+?)((?: ?[-+] ?\d+)+)")


class Thrown(NamedTuple):
    card: str
    orbit: tuple[str, ...] = ()

    @property
    def number(self) -> int | None:
        if self.card not in ALIENS:
            return None
        return ALIENS[self.card] + sum(ORBIT_CARDS[card] for card in self.orbit)


def rule(
    typed: Sequence[str], powers: str = "printed", language: str = "en", war: bool = False
) -> Json:
    """The result of cards such as "7+2" and "Odd Eater", or "again" if it is too soon for one.

    `war` says that they are a war's face-up cards. "out" is a player who had no card left for one.
    """
    if not 1 <= len(typed) <= MOST_PLAYERS:
        raise _refusal("count", count=len(typed), most=MOST_PLAYERS)
    powers = POWERS.accept(powers)
    thrown = [_parse_card(text) for text in typed]
    cards = [{"card": one.card, "orbit": [*one.orbit], "number": one.number} for one in thrown]
    return {
        "cards": cards,
        **(_before_showdown(thrown, language) or _showdown(thrown, powers, language, war)),
    }


def _showdown(thrown: list[Thrown], powers: str, language: str, war: bool) -> Json:
    showing = tuple(None if one.card == OUT else one.card for one in thrown)
    showdown = ruling(showing, tuple(one.number for one in thrown), powers)
    out = [seat + 1 for seat, card in enumerate(showing) if card is None]
    if showdown["why"] == "germ-war" and (war or out):
        showdown["book"] = True
    used = [one.orbit for one in thrown]
    winner = showdown["seats"][0] if showdown["result"] == "win" else None
    facts = {
        **showdown,
        "powers": powers,
        "places": [seat + 1 for seat in showdown["seats"]],
        "out": out,
        "sum": None
        if winner is None or not used[winner]
        else sum_of(showdown, winner, used[winner], language),
    }
    reasons = [say("hotshots.referee.out", facts, language)] if out else []
    if not out or showdown["why"] not in ("alone", "nothing"):
        reasons += explain(showdown, used, powers, language)
    return {
        "result": showdown["result"],
        "seats": showdown["seats"],
        "verdict": say("hotshots.referee.verdict", facts, language),
        "why": " ".join(reasons),
        "surprise": say("hotshots.surprise", facts, language) or None,
        "book": showdown["book"],
        "source": say("hotshots.referee.source", facts, language),
        "showdown": showdown,
    }


def _before_showdown(thrown: list[Thrown], language: str) -> Json | None:
    """What to do first if an orbit card or, failing that, a Black Hole shows. Otherwise None."""
    orbiting = [seat for seat, one in enumerate(thrown) if one.card in ORBIT_CARDS]
    holes = [seat for seat, one in enumerate(thrown) if one.card == BLACK_HOLE]
    seats = orbiting or holes
    if not seats:
        return None
    facts = {
        "step": "orbit" if orbiting else "black-hole",
        "cards": [thrown[seat].card for seat in seats],
        "swallowed": 2 * len(holes),
        "book": bool(orbiting) or len(holes) == 1,
        "powers": "printed",
    }
    return {
        "result": "again",
        "seats": seats,
        "verdict": say("hotshots.referee.too-soon", facts, language),
        "why": say("hotshots.referee.next", facts, language),
        "surprise": None,
        "book": facts["book"],
        "source": say("hotshots.referee.source", facts, language),
        "showdown": None,
    }


def _parse_card(text: str) -> Thrown:
    if fold(text) in _OUT_WORDS:
        return Thrown(OUT)
    if card := find(text):
        return Thrown(card)
    carrying = _CARRYING.fullmatch(fold(text))
    card = find(carrying[1]) if carrying else None
    if carrying is None or card is None or len(text) > 50:
        raise _refusal("unknown", text=shown(text), close=resembles(text))
    if card not in ALIENS:
        raise _refusal("not-an-alien", card=card)
    orbit = re.findall(r"[-+]\d+", carrying[2].replace(" ", ""))
    for added in orbit:
        if added not in ORBIT_CARDS:
            raise _refusal("no-such-orbit", text=added)
    return Thrown(card, tuple(orbit))


def _refusal(problem: str, **details: object) -> Refusal:
    facts = {"problem": problem, **details}
    return Refusal("bad-cards", say("hotshots.referee.problem", facts), **facts)
