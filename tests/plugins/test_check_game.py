"""`check_game` passes sound games, and names the promise that a planted fault breaks."""

import pytest

from saucer.testing import check_game
from tests.support.plugins import HIGH_CARD, PIG, installed_here


@pytest.mark.parametrize("name", ["impact-zone", "hotshots", "pig", "high-card"])
def test_a_sound_game_passes(plugins, name):
    assert check_game(name) is None


RULES, ENGLISH, SPANISH = "__init__.py", "locales/en.toml", "locales/es.toml"
DESCRIBE, VIEW = "    def describe(", '"seats": ['

# The file, the text to replace in it, its replacement, the promise, and a part of the message.
PIG_FAULTS = {
    "a die from `random`": (
        RULES,
        "self.chance.roll(6)",
        "__import__('random').randint(1, 6)",
        "replay",
        "self.chance",
    ),
    "a shallow copy": (
        RULES,
        DESCRIBE,
        f"    def copy(self):\n        return __import__('copy').copy(self)\n\n{DESCRIBE}",
        "copies|replay",
        "cop",
    ),
    "scores that all matches share": (
        RULES,
        "        self.scores = [0] * self.players",
        "        Pig.scores = [0] * self.players",
        "copies|replay",
        "cop",
    ),
    "a set in a view": (RULES, VIEW, '"x": {1}, ' + VIEW, "views", "JSON"),
    "numbers as keys": (RULES, '{"score": score}', '{"score": score, 1: 2}', "views", "JSON"),
    "a seat missing from a view": (
        RULES,
        "in self.scores]",
        "in self.scores[1:]]",
        "views",
        "seats",
    ),
    "a view that replaces `winners`": (RULES, VIEW, '"winners": 0, ' + VIEW, "views", "winners"),
    "an event with no type": (RULES, '"type": "lost"', '"kind": "lost"', "events", "`type`"),
    "no legal action": (RULES, 'return ["roll", "hold"]', "return []", "legal actions", "no legal"),
    "an action listed twice": (
        RULES,
        'return ["roll", "hold"]',
        'return ["roll"] * 2',
        "legal actions",
        "twice",
    ),
    "an undeclared action": (
        RULES,
        'actions=["roll", "hold"]',
        'actions=["roll"]',
        "legal",
        "hold",
    ),
    "a choice declared as forced": (
        RULES,
        "open_table=True",
        'open_table=True, forced=["roll"]',
        "legal actions",
        "forced",
    ),
    "a legal action that crashes": (
        RULES,
        "self.pot += die",
        "self.pot += 6 // (die - 6)",
        "no crashes",
        "Zero.*line",
    ),
    "a seat that does not exist": (RULES, " % self.players", "", "legal actions|secrets", "to_act"),
    "an undeclared face": (RULES, "4, 5, 6]", "4, 5]", "chance", r"\[6\]"),
    "a refusal that costs the pot": (
        RULES,
        DESCRIBE,
        "    def refuse(self, seat, action):\n        self.pot = 0\n"
        f"        return super().refuse(seat, action)\n\n{DESCRIBE}",
        "refusals",
        "changed the match",
    ),
    "any action accepted": (
        RULES,
        DESCRIBE,
        f"    def play(self, seat, action):\n        return self.apply(seat, action)\n\n{DESCRIBE}",
        "refusals",
        "could play",
    ),
    "the seed in a view": (RULES, VIEW, '"x": self.chance.seed, ' + VIEW, "secrets", "seed"),
    "an action with no event": (
        RULES,
        "return [self.bank(seat)]",
        "return [self.bank(seat)][1:]",
        "secrets",
        "event is missing",
    ),
    "secrets declared, but none kept": (
        RULES,
        "open_table=True",
        "open_table=False",
        "secrets",
        "not declared",
    ),
    "no winner": (RULES, "self.winners = (), (", "self.winner = (), (", "an end", "winner"),
    "a turn that never passes": (RULES, "self.to_act = ((", "self.toact = ((", "legal", "one seat"),
    "a seat for a list": (
        RULES,
        "self.players,)",
        "self.players)",
        "no crashes",
        "`to_act` is a list",
    ),
    "no events returned": (RULES, "return [lost]", "return", "no crashes", "`apply` must return"),
    "a bot with its own dice": (
        RULES,
        ">= 20",
        "> 40 * __import__('random').random() - 20",
        "bots",
        "self.random",
    ),
    "a misspelled key": (ENGLISH, "status =", "staus =", "words", "Did you mean `pig.status`"),
    "no end": (RULES, ">= self.options.goal", "< 0", "an end", "no match"),
    "a bot that cheats": (RULES, '"hold" if view', '"steal" if view', "bots", "'steal'"),
    "an event with no words": (ENGLISH, "lost =", "gone =", "words", "'lost'"),
    "a fact that is not there": (
        ENGLISH,
        "{die}",
        "{dice}",
        "words",
        "'en', for the event 'rolled'.*rolls a None.*die",
    ),
    "a button with no words": (SPANISH, ', hold = "Plantarse"', "", "words", "'hold'"),
    "a text left out of Spanish": (SPANISH, "status =", "# status =", "words", "pig.status"),
    "no rules": (ENGLISH, "how =", "rules =", "words", "pig.how"),
    "text under another name": (
        ENGLISH,
        "[pig.event]",
        "[hog]\nx = 'y'\n[pig.event]",
        "words",
        "hog",
    ),
}

OWN_HAND = "None if seat is None else self.hands[seat]"
HIGH_CARD_FAULTS = {
    "all hands in every view": (RULES, OWN_HAND, "sum(self.hands, [])", "secrets", "hand"),
    "a spectator who sees seat 0's hand": (
        RULES,
        OWN_HAND,
        "self.hands[seat or 0]",
        "secrets",
        "spectator",
    ),
    "a hidden choice in the view": (
        RULES,
        '"seats": seats}',
        '"seats": seats, "laid": sum(self.chosen.values())}',
        "secrets",
        "laid",
    ),
    "all hands for all seats": (
        RULES,
        OWN_HAND,
        "None if seat is None else sum(self.hands, [])",
        "secrets",
        "no seat has a secret",
    ),
    "a slip in `to`": (RULES, '"laid", "to"', '"laid", "To"', "secrets", "goes to everybody"),
    "no features": (RULES, "features=", "# features=", "environments", "features"),
    "the deck in the view": (
        RULES,
        '"seats": seats}',
        '"seats": seats, "deck": self.deck}',
        "secrets",
        "deck",
    ),
    "secrets at an open table": (
        RULES,
        "seats=[2, 3]",
        "seats=[2, 3], open_table=True",
        "secrets",
        "open_table",
    ),
    "a sample that forgets the points": (
        RULES,
        '[seat["points"] for seat in view["seats"]]',
        "[0] * state.players",
        "samples",
        "points.*That was in",
    ),
    "a sample that forgets the cards already chosen": (
        RULES,
        "        if has_chosen:",
        "        if False:",
        "no crashes",
        "KeyError",
    ),
    "a sample from `random`": (
        RULES,
        "(state.chance.draw(state.deck) for",
        "(__import__('random').choice(state.deck) for",
        "samples",
        "one seed",
    ),
    "a sample that always deals the same": (
        RULES,
        "(state.chance.draw(state.deck) for",
        "(CARDS[0] for",
        "samples",
        "same in every sample",
    ),
    "features that change size": (
        RULES,
        '[card in view["hand"] for card in CARDS]',
        'view["hand"]',
        "environments",
        "fixed size",
    ),
}

FAULTS = {
    **{fault: ("pig", PIG, *how) for fault, how in PIG_FAULTS.items()},
    **{fault: ("high-card", HIGH_CARD, *how) for fault, how in HIGH_CARD_FAULTS.items()},
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_planted_fault_is_caught(tmp_path, monkeypatch, fault):
    name, package, file, right, wrong, promise, detail = FAULTS[fault]
    monkeypatch.setattr("saucer.testing.playthrough._MOST_ACTIONS", 200)
    with installed_here(tmp_path, {name: package}):
        path = tmp_path / "plugins" / package.name / file
        source = path.read_text("utf-8")
        assert right in source
        path.write_text(source.replace(right, wrong, 1), "utf-8")
        with pytest.raises(AssertionError, match=f'Broken promise "({promise}).*{detail}'):
            check_game(name)
