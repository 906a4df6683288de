"""`saucer odds`."""

from typing import Annotated

from saucer.cli.kit import AsJson, GameName, flag_for, game_named, print_json, quantile
from saucer.engine.errors import Refusal
from saucer.games.impact_zone import GAME
from saucer.games.impact_zone.rules.options import ZONES

AFTER = "tournament"


def command(
    game: GameName,
    zones: Annotated[int | None, flag_for(GAME, ZONES)] = None,
    as_json: AsJson = False,
) -> None:
    """Work out the exact odds of Impact Zone.

    They hold when both players hide at random, however they call. Nothing is sampled.

    \b
    Example:
      saucer odds impact-zone --zones 30
    """
    from saucer.games.impact_zone.tools.odds import odds

    if game_named(game) is not GAME:
        advice = f"For an estimate, run: saucer simulate {game}"
        raise Refusal("no-odds", f"Exact odds are known only for impact-zone. {advice}")
    exact = odds(ZONES.default if zones is None else zones)
    first, mean = float(exact.first_player_wins), float(exact.mean_calls)
    chances = {length: float(chance) for length, chance in exact.calls.items()}
    low, median, high = (quantile(chances, share) for share in (0.05, 0.5, 0.95))
    if as_json:
        fractions = {"first_player_wins": exact.first_player_wins, "mean_calls": exact.mean_calls}
        print_json(
            {
                "game": game,
                "zones": exact.zones,
                "first_player_wins": first,
                "mean_calls": mean,
                "median_calls": median,
                "exact": {name: str(fraction) for name, fraction in fractions.items()},
                "calls": [*map(list, chances.items())],
            }
        )
        return
    print(f"Impact Zone with {exact.zones} zones a side, and everything hidden at random\n")
    print(f"First player wins   {first:.4%}")
    print(f"Second player wins  {1 - first:.4%}")
    print(f"Calls in a game     {mean:.4f} on average, both players together; median {median}")
    print(f"Nine games in ten   {low} to {high} calls")
    print(f"Any game            {min(chances)} to {max(chances)} calls")
