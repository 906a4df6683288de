import copy
import pickle
import random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import saucer
from saucer.envs.arrays import rewards
from saucer.envs.pettingzoo import env

AUCTIONS = {"players": 4, "deck": {"7": 4, "8": 4, "germ": 2, "odd-eater": 2, "+1": 4, "-9": 4}}
SET_UPS = [
    ("impact-zone", {}),
    ("impact-zone", {"zones": 13, "first": 1}),
    ("hotshots", {}),
    ("hotshots", {"players": 3, "rounds": 5, "powers": "number"}),
    ("hotshots", AUCTIONS),
    ("hotshots", {"players": 3, "hand": 3, "rounds": 5}),
]


def episode(game, seed):
    """Plays at random, and yields before each step. It passes often, so as to reach auctions."""
    rng = random.Random(seed)
    game.reset(seed=seed)
    for agent in game.agent_iter():
        seen, _, terminated, truncated, _ = game.last()
        yield agent
        legal = np.flatnonzero(seen["action_mask"])
        game.step(None if terminated or truncated else rng.choice([legal[0], rng.choice(legal)]))


@pytest.mark.filterwarnings("error", "ignore:Action mask numpy array is all zeros")
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy", "ignore:Observation space for")
@pytest.mark.parametrize(("game", "options"), [*SET_UPS, ("hotshots", {"max_steps": 3})])
def test_pettingzoos_own_tests(game, options):
    api_test(env(game, **options), num_cycles=1000)
    seed_test(lambda: env(game, **options))


@pytest.mark.parametrize(("game", "options"), SET_UPS)
def test_it_is_the_engines_game_and_the_mask_is_the_legal_actions(game, options):
    game = env(game, **options)
    for agent in (agent for seed in range(3) for agent in episode(game, seed)):
        match, seat = saucer.load(game.record()), game.possible_agents.index(agent)
        assert game.view(agent) == match.view(seat)
        assert game.terminations[agent] == match.over
        assert game.last()[1] == rewards(match.winners, match.players)[seat]
        for other in game.agents:
            seen = game.observe(other)
            allowed = {game.actions[number] for number in np.flatnonzero(seen["action_mask"])}
            assert allowed == set(match.legal(seat) if other == agent else ())
            assert game.observation_space(other).contains(seen)


def _hotshots_from_view(view):
    """What the documentation says of each field."""
    seats, deck = view["seats"], view["options"]["deck"]
    orbit_cards = [card for card in deck if card[0] in "+-"]
    faces = [card for card in deck if card not in orbit_cards]
    window, auction = view["window"] or {}, view["auction"] or {}

    def marks(*chosen):
        return [seat in chosen for seat in range(len(seats))]

    return {
        "seat": marks(view["seat"]),
        "phase": [view["phase"] == phase for phase in ("throw", "orbit", "auction", "over")],
        "to_act": marks(*view["to_act"]),
        "opener": marks((view["round"] - 1) % len(seats)),
        **{key: [own[key] or 0 for own in seats] for key in ("pile", "won", "number")},
        "showing": [own["showing"] == card for own in seats for card in faces],
        "odd": [(own["number"] or 0) % 2 for own in seats],
        "orbit": [own["orbit"].count(card) for own in seats for card in orbit_cards],
        **{key: [view[key]] for key in ("center", "gone", "wars")},
        "quiet": [window.get("quiet", 0)],
        "rounds_left": [view["options"]["rounds"] - view["round"] + 1],
        "auctioned": marks(*window.get("auctioned", ())),
        "seller": marks(auction.get("seller")),
        "for_sale": [auction.get("card") == card for card in orbit_cards],
        "bidder": marks(auction.get("bidder")),
        "bid": [auction.get("bid", 0)],
        "waiting": marks(*auction.get("waiting", ())),
    }


def fields(game, agent):
    seen = game.observe(agent)["observation"]
    return {name: seen[part].tolist() for name, part in game.fields.items()}


def test_a_hotshots_observation_follows_from_the_view_so_it_holds_no_secret():
    game = env(
        "hotshots", **AUCTIONS | {"rounds": 30, "deck": AUCTIONS["deck"] | {"black-hole": 1}}
    )
    used = set()
    for agent in (agent for seed in range(25) for agent in episode(game, seed)):
        assert fields(game, agent) == _hotshots_from_view(game.view(agent))
        used |= {name for name, values in fields(game, agent).items() if any(values)}
    assert used == set(game.fields)


def test_an_impact_zone_observation_is_as_documented_and_shows_nothing_of_the_rivals_side():
    seen = []
    for rivals in (range(1, 14), [1, *range(30, 36), 8, *range(36, 41)]):
        game = env("impact-zone")
        game.reset()
        hiding = [f"hide {zone}" for zone in (*range(21, 34), *rivals)]
        for action in (*hiding, "call 1", "call 20", "call 28", "call 8"):
            game.step(game.actions.index(action))
        seen.append(fields(game, "player_0"))
    assert seen[0] == seen[1]
    boards = {
        name: [
            (np.flatnonzero(row) + 1).tolist() for row in np.reshape(seen[0].pop(name), (-1, 42))
        ]
        for name in ("hidden", "called", "rival_called")
    }
    assert boards == {
        "hidden": [[*range(21, 28)], [*range(28, 34)]],
        "called": [[1], [8], [20]],
        "rival_called": [[], [28], []],
    }
    rest = {"phase": [0, 1, 0, 0], "to_act": [0], "first": [1], "placed": [13], "guesses": [2]}
    assert seen[0] == rest


def test_a_seed_deals_the_librarys_game_and_fixes_the_games_after_it():
    def seeds(seed):
        game = env("hotshots")
        game.reset(seed=seed)
        return [(game.record()["seed"], game.reset())[0] for _ in range(3)]

    assert seeds(np.int64(7)) == seeds(7)
    assert (seeds(7)[0], len(set(seeds(7)))) == (7, 3)
    assert seeds(None) != seeds(None)


def test_a_game_that_would_end_with_no_choice_is_dealt_again():
    game = env("hotshots", rounds=1)
    for seed in range(20):
        game.reset(seed=seed)
        assert game.last()[0]["action_mask"].sum() > 1


def test_a_game_is_truncated_at_the_cap_with_no_reward():
    game = env("impact-zone", max_steps=5)
    endings = [game.last()[1:4] for _ in episode(game, 0)]
    assert endings == [(0, False, False)] * 5 + [(0, False, True)] * 2


@pytest.mark.parametrize(
    ("winners", "expected"),
    [((), [0, 0, 0]), ((1,), [-0.5, 1, -0.5]), ((0, 2), [0.25, -0.5, 0.25]), ((0, 1, 2), [0] * 3)],
)
def test_rewards_sum_to_zero(winners, expected):
    assert rewards(winners, 3) == expected


@pytest.mark.parametrize(
    "options",
    [
        {"simple": True},
        {"deck": {"7": 9, "germ": 2}},
        {"deck": {"+1": 2, "germ": 4}},
        {"piles": [["12", "+1"], ["5"]]},
        {"hand": 2, "deck": {"+1": 2}},
    ],
)
def test_a_deck_with_no_choice_in_it_is_refused(options):
    with pytest.raises(ValueError, match="no choice"):
        env("hotshots", **options)


@pytest.mark.parametrize("bad", [{"max_steps": 0}, {"render_mode": "rgb_array"}, {"zones": 1}])
def test_a_bad_option_is_named(bad):
    with pytest.raises(ValueError, match=next(iter(bad))):
        env("impact-zone", **bad)


@pytest.mark.parametrize("action", [50, -1, 85, 1.0, True, None, "hide 1", np.array([1, 2])])
def test_an_illegal_action_is_refused_and_changes_nothing(action):
    game = env("impact-zone")
    game.reset()
    with pytest.raises(saucer.IllegalAction):
        game.step(action)
    game.step(np.array(4))
    assert game.record()["actions"] == [[0, "hide 5"]]


def test_a_step_before_reset_says_so():
    with pytest.raises(RuntimeError, match=r"call reset\(\)"):
        env("hotshots").step(0)


@pytest.mark.parametrize("copier", [copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
def test_an_environment_can_be_copied_in_mid_game(copier):
    game = env("hotshots")
    game.reset(seed=1)
    other = copier(game)
    for _ in range(5):
        game.step(0)
        other.step(0)
    assert other.record() == game.record()


def test_rendering_shows_what_a_spectator_sees(capsys):
    piles = [["+2", "+1", "5", "2"], ["odd-eater", "2"]]
    game = env("hotshots", piles=piles, render_mode="ansi")
    game.reset()
    game.step(game.actions.index("use +2 on 0"))
    assert game.render().splitlines()[1:] == [
        "Seat 0: pile 1, won 0, orbit +1, shows 5 as 7",
        "Seat 1: pile 1, won 0, shows odd-eater",
    ]
    for _ in episode(env("impact-zone", zones=13, render_mode="human"), 0):
        pass
    assert "Phase over" in capsys.readouterr().out
