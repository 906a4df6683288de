"""The gentle and easy bots. Without the scanner nothing beats random play, so they play that."""

from collections.abc import Sequence

from saucer.engine.quick_bot import QuickBot
from saucer.engine.types import View
from saucer.games.impact_zone.rules.board import touching
from saucer.games.impact_zone.rules.game import ImpactZone, numbers_of


class Easy(QuickBot):
    """Hides at random, and calls at random among the zones that are not beside a 0."""

    calls_remembered: int | None = None
    """It heeds the 0s of this many of its latest calls. None is all of them."""

    # Not `decide`: in the classic game it reads no view, so it must go on accepting any.
    def choose(self, view: View, legal: Sequence[str]) -> str:
        action = super().choose(view, legal)
        if isinstance(view, dict) and view.get("phase") == "call" and "scans" in view["seats"][0]:
            pointless = self._pointless_calls(view)
            if action in pointless:
                return self.random.choice(
                    [call for call in legal if call not in pointless] or legal
                )
        return action

    def decide_without_view(self, state: ImpactZone, seat: int, legal: Sequence[str]) -> str | None:
        if state.options.scanner and state.phase == "call":
            return None
        return self.random.choice(legal)

    def _pointless_calls(self, view: View) -> set[str]:
        side, around = view["seats"][view["to_act"][0]], touching(view["zones"])
        latest = [*numbers_of(side).items()][::-1][: self.calls_remembered]
        return {f"call {near}" for zone, number in latest if number == 0 for near in around[zone]}


class Gentle(Easy):
    """Keeps away from a 0 that it has just seen, and then forgets it."""

    calls_remembered = 2
