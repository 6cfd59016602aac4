"""The exact odds of the attacks in the states that advice looks at, each worked out once."""

from collections.abc import Mapping

from firefight.core.errors import FirefightError
from firefight.core.state import Fight
from firefight.core.turn_steps import Prospect, TurnSteps


class Prospects:
    def __init__(self, steps: TurnSteps) -> None:
        self._steps = steps
        self._known: dict[object, Prospect | None] = {}

    def of(
        self, fight: Fight, attacker: int, target: int, options: Mapping[str, str] | None = None
    ) -> Prospect | None:
        """None if the attack cannot be made. The fight must not be changed afterwards."""
        key = fight, attacker, target, *(options or {}).items()
        if key not in self._known:
            try:
                pair = fight.combatants[attacker], fight.combatants[target]
                self._known[key] = self._steps.prospect(fight, *pair, options or {})
            except FirefightError:
                self._known[key] = None
        return self._known[key]
