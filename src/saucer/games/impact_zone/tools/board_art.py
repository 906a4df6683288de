"""The two sides of Impact Zone, drawn in characters."""

import math

from rich import box
from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.text import Text

from saucer.engine.types import View
from saucer.games.impact_zone.rules.board import columns
from saucer.games.impact_zone.rules.game import numbers_of
from saucer.games.impact_zone.rules.pieces import EMPTY, HAZARDS, UFO
from saucer.terminal.kit import Screen

_MARKS = {
    **{piece: f"<{number}>" for number, piece in enumerate(UFO, 1)},
    "module": "(*)",
    "coyote": "^.^",
    "mine": "/#\\",
    "rattlesnake": "~~S",
    EMPTY: "\\|/",
}
_SAND_STYLES = ("grey0 on navajo_white1", "grey0 on light_goldenrod2")
_MOST_COLUMNS = 9  # Two boards of these fill 80 columns.
_MOST_WIDE_COLUMNS = 7

_SAUCER = (
    r"        (*)        ",
    r"     .-'   '-.     ",
    r" .--'---------'--. ",
    r"(  o   o   o   o  )",
    r" '---._______.---' ",
    r"     /  /|\  \     ",
)


def sides(screen: Screen, view: View) -> RenderableType:
    """Both sides. Under each is how much of the UFO that was hidden there has been found."""
    parts: list[RenderableType] = [
        Columns([side(screen, view, owner) for owner in (0, 1)]),
        key(screen),
    ]
    if "scanner" in view["options"]:
        small = columns(view["zones"]) > _MOST_WIDE_COLUMNS
        parts.append(Text(screen.say("impact-zone.terminal.scan-key", small=small)))
    return Group(*parts)


def side(screen: Screen, view: View, owner: int) -> RenderableType:
    zones, seeker = view["zones"], 1 - owner
    hidden = dict(view["seats"][owner]["hidden"] or ())
    called = dict(view["seats"][seeker]["called"])
    numbers = numbers_of(view["seats"][seeker])
    # The scanner's rows are part of its rules, even if the two boards then cannot go side by side.
    across = columns(zones) if "scanner" in view["options"] else min(columns(zones), _MOST_COLUMNS)
    width, height = (5, 2) if across <= _MOST_WIDE_COLUMNS else (4, 1)
    lines = [Text(no_wrap=True) for _ in range(height * math.ceil(zones / across))]
    for zone in range(1, zones + 1):
        row, column = divmod(zone - 1, across)
        thing = called.get(zone) or hidden.get(zone)
        style = _style(thing, zone in called) or _SAND_STYLES[(row + column) % 2]
        if zone in numbers:
            cell = _scanned_cell(called[zone], numbers[zone], height)
        else:
            cell = _cell(zone, thing, zone in called, height)
        for line, text in enumerate(cell):
            lines[row * height + line].append(text.center(width), style)
    found = [piece for piece in UFO if piece in called.values()]
    title = screen.say("impact-zone.terminal.side", hiding=view["phase"] == "hide", seat=seeker)
    return Panel(
        Group(*lines),
        box.ROUNDED,
        title=Text(title, screen.name(seeker).style),
        subtitle=None if view["phase"] == "hide" else _recovered(screen, view, seeker, len(found)),
        border_style="dim",
        width=across * width + 2,
        padding=0,
    )


def key(screen: Screen) -> Text:
    """What the marks stand for."""

    def entry(thing: str) -> Text:
        name = screen.say("impact-zone.terminal.key", value=thing)
        return Text.assemble((_MARKS[thing], _style(thing, called=True)), " ", name)

    rows = ((UFO[0], UFO[-1], EMPTY), dict.fromkeys(HAZARDS))
    return Text("\n").join(Text("  ").join(map(entry, things)) for things in rows)


def saucer(view: View, seat: int) -> Text:
    light, *body = _SAUCER
    return Text.assemble((light + "\n", "bold red"), ("\n".join(body), _ufo_style(view, seat)))


def _cell(zone: int, thing: str | None, called: bool, height: int) -> list[str]:
    """A zone shows its number only until it is called, so that colour is never the only sign."""
    mark = _MARKS[thing] if thing else ""
    if height == 2:
        return ["" if called else str(zone), mark]
    return [mark + "!" if called and thing != EMPTY else mark or str(zone)]


def _scanned_cell(thing: str, number: int, height: int) -> list[str]:
    if height == 2:
        return [f"[{number}]", _MARKS[thing]]
    return [f"[{number}]" + ("" if thing == EMPTY else "!" if thing in HAZARDS else "*")]


def _style(thing: str | None, called: bool) -> str:
    if thing is None:
        return ""
    if thing == EMPTY:
        return "dark_green on dark_sea_green2"
    if thing in HAZARDS:
        return "bold grey100 on red3" if called else "dark_red on light_pink1"
    return "bold grey100 on blue3" if called else "navy_blue on light_sky_blue1"


def _recovered(screen: Screen, view: View, seat: int, count: int) -> Text:
    return Text(
        screen.say("impact-zone.terminal.found", count=count, of=len(UFO)), _ufo_style(view, seat)
    )


def _ufo_style(view: View, seat: int) -> str:
    return "not dim bold yellow" if view["options"]["gold"] == seat else "not dim bold"
