"""`saucer judge`."""

import textwrap
from typing import Annotated

import typer

from saucer.cli.kit import AsJson, Language, flag_for, print_json, using_language
from saucer.games.hotshots import GAME
from saucer.games.hotshots.rules.options import POWERS

AFTER = "join"

# The Minusaur `-1` is a card, and not a flag.
CONTEXT_SETTINGS = {"ignore_unknown_options": True}


def run_quickly(arguments: list[str]) -> bool:
    """Runs without Typer's parser if the arguments are only cards and `--json`. True if it ran."""
    cards = [word for word in arguments if word != "--json"]
    if not cards or any(word.startswith("-") for word in cards):
        return False
    command(cards, as_json=cards != arguments)
    return True


def command(
    cards: Annotated[
        list[str],
        typer.Argument(
            metavar="CARD...",
            help="The card that each player shows; 7+2 carries a Plustoid, and "
            "`out` is a player who ran out of cards in a war.",
        ),
    ],
    powers: Annotated[str | None, flag_for(GAME, POWERS)] = None,
    war: Annotated[
        bool, typer.Option("--war", help="These are the face-up cards of a war.")
    ] = False,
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
    from saucer.games.hotshots.tools import referee
    from saucer.games.hotshots.tools.text import say

    for card in cards:
        if card.startswith("--"):
            raise typer.BadParameter(f"there is no option {card!r}.")
    with using_language(language) as spoken:
        answer = referee.rule(_group(cards), powers or "printed", spoken, war)
    if answer["result"] in ("again", "nobody"):
        # A script may count on a result whenever the exit status is 0.
        advice = [answer["verdict"], answer["why"]]
        if any(card["card"][0] in "+-" for card in answer["cards"]):
            advice.append(say("hotshots.judge-command.carry", {}, spoken))
        raise ValueError("\n".join(textwrap.fill(line, 72) for line in advice))
    if as_json:
        print_json(answer)
        return
    for part in ("verdict", "why", "surprise", "source"):
        if answer[part]:
            print(textwrap.fill(answer[part], 80))


def _group(arguments: list[str]) -> list[str]:
    """One text for each card: joins `odd eater`, which the shell split, and splits `7,4`."""
    from saucer.games.hotshots.tools.card_names import find

    cards: list[str] = []
    for word in (part.strip() for argument in arguments for part in argument.split(",")):
        if word and cards and not cards[-1][-1].isdigit() and find(f"{cards[-1]} {word}"):
            cards[-1] += f" {word}"
        elif word:
            cards.append(word)
    return cards
