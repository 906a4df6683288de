"""The API route that the referee's page calls."""

from saucer.api.kit import bad_message, field, language_of, offloaded, optional
from saucer.engine.types import Json
from saucer.games.hotshots.tools import referee


def judge(body: Json) -> Json:
    cards = field(body, "cards", list)
    if not all(isinstance(card, str) for card in cards):
        raise bad_message("its 'cards' must be texts, such as '7+2'")
    powers = optional(body, "powers", str) or "printed"
    return referee.rule(cards, powers, language_of(body), war=body.get("war") is True)


JUDGE = offloaded(judge, cost=10)
