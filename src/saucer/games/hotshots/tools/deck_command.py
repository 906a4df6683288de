"""`saucer deck`."""

from pathlib import Path
from typing import Annotated

import typer

from saucer import atomic
from saucer.cli.kit import AsJson, Language, print_json, using_language

AFTER = "replay"


def command(
    file: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", help="CSV, TSV or xlsx; with none, our deck.")
    ] = None,
    save: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Also write the deck to a new .csv, .tsv or .xlsx file."),
    ] = None,
    as_json: AsJson = False,
    language: Language = None,
) -> None:
    """Check a deck file for Alien Hotshots, and show it.

    \b
    Examples:
      saucer deck
      saucer deck --save mine.xlsx
      saucer deck mine.xlsx
    """
    from saucer.games.hotshots.rules.cards import DECK
    from saucer.games.hotshots.tools import decks

    with using_language(language) as spoken:
        found = decks.DeckFile(DECK, []) if file is None else decks.load(file)
        deck = found.deck
        if save is not None:
            _save(deck, save, spoken)
    if as_json:
        skipped = [each._asdict() for each in found.skipped]
        print_json({"cards": deck, "size": sum(deck.values()), "skipped": skipped})
        return

    from saucer.games.hotshots.tools.card_art import deck_list
    from saucer.terminal.kit import Screen

    screen = Screen(spoken)
    screen.show(deck_list(screen, deck))
    for note in decks.notes(found, spoken):
        screen.print(note, "yellow")
    screen.print(
        screen.say("hotshots.deck-command.size", size=sum(deck.values()), ours=file is None)
    )
    if save is not None:
        screen.print(screen.say("hotshots.deck-command.saved", file=str(save)))


def _save(deck: dict[str, int], path: Path, language: str) -> None:
    from saucer.games.hotshots.tools import decks
    from saucer.games.hotshots.tools.text import say

    ending = path.suffix.lower().removeprefix(".")
    if ending not in decks.FORMATS:
        raise ValueError(say("hotshots.deck-command.ending", {"file": str(path)}, language))
    data = decks.write(deck, ending, language)
    try:
        atomic.write(path, data, exclusive=True)
    except FileExistsError:
        raise ValueError(say("terminal.exists", {"file": str(path)}, language)) from None
    except OSError as error:
        facts = {"file": str(path), "cause": error.strerror}
        raise OSError(say("hotshots.deck-command.not-saved", facts, language)) from None
