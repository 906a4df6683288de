import random
from collections import Counter
from itertools import islice

import pytest

import saucer
from benchmarks.bots.answer_time import LARGEST, dealt, huge_orbits, played
from saucer import i18n, registry
from saucer.games.hotshots.bots.card_values import CardValues, Weights
from saucer.games.hotshots.bots.hard import hint
from saucer.games.hotshots.rules.cards import CARDS, DECK, ORBIT_CARDS
from saucer.games.hotshots.rules.showdown import judge
from tests.support.tabletop import deal, last

NAMES = ["Ana", "Ben", "Cy", "Di"]
MORE = "2 4 5 7 8 10 11 12 odd-eater even-eater 2 4 5 7 8 10 11 12"


def thrown(*piles, **options):
    """The match at its first choice. `...` in a pile stands for plenty more cards."""
    match = deal(*(pile.replace("...", MORE) for pile in piles), **options)
    while match.legal(match.to_act[0]) == ["throw"]:
        match.play(match.to_act[0], "throw")
    return match


def advice(match):
    """Hard's action, and the hint's reason for it."""
    seat = match.to_act[0]
    view, legal = match.view(seat), match.legal(seat)
    action, why, _ = hint(view, legal)
    assert saucer.bot("hotshots", "hard").choose(view, legal) == action
    return action, why


def sentence(view, legal, language="en"):
    _, why, facts = hint(view, legal)
    return registry.catalog().say("hotshots.hint", {"why": why, **facts, "names": NAMES}, language)


def test_it_takes_a_showdown_that_nobody_can_answer():
    assert advice(thrown("+2 11 ...", "12 ...")) == ("use +2 on 0", "win")


def test_it_spends_no_more_than_it_needs():
    match = thrown("+3 +2 -3 11 ...", "12 ...")
    assert advice(match) == ("use +2 on 0", "win")
    match.play(0, "use +2 on 0")
    assert advice(match) == ("pass", "winning")


def test_it_feeds_a_rivals_alien_to_its_eater():
    assert advice(thrown("+1 odd-eater ...", "12 ...")) == ("use +1 on 1", "win")


def test_it_keeps_cards_that_cannot_win():
    assert advice(thrown("+1 5 ...", "12 ...")) == ("pass", "cannot-win")


def test_it_expects_an_answer_where_easy_loses_its_card():
    match = thrown("+2 11 ...", "+3 12 ...")
    assert advice(match) == ("pass", "answer")
    assert saucer.bot("hotshots", "easy").choose(match.view(0), match.legal(0)) == "use +2 on 0"


def test_it_starts_a_fight_when_it_has_the_last_word():
    assert advice(thrown("+2 -3 11 ...", "+2 12 ..."))[1] == "win"


def test_it_lets_a_poor_centre_go_and_fights_for_a_war():
    assert advice(thrown("+3 4 ...", "5 ...")) == ("pass", "save")
    war = thrown("7 8 8 +3 4 ...", "7 8 8 5 ...")
    assert advice(war) == ("use +3 on 0", "win")


def test_it_fights_for_its_last_card():
    assert advice(thrown("+3 4", "5 ... ...")) == ("use +3 on 0", "win")


def test_it_saves_nothing_in_the_last_round_of_a_quick_game():
    assert advice(thrown("+3 4 ...", "5 7 ...", rounds=1)) == ("use +3 on 0", "win")


def test_it_goes_to_war_rather_than_lose_the_game():
    assert advice(thrown("+1 4 ...", "5 7 ...", rounds=1)) == ("use +1 on 0", "war")


@pytest.mark.parametrize(("powers", "action"), [("number", "use -1 on 0"), ("printed", "pass")])
def test_it_makes_a_germ_proof_4_only_where_that_counts(powers, action):
    assert advice(thrown("-1 5 ...", "germ ...", powers=powers, rounds=1))[0] == action


def test_it_allies_against_the_rival_who_would_beat_it():
    match = thrown("+2 2 7 7 7 ...", "12 7 7 ...", "11 7", rounds=1)
    assert advice(match) == ("use +2 on 2", "ally")
    assert sentence(match.view(0), match.legal(0)) == (
        "Put your Plustoid +2 on Cy's alien. It is better for you if Cy takes these cards."
    )


def test_it_gives_no_card_away_to_a_war_that_is_not_its_own():
    match = thrown("+2 2 ...", "12 5 5 8 ...", "12 5 5 7 ...")
    match.play(0, "pass")
    match.play(1, "throw")
    match.play(2, "throw")
    assert advice(match) == ("pass", "watch")


def test_out_of_cards_it_sells_its_weakest_and_keeps_the_rest():
    assert advice(thrown("+3 -1", "5 ...", "12 ...")) == ("sell -1", "sell")


def auction(card):
    match = thrown(card, "5 ...", "12 ...")
    match.play(0, f"sell {card}")
    while match.view(None)["phase"] == "auction":
        match.play(match.to_act[0], advice(match)[0])
    return last(match, "sold")["count"]


def test_it_bids_but_keeps_most_of_its_cards():
    assert 1 <= auction("+2") <= auction("+5") <= len(MORE.split()) / 3


def test_it_does_not_pay_a_rival_back_into_the_game_when_it_is_about_to_win():
    match = thrown("+1", "12 ...", "5")
    match.play(0, "sell +1")
    assert advice(match) == ("pass", "too-dear")


def test_card_values_depend_on_the_deck():
    ours = CardValues(DECK, Weights())
    spread = CardValues({str(number): 1 for number in range(1, 100, 5)}, Weights())
    assert ours.stacked("12") > ours.stacked("8") > ours.stacked("5")
    assert ours.reach["+3"] > ours.reach["+2"] > spread.reach["+2"]
    assert sum(count * ours.edge(card) for card, count in DECK.items()) == pytest.approx(0)


def test_changing_a_secret_never_changes_its_choice():
    compared = 0
    for seed in range(40):
        rng, players = random.Random(seed), 2 + seed % 3
        cards = rng.sample([*Counter(DECK).elements()], 54)
        piles = [cards[seat::players] for seat in range(players)]
        buried = [card for pile in piles for card in pile[8:]]
        rng.shuffle(buried)
        others = [pile[:8] + [buried.pop() for _ in pile[8:]] for pile in piles]
        one, two = saucer.new("hotshots", 1, piles=piles), saucer.new("hotshots", 2, piles=others)
        assert piles != others
        bots = [saucer.bot("hotshots", "hard", seed) for _ in range(2)]
        while not one.over and one.events(None) == two.events(None):
            seat = one.to_act[0]
            first, second = (
                bot.choose(match.view(seat), match.legal(seat))
                for bot, match in zip(bots, (one, two), strict=True)
            )
            assert first == second
            compared += first != "throw"
            one.play(seat, first)
            two.play(seat, second)
    assert compared > 100


def odd_game(seed):
    rng = random.Random(seed)
    kinds = rng.sample(CARDS, rng.choice((1, 3, 10))) + rng.sample(sorted(ORBIT_CARDS), 2)
    kinds += rng.sample(sorted(DECK), rng.choice((0, 3, 10)))
    return dealt(
        seed,
        deck={card: rng.randint(2, 3) for card in kinds},
        powers=rng.choice(("printed", "number")),
        rounds=rng.choice((None, None, 1, 2, 9, 2**53 - 1)),
    )


@pytest.mark.parametrize(
    ("start", "most", "positions"),
    [(odd_game, 12, 700), (huge_orbits, 3, 120), (lambda seed: dealt(seed, deck=LARGEST), 40, 120)],
)
def test_with_any_deck_a_hint_is_legal_takes_few_steps_and_has_a_sentence(start, most, positions):
    for view, legal in islice(played(start, most), positions):
        judge.cache_clear()
        action, why, facts = hint(view, legal)
        assert action in legal
        assert sum(judge.cache_info()[:2]) < 3000
        for language in i18n.LANGUAGES:
            said = registry.catalog().say(
                "hotshots.hint", {"why": why, **facts, "names": NAMES}, language
            )
            assert said.endswith(".")
            assert "  " not in said


def test_a_hint_says_when_one_card_is_not_enough():
    match = thrown("+1 +2 10 ...", "12 ...")
    assert sentence(match.view(0), match.legal(0)) == (
        "Put your Plustoid +1 on your own alien. Then use one more orbit card. "
        "That puts you in the lead for the cards in the middle."
    )


def test_a_hint_before_the_throw_says_to_throw():
    match = saucer.new("hotshots", 0)
    assert advice(match) == ("throw", "throw")
    assert sentence(match.view(0), match.legal(0), "es").startswith("Lanza")


def test_it_wins_a_gap_that_takes_a_long_plan():
    match = thrown("+9 " * 12 + "1", "99 ...")
    while match.view(None)["phase"] == "orbit":
        match.play(0, advice(match)[0])
    assert match.view(None)["seats"][0]["won"] == 13


def win_rate(rival, players, games):
    wins = 0
    for game in range(games):
        match, own = saucer.new("hotshots", game, players=players), game % players
        hard = saucer.bot("hotshots", "hard")
        while not match.over:
            seat = match.to_act[0]
            bot, legal = hard if seat == own else rival, match.legal(seat)
            match.play(seat, bot.choose(match.view(seat), legal) if legal[1:] else legal[0])
        wins += own in match.winners
    return wins / games


@pytest.mark.parametrize(
    ("players", "games", "least"), [(2, 150, 0.77), (3, 60, 0.45), (4, 60, 0.35)]
)
def test_it_beats_easy(players, games, least):
    assert win_rate(saucer.bot("hotshots", "easy"), players, games) >= least
