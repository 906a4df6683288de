"""Draws the unseen cards when there are too many ways to count: by Markov chain Monte Carlo.

Each draw finds faces that fit by a search of its own, and then mixes them with steps that keep the
exact odds. So every draw fits the events, and only its odds are approximate.
"""

from collections import defaultdict
from random import Random

from saucer.games.hotshots.sampling.unseen import Unseen, impossible

MIXES_PER_CARD = 40

_REPAIRS_PER_CARD = 200
_FIRST_TRIES = 20
_SHARE_OF_BLIND_REPAIRS = 0.1


class McmcDrawer:
    def __init__(self, unseen: Unseen) -> None:
        self._unseen, self._spare = unseen, unseen.spare()
        self._onward = [[c for c in stock.drawn if c in unseen.targets] for stock in unseen.stocks]
        self._ends = [
            card
            for stock, onward in zip(unseen.stocks, self._onward, strict=True)
            if stock.carried or onward
            for card in stock.drawn
            if card not in unseen.targets
        ]
        """The unseen cards that were carried nowhere, in the stocks that are in any doubt."""
        tries = (self._search(Random(seed)) for seed in range(_FIRST_TRIES))
        if (found := next(filter(None, tries), None)) is None:
            raise impossible()
        self._found = found

    def draw(self, random: Random) -> list[str]:
        """The face of every unseen card."""
        faces = self._unseen.complete(self._spare, self._search(random) or self._found, random)
        self._mix(faces, random)
        return faces

    def _search(self, random: Random) -> dict[int, str] | None:
        """Faces for the carried cards with which no stock lacks a card, or None if it gives up.

        It starts from a guess. While a stock lacks a face, it changes a card that went in to that
        face, or one that came out to another, choosing the change that does least harm elsewhere.
        """
        unseen = self._unseen
        faces: dict[int, str] = {}
        sources, targets = unseen.sources, unseen.targets
        spare = [counts.copy() for counts in self._spare]

        def to_spare(stock: int) -> list[str]:
            return [face for face, count in spare[stock].items() if count > 0 for _ in range(count)]

        def move(card: int, face: str, count: int) -> None:
            spare[sources[card]][face] -= count
            spare[targets[card]][face] += count

        def harm(change: tuple[int, str]) -> float:
            card, face = change
            source, target, old = spare[sources[card]], spare[targets[card]], faces[card]
            made = (source[face] < 1) + (target[old] < 1)
            return made - (source[old] < 0) - (target[face] < 0) + random.random()

        for card, target in targets.items():
            possible = to_spare(sources[card])
            faces[card] = random.choice([f for f in possible if spare[target][f] < 0] or possible)
            move(card, faces[card], 1)

        lacks = [(n, face) for n, counts in enumerate(spare) for face in counts if counts[face] < 0]
        for _ in range(_REPAIRS_PER_CARD * len(targets)):
            while lacks:
                stock, lacking = lacks.pop(random.randrange(len(lacks)))
                if spare[stock][lacking] < 0:
                    break
            else:
                return faces
            changes = [(c, lacking) for c in unseen.stocks[stock].carried if faces[c] != lacking]
            for card in self._onward[stock]:
                if faces[card] == lacking:
                    changes += [(card, face) for face in to_spare(stock)]
            if not changes:
                raise impossible()
            is_blind = random.random() < _SHARE_OF_BLIND_REPAIRS
            card, face = random.choice(changes) if is_blind else min(changes, key=harm)
            old, faces[card] = faces[card], face
            move(card, old, -1)
            move(card, face, 1)
            lacks += [(stock, lacking), (sources[card], face), (targets[card], old)]
        return None

    def _mix(self, faces: list[str], random: Random) -> None:
        """Directed-loop steps, as in Monte Carlo for spin models. None is ever rejected.

        A step gives a new face to a card that was carried nowhere. Its stock then lacks the new
        face and has the old one to spare, so it changes a card that went in or came out. That
        passes the fault to the next stock, until it ends at another card that was carried nowhere.
        """
        unseen, ends, chance = self._unseen, self._ends, random.random
        sources, targets = unseen.sources, unseen.targets
        # By stock and face: the unseen cards that went in, and that came out.
        went_in = [defaultdict[str, list[int]](list) for _ in unseen.stocks]
        came_out = [defaultdict[str, list[int]](list) for _ in unseen.stocks]
        lists = [[came_out[source]] for source in sources]
        for card, target in targets.items():
            lists[card].append(went_in[target])
        for card, face in enumerate(faces):
            for by_face in lists[card]:
                by_face[face].append(card)

        def change(card: int, face: str) -> None:
            for by_face in lists[card]:
                by_face[faces[card]].remove(card)
                by_face[face].append(card)
            faces[card] = face

        for _ in range(MIXES_PER_CARD * len(ends)):
            card, other = ends[int(chance() * len(ends))], ends[int(chance() * len(ends))]
            old, new = faces[card], faces[other]
            if old == new:
                continue
            change(card, new)
            at: int | None = sources[card]
            while at is not None:
                stock, ins, outs = unseen.stocks[at], went_in[at][old], came_out[at][new]
                back = len(ins) * (stock.seen.get(new, 0) + len(outs))
                on = len(outs) * (stock.known.get(old, 0) + len(ins))
                if back and chance() * (back + on) < back:
                    card = ins[int(chance() * len(ins))]
                    change(card, new)
                    at = sources[card]
                else:
                    card = outs[int(chance() * len(outs))]
                    change(card, old)
                    at = targets.get(card)
