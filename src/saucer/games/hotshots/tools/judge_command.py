"""`saucer judge`."""

import textwrap
from typing import Annotated

import typer

from saucer.cli.common import AsJson, Powers, print_json
from saucer.cli.language import Language, speaking


def command(
    cards: Annotated[
        list[str],
        typer.Argument(
            metavar="CARD...", help="The card that each player shows; 7+2 carries a Plustoid."
        ),
    ],
    powers: Powers = None,
    as_json: AsJson = False,
    language: Language = None,
) -> None:
    """Rule on one showdown of Alien Hotshots.

    \b
    Examples:
      saucer judge 7 4 odd-eater
      saucer judge 7+2 8-1-3 "Even Eater"
      saucer judge 5-1 germ --powers number
    """
    from saucer import i18n
    from saucer.games.hotshots.tools import referee

    for card in cards:
        if card.startswith("--"):
            raise typer.BadParameter(f"there is no option {card!r}.")
    with speaking(language) as spoken:
        answer = referee.rule(_group(cards), powers or "printed", spoken)
    if answer["result"] == "again":
        # A script may count on a result whenever the exit status is 0.
        advice = [answer["verdict"], answer["why"]]
        if any(card["card"][0] in "+-" for card in answer["cards"]):
            advice.append(i18n.say("terminal.judge.carry", {}, spoken))
        raise ValueError("\n".join(textwrap.fill(line, 72) for line in advice))
    if as_json:
        print_json(answer)
        return
    for part in ("verdict", "why", "surprise", "source"):
        if answer[part]:
            print(textwrap.fill(answer[part], 80))


def _group(arguments: list[str]) -> list[str]:
    """One text a card, though the shell has split `odd eater` in two, and not split `7,4`."""
    from saucer.games.hotshots.tools.decks.names import find

    cards: list[str] = []
    for word in (part.strip() for argument in arguments for part in argument.split(",")):
        if word and cards and not cards[-1][-1].isdigit() and find(f"{cards[-1]} {word}"):
            cards[-1] += f" {word}"
        elif word:
            cards.append(word)
    return cards
