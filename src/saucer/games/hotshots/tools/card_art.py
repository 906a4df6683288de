"""The cards of Alien Hotshots, drawn in characters."""

from collections.abc import Sequence

from rich import box
from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from saucer.engine.types import View
from saucer.games.hotshots.rules.cards import (
    ALIENS,
    BLACK_HOLE,
    EVEN_EATER,
    GERM,
    GERM_PROOF,
    INEDIBLE,
    ODD_EATER,
)
from saucer.games.hotshots.tools.decks import Deck
from saucer.terminal.kit import Screen

_WIDTH = 19
_INSIDE = _WIDTH - 2

_BIG_CHARACTERS = "0123456789-"
_BIG_FONT = (
    "█▀█ ▄█  ▀▀█ ▀▀█ █ █ █▀▀ █▀▀ ▀▀█ █▀█ █▀█    ",
    "█ █  █  █▀▀  ▀█ ▀▀█ ▀▀█ █▀█   █ █▀█ ▀▀█ ▀▀▀",
    "▀▀▀ ▀▀▀ ▀▀▀ ▀▀▀   ▀ ▀▀▀ ▀▀▀   ▀ ▀▀▀ ▀▀▀    ",
)

_FACES = (
    (r"o   o", r" \_/ ", r"(o_o)"),
    (r"  *  ", r" _|_ ", r"( O )"),
    (r"\ | /", r"(ooo)", r" \_/ "),
    (r"@   @", r"|___|", r"(^v^)"),
    (r" .-. ", r"(O.O)", "/|||\\"),
    ("/\\_/\\", r"(>w<)", r" d b "),
    (r"_===_", r"[o o]", r" )-( "),
)
_YUCK = (r"~ ~ ~", r"(>_<)", r" /U\ ")
_DOCTOR = (r" [+] ", r"(^_^)", r" /|\ ")
_EATEN = (r"  .  ", r"(x_x)", r" ' ' ")
_TEETH, _JAW = "|VVVVVVVVV|", ("|AAAAAAAAA|", "'-._____.-'")
_PICTURES: dict[str, tuple[str, ...]] = {
    ODD_EATER: ("( O )", ".--' '--.", _TEETH, "| 3  5  7 |", *_JAW),
    EVEN_EATER: ("(O)   (O)", ".|-----|.", _TEETH, "| 4  6  8 |", *_JAW),
    GERM: ("o   o   o", r"\ _|_ /", "o-( o O )-o", "o-( ~~~ )-o", "/ '|' \\", "o   o   o"),
}

_COLOURS = {
    ODD_EATER: "orange1",
    EVEN_EATER: "sky_blue1",
    GERM: "green_yellow",
    BLACK_HOLE: "plum2",
}


def thrown(
    screen: Screen,
    showing: Sequence[str | None],
    numbers: Sequence[int | None],
    *,
    eaten: Sequence[int] = (),
    winners: Sequence[int] = (),
) -> RenderableType:
    """The cards on the table, side by side, each under its thrower's name."""
    panels = [
        Panel(
            _face(screen, card, numbers[seat], seat in eaten),
            box.DOUBLE if seat in winners else box.ROUNDED,
            title=screen.name(seat),
            subtitle=screen.say("hotshots.terminal.winner") if seat in winners else None,
            border_style="bold yellow" if seat in winners else "dim",
            width=_WIDTH,
            padding=0,
        )
        for seat, card in enumerate(showing)
        if card is not None
    ]
    return Columns(panels)


def chip(screen: Screen, card: str, *, short: bool = False) -> Text:
    """A card small enough for a line of text."""
    name = card if short else screen.say("hotshots.card", value=card)
    return Text(f" {name} ", _style(card, ALIENS.get(card)))


def hands(screen: Screen, view: View, letters: str) -> RenderableType:
    """Each seat's hand, and what it has thrown. The viewer's cards get the `letters`."""
    grid = Table.grid(padding=(0, 2))
    for seat, place in enumerate(view["seats"]):
        cards = [chip(screen, card) for card in place["hand"]]
        if seat == view["seat"]:
            lettered = zip(letters, cards, strict=False)
            cards = [Text.assemble((f"{letter})", "bold"), card) for letter, card in lettered]
        turn = Text(screen.say("hotshots.terminal.to-throw") if seat in view["due"] else "", "dim")
        if place["showing"]:
            threw = screen.say("hotshots.terminal.threw")
            turn = Text.assemble(threw, " ", chip(screen, place["showing"]))
        grid.add_row(screen.name(seat), turn, Columns(cards, padding=(0, 1)))
    return grid


def deck_list(screen: Screen, deck: Deck) -> RenderableType:
    table = Table(box=None, pad_edge=False)
    table.add_column(screen.say("hotshots.decks.card"))
    table.add_column(screen.say("hotshots.decks.count"), justify="right")
    for card, count in deck.items():
        table.add_row(chip(screen, card), str(count))
    return table


def _face(screen: Screen, card: str, number: int | None, eaten: bool) -> RenderableType:
    if number is None:
        picture, caption = _PICTURES[card], screen.say("hotshots.card", value=card)
    else:
        printed = ALIENS[card]
        alien = {INEDIBLE: _YUCK, GERM_PROOF: _DOCTOR}.get(printed, _FACES[printed % len(_FACES)])
        picture = (*(_EATEN if eaten else alien), *_big(screen, number))
        caption = screen.say("hotshots.terminal.parity", odd=number % 2 == 1, number=number)
        if number != printed:
            caption = f"{printed}{number - printed:+} = {caption}"
    style = "grey74 on grey30" if eaten else _style(card, number)
    lines = (line.center(_INSIDE) for line in (*picture, caption))
    return Group(*(Text(line, style, no_wrap=True) for line in lines))


def _big(screen: Screen, number: int) -> list[str]:
    if screen.console.options.ascii_only or len(str(number)) > 4:
        return ["", f"[ {number} ]", ""]
    places = [4 * _BIG_CHARACTERS.index(char) for char in str(number)]
    return [" ".join(line[place : place + 3] for place in places) for line in _BIG_FONT]


def _style(card: str, number: int | None) -> str:
    if number is not None:
        colour = "orange1" if number % 2 else "sky_blue1"
    else:
        colour = _COLOURS.get(card, "pale_green1" if card.startswith("+") else "pink1")
    return f"grey0 on {colour}"
