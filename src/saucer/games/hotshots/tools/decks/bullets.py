"""Removes the bullets of a list. A dash or a plus may instead be a card's sign: "- 2: 4"."""

import re

from saucer.games.hotshots.tools.card_names import shown
from saucer.games.hotshots.tools.decks.rows import Problem, Row

_BULLET = re.compile(r"[*•·◦‣▪■●○>]\s*")
_NUMBERING = re.compile(r"(\d{1,3})[.)]\s+(?=\S.*\d)")
_SIGN = re.compile(r"([-–—−+])(\s*)(.*)", re.DOTALL)
_ONE_DIGIT = re.compile(r"[1-9](?!\d)")


def strip_bullet(text: str) -> str:
    """The text without a bullet that can be nothing else."""
    bullet = _BULLET.match(text)
    return text[bullet.end() :] if bullet else text


def without_bullets(rows: list[Row]) -> list[Row]:
    rows = _without_numbering([_starting(row, strip_bullet(row.cell(0))) for row in rows])
    signed = {row.line: found for row in rows if (found := _SIGN.match(row.cell(0)))}
    # No orbit card starts like "- Germ: 2" or "- 10: 5", so there the mark is a bullet.
    bullets = {
        _sign(signed[row.line])
        for row in rows
        if row.line in signed
        and not _ONE_DIGIT.match(signed[row.line][3])
        and re.search(r"\d", row.text)
    }
    # A file with both "+ 1" and "- 1" writes its signs with a space.
    spaced_signs = {_sign(found) for found in signed.values() if found[2]} == {"+", "-"}

    def unmarked(row: Row) -> Row:
        if (found := signed.get(row.line)) is None:
            return row
        is_bullet, spaced = _sign(found) in bullets, bool(found[2])
        if is_bullet and (spaced or not _ONE_DIGIT.match(found[3])):
            return _starting(row, found[3])
        if _ONE_DIGIT.match(found[3]) and (is_bullet or (spaced and not spaced_signs)):
            size = found[3][0]
            card = _sign(found) + size
            raise Problem("bullet", row.line, text=shown(row.cell(0)), card=card, alien=size)
        return row

    return [unmarked(row) for row in rows]


def _without_numbering(rows: list[Row]) -> list[Row]:
    """Only if the rows count up from 1."""
    numbered = {row.line: found for row in rows if (found := _NUMBERING.match(row.cell(0)))}
    if [int(found[1]) for found in numbered.values()] != [*range(1, len(numbered) + 1)]:
        return rows
    return [
        _starting(row, row.cell(0)[numbered[row.line].end() :]) if row.line in numbered else row
        for row in rows
    ]


def _sign(signed: re.Match[str]) -> str:
    return "+" if signed[1] == "+" else "-"


def _starting(row: Row, first: str) -> Row:
    return Row(row.line, [first, *row.cells[1:]])
