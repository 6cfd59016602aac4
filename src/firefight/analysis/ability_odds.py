"""The exact odds of using an ability on someone, in any game."""

from collections.abc import Callable, Collection, Mapping
from fractions import Fraction
from typing import Any

from firefight.analysis.odds import walk
from firefight.core.ability import When
from firefight.core.lines import phrase
from firefight.core.names import fold
from firefight.core.space.geometry import distance, spot_of
from firefight.core.state import Combatant, Fight
from firefight.core.table import Table
from firefight.core.triggers.abilities import run_abilities, use
from firefight.core.triggers.game_rules import GameRules
from firefight.core.triggers.held_abilities import abilities_by_name
from firefight.core.view import Odds
from firefight.core.when_if_do import Situation

# How bad the change between two states of a combatant is, and its name: none for no harm.
HarmBetween = Callable[[Any, Any], tuple[int, str]]
_CONDITIONS = range(1, 20)  # no game has more


def ability_asked(who: Combatant, options: Mapping[str, str], weapons: Collection[str]) -> int | None:
    """`--weapon` may name an ability that is used, where no weapon has that name."""
    wanted = fold(options.get("weapon", ""))
    named = (number for name, number in abilities_by_name(who).items() if fold(name) == wanted)
    found = next((number for number in named if who.abilities[number].listens(When.USED)), None)
    return None if wanted in map(fold, weapons) else found


def odds_of_using(fight: Fight, rules: GameRules, number: int, aim: Situation, harm: HarmBetween) -> Odds:
    """An outcome is the worst harm to the target, or else whether anything came of it."""
    owner, was = fight.combatants[aim.owner], fight.combatants[aim.target]

    def play(fresh: Fight, table: Table) -> tuple[int, str]:
        use(fresh, number, aim, table)
        run_abilities(fresh, rules, table)
        now = fresh.combatants[aim.target]
        rank, name = harm(was, now)
        return (rank, name) if name else (-1, "affected") if is_affected(was, now) else (-2, "no_effect")

    walked = walk(fight, play, aim.target)
    outcomes: dict[str, Fraction] = {}
    for (_, name), chance in sorted(walked.chances.items()):
        outcomes[name] = outcomes.get(name, Fraction(0)) + chance
    title = phrase("{} uses {} on {} at {} m", owner, owner.abilities[number], was, distance(owner, was))
    return Odds(title, outcomes, walked.sums, goal="to work", failures=("no_effect",))


def is_affected(was: Combatant, now: Combatant) -> bool:
    """In some way other than by harm."""
    return _state(now) != _state(was)


def _state(who: Combatant) -> object:
    effects = [(one.key, one.left, one.amount) for one in who.live_effects]
    return spot_of(who), who.fighting, who.side, effects, [who.has(condition) for condition in _CONDITIONS]
