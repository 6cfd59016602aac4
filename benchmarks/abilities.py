"""What abilities cost a fight that has none, beside machine code from which they are left out.

    python benchmarks/abilities.py

docs/programming/performance.md gives the method. Run it on a quiet machine.
"""

from dataclasses import replace
from statistics import median
from time import process_time

from firefight.analysis.batches import simulation_of
from firefight.analysis.tally import Tally
from firefight.app.games import examples
from firefight.app.snapshots import read_encounter
from firefight.compiler.runner import run_batch
from firefight.compiler.simulation import Simulation
from firefight.core.ability import Triggers
from firefight.core.state import Fight

FIGHTS, PAIRS = 2_000, 101


def seconds(simulation: Simulation, fight: Fight) -> float:
    tally, started = Tally.empty(fight), process_time()
    run_batch(simulation, fight, tally, range(FIGHTS))
    return process_time() - started


if __name__ == "__main__":
    for name in ("checkpoint", "downtown"):
        start = read_encounter(examples()[name])
        assert not start.fight.triggers.in_play
        usual = simulation_of(start.game.engine, start.fight)
        without = replace(usual, settled=(*usual.settled, (vars(Triggers)["in_play"], False)))
        ratios = [seconds(usual, start.fight) / seconds(without, start.fight) for _ in range(PAIRS)]
        print(f"{name}: {median(ratios):.3f} times as long (the target is at most 1.05)")
