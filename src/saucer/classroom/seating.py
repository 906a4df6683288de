"""Who sits at which table. Two pupils who share a device always sit at the same one."""

from collections.abc import Collection, Iterable
from itertools import combinations, count
from random import Random

from saucer.classroom.state import Classroom, Pupil, Table
from saucer.engine.errors import Refusal
from saucer.rooms import tokens
from saucer.rooms.entries import Entry, entry

_SHUFFLES = 50

Device = list[int]
"""The numbers of the pupils at one device."""


def table_entry(table: Table) -> Entry:
    return entry("table", **table._asdict() | {"pupils": [*table.pupils]})


def new_table(taken: Collection[int], pupils: Iterable[int | None], step: int | None) -> Table:
    number = next(number for number in count(1) if number not in taken)
    return Table(number, tokens.new_room_id(), tuple(pupils), step)


def fill(classroom: Classroom, present: Collection[int]) -> list[Entry]:
    """Seats those who are here and have no seat. They take robots' seats before a new table."""
    tables = classroom.tables.copy()
    for device in _devices(
        classroom.pupils[number] for number in present if number in classroom.pupils
    ):
        at = [classroom.table_of(classroom.pupils[number]) for number in device]
        if None in at or len({*at}) > 1:
            _seat(tables, device, classroom.activity["players"])
    return _changes(classroom, tables)


def new_partners(classroom: Classroom, present: Collection[int]) -> list[Entry]:
    """Begins the game again at new tables, with as few as can be beside an old partner.

    At each shared device one pupil stays, and the other walks on to the next shared device.
    """
    devices = _devices(pupil for pupil in classroom.pupils.values() if pupil.number in present)
    # In the order of their tables, so that those who stay keep their table's number.
    shared = sorted((d for d in devices if len(d) > 1), key=lambda d: _place(classroom, d[0]))
    shared = [sorted(device, key=lambda number: _place(classroom, number)) for device in shared]
    walked = [[stays, shared[place - 1][1]] for place, (stays, _) in enumerate(shared)]
    claims = [
        entry("claim", pupil=walker, holder=classroom.pupils[stays].holder)
        for stays, walker in (walked if len(walked) > 1 else ())
    ]

    alone, before = [device for device in devices if len(device) == 1], _pairs(classroom.tables)
    rng = Random(f"{classroom.seed}/{classroom.length}")

    def shuffle() -> dict[int, Table]:
        tables: dict[int, Table] = {}
        for device in (*walked, *rng.sample(alone, len(alone))):
            _seat(tables, device, classroom.activity["players"])
        return tables

    best = min((shuffle() for _ in range(_SHUFFLES)), key=lambda new: len(_pairs(new) & before))
    again = entry("activity", activity=classroom.activity, seed=classroom.seed)
    return [again, *claims, *map(table_entry, best.values())]


def move(classroom: Classroom, pupil: Pupil, target: Table, seat: int) -> list[Entry]:
    """Whoever had that seat gets the pupil's old one. One who shared a device changes device."""
    source, other = classroom.table_of(pupil), target.pupils[seat]
    if source == target:
        return []
    tables = classroom.tables | {target.number: _with(target, seat, pupil.number)}
    if source is not None:
        tables[source.number] = _with(source, source.pupils.index(pupil.number), other)

    def shares(one: Pupil) -> bool:
        return len(classroom.held_by(one.holder)) > 1

    holders: dict[int, str | None] = {}
    if other is not None and (shares(pupil) or shares(classroom.pupils[other])):
        holders = {pupil.number: classroom.pupils[other].holder, other: pupil.holder}
    elif shares(pupil):
        seated = (classroom.pupils[number] for number in target.pupils if number is not None)
        if (host := next((one for one in seated if not shares(one)), None)) is None:
            raise Refusal("device-full", "Every device at that table has two pupils already.")
        holders = {pupil.number: host.holder}
    claims = [entry("claim", pupil=number, holder=holder) for number, holder in holders.items()]
    return claims + _changes(classroom, tables)


def _devices(pupils: Iterable[Pupil]) -> list[Device]:
    """The shared ones first, since they are the harder to fit."""
    devices: dict[str, Device] = {}
    for pupil in sorted(pupils, key=lambda pupil: pupil.number):
        if pupil.holder is not None:
            devices.setdefault(pupil.holder, []).append(pupil.number)
    return sorted(devices.values(), key=len, reverse=True)


def _seat(tables: dict[int, Table], device: Device, players: int) -> None:
    """At a table where one of them sits already, if it has space. Else at the first that has."""

    def own(table: Table) -> int:
        return sum(number in device for number in table.pupils)

    fitting = [t for t in tables.values() if t.pupils.count(None) + own(t) >= len(device)]
    chosen = max(fitting, key=own, default=None) or new_table(tables, [None] * players, None)
    for table in [*tables.values()]:
        if table is not chosen and own(table):
            others = tuple(None if number in device else number for number in table.pupils)
            tables[table.number] = table._replace(pupils=others)
    for number in device:
        if number not in chosen.pupils:
            chosen = _with(chosen, chosen.pupils.index(None), number)
    tables[chosen.number] = chosen


def _with(table: Table, seat: int, pupil: int | None) -> Table:
    return table._replace(pupils=(*table.pupils[:seat], pupil, *table.pupils[seat + 1 :]))


def _changes(classroom: Classroom, tables: dict[int, Table]) -> list[Entry]:
    return [table_entry(t) for t in tables.values() if t != classroom.tables.get(t.number)]


def _place(classroom: Classroom, number: int) -> tuple[int, int]:
    table = classroom.table_of(classroom.pupils[number])
    return (table.number, table.pupils.index(number)) if table else (len(classroom.pupils), number)


def _pairs(tables: dict[int, Table]) -> set[frozenset[int | None]]:
    """Everyone who shares a table, in twos. A robot counts as a partner."""
    return {frozenset(pair) for t in tables.values() for pair in combinations(t.pupils, 2)}
