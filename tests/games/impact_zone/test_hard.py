import copy
import json
from collections import Counter

import pytest

import saucer
from benchmarks.matches import duel
from benchmarks.players import impact_zone_habits as players
from benchmarks.players.impact_zone_habits import sixth_game
from saucer import i18n, registry
from saucer.games.impact_zone.bots.hints import hint


def hard(seed=0, memory=None):
    return saucer.bot("impact-zone", "hard", seed, memory)


def taught(habit, games=5, zones=42):
    bot, rival = hard(), habit(0, zones)
    for game in range(games):
        duel(bot, rival, game % 2, zones)
    return bot


def with_layouts(*layouts, zones=42):
    match = saucer.new("impact-zone", zones=zones)
    for seat, layout in enumerate(layouts):
        for zone in layout:
            match.play(seat, f"hide {zone}")
    return match


def moves(bot, match, count):
    """Seat 0's next zones."""
    zones = []
    for _ in range(count):
        action = bot.choose(match.view(0), match.legal(0))
        match.play(0, action)
        zones.append(int(action.split()[1]))
    return zones


@pytest.mark.parametrize("habit", players.HABITS)
def test_after_five_games_it_beats_a_player_with_habits(habit):
    # The benchmark measures the rates. With these few games, 90% may show as a little less.
    assert sum(sixth_game(habit, f"test {trial}", trial % 2) for trial in range(10)) >= 8


def test_it_does_no_worse_than_chance_against_random():
    bot, rival = hard(), saucer.bot("impact-zone", "random", 0)
    assert sum(duel(bot, rival, game % 2) for game in range(150)) >= 63


def test_it_calls_the_usual_places_first():
    match = with_layouts(range(1, 14), range(1, 14))
    assert sorted(moves(taught(players.Counter), match, 7)) == [1, 2, 3, 4, 5, 6, 7]


class Upwards(players.Player):
    def calling(self):
        return [*self.zones]


def test_it_hides_pieces_where_they_call_late_and_hazards_where_they_call_early():
    zones = moves(taught(Upwards), with_layouts(), 13)
    assert min(zones[:7]) > 28
    assert max(zones[7:]) < 9


def test_it_follows_a_change_of_habit():
    bot, rival = taught(players.Counter, 8), players.SamePlaces(1)
    assert [duel(bot, rival, 0) for _ in range(6)][3:] == [True] * 3


@pytest.mark.parametrize(("before", "now"), [(42, 13), (42, 100), (100, 20), (13, 42)])
def test_what_it_learned_carries_over_to_another_size_of_board(before, now):
    bot = hard(1, taught(players.Counter, zones=before).memory())
    first = moves(bot, with_layouts(range(1, 14), range(1, 14), zones=now), 1)
    assert first[0] <= 7 * now / before + 1
    assert [duel(bot, players.Counter(0, now), seat, now) for seat in (0, 1, 0)][-1]


def test_with_no_memory_it_has_no_favourite_zone():
    match = with_layouts()
    firsts = Counter(hard(seed).choose(match.view(0), match.legal(0)) for seed in range(840))
    assert len(firsts) == 42
    assert max(firsts.values()) < 40


class RebuiltEachTime(saucer.Bot):
    """As in a room: a new bot for every decision, from a memory that has been through JSON."""

    saved, made = "null", 0

    def choose(self, view, legal):
        self.made += 1
        return hard(self.made, json.loads(self.saved)).choose(view, legal)

    def learn(self, view):
        bot = hard(0, json.loads(self.saved))
        bot.learn(view)
        self.saved = json.dumps(bot.memory())


def test_its_memory_is_all_that_it_needs():
    bot, rival = RebuiltEachTime(), players.Routine(3)
    assert [duel(bot, rival, game % 2) for game in range(8)][2:] == [True] * 6


def test_changing_a_secret_never_changes_its_choice():
    memory = taught(players.Edges).memory()
    for seed in range(20):
        low, high = with_layouts([], range(1, 14)), with_layouts([], range(30, 43))
        assert moves(hard(seed, memory), low, 13) == moves(hard(seed, memory), high, 13)
        assert hint(low.view(0), low.legal(0)) == hint(high.view(0), high.legal(0))
        assert moves(hard(seed, memory), low, 1) == moves(hard(seed, memory), high, 1)


def test_its_memory_stays_small():
    memory = taught(players.Player, 12, zones=100).memory()
    assert len(memory["games"]) == 8
    assert len(json.dumps(memory)) < 4500
    assert hard(0, json.loads(json.dumps(memory))).memory() == memory


def test_it_shares_no_list_with_a_memory():
    memory = taught(players.Counter, 1).memory()
    before, bot = copy.deepcopy(memory), hard(0, memory)
    memory["games"][0]["ufo"].clear()
    bot.memory()["games"][0]["hazards"].clear()
    assert bot.memory() == before


def test_it_learns_nothing_from_a_game_that_was_given_up():
    bot = hard()
    bot.learn(with_layouts(range(1, 14), range(1, 14)).view(0))
    assert bot.memory() == {"version": 1, "games": []}


GAME = {
    "zones": 42,
    "ufo": [1, 2, 3, 4, 5, 6, 7],
    "hazards": [8, 9, 10, 11, 12, 13],
    "calls": [42, 41, 40],
    "own": [20, 21, 22, 23, 24, 25, 26],
}


def test_a_memory_of_version_1_can_be_read():
    bot = hard(0, {"version": 1, "games": [GAME]})
    assert moves(bot, with_layouts(range(1, 14), range(1, 14)), 1)[0] in GAME["ufo"]
    assert hard(0, saucer.bot("impact-zone", "easy").memory()).memory()["games"] == []


@pytest.mark.parametrize(
    ("memory", "cause"),
    [
        ({"version": 2}, "version 2"),
        ({"name": "Ana"}, "unknown field"),
        ({"games": None}, "must be a list"),
        ({"games": [GAME] * 9}, "8 at most"),
        ({"games": [[]]}, "game 1 must have just"),
        ({"games": [GAME, {**GAME, "more": 1}]}, "game 2 must have just"),
        ({"games": [{**GAME, "zones": 10**400}]}, "a huge number zones"),
        ({"games": [{**GAME, "zones": 42.0}]}, "42.0 zones"),
        ({"games": [{**GAME, "ufo": [1, 2, 3]}]}, "'ufo' in game 1 must list 7"),
        ({"games": [{**GAME, "ufo": [1, 2, 3, 4, 5, 6, 8]}]}, "two things in zone 8"),
        ({"games": [{**GAME, "own": "1234567"}]}, "'own'"),
        *(
            ({"games": [{**GAME, "calls": calls}]}, "'calls'")
            for calls in ([0], [43], [1, 1], [True], [float("nan")], [[1]], ["1"], {})
        ),
    ],
)
def test_a_broken_memory_is_refused_with_its_cause(memory, cause):
    with pytest.raises(ValueError, match=cause) as refused:
        hard(0, {"version": 1, **memory})
    assert refused.value.code == "bad-memory"


def test_hints_can_play_a_whole_game_and_say_why_in_each_language():
    match, reasons = with_layouts(zones=13), set()
    while not match.over:
        seat = match.to_act[0]
        action, why, facts = hint(match.view(seat), match.legal(seat))
        for language in i18n.LANGUAGES:
            said = registry.catalog().say("impact-zone.hint", {"why": why, **facts}, language)
            assert action.partition(" ")[2] in said
        reasons.add(why)
        match.play(seat, action)
    assert reasons >= {"hide", "launch"}


def test_a_hint_tells_the_true_odds():
    match = with_layouts(range(1, 14), range(1, 14), zones=13)
    match.play(0, "call 1")
    _, why, facts = hint(match.view(0), match.legal(0))
    assert "6 missing pieces are in the 12 zones" in registry.catalog().say(
        "impact-zone.hint", {"why": why, **facts}
    )
    for zone in range(8, 14):
        match.play(0, f"call {zone}")
        match.play(1, f"call {zone}")
    _, why, facts = hint(match.view(0), match.legal(0))
    assert "Every zone that is left" in registry.catalog().say(
        "impact-zone.hint", {"why": why, **facts}
    )
