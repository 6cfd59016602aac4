"""Times an exact duel against the same duel written for icepool as one chain over both fighters' states.

    python benchmarks/duel.py

The chain shares no code with Firefight, so the tests use it as an oracle too.
"""

from collections.abc import Callable
from functools import cache
from time import process_time
from typing import Any, NamedTuple

import icepool

from firefight.app.forecasting.duels import duel
from firefight.app.snapshots import Snapshot, snapshot_from
from firefight.loading.documents import document_from

TARGET_RATIO = 5
ROUNDS = 30  # about the fewest that bring the timed duel within 1e-9; icepool's own limit takes minutes
FALLEN = (-1, False, 0)


class Fighter(NamedTuple):
    attack: int
    damage: int
    dodge: int
    armor: int
    shields: int = 0
    multiattack: bool = False


def icepool_duel(first: Fighter, second: Fighter, rounds: int = ROUNDS) -> float:
    """The chance that the first to shoot wins. A fighter's state is its Injuries, Staggered and shields."""

    @cache
    def shot_at(attacker: Fighter, target: Fighter, state: tuple[int, bool, int]) -> Any:
        return icepool.map(
            lambda face, save: _outcome(attacker, target, state, face, save), icepool.d20, icepool.d20
        ).simplify()

    def one_round(one: Any, other: Any) -> Any:
        if FALLEN in (one, other):
            return one, other

        def reply(struck: Any) -> Any:
            if struck == FALLEN:
                return (0, False, 0), FALLEN
            return shot_at(second, first, one).map(
                lambda hurt: (FALLEN, (0, False, 0)) if hurt == FALLEN else (hurt, struck), star=False
            )

        return shot_at(first, second, other).map(reply, star=False)

    start = icepool.Die([((0, False, first.shields), (0, False, second.shields))])
    ends = start.map(one_round, repeat=rounds, star=True)
    return float(ends.probability(((0, False, 0), FALLEN)))


def _outcome(attacker: Fighter, target: Fighter, state: tuple[int, bool, int], face: int, save: int) -> Any:
    injuries, staggered, shields = state
    margin = face + attacker.attack - target.dodge
    if margin < 0 and not (face == 20 and margin + 10 >= 0):
        return state
    crit = face == 20 and margin >= 0
    dc = 15 + attacker.damage + 5 * crit + 2 * (attacker.multiattack and margin >= 5)
    failed_by = dc - (save + target.armor + shields - injuries)
    if failed_by <= 0 and not crit:
        return state
    if failed_by >= 15 or (failed_by >= 10 and staggered):
        return FALLEN
    return injuries + 1, staggered or failed_by >= 10, max(0, shields - (failed_by >= 1) - (failed_by >= 5))


def snapshot_of(first: Fighter, second: Fighter) -> Snapshot:
    def entry(name: str, fighter: Fighter) -> dict[str, Any]:
        gun = {"name": "Gun", "attack": fighter.attack, "damage": fighter.damage, "range": [40, 80, 160]}
        return {
            "name": name,
            "side": name,
            "dodge_bonus": fighter.dodge - 10,
            "armor": fighter.armor,
            "shields": fighter.shields,
            "weapons": [{**gun, "traits": ["multiattack"] * fighter.multiattack}],
        }

    return snapshot_from(
        document_from({"system": "sins", "combatants": [entry("A", first), entry("B", second)]})
    )


def _best_of_three(work: Callable[[], float]) -> tuple[float, float]:
    timed = []
    for _ in range(3):
        started = process_time()
        answer = work()
        timed.append((process_time() - started, answer))
    return min(timed)


def main() -> None:
    hero, sergeant = Fighter(attack=6, damage=6, dodge=15, armor=4), Fighter(7, 6, 14, 6)
    snapshot = snapshot_of(hero, sergeant)
    ours, our_answer = _best_of_three(lambda: duel(snapshot, "A", "B", first="A")["wins"]["A"])
    theirs, their_answer = _best_of_three(lambda: icepool_duel(hero, sergeant))
    print(f"firefight  {ours:7.3f} s  {our_answer:.12f}")
    print(f"icepool    {theirs:7.3f} s  {their_answer:.12f}")
    print(f"ratio      {theirs / ours:7.1f}    (target: at least {TARGET_RATIO})")


if __name__ == "__main__":
    main()
