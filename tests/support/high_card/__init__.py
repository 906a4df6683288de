"""A plug-in with secrets: a hidden deal, choices made at the same time, and a forced draw."""

from saucer.engine import Boolean, Choice, Custom, Game, State

CARDS = [1, 2, 3, 4, 5, 6, 7, 8, 9]
ROUNDS = 2


def check_hands(hands):
    if not all(len(hand) == 2 and set(hand) <= set(CARDS) for hand in hands):
        raise ValueError("each hand is two cards from 1 to 9")
    return hands


class HighCard(State):
    def setup(self):
        self.deck = CARDS.copy()
        dealt = self.options.hands or [self.draw_two() for _ in range(self.players)]
        self.hands = [sorted(hand) for hand in dealt]
        self.chosen = {}
        self.points = [0] * self.players
        self.round = 1
        self.to_act = range(self.players)

    def draw_two(self):
        return [self.chance.draw(self.deck) for _ in range(2)]

    def legal(self, seat):
        if self.phase == "draw":
            return ["draw"]
        return [f"play {card}" for card in sorted(set(self.hands[seat]))]

    def apply(self, seat, action):
        if action == "draw":
            return self.refill()
        self.chosen[seat] = card = int(action.split()[1])
        self.hands[seat].remove(card)
        self.to_act = [other for other in self.to_act if other != seat]
        events = [{"type": "chose", "seat": seat}, {"type": "laid", "to": seat, "card": card}]
        return events if self.to_act else events + self.reveal()

    def reveal(self):
        cards = [self.chosen.pop(seat) for seat in range(self.players)]
        winner = cards.index(max(cards) if self.options.wins == "high" else min(cards))
        self.points[winner] += 1
        if self.round == ROUNDS:
            best = max(self.points)
            self.winners = [seat for seat, points in enumerate(self.points) if points == best]
        elif self.options.fast:
            self.next_round()
        else:
            self.phase, self.to_act = "draw", [winner]
        return [{"type": "won", "seat": winner, "cards": cards}]

    def refill(self):
        """One seat's action gives each of the others a secret."""
        events = [{"type": "dealt"}]
        for seat, hand in enumerate(self.hands):
            hand.append(self.chance.draw(self.deck))
            events.append({"type": "got", "to": seat, "card": hand[-1]})
        self.next_round()
        return events

    def next_round(self):
        self.round += 1
        self.phase, self.to_act = "play", range(self.players)

    def describe(self, seat):
        seats = [{"points": points} for points in self.points]
        return {"hand": None if seat is None else self.hands[seat], "seats": seats}


def sample(state, view, events):
    own = view["hand"] or []
    shown = [card for event in events or [] if event["type"] == "won" for card in event["cards"]]
    state.points = [seat["points"] for seat in view["seats"]]
    state.round = sum(state.points) + (state.phase == "play")
    state.deck = [card for card in CARDS if card not in own + shown]
    is_choosing = state.phase == "play"
    for seat in range(state.players):
        has_chosen = is_choosing and seat not in state.to_act
        if has_chosen:
            state.chosen[seat] = state.chance.draw(state.deck)
        size = 2 - (has_chosen or not is_choosing) - (state.options.fast and state.round == ROUNDS)
        drawn = (state.chance.draw(state.deck) for _ in range(size))
        state.hands[seat] = own if seat == view["seat"] else sorted(drawn)


GAME = Game(
    name="high-card",
    state=HighCard,
    seats=[2, 3],
    options=[
        Choice("wins", "high", choices=["high", "low"], help="which card wins"),
        Boolean("fast", False, help="no new cards"),
        Custom("hands", None, check=check_hands, secret=True, help="these hands, not dealt ones"),
    ],
    actions=[f"play {card}" for card in CARDS],
    forced=["draw"],
    chance=CARDS,
    sample=sample,
    features=lambda view: {"hand": [card in view["hand"] for card in CARDS]},
)
