"""Alien Hotshots in a terminal."""

from collections.abc import Sequence

from rich.table import Table
from rich.text import Text

from saucer.engine.types import Event, Json, View
from saucer.games.hotshots import GAME
from saucer.games.hotshots.rules.hands import THROW_CARD
from saucer.games.hotshots.rules.orbit import BID, PASS
from saucer.games.hotshots.rules.view import cards_of
from saucer.games.hotshots.tools import card_art
from saucer.games.hotshots.tools.reasons import explain
from saucer.i18n import fold
from saucer.terminal.kit import Mistake, Screen, Seat, ask, means

_EVENT_STYLES = {
    "swallowed": "bold magenta",
    "orbited": "green",
    "drew": "green",
    "helped": "bold green",
    "sold": "bold",
    "ended": "bold",
}
# Letters and not numbers, which are the names of the aliens.
_LETTERS = "abcde"
_ROUND_ENDS = ("took", "stayed")


class HotshotsDisplay:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._automatic: set[int] = set()
        """Seats that throw without a prompt, until they have a real choice."""
        self._drawn_round = 0
        self._powers: str | None = None
        self._at_war = False
        self._used: list[Event] = []
        """The uses of orbit cards in this volley."""

    def tell(self, event: Event) -> None:
        screen = self._screen
        if event["type"] == "drew" and not event["orbit"]:
            return  # The hands are shown before each throw.
        if event["type"] == "showdown" and event["result"] != "nobody":
            winners = event["seats"] if event["result"] == "win" else ()
            faces = event["showing"], event["numbers"]
            screen.show(card_art.thrown(screen, *faces, eaten=event["eaten"], winners=winners))
        screen.tell(GAME.name, self._in_context(event), _EVENT_STYLES.get(event["type"], ""))
        if event["type"] in _ROUND_ENDS:
            screen.pause(0.4)

    def _in_context(self, event: Event) -> Event:
        """The event, with the facts that its sentence takes from earlier events."""
        facts: Json = {"at_war": self._at_war}
        if event["type"] == "used":
            self._used.append(event)
        elif event["type"] == "showdown":
            if sum(map(bool, event["showing"])) > 1:
                facts["reasons"] = self._reasons(event)
            self._at_war, self._used = event["result"] == "war", []
        elif event["type"] in _ROUND_ENDS:
            self._at_war = False
        return {**event, **facts}

    def _reasons(self, showdown: Event) -> str:
        screen = self._screen
        used = [
            [use["card"] for use in self._used if use["on"] == seat]
            for seat in range(len(showdown["showing"]))
        ]
        sentences = explain(showdown, used, self._powers, screen.language)
        return " ".join([*sentences, screen.say("hotshots.surprise", **showdown)]).strip()

    def draw(self, view: View) -> None:
        screen = self._screen
        self._powers = view["options"]["powers"]
        heading = screen.say(
            "hotshots.terminal.round",
            round=view["round"],
            rounds=view["options"]["rounds"],
            center=view["center"],
        )
        screen.print()
        screen.console.rule(Text(heading, "bold"), style="dim", align="left")
        grid = Table.grid(padding=(0, 2))
        size = sum(view["options"]["deck"].values())
        for seat, holds in enumerate(view["seats"]):
            count, name = cards_of(holds), screen.name(seat)
            if view["phase"] == "over" and view["round"] == view["options"]["rounds"]:
                count += len(holds["orbit"])  # They count towards a quick game's result.
            stroke = "=" if screen.console.options.ascii_only else "■"
            orbit = Text(" ").join(
                card_art.chip(screen, card, short=True) for card in holds["orbit"]
            )
            grid.add_row(
                name,
                screen.say("hotshots.count", value=count),
                Text(stroke * -(-20 * count // size), name.style),
                Text.assemble(screen.say("hotshots.terminal.orbit"), " ", orbit) if orbit else "",
            )
        screen.show(grid)

    def turn(self, seat: Seat) -> None:
        phase = seat.view["phase"]
        if phase == "throw" and "leader" in seat.view:
            self._throw_from_hand(seat)
        elif phase == "throw":
            self._throw(seat)
        elif phase == "auction":
            self._bid(seat)
        else:
            self._spend(seat, GAME.aids(seat.view, seat.legal) or {})

    def _draw_once_a_round(self, view: View) -> None:
        if view["round"] != self._drawn_round:
            self._drawn_round = view["round"]
            self.draw(view)

    def _throw_from_hand(self, seat: Seat) -> None:
        screen, view = self._screen, seat.view
        only_one = len(seat.legal) == 1
        self._draw_once_a_round(view)
        if only_one and seat.seat in self._automatic:
            seat.play(seat.legal[0])
            return
        self._automatic.discard(seat.seat)
        hand = view["seats"][seat.seat]["hand"]
        screen.show(card_art.hands(screen, view, _LETTERS))
        answers = dict(zip(_LETTERS, hand, strict=False))
        for card in hand:
            answers |= dict.fromkeys((card, fold(screen.say("hotshots.card", value=card))), card)
        facts = {"seat": seat.seat, "last": _LETTERS[len(hand) - 1], "only_one": only_one}

        def parse(answer: str) -> str:
            verb, _, rest = answer.partition(" ")
            named = rest if means(screen, verb, "hotshots.terminal.word.throw") else answer
            if named in answers:
                return THROW_CARD[answers[named]]
            if only_one and means(screen, named, "hotshots.terminal.word.auto"):
                self._automatic.add(seat.seat)
            elif named or not only_one:
                raise Mistake(screen.say("hotshots.terminal.not-in-hand", **facts))
            return seat.legal[0]

        seat.play(ask(screen, seat, screen.say("hotshots.terminal.pick", **facts), parse))

    def _throw(self, seat: Seat) -> None:
        screen = self._screen
        self._draw_once_a_round(seat.view)

        def parse(answer: str) -> None:
            if means(screen, answer, "hotshots.terminal.word.auto"):
                self._automatic.add(seat.seat)
            elif answer and not means(screen, answer, "hotshots.terminal.word.throw"):
                raise Mistake(screen.say("hotshots.terminal.not-a-throw"))

        if seat.seat not in self._automatic:
            ask(screen, seat, screen.say("hotshots.terminal.throw", seat=seat.seat), parse)
        seat.play(seat.legal[0])

    def _spend(self, seat: Seat, aids: Json) -> None:
        if aids["idle"]:
            seat.play(PASS)
            return
        screen, legal = self._screen, seat.legal
        self._automatic.discard(seat.seat)
        screen.show(card_art.thrown(screen, aids["now"]["showing"], aids["now"]["numbers"]))
        screen.print(screen.say("hotshots.terminal.now", **aids["now"]))
        menu = {str(n): action for n, action in enumerate(_without_pass(legal), 1)}
        for number, action in menu.items():
            self._offer(seat.seat, number, action, aids["previews"].get(action))

        def parse(answer: str) -> str:
            if _passes(screen, answer):
                return PASS
            if answer not in menu:
                raise Mistake(screen.say("hotshots.terminal.not-a-choice", most=len(menu)))
            return menu[answer]

        question = screen.say("hotshots.terminal.choose", seat=seat.seat)
        seat.play(ask(screen, seat, question, parse))

    def _offer(self, seat: int, number: str, action: str, preview: Json | None) -> None:
        screen, style = self._screen, ""
        if preview is None:
            offer = screen.say("hotshots.terminal.sell", card=action.split()[1])
        else:
            after, on = preview["showdown"], preview["on"]
            offer = screen.say("hotshots.terminal.use", card=preview["card"], on=on, **after)
            style = "green" if after["seats"] == [seat] else ""
        screen.print(f"{number:>3}) {offer}", style)

    def _bid(self, seat: Seat) -> None:
        screen = self._screen
        self._automatic.discard(seat.seat)
        bids = {str(BID.index(action)): action for action in _without_pass(seat.legal)}
        least, most = min(bids, key=int), max(bids, key=int)
        facts = {"seat": seat.seat, "least": least, "most": most}

        def parse(answer: str) -> str:
            if _passes(screen, answer):
                return PASS
            if (count := answer.split()[-1]) not in bids:
                raise Mistake(screen.say("hotshots.terminal.not-a-bid", **facts))
            return bids[count]

        question = screen.say("hotshots.terminal.bid", card=seat.view["auction"]["card"], **facts)
        seat.play(ask(screen, seat, question, parse))


def _without_pass(legal: Sequence[str]) -> list[str]:
    return [action for action in legal if action != PASS]


def _passes(screen: Screen, answer: str) -> bool:
    return not answer or means(screen, answer, "hotshots.terminal.word.pass")
